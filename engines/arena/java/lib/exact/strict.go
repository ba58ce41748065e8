package exact

import "math"

// The Java specification defines StrictMath by the approximations of fdlibm,
// and a JVM uses them for the inverse circular functions of Math too. They are
// not always rounded best, so only their coefficients, applied in their order,
// give the digits that a JVM prints. The file NOTICE has fdlibm's terms.

// polynomial sums coefficients[i] × x^i.
func polynomial(x float64, coefficients ...float64) (total float64) {
	for i := len(coefficients) - 1; i >= 0; i-- {
		total = coefficients[i] + times(x, total)
	}
	return total
}

// Atan returns the arc tangent.
func Atan(x float64) float64 {
	// Move the argument near 0, by subtracting an angle whose tangent is 1/2, 1, 3/2 or infinite.
	var base pair
	t := math.Abs(x)
	switch {
	case !(t >= 0x1p-29):
		return x
	case t < 7.0/16:
	case t < 11.0/16:
		base, t = pair{4.63647609000806093515e-01, 2.26987774529616870924e-17}, (times(2, t)-1)/(2+t)
	case t < 19.0/16:
		base, t = pair{quarter / 2, quarterRest / 2}, (t-1)/(t+1)
	case t < 39.0/16:
		base, t = pair{9.82793723247329054082e-01, 1.39033110312309984516e-17}, (t-1.5)/(1+times(1.5, t))
	default:
		base, t = pair{quarter, quarterRest}, -1/t
	}
	square := times(t, t)
	fourth := times(square, square)
	odd := times(square, polynomial(fourth, 3.33333333333329318027e-01, 1.42857142725034663711e-01,
		9.09088713343650656196e-02, 6.66107313738753120669e-02, 4.97687799461593236017e-02, 1.62858201153657823623e-02))
	even := times(fourth, polynomial(fourth, -1.99999999998764832476e-01, -1.11111104054623557880e-01,
		-7.69187620504482999495e-02, -5.83357013379057348645e-02, -3.65315727442169155270e-02))
	return math.Copysign(base.hi-(times(t, odd+even)-base.lo-t), x)
}

// Atan2 returns the angle of the point (x, y).
func Atan2(y, x float64) float64 {
	if !isOrdinary(x) || !isOrdinary(y) {
		return math.Atan2(y, x)
	}
	slope := math.Abs(y / x)
	angle := Atan(slope)
	if x < 0 {
		if slope > 0x1p60 {
			angle = quarter
		}
		angle = math.Pi - (angle - 2*quarterRest)
	}
	return math.Copysign(angle, y)
}

// arcExcess approximates asin(s)/s - 1, given the square of an s up to 1/2.
func arcExcess(square float64) float64 {
	above := polynomial(square, 0, 1.66666666666666657415e-01, -3.25565818622400915405e-01, 2.01212532134862925881e-01,
		-4.00555345006794114027e-02, 7.91534994289814532176e-04, 3.47933107596021167570e-05)
	return above / polynomial(square, 1, -2.40339491173441421878e+00, 2.02094576023350569471e+00,
		-6.88283971605453293030e-01, 7.70381505559019352791e-02)
}

// halfAngle returns, for a cosine from 1/2 to 1, the sine of half its angle, that
// sine as a pair with a short first part, and its excess.
func halfAngle(cosine float64) (s float64, split pair, excess float64) {
	square := times(1-cosine, 0.5)
	s = math.Sqrt(square)
	short := math.Float64frombits(math.Float64bits(s) &^ (1<<32 - 1))
	return s, pair{short, (square - times(short, short)) / (s + short)}, arcExcess(square)
}

// Asin returns the arc sine.
func Asin(x float64) float64 {
	size := math.Abs(x)
	if size < 0.5 {
		return x + times(x, arcExcess(times(x, x)))
	}
	s, split, excess := halfAngle(size)
	if size >= 0x1.f3333p-1 {
		return math.Copysign(quarter-(times(2, s+times(s, excess))-quarterRest), x)
	}
	small := times(2*s, excess) - (quarterRest - times(2, split.lo))
	return math.Copysign(quarter/2-(small-(quarter/2-times(2, split.hi))), x)
}

// Acos returns the arc cosine.
func Acos(x float64) float64 {
	switch {
	case x == 1:
		return 0
	case math.Abs(x) < 0.5:
		return quarter - (x - (quarterRest - times(x, arcExcess(times(x, x)))))
	}
	s, split, excess := halfAngle(math.Abs(x))
	if x < 0 {
		return math.Pi - times(2, s+(times(excess, s)-quarterRest))
	}
	return 2 * (split.hi + (times(excess, s) + split.lo))
}

// StrictLog is StrictMath.log for a positive, finite x. The sequence of Random.nextGaussian depends on its last bit.
func StrictLog(x float64) float64 {
	fraction, power := math.Frexp(x)
	top := math.Float64bits(fraction) >> 32 & (1<<20 - 1)
	if top < 0x6a09c { // below the root of 2
		fraction, power = fraction+fraction, power-1
	}
	f := fraction - 1
	high, low := times(float64(power), 6.93147180369123816490e-01), times(float64(power), 1.90821492927058770002e-10)
	if (top+2)&(1<<20-1) < 3 { // very near a power of 2
		return high - (times(times(f, f), 0.5-times(1.0/3, f)) - low - f)
	}
	s := f / (2 + f)
	square := times(s, s)
	fourth := times(square, square)
	rest := times(square, polynomial(fourth, 6.666666666666735130e-01, 2.857142874366239149e-01, 1.818357216161805012e-01, 1.479819860511658591e-01)) +
		times(fourth, polynomial(fourth, 3.999999999940941908e-01, 2.222219843214978396e-01, 1.531383769920937332e-01))
	if 0x6147a <= top && top <= 0x6b851 { // near the root of 2
		half := times(times(0.5, f), f)
		return high - (half - (times(s, half+rest) + low) - f)
	}
	return high - (times(s, f-rest) - low - f)
}
