package classic

import "tickwerk/engines/life/internal/rule"

// ground is the colour of empty space.
const ground = 0x262a33

// The states of WireWorld.
const (
	empty = iota
	head
	tail
	wire
)

// wireWorld is Brian Silverman's model of electronics. An electron is a head with a
// tail behind it, and wire becomes a head beside one or two heads.
var wireWorld = &Automaton{
	name: "WireWorld", order: withEight, symmetries: rule.Isotropic,
	palette: []rule.State{
		empty: {Key: "life.state.wireworld.empty", Colour: ground},
		head:  {Key: "life.state.wireworld.head", Colour: 0x3d9bff},
		tail:  {Key: "life.state.wireworld.tail", Colour: 0xf4f6fa},
		wire:  {Key: "life.state.wireworld.wire", Colour: 0xe58a2e},
	},
	add: func(t tally, _, state uint8) tally {
		if state == head {
			t.count++
		}
		return t
	},
	decide: func(t tally) (uint8, rule.Cause) {
		switch {
		case t.centre == empty:
			return empty, "life.fate.wireworld.empty"
		case t.centre == head:
			return tail, "life.fate.wireworld.head"
		case t.centre == tail:
			return wire, "life.fate.wireworld.tail"
		case t.count == 0:
			return wire, "life.fate.wireworld.idle"
		case t.count > 2:
			return wire, "life.fate.wireworld.blocked"
		}
		return head, "life.fate.wireworld.conducts"
	},
}

// banks is the first of Edwin Roger Banks's automata, in which a computer can be
// built with two states and four neighbours. Outer corners wear off, and gaps fill.
var banks = &Automaton{
	name: "Banks-I", order: withFour, symmetries: rule.Isotropic,
	palette: []rule.State{{Key: "life.state.banks.empty", Colour: ground}, {Key: "life.state.banks.full", Colour: 0xe58a2e}},
	// The sides add up to an odd number just if two neighbours form a corner.
	add: func(t tally, side, state uint8) tally {
		return tally{t.centre, t.count + state, (t.side + state*side) % 2}
	},
	decide: func(t tally) (uint8, rule.Cause) {
		switch {
		case t.centre == 1 && t.count == 2 && t.side == 1:
			return 0, "life.fate.banks.corner"
		case t.centre == 0 && t.count >= 3:
			return 1, "life.fate.banks.gap"
		}
		return t.centre, "life.fate.banks.stays"
	},
}

// edRep is Edward Fredkin's parity rule with seven states, after Terry Winograd.
// Since seven is a prime, every picture turns into copies of itself.
var edRep = &Automaton{
	name: "Ed-rep", order: withFour, symmetries: rule.Isotropic,
	palette: []rule.State{
		{Colour: ground}, {Colour: 0xe5484d}, {Colour: 0xf08a24}, {Colour: 0xf7d447}, {Colour: 0x3fc46b}, {Colour: 0x3d9bff}, {Colour: 0xb65cf0},
	},
	add:    func(t tally, _, state uint8) tally { return tally{count: t.count + state} },
	decide: func(t tally) (uint8, rule.Cause) { return t.count % 7, "life.fate.ed-rep" },
}
