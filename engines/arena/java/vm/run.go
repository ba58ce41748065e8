package vm

import (
	"unsafe"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/arena/java/vm/jit"
)

// frame addresses the registers of the current method. The compiler keeps
// register numbers and jumps in range, so neither is checked again here.
// Addresses in the heap come from the running program, and always are.
type frame struct{ first unsafe.Pointer }

func (f frame) at(register uint16) *Value {
	return (*Value)(unsafe.Add(f.first, uintptr(register)*8))
}

func (f frame) double(register uint16) *float64 { return (*float64)(unsafe.Pointer(f.at(register))) }

func (f frame) shift(registers int) frame { return frame{unsafe.Add(f.first, registers*8)} }

const instrSize = int(unsafe.Sizeof(bytecode.Instr{}))

func skip(in *bytecode.Instr, n int) *bytecode.Instr {
	return (*bytecode.Instr)(unsafe.Add(unsafe.Pointer(in), n*instrSize))
}

// cut narrows the result of integer arithmetic.
func cut(in *bytecode.Instr, v Value) Value { return v << (in.J & 63) >> (in.J & 63) }

// interpret executes instructions until the fuel is used up or one of them is
// beyond it. That one is then counted and m.pc is past it, but it has had no effect.
func (m *Machine) interpret(fuel int) (left int, stuck bool) {
	in := &m.program.code[m.pc]
	r := frame{unsafe.Pointer(&m.stack[m.base])}
	mem := m.heap.Memory
	var entry int32
	for ; fuel > 0; in = skip(in, 1) {
		fuel--
		x, y := *r.at(in.B), *r.at(in.C)&Value(in.Mask)+Value(in.K)
		switch in.Op {
		case bytecode.Add:
			*r.at(in.A) = cut(in, x+y)
		case bytecode.Get:
			if x == 0 {
				goto slow
			}
			*r.at(in.A) = Value(*mem.Word(x + y))
		case bytecode.Load:
			if !mem.Holds(x, y) {
				goto slow
			}
			*r.at(in.A) = Value(*mem.Word(x + heap.HeaderSize + y*4))
		case bytecode.Const:
			*r.at(in.A) = y + Value(in.J)<<32
		case bytecode.IfLess:
			if x < y {
				in = skip(in, int(in.J))
			}
		case bytecode.IfNotLess:
			if x >= y {
				in = skip(in, int(in.J))
			}
		case bytecode.IfEqual:
			if x == y {
				in = skip(in, int(in.J))
			}
		case bytecode.IfUnequal:
			if x != y {
				in = skip(in, int(in.J))
			}
		case bytecode.Jump:
			in = skip(in, int(in.J))
		case bytecode.Store:
			if !mem.Holds(x, y) {
				goto slow
			}
			*mem.Word(x + heap.HeaderSize + y*4) = int32(*r.at(in.A))
		case bytecode.Put:
			if x == 0 {
				goto slow
			}
			*mem.Word(x + y) = int32(*r.at(in.A))
		case bytecode.Call:
			entry = in.J
			goto call
		case bytecode.Virtual:
			if entry = m.program.known(*mem.Word(x), in.J); entry == 0 {
				goto slow
			}
			goto call
		case bytecode.Return:
			m.depth--
			in = &m.program.code[m.returns[m.depth]-1]
			m.base -= int(in.W)
			r = r.shift(-int(in.W))
			*r.at(in.A) = y
			if m.depth == 0 {
				m.pc = haltAt
				return fuel, false
			}

		case bytecode.Sub:
			*r.at(in.A) = cut(in, x-y)
		case bytecode.Mul:
			*r.at(in.A) = cut(in, x*y)
		case bytecode.Div:
			if y == 0 {
				goto slow
			}
			*r.at(in.A) = cut(in, x/y)
		case bytecode.Rem:
			if y == 0 {
				goto slow
			}
			*r.at(in.A) = x % y
		case bytecode.And:
			*r.at(in.A) = x & y
		case bytecode.Or:
			*r.at(in.A) = x | y
		case bytecode.Xor:
			*r.at(in.A) = x ^ y
		case bytecode.Shl:
			*r.at(in.A) = cut(in, x<<(y&Value(63-in.J)&63))
		case bytecode.Shr:
			*r.at(in.A) = x >> (y & Value(63-in.J) & 63)
		case bytecode.Ushr:
			*r.at(in.A) = cut(in, Value(uint64(x)<<(in.J&63)>>(in.J&63)>>(y&Value(63-in.J)&63)))

		case bytecode.Length:
			if x == 0 {
				goto slow
			}
			*r.at(in.A) = Value(*mem.Word(x + heap.LengthOffset))
		case bytecode.LoadByte:
			if !mem.Holds(x, y) {
				goto slow
			}
			*r.at(in.A) = Value(int8(mem[x+heap.HeaderSize+y]))
		case bytecode.LoadChar:
			if !mem.Holds(x, y) {
				goto slow
			}
			*r.at(in.A) = Value(*mem.Char(x + heap.HeaderSize + y*2))
		case bytecode.LoadWide:
			if !mem.Holds(x, y) {
				goto slow
			}
			*r.at(in.A) = *mem.Wide(x + heap.HeaderSize + y*8)
		case bytecode.StoreByte:
			if !mem.Holds(x, y) {
				goto slow
			}
			mem[x+heap.HeaderSize+y] = byte(*r.at(in.A))
		case bytecode.StoreChar:
			if !mem.Holds(x, y) {
				goto slow
			}
			*mem.Char(x + heap.HeaderSize + y*2) = uint16(*r.at(in.A))
		case bytecode.StoreWide:
			if !mem.Holds(x, y) {
				goto slow
			}
			*mem.Wide(x + heap.HeaderSize + y*8) = *r.at(in.A)
		case bytecode.GetWide:
			if x == 0 {
				goto slow
			}
			*r.at(in.A) = *mem.Wide(x + y)
		case bytecode.PutWide:
			if x == 0 {
				goto slow
			}
			*mem.Wide(x + y) = *r.at(in.A)
		case bytecode.GetGlobal:
			*r.at(in.A) = m.globals[in.J]
		case bytecode.PutGlobal:
			m.globals[in.J] = *r.at(in.A)
		case bytecode.Literal:
			if m.globals[in.J] == 0 {
				goto slow
			}
			*r.at(in.A) = m.globals[in.J]
		case bytecode.Init:
			if m.globals[in.J] == 0 {
				goto slow
			}
		case bytecode.New:
			if m.heap.Next+int(y) > m.heap.End {
				goto slow
			}
			*r.at(in.A) = m.heap.Bump(in.J, int(y)).Value()
		case bytecode.Box:
			if isSmall(x) {
				if x = m.globals[y+x+128]; x == 0 {
					goto slow
				}
				*r.at(in.A) = x
				continue
			}
			if m.heap.Next+heap.BoxSize > m.heap.End {
				goto slow
			}
			y = m.heap.Bump(in.J, heap.BoxSize).Value()
			*mem.Wide(y + heap.HeaderSize) = x
			*r.at(in.A) = y
		case bytecode.Cast:
			if x != 0 && m.program.known(*mem.Word(x), in.J) != jit.TestPassed {
				goto slow
			}
		case bytecode.InstanceOf:
			answer := m.program.known(*mem.Word(x), in.J)
			if answer == 0 && x != 0 {
				goto slow
			}
			*r.at(in.A) = Value(answer & jit.TestPassed)
		case bytecode.CheckStore:
			test := m.program.known(*mem.Word(x), jit.ElementTest)
			if y = *r.at(in.A); y != 0 && (test == 0 || m.program.known(*mem.Word(y), test) != jit.TestPassed) {
				goto slow
			}
		case bytecode.Switch:
			in = skip(in, int(min(uint64(x-y), uint64(in.J))))

		case bytecode.AddDouble:
			*r.double(in.A) = *r.double(in.B) + *r.double(in.C)
		case bytecode.SubDouble:
			*r.double(in.A) = *r.double(in.B) - *r.double(in.C)
		case bytecode.MulDouble:
			*r.double(in.A) = *r.double(in.B) * *r.double(in.C)
		case bytecode.DivDouble:
			*r.double(in.A) = *r.double(in.B) / *r.double(in.C)
		case bytecode.CompareDouble:
			*r.at(in.A) = compare(*r.double(in.B), *r.double(in.C), in.J)
		case bytecode.LongToDouble:
			*r.double(in.A) = float64(x)
		default:
			goto slow
		}
		continue

	call:
		if m.depth >= len(m.returns) || m.base+int(in.W) > m.stackLimit() {
			goto slow
		}
		m.returns[m.depth] = m.program.indexOf(in) + 1
		m.depth++
		m.base += int(in.W)
		r = r.shift(int(in.W))
		*r.at(0), *r.at(1) = x, y
		in = &m.program.code[entry-1]
	}
	m.pc = m.program.indexOf(in)
	return 0, false

slow:
	m.pc = m.program.indexOf(in) + 1
	return fuel, true
}

func (p *Program) indexOf(in *bytecode.Instr) int32 {
	return int32((uintptr(unsafe.Pointer(in)) - uintptr(unsafe.Pointer(unsafe.SliceData(p.code)))) / uintptr(instrSize))
}

// known returns what the table of a class has for a selector, or 0.
func (p *Program) known(class, selector int32) int32 {
	if t := p.tables[class]; selector < t.Length {
		return p.answers[t.Start+selector]
	}
	return 0
}

func compare(x, y float64, unordered int32) Value {
	switch {
	case x < y:
		return -1
	case x > y:
		return 1
	case x == y:
		return 0
	}
	return Value(unordered)
}
