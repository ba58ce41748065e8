package vm

import (
	"math"
	"strconv"
)

// executeSlowly carries out the instruction before m.pc, which the inner loop left undone.
func (m *Machine) executeSlowly() {
	p := m.program
	in := p.code[m.pc-1]
	x, y := m.stack[m.base+int(in.B)], m.stack[m.base+int(in.C)]&Value(in.Mask)+Value(in.K)
	if x == 0 && in.Op.needsObject() {
		m.throw(nullPointer, m.nullMessage())
		return
	}
	switch in.Op {
	case OpNative:
		m.callNative(in, x, y)
	case OpLink:
		entry := p.entryOf(p.methods[in.J])
		p.code[m.pc-1].Op, p.code[m.pc-1].J = OpCall, entry
		m.call(entry, in.W, x, y)
	case OpCall:
		m.call(in.J, in.W, x, y)
	case OpVirtual:
		m.call(p.lookUp(m.ClassOf(x.Ref()), in.J), in.W, x, y)
	case OpInit:
		m.initialise(in)
	case OpCast:
		if class := m.ClassOf(x.Ref()); p.lookUp(class, in.J) != testPassed {
			m.throw("java.lang.ClassCastException", castMessage(class, p.selectors[in.J].(*Class)))
		}
	case OpCheckStore:
		if m.memory.holds(x, y) {
			m.checkStore(m.ClassOf(x.Ref()), m.stack[m.base+int(in.A)].Ref())
		}
	case OpThrow:
		m.raise(x.Ref())
	case OpDiv, OpRem:
		m.throw("java.lang.ArithmeticException", "/ by zero")
	case OpLoad, OpLoadByte, OpLoadChar, OpLoadWide, OpStore, OpStoreByte, OpStoreChar, OpStoreWide:
		m.throwIndex(x.Ref(), y.Int())
	default:
		result := m.evaluate(in, x, y)
		m.stack[m.base+int(in.A)] = result
	}
}

// needsObject reports whether the operation throws if x is null.
func (op Op) needsObject() bool {
	const set uint64 = 1<<OpGet | 1<<OpGetWide | 1<<OpPut | 1<<OpPutWide | 1<<OpLength | 1<<OpVirtual | 1<<OpThrow |
		1<<OpLoad | 1<<OpLoadByte | 1<<OpLoadChar | 1<<OpLoadWide | 1<<OpStore | 1<<OpStoreByte | 1<<OpStoreChar | 1<<OpStoreWide
	return set>>op&1 != 0
}

// evaluate returns the result of an instruction that does nothing else.
func (m *Machine) evaluate(in Instr, x, y Value) Value {
	p := m.program
	operands := m.stack[m.base+int(in.W):]
	switch in.Op {
	case OpNew:
		return m.allocate(p.classes[in.J], int(y)).Value()
	case OpBox:
		return m.box(p.classes[in.J], x, int32(y))
	case OpNewArray:
		return m.newArrays(p.classes[in.J], operands[:y]).Value()
	case OpLiteral:
		return m.literal(in.J).Value()
	case OpConcat:
		return m.concat(p.recipes[in.J], operands).Value()
	case OpSameText:
		return Bool(m.sameText(x.Ref(), y.Ref()))
	case OpInstanceOf:
		return Bool(p.lookUp(m.ClassOf(x.Ref()), in.J) == testPassed)
	case OpRemDouble:
		return Double(m.remainder(x.Double(), y.Double()))
	case OpDoubleToInteger:
		return saturate(x.Double(), math.MaxInt64>>in.J)
	case OpLongToFloat:
		return Float(float32(x))
	case OpFloatToDouble:
		return Double(float64(x.Float()))
	case OpDoubleToFloat:
		return Float(float32(x.Double()))
	}
	panic("vm: unknown operation " + strconv.Itoa(int(in.Op)))
}

// nativeSteps is what leaving the inner loop for a native costs, beside its work.
const nativeSteps = 3

func (m *Machine) callNative(in Instr, x, y Value) {
	native := m.program.natives[in.J]
	args := m.stack[m.base+int(in.W):]
	args[0], args[1] = x, y
	if native.receiver && x == 0 {
		m.throwNull()
	}
	m.Charge(nativeSteps)
	pc := m.pc
	result := native.run(m, args[:native.args])
	if m.status == Suspended {
		m.pc--
		if m.debugger != nil {
			m.debugger.seen = m.steps // calling it again is no new line
		}
	} else if m.pc == pc {
		m.stack[m.base+int(in.A)] = result
	}
}

// remainder charges for the long division, which takes a turn for each bit that x has more than y.
func (m *Machine) remainder(x, y float64) float64 {
	_, above := math.Frexp(x)
	_, below := math.Frexp(y)
	m.Charge(2 * (above - below))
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

const boxSize = headerSize + 8

// isSmall reports whether Java keeps one box for a number.
func isSmall(x Value) bool { return uint64(x+128) < 256 }

func (m *Machine) box(c *Class, x Value, kept int32) Value {
	object := m.allocate(c, boxSize).Value()
	*m.memory.wide(object + headerSize) = x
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

func (m *Machine) checkStore(array *Class, element Ref) {
	test := m.program.Test(array.Element)
	m.program.remember(array, elementTest, test)
	if element != Null && m.program.lookUp(m.ClassOf(element), test) != testPassed {
		m.throw("java.lang.ArrayStoreException", m.ClassOf(element).Name)
	}
}
