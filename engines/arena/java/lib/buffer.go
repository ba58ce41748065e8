package lib

import (
	"fmt"
	"slices"
)

func copyChars(m *machine, args []value) value {
	source, target, at := m.Chars(args[0].Ref()), m.Chars(args[1].Ref()), int(args[2])
	if at < 0 || at+len(source) > len(target) {
		m.Throw("java.lang.StringIndexOutOfBoundsException", fmt.Sprintf("offset %d, count %d, length %d", at, len(source), len(target)))
	}
	m.Charge(len(source) / 16)
	copy(target[at:], source)
	return 0
}

func reverseChars(m *machine, args []value) value {
	units := m.Chars(args[0].Ref())[:args[1]]
	m.Charge(len(units) / 2)
	slices.Reverse(units)
	for i := 0; i+1 < len(units); i++ {
		if units[i]&0xfc00 == 0xdc00 && units[i+1]&0xfc00 == 0xd800 {
			units[i], units[i+1] = units[i+1], units[i]
			i++
		}
	}
	return 0
}

func cutString(m *machine, args []value) value {
	return m.NewString(m.Chars(args[0].Ref())[args[1]:args[2]]).Value()
}

func findInBuffer(m *machine, args []value) value {
	return value(search(m, m.Chars(args[0].Ref())[:args[1]], m.Chars(args[2].Ref()), int(args[3])))
}
