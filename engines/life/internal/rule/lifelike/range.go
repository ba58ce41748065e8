package lifelike

import "tickwerk/engines/life/internal/rule"

// Range returns the two rules of this kind that agree with the automaton on the
// arrangements of nine cells that were seen: the one with the fewest conditions,
// and the one with the most. All rules between them agree too. Under B0 the cells
// stand for something else, so there is no range.
func (a Automaton) Range(seen *[512]bool) (least, most string, ok bool) {
	n, letters := a.Neighbourhood, arrangementLetters(a.Neighbourhood)
	var births, survivals conditions // that were put to the test
	births[0] = 1
	for nine := range uint(len(seen)) {
		tested := &births
		if nine&rule.Centre != 0 {
			tested = &survivals
		}
		if seen[nine] {
			tested[n.Count(nine)] |= 1 << letters[nine&n.Mask()]
		}
	}
	spell := func(untested bool) string {
		fill := func(own, tested conditions) [9]string {
			for count := range n.Size() + 1 {
				if own[count] &= tested[count]; untested {
					own[count] |= allLetters(count, n) &^ tested[count]
				}
			}
			return own.terms(n)
		}
		return Form{fill(a.birth, births), fill(a.survival, survivals), a.Traits().States, n}.String()
	}
	return spell(false), spell(true), a.birth[0] == 0
}
