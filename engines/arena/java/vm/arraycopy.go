package vm

import (
	"fmt"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
)

func arraycopy(m *Machine, args []Value) Value {
	source, from, target, to, n := args[0].Ref(), int(args[1]), args[2].Ref(), int(args[3]), int(args[4])
	sourceClass, targetClass := m.ClassOf(source), m.ClassOf(target)
	if sourceClass.Element == nil || targetClass.Element == nil || sourceClass.layout.Unit != targetClass.layout.Unit {
		m.Throw("java.lang.ArrayStoreException", mismatchMessage(sourceClass, targetClass))
	}
	if from < 0 || to < 0 || n < 0 || from+n > m.Len(source) || to+n > m.Len(target) {
		m.Throw("java.lang.ArrayIndexOutOfBoundsException", "arraycopy: "+rangeMessage(sourceClass, from, m.Len(source), to, m.Len(target), n))
	}
	size := sourceClass.layout.Unit.Size()
	m.Charge(n * size / bytecode.BytesPerStep)
	fitting := n
	if !m.program.passes(sourceClass, targetClass) {
		m.Charge(n)
		for i, element := range m.Refs(source)[from : from+n] {
			if element != Null && !m.program.passes(m.ClassOf(element), targetClass.Element) {
				fitting = i
				break
			}
		}
	}
	copy(m.heap.Memory[int(target)+heap.HeaderSize+to*size:], m.heap.Memory[int(source)+heap.HeaderSize+from*size:][:fitting*size])
	if fitting < n {
		m.Throw("java.lang.ArrayStoreException", fmt.Sprintf(
			"arraycopy: element type mismatch: can not cast one of the elements of %s[] to the type of the destination array, %s",
			sourceClass.Element.Name, targetClass.Element.Name))
	}
	return 0
}

func elementWord(array *Class) string {
	if array.layout.Unit == KindRef {
		return "object array"
	}
	return array.layout.Unit.String()
}

func mismatchMessage(source, target *Class) string {
	switch {
	case source.Element == nil:
		return "arraycopy: source type " + source.Name + " is not an array"
	case target.Element == nil:
		return "arraycopy: destination type " + target.Name + " is not an array"
	}
	return "arraycopy: type mismatch: can not copy " + elementWord(source) + "[] into " + elementWord(target) + "[]"
}

func rangeMessage(array *Class, from, sourceLength, to, targetLength, n int) string {
	outside := func(what string, index, length int) string {
		return fmt.Sprintf("%s index %d out of bounds for %s[%d]", what, index, elementWord(array), length)
	}
	switch {
	case from < 0:
		return outside("source", from, sourceLength)
	case to < 0:
		return outside("destination", to, targetLength)
	case n < 0:
		return fmt.Sprintf("length %d is negative", n)
	case from+n > sourceLength:
		return outside("last source", from+n, sourceLength)
	}
	return outside("last destination", to+n, targetLength)
}
