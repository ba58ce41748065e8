package ranged

import "tickwerk/engines/life/internal/rule"

// A rule of reach 1 runs in HashLife, which needs it as a table or a tree.
type (
	boolean   struct{ *Automaton }
	branching struct{ *Automaton }
)

// fastest returns the automaton with the fastest way of running that it allows.
func (a *Automaton) fastest() rule.Automaton {
	if a.reach > 1 || a.lattice == rule.Triangular {
		return a
	}
	for _, value := range a.values[2:a.states] {
		if value != a.values[0] {
			return branching{a} // dying cells count
		}
	}
	return boolean{a}
}

// Table returns the step from an even or an odd generation.
func (a boolean) Table(odd bool) rule.Table {
	return rule.Tabulate(func(nine uint) bool {
		var cells [9]uint8
		for i := range cells {
			cells[i] = uint8(nine >> i & 1)
		}
		return a.Next(rule.Window{Cells: cells[:], Centre: rule.CentreIndex, Stride: 3, Parity: rule.Parity{OddGeneration: odd}}) == 1
	})
}

// Tree asks for the centre last, so that up to there only the sum matters.
func (a branching) Tree() *rule.Tree {
	order, p := []int{0, 1, 2, 3, 5, 6, 7, 8, rule.CentreIndex}, a.phase(false)
	return rule.GrowTree(a.states, order, 0, func(sum, depth int, state uint8) int {
		sum += a.weightAt(order[depth]%3-1, order[depth]/3-1, false) * int(p.values[state])
		if order[depth] == rule.CentreIndex {
			return int(rule.Aged(state, p.wants(state, sum), a.states))
		}
		return sum
	}, func(next int) uint8 { return uint8(next) })
}
