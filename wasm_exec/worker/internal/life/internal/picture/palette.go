package picture

import (
	"encoding/binary"
	"image/color"
	"math"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
)

// fading is how far a copy beyond the edge of a torus has gone over to the colour outside.
const fading = 0.78

// States returns a rule's own palette as the page takes it, or nil if it has none.
func States(rule life.Rule) (states []protocol.LifeState) {
	for _, s := range rule.Palette() {
		rgb := color.RGBA{R: byte(s.Colour >> 16), G: byte(s.Colour >> 8), B: byte(s.Colour), A: 0xff}
		states = append(states, protocol.LifeState{Colour: rgb, Name: s.Name, Key: s.Key})
	}
	return states
}

// palette hands out the 256 tones to the colours that a picture turns out to need.
type palette struct {
	theme   protocol.LifeColours
	rule    protocol.LifeRule
	colours []color.RGBA
	tones   map[color.RGBA]byte // beyond the fixed ones
}

// newPalette returns the fixed tones. A rule with colours of its own also brings
// the ground that they are meant for, whatever the theme.
func newPalette(theme protocol.LifeColours, rule life.Rule) *palette {
	p := &palette{theme: theme, tones: map[color.RGBA]byte{}}
	p.setRule(rule)
	dead, line, ink := p.ofState(0), theme.Line, theme.Ink
	if p.rule.Palette != nil {
		if ink = (color.RGBA{A: 0xff}); int(dead.R)+int(dead.G)+int(dead.B) < 3*0x80 {
			ink = color.RGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
		}
		line = protocol.Mix(dead, ink, 0.1)
	}
	p.colours = []color.RGBA{
		protocol.ToneOutside: theme.Outside, protocol.ToneDead: dead, protocol.ToneAlive: p.ofState(1),
		protocol.ToneBorn: theme.Born, protocol.ToneDoomed: theme.Doomed, protocol.ToneHeld: theme.Held,
		protocol.ToneLine: line, protocol.ToneInk: ink,
	}
	return p
}

func (p *palette) setRule(rule life.Rule) {
	p.rule = protocol.LifeRule{States: rule.States(), Palette: States(rule)}
}

func (p *palette) ofState(state byte) color.RGBA { return p.theme.OfState(&p.rule, int(state)) }

// tone returns the tone of a colour, or once all are taken that of the nearest. It is never ToneOutside.
func (p *palette) tone(rgb color.RGBA) byte {
	tone, known := p.tones[rgb]
	if known {
		return tone
	}
	if len(p.colours) <= math.MaxUint8 {
		tone, p.colours = byte(len(p.colours)), append(p.colours, rgb)
	} else {
		tone = p.nearest(rgb)
	}
	p.tones[rgb] = tone
	return tone
}

func (p *palette) nearest(rgb color.RGBA) (tone byte) {
	least := math.MaxInt
	for i, other := range p.colours[protocol.FixedTones:] {
		r, g, b := int(rgb.R)-int(other.R), int(rgb.G)-int(other.G), int(rgb.B)-int(other.B)
		if distance := r*r + g*g + b*b; distance < least {
			tone, least = byte(protocol.FixedTones+i), distance
		}
	}
	return tone
}

func (p *palette) plain(state byte) byte {
	rgb := p.ofState(state)
	if state <= 1 && rgb == p.colours[protocol.ToneDead+state] {
		return protocol.ToneDead + state
	}
	return p.tone(rgb)
}

func (p *palette) faded(state byte) byte {
	return p.tone(protocol.Mix(p.ofState(state), p.theme.Outside, fading))
}

// held keeps the states of a rule with its own colours apart, and tints them.
func (p *palette) held(state byte) byte {
	if p.rule.Palette == nil {
		return protocol.ToneHeld
	}
	return p.tone(protocol.Mix(p.ofState(state), p.theme.Held, 0.35))
}

// aged takes the number of generations that a cell has lived.
func (p *palette) aged(age byte) byte {
	return p.tone(protocol.Mix(p.theme.Young, p.theme.Old, float64(max(1, age)-1)/(OldestAge-1)))
}

// bytes returns red, green, blue and opacity for each of the 256 tones.
func (p *palette) bytes() []byte {
	all := make([]byte, 0, 4*256)
	for _, rgb := range p.colours {
		all = append(all, rgb.R, rgb.G, rgb.B, 0xff)
	}
	return all[:cap(all)]
}

func (p *palette) forImages() (colours color.Palette) {
	for _, rgb := range p.colours {
		rgb.A = 0xff
		colours = append(colours, rgb)
	}
	return colours
}

// toneTable looks up tones, and asks for each when it first needs it.
type toneTable struct {
	tones [256]byte
	ask   func(byte) byte
}

func (t *toneTable) of(index byte) byte {
	if t.tones[index] == protocol.ToneOutside {
		t.tones[index] = t.ask(index)
	}
	return t.tones[index]
}

// translate gives each state its tone. It is the loop that every sample of every picture goes
// through. Most of a picture is background, so it repeats eight tones while the states repeat.
func (t *toneTable) translate(tones, states []byte) {
	const word = 8
	var lastStates, lastTones uint64
	for at := 0; len(states)-at >= word; at += word {
		if eight := binary.LittleEndian.Uint64(states[at:]); eight != lastStates || at == 0 {
			lastStates, lastTones = eight, 0
			for shift := 0; shift < 64; shift += 8 {
				tone := t.tones[byte(eight>>shift)]
				if tone == protocol.ToneOutside {
					tone = t.of(byte(eight >> shift))
				}
				lastTones |= uint64(tone) << shift
			}
		}
		binary.LittleEndian.PutUint64(tones[at:], lastTones)
	}
	for at := len(states) &^ (word - 1); at < len(states); at++ {
		tones[at] = t.of(states[at])
	}
}
