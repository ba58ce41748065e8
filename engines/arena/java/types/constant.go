package types

import (
	"math"
	"strconv"
	"strings"
)

// Constant is the value of a constant expression. Its type says which field holds it.
type Constant struct {
	Int   int64    // boolean (0 or 1), byte, short, char, int, long
	Float float64  // double, or a float widened exactly
	Text  []uint16 // String, in UTF-16
}

// FormatFloat prints a double (64 bits) or a float (32 bits) as Java does.
func FormatFloat(x float64, bits int) string {
	switch size := math.Abs(x); {
	case math.IsNaN(x):
		return "NaN"
	case math.IsInf(x, 1):
		return "Infinity"
	case math.IsInf(x, -1):
		return "-Infinity"
	case size == 0 || size >= 1e-3 && size < 1e7:
		plain := strconv.FormatFloat(x, 'f', -1, bits)
		if !strings.Contains(plain, ".") {
			plain += ".0"
		}
		return plain
	}
	scientific := strconv.FormatFloat(x, 'e', -1, bits)
	if !strings.Contains(scientific, ".") {
		// Java prints two digits at least, and picks the closest two: 4.9E-324.
		scientific = strconv.FormatFloat(x, 'e', 1, bits)
	}
	digits, exponent, _ := strings.Cut(scientific, "e")
	power, _ := strconv.Atoi(exponent)
	return digits + "E" + strconv.Itoa(power)
}
