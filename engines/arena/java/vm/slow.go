package vm

import (
	"math"
	"strconv"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/arena/java/vm/jit"
)

// slowPath carries out the instructions that the inner loop and translated code leave undone.
type slowPath struct{ *Machine }

// execute carries out the instruction before m.pc, which the inner loop left undone.
func (m slowPath) execute() {
	p := m.program
	in := p.code[m.pc-1]
	x, y := m.stack[m.base+int(in.B)], m.stack[m.base+int(in.C)]&Value(in.Mask)+Value(in.K)
	if x == 0 && in.Op.Has(bytecode.NullCheck) {
		m.throw(nullPointer, m.nullMessage())
		return
	}
	switch in.Op {
	case bytecode.Native:
		m.callNative(in, x, y)
	case bytecode.Link:
		entry := p.entryOf(p.methods[in.J])
		p.code[m.pc-1].Op, p.code[m.pc-1].J = bytecode.Call, entry
		m.call(entry, in.W, x, y)
	case bytecode.Call:
		m.call(in.J, in.W, x, y)
	case bytecode.Virtual:
		m.call(p.lookUp(m.ClassOf(x.Ref()), in.J), in.W, x, y)
	case bytecode.Init:
		m.initialise(in)
	case bytecode.Cast:
		if class := m.ClassOf(x.Ref()); p.lookUp(class, in.J) != jit.TestPassed {
			m.throw("java.lang.ClassCastException", castMessage(class, p.selectors[in.J].(*Class)))
		}
	case bytecode.CheckStore:
		if m.heap.Memory.Holds(x, y) {
			m.checkStore(m.ClassOf(x.Ref()), m.stack[m.base+int(in.A)].Ref())
		}
	case bytecode.Throw:
		m.raise(x.Ref())
	case bytecode.Div, bytecode.Rem:
		m.throw("java.lang.ArithmeticException", "/ by zero")
	case bytecode.Load, bytecode.LoadByte, bytecode.LoadChar, bytecode.LoadWide, bytecode.Store, bytecode.StoreByte, bytecode.StoreChar, bytecode.StoreWide:
		m.throwIndex(x.Ref(), y.Int())
	default:
		result := m.evaluate(in, x, y)
		m.stack[m.base+int(in.A)] = result
	}
}

// evaluate returns the result of an instruction that does nothing else.
func (m slowPath) evaluate(in bytecode.Instr, x, y Value) Value {
	p := m.program
	operands := m.stack[m.base+int(in.W):]
	switch in.Op {
	case bytecode.New:
		return m.allocate(p.classes[in.J], int(y)).Value()
	case bytecode.Box:
		return m.box(p.classes[in.J], x, int32(y))
	case bytecode.NewArray:
		return m.newArrays(p.classes[in.J], operands[:y]).Value()
	case bytecode.Literal:
		return m.literal(in.J).Value()
	case bytecode.Concat:
		return m.concat(p.recipes[in.J], operands).Value()
	case bytecode.SameText:
		return Bool(m.sameText(x.Ref(), y.Ref()))
	case bytecode.InstanceOf:
		return Bool(p.lookUp(m.ClassOf(x.Ref()), in.J) == jit.TestPassed)
	case bytecode.RemDouble:
		return Double(m.remainder(x.Double(), y.Double()))
	case bytecode.DoubleToInteger:
		return saturate(x.Double(), math.MaxInt64>>in.J)
	case bytecode.LongToFloat:
		return Float(float32(x))
	case bytecode.FloatToDouble:
		return Double(float64(x.Float()))
	case bytecode.DoubleToFloat:
		return Float(float32(x.Double()))
	}
	panic("vm: unknown operation " + strconv.Itoa(int(in.Op)))
}

func (m slowPath) callNative(in bytecode.Instr, x, y Value) {
	native := m.program.natives[in.J]
	args := m.stack[m.base+int(in.W):]
	args[0], args[1] = x, y
	if native.receiver && x == 0 {
		m.throwNull()
	}
	m.Charge(in.Op.Info().Steps - 1) // The inner loop has counted one.
	pc := m.pc
	result := native.run(m.Machine, args[:native.args])
	if m.status == Suspended {
		m.pc--
		if m.watcher != nil {
			m.watcher.Suspended()
		}
	} else if m.pc == pc {
		m.stack[m.base+int(in.A)] = result
	}
}

// remainder charges for the long division, which takes a turn for each bit that x has more than y.
func (m slowPath) remainder(x, y float64) float64 {
	_, above := math.Frexp(x)
	_, below := math.Frexp(y)
	m.Charge(bytecode.QuotientBitSteps * (above - below))
	return math.Mod(x, y)
}

// saturate converts as Java does, to the nearest integer towards zero from -most-1 to most.
func saturate(x float64, most int64) Value {
	switch {
	case math.IsNaN(x):
		return 0
	case x >= float64(most):
		return Value(most)
	case x <= float64(-most-1):
		return Value(-most - 1)
	}
	return Value(x)
}

// isSmall reports whether Java keeps one box for a number.
func isSmall(x Value) bool { return uint64(x+128) < 256 }

func (m slowPath) box(c *Class, x Value, kept int32) Value {
	object := m.allocate(c, heap.BoxSize).Value()
	*m.heap.Memory.Wide(object + heap.HeaderSize) = x
	if isSmall(x) {
		m.globals[Value(kept)+x+128] = object
	}
	return object
}

// literal returns the string or class object of a global, and makes it on first use.
func (m *Machine) literal(global int32) Ref {
	m.makeRoom()
	if m.globals[global] != 0 {
		return m.globals[global].Ref()
	}
	var object Ref
	switch content := m.program.globals[global].(type) {
	case string:
		object = m.Intern(m.NewString(keyUnits(content)))
	case *Class:
		class := m.program.Class("java.lang.Class")
		object = m.allocate(class, int(class.Size()))
		m.SetField(object, "number", Int(content.id))
	}
	m.makeRoom()
	m.globals[global] = object.Value()
	return object
}

func (m slowPath) checkStore(array *Class, element Ref) {
	test := m.program.Test(array.Element)
	m.program.remember(array, jit.ElementTest, test)
	if element != Null && m.program.lookUp(m.ClassOf(element), test) != jit.TestPassed {
		m.throw("java.lang.ArrayStoreException", m.ClassOf(element).Name)
	}
}

func (m slowPath) throwIndex(object Ref, index int32) {
	if at := strconv.Itoa(int(index)); m.ClassOf(object) == m.program.text {
		m.throw("java.lang.StringIndexOutOfBoundsException", "String index out of range: "+at)
	} else {
		m.throw("java.lang.ArrayIndexOutOfBoundsException", "Index "+at+" out of bounds for length "+strconv.Itoa(m.Len(object)))
	}
}

// initialise starts the initialiser that bytecode.Init found not to have run.
func (m slowPath) initialise(in bytecode.Instr) {
	method := m.program.globals[in.J].(*Method)
	if m.broken[in.J] {
		m.Throw("java.lang.NoClassDefFoundError", "Could not initialize class "+method.Class.Name)
	}
	entry := m.program.entryOf(method)
	if m.call(entry, in.W, 0, 0); m.pc == entry {
		m.globals[in.J] = 1
	}
}
