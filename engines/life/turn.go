package life

import (
	"math/big"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/problem"
)

// Turn is a rotation or a reflection of the picture as it is drawn.
type Turn uint8

// The turns. Clockwise is a quarter turn on squares, and a sixth on hexagons.
const (
	Clockwise Turn = iota
	Anticlockwise
	HalfTurn
	FlipLeftRight
	FlipTopBottom
)

// Hexagons are turned cell by cell, so there are limits to their number and distance.
const (
	maxTurnedHexagons = 1 << 22
	maxTurnedSide     = 1 << 30
)

// Turned turns the pattern about the middle of a frame, in a way that keeps the
// neighbours on its rule's lattice together, and returns where the frame goes.
// Opposite turns undo each other exactly, as does a full circle of them.
func (p Pattern) Turned(turn Turn, frame Rect) (Pattern, Rect, error) {
	switch lattice := p.rule.Lattice(); {
	case frame.Empty():
		return p, frame, nil
	case lattice == Hexagonal && turn != HalfTurn:
		return p.turnedHexagons(turn, frame)
	case lattice == Triangular && (turn == Clockwise || turn == Anticlockwise):
		return p, frame, problem.New("life.turn.triangles")
	case lattice == Triangular:
		frame = keepingTriangles(turn, frame)
	}
	o := [...]pattern.Orientation{
		Clockwise:     pattern.Transpose | pattern.MirrorX,
		Anticlockwise: pattern.Transpose | pattern.MirrorY,
		HalfTurn:      pattern.MirrorX | pattern.MirrorY,
		FlipLeftRight: pattern.MirrorX,
		FlipTopBottom: pattern.MirrorY,
	}[turn]
	turned := o.Rect(frame)
	dx := new(big.Int).Sub(toCentre(turned.X, turned.Width), toCentre(frame.X, frame.Width))
	dy := new(big.Int).Sub(toCentre(turned.Y, turned.Height), toCentre(frame.Y, frame.Height))
	p.cells = p.cells.Oriented(o).Moved(dx, dy)
	turned.X, turned.Y = new(big.Int).Add(turned.X, dx), new(big.Int).Add(turned.Y, dy)
	return p, turned, nil
}

// keepingTriangles enlarges a frame until the turn puts each triangle on one that
// points the right way: the same way after a flip from left to right, and the
// other way after one from top to bottom.
func keepingTriangles(turn Turn, frame Rect) Rect {
	if turn != FlipTopBottom {
		frame.Width = plus(frame.Width, 1-int(frame.Width.Bit(0)))
	}
	if turn != FlipLeftRight {
		frame.Height = plus(frame.Height, int(frame.Height.Bit(0)))
	}
	return frame
}

// turnedHexagons turns about the cell in the middle of the frame. A turned
// rectangle of hexagons is none, so the new frame is the smallest one with the
// same middle that holds the cells.
func (p Pattern) turnedHexagons(turn Turn, frame Rect) (Pattern, Rect, error) {
	dx, dy := toCentre(frame.X, frame.Width), toCentre(frame.Y, frame.Height)
	cells := p.cells.Moved(dx, dy)
	bounds, ok := cells.Bounds()
	if !ok {
		return p, frame, nil
	}
	extent := func(start, length *big.Int) int {
		return max(-pattern.Clamp(start, -maxTurnedSide, 0), pattern.Clamp(plus(new(big.Int).Add(start, length), -1), 0, maxTurnedSide))
	}
	tooWide := max(extent(bounds.X, bounds.Width), extent(bounds.Y, bounds.Height)) == maxTurnedSide
	if tooWide || cells.Population().Cmp(big.NewInt(maxTurnedHexagons)) > 0 {
		return p, frame, problem.New("life.turn.hexagons", maxTurnedHexagons, maxTurnedSide)
	}
	m := Hexagonal.Motions()[[...]int{Clockwise: 1, Anticlockwise: 5, FlipLeftRight: 6, FlipTopBottom: 9}[turn]]
	var turned pattern.Builder
	left, top := bounds.X.Int64(), bounds.Y.Int64()
	for run := range cells.Square(bounds.X, bounds.Y, pattern.LevelFor(bounds)).Runs() {
		for i := range run.Length {
			x, y := m.Apply(int(left+run.X+i), int(top+run.Y))
			turned.Set(int64(x), int64(y), run.State)
		}
	}
	cells = turned.Pattern()
	bounds, _ = cells.Bounds()
	halfWidth, halfHeight := int64(extent(bounds.X, bounds.Width)), int64(extent(bounds.Y, bounds.Height))
	frame = NewRect(-halfWidth, -halfHeight, 2*halfWidth+1, 2*halfHeight+1)
	frame.X, frame.Y = frame.X.Sub(frame.X, dx), frame.Y.Sub(frame.Y, dy)
	p.cells = cells.Moved(dx.Neg(dx), dy.Neg(dy))
	return p, frame, nil
}
