package lib

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"
	"sort"
	"strconv"

	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
)

// primitives is an array of any primitive type, seen through the slice that fits its elements' size.
type primitives struct {
	kind   vm.Kind
	length int
	bytes  []byte
	chars  []uint16
	ints   []int32
	longs  []int64
}

func view(m *machine, array value) primitives {
	ref := array.Ref()
	p := primitives{kind: m.ClassOf(ref).Element.Kind, length: m.Len(ref)}
	switch p.kind.Size() {
	case 1:
		p.bytes = m.Bytes(ref)
	case 2:
		p.chars = m.Chars(ref)
	case 4:
		p.ints = m.Ints(ref)
	default:
		p.longs = m.Longs(ref)
	}
	return p
}

func (p *primitives) get(i int) value {
	switch {
	case p.ints != nil:
		return value(p.ints[i])
	case p.longs != nil:
		return value(p.longs[i])
	case p.bytes != nil:
		return value(int8(p.bytes[i]))
	case p.kind == vm.KindShort:
		return value(int16(p.chars[i]))
	}
	return value(p.chars[i])
}

func (p *primitives) set(i int, v value) {
	switch {
	case p.ints != nil:
		p.ints[i] = int32(v)
	case p.longs != nil:
		p.longs[i] = int64(v)
	case p.bytes != nil:
		p.bytes[i] = byte(v)
	default:
		p.chars[i] = uint16(v)
	}
}

// rank maps an element to an integer with the same order, in which -0.0 comes
// before 0.0, and NaN last.
func (p *primitives) rank(v value) int {
	switch p.kind {
	case vm.KindDouble:
		v = doubleBits(v)
	case vm.KindFloat:
		v = floatBits(v)
	}
	return int(p.mirror(v))
}

// mirror reverses the order of the bit patterns of negative floating-point numbers. It is its own inverse.
func (p *primitives) mirror(v value) value {
	switch {
	case v < 0 && p.kind == vm.KindDouble:
		return v ^ math.MaxInt64
	case v < 0 && p.kind == vm.KindFloat:
		return v ^ math.MaxInt32
	}
	return v
}

// checkRange returns the range that args name after an array.
func checkRange(m *machine, args []value) (from, to int) {
	length, from, to := m.Len(args[0].Ref()), int(args[1]), int(args[2])
	switch {
	case from > to:
		m.Throw("java.lang.IllegalArgumentException", fmt.Sprintf("fromIndex(%d) > toIndex(%d)", from, to))
	case from < 0:
		m.Throw("java.lang.ArrayIndexOutOfBoundsException", "Array index out of range: "+strconv.Itoa(from))
	case to > length:
		m.Throw("java.lang.ArrayIndexOutOfBoundsException", "Array index out of range: "+strconv.Itoa(to))
	}
	return from, to
}

func fillArray(m *machine, args []value) value {
	from, to := checkRange(m, args)
	m.Charge((to - from) / 2)
	p := view(m, args[0])
	for i := from; i < to; i++ {
		p.set(i, args[3])
	}
	return 0
}

func sortArray(m *machine, args []value) value {
	from, to := checkRange(m, args)
	m.Charge(8 + (to-from)*bits.Len(uint(to-from)))
	p := view(m, args[0])
	ranks := make([]int, to-from)
	for i := range ranks {
		ranks[i] = p.rank(p.get(from + i))
	}
	sort.Ints(ranks)
	for i, rank := range ranks {
		p.set(from+i, p.mirror(value(rank)))
	}
	return 0
}

// searchArray halves exactly as Java does, which decides among equal elements.
func searchArray(m *machine, args []value) value {
	low, to := checkRange(m, args)
	m.Charge(2 * bits.Len(uint(to-low)))
	p := view(m, args[0])
	key := p.rank(args[3])
	for high := to - 1; low <= high; {
		middle := (low + high) / 2
		switch rank := p.rank(p.get(middle)); {
		case rank < key:
			low = middle + 1
		case rank > key:
			high = middle - 1
		default:
			return value(middle)
		}
	}
	return value(-low - 1)
}

// mismatch returns the first index at which a and b differ, or -1.
func mismatch(m *machine, a, b primitives) int {
	shared := min(a.length, b.length)
	for i := range shared {
		if m.Charge(1); a.rank(a.get(i)) != b.rank(b.get(i)) {
			return i
		}
	}
	if a.length == b.length {
		return -1
	}
	return shared
}

func arraysEqual(m *machine, args []value) value {
	if args[0].Ref() == vm.Null || args[1].Ref() == vm.Null {
		return vm.Bool(args[0].Ref() == args[1].Ref())
	}
	a, b := view(m, args[0]), view(m, args[1])
	return vm.Bool(a.kind == b.kind && a.length == b.length && mismatch(m, a, b) < 0)
}

func compareArrays(m *machine, args []value) value {
	if args[0].Ref() == vm.Null || args[1].Ref() == vm.Null {
		return vm.Bool(args[0].Ref() != vm.Null) - vm.Bool(args[1].Ref() != vm.Null)
	}
	a, b := view(m, args[0]), view(m, args[1])
	i := mismatch(m, a, b)
	switch {
	case i < 0 || i == min(a.length, b.length):
		return value(a.length - b.length)
	case a.kind.Size() < 4:
		return a.get(i) - b.get(i)
	}
	return value(cmp.Compare(a.rank(a.get(i)), b.rank(b.get(i))))
}

func hashArray(m *machine, args []value) value {
	if args[0].Ref() == vm.Null {
		return 0
	}
	p := view(m, args[0])
	m.Charge(p.length)
	hash := int32(1)
	for i := range p.length {
		v := p.mirror(value(p.rank(p.get(i))))
		if p.kind == vm.KindBoolean {
			v = 1237 - 6*v
		} else if p.kind.Wide() {
			v ^= v >> 32
		}
		hash = 31*hash + int32(v)
	}
	return vm.Int(hash)
}

func arrayText(m *machine, args []value) value {
	if args[0].Ref() == vm.Null {
		return m.NewText("null").Value()
	}
	p := view(m, args[0])
	m.Charge(8 * p.length)
	text := []uint16{'['}
	for i := range p.length {
		if i > 0 {
			text = append(text, ',', ' ')
		}
		m.Reserve(2 * len(text))
		text = p.appendElement(m, text, p.get(i))
	}
	return m.NewString(append(text, ']')).Value()
}

func (p *primitives) appendElement(m *machine, text []uint16, v value) []uint16 {
	var word string
	switch p.kind {
	case vm.KindChar:
		return append(text, uint16(v))
	case vm.KindBoolean:
		word = strconv.FormatBool(v.Bool())
	case vm.KindFloat:
		m.Charge(floatSteps)
		word = types.FormatFloat(float64(v.Float()), 32)
	case vm.KindDouble:
		m.Charge(floatSteps)
		word = types.FormatFloat(v.Double(), 64)
	default:
		word = strconv.FormatInt(v.Long(), 10)
	}
	for _, c := range []byte(word) {
		text = append(text, uint16(c))
	}
	return text
}
