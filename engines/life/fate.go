package life

import (
	"math/big"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
)

// Cause is the part of a rule that decides a cell's next state.
type Cause uint8

// The causes.
const (
	StaysDead Cause = iota
	Born
	Survives
	TooFew    // dies with fewer neighbours than any that let survive
	TooMany   // dies with more
	Unmatched // dies, since the rule lists neither that number nor that arrangement
	Fades     // is dying under a Generations rule, whatever its neighbours
)

// Fate is what the next generation does to a cell. Under a B0 rule it speaks,
// like the cells themselves, of what differs from the background.
type Fate struct {
	Cause Cause
	// Neighbours is the number of live neighbours.
	Neighbours int
	// Next is the cell's next state.
	Next uint8
}

// neighbour returns the cell that lies at place i of the nine around (x, y), unless a wall does.
func (u *Universe) neighbour(x, y *big.Int, i int) (Cell, bool) {
	g := u.rule.Grid()
	x, y = plus(x, i%3-1), plus(y, i/3-1)
	// Only an open side can have large coordinates, and it leaves them as they are.
	column, row := pattern.Clamp(x, -MaxSide, MaxSide), pattern.Clamp(y, -MaxSide, MaxSide)
	wrappedColumn, wrappedRow, ok := g.Wrap(column, row)
	return u.Cell(plus(x, wrappedColumn-column), plus(y, wrappedRow-row)), ok
}

// Neighbours returns the cells that count for the cell at a place, row by row,
// at their real places across any seam. On a tiny grid a cell can occur twice.
func (u *Universe) Neighbours(x, y *big.Int) []Cell {
	var cells []Cell
	mask := u.rule.inner().Neighbourhood.Mask()
	for i := 0; i < 9 && onGrid(u.rule.Grid(), x, y); i++ {
		if cell, ok := u.neighbour(x, y, i); ok && mask>>i&1 != 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// nine returns which of the nine cells around a place on the grid are alive.
func (u *Universe) nine(x, y *big.Int) (alive uint) {
	for i := range 9 {
		if cell, ok := u.neighbour(x, y, i); ok && cell.Alive() {
			alive |= 1 << i
		}
	}
	return alive
}

func (u *Universe) table() rule.Table { return u.rule.inner().Table(u.Generation().Bit(0) != 0) }

// Fate tells what becomes of a cell in the next generation, and why.
func (u *Universe) Fate(x, y *big.Int) Fate {
	if !onGrid(u.rule.Grid(), x, y) {
		return Fate{}
	}
	r, table, nine, state := u.rule.inner(), u.table(), u.nine(x, y), u.Cell(x, y).State
	fate := Fate{Neighbours: r.Neighbourhood.Count(nine), Next: r.After(state, table.Next(nine))}
	switch {
	case state > 1:
		fate.Cause = Fades
	case state == 0 && fate.Next == 1:
		fate.Cause = Born
	case fate.Next == 1:
		fate.Cause = Survives
	case state == 1:
		fate.Cause = causeOfDeath(table, r.Neighbourhood, fate.Neighbours)
	}
	return fate
}

func causeOfDeath(table rule.Table, n rule.Neighbourhood, neighbours int) Cause {
	fewest, most := n.Size()+1, -1
	for nine := range uint(512) {
		if table.Next(nine | rule.Centre) {
			fewest, most = min(fewest, n.Count(nine)), max(most, n.Count(nine))
		}
	}
	switch {
	case most < 0:
	case neighbours < fewest:
		return TooFew
	case neighbours > most:
		return TooMany
	}
	return Unmatched
}

// Preview draws the next generation into the samples of a view, cell by cell
// whatever its Scale, and leaves the universe as it is.
func (u *Universe) Preview(v View, samples []byte) {
	raster(v, samples, func(v View, samples []byte) {
		wider := View{X: plus(v.X, -1), Y: plus(v.Y, -1), Width: v.Width + 2, Height: v.Height + 2}
		now := make([]byte, wider.Width*wider.Height)
		u.Raster(wider, now)
		g, r, table := u.rule.Grid(), u.rule.inner(), u.table()
		left, right := onSide(v.X, v.Width, g.Width)
		top, bottom := onSide(v.Y, v.Height, g.Height)
		u.fillSeams(wider, now, [4]int{left, top, right + 1, bottom + 1})
		for j := top; j < bottom; j++ {
			var nine uint
			for i := left; i < right+2; i++ {
				nine = nine >> 1 & 0b011_011_011
				for row := range 3 {
					if now[(j+row)*wider.Width+i] == 1 {
						nine |= 0b100 << (3 * row)
					}
				}
				if state := now[(j+1)*wider.Width+i-1]; i >= left+2 && (nine != 0 || state != 0) {
					samples[j*v.Width+i-2] = r.After(state, table.Next(nine))
				}
			}
		}
	})
}

// onSide returns the range of a view's samples that lie on a side of a grid.
func onSide(start *big.Int, samples, side int) (first, end int) {
	if side == 0 {
		return 0, samples
	}
	offset := new(big.Int).Neg(start)
	return pattern.Clamp(plus(offset, -(side/2)), 0, samples), pattern.Clamp(plus(offset, side-side/2), 0, samples)
}

// fillSeams puts the cells from across the seams on the outline with that left, top, right and bottom sample.
func (u *Universe) fillSeams(v View, samples []byte, outline [4]int) {
	left, top, right, bottom := outline[0], outline[1], outline[2], outline[3]
	if !u.rule.Grid().Bounded() || right-left < 2 || bottom-top < 2 {
		return
	}
	fill := func(i, j int) {
		if cell, ok := u.neighbour(plus(v.X, i), plus(v.Y, j), rule.CentreIndex); ok {
			samples[j*v.Width+i] = cell.State
		}
	}
	for i := left; i <= right; i++ {
		fill(i, top)
		fill(i, bottom)
	}
	for j := top; j <= bottom; j++ {
		fill(left, j)
		fill(right, j)
	}
}
