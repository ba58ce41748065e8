package protocol

import "image/color"

// A Life picture has one byte for each sample, its tone. Tones say what is
// there; LifeColours says how it looks.
const (
	ToneOutside = iota // beyond the edge of a bounded grid
	ToneDead
	ToneAlive
	ToneBorn   // dead now, alive in the next generation
	ToneDoomed // alive now, not in the next generation
	ToneHeld   // a cell of the stamp that hovers over the board

	ToneRamp  = 24                   // the length of the two ramps that follow
	ToneDying = 8                    // the states from 2 on of a Generations rule
	ToneAged  = ToneDying + ToneRamp // live cells, from newborn to old
	ToneFaded = 64                   // added to a tone in a copy beyond the edge of a torus
	Tones     = 2 * ToneFaded
)

// LifeColours are the colours of a theme, from which all tones are mixed.
type LifeColours struct {
	Outside, Dead, Alive, Born, Doomed, Held, Dying, Young, Old color.RGBA
}

// Palette returns the colour of each tone.
func (c LifeColours) Palette() [Tones]color.RGBA {
	palette := [Tones]color.RGBA{
		ToneOutside: c.Outside, ToneDead: c.Dead, ToneAlive: c.Alive,
		ToneBorn: c.Born, ToneDoomed: c.Doomed, ToneHeld: c.Held,
	}
	for i := range ToneRamp {
		along := float64(i) / (ToneRamp - 1)
		palette[ToneDying+i] = mix(c.Dying, c.Dead, 0.7*along)
		palette[ToneAged+i] = mix(c.Young, c.Old, along)
	}
	for tone := range ToneFaded {
		palette[ToneFaded+tone] = mix(palette[tone], c.Outside, 0.78)
	}
	return palette
}

func mix(from, to color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 0xff}
}
