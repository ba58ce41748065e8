package lib

import (
	"math/bits"
	"strconv"

	"tickwerk/engines/arena/java/vm"
)

func integerNative(method string) vm.Native {
	switch method {
	case "parseInt":
		return func(m *machine, args []value) value { return parseInteger(m, args[0], int(args[1]), 32) }
	case "parseLong":
		return func(m *machine, args []value) value { return parseInteger(m, args[0], int(args[1]), 64) }
	case "toString":
		return func(m *machine, args []value) value {
			return digitsOf(m, strconv.FormatInt(args[0].Long(), radixOrTen(args[1])))
		}
	case "toUnsignedString":
		return func(m *machine, args []value) value {
			return digitsOf(m, strconv.FormatUint(uint64(args[0]), radixOrTen(args[1])))
		}
	case "bitCount":
		return func(_ *machine, args []value) value { return value(bits.OnesCount64(uint64(args[0]))) }
	case "numberOfLeadingZeros":
		return func(_ *machine, args []value) value { return value(bits.LeadingZeros64(uint64(args[0]))) }
	case "numberOfTrailingZeros":
		return func(_ *machine, args []value) value { return value(bits.TrailingZeros64(uint64(args[0]))) }
	case "reverse":
		return func(_ *machine, args []value) value { return value(bits.Reverse64(uint64(args[0]))) }
	case "reverseBytes":
		return func(_ *machine, args []value) value { return value(bits.ReverseBytes64(uint64(args[0]))) }
	}
	return nil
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
