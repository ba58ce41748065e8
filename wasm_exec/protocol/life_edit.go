package protocol

import (
	"math/big"

	"tickwerk/engines/problem"
)

// LifeEditsDropped warns that an edit or LifeReset has taken later edits off the
// time line. The stored files, before this answer's writes, still have them.
const LifeEditsDropped problem.Code = "life.time.edits-dropped"

// The calls that edit the cells. An edit replaces all that came after it on the
// time line, and warns if that included other edits. Those marked * act on the
// selection, or on all live cells if nothing is selected.
const (
	// LifeDraw begins a stroke, which erases if it starts on a cell in its own state.
	LifeDraw Call[LifeStroke, LifeStatus] = "life.draw"
	// LifeDrawOn continues the stroke along a path. One Undo covers all its parts.
	LifeDrawOn Call[[]LifeCell, LifeStatus] = "life.draw-on"
	// LifeTakeBack undoes the stroke for good, as when it turns out to be a pinch.
	LifeTakeBack Call[None, LifeStatus] = "life.take-back"

	// LifeSelect selects an area, or for nil nothing.
	LifeSelect Call[*LifeArea, LifeStatus] = "life.select"
	// LifeShrink * selects just the live cells.
	LifeShrink Call[None, LifeStatus] = "life.shrink"
	// LifeClear * kills the cells.
	LifeClear Call[None, LifeStatus] = "life.clear"
	// LifeClearOutside kills all cells but the selected ones.
	LifeClearOutside Call[None, LifeStatus] = "life.clear-outside"
	// LifeFill * fills at random.
	LifeFill Call[LifeSoup, LifeStatus] = "life.fill"
	// LifeTurn * turns or flips.
	LifeTurn Call[LifeTurning, LifeStatus] = "life.turn"
	// LifeMove * moves by so many cells.
	LifeMove Call[LifeCell, LifeStatus] = "life.move"
	// LifeAdvance * runs the cells by themselves for so many generations, while the
	// rest of the board and its generation stand still. They then float.
	LifeAdvance Call[*big.Int, LifeStatus] = "life.advance"

	// LifeCopy * takes a copy as the stamp.
	LifeCopy Call[None, LifeStatus] = "life.copy"
	// LifeTurnStamp turns or flips the stamp.
	LifeTurnStamp Call[LifeTurning, LifeStatus] = "life.turn-stamp"
	// LifeAdvanceStamp runs the stamp for so many generations, under the board's rule.
	LifeAdvanceStamp Call[*big.Int, LifeStatus] = "life.advance-stamp"
	// LifeSetPasteMode says how stamps are put down from now on.
	LifeSetPasteMode Call[LifePasteMode, LifeStatus] = "life.paste-mode"
	// LifePutStamp puts the stamp down with its middle on a cell.
	LifePutStamp Call[LifeCell, LifeStatus] = "life.put-stamp"
)

// LifePasteMode says what a stamp does to the cells in the box round it.
type LifePasteMode int

// The modes. Their numbers are stored.
const (
	LifePasteOr   LifePasteMode = iota // its cells are added
	LifePasteXor                       // and where they meet their like, both go
	LifePasteAnd                       // only cells that it has too stay
	LifePasteCopy                      // its cells, dead ones too, replace all
)

// LifeStroke is the beginning of a stroke. Straight lines join the cells of its path.
type LifeStroke struct {
	Path  []LifeCell
	State uint8
}

// LifeSoup is a random fill.
type LifeSoup struct {
	Percent int
	Seed    uint64
}

// LifeTurning is a rotation or a reflection. On hexagons a rotation is by a
// sixth of a circle, and the reflections are as they look on the screen.
type LifeTurning int

// The turnings.
const (
	LifeClockwise LifeTurning = iota
	LifeAnticlockwise
	LifeFlipLeftRight
	LifeFlipTopBottom
)
