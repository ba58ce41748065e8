package vm

import (
	"math"
	"strconv"

	"tickwerk/engines/arena/java/vm/heap"
)

// ClassOf returns the class of an object. Like every accessor here, it throws
// a NullPointerException for null, and so is for natives unless that cannot be.
func (m *Machine) ClassOf(object Ref) *Class {
	if object == Null {
		m.throwNull()
	}
	return m.program.classes[*m.heap.Memory.Word(object.Value())]
}

// Len returns the length of an array or a string.
func (m *Machine) Len(object Ref) int {
	if object == Null {
		m.throwNull()
	}
	return int(*m.heap.Memory.Word(object.Value() + heap.LengthOffset))
}

func view[T any](m *Machine, object Ref) []T {
	if object == Null {
		m.throwNull()
	}
	return heap.View[T](m.heap.Memory, object)
}

// Chars returns the characters of a string or a char[] in place. Allocate
// before taking a view that is written to; this goes for all views.
func (m *Machine) Chars(object Ref) []uint16 { return view[uint16](m, object) }

// Bytes returns a view of a byte[] or a boolean[].
func (m *Machine) Bytes(array Ref) []byte { return view[byte](m, array) }

// Ints returns a view of an int[].
func (m *Machine) Ints(array Ref) []int32 { return view[int32](m, array) }

// Longs returns a view of a long[].
func (m *Machine) Longs(array Ref) []int64 { return view[int64](m, array) }

// Refs returns a view of an array of references.
func (m *Machine) Refs(array Ref) []Ref { return view[Ref](m, array) }

// NewArray makes an array of the class or primitive type with this name.
func (m *Machine) NewArray(element string, length int) Ref {
	return m.newArray(m.program.ArrayOf(m.program.Class(element)), length)
}

// NewChars makes a char[].
func (m *Machine) NewChars(length int) Ref {
	return m.newArray(m.program.ArrayOf(m.program.Primitive(KindChar)), length)
}

func (m *Machine) newArray(c *Class, length int) Ref {
	m.checkLength(length)
	return m.newSequence(c, length)
}

func (m *Machine) checkLength(length int) {
	if length < 0 {
		m.Throw("java.lang.NegativeArraySizeException", strconv.Itoa(length))
	}
}

// newArrays makes an array of arrays. It sizes up the whole first, so that one
// that cannot fit is refused at once and for its memory, not for its steps.
func (m *Machine) newArrays(c *Class, lengths []Value) Ref {
	for _, length := range lengths {
		m.checkLength(int(length))
	}
	total, count := 0, 1
	for level, i := c, 0; i < len(lengths); level, i = level.Element, i+1 {
		size := level.layout.SizeWith(int(lengths[i]))
		total += min(size, math.MaxInt32) * count
		m.Reserve(total)
		count *= int(lengths[i])
	}
	return m.fillArrays(c, lengths)
}

func (m *Machine) fillArrays(c *Class, lengths []Value) Ref {
	array := m.newSequence(c, int(lengths[0]))
	if len(lengths) > 1 {
		for i := range lengths[0] {
			row := m.fillArrays(c.Element, lengths[1:])
			m.Refs(array)[i] = row
		}
	}
	return array
}

// Field returns an instance field by its name, or 0 if there is none.
func (m *Machine) Field(object Ref, name string) Value {
	if f := m.ClassOf(object).field(name); f != nil {
		return m.read(object, f)
	}
	return 0
}

func (m *Machine) read(object Ref, f *Field) Value {
	at := object.Value() + Value(f.Offset)
	if f.Kind.Wide() {
		return *m.heap.Memory.Wide(at)
	}
	return Value(*m.heap.Memory.Word(at))
}

// SetField sets an instance field, which must exist.
func (m *Machine) SetField(object Ref, name string, v Value) {
	f := m.ClassOf(object).field(name)
	if at := object.Value() + Value(f.Offset); f.Kind.Wide() {
		*m.heap.Memory.Wide(at) = v
	} else {
		*m.heap.Memory.Word(at) = v.Int()
	}
}

// element returns array[index], which must exist.
func (m *Machine) element(array Ref, index int) Value {
	kind := m.ClassOf(array).layout.Unit
	at := array.Value() + Value(heap.HeaderSize+index*kind.Size())
	switch kind {
	case KindBoolean, KindByte:
		return Value(int8(m.heap.Memory[at]))
	case KindShort:
		return Value(int16(*m.heap.Memory.Char(at)))
	case KindChar:
		return Value(*m.heap.Memory.Char(at))
	case KindLong, KindDouble:
		return *m.heap.Memory.Wide(at)
	}
	return Value(*m.heap.Memory.Word(at))
}

// Described returns the class that a Class object stands for.
func (m *Machine) Described(classObject Ref) *Class {
	m.ClassOf(classObject)
	return m.program.classes[*m.heap.Memory.Word(classObject.Value() + heap.HeaderSize)]
}

// identityHash numbers objects in the order in which they are asked, so the
// order of a HashSet depends on the program alone, never on the heap's layout.
func (m *Machine) identityHash(object Ref) int32 {
	if m.ClassOf(object).layout.Size != 0 {
		hash := m.heap.Memory.Word(object.Value() + heap.LengthOffset)
		if *hash == 0 {
			*hash = m.nextHash()
		}
		return *hash
	}
	if m.heap.Hashes[object] == 0 {
		if m.heap.Hashes == nil {
			m.heap.Hashes = map[Ref]int32{}
		}
		m.heap.Hashes[object] = m.nextHash()
	}
	return m.heap.Hashes[object]
}

func (m *Machine) nextHash() int32 {
	m.hashes++
	hash := m.hashes * 0x9e3779b1
	return int32((hash^hash>>15)&math.MaxInt32 | 1<<28)
}
