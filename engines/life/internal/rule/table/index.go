package table

import (
	"math/bits"

	"tickwerk/engines/life/internal/rule"
)

// index finds the first transition that fits some cells, trying 64 at a time.
type index struct {
	*transitions
	arrangements []arrangement
	// accepts[place][state] has a bit for each transition that allows the state in
	// that place. Under permute it allows a neighbour what it allows any of them.
	accepts [maxInputs][][]uint64
}

func newIndex(t *transitions) *index {
	x := &index{transitions: t, arrangements: t.neighbourhood.arrangements(t.symmetry)}
	members := t.members()
	for place := range t.neighbourhood.cells {
		if x.accepts[place] = x.accepts[1]; place < 2 || !t.symmetry.permutes {
			x.accepts[place] = make([][]uint64, t.states)
			for state := range t.states {
				x.accepts[place][state] = make([]uint64, (len(t.list)+63)/64)
			}
		}
		for i, tr := range t.list {
			for _, state := range members[tr.inputs[place]] {
				x.accepts[place][state][i/64] |= 1 << (i % 64)
			}
		}
	}
	return x
}

// members lists the states of each set.
func (t *transitions) members() [][]uint8 {
	members := make([][]uint8, len(t.sets))
	for id := range t.sets {
		members[id] = t.sets[id].members(t.states)
	}
	return members
}

// find returns nil if no transition fits.
func (x *index) find(w rule.Window) *transition {
	var buffer [maxInputs]uint8
	cells := buffer[:len(x.neighbourhood.cells)]
	for place, cell := range x.neighbourhood.cells {
		cells[place] = w.At(cell%3-1, cell/3-1)
	}
	for word, forCentre := range x.accepts[0][cells[0]] {
		if forCentre == 0 {
			continue
		}
		var fitting uint64
		for _, a := range x.arrangements {
			all := forCentre
			for place := 1; place < len(cells) && all != 0; place++ {
				all &= x.accepts[place][cells[a[place]]][word]
			}
			fitting |= all
		}
		for ; fitting != 0; fitting &= fitting - 1 {
			tr := &x.list[64*word+bits.TrailingZeros64(fitting)]
			if !x.symmetry.permutes || x.fitsInSomeOrder(tr, cells) {
				return tr
			}
		}
	}
	return nil
}

// fitsInSomeOrder reports whether each neighbour can be given a place of its own
// in a transition. That is a bipartite matching, found by augmenting paths.
func (x *index) fitsInSomeOrder(tr *transition, cells []uint8) bool {
	var holder [maxInputs]int // the neighbour in each place, or 0
	var tried [maxInputs]bool
	var seat func(neighbour int) bool
	seat = func(neighbour int) bool {
		for place := 1; place < len(cells); place++ {
			if tried[place] || !x.sets[tr.inputs[place]].has(cells[neighbour]) {
				continue
			}
			if tried[place] = true; holder[place] == 0 || seat(holder[place]) {
				holder[place] = neighbour
				return true
			}
		}
		return false
	}
	for neighbour := 1; neighbour < len(cells); neighbour++ {
		if clear(tried[:]); !seat(neighbour) {
			return false
		}
	}
	return true
}
