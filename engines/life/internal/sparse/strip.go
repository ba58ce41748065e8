package sparse

import (
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/strips"
)

// A field of the short period can be cut into strips. Both planes travel, with
// their due sets, so that what sleeps goes on sleeping.

// chunkBytes is how much of the cache the columns that are being stepped may take.
const chunkBytes = 192 << 10

// stripFormat returns all but the module.
func (f *Field) stripFormat(phases []*circuit.Circuit) strips.Format {
	return strips.Format{
		Seam: f.stripSeam(f.shape), Phases: len(phases), Pitch: f.pitch,
		Weight: Weight(len(phases[0].Gates), f.parts-1), Chunk: max(8, chunkBytes/(shortPeriod*f.pitch)),
	}
}

// Weight returns what stepping a block costs under a circuit of so many gates, in the kernel's instructions.
func Weight(gates, agePlanes int) int { return gates + 9*agePlanes + 72 }

func (l layout) stripSeam(shape strips.Shape) (seam strips.Seam) {
	for _, rows := range [...][2]int{{-1, shape.Height - 1}, {shape.Height, 0}} {
		for x := range blockWidth {
			if shape.WrapsY {
				seam.Ends.Copy(l.bitAt(x, rows[1]), l.bitAt(x, rows[0]))
			} else {
				seam.Ends.Clear(l.zeros, l.bitAt(x, rows[0]))
			}
		}
	}
	for x := 0; x < blockWidth && shape.Height+1 < l.blocks*blockHeight; x++ {
		seam.Ends.Clear(l.zeros, l.bitAt(x, shape.Height+1))
	}
	for y := -1; y <= shape.Height && !shape.WrapsX && shape.Width%blockWidth != 0; y++ {
		seam.Wall.Clear(l.zeros, l.bitAt(shape.Width%blockWidth, y))
	}
	return seam
}

// StripSize returns the bytes of a strip of so many columns.
func StripSize(shape strips.Shape, states, columns int) int {
	l := newLayout(shape.Height, states)
	return l.room(l.stripSeam(shape), columns).Size
}

// room leaves a column at each side of the planes, into which the outermost may wake.
func (l layout) room(seam strips.Seam, columns int) strips.Room {
	first, plane := seam.Size()+l.pitch, l.planeSize(columns+2)
	size := seam.Size() + shortPeriod*plane
	return strips.Room{Planes: [2]int{first, first + plane}, Carried: size, Size: size}
}

// Format describes the field's module.
func (f *Field) Format() strips.Format { return f.format }

// Divisible reports whether the field can be cut into strips at present.
func (f *Field) Divisible() bool { return f.period == shortPeriod && f.Settled() }

// Room says where things lie in a strip of so many columns.
func (f *Field) Room(columns int) strips.Room { return f.room(f.format.Seam, columns) }

// Cut copies a strip of the field.
func (f *Field) Cut(memory []byte, strip strips.Span) {
	whole := f.shape.Width / blockWidth
	for ahead, plane := range f.Room(strip.Len()).Planes {
		for column := strip.First; column < strip.End; column++ {
			to := memory[plane+(column-strip.First)*f.pitch:][:f.pitch]
			switch inside := column >= 0 && column < f.shape.Columns(); {
			case inside && (column < whole || !f.shape.WrapsX):
				copy(to, f.column(ahead, column))
			case !f.shape.WrapsX:
				clear(to)
			case whole == f.shape.Columns():
				copy(to, f.column(ahead, (column%whole+whole)%whole))
			default:
				f.splice(to, ahead, column*blockWidth)
			}
		}
	}
}

// eachRow has the lowest bit of each of the four rows in a word.
const eachRow = 0x0001000100010001

// splice puts a column together from the cells at x and after, which lie across the side of a torus.
func (f *Field) splice(to []byte, ahead, x int) {
	clear(to)
	for done, width := 0, f.shape.Width; done < blockWidth; {
		source := ((x+done)%width + width) % width
		from, skipped := f.column(ahead, source/blockWidth), source%blockWidth
		count := min(blockWidth-done, blockWidth-skipped, width-source)
		mask := uint64(1<<count-1) * eachRow
		for at := 0; at < f.parts*f.partSize; at += 8 {
			order.PutUint64(to[at:], order.Uint64(to[at:])|order.Uint64(from[at:])>>(skipped&15)&mask<<(done&15))
		}
		done += count
	}
	f.makeDue(to)
}

// Paste copies the inner columns of a strip back. Mend must follow once all are there.
func (f *Field) Paste(memory []byte, strip, inner strips.Span) {
	for ahead, plane := range f.Room(strip.Len()).Planes {
		copy(f.column(ahead, inner.First), memory[plane+(inner.First-strip.First)*f.pitch:][:inner.Len()*f.pitch])
	}
}

// Mend replaces what the strips have held beyond the sides by the ring.
func (f *Field) Mend() {
	for ahead := range shortPeriod {
		if cells := f.shape.Width % blockWidth; cells > 0 {
			last, mask := f.column(ahead, f.shape.Columns()-1), uint64(1<<cells-1)*eachRow
			for at := 0; at < f.parts*f.partSize; at += 8 {
				order.PutUint64(last[at:], order.Uint64(last[at:])&mask)
			}
		}
		f.sew(ahead)
	}
}
