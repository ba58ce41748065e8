package space

import (
	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
)

// Orientation sums up any number of turns and flips: first a flip from left to
// right, if there is one, and then so many clockwise turns.
type Orientation struct {
	Flipped bool
	Turns   int
}

// fullCircle returns how many turns bring the cells of a rule back.
func fullCircle(rule life.Rule) int {
	if rule.Lattice() == life.Hexagonal {
		return 6
	}
	return 4
}

// Then returns the orientation after one more turning.
func (o Orientation) Then(turning protocol.LifeTurning, rule life.Rule) Orientation {
	circle := fullCircle(rule)
	switch turning {
	case protocol.LifeClockwise:
		o.Turns++
	case protocol.LifeAnticlockwise:
		o.Turns--
	case protocol.LifeFlipLeftRight:
		o = Orientation{!o.Flipped, -o.Turns}
	case protocol.LifeFlipTopBottom:
		o = Orientation{!o.Flipped, circle/2 - o.Turns}
	}
	o.Turns = (o.Turns + circle) % circle
	return o
}

// Apply turns cells about the middle of their frame, and returns where the frame
// goes. Hexagons do not keep a frame's shape, so theirs closes round the cells.
func (o Orientation) Apply(cells life.Pattern, frame Area) (life.Pattern, Area, error) {
	turned, rect := cells, Rect(frame)
	for _, turn := range o.steps(fullCircle(cells.Rule())) {
		var err error
		if turned, rect, err = turned.Turned(turn, rect); err != nil {
			return cells, frame, err
		}
	}
	before, some := Bounds(cells)
	if !some || o == (Orientation{}) || cells.Rule().Lattice() != life.Hexagonal {
		return turned, AreaOf(rect), nil
	}
	turned = Moved(turned.Centred(), Middle(before))
	frame, _ = Bounds(turned)
	return turned, frame, nil
}

// steps returns the engine's turns for the orientation. Triangles know no single turn, but they do know a half circle.
func (o Orientation) steps(circle int) (steps []life.Turn) {
	if o.Flipped {
		steps = append(steps, life.FlipLeftRight)
	}
	if o.Turns >= circle/2 {
		steps = append(steps, life.HalfTurn)
	}
	for range o.Turns % (circle / 2) {
		steps = append(steps, life.Clockwise)
	}
	return steps
}
