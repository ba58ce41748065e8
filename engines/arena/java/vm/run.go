package vm

import "unsafe"

// frame addresses the registers of the current method. The compiler keeps
// register numbers and jumps in range, so neither is checked again here.
// Addresses in the heap come from the running program, and always are.
type frame struct{ first unsafe.Pointer }

func (f frame) at(register uint16) *Value {
	return (*Value)(unsafe.Add(f.first, uintptr(register)*8))
}

func (f frame) double(register uint16) *float64 { return (*float64)(unsafe.Pointer(f.at(register))) }

func (f frame) shift(registers int) frame { return frame{unsafe.Add(f.first, registers*8)} }

const instrSize = int(unsafe.Sizeof(Instr{}))

func (in *Instr) skip(n int) *Instr { return (*Instr)(unsafe.Add(unsafe.Pointer(in), n*instrSize)) }

// cut narrows the result of integer arithmetic.
func (in *Instr) cut(v Value) Value { return v << (in.J & 63) >> (in.J & 63) }

// interpret executes instructions until the fuel is used up or one of them is
// beyond it. That one is then counted and m.pc is past it, but it has had no effect.
func (m *Machine) interpret(fuel int) (left int, stuck bool) {
	in := &m.program.code[m.pc]
	r := frame{unsafe.Pointer(&m.stack[m.base])}
	mem := m.memory
	var entry int32
	for ; fuel > 0; in = in.skip(1) {
		fuel--
		x, y := *r.at(in.B), *r.at(in.C)&Value(in.Mask)+Value(in.K)
		switch in.Op {
		case OpAdd:
			*r.at(in.A) = in.cut(x + y)
		case OpGet:
			if x == 0 {
				goto slow
			}
			*r.at(in.A) = Value(*mem.word(x + y))
		case OpLoad:
			if !mem.holds(x, y) {
				goto slow
			}
			*r.at(in.A) = Value(*mem.word(x + headerSize + y*4))
		case OpConst:
			*r.at(in.A) = y + Value(in.J)<<32
		case OpIfLess:
			if x < y {
				in = in.skip(int(in.J))
			}
		case OpIfNotLess:
			if x >= y {
				in = in.skip(int(in.J))
			}
		case OpIfEqual:
			if x == y {
				in = in.skip(int(in.J))
			}
		case OpIfUnequal:
			if x != y {
				in = in.skip(int(in.J))
			}
		case OpJump:
			in = in.skip(int(in.J))
		case OpStore:
			if !mem.holds(x, y) {
				goto slow
			}
			*mem.word(x + headerSize + y*4) = int32(*r.at(in.A))
		case OpPut:
			if x == 0 {
				goto slow
			}
			*mem.word(x + y) = int32(*r.at(in.A))
		case OpCall:
			entry = in.J
			goto call
		case OpVirtual:
			if entry = m.program.known(*mem.word(x), in.J); entry == 0 {
				goto slow
			}
			goto call
		case OpReturn:
			m.depth--
			in = &m.program.code[m.returns[m.depth]-1]
			m.base -= int(in.W)
			r = r.shift(-int(in.W))
			*r.at(in.A) = y
			if m.depth == 0 {
				m.pc = haltAt
				return fuel, false
			}

		case OpSub:
			*r.at(in.A) = in.cut(x - y)
		case OpMul:
			*r.at(in.A) = in.cut(x * y)
		case OpDiv:
			if y == 0 {
				goto slow
			}
			*r.at(in.A) = in.cut(x / y)
		case OpRem:
			if y == 0 {
				goto slow
			}
			*r.at(in.A) = x % y
		case OpAnd:
			*r.at(in.A) = x & y
		case OpOr:
			*r.at(in.A) = x | y
		case OpXor:
			*r.at(in.A) = x ^ y
		case OpShl:
			*r.at(in.A) = in.cut(x << (y & Value(63-in.J) & 63))
		case OpShr:
			*r.at(in.A) = x >> (y & Value(63-in.J) & 63)
		case OpUshr:
			*r.at(in.A) = in.cut(Value(uint64(x) << (in.J & 63) >> (in.J & 63) >> (y & Value(63-in.J) & 63)))

		case OpLength:
			if x == 0 {
				goto slow
			}
			*r.at(in.A) = Value(*mem.word(x + lengthOffset))
		case OpLoadByte:
			if !mem.holds(x, y) {
				goto slow
			}
			*r.at(in.A) = Value(int8(mem[x+headerSize+y]))
		case OpLoadChar:
			if !mem.holds(x, y) {
				goto slow
			}
			*r.at(in.A) = Value(*mem.char(x + headerSize + y*2))
		case OpLoadWide:
			if !mem.holds(x, y) {
				goto slow
			}
			*r.at(in.A) = *mem.wide(x + headerSize + y*8)
		case OpStoreByte:
			if !mem.holds(x, y) {
				goto slow
			}
			mem[x+headerSize+y] = byte(*r.at(in.A))
		case OpStoreChar:
			if !mem.holds(x, y) {
				goto slow
			}
			*mem.char(x + headerSize + y*2) = uint16(*r.at(in.A))
		case OpStoreWide:
			if !mem.holds(x, y) {
				goto slow
			}
			*mem.wide(x + headerSize + y*8) = *r.at(in.A)
		case OpGetWide:
			if x == 0 {
				goto slow
			}
			*r.at(in.A) = *mem.wide(x + y)
		case OpPutWide:
			if x == 0 {
				goto slow
			}
			*mem.wide(x + y) = *r.at(in.A)
		case OpGetGlobal:
			*r.at(in.A) = m.globals[in.J]
		case OpPutGlobal:
			m.globals[in.J] = *r.at(in.A)
		case OpLiteral:
			if m.globals[in.J] == 0 {
				goto slow
			}
			*r.at(in.A) = m.globals[in.J]
		case OpInit:
			if m.globals[in.J] == 0 {
				goto slow
			}
		case OpNew:
			if m.next+int(y) > m.end {
				goto slow
			}
			*r.at(in.A) = m.bump(in.J, int(y)).Value()
		case OpBox:
			if isSmall(x) {
				if x = m.globals[y+x+128]; x == 0 {
					goto slow
				}
				*r.at(in.A) = x
				continue
			}
			if m.next+boxSize > m.end {
				goto slow
			}
			y = m.bump(in.J, boxSize).Value()
			*mem.wide(y + headerSize) = x
			*r.at(in.A) = y
		case OpCast:
			if x != 0 && m.program.known(*mem.word(x), in.J) != testPassed {
				goto slow
			}
		case OpInstanceOf:
			answer := m.program.known(*mem.word(x), in.J)
			if answer == 0 && x != 0 {
				goto slow
			}
			*r.at(in.A) = Value(answer & testPassed)
		case OpCheckStore:
			test := m.program.known(*mem.word(x), elementTest)
			if y = *r.at(in.A); y != 0 && (test == 0 || m.program.known(*mem.word(y), test) != testPassed) {
				goto slow
			}
		case OpSwitch:
			in = in.skip(int(min(uint64(x-y), uint64(in.J))))

		case OpAddDouble:
			*r.double(in.A) = *r.double(in.B) + *r.double(in.C)
		case OpSubDouble:
			*r.double(in.A) = *r.double(in.B) - *r.double(in.C)
		case OpMulDouble:
			*r.double(in.A) = *r.double(in.B) * *r.double(in.C)
		case OpDivDouble:
			*r.double(in.A) = *r.double(in.B) / *r.double(in.C)
		case OpCompareDouble:
			*r.at(in.A) = compare(*r.double(in.B), *r.double(in.C), in.J)
		case OpLongToDouble:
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

func (p *Program) indexOf(in *Instr) int32 {
	return int32((uintptr(unsafe.Pointer(in)) - uintptr(unsafe.Pointer(unsafe.SliceData(p.code)))) / uintptr(instrSize))
}

// known returns what the table of a class has for a selector, or 0.
func (p *Program) known(class, selector int32) int32 {
	if t := p.tables[class]; selector < t.length {
		return p.answers[t.start+selector]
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
