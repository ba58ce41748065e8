// Package ruletest makes up rules and grids of every kind for tests.
package ruletest

import (
	"fmt"
	"strconv"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/life/internal/rule"
)

// Rule returns a rule string without a grid: totalistic or not, with two states
// or more, in any neighbourhood, and now and then with B0.
func Rule(s *random.Source) string {
	suffix, neighbours, hensel := "", 8, false
	switch s.IntN(6) {
	case 0:
		suffix, neighbours = "V", 4
	case 1:
		suffix, neighbours = "H", 6
	case 2, 3:
		hensel = true
	}
	birth, survival := list(s, 1+s.IntN(2), neighbours, hensel), list(s, 0, neighbours, hensel)
	switch s.IntN(6) {
	case 0, 1:
		return fmt.Sprintf("%s/%s/%d%s", survival, birth, []int{3, 4, 5, 6, 10, 25, 130, 256}[s.IntN(8)], suffix)
	case 2:
		birth = "0" + birth
	}
	return "B" + birth + "/S" + survival + suffix
}

func list(s *random.Source, from, neighbours int, hensel bool) (text string) {
	for count := from; count <= neighbours; count++ {
		if s.IntN(5) >= 2 {
			continue
		}
		text += strconv.Itoa(count)
		for _, letter := range []string{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"}[min(count, 8-count)] {
			if hensel && s.IntN(2) == 0 {
				text += string(letter)
			}
		}
	}
	return text
}

// Grid returns the suffix of a bounded grid of any shape. It has that width, and
// that height unless it is a sphere, except along the open side of a tube.
func Grid(s *random.Source, width, height int) string {
	forms := []string{
		":T%[1]d,%[2]d", ":T%[1]d%+[3]d,%[2]d", ":T%[1]d,%[2]d%+[4]d", ":P%[1]d,%[2]d", ":C%[1]d,%[2]d", ":S%[1]d",
		":K%[1]d*,%[2]d", ":K%[1]d,%[2]d*", ":K%[1]d*+1,%[2]d", ":K%[1]d,%[2]d*+1",
		":T0,%[2]d", ":T%[1]d,0", ":P0,%[2]d", ":P%[1]d,0",
	}
	return fmt.Sprintf(forms[s.IntN(len(forms))], width, height, s.IntN(2*width)-width, s.IntN(2*height)-height)
}

// Next returns the next state of a cell by asking the automaton, given a way to look at the cells around it.
func Next(r rule.Rule, at rule.Parity, cell func(dx, dy int) uint8) uint8 {
	side := 2*r.Reach + 1
	w := rule.Window{Cells: make([]uint8, side*side), Centre: side * side / 2, Stride: side, Parity: at}
	for i := range w.Cells {
		w.Cells[i] = cell(i%side-r.Reach, i/side-r.Reach)
	}
	return r.Automaton.Next(w)
}
