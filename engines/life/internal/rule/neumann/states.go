package neumann

import (
	"strconv"

	"tickwerk/engines/life/internal/rule"
)

// The states, numbered as in Golly's files.
const (
	ground = 0
	// A sensitized cell is being built. It is named after the bits that it has received.
	sensitized = 1
	s0         = 2
	s1         = 3
	s00        = 4
	s01        = 5
	s10        = 6
	s11        = 7
	s000       = 8
	// Arrows, which von Neumann calls transmission states, come in fours: one for
	// each direction. Adding excited gives the same arrow while it carries a pulse.
	ordinary = 9
	special  = 17
	excited  = 4
	// A confluent cell delays by two generations. Adding loaded says that a pulse has
	// just come in, and adding firing that one is going out.
	confluent = 25
	loaded    = 1
	firing    = 2
	// A confluent cell in a crossing carries a pulse along its row, its column, or both.
	crossingRow    = 29
	crossingColumn = 30
	crossingBoth   = 31
)

// The directions, anticlockwise.
const (
	east = iota
	north
	west
	south
)

// A turn is added to a direction.
const (
	forward = 0
	back    = 2
)

func isArrow(state uint8) bool      { return state >= ordinary && state < confluent }
func isSpecial(state uint8) bool    { return state >= special && state < confluent }
func isExcited(state uint8) bool    { return isArrow(state) && (state-ordinary)&excited != 0 }
func isSensitized(state uint8) bool { return state >= sensitized && state <= s000 }
func direction(arrow uint8) uint8   { return (arrow - ordinary) % 4 }

// resting returns an arrow without its pulse.
func resting(arrow uint8) uint8 { return arrow - (arrow-ordinary)&excited }

// palette shows what is being built in warm colours, ordinary arrows in blue and
// green, special ones in red and purple, and confluent cells in orange and white.
// Each direction has a shade of its own.
func palette(states int) []rule.State {
	colours := [...]uint32{
		0x262a33, 0xffe9a8, 0xffe08a, 0xf7d470, 0xeec857, 0xe3bb42, 0xd7ae30, 0xc9a022, 0xb99117,
		0x4f7dff, 0x79a4ff, 0x3559d6, 0x5cc0f0, 0x2fd35c, 0x7ff09a, 0x1aa545, 0x9be034,
		0xe5484d, 0xff8589, 0xb52a30, 0xf06a9b, 0xb65cf0, 0xd5a0ff, 0x8b35cc, 0xf05cf0,
		0xf08a24, 0xffbd7a, 0x3de0d0, 0xffffff, 0xb9f6ee, 0xd8d2ff, 0xc4c9d4,
	}
	list := make([]rule.State, states)
	for state := range list {
		list[state] = rule.State{Key: "life.state.neumann." + strconv.Itoa(state), Colour: colours[state]}
	}
	return list
}
