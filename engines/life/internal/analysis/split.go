package analysis

import (
	"slices"

	"tickwerk/engines/life/internal/rule"
)

// history is all cells of one period, numbered from 1, in sets that depend on each other.
type history struct {
	states []uint8
	parent []int32
}

func (h *history) find(i int32) int32 {
	for h.parent[i] != i {
		h.parent[i], i = h.parent[h.parent[i]], h.parent[i]
	}
	return i
}

// site is a place in one generation, with the numbers of the cells that matter there, or 0.
type site struct {
	around    [9]int32
	offspring int32
	odd       bool // the generation is
}

// sets returns the set of a site's first cell, and whether another is in a different one.
func (h *history) sets(at *site) (first int32, several bool) {
	for _, n := range &at.around {
		if n == 0 {
			continue
		} else if first == 0 {
			first = h.find(n)
		} else if h.find(n) != first {
			return first, true
		}
	}
	return first, false
}

// join makes one set of all cells of a site.
func (h *history) join(at *site) {
	first, _ := h.sets(at)
	for _, n := range &at.around {
		if n != 0 {
			h.parent[h.find(n)] = first
		}
	}
	if at.offspring != 0 && first != 0 {
		h.parent[h.find(at.offspring)] = first
	}
}

// split divides an object's first phase into the pieces that run the same alone.
// Cells belong together if they touch or have an offspring, or if it takes both
// to prevent a birth. So two blocks side by side are two, and a beacon is one.
// It divides nothing under a rule that reaches further than one cell.
func (s *search) split(whole *species) [][]cell {
	if len(whole.phases) < whole.Period || s.Rule.Reach > 1 {
		return whole.phases[:1]
	}
	h, firsts := &history{states: []uint8{0}, parent: []int32{0}}, []int32{}
	for _, cells := range whole.phases {
		firsts = append(firsts, int32(len(h.parent)))
		for _, c := range cells {
			h.states, h.parent = append(h.states, c.state), append(h.parent, int32(len(h.parent)))
		}
	}
	var gaps []site // empty places between cells that are not known to belong together
	for time, cells := range whole.phases {
		if !s.spend(len(cells)) {
			return whole.phases[:1]
		}
		sites := s.sites(whole, time, firsts)
		for i := range sites {
			if at := &sites[i]; at.around[rule.CentreIndex] != 0 || at.offspring != 0 {
				h.join(at)
			}
		}
		gaps = append(gaps, slices.DeleteFunc(sites, func(at site) bool {
			_, several := h.sets(&at)
			return !several
		})...)
	}
	// Joining sets changes what each would do alone, so go on until nothing changes.
	for changed := true; changed; {
		if changed = false; !s.spend(len(gaps) / 4) {
			return whole.phases[:1]
		}
		for i := range gaps {
			if _, several := h.sets(&gaps[i]); several && s.preventsBirth(h, &gaps[i]) {
				h.join(&gaps[i])
				changed = true
			}
		}
	}
	var pieces [][]cell
	pieceOf := map[int32]int{}
	for i, c := range whole.phases[0] {
		set := h.find(firsts[0] + int32(i))
		piece, ok := pieceOf[set]
		if !ok {
			piece, pieces = len(pieces), append(pieces, nil)
			pieceOf[set] = piece
		}
		pieces[piece] = append(pieces[piece], c)
	}
	return pieces
}

// sites lists the places on and beside the cells of a phase. firsts has the number of each phase's first cell.
func (s *search) sites(whole *species, time int, firsts []int32) []site {
	cells, odd := whole.phases[time], s.generation(whole.born+time).Bit(0) == 1
	sites, index := make([]site, 0, 4*len(cells)), make(map[point]int, 4*len(cells))
	for n, c := range cells {
		for i := range 9 {
			dx, dy := i%3-1, i/3-1
			p := c.plus(point{dx, dy})
			at, listed := index[p]
			if !listed {
				at, sites = len(sites), append(sites, site{odd: odd})
				index[p] = at
			}
			if i == rule.CentreIndex || s.Rule.Automaton.Sees(-dx, -dy, rule.Parity{}) {
				sites[at].around[8-i] = firsts[time] + int32(n)
			}
		}
	}
	for n, c := range (sighting{species: whole}).cellsAfter(time + 1) {
		if at, listed := index[c.point]; listed {
			sites[at].offspring = firsts[(time+1)%whole.Period] + int32(n)
		}
	}
	return sites
}

// preventsBirth reports whether one of the sets around an empty site would cause a birth there by itself.
func (s *search) preventsBirth(h *history, at *site) bool {
	alone := rule.Window{Cells: make([]uint8, 9), Centre: rule.CentreIndex, Stride: 3, Parity: rule.Parity{OddGeneration: at.odd}}
	return slices.ContainsFunc(at.around[:], func(one int32) bool {
		for place, n := range &at.around {
			if alone.Cells[place] = 0; h.find(n) == h.find(one) {
				alone.Cells[place] = h.states[n]
			}
		}
		return one != 0 && s.Rule.Automaton.Next(alone) != 0
	})
}
