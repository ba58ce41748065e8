package lib

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"tickwerk/engines/arena/java/types"
)

// floatSteps is the price of converting between a floating-point number and its digits.
const floatSteps = 40

// The one NaN that programs get to see, whichever the processor made.
const (
	doubleNaN value = 0x7ff8000000000000
	floatNaN  value = 0x7fc00000
)

func doubleText(m *machine, args []value) value {
	return m.NewText(types.FormatFloat(args[0].Double(), 64)).Value()
}

func floatText(m *machine, args []value) value {
	return m.NewText(types.FormatFloat(float64(args[0].Float()), 32)).Value()
}

func decimalText(m *machine, args []value) value {
	precision := int(args[2])
	m.Reserve(2 * precision)
	m.Charge(2*floatSteps + precision)
	return m.NewText(formatDecimal(args[0].Double(), byte(args[1]), precision)).Value()
}

func doubleBits(v value) value {
	if math.IsNaN(v.Double()) {
		return doubleNaN
	}
	return v
}

func floatBits(v value) value {
	if math.IsNaN(float64(v.Float())) {
		return floatNaN
	}
	return v
}

func parseFloat(m *machine, text value, size int) float64 {
	m.Charge(floatSteps + 4*m.Len(text.Ref()))
	written := strings.TrimFunc(m.Text(text.Ref()), func(r rune) bool { return r <= ' ' })
	if written == "" {
		m.Throw(numberFormat, "empty String")
	}
	if _, exponent, _ := strings.Cut(strings.ToLower(written), "e"); len(written) > 19 || len(exponent) > 2 {
		m.Charge(50 * floatSteps) // such a number may need long division
	}
	number := written
	unsigned := strings.TrimLeft(written, "+-")
	// Go knows more words than Java, and underscores, but not the letter of the type.
	valid := unsigned == "Infinity" || unsigned == "NaN"
	if !valid {
		valid = !strings.ContainsAny(unsigned, "iInN_")
		if last := len(number) - 1; strings.IndexByte("fFdD", number[last]) >= 0 {
			number = number[:last]
		}
	} else if unsigned == "NaN" && len(written) <= len("-NaN") {
		number = unsigned
	}
	x, err := strconv.ParseFloat(number, size)
	if valid && !errors.Is(err, strconv.ErrSyntax) {
		return x
	}
	if digits := unsigned[:len(unsigned)-len(strings.TrimLeft(unsigned, ".0123456789"))]; strings.Count(digits, ".") > 1 {
		m.Throw(numberFormat, "multiple points")
	}
	m.Throw(numberFormat, `For input string: "`+written+`"`)
	return 0
}

// decimal is the number 0.digits × 10^point.
type decimal struct {
	digits []byte
	point  int
}

// formatDecimal writes x, finite and without a sign, for %e, %f or %g. Java
// rounds the shortest digits half up, not the exact value: 1.005 gives 1.01.
func formatDecimal(x float64, kind byte, precision int) string {
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', -1, 64), "e")
	power, _ := strconv.Atoi(exponent)
	d := decimal{[]byte(strings.Replace(mantissa, ".", "", 1)), power + 1}
	switch kind {
	case 'e':
		return d.rounded(precision + 1).scientific(precision)
	case 'f':
		return d.rounded(d.point + precision).plain(precision)
	}
	precision = max(precision, 1)
	if d = d.rounded(precision); d.point < -3 || d.point > precision {
		return d.scientific(precision - 1)
	}
	return d.plain(precision - d.point)
}

func (d decimal) rounded(keep int) decimal {
	switch {
	case keep >= len(d.digits):
		return d
	case keep < 0 || d.digits[keep] < '5':
		return decimal{d.digits[:max(keep, 0)], d.point}
	}
	for i := keep - 1; i >= 0; i-- {
		if d.digits[i] != '9' {
			d.digits[i]++
			return decimal{d.digits[:i+1], d.point}
		}
	}
	return decimal{[]byte{'1'}, d.point + 1}
}

func (d decimal) plain(places int) string {
	var text []byte
	for i := min(d.point-1, 0); i < d.point+places; i++ {
		if i == d.point {
			text = append(text, '.')
		}
		if 0 <= i && i < len(d.digits) {
			text = append(text, d.digits[i])
		} else {
			text = append(text, '0')
		}
	}
	return string(text)
}

func (d decimal) scientific(places int) string {
	sign, power := "e+", d.point-1
	if power < 0 {
		sign, power = "e-", -power
	}
	if power < 10 {
		sign += "0"
	}
	return decimal{d.digits, 1}.plain(places) + sign + strconv.Itoa(power)
}
