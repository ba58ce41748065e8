// Package strips steps a large grid on several cores that share no memory.
//
// No cell acts further than one cell a generation. So a vertical strip of the
// grid, copied with a halo of n cells on either side, can be stepped for n
// generations on its own, and is then right but for the halo. A round cuts the
// grid into a strip for each core, steps them all, and pastes them back. The
// halo is stepped only as far as it still matters.
//
// Nothing is pasted until all strips are done, and helpers keep nothing between
// rounds. So the grid can be read throughout, and a round that is cancelled or
// loses a helper leaves it as it was.
//
// The edges of the grid must be walls or join straight across, since a strip
// holds nothing of a mirrored or shifted other side. Cells lie in memory as
// packages grid and sparse see fit; this one knows only columns of sixteen.
package strips

import (
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/stitch"
)

// ColumnWidth is the number of cells across a column.
const ColumnWidth = 16

// The fewest and the most generations of a round. Longer ones lose more to
// their halos than they save in copies and messages.
const (
	ShortestRound = 16
	longestRound  = 128
)

// Shape is a grid that can be cut into strips.
type Shape struct {
	Width, Height int
	// An edge that does not wrap round to the opposite one is a wall.
	WrapsX, WrapsY bool
}

// Columns returns the number of columns, of which the last may be partly outside the grid.
func (s Shape) Columns() int { return (s.Width + ColumnWidth - 1) / ColumnWidth }

// Span is the columns from First up to, but without, End. They count on beyond the sides of the grid.
type Span struct{ First, End int }

// Len returns the number of columns.
func (s Span) Len() int { return s.End - s.First }

func (s Span) widened(by int) Span { return Span{s.First - by, s.End + by} }

func (s Span) within(other Span) Span { return Span{max(s.First, other.First), min(s.End, other.End)} }

// Packed returns a span that has no negative column as one argument of a call.
func (s Span) Packed() uint32 { return uint32(s.First | s.End<<16) }

// Unpack returns the ends of a packed span.
func Unpack(c wasm.Code, span wasm.Value) (first, end wasm.Value) {
	return c.By(wasm.I32And, span, 0xffff), c.By(wasm.I32ShiftRight, span, 16)
}

// Cells is the cells of a grid, in one way of keeping them.
type Cells interface {
	// Room says where things lie in the memory of a strip of so many columns.
	Room(columns int) Room
	// Cut copies a strip into that memory. Behind a wall it is empty.
	Cut(memory []byte, strip Span)
	// Paste copies the inner columns of a strip back.
	Paste(memory []byte, strip, inner Span)
}

// Room is the layout of a strip's memory, which begins with the stitches of its Seam.
type Room struct {
	// Planes holds the offsets of the cells of the first generation and of the next. They take turns.
	Planes [2]int
	// The first Carried of the Size bytes travel to a helper and back. The others start as zero.
	Carried, Size int
}

// Seam holds the stitches that follow each step of a strip. Their offsets count from the start of a column.
type Seam struct {
	// Ends joins the top of any column to its bottom. Wall clears what has grown beside a last column that is not full.
	Ends, Wall stitch.List
}

// Size returns the bytes that the stitches take at the start of a strip's memory.
func (s Seam) Size() int { return (len(s.Ends) + len(s.Wall) + 63) &^ 63 }

// The functions with which a module for strips begins.
const (
	// SewFunction is that of package stitch.
	SewFunction = iota
	// endsFunction sews the ends of the columns of a plane. It takes the plane and, as its last argument, a span.
	endsFunction
	// StepFunction takes the planes to read and to write and a span, and returns
	// the number of vectors that it has stepped. A flashing rule has a second one, for odd generations.
	StepFunction
)

// Functions returns the functions before StepFunction, for columns that lie so
// many bytes apart. Changed is as for stitch.Emit, and may be nil.
func (s Seam) Functions(pitch int, changed func(c wasm.Code, offset wasm.Value)) []*wasm.Function {
	sew, c := wasm.NewCode(), wasm.NewCode()
	stitch.Emit(sew, func(offset wasm.Value) {
		if changed != nil {
			changed(sew, offset)
		}
	})
	first, end := Unpack(c, c.Var(wasm.C))
	c.For(first, end, 1, func(column wasm.Value) {
		start := c.Apply(wasm.I32Add, c.Var(wasm.A), c.By(wasm.I32Mul, column, pitch))
		c.Apply(wasm.Drop, c.Invoke(SewFunction, c.Var(wasm.Base), start, c.Number(0), c.Number(len(s.Ends))))()
	})
	c.Const(0)
	return []*wasm.Function{sew.Function, c.Function}
}

// Format describes the module that steps one kind of Cells.
type Format struct {
	Module wasm.Instance
	Seam
	// Phases is the number of step functions, and Pitch that of the bytes from one column to the next.
	Phases, Pitch int
	// Weight is about the number of instructions for stepping one vector.
	Weight int
	// Chunk, if not zero, is how many columns fit into the cache.
	Chunk int
}

// strip returns the columns that some others need for so many generations. The outermost are only read.
func (s Shape) strip(inner Span, generations int) Span {
	return s.reach(inner, generations).widened(1)
}

// reach returns the columns of the grid within so many cells of some others.
func (s Shape) reach(inner Span, cells int) Span {
	wide := inner.widened((cells + ColumnWidth - 1) / ColumnWidth)
	if s.WrapsX {
		return wide
	}
	return wide.within(Span{0, s.Columns()})
}

// schedule appends the calls that take the inner columns of a strip through an even number of generations.
//
// It takes a chunk of columns through all generations before it goes on to the
// next, so that they stay in the cache. With each generation the chunk moves a
// column to the left, where all that it needs has been computed.
func (f Format) schedule(calls []Call, shape Shape, room Room, inner Span, generations int, odd bool) []Call {
	strip := shape.strip(inner, generations)
	wall, chunk := shape.Columns()-1, f.Chunk
	if chunk == 0 || chunk >= strip.Len() {
		chunk = strip.Len() + generations
	}
	calls = append(calls, Call{endsFunction, uint32(room.Planes[0]), 0, Span{0, strip.Len()}.Packed()})
	for start := strip.First; start < strip.End+generations; start += chunk {
		for g := range generations {
			// The last step covers one cell beside the inner ones, which tells whether they may sleep.
			span := Span{start - g, start - g + chunk}.within(shape.reach(inner, generations-g))
			if span.Len() <= 0 {
				continue
			}
			step, from, to := uint32(StepFunction), uint32(room.Planes[g%2]), uint32(room.Planes[1-g%2])
			if odd != (g%2 == 1) {
				step += uint32(f.Phases - 1)
			}
			columns := Span{span.First - strip.First, span.End - strip.First}.Packed()
			calls = append(calls, Call{step, from, to, columns}, Call{endsFunction, to, 0, columns})
			if len(f.Wall) > 0 && span.End > wall {
				column := to + uint32((wall-strip.First)*f.Pitch)
				calls = append(calls, Call{SewFunction, column, uint32(len(f.Ends)), uint32(len(f.Ends) + len(f.Wall))})
			}
		}
	}
	return calls
}
