package vm

import (
	"math"

	"tickwerk/engines/arena/java/vm/heap"
)

// The values of registers and fields, under the names by which natives know them.
type (
	// Value is the content of a register.
	Value = heap.Value
	// Ref is the address of an object in the heap of one machine.
	Ref = heap.Ref
	// Kind says how a value is to be read and how much room it takes in an object.
	Kind = heap.Kind
)

// Null is the reference to no object.
const Null = heap.Null

// The kinds of values.
const (
	KindRef     = heap.KindRef
	KindBoolean = heap.KindBoolean
	KindByte    = heap.KindByte
	KindShort   = heap.KindShort
	KindChar    = heap.KindChar
	KindInt     = heap.KindInt
	KindLong    = heap.KindLong
	KindFloat   = heap.KindFloat
	KindDouble  = heap.KindDouble
	KindVoid    = heap.KindVoid
)

// Int makes a value of an int, or of a byte, short or char.
func Int(x int32) Value { return Value(x) }

// Long makes a value of a long.
func Long(x int64) Value { return Value(x) }

// Float makes a value of a float.
func Float(x float32) Value { return Value(int32(math.Float32bits(x))) }

// Double makes a value of a double.
func Double(x float64) Value { return Value(math.Float64bits(x)) }

// Bool makes a value of a boolean.
func Bool(x bool) Value {
	if x {
		return 1
	}
	return 0
}
