package protocol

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
	Seat        int // the rover that a stride follows
	Stride      ArenaStride
	Breakpoints []ArenaBreakpoint
	View        ArenaView // the details of the stop's frame
}

// ArenaStop is where the debugger came to rest.
type ArenaStop struct {
	Ended bool // the match ended first; the rest is empty
	Round int  // the round in progress
	Seat  int
	Stack []ArenaCall // innermost first
	Frame ArenaFrame  // the board in mid-turn
}

// Blobs implements Carrier.
func (s *ArenaStop) Blobs() []*[]byte { return s.Frame.Blobs() }

// ArenaCall is one method in progress.
type ArenaCall struct {
	Method string
	File   string
	Line   int
	Locals []ArenaValue
	Fields []ArenaValue
}

// ArenaValue is a variable, or a field or element of one.
type ArenaValue struct {
	Name  string
	Type  string
	Text  string
	Parts []ArenaValue `json:",omitempty"`
	More  int          `json:",omitempty"` // how many parts were left out
}
