package lib

import (
	"strconv"

	"tickwerk/engines/arena/java/vm"
)

func parseInt(m *machine, args []value) value { return parseInteger(m, args[0], int(args[1]), 32) }

func parseLong(m *machine, args []value) value { return parseInteger(m, args[0], int(args[1]), 64) }

func longText(m *machine, args []value) value {
	return digitsOf(m, strconv.FormatInt(args[0].Long(), radixOrTen(args[1])))
}

func unsignedText(m *machine, args []value) value {
	return digitsOf(m, strconv.FormatUint(uint64(args[0]), radixOrTen(args[1])))
}

// ofBits makes a native of a function of the bits of a long.
func ofBits[T int | uint64](f func(uint64) T) vm.Native {
	return func(_ *machine, args []value) value { return value(f(uint64(args[0]))) }
}

func digitsOf(m *machine, digits string) value {
	m.Charge(8 + len(digits))
	return m.NewText(digits).Value()
}

func radixOrTen(radix value) int {
	if radix < 2 || radix > 36 {
		return 10
	}
	return int(radix)
}

const numberFormat = "java.lang.NumberFormatException"

func parseInteger(m *machine, text value, radix, size int) value {
	switch {
	case text.Ref() == vm.Null:
		m.Throw(numberFormat, "Cannot parse null string")
	case radix < 2:
		m.Throw(numberFormat, "radix "+strconv.Itoa(radix)+" less than Character.MIN_RADIX")
	case radix > 36:
		m.Throw(numberFormat, "radix "+strconv.Itoa(radix)+" greater than Character.MAX_RADIX")
	}
	units := m.Chars(text.Ref())
	m.Charge(4 + len(units))
	negative := len(units) > 0 && units[0] == '-'
	if negative || len(units) > 0 && units[0] == '+' {
		units = units[1:]
	}
	largest := uint64(1) << (size - 1)
	if !negative {
		largest--
	}
	n, valid := uint64(0), len(units) > 0
	for i := 0; valid && i < len(units); i++ {
		d := digit(rune(units[i]), radix)
		valid = d >= 0 && n <= (largest-uint64(d))/uint64(radix)
		n = n*uint64(radix) + uint64(d)
	}
	if !valid {
		message := `For input string: "` + m.Text(text.Ref()) + `"`
		if radix != 10 {
			message += " under radix " + strconv.Itoa(radix)
		}
		m.Throw(numberFormat, message)
	}
	if negative {
		return -value(n)
	}
	return value(n)
}
