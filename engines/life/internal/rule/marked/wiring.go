package marked

import (
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/rule"
)

// Wiring returns a History rule as circuits, and nil for the other variants. A
// cell tells its neighbours whether it is alive, and whether it is a wall.
func (a Automaton) Wiring() *rule.Wiring {
	if a.Variant != History {
		return nil
	}
	const planes = 3
	b := circuit.NewBuilder(planes)
	signals := b.Circuit(b.Input(0), b.And(b.Input(1), b.Input(2)))

	b = circuit.NewBuilder(2*9 + planes)
	living, walls, state := b.Inputs()[:9], b.Inputs()[9:18], b.Inputs()[18:]
	ones, twos, fours, isWall := state[0], state[1], state[2], walls[rule.CentreIndex]
	var touchesWall circuit.Wire
	for i, wall := range walls {
		if a.Sees(i%3-1, i/3-1, rule.Parity{}) {
			touchesWall = b.Or(touchesWall, wall)
		}
	}
	wanted := b.Apply(rule.Circuits(a.Base)[0], living...)[0]
	lives := b.And(wanted, b.Or(isWall, b.And(ones, touchesWall)).Not())
	isMarked := b.Or(b.And(fours, twos.Not()), b.And(twos, ones))
	// A wall keeps its bit of two as a trail does. The marked states that have a bit of four are 4 and 5.
	leavesTrail := b.And(b.Or(ones, twos), b.Or(isMarked, lives).Not())
	markedHigh := b.And(isMarked, b.Or(lives.Not(), b.And(fours, ones)))
	next := b.Circuit(lives, b.Or(leavesTrail, b.Xor(isMarked, markedHigh)), b.Or(isWall, markedHigh))
	return &rule.Wiring{Signals: signals, Phases: []*circuit.Circuit{next}}
}
