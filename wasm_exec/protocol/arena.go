package protocol

import (
	"encoding/binary"

	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// A worker holds one current match. ArenaLoad replaces it, ArenaRun plays it
// to its end, and all the while ArenaShow answers with any round played so far.
const (
	// ArenaCheck compiles a rover for its messages alone.
	ArenaCheck Call[arena.Rover, ArenaChecked] = "arena.check"
	// ArenaComplete lists what can follow the dot before the cursor. The list is empty if the compiler cannot tell.
	ArenaComplete Call[ArenaCursor, []arena.Member] = "arena.complete"
	// ArenaLoad makes a match the current one, and answers for each seat. A
	// rover that does not compile keeps its seat and never acts.
	ArenaLoad Call[ArenaSetup, []ArenaChecked] = "arena.load"
	// ArenaRun plays the current match to its end. It reports the number of rounds played.
	ArenaRun Call[ArenaRunRequest, ArenaOutcome] = "arena.run"
	// ArenaShow returns a round, or the last one played if that is earlier.
	ArenaShow Call[ArenaView, ArenaFrame] = "arena.show"
	// ArenaTrace plays the match to its end and returns the trace.
	ArenaTrace Call[None, ArenaText] = "arena.trace"
	// ArenaConsole plays the match to its end and returns all that the rovers printed.
	ArenaConsole Call[None, ArenaText] = "arena.console"
	// ArenaDebug moves the debugger, which replays the match beside the current one.
	ArenaDebug Call[ArenaMove, ArenaStop] = "arena.debug"
	// ArenaInspect reads variables where the debugger has stopped.
	ArenaInspect Call[ArenaQuery, ArenaScope] = "arena.inspect"
	// ArenaClose frees the current match.
	ArenaClose Call[None, None] = "arena.close"
)

// blobList gives a list n entries and points to each.
func blobList(list *[][]byte, n int) []*[]byte {
	if len(*list) != n {
		*list = make([][]byte, n)
	}
	blobs := make([]*[]byte, n)
	for i := range blobs {
		blobs[i] = &(*list)[i]
	}
	return blobs
}

// ArenaCursor is a place in one of a rover's files.
type ArenaCursor struct {
	Rover  arena.Rover
	File   string
	Offset int // in UTF-16 units
}

// ArenaChecked is the compiler's word on one rover.
type ArenaChecked struct {
	Class       string // empty if the rover does not compile
	Diagnostics []arena.Diagnostic
	// Worlds and Rovers are the classes of a Greenfoot project to choose between, those in use first.
	Worlds, Rovers []string
}

// FirstError returns what keeps the rover from running, or nil.
func (c ArenaChecked) FirstError() *problem.Problem {
	for _, d := range c.Diagnostics {
		if !d.Warning {
			return &d.Problem
		}
	}
	return nil
}

// ArenaSetup is all that decides a match.
type ArenaSetup struct {
	Map    string // empty leaves a Greenfoot project its own world
	Rules  arena.RuleSet
	Seed   uint64
	Rovers []arena.Rover
	// If Task is set, the match is its trial of the index Trial. It ends at its goals, and the outcome has a report.
	Task  *arena.Task
	Trial int

	Recording arena.Recording `json:",omitzero"`
}

// ArenaRunRequest says how far to play.
type ArenaRunRequest struct {
	// Again is how often act() is called anew under the practice rules, in all.
	Again int
}

// ArenaOutcome describes a whole match.
type ArenaOutcome struct {
	Result   arena.Result
	Troubles []arena.Entry
	Courses  []ArenaCourse    // by seat
	Report   arena.Report     // about all trials of the task
	Missing  *problem.Problem // why the task is not passed
}

// ArenaCourse holds a rover's stores at evenly spaced rounds, from the start to the end.
type ArenaCourse struct {
	Energy, Water, Minerals []int32
}

// ArenaView selects a round and the details to send with it.
type ArenaView struct {
	Round   int
	Trails  bool
	Details bool // the log and the console
	Console int  // whose console: a seat, or -1 for all
}

// ArenaFrame is one moment of a match. The board and the trails travel packed,
// since a frame is sent many times a second.
type ArenaFrame struct {
	Round         int
	Played        int // rounds that can be shown so far
	Width, Height int
	Rovers        []arena.RoverState
	Scene         *arena.Scene
	Log           []arena.Entry
	Console       string // the end of what was printed up to this round
	ConsoleCut    bool   // there is more before it

	Cells  []byte   `json:"-"`
	Trails [][]byte `json:"-"` // by seat: x and y of each cell entered
}

// Blobs implements Carrier.
func (f *ArenaFrame) Blobs() []*[]byte {
	return append(blobList(&f.Trails, len(f.Rovers)), &f.Cells)
}

// A packed cell is a byte of flags, the mark's owner and the rock's water.
const (
	packedHill = 1 << iota
	packedRock
	packedMark

	packedCellSize = 6
)

// NewArenaFrame packs a state.
func NewArenaFrame(state arena.State) ArenaFrame {
	cells := make([]byte, 0, packedCellSize*len(state.Board.Cells))
	for _, cell := range state.Board.Cells {
		var flags byte
		if cell.Hill {
			flags |= packedHill
		}
		if cell.Rock {
			flags |= packedRock
		}
		if cell.Mark {
			flags |= packedMark
		}
		cells = binary.LittleEndian.AppendUint32(append(cells, flags, byte(cell.Owner)), uint32(cell.Water))
	}
	if state.Scene != nil {
		state.Scene = state.Scene.AboveGround()
	}
	return ArenaFrame{
		Round: state.Round, Width: state.Board.Width, Height: state.Board.Height, Rovers: state.Rovers, Scene: state.Scene, Cells: cells,
	}
}

// State unpacks the state.
func (f *ArenaFrame) State() *arena.State {
	cells := make([]arena.Cell, len(f.Cells)/packedCellSize)
	for i := range cells {
		packed := f.Cells[i*packedCellSize:]
		cells[i] = arena.Cell{
			Hill:  packed[0]&packedHill != 0,
			Rock:  packed[0]&packedRock != 0,
			Mark:  packed[0]&packedMark != 0,
			Owner: int8(packed[1]),
			Water: int32(binary.LittleEndian.Uint32(packed[2:])),
		}
	}
	board := arena.Board{Width: f.Width, Height: f.Height, Cells: cells}
	return &arena.State{Round: f.Round, Board: board, Rovers: f.Rovers, Scene: f.Scene}
}

// ArenaText is a file to download.
type ArenaText struct {
	Bytes []byte `json:"-"`
}

// Blobs implements Carrier.
func (t *ArenaText) Blobs() []*[]byte { return []*[]byte{&t.Bytes} }
