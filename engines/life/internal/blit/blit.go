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

// Blitter has Copy and Difference as methods. The cells must not lie on a
// stack, which can move. The zero Blitter does all in Go.
type Blitter struct {
	module wasm.Instance
	// memory begins with the fields that the module reads and writes.
	memory []byte
}

// New returns a blitter. The linker may be nil.
func New(linker wasm.Linker) Blitter {
	// Only in the browser can a module reach all of Go's heap.
	if linker != nil && runtime.GOARCH == "wasm" {
		if module, err := linker.Link(emit()); err == nil {
			return Blitter{module, make([]byte, fields*4)}
		}
	}
	return Blitter{}
}

// Close releases the module.
func (b Blitter) Close() {
	if b.module != nil {
		b.module.Close()
	}
}

// leastHeight is the number of rows from which calling the module pays.
const leastHeight = 4

func (b Blitter) call(function int, first, second Rows, width, height int) {
	for i, rows := range [...]Rows{first, second} {
		// Taking the last row checks the bounds for the module.
		rows.row(height-1, width)
		distance := uintptr(unsafe.Pointer(&rows.Cells[0])) - uintptr(unsafe.Pointer(&b.memory[0]))
		binary.LittleEndian.PutUint64(b.memory[4*firstCells+8*i:], uint64(uint32(distance))|uint64(rows.Stride)<<32)
	}
	b.module.Call(function, b.memory, uint32(width), uint32(height), 0)
}

// Copy is like the function Copy.
func (b Blitter) Copy(to, from Rows, width, height int) {
	if b.module == nil || height < leastHeight || width == 0 {
		Copy(to, from, width, height)
		return
	}
	b.call(copyFunction, to, from, width, height)
}

// Difference is like the function Difference.
func (b Blitter) Difference(first, second Rows, width, height int) rule.Box {
	if b.module == nil || height == 0 || width < vectorBytes {
		return Difference(first, second, width, height)
	}
	b.call(differenceFunction, first, second, width, height)
	field := func(i int) int { return int(binary.LittleEndian.Uint32(b.memory[4*i:])) }
	if field(boxRight) == 0 {
		return rule.Box{}
	}
	return rule.Box{Left: field(boxLeft), Top: field(boxTop), Right: field(boxRight), Bottom: field(boxBottom)}
}
