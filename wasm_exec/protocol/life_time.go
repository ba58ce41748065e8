package protocol

import "math/big"

// The calls that move through the generations.
const (
	// LifeGoTo goes to a generation at full speed.
	LifeGoTo Call[*big.Int, LifeStatus] = "life.go-to"
	// LifeGoBy goes forward or back, but not beyond the start.
	LifeGoBy Call[LifeLeap, LifeStatus] = "life.go-by"
	// LifeScrub goes to a place on the time line.
	LifeScrub Call[LifeScrubbing, LifeStatus] = "life.scrub"
	// LifeReset goes to the start and forgets what came after it, but for the rule and the grid.
	LifeReset Call[None, LifeStatus] = "life.reset"
	// LifePlay advances for about one animation frame, and by no more than the
	// leap if that has Generations. The next LifeStatus stores where it got to.
	LifePlay Call[LifeLeap, LifeMoment] = "life.play"
)

// LifeLeap is a number of generations.
type LifeLeap struct {
	Generations *big.Int `json:",omitempty"`
	// Step makes LifePlay advance by a multiple of it, and by at least one, however long that takes.
	Step      *big.Int `json:",omitempty"`
	Continues bool     `json:",omitempty"` // one Undo covers this and the request before it
}

// LifeScrubbing is a place on the time line.
type LifeScrubbing struct {
	Share     float64 // from 0 for the start to 1 for the end
	Continues bool    `json:",omitempty"` // one Undo covers this and the request before it
}
