package protocol

import "tickwerk/engines/arena"

// ArenaStride says where the debugger stops next, unless a breakpoint comes first.
type ArenaStride int

// The strides. All but ArenaContinue follow one rover, across rounds if need be.
const (
	ArenaContinue ArenaStride = iota // at a breakpoint only
	ArenaInto                        // at the next statement
	ArenaOver                        // at the next statement that is not inside a call
	ArenaOut                         // after the current method has returned
)

// ArenaBreakpoint is a line of one seat's program.
type ArenaBreakpoint struct {
	Seat int
	File string
	Line int
}

// ArenaMove tells the debugger how to go on.
type ArenaMove struct {
	// From, if not 0, first replays the match up to the beginning of that round.
	From        int
	Again       int // as in ArenaRunRequest
	Seat        int // the rover that a stride follows
	Stride      ArenaStride
	Breakpoints []ArenaBreakpoint
	View        ArenaView // the details of the stop's frame
	Open        []string  // as in ArenaQuery
}

// ArenaStop is where the debugger came to rest.
type ArenaStop struct {
	Ended bool // the match ended first; the rest is empty
	Round int  // the round in progress
	Seat  int
	Stack []ArenaCall // innermost first
	Scope ArenaScope  // of the innermost call
	Frame ArenaFrame  // the board in mid-turn
	// Error is the exception or limit that ended the turn of the stop before this one, or nil.
	Error *arena.Entry
}

// Blobs implements Carrier.
func (s *ArenaStop) Blobs() []*[]byte { return s.Frame.Blobs() }

// ArenaCall is one method in progress.
type ArenaCall struct {
	Method string
	File   string
	Line   int
}

// ArenaQuery asks for the variables of one call of the stopped rover.
type ArenaQuery struct {
	Call int      // an index into the stack
	Open []string // the paths of the values whose parts are wanted
}

// ArenaScope is what one call can see.
type ArenaScope struct {
	Locals, Fields []ArenaValue
}

// ArenaValue is a variable, or a field or element of one.
type ArenaValue struct {
	Path     string // the same from stop to stop
	Name     string
	Type     string
	Text     string
	HasParts bool
	Parts    []ArenaValue // only if the path is open
}
