package protocol

import "image/color"

// A Life picture has one byte for each sample, its tone, and a palette with the
// colour of each tone. These tones always mean the same. The others are handed
// out, picture by picture, to the states and ages that are in sight.
const (
	ToneOutside = iota // beyond the edge of a bounded grid
	ToneDead
	ToneAlive
	ToneBorn   // dead now, alive in the next generation
	ToneDoomed // alive now, not in the next generation
	ToneHeld   // a cell of the stamp that hovers over the board
	ToneLine   // grid lines
	ToneInk    // marks that stand out against dead cells
	FixedTones
)

// LifeColours are the colours of a theme.
type LifeColours struct {
	Outside, Dead, Alive, Born, Doomed, Held, Dying, Young, Old, Line, Ink color.RGBA
}

// OfState returns the colour of a state: the rule's own, or else one mixed from the theme.
func (c LifeColours) OfState(rule *LifeRule, state int) color.RGBA {
	switch {
	case state < len(rule.Palette):
		return rule.Palette[state].Colour
	case state == 0:
		return c.Dead
	case state == 1:
		return c.Alive
	}
	return Mix(c.Dying, c.Dead, 0.7*float64(state-2)/float64(max(1, rule.States-2)))
}

// Mix returns the colour at a share of the way from one to another.
func Mix(from, to color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 0xff}
}
