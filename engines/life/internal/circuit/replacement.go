package circuit

// The searches for what may replace a gate. Each looks among the usable values
// for a wire that equals a target wherever care holds, and picks any of those that it finds.

// misses reports whether a wire is false for any of some inputs.
func (s *shrinker) misses(w Wire, inputs *Truth) bool {
	t, not := s.truth(w), w.mask()
	for i, word := range inputs {
		if word&^(t[i]^not) != 0 {
			return true
		}
	}
	return false
}

// findWire finds a replacement that takes no gate.
func (s *shrinker) findWire(target, care *Truth) (Wire, bool) {
	on, off := care.combine(And, *target), care.combine(AndNot, *target)
	onHash, offHash := on.hash(care), off.hash(care)
	for _, value := range s.usable {
		if hash := s.nodes[value].truth.hash(care); hash == onHash || hash == offHash {
			for _, w := range [...]Wire{wireOf(value), wireOf(value).Not()} {
				if !s.misses(w, &on) && !s.misses(w.Not(), &off) {
					return w, true
				}
			}
		}
	}
	return False, false
}

// findContaining lists the wires that hold for all of some inputs. Only such can be part of an And that does.
func (s *shrinker) findContaining(inputs *Truth) []Wire {
	s.containing = s.containing[:0]
	for _, value := range s.usable {
		if w := wireOf(value); !s.misses(w, inputs) {
			s.containing = append(s.containing, w)
		} else if !s.misses(w.Not(), inputs) {
			s.containing = append(s.containing, w.Not())
		}
	}
	return s.containing
}

// findGate finds a replacement of one gate, and adds that.
func (s *shrinker) findGate(target, care *Truth) (Wire, bool) {
	cases := [...]Truth{care.combine(And, *target), care.combine(AndNot, *target)}
	var chosen node
	var negation Wire
	found := 0
	consider := func(n node, not int) {
		n.compute(&n.truth, s.truth(n.a), s.truth(n.b))
		if n.truth.combine(And, *care) != cases[not] {
			return
		}
		if found++; s.random.IntN(found) == 0 {
			chosen, negation = n, Wire(not)
		}
	}
	s.hashes = s.hashes[:0]
	for _, value := range s.usable {
		s.hashes = append(s.hashes, s.nodes[value].truth.hash(care))
	}
	for not := range cases {
		wires, off := s.findContaining(&cases[not]), &cases[1-not]
		for i, a := range wires {
			for _, b := range wires[:i] {
				if !s.bothHold(a, b, off) {
					consider(node{a: a, b: b}, not)
				}
			}
		}
		wanted := cases[not].hash(care)
		for i, hash := range s.hashes {
			for j, other := range s.hashes[:i] {
				if hash^other == wanted {
					consider(node{xor: true, a: wireOf(s.usable[i]), b: wireOf(s.usable[j])}, not)
				}
			}
		}
	}
	if found == 0 {
		return False, false
	}
	return s.add(chosen.xor, chosen.a, chosen.b) ^ negation, true
}

// bothHold reports whether two wires are both true for any of some inputs.
func (s *shrinker) bothHold(a, b Wire, inputs *Truth) bool {
	x, y, notX, notY := s.truth(a), s.truth(b), a.mask(), b.mask()
	for i, word := range inputs {
		if word&(x[i]^notX)&(y[i]^notY) != 0 {
			return true
		}
	}
	return false
}

// findTwoGates picks the outer gate and one of its inputs by chance, and searches for the other.
func (s *shrinker) findTwoGates(target, care Truth) (Wire, bool) {
	not := Wire(s.random.IntN(2))
	for i := range target {
		target[i] ^= not.mask()
	}
	on := care.combine(And, target)
	wires := s.findContaining(&on)
	xor := len(wires) == 0 || s.random.IntN(4) == 0
	first := wireOf(s.usable[s.random.IntN(len(s.usable))])
	if xor {
		target = target.combine(Xor, *s.truth(first))
	} else {
		first = wires[s.random.IntN(len(wires))]
		for i, word := range s.truth(first) {
			care[i] &= word ^ first.mask()
		}
	}
	second, found := s.findGate(&target, &care)
	if !found {
		return False, false
	}
	return s.add(xor, first, second) ^ not, true
}
