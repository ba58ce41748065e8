// Package exact computes the functions of Java's Math so that they give the
// same bits on every processor, and nearly always those of a JVM.
//
// Go's package math does neither: it uses assembly on some processors, lets
// the compiler fuse multiplications with additions on others, and is a few
// units off in the last place, which shows as soon as a result is printed.
// Here every product is rounded by an explicit conversion, and most functions
// are worked out in pairs of doubles and rounded once. The few for which a JVM
// always follows the formulas of fdlibm follow these too.
package exact

import "math"

// pair is the sum of two doubles, with about 106 bits. Rounded, it is hi.
type pair struct{ hi, lo float64 }

func single(x float64) pair { return pair{hi: x} }

// times is a product that the compiler cannot fuse with a sum.
func times(a, b float64) float64 { return float64(a * b) }

// sum returns a + b without error.
func sum(a, b float64) pair {
	s := a + b
	part := s - a
	return pair{s, (a - (s - part)) + (b - part)}
}

// halves splits x into two numbers whose products with like ones are exact.
func halves(x float64) (hi, lo float64) {
	scaled := times(x, 1<<27+1)
	hi = scaled - (scaled - x)
	return hi, x - hi
}

// product returns a × b without error.
func product(a, b float64) pair {
	p := times(a, b)
	ah, al := halves(a)
	bh, bl := halves(b)
	return pair{p, times(ah, bh) - p + times(ah, bl) + times(al, bh) + times(al, bl)}
}

func (a pair) neg() pair { return pair{-a.hi, -a.lo} }

func (a pair) add(b pair) pair {
	s := sum(a.hi, b.hi)
	return sum(s.hi, s.lo+(a.lo+b.lo))
}

func (a pair) plus(x float64) pair { return a.add(single(x)) }

func (a pair) mul(b pair) pair {
	p := product(a.hi, b.hi)
	return sum(p.hi, p.lo+(times(a.hi, b.lo)+times(a.lo, b.hi)))
}

func (a pair) div(b pair) pair {
	q := a.hi / b.hi
	return sum(q, a.add(b.mul(single(-q))).hi/b.hi)
}

// scaled returns a × 2^power.
func (a pair) scaled(power int) pair { return pair{math.Ldexp(a.hi, power), math.Ldexp(a.lo, power)} }

// series sums coefficients[i] × x^i. Only the first terms, which are large, need pairs.
func series(x pair, coefficients []pair) pair {
	const precise = 5
	tail := 0.0
	for i := len(coefficients) - 1; i >= precise; i-- {
		tail = times(tail, x.hi) + coefficients[i].hi
	}
	total := single(tail)
	for i := precise - 1; i >= 0; i-- {
		total = total.mul(x).add(coefficients[i])
	}
	return total
}
