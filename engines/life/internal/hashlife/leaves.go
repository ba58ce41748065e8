package hashlife

import (
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/turmite"
)

// leaves is how the smallest squares are stored and advanced: as bit planes under
// a rule with circuits (bits.go), and as bytes under any other (bytes.go). All above
// them is the same for every rule.
type leaves interface {
	shape() leafShape
	// unpack returns the slots of a leaf as bit planes, and pack is its reverse, in place.
	unpack(leaf []leafRows) []leafRows
	pack(planes *leafCells)

	// prepare is called before the first step. It reports whether the emit methods can be used.
	prepare() bool
	// centre gives the leaf in the middle of four, and evolve gives it some generations later.
	centre(four [4][]leafRows, result *leafCells)
	evolve(four [4][]leafRows, generations, phase int, result *leafCells)

	// turmite returns the rule's moves, or nil. It is called after prepare.
	turmite() *turmite.Rule

	// equip is called before those methods, and takes any memory that their code needs.
	equip(s *store)
	// emitCentre writes centre, for the addresses of the result and of four leaves.
	emitCentre(c code, result value, four []value)
	// emitEvolve writes evolveFunction, which runs the step's generations.
	emitEvolve(c code)
}

func leavesOf(r rule.Rule) leaves {
	if a, ok := r.Automaton.(rule.Boolean); ok {
		return &bitLeaves{automaton: a, planes: r.Planes()}
	}
	if a, ok := r.Automaton.(rule.Wired); ok {
		if w := a.Wiring(); w != nil {
			return &bitLeaves{wiring: w, planes: r.Planes()}
		}
	}
	return &byteLeaves{automaton: r.Automaton, planes: make([]leafRows, r.Planes())}
}

// leafShape is the size of a leaf, in cells and in the store.
type leafShape struct{ leafLevel, leafSlots int }

func (s leafShape) leafSide() int { return 1 << s.leafLevel }

// baseLevel is the level whose future comes straight from the rule, and
// 2^baseExponent the generations that it spans.
func (s leafShape) baseLevel() int    { return s.leafLevel + 1 }
func (s leafShape) baseExponent() int { return s.leafLevel - 1 }
