// Package stepper advances blocks of cells, a byte each, under any automaton.
// It takes the fastest way that the automaton offers.
package stepper

import (
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/blit"
	"tickwerk/engines/life/internal/rule"
)

// MaxSide is the Side of the greatest reach.
const MaxSide = blit.MaxWidth

// Side returns the side of the largest block that a stepper takes. It is a power
// of two, large enough that the cells around a block are not most of the work.
func Side(reach int) int {
	side := 128
	for side < 32*reach && side < MaxSide {
		side *= 2
	}
	return side
}

// New returns a stepper for blocks of up to Side. The linker may be nil.
func New(r rule.Rule, linker wasm.Linker) rule.Stepper {
	side := Side(r.Reach)
	if a, ok := r.Automaton.(rule.Wired); ok && linker != nil {
		if w := a.Wiring(); w != nil {
			if s, err := newWired(w, side, linker); err == nil {
				return s
			}
		}
	}
	switch a := r.Automaton.(type) {
	case rule.Sweeping:
		return a.Stepper(side, linker)
	case rule.Branching:
		if tree := a.Tree(); tree != nil {
			return newWalker(tree, r.States, side, linker)
		}
	case rule.Boolean:
		return &boolean{newBuffers(side, 1), [2]rule.Table{a.Table(false), a.Table(true)}, r.States}
	}
	return &plain{newBuffers(side, r.Reach), r.Automaton, r.Reach}
}

// buffers is the memory of a stepper that needs no special layout.
type buffers struct {
	input, output []uint8
	stride        int
}

func newBuffers(side, reach int) buffers {
	stride := side + 2*reach
	return buffers{make([]uint8, stride*stride), make([]uint8, side*stride), stride}
}

func (b *buffers) Input() ([]uint8, int) { return b.input, b.stride }
func (*buffers) Close()                  {}

// plain asks the automaton about each cell.
type plain struct {
	buffers
	automaton rule.Automaton
	reach     int
}

func (s *plain) Step(width, height int, at rule.Parity, yield func() error) ([]uint8, int, error) {
	w := rule.Window{Cells: s.input, Stride: s.stride, Parity: at}
	for y := range height {
		for x := range width {
			w.Centre, w.OddPlace = (y+s.reach)*s.stride+x+s.reach, at.OddPlace != ((x+y)%2 == 1)
			s.output[y*s.stride+x] = s.automaton.Next(w)
		}
		if y%8 == 7 {
			if err := yield(); err != nil {
				return nil, 0, err
			}
		}
	}
	return s.output, s.stride, nil
}

// boolean slides the nine cells along each row and looks them up.
type boolean struct {
	buffers
	tables [2]rule.Table
	states int
}

func (s *boolean) Step(width, height int, at rule.Parity, _ func() error) ([]uint8, int, error) {
	table := &s.tables[0]
	if at.OddGeneration {
		table = &s.tables[1]
	}
	for y := range height {
		var nine uint
		for x := range width + 2 {
			nine = nine >> 1 & 0b011_011_011
			for row := range 3 {
				if s.input[(y+row)*s.stride+x] == 1 {
					nine |= 0b100 << (3 * row)
				}
			}
			if x >= 2 {
				s.output[y*s.stride+x-2] = rule.Aged(s.input[(y+1)*s.stride+x-1], table.Next(nine), s.states)
			}
		}
	}
	return s.output, s.stride, nil
}
