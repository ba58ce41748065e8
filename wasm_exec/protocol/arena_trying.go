package protocol

import "tickwerk/engines/arena"

const (
	// ArenaTry plays the current match as far as the last step of its recording.
	ArenaTry Call[None, ArenaTried] = "arena.try"
	// ArenaExamine describes objects of the current match as they are in one round.
	ArenaExamine Call[ArenaSpot, ArenaExamined] = "arena.examine"
)

// ArenaTried says what became of each step of a recording.
type ArenaTried []arena.StepOutcome

// ArenaSpot is a cell in a round. Without a cell it stands for the rovers and a project's world.
type ArenaSpot struct {
	Round  int
	Again  int // as in ArenaRunRequest
	Cell   *arena.Point
	German bool // the language of the names of a rover's commands
}

// ArenaExamined is what can be called at a spot.
type ArenaExamined struct {
	Objects      []arena.Object
	Constructors []arena.Callable // of a project's actors
}
