package protocol

import (
	"math/big"

	"tickwerk/engines/problem"
)

// Calls that change the Life board take turns in the order in which they were
// sent. One that fails leaves the board as it was, except that a run or a jump
// stays at the last generation that it reached. Long ones report a float64, the
// share of the work that is done, or 0 if that is not known.
const (
	// LifeGetStatus changes nothing. It takes its turn, so its answer covers all earlier requests.
	LifeGetStatus Call[None, LifeStatus] = "life.status"
	// LifeSetMemory sets the engine's memory, in megabytes.
	LifeSetMemory Call[int, LifeStatus] = "life.memory"
	// LifeUndo and LifeRedo may lead to another board, which has another Serial.
	LifeUndo Call[None, LifeStatus] = "life.undo"
	LifeRedo Call[None, LifeStatus] = "life.redo"
)

// LifeMoment is what changes from one generation to the next.
type LifeMoment struct {
	Generation, Population *big.Int
	First, Last            *big.Int // the ends of the time line
	Share                  float64  // where Generation is between them
	CanUndo, CanRedo       bool
	Revision               int // differs whenever the LifeStatus may
}

// LifeStatus is what a run does not change, and a moment at which it held.
type LifeStatus struct {
	LifeMoment
	LifeWrites
	// Edition stands for the board's start and edits. It changes with them and
	// with nothing else, and Undo brings an earlier one back.
	Edition   int
	Rule      LifeRule
	Grid      LifeGrid
	Edges     *LifeArea // the cells of a grid that is bounded on all sides
	Selection *LifeSelection
	Stamp     *LifeStamp
	About     LifeAbout
	Warnings  []*problem.Problem // about the request that this answers
}

// LifeAbout says where a board came from.
type LifeAbout struct {
	Serial       int    // counts the boards that this worker has opened
	Source       string // the name of the file
	Pattern      string // or the slug in the library
	Name, Author string
	Comments     []string
}

// LifeSelection is a selected rectangle.
type LifeSelection struct {
	// Area may reach across the edge of a torus, or while it floats across any edge.
	Area LifeArea
	// Parts are the pieces of Area where they lie on the grid.
	Parts []LifeArea
	// Floating cells have been moved or turned, and what lies under them comes
	// back when they move on. Any other change of the board puts them down.
	Floating bool
}

// Holds reports whether a cell is selected.
func (s *LifeSelection) Holds(cell LifeCell) bool {
	for _, part := range s.Parts {
		if part.Holds(cell) {
			return true
		}
	}
	return s.Area.Holds(cell)
}

// LifeStamp describes the pattern that was last copied, pasted or picked from the library.
type LifeStamp struct {
	Size LifeCell
	Rule string // that it came with, without the grid
	Mode LifePasteMode
}
