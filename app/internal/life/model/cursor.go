package model

import (
	"math/big"

	"tickwerk/app/internal/life/internal/gesture"
	"tickwerk/wasm_exec/protocol"
)

// Cursor is the cell at which the keyboard draws.
type Cursor struct {
	m      *Model
	cell   *protocol.LifeCell // nil while the keyboard is not in use
	anchor *protocol.LifeCell // where a selection by keyboard began
}

// Move goes one cell in a direction. With "Look around" it moves the view instead.
func (c *Cursor) Move(dx, dy int64) {
	if c.m.Tools.Tool() == gesture.Look {
		c.m.View.scroll(dx, dy)
		return
	}
	c.step(dx, dy)
	c.anchor = nil
}

// Extend goes one cell in a direction, and selects up to there.
func (c *Cursor) Extend(dx, dy int64) {
	if from := c.step(dx, dy); c.anchor == nil {
		c.anchor = &from
	}
	c.m.Editor.Select(new(protocol.LifeSpan(*c.anchor, *c.cell)))
}

// Push moves the selection by one cell, or else the view.
func (c *Cursor) Push(dx, dy int64) {
	if c.m.Board.Status().Selection != nil {
		c.m.Editor.Move(protocol.LifeCellAt(dx, dy))
	} else {
		c.m.View.scroll(dx, dy)
	}
}

// Use does with the cursor's cell what a click would.
func (c *Cursor) Use() {
	cell := c.place()
	if c.m.Tools.Point(cell); c.m.Stamp.Held() {
		c.m.Stamp.putAt(cell)
		return
	}
	c.m.Tools.Stroke([]protocol.LifeCell{cell}, true)
	c.m.View.announce()
}

// Hide takes the cursor away until the keyboard is used again.
func (c *Cursor) Hide() {
	if c.cell != nil {
		c.cell, c.anchor = nil, nil
		c.m.Tools.PointAway()
	}
}

// place returns the cursor's cell. It starts at the pointer, or in the middle.
func (c *Cursor) place() protocol.LifeCell {
	if c.cell == nil || !c.m.View.camera.Lens().Area().Holds(*c.cell) {
		c.cell = new(c.m.Tools.aim())
	}
	return *c.cell
}

// step moves the cursor, from afar by a whole sample, and returns where it was.
func (c *Cursor) step(dx, dy int64) (from protocol.LifeCell) {
	m, shift := c.m, c.m.View.camera.Lens().Shift
	from = c.place()
	to := from.Plus(protocol.LifeCell{X: new(big.Int).Lsh(big.NewInt(dx), shift), Y: new(big.Int).Lsh(big.NewInt(dy), shift)})
	if edges := m.Board.Status().Edges; edges != nil && edges.Holds(from) && !edges.Holds(to) {
		to = from
	}
	c.cell = &to
	m.Tools.Point(to)
	m.View.keepInSight(to)
	m.View.announce()
	m.reveal(CanvasSpot)
	return from
}
