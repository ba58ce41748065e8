package analysis

import "tickwerk/engines/life/internal/rule"

// event is a cell in one generation of a period.
type event struct {
	point
	time int
}

// history is all cells of one period, in sets that depend on each other.
type history struct {
	*species
	number map[event]int
	states []uint8
	parent []int
}

func (h *history) find(i int) int {
	for h.parent[i] != i {
		h.parent[i], i = h.parent[h.parent[i]], h.parent[i]
	}
	return i
}

// at returns the number of a cell, where the time may be that of the next period's start.
func (h *history) at(p point, time int) (int, bool) {
	if time == h.Period {
		p, time = p.plus(point{-h.DX, -h.DY}), 0
	}
	i, ok := h.number[event{p, time}]
	return i, ok
}

// split divides an object's first phase into the pieces that run the same alone.
// Cells belong together if they touch or have an offspring, or if it takes both
// to prevent a birth. So two blocks side by side are two, and a beacon is one.
// It divides nothing under a rule that reaches further than one cell.
func (s *search) split(whole *species) [][]cell {
	if len(whole.phases) < whole.Period || s.Rule.Reach > 1 {
		return whole.phases[:1]
	}
	h := &history{species: whole, number: map[event]int{}}
	for time, cells := range whole.phases {
		for _, c := range cells {
			h.number[event{c.point, time}] = len(h.parent)
			h.states, h.parent = append(h.states, c.state), append(h.parent, len(h.parent))
		}
	}
	// Joining sets changes what each would do alone, so go on until nothing changes.
	for pass, changed := 0, true; changed || pass < 2; pass++ {
		changed = false
		for time, cells := range whole.phases {
			seen := map[point]bool{}
			for _, c := range cells {
				for i := range 9 {
					if p := c.plus(point{i%3 - 1, i/3 - 1}); !seen[p] {
						seen[p] = true
						changed = s.joinAround(h, p, time, pass > 0) || changed
					}
				}
				if !s.spend(1) {
					return whole.phases[:1]
				}
			}
		}
	}
	var pieces [][]cell
	pieceOf := map[int]int{}
	for i, c := range whole.phases[0] {
		piece, ok := pieceOf[h.find(i)]
		if !ok {
			piece, pieces = len(pieces), append(pieces, nil)
			pieceOf[h.find(i)] = piece
		}
		pieces[piece] = append(pieces[piece], c)
	}
	return pieces
}

// joinAround joins the cells around a place if they depend on each other there,
// and reports whether that changed anything. Prevented births only count if asked for.
func (s *search) joinAround(h *history, p point, time int, prevented bool) (changed bool) {
	var around, places []int
	for i := range 9 {
		if n, ok := h.at(p.plus(point{i%3 - 1, i/3 - 1}), time); ok && (i == rule.CentreIndex || s.Rule.Automaton.Sees(i%3-1, i/3-1, rule.Parity{})) {
			around, places = append(around, n), append(places, i)
		}
	}
	_, depend := h.at(p, time)
	if next, born := h.at(p, time+1); born {
		around, depend = append(around, next), true
	}
	for i := 0; prevented && !depend && i < len(places); i++ {
		var alone [9]uint8
		for j, place := range places {
			if h.find(around[j]) == h.find(around[i]) {
				alone[place] = h.states[around[j]]
			}
		}
		at := rule.Parity{OddGeneration: s.generation(h.born+time).Bit(0) == 1}
		depend = s.Rule.Automaton.Next(rule.Window{Cells: alone[:], Centre: rule.CentreIndex, Stride: 3, Parity: at}) != 0
	}
	for _, n := range around {
		if a, b := h.find(around[0]), h.find(n); depend && a != b {
			h.parent[b], changed = a, true
		}
	}
	return changed
}
