package jit

import (
	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/internal/wasm"
)

// object is the address of the object in a register. The code is stuck at null.
func (t *translator) object(register uint16) value {
	object := t.low(t.read(register))
	if known, _ := t.latest(register); !known.isObject {
		known.isObject = true
		t.stuckIf(t.isNoObject(object, t.size))
	}
	return t.sum(t.memory, object)
}

// writeObject gives a register an object. The code is stuck if that is null.
func (t *translator) writeObject(register uint16, object value) {
	object = t.keep(t.address, object)
	t.stuckIf(t.isZero(object))
	t.write(register, t.wide(object))
}

// locate returns where the field or element is that an instruction names.
func (t *translator) locate(in *bytecode.Instr, size int) (address value, offset int) {
	object := t.object(in.B)
	distance := t.Number(int(in.K))
	if in.Op == bytecode.Get || in.Op == bytecode.GetWide || in.Op == bytecode.Put || in.Op == bytecode.PutWide {
		if int(in.K)+size <= heap.Slack {
			return object, int(in.K)
		}
	} else {
		index := t.y(in)
		t.stuckIf(t.Apply(wasm.I64AtMostUnsigned, t.Load(wasm.I64Load32, object, heap.LengthOffset), index))
		distance, offset = t.By(wasm.I32Mul, t.low(index), size), heap.HeaderSize
	}
	place := t.keep(t.address, t.sum(t.low(t.read(in.B)), distance))
	t.stuckIf(t.Apply(wasm.I32AtLeastUnsigned, place, t.size))
	return t.sum(t.memory, place), offset
}

func (t *translator) load(in *bytecode.Instr, op wasm.Op, size int) {
	address, offset := t.locate(in, size)
	t.write(in.A, t.Load(op, address, offset))
}

func (t *translator) store(in *bytecode.Instr, op wasm.Op, size int) {
	address, offset := t.locate(in, size)
	t.Store(op, address, offset, t.read(in.A))
}

func (t *translator) box(in *bytecode.Instr) {
	x, done := t.read(in.B), t.Block()
	t.When(t.byWide(wasm.I64AtMostUnsigned, t.byWide(wasm.I64Add, x, 128), 255), func() {
		t.Assign(t.address, t.Load(wasm.I32Load, t.element(GlobalsRegion, t.By(wasm.I32Add, t.low(x), int(in.K)+128), registerSize), 0))
		t.Branch(done)
	})
	object := t.keep(t.address, t.Invoke(allocateFunction, t.shared, t.Number(int(in.J)), t.Number(heap.BoxSize)))
	t.When(object, func() { t.Store(wasm.I64Store, t.sum(t.memory, object), heap.HeaderSize, x) })
	t.End()
	t.writeObject(in.A, object)
}

// classOf is the class of an object. Null has the class 0, as does what is not in the heap.
func (t *translator) classOf(register uint16) value {
	object := t.low(t.read(register))
	return t.Load(wasm.I32Load, t.sum(t.memory, t.Choose(t.Apply(wasm.I32LessUnsigned, object, t.size), object, t.Number(0))), 0)
}

func (t *translator) answer(class, selector value) value {
	return t.Invoke(answerFunction, t.shared, class, selector)
}

// test is the outcome of a type test for the object in a register, or 0 if that is not known yet.
func (t *translator) test(register uint16, selector, ofNull int32) value {
	class, done := t.keep(t.address, t.classOf(register)), t.Block()
	for _, k := range append(t.known(selector), knownAnswer{0, ofNull}) {
		t.Assign(t.number, t.Number(int(k.answer)))
		t.By(wasm.I32Eq, class, int(k.class))()
		t.BranchIf(done)
	}
	t.Assign(t.number, t.answer(class, t.Number(int(selector))))
	t.End()
	return t.Var(t.number)
}

func (t *translator) checkStore(in *bytecode.Instr) {
	array, element := t.keep(t.address, t.classOf(in.B)), t.classOf(in.A)
	t.When(t.By(wasm.I32Ne, array, int(t.ObjectsClass)), func() {
		t.When(t.keep(t.number, element), func() {
			test := t.keep(t.address, t.answer(array, t.Number(ElementTest)))
			t.stuckIf(t.Apply(wasm.I32Or, t.isZero(test), t.By(wasm.I32Ne, t.answer(t.Var(t.number), test), TestPassed)))
		})
	})
}
