// Package stitch copies scattered bits within a plane of cells, sixteen bytes at
// a time. That is how the edges of a bounded grid are joined: all shapes of grid,
// and all layouts of a plane, differ only in their list of stitches.
package stitch

import (
	"encoding/binary"

	"tickwerk/engines/internal/wasm"
)

// A stitch replaces the masked bits of sixteen bytes by those of sixteen others,
// shifted. These are the offsets of its fields.
const (
	fromField  = 0 // from the plane's start, with a sign
	toField    = 4 // likewise, and a multiple of 16
	leftField  = 8 // by how many bits to shift left, and then right
	rightField = 12
	maskField  = 16
	size       = 32
)

var order = binary.LittleEndian

// List is stitches as they lie in memory. None may read a bit that another writes.
type List []byte

// Wrapping gives the cell that lies at a place just outside a grid, if any.
type Wrapping func(x, y int) (wrappedX, wrappedY int, ok bool)

// Bit is the place of a cell: an offset from the plane's start, and a bit of the byte there.
type Bit struct{ Offset, Bit int }

// Copy adds the copying of one bit, to one of the last few stitches where possible.
func (l *List) Copy(from, to Bit) {
	target := to.Offset &^ 15
	l.add(from.Offset-to.Offset+target, to, max(0, to.Bit-from.Bit), max(0, from.Bit-to.Bit))
}

// Clear adds the clearing of one bit, given the offset of sixteen bytes that are always zero.
func (l *List) Clear(zeros int, to Bit) { l.add(zeros, to, 0, 0) }

func (l *List) add(from int, to Bit, left, right int) {
	const lookBack = 4
	var s [size]byte
	order.PutUint32(s[fromField:], uint32(from))
	order.PutUint32(s[toField:], uint32(to.Offset&^15))
	s[leftField], s[rightField] = byte(left), byte(right)
	at := len(*l) - size
	for first := max(0, len(*l)-lookBack*size); ; at -= size {
		if at < first {
			at, *l = len(*l), append(*l, s[:]...)
		}
		if [maskField]byte((*l)[at:]) == [maskField]byte(s[:]) {
			break
		}
	}
	(*l)[at+maskField+to.Offset&15] |= 1 << to.Bit
}

// Len returns the number of stitches.
func (l List) Len() int { return len(l) / size }

// Sew carries out the stitches on the plane that starts at an offset of memory.
func (l List) Sew(memory []byte, plane int) {
	for ; len(l) > 0; l = l[size:] {
		from, to := plane+int(int32(order.Uint32(l[fromField:]))), plane+int(int32(order.Uint32(l[toField:])))
		for half := 0; half < 16; half += 8 {
			mask, cells := order.Uint64(l[maskField+half:]), order.Uint64(memory[from+half:])<<l[leftField]>>l[rightField]
			order.PutUint64(memory[to+half:], order.Uint64(memory[to+half:])&^mask|cells&mask)
		}
	}
}

// Emit writes Sew as a function of the offsets of the plane and of the start and
// the end of a list, which must not be empty. If changed is not nil, it writes
// what to do about a stitch that changes something at an offset of the plane.
func Emit(c wasm.Code, changed func(offset wasm.Value)) {
	at := func(argument wasm.Local) wasm.Value {
		return c.Let(wasm.I32, c.Apply(wasm.I32Add, c.Var(wasm.Base), c.Var(argument)))
	}
	plane := at(wasm.A)
	c.For(at(wasm.B), at(wasm.C), size, func(s wasm.Value) {
		field := func(offset int) wasm.Value { return c.Load(wasm.I32Load, s, offset) }
		cells := c.Load(wasm.V128Load, c.Apply(wasm.I32Add, plane, field(fromField)), 0)
		cells = c.Apply(wasm.I16x8ShiftRight, c.Apply(wasm.I16x8ShiftLeft, cells, field(leftField)), field(rightField))
		target := c.Let(wasm.I32, c.Apply(wasm.I32Add, plane, field(toField)))
		before := c.Let(wasm.V128, c.Load(wasm.V128Load, target, 0))
		change := c.Let(wasm.V128, c.Apply(wasm.V128And, c.Apply(wasm.V128Xor, cells, before), c.Load(wasm.V128Load, s, maskField)))
		c.Store(wasm.V128Store, target, 0, c.Apply(wasm.V128Xor, before, change))
		if changed != nil {
			c.When(c.Apply(wasm.V128AnyTrue, change), func() { changed(field(toField)) })
		}
	})
	c.Const(0)
}
