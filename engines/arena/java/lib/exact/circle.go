package exact

import (
	"math"
	"math/big"
	"sync"
)

// LargeAngle is the size from which reducing an angle takes big numbers, and much longer.
const LargeAngle = 1 << 30

// A quarter turn as the sum of three doubles.
const (
	quarter     = 1.5707963267948966
	quarterRest = 6.123233995736766e-17
	quarterLast = -1.4973849048591698e-33
)

// reduce returns what is left of x after the nearest number of quarter turns, and that number modulo 4.
func reduce(x float64) (rest pair, quarters int) {
	if math.Abs(x) >= LargeAngle {
		return reduceLarge(x)
	}
	n := math.RoundToEven(x / quarter)
	rest = product(-n, quarter).plus(x).add(product(-n, quarterRest)).plus(times(-n, quarterLast))
	return rest, int(n) & 3
}

// fixedPoint is the number of binary places that reduce even the largest double exactly.
const fixedPoint = 1200

// bigQuarter is π/2 in fixed point, from π/4 = 4 atan(1/5) - atan(1/239).
var bigQuarter = sync.OnceValue(func() *big.Int {
	arctangent := func(factor, inverse int64) *big.Int {
		total, power := new(big.Int), big.NewInt(factor*inverse)
		power.Lsh(power, fixedPoint)
		for n := int64(1); power.Sign() != 0; n += 2 {
			power.Quo(power, big.NewInt(-inverse*inverse))
			total.Sub(total, new(big.Int).Quo(power, big.NewInt(n)))
		}
		return total
	}
	return new(big.Int).Sub(arctangent(8, 5), arctangent(2, 239))
})

func reduceLarge(x float64) (pair, int) {
	fraction, power := math.Frexp(x)
	angle, half := big.NewInt(int64(fraction*(1<<53))), new(big.Int).Rsh(bigQuarter(), 1)
	angle.Lsh(angle, uint(fixedPoint+power-53)).Add(angle, half)
	turns, left := new(big.Int).DivMod(angle, bigQuarter(), new(big.Int))
	left.Sub(left, half)
	// Take the rest apart into pieces of 50 bits, each of which a double holds.
	var rest pair
	for place := 0; place > -200; {
		place -= 50
		piece := new(big.Int).Rsh(left, uint(fixedPoint+place))
		rest = rest.plus(math.Ldexp(float64(piece.Int64()), place))
		left.Sub(left, piece.Lsh(piece, uint(fixedPoint+place)))
	}
	return rest, int(turns.Mod(turns, big.NewInt(4)).Int64())
}

// sine returns the sine of rest plus so many quarter turns.
func sine(rest pair, quarters int) (y pair) {
	if quarters&1 == 0 {
		y = rest.mul(series(rest.mul(rest), coefficients().sin))
	} else {
		y = series(rest.mul(rest), coefficients().cos)
	}
	if quarters&2 != 0 {
		return y.neg()
	}
	return y
}

// circular gives the answer for a tiny angle and NaN for none, and else applies f to the reduced angle.
func circular(x, tiny float64, f func(rest pair, quarters int) pair) float64 {
	switch {
	case math.Abs(x) < 0x1p-28:
		return tiny
	case !isOrdinary(x):
		return math.NaN()
	}
	return f(reduce(x)).hi
}

// Sin returns the sine.
func Sin(x float64) float64 { return circular(x, x, sine) }

// Cos returns the cosine.
func Cos(x float64) float64 {
	return circular(x, 1, func(rest pair, quarters int) pair { return sine(rest, quarters+1) })
}

// Tan returns the tangent.
func Tan(x float64) float64 {
	return circular(x, x, func(rest pair, quarters int) pair { return sine(rest, quarters).div(sine(rest, quarters+1)) })
}
