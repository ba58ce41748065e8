// Package blit copies and compares rectangles of cells that are a byte each.
//
// In the browser Go takes longer to move a tile's rows than a rule takes to step
// them, so a Blitter has a module do it.
package blit

import (
	"bytes"
	"encoding/binary"
	"runtime"
	"unsafe"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/rule"
)

// Rows is cells from the top left of a rectangle on, and the distance from one row to the next.
type Rows struct {
	Cells  []uint8
	Stride int
}

// From returns the rows from a cell on.
func (r Rows) From(x, y int) Rows { return Rows{r.Cells[y*r.Stride+x:], r.Stride} }

func (r Rows) row(y, width int) []uint8 { return r.Cells[y*r.Stride:][:width] }

// Copy copies a rectangle.
func Copy(to, from Rows, width, height int) {
	for y := range height {
		copy(to.row(y, width), from.row(y, width))
	}
}

// Difference returns the smallest box around the cells in which two rectangles differ.
func Difference(a, b Rows, width, height int) (box rule.Box) {
	for y := range height {
		rowA, rowB := a.row(y, width), b.row(y, width)
		if bytes.Equal(rowA, rowB) {
			continue
		}
		line := rule.Box{Top: y, Right: width, Bottom: y + 1}
		for rowA[line.Left] == rowB[line.Left] {
			line.Left++
		}
		for rowA[line.Right-1] == rowB[line.Right-1] {
			line.Right--
		}
		box = box.Joined(line)
	}
	return box
}

const (
	// VectorBytes is the number of cells that the module takes at once. Narrower rectangles are compared in Go.
	VectorBytes = 16
	// MaxWidth is the greatest width of rectangles that a Blitter compares.
	MaxWidth = 512
)

// Pair is two rectangles of one size, which is not empty.
type Pair struct {
	To, From      Rows
	Width, Height int
}

// Blitter copies and compares pairs. The cells must not lie on a
// stack, which can move. The zero Blitter does all in Go.
type Blitter struct {
	module wasm.Instance
	// memory begins with what the module reads and writes besides cells.
	memory []byte
	queued int
}

// New returns a blitter. The linker may be nil.
func New(linker wasm.Linker) Blitter {
	// Only in the browser can a module reach all of Go's heap.
	if linker != nil && runtime.GOARCH == "wasm" {
		if module, err := linker.Link(emit()); err == nil {
			return Blitter{module: module, memory: make([]byte, pairsAt+mostPairs*pairBytes)}
		}
	}
	return Blitter{}
}

// Close releases the module.
func (b *Blitter) Close() {
	if b.module != nil {
		b.module.Close()
	}
}

// Queue adds a pair to those that Flush copies. Nothing else may be called until then.
func (b *Blitter) Queue(p Pair) {
	if b.module == nil {
		Copy(p.To, p.From, p.Width, p.Height)
		return
	}
	if b.queued == mostPairs {
		b.Flush()
	}
	start := uintptr(unsafe.Pointer(&b.memory[0]))
	locate := func(rows Rows) uint64 {
		rows.row(p.Height-1, p.Width) // which checks the bounds for the module
		return uint64(uint32(uintptr(unsafe.Pointer(&rows.Cells[0]))-start)) | uint64(rows.Stride)<<32
	}
	fields := (*[pairBytes]byte)(b.memory[pairsAt+b.queued*pairBytes:])
	binary.LittleEndian.PutUint64(fields[4*toCells:], locate(p.To))
	binary.LittleEndian.PutUint64(fields[4*fromCells:], locate(p.From))
	binary.LittleEndian.PutUint64(fields[4*pairWidth:], uint64(p.Width)|uint64(p.Height)<<32)
	b.queued++
}

// Flush copies the queued pairs in turn, with one call of the module.
func (b *Blitter) Flush() {
	if b.queued > 0 {
		b.call(copyFunction)
	}
}

func (b *Blitter) call(function int) {
	b.module.Call(function, b.memory, uint32(b.queued*pairBytes), 0, 0)
	b.queued = 0
}

// Difference is like the function Difference.
func (b *Blitter) Difference(p Pair) rule.Box {
	if b.module == nil || p.Width < VectorBytes {
		return Difference(p.To, p.From, p.Width, p.Height)
	}
	return b.compare(differenceFunction, p)
}

// Update is Difference and then Copy, in one pass.
func (b *Blitter) Update(p Pair) rule.Box {
	if b.module == nil || p.Width < VectorBytes {
		box := b.Difference(p)
		b.Queue(p)
		b.Flush()
		return box
	}
	return b.compare(updateFunction, p)
}

func (b *Blitter) compare(function int, p Pair) rule.Box {
	b.Queue(p)
	b.call(function)
	field := func(i int) int { return int(binary.LittleEndian.Uint32(b.memory[4*i:])) }
	if field(boxRight) == 0 {
		return rule.Box{}
	}
	return rule.Box{Left: field(boxLeft), Top: field(boxTop), Right: field(boxRight), Bottom: field(boxBottom)}
}
