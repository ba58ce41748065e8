package rule

import "tickwerk/engines/problem"

// Lookup is a Boolean automaton, made from a table. The families whose notation
// comes down to one embed it.
//
// A table may give birth in empty space, which is called B0. The cells are then
// those that differ from the background, so that empty space stays empty. If a
// full neighbourhood survives, the background is alive for ever, and otherwise it flashes.
type Lookup struct {
	Neighbourhood
	text   string
	traits Traits
	// tables holds the steps from an even and from an odd generation.
	tables [2]Table
}

// NewLookup returns the automaton with a canonical rule string. The table must
// depend on no cells but the centre and its neighbours.
func NewLookup(text string, table Table, states int, n Neighbourhood) (Lookup, error) {
	b0 := table.Next(0)
	if b0 && states > 2 {
		return Lookup{}, problem.New("life.rule.generations-b0", Excerpt(text))
	}
	l := Lookup{Neighbourhood: n, text: text}
	l.traits = Traits{States: states, Reach: 1, Lattice: n.Lattice(), Flashes: b0 && !table.Next(allNine)}
	inverted := func(odd bool) bool { return b0 && (odd || !l.traits.Flashes) }
	l.tables = [...]Table{table, table}
	for i := 0; b0 && i < len(l.tables); i++ {
		odd := i == 1
		l.tables[i] = Tabulate(func(nine uint) bool {
			if inverted(odd) {
				nine ^= allNine
			}
			return table.Next(nine) != inverted(!odd)
		})
	}
	l.traits.Symmetries = n.Lattice().Keeping(table.keeps)
	return l, nil
}

// String returns the canonical rule string.
func (l Lookup) String() string { return l.text }

// Traits returns the facts about the automaton.
func (l Lookup) Traits() Traits { return l.traits }

// Palette returns nil, since cells are dead, alive or dying.
func (Lookup) Palette() []State { return nil }

// Table returns the step from an even or an odd generation.
func (l Lookup) Table(odd bool) Table {
	if odd {
		return l.tables[1]
	}
	return l.tables[0]
}

// Alive has the bit of the one state that counts as a neighbour, for Window.Nine.
const Alive = 1 << 1

// Next returns the next state of the cell in the middle of a window.
func (l Lookup) Next(w Window) uint8 {
	table := l.Table(w.OddGeneration)
	return Aged(w.At(0, 0), table.Next(w.Nine(Alive)), l.traits.States)
}

// Explain explains a cell by the number of its live neighbours.
func (l Lookup) Explain(w Window) Reason {
	return l.ExplainNine(w.At(0, 0), w.Nine(Alive), w.OddGeneration)
}

// ExplainNine explains a cell in some state, given which of the nine cells are alive.
func (l Lookup) ExplainNine(state uint8, nine uint, odd bool) Reason {
	table, fewest, most := l.Table(odd), l.Size()+1, -1
	for other := range uint(512) {
		if table.Next(other | Centre) {
			fewest, most = min(fewest, l.Count(other)), max(most, l.Count(other))
		}
	}
	return Counted(state, table.Next(nine), l.Count(nine), fewest, most)
}
