package vm

import (
	"math"
	"strconv"

	"tickwerk/engines/arena/java/vm/heap"
)

// objects makes, reads and writes the objects of a machine. It charges for that, and
// throws as Java does, for which it reads the open calls. It runs no code.
type objects struct {
	meter
	callStack
	heap    heap.Heap
	pinned  []Ref    // the interned strings among them
	hashes  uint32   // how many identity hashes were given out
	scratch []uint16 // in which a string is put together
}

// ClassOf returns the class of an object. Like every accessor here, it throws
// a NullPointerException for null, and so is for natives unless that cannot be.
func (o *objects) ClassOf(object Ref) *Class {
	if object == Null {
		o.throwNull()
	}
	return o.program.classes[*o.heap.Memory.Word(object.Value())]
}

// Len returns the length of an array or a string.
func (o *objects) Len(object Ref) int {
	if object == Null {
		o.throwNull()
	}
	return int(*o.heap.Memory.Word(object.Value() + heap.LengthOffset))
}

func view[T any](o *objects, object Ref) []T {
	if object == Null {
		o.throwNull()
	}
	return heap.View[T](o.heap.Memory, object)
}

// Chars returns the characters of a string or a char[] in place. Allocate
// before taking a view that is written to; this goes for all views.
func (o *objects) Chars(object Ref) []uint16 { return view[uint16](o, object) }

// Bytes returns a view of a byte[] or a boolean[].
func (o *objects) Bytes(array Ref) []byte { return view[byte](o, array) }

// Ints returns a view of an int[].
func (o *objects) Ints(array Ref) []int32 { return view[int32](o, array) }

// Longs returns a view of a long[].
func (o *objects) Longs(array Ref) []int64 { return view[int64](o, array) }

// Refs returns a view of an array of references.
func (o *objects) Refs(array Ref) []Ref { return view[Ref](o, array) }

// NewArray makes an array of the class or primitive type with this name.
func (o *objects) NewArray(element string, length int) Ref {
	return o.newArray(o.program.ArrayOf(o.program.Class(element)), length)
}

// NewChars makes a char[].
func (o *objects) NewChars(length int) Ref {
	return o.newArray(o.program.ArrayOf(o.program.Primitive(KindChar)), length)
}

func (o *objects) newArray(c *Class, length int) Ref {
	o.checkLength(length)
	return o.newSequence(c, length)
}

func (o *objects) checkLength(length int) {
	if length < 0 {
		o.Throw("java.lang.NegativeArraySizeException", strconv.Itoa(length))
	}
}

// newArrays makes an array of arrays. It sizes up the whole first, so that one
// that cannot fit is refused at once and for its memory, not for its steps.
func (o *objects) newArrays(c *Class, lengths []Value) Ref {
	for _, length := range lengths {
		o.checkLength(int(length))
	}
	total, count := 0, 1
	for level, i := c, 0; i < len(lengths); level, i = level.Element, i+1 {
		size := level.layout.SizeWith(int(lengths[i]))
		total += min(size, math.MaxInt32) * count
		o.Reserve(total)
		count *= int(lengths[i])
	}
	return o.fillArrays(c, lengths)
}

func (o *objects) fillArrays(c *Class, lengths []Value) Ref {
	array := o.newSequence(c, int(lengths[0]))
	if len(lengths) > 1 {
		for i := range lengths[0] {
			row := o.fillArrays(c.Element, lengths[1:])
			o.Refs(array)[i] = row
		}
	}
	return array
}

// Field returns an instance field by its name, or 0 if there is none.
func (o *objects) Field(object Ref, name string) Value {
	if f := o.ClassOf(object).field(name); f != nil {
		return o.read(object, f)
	}
	return 0
}

func (o *objects) read(object Ref, f *Field) Value {
	at := object.Value() + Value(f.Offset)
	if f.Kind.Wide() {
		return *o.heap.Memory.Wide(at)
	}
	return Value(*o.heap.Memory.Word(at))
}

// SetField sets an instance field, which must exist.
func (o *objects) SetField(object Ref, name string, v Value) {
	f := o.ClassOf(object).field(name)
	if at := object.Value() + Value(f.Offset); f.Kind.Wide() {
		*o.heap.Memory.Wide(at) = v
	} else {
		*o.heap.Memory.Word(at) = v.Int()
	}
}

// element returns array[index], which must exist.
func (o *objects) element(array Ref, index int) Value {
	kind := o.ClassOf(array).layout.Unit
	at := array.Value() + Value(heap.HeaderSize+index*kind.Size())
	switch kind {
	case KindBoolean, KindByte:
		return Value(int8(o.heap.Memory[at]))
	case KindShort:
		return Value(int16(*o.heap.Memory.Char(at)))
	case KindChar:
		return Value(*o.heap.Memory.Char(at))
	case KindLong, KindDouble:
		return *o.heap.Memory.Wide(at)
	}
	return Value(*o.heap.Memory.Word(at))
}

// Described returns the class that a Class object stands for.
func (o *objects) Described(classObject Ref) *Class {
	o.ClassOf(classObject)
	return o.program.classes[*o.heap.Memory.Word(classObject.Value() + heap.HeaderSize)]
}

// identityHash numbers objects in the order in which they are asked, so the
// order of a HashSet depends on the program alone, never on the heap's layout.
func (o *objects) identityHash(object Ref) int32 {
	if o.ClassOf(object).layout.Size != 0 {
		hash := o.heap.Memory.Word(object.Value() + heap.LengthOffset)
		if *hash == 0 {
			*hash = o.nextHash()
		}
		return *hash
	}
	if o.heap.Hashes[object] == 0 {
		if o.heap.Hashes == nil {
			o.heap.Hashes = map[Ref]int32{}
		}
		o.heap.Hashes[object] = o.nextHash()
	}
	return o.heap.Hashes[object]
}

func (o *objects) nextHash() int32 {
	o.hashes++
	hash := o.hashes * 0x9e3779b1
	return int32((hash^hash>>15)&math.MaxInt32 | 1<<28)
}

// NewString makes a string of UTF-16 code units.
func (o *objects) NewString(units []uint16) Ref {
	object := o.newSequence(o.program.text, len(units))
	copy(o.Chars(object), units)
	return object
}

// NewText makes a string of UTF-8 text.
func (o *objects) NewText(text string) Ref {
	o.scratch = appendText(o.scratch[:0], text)
	return o.NewString(o.scratch)
}
