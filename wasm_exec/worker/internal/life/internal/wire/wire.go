// Package wire writes and reads the numbers and byte strings of Life's links and stored boards.
//
// A number is the zigzag varint of encoding/binary, at any length. A byte string
// follows its length. Both are part of formats that never change.
package wire

import (
	"encoding/binary"
	"math/big"

	"tickwerk/wasm_exec/protocol"
)

// Writer is the bytes written so far.
type Writer []byte

// Number appends numbers.
func (w *Writer) Number(all ...*big.Int) {
	for _, n := range all {
		zigzag := new(big.Int).Lsh(n, 1)
		if n.Sign() < 0 {
			zigzag.Not(zigzag)
		}
		for ; !zigzag.IsUint64(); zigzag.Rsh(zigzag, 7) {
			*w = append(*w, byte(zigzag.Bits()[0])|0x80)
		}
		*w = binary.AppendUvarint(*w, zigzag.Uint64())
	}
}

// Int appends small numbers.
func (w *Writer) Int(all ...int) {
	for _, n := range all {
		*w = binary.AppendVarint(*w, int64(n))
	}
}

// Uint64 appends a number.
func (w *Writer) Uint64(n uint64) { w.Number(new(big.Int).SetUint64(n)) }

// Bool appends 1 or 0.
func (w *Writer) Bool(b bool) {
	if b {
		w.Int(1)
	} else {
		w.Int(0)
	}
}

// Cell appends x and y.
func (w *Writer) Cell(c protocol.LifeCell) { w.Number(c.X, c.Y) }

// Area appends the top-left cell and the size.
func (w *Writer) Area(a protocol.LifeArea) {
	w.Cell(a.Min)
	w.Cell(a.Size())
}

// Bytes appends a byte string.
func (w *Writer) Bytes(data []byte) {
	w.Int(len(data))
	*w = append(*w, data...)
}

// Reader reads what a Writer wrote. After a fault it returns zeros.
type Reader struct {
	Rest    []byte
	Damaged bool
}

// Number reads a number.
func (r *Reader) Number() *big.Int {
	const longest = 1 << 14 // bytes
	n := new(big.Int)
	for i, b := range r.Rest[:min(longest, len(r.Rest))] {
		n.Or(n, new(big.Int).Lsh(big.NewInt(int64(b&0x7f)), uint(7*i)))
		if b < 0x80 {
			r.Rest = r.Rest[i+1:]
			if n.Bit(0) == 1 {
				n.Not(n)
			}
			return n.Rsh(n, 1)
		}
	}
	r.fail()
	return new(big.Int)
}

// Int reads a number from 0 to most.
func (r *Reader) Int(most int) int {
	n := r.Number()
	if !n.IsInt64() || n.Sign() < 0 || n.Int64() > int64(most) {
		r.fail()
		return 0
	}
	return int(n.Int64())
}

// Uint64 reads a number.
func (r *Reader) Uint64() uint64 { return r.Number().Uint64() }

// Bool reads 1 or 0.
func (r *Reader) Bool() bool { return r.Int(1) == 1 }

// Cell reads x and y.
func (r *Reader) Cell() protocol.LifeCell { return protocol.LifeCell{X: r.Number(), Y: r.Number()} }

// Area reads an area, which has cells.
func (r *Reader) Area() protocol.LifeArea {
	corner := r.Cell()
	area := protocol.LifeArea{Min: corner, Max: corner.Plus(r.Cell())}
	if area.Empty() {
		r.fail()
	}
	return area
}

// Bytes reads a byte string.
func (r *Reader) Bytes() []byte {
	length := r.Int(len(r.Rest))
	if length > len(r.Rest) {
		r.fail()
		return nil
	}
	data := r.Rest[:length]
	r.Rest = r.Rest[length:]
	return data
}

func (r *Reader) fail() { r.Rest, r.Damaged = nil, true }
