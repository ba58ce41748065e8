package jit

import (
	"unsafe"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/internal/wasm"
)

// elements is a stretch of an array or a string.
type elements struct {
	class  value
	start  value // an address
	length value
	unit   value // the bytes of one
}

func (n native) unitOf(class value) value { return n.ofClass(class, unsafe.Offsetof(Table{}.Unit)) }

func (n native) bytes(e elements) value { return n.Apply(wasm.I32Mul, e.length, e.unit) }

func (n native) firstOf(object value) value {
	return n.let(n.sum(n.region(MemoryRegion), object, n.Number(heap.HeaderSize)))
}

// elementsOf returns all elements of an object. Without a unit, it declines what is no array.
func (n native) elementsOf(object, unit value) elements {
	class, length := n.header(object)
	if unit == nil {
		unit = n.unitOf(class)
		n.declineIf(n.isZero(unit))
	}
	e := elements{class, n.firstOf(object), length, unit}
	size := n.field(sizeField)
	n.declineIf(n.Apply(wasm.I32Or, n.exceeds(length, size), n.exceeds(n.bytes(e), n.difference(size, object))))
	return e
}

// part returns so many elements from an index on, and declines if they are not all there.
func (n native) part(e elements, from, length value) elements {
	length = n.let(length)
	n.declineIf(n.Apply(wasm.I32Or, n.exceeds(from, e.length), n.exceeds(length, n.difference(e.length, from))))
	return elements{e.class, n.let(n.sum(e.start, n.Apply(wasm.I32Mul, from, e.unit))), length, e.unit}
}

// longestArray keeps the size of an array far from overflowing. A longer one would not fit into a run of the heap.
const longestArray = 1 << 12

// newSequence makes an array or a string with the class, length and unit of e, at the machine's price.
func (n native) newSequence(e elements) (object value) {
	size := n.let(n.By(wasm.I32And, n.By(wasm.I32Add, n.bytes(e), heap.HeaderSize+7), ^7))
	n.declineIf(n.Apply(wasm.I32Or, n.exceeds(e.length, n.Number(longestArray)), n.Apply(wasm.I32LessSigned, n.field(roomField), size)))
	n.charge(n.By(wasm.I32Add, n.per(size, bytecode.BytesPerStep), bytecode.ArraySteps))
	object = n.let(n.Invoke(allocateFunction, n.shared, e.class, size))
	n.declineIf(n.isZero(object))
	n.Store(wasm.I32Store, n.sum(n.region(MemoryRegion), object), heap.LengthOffset, e.length)
	return object
}

// copyAs returns a new object of a class with the elements of e, as an intrinsic's result.
func (n native) copyAs(class value, e elements) value {
	e.class = class
	object := n.newSequence(e)
	n.Copy(n.firstOf(object), e.start, n.bytes(e))
	return n.wide(object)
}

func newArray(n native) value {
	class := n.Var(detailArg)
	return n.wide(n.newSequence(elements{class: class, length: n.arg(0), unit: n.unitOf(class)}))
}

func newArrayLike(n native) value {
	like := n.elementsOf(n.arg(0), nil)
	like.length = n.arg(1)
	return n.wide(n.newSequence(like))
}

func cloneArray(n native) value {
	original := n.elementsOf(n.arg(0), nil)
	return n.copyAs(original.class, original)
}

// arraycopy serves two arrays of one class, whose elements need no test.
func arraycopy(n native) value {
	source := n.part(n.elementsOf(n.arg(0), nil), n.arg(1), n.arg(4))
	target := n.part(n.elementsOf(n.arg(2), source.unit), n.arg(3), n.arg(4))
	n.declineIf(n.differs(source.class, target.class))
	n.charge(n.per(n.bytes(source), bytecode.BytesPerStep))
	n.Copy(target.start, source.start, n.bytes(source))
	return n.Number64(0)
}

// fillArray copies the first element from the argument, and then doubles what is filled.
func fillArray(n native) value {
	e := n.part(n.elementsOf(n.arg(0), nil), n.arg(1), n.difference(n.arg(2), n.arg(1)))
	n.charge(n.per(e.length, 2))
	n.finishIf(n.isZero(e.length), n.Number(0))
	n.Copy(e.start, n.By(wasm.I32Add, n.frame, 3*registerSize), e.unit)
	filled := n.Declare(wasm.I32, e.unit)
	n.While(n.exceeds(n.bytes(e), n.Var(filled)), func() {
		n.Copy(n.sum(e.start, n.Var(filled)), e.start, n.least(n.Var(filled), n.difference(n.bytes(e), n.Var(filled))))
		n.increase(filled, n.Var(filled))
	})
	return n.Number64(0)
}

// least is the smaller of two numbers without a sign.
func (n native) least(a, b value) value { return n.Choose(n.exceeds(a, b), b, a) }
