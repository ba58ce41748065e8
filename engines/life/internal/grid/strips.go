package grid

import (
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/stitch"
	"tickwerk/engines/life/internal/strips"
)

// sharing lets package strips take many generations at once: the kernel's blind steps, and those of the sparse field.
type sharing struct {
	// hire makes the crew. It is nil if there can be none.
	hire                       func()
	crew                       *strips.Crew
	foldedRunner, sparseRunner *strips.Runner
	// module is that of the folded runner.
	module wasm.Instance
}

// assemble makes the crew if there is to be one, and reports whether there is.
func (s *sharing) assemble() bool {
	if s.crew == nil && s.hire != nil {
		s.hire()
	}
	return s.crew != nil
}

// runStrips takes up to so many blind steps in one round if that pays, and returns their number.
func (f *field) runStrips(odd bool, most int, yield func() error) (int, error) {
	if most = min(most, f.blind-1); most < strips.ShortestRound || !f.assemble() || f.foldedRunner == nil {
		return 0, nil
	}
	round, err := f.foldedRunner.Advance(most, f.tiles()*tileHeight, odd, yield)
	if round.Generations > 0 {
		f.blind -= round.Generations
		f.mend()
	}
	return round.Generations, err
}

// runSparseStrips is the same while the cells are away.
func (f *field) runSparseStrips(odd bool, most int, yield func() error) (strips.Round, error) {
	if !f.sparse.Divisible() || !f.assemble() {
		return strips.Round{}, nil
	}
	if f.sparseRunner == nil {
		f.sparseRunner = f.crew.Runner(f.sparse, f.sparse.Format())
	}
	round, err := f.sparseRunner.Advance(most, f.busy, odd, yield)
	if round.Generations > 0 {
		f.sparse.Mend()
	}
	return round, err
}

// foldedStrips cuts strips from the field's own planes. The stride is part of the
// module, so all strips have the room of the widest: the seam, the live cells, the ages, and the second plane.
type foldedStrips struct {
	folding
	field *field
	shape strips.Shape
	seam  strips.Seam
	room  strips.Room
}

func newFoldedStrips(f *field, shape strips.Shape, widest int) *foldedStrips {
	// Above the spare row lies one of zeros, for the stitches that clear.
	s := &foldedStrips{folding: newFolding(widest, f.rows, 3), field: f, shape: shape}
	s.traceSeam(-2 * s.layout.Stride)
	first, carried := s.seam.Size()+2*s.layout.Stride, (1+f.agePlanes)*s.layout.PlaneSize
	s.layout.Ages = first + s.layout.PlaneSize
	s.room = strips.Room{Planes: [2]int{first, first + carried}, Carried: s.seam.Size() + carried}
	s.room.Size = s.room.Carried + s.layout.PlaneSize
	return s
}

// traceSeam fills the spare rows and the row at either end of the grid, and clears the one that a step grows beyond.
func (s *foldedStrips) traceSeam(zeros int) {
	height := s.shape.Height
	rows := []int{-1, height, height + 1}
	for slab := 1; slab < slabs; slab++ {
		rows = append(rows, slab*s.rows-1, slab*s.rows)
	}
	for _, y := range rows {
		for x := range tileWidth {
			from, fromSlab := s.locate(x, (y+height)%height)
			source, joined := stitch.Bit{Offset: from, Bit: fromSlab}, y >= 0 && y < height || s.shape.WrapsY && y <= height
			for offset, slab := range s.places(x, y) {
				if place := (stitch.Bit{Offset: offset, Bit: slab}); !joined {
					s.seam.Ends.Clear(zeros, place)
				} else if place != source {
					s.seam.Ends.Copy(source, place)
				}
			}
		}
	}
	for row := -1; row <= s.rows && !s.shape.WrapsX && s.shape.Width%tileWidth != 0; row++ {
		for slab := range slabs {
			s.seam.Wall.Clear(zeros, stitch.Bit{Offset: row*s.layout.Stride + s.shape.Width%tileWidth, Bit: slab})
		}
	}
}

// Room says where things lie in any strip.
func (s *foldedStrips) Room(int) strips.Room { return s.room }

// eachRow visits each row of the field's planes, and the same in a strip.
func (s *foldedStrips) eachRow(memory []byte, strip strips.Span, visit func(inField, inStrip []byte)) {
	for i, plane := range s.field.planes() {
		for row := range s.rows {
			at := s.room.Planes[0] + i*s.layout.PlaneSize + row*s.layout.Stride
			visit(plane[row*s.field.layout.Stride:][:s.shape.Width], memory[at:][:strip.Len()*tileWidth])
		}
	}
}

// Cut copies a strip of the field.
func (s *foldedStrips) Cut(memory []byte, strip strips.Span) {
	first, stride, left := s.room.Planes[0], s.layout.Stride, strip.First*tileWidth
	clear(memory[first-2*stride : first])
	clear(memory[first+s.rows*stride:][:stride])
	s.eachRow(memory, strip, func(from, to []byte) {
		if !s.shape.WrapsX {
			before := max(0, -left)
			clear(to[:before])
			clear(to[before+copy(to[before:], from[left+before:]):])
			return
		}
		for x := (left%len(from) + len(from)) % len(from); len(to) > 0; x = 0 {
			to = to[copy(to, from[x:]):]
		}
	})
}

// Paste copies the inner columns of a strip back.
func (s *foldedStrips) Paste(memory []byte, strip, inner strips.Span) {
	s.eachRow(memory, strip, func(to, from []byte) {
		copy(to[inner.First*tileWidth:], from[(inner.First-strip.First)*tileWidth:][:inner.Len()*tileWidth])
	})
}
