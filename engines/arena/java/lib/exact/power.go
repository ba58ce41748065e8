package exact

import (
	"math"
	"sync"
)

var (
	ln2  = pair{0.6931471805599453, 2.3190468138462996e-17}
	ln10 = pair{2.302585092994046, -2.1707562233822494e-16}
)

// taylor holds the coefficients of (e^x - 1)/x in x, and of sin(x)/x, cos(x) and atanh(x)/x in x².
type taylor struct{ expm1, sin, cos, atanh []pair }

var coefficients = sync.OnceValue(func() (t taylor) {
	inverseFactorial := single(1)
	for n := range 24 {
		signed := inverseFactorial
		if n%4 >= 2 {
			signed = signed.neg()
		}
		if n%2 == 0 {
			t.cos = append(t.cos, signed)
		} else {
			t.sin = append(t.sin, signed)
		}
		inverseFactorial = inverseFactorial.div(single(float64(n + 1)))
		if n < 17 {
			t.expm1 = append(t.expm1, inverseFactorial)
			t.atanh = append(t.atanh, single(1).div(single(float64(2*n+1))))
		}
	}
	return t
})

// splitExp returns m and k such that e^x = (1 + m) × 2^k.
func splitExp(x pair) (m pair, k int) {
	doublings := math.RoundToEven(x.hi / ln2.hi)
	rest := x.add(ln2.mul(single(-doublings)))
	return rest.mul(series(rest, coefficients().expm1)), int(doublings)
}

func exp(x pair) float64 {
	switch {
	case math.IsNaN(x.hi):
		return x.hi
	case x.hi > 710:
		return math.Inf(1)
	case x.hi < -746:
		return 0
	}
	m, k := splitExp(x)
	return math.Ldexp(m.plus(1).hi, k)
}

// expm1 takes x of moderate size.
func expm1(x float64) pair {
	m, k := splitExp(single(x))
	if k == 0 {
		return m
	}
	return m.plus(1).scaled(k).plus(-1)
}

// log takes a positive, finite x.
func log(x pair) pair {
	fraction, k := math.Frexp(x.hi)
	if fraction < math.Sqrt2/2 {
		k--
	}
	x = x.scaled(-k)
	s := x.plus(-1).div(x.plus(1))
	atanh := s.mul(series(s.mul(s), coefficients().atanh))
	return atanh.add(atanh).add(ln2.mul(single(float64(k))))
}

func isOrdinary(x float64) bool { return x != 0 && math.Abs(x) <= math.MaxFloat64 }

// Exp returns e^x.
func Exp(x float64) float64 { return exp(single(x)) }

// Expm1 returns e^x - 1.
func Expm1(x float64) float64 {
	switch size := math.Abs(x); {
	case size < 0x1p-54:
		return x
	case size < 100:
		return expm1(x).hi
	}
	return Exp(x) - 1
}

// Log returns the natural logarithm.
func Log(x float64) float64 {
	if x < 0 || !isOrdinary(x) {
		return math.Log(x)
	}
	return log(single(x)).hi
}

// Log10 returns the decimal logarithm.
func Log10(x float64) float64 {
	if x < 0 || !isOrdinary(x) {
		return math.Log(x)
	}
	return log(single(x)).div(ln10).hi
}

// Log1p returns the natural logarithm of 1 + x.
func Log1p(x float64) float64 {
	switch {
	case math.Abs(x) < 0x1p-54:
		return x
	case x <= -1 || !isOrdinary(x):
		return math.Log(1 + x)
	}
	return log(sum(1, x)).hi
}

// Pow returns x^y.
func Pow(x, y float64) float64 {
	switch {
	case y == 0:
		return 1
	case math.IsNaN(y), math.Abs(x) == 1 && math.IsInf(y, 0):
		return math.NaN() // where Go answers 1
	case !isOrdinary(x) || !isOrdinary(y):
		return math.Pow(x, y)
	case x < 0 && y != math.Floor(y):
		return math.NaN()
	case x < 0 && y/2 != math.Floor(y/2):
		return -Pow(-x, y)
	}
	logarithm := log(single(math.Abs(x)))
	switch rough := times(logarithm.hi, y); {
	case math.Abs(rough) > 746 || rough == 0:
		return Exp(rough)
	case math.Abs(rough) < 600 && math.Abs(y) <= 1024 && y == math.Floor(y):
		return wholePower(math.Abs(x), int(y))
	}
	return exp(logarithm.mul(single(y)))
}

// wholePower multiplies out, which also rounds rightly what lies halfway between two doubles.
func wholePower(x float64, n int) float64 {
	result, factor := single(1), single(x)
	for left := max(n, -n); left > 0; left >>= 1 {
		if left&1 != 0 {
			result = result.mul(factor)
		}
		factor = factor.mul(factor)
	}
	if n < 0 {
		return single(1).div(result).hi
	}
	return result.hi
}

// Cbrt returns the cube root.
func Cbrt(x float64) float64 {
	if !isOrdinary(x) {
		return x
	}
	return math.Copysign(exp(log(single(math.Abs(x))).div(single(3))), x)
}

// Hypot returns the length of the vector (x, y).
func Hypot(x, y float64) float64 {
	if math.IsInf(x, 0) || math.IsInf(y, 0) {
		return math.Inf(1)
	}
	if !isOrdinary(x) || !isOrdinary(y) {
		return math.Abs(x + y)
	}
	_, k := math.Frexp(max(math.Abs(x), math.Abs(y)))
	x, y = math.Ldexp(x, -k), math.Ldexp(y, -k)
	return math.Ldexp(math.Sqrt(product(x, x).add(product(y, y)).hi), k)
}

// Beyond this size, e^-x is lost beside e^x.
const hyperbolicLimit = 40

// Sinh returns the hyperbolic sine.
func Sinh(x float64) float64 {
	switch size := math.Abs(x); {
	case size < 0x1p-28:
		return x
	case size < hyperbolicLimit:
		m := expm1(size)
		return math.Copysign(m.add(m.div(m.plus(1))).hi/2, x)
	}
	return math.Copysign(Cosh(x), x)
}

// Cosh returns the hyperbolic cosine.
func Cosh(x float64) float64 {
	size := math.Abs(x)
	if size < hyperbolicLimit {
		e := expm1(size).plus(1)
		return e.add(single(1).div(e)).hi / 2
	}
	return exp(ln2.neg().plus(min(size, 1000)))
}

// Tanh returns the hyperbolic tangent.
func Tanh(x float64) float64 {
	if !(math.Abs(x) >= 0x1p-28) {
		return x
	}
	m := expm1(2 * min(math.Abs(x), hyperbolicLimit))
	return math.Copysign(m.div(m.plus(2)).hi, x)
}
