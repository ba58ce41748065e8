package regex

import "unicode"

const (
	stepsPerInstruction = 3
	instalment          = 16 // instructions paid for at a time
)

// entry is a way back. It resumes at instruction where and position value or,
// if where is negative, gives cell ^where its old value again.
type entry struct{ where, value int32 }

type matcher struct {
	code      []int32
	text      []uint16
	from      int
	cells     []int32 // the bounds of the groups, then the registers
	registers int32   // index of the first
	trail     []entry
	unpaid    int
	meter     Meter
}

// Run looks for a match that begins at from or, in the mode Anywhere, later. If
// there is one, groups holds the start and the end of each group, or -1 twice.
func Run(program []int32, text []uint16, from int, mode Mode, groups []int32, meter Meter) bool {
	size := len(groups) + int(program[0])
	meter.Charge(2*instalment + size)
	m := &matcher{code: program, text: text, from: from, cells: make([]int32, size), registers: int32(len(groups)), meter: meter}
	for i := range groups {
		m.cells[i] = -1
	}
	goal := -1
	if mode == Whole {
		goal = len(text)
	}
	for start := from; ; _, start = characterAt(text, start) {
		if stop := m.match(1, start, goal); stop >= 0 {
			copy(groups, m.cells)
			groups[0], groups[1] = int32(start), int32(stop)
			return true
		}
		if mode != Anywhere || start == len(text) {
			return false
		}
	}
}

func (m *matcher) store(cell int32, value int) {
	m.trail = append(m.trail, entry{^cell, m.cells[cell]})
	m.cells[cell] = int32(value)
}

// match runs from instruction pc at position at until it accepts, which it does
// only at goal unless that is negative. It returns the position then, or -1.
func (m *matcher) match(pc int32, at, goal int) int {
	floor := len(m.trail)
	for {
		if m.unpaid++; m.unpaid == instalment {
			m.unpaid = 0
			m.meter.Charge(instalment * stepsPerInstruction)
			m.meter.Reserve(8 * len(m.trail))
		}
		if m.code[pc] == opAccept && (goal < 0 || at == goal) {
			m.commit(floor)
			return at
		}
		for pc, at = m.step(pc, at); at < 0; {
			if len(m.trail) == floor {
				return -1
			}
			last := m.trail[len(m.trail)-1]
			if m.trail = m.trail[:len(m.trail)-1]; last.where < 0 {
				m.cells[^last.where] = last.value
			} else {
				pc, at = last.where, int(last.value)
			}
		}
	}
}

// commit forgets the choices above floor, but not how to restore the cells.
func (m *matcher) commit(floor int) {
	m.meter.Charge((len(m.trail) - floor) / 4)
	kept := m.trail[:floor]
	for _, e := range m.trail[floor:] {
		if e.where < 0 {
			kept = append(kept, e)
		}
	}
	m.trail = kept
}

// step executes one instruction, and returns the next and the position, which is -1 on failure.
func (m *matcher) step(pc int32, at int) (int32, int) {
	op := m.code[pc:]
	switch op[0] {
	case opSet:
		if at < len(m.text) {
			if r, next := characterAt(m.text, at); set(op[2 : 2+op[1]]).has(r) {
				return pc + 2 + op[1], next
			}
		}
	case opAssert:
		if m.holds(op[1], at) {
			return pc + 2, at
		}
	case opFork:
		m.trail = append(m.trail, entry{pc + op[1], int32(at)})
		return pc + 2, at
	case opJump:
		return pc + op[1], at
	case opMark:
		m.store(m.registers+op[1], at)
		return pc + 2, at
	case opCapture:
		m.store(2*op[1], int(m.cells[m.registers+op[2]]))
		m.store(2*op[1]+1, at)
		return pc + 3, at
	case opReference:
		return pc + 3, m.repeatGroup(op[1], Flags(op[2]), at)
	case opEnter:
		m.store(m.registers+op[1], 0)
		return pc + 2, at
	case opLoop:
		return m.loop(pc, at), at
	case opIterate:
		m.store(m.registers+op[1], int(m.cells[m.registers+op[1]])+1)
		m.store(m.registers+op[1]+1, at)
		return pc + 2, at
	case opAtomic:
		return pc + op[1], m.match(pc+2, at, -1)
	case opAhead:
		if found := m.match(pc+3, at, -1) >= 0; found == (op[2] == 0) {
			return pc + op[1], at
		}
	case opBehind:
		found := false
		for start := at - int(op[3]); !found && start >= max(0, at-int(op[4])); start-- {
			found = m.match(pc+5, start, at) >= 0
		}
		if found == (op[2] == 0) {
			return pc + op[1], at
		}
	}
	return pc, -1
}

// loop returns where to go on, and leaves the other way for later if both are open.
func (m *matcher) loop(pc int32, at int) int32 {
	op := m.code[pc:]
	count, last := m.cells[m.registers+op[1]], m.cells[m.registers+op[1]+1]
	round, exit := pc+6, pc+op[5]
	switch {
	case count == op[3], count > 0 && int(last) == at: // after an empty round, more would be the same
		return exit
	case count < op[2]:
		return round
	case op[4] != 0:
		round, exit = exit, round
	}
	m.trail = append(m.trail, entry{exit, int32(at)})
	return round
}

// repeatGroup returns the position after a copy of a group's text, or -1.
func (m *matcher) repeatGroup(group int32, flags Flags, at int) int {
	if 2*group >= m.registers || m.cells[2*group] < 0 {
		return -1
	}
	wanted := m.text[m.cells[2*group]:m.cells[2*group+1]]
	if at+len(wanted) > len(m.text) {
		return -1
	}
	m.meter.Charge(len(wanted))
	for i, unit := range wanted {
		a, b := rune(unit), rune(m.text[at+i])
		if flags&CaseInsensitive != 0 && (flags&UnicodeCase != 0 || a|b < 0x80) {
			a, b = unicode.ToLower(a), unicode.ToLower(b)
		}
		if a != b {
			return -1
		}
	}
	return at + len(wanted)
}

func (m *matcher) holds(assertion rune, at int) bool {
	before, after := m.unit(at-1), m.unit(at)
	insideLineEnd := before == '\r' && after == '\n'
	switch assertion {
	case 'A':
		return at == 0
	case 'G':
		return at == m.from
	case 'z':
		return after == end
	case 'Z':
		last := m.unit(at+1) == end || after == '\r' && m.unit(at+1) == '\n' && m.unit(at+2) == end
		return after == end || endsLine(after) && last && !insideLineEnd
	case '^':
		return after != end && (at == 0 || endsLine(before) && !insideLineEnd)
	case '$':
		return after == end || endsLine(after) && !insideLineEnd
	}
	return (isWord(before) != isWord(after)) == (assertion == 'b')
}

func (m *matcher) unit(i int) rune {
	if i < 0 || i >= len(m.text) {
		return end
	}
	return rune(m.text[i])
}

func endsLine(r rune) bool { return r == '\n' || r == '\r' || r == 0x85 || r == 0x2028 || r == 0x2029 }

func isWord(r rune) bool { return r == '_' || r != end && (unicode.IsLetter(r) || unicode.IsDigit(r)) }
