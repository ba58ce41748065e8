package heap

import "math"

// Value is the content of a register. Booleans, bytes, shorts, chars and ints
// are widened to 64 bits, so that one instruction serves them all and long too.
type Value int64

// Ref is the address of an object in the heap of one machine.
type Ref int32

// Null is the reference to no object.
const Null Ref = 0

// Value makes a value of a reference.
func (r Ref) Value() Value { return Value(r) }

// Int reads an int, or a byte, short or char.
func (v Value) Int() int32 { return int32(v) }

// Long reads a long.
func (v Value) Long() int64 { return int64(v) }

// Float reads a float.
func (v Value) Float() float32 { return math.Float32frombits(uint32(v)) }

// Double reads a double.
func (v Value) Double() float64 { return math.Float64frombits(uint64(v)) }

// Bool reads a boolean.
func (v Value) Bool() bool { return v != 0 }

// Ref reads a reference.
func (v Value) Ref() Ref { return Ref(v) }

// Kind says how a value is to be read and how much room it takes in an object.
type Kind uint8

// The kinds of values.
const (
	KindRef Kind = iota
	KindBoolean
	KindByte
	KindShort
	KindChar
	KindInt
	KindLong
	KindFloat
	KindDouble
	KindVoid
)

// String returns the keyword of a primitive kind.
func (k Kind) String() string {
	return [...]string{"Object", "boolean", "byte", "short", "char", "int", "long", "float", "double", "void"}[k]
}

// Size returns the bytes that an array element of this kind takes.
func (k Kind) Size() int {
	return int([...]uint8{4, 1, 1, 2, 2, 4, 8, 4, 8, 0}[k])
}

// Wide reports whether a field of this kind takes eight bytes. All others take four.
func (k Kind) Wide() bool { return k == KindLong || k == KindDouble }
