package classic

import (
	"strings"

	"tickwerk/engines/life/internal/rule"
)

// antPrefix begins the name of an ant, and a turn for each colour follows, as in LangtonsAnt_LLRR.
const antPrefix = "LangtonsAnt_"

var langtonsAnt = newAnt("Langtons-Ant", "RL")

// isTurns reports whether an ant can have these turns. Each colour takes five states.
func isTurns(turns string) bool {
	return len(turns) >= 2 && 5*len(turns) <= rule.MaxStates && strings.Trim(turns, "LR") == ""
}

// newAnt returns Christopher Langton's ant. It turns left or right by the colour
// that it stands on, gives its cell the next colour, and steps forward.
//
// The first states are the colours. Then come four for each colour, with an ant that
// faces north, east, south or west. Ants that step onto the same cell vanish.
func newAnt(name, turns string) *Automaton {
	colours := uint8(len(turns))
	return &Automaton{
		name: name, order: withFour, palette: antPalette(len(turns)),
		add: func(t tally, side, state uint8) tally {
			if state < colours {
				return t
			}
			heading := (state - colours + 1) % 4
			if turns[(state-colours)/4] == 'L' {
				heading = (heading + 2) % 4
			}
			if heading == (side+2)%4 {
				t.count, t.side = t.count+1, side
			}
			return t
		},
		decide: func(t tally) (uint8, rule.Cause) {
			colour, cause := t.centre, rule.Cause("life.fate.ant.stays")
			if t.centre >= colours {
				stoodOn := (t.centre - colours) / 4
				if colour, cause = (stoodOn+1)%colours, "life.fate.ant.right"; turns[stoodOn] == 'L' {
					cause = "life.fate.ant.left"
				}
			}
			switch {
			case t.count == 1:
				return colours + 4*colour + (t.side+2)%4, "life.fate.ant.arrives"
			case t.count > 1:
				cause = "life.fate.ant.collide"
			}
			return colour, cause
		},
	}
}

func antPalette(colours int) []rule.State {
	tiles := [...]uint32{0xf4f6fa, 0x3d9bff, 0xf7d447, 0x3fc46b, 0xb65cf0, 0x3de0d0, 0xf08a24}
	palette := []rule.State{{Key: "life.state.ant.ground", Colour: ground}}
	for i := range colours - 1 {
		// After each round of the tiles they come again, a little darker.
		shade := uint32(i/len(tiles)) * 0x080805
		palette = append(palette, rule.State{Colour: tiles[i%len(tiles)] - shade})
	}
	if colours == 2 {
		palette[1].Key = "life.state.ant.trail"
	}
	for colour := range colours {
		prefix, red := "life.state.ant.", uint32(0xe5484d)
		if colour > 0 {
			prefix, red = "life.state.ant.on-trail.", 0xff7a7f
		}
		for _, heading := range [...]string{"north", "east", "south", "west"} {
			palette = append(palette, rule.State{Key: prefix + heading, Colour: red})
		}
	}
	return palette
}
