package circuit

import (
	"math"
	"math/bits"
	"slices"
)

// Truth is a function of nine inputs: bit i is its value when the inputs spell i.
type Truth [8]uint64

// At returns the function's value for the inputs that spell i.
func (t *Truth) At(i uint) bool { return t[i/64]>>(i%64)&1 != 0 }

// Tabulate returns the truth table of f.
func Tabulate(f func(inputs uint) bool) Truth {
	var t Truth
	for i := range uint(512) {
		if f(i) {
			t[i/64] |= 1 << (i % 64)
		}
	}
	return t
}

func (t Truth) combine(op Op, u Truth) Truth {
	for i := range t {
		switch op {
		case And:
			t[i] &= u[i]
		case Or:
			t[i] |= u[i]
		case Xor:
			t[i] ^= u[i]
		case AndNot:
			t[i] &^= u[i]
		}
	}
	return t
}

// overlap counts the inputs for which both functions hold.
func (t *Truth) overlap(u *Truth) int {
	n := 0
	for i := range t {
		n += bits.OnesCount64(t[i] & u[i])
	}
	return n
}

// Synthesiser finds small circuits for functions of nine inputs. It builds on
// features, wires that the caller expects to say much about the function, and
// splits the cases as a decision tree does until a feature or a single gate
// tells them apart.
type Synthesiser struct {
	*Builder
	features []Wire
	// caution scales the gates that cases not yet told apart are expected to cost.
	caution float64
	truths  []Truth // by value
	paid    []bool  // by value: the result needs it already
}

// NewSynthesiser starts a circuit of nine inputs. The more caution, from about
// 0.1 to 10, the more gates it spends on a good split.
func NewSynthesiser(caution float64) *Synthesiser {
	s := &Synthesiser{Builder: NewBuilder(9), caution: caution, truths: make([]Truth, 10), paid: slices.Repeat([]bool{true}, 10)}
	for i := range 9 {
		s.truths[1+i] = Tabulate(func(inputs uint) bool { return inputs>>i&1 != 0 })
	}
	return s
}

// Offer adds features. Those that the result does not use cost nothing.
func (s *Synthesiser) Offer(features ...Wire) {
	for _, w := range features {
		if w &^= 1; w != False && !slices.Contains(s.features, w) {
			s.features = append(s.features, w)
		}
	}
}

// OfferPairs adds every gate over two of the features, which lets the search
// look a gate further ahead. It is for a handful of features only.
func (s *Synthesiser) OfferPairs() {
	features := s.features
	for i, a := range features {
		for _, b := range features[:i] {
			s.Offer(s.And(a, b), s.And(a, b.Not()), s.And(a.Not(), b), s.Or(a, b), s.Xor(a, b))
		}
	}
}

// Truth returns the function that a wire computes.
func (s *Synthesiser) Truth(w Wire) Truth {
	for _, gate := range s.gates[len(s.truths)-1-s.inputs:] {
		s.truths = append(s.truths, s.truths[gate.A].combine(gate.Op, s.truths[gate.B]))
		s.paid = append(s.paid, false)
	}
	t := s.truths[w.value()]
	if w.negated() {
		for i := range t {
			t[i] = ^t[i]
		}
	}
	return t
}

// Keep notes that the result needs w, which makes w and its parts free to use.
func (s *Synthesiser) Keep(w Wire) Wire {
	s.Truth(w)
	if value := w.value(); !s.paid[value] {
		s.paid[value] = true
		gate := s.gates[value-1-s.inputs]
		s.Keep(wireOf(gate.A))
		s.Keep(wireOf(gate.B))
	}
	return w
}

// price estimates how many gates using a value would add.
func (s *Synthesiser) price(value int) int {
	if s.paid[value] {
		return 0
	}
	gate := s.gates[value-1-s.inputs]
	return 1 + s.price(gate.A) + s.price(gate.B)
}

// Solve returns a wire that equals target wherever care holds. The features
// must suffice to tell those cases apart.
func (s *Synthesiser) Solve(target, care Truth) Wire {
	on, off := care.combine(And, target), care.combine(AndNot, target)
	switch {
	case on == Truth{}:
		return False
	case off == Truth{}:
		return True
	}
	split := s.Keep(s.bestSplit(&on, &off))
	s.Offer(split)
	holds := s.Truth(split)
	inside, outside := care.combine(And, holds), care.combine(AndNot, holds)
	if s.difficulty(target, inside) > s.difficulty(target, outside) {
		split, inside, outside = split.Not(), outside, inside
	}
	high := s.Solve(target, inside)
	// Correcting the answer for the other cases is a gate cheaper than choosing between two.
	wrong := target.combine(Xor, s.Truth(high))
	if high != False && high != True && s.difficulty(wrong, outside) <= s.difficulty(target, outside)+1 {
		return s.built(s.Xor(high, s.And(split.Not(), s.Solve(wrong, outside))))
	}
	return s.built(s.choose(split, high, s.Solve(target, outside)))
}

func (s *Synthesiser) difficulty(target, care Truth) float64 {
	ons := care.overlap(&target)
	return s.effort(ons, care.overlap(&care)-ons)
}

// built makes a part of the result a feature for the parts to come.
func (s *Synthesiser) built(w Wire) Wire {
	s.Offer(w)
	return s.Keep(w)
}

// choose returns high where split holds and low elsewhere.
func (s *Synthesiser) choose(split, high, low Wire) Wire {
	switch {
	case high == True:
		return s.Or(split, low)
	case low == True:
		return s.Or(split.Not(), high)
	case high == low.Not():
		return s.Xor(split, low)
	}
	return s.Or(s.And(split, high), s.And(split.Not(), low))
}

// candidate is a feature, or a gate over two features that is not built yet.
type candidate struct {
	op   Op
	a, b Wire
	cost float64
}

// bestSplit returns the feature, or gate over two features, that is expected
// to leave the fewest gates to build, its own included.
func (s *Synthesiser) bestSplit(on, off *Truth) Wire {
	s.Truth(False)
	ons, offs := on.overlap(on), off.overlap(off)
	best := candidate{cost: math.Inf(1)}
	consider := func(op Op, a, b Wire, price, onIn, offIn int) {
		if in := onIn + offIn; in == 0 || in == ons+offs {
			return
		}
		cost := float64(price) + s.effort(onIn, offIn) + s.effort(ons-onIn, offs-offIn)
		if cost < best.cost {
			best = candidate{op, a, b, cost}
		}
	}
	type tally struct {
		wire             Wire
		on, off          Truth
		price, ons, offs int
	}
	var tallies []tally
	for _, w := range s.features {
		t := &s.truths[w.value()]
		a := tally{w, on.combine(And, *t), off.combine(And, *t), s.price(w.value()), on.overlap(t), off.overlap(t)}
		if in := a.ons + a.offs; in == 0 || in == ons+offs {
			continue
		}
		consider(And, w, w, a.price, a.ons, a.offs)
		for i := range tallies {
			b := &tallies[i]
			price, onBoth, offBoth := 1+a.price+b.price, a.on.overlap(&b.on), a.off.overlap(&b.off)
			if float64(price) >= best.cost {
				continue
			}
			consider(And, w, b.wire, price, onBoth, offBoth)
			consider(And, w, b.wire.Not(), price, a.ons-onBoth, a.offs-offBoth)
			consider(And, w.Not(), b.wire, price, b.ons-onBoth, b.offs-offBoth)
			consider(And, w.Not(), b.wire.Not(), price, ons-a.ons-b.ons+onBoth, offs-a.offs-b.offs+offBoth)
			consider(Xor, w, b.wire, price, a.ons+b.ons-2*onBoth, a.offs+b.offs-2*offBoth)
		}
		tallies = append(tallies, a)
	}
	if best.op == Xor {
		return s.Xor(best.a, best.b)
	}
	return s.And(best.a, best.b)
}

// effort estimates the gates that tell that many cases of each kind apart and
// join the answer to the rest.
func (s *Synthesiser) effort(ons, offs int) float64 {
	if ons == 0 || offs == 0 {
		return 0
	}
	return 2 + s.caution*float64(ons*offs)/float64(ons+offs)
}
