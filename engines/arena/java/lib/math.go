package lib

import (
	"math"

	"tickwerk/engines/arena/java/lib/exact"
	"tickwerk/engines/arena/java/vm"
)

// seriesSteps is the price of a function that sums a series.
const seriesSteps = 40

func unary(f func(float64) float64) vm.Native {
	return func(_ *machine, args []value) value { return vm.Double(f(args[0].Double())) }
}

func binary(f func(x, y float64) float64) vm.Native {
	return func(_ *machine, args []value) value { return vm.Double(f(args[0].Double(), args[1].Double())) }
}

func circular(f func(float64) float64) vm.Native {
	return func(m *machine, args []value) value {
		x := args[0].Double()
		if math.Abs(x) >= exact.LargeAngle {
			m.Charge(10 * seriesSteps)
		}
		return vm.Double(f(x))
	}
}

func pow(m *machine, args []value) value {
	x, y := args[0].Double(), args[1].Double()
	if y == 2 {
		return vm.Double(x * x)
	}
	m.Charge(2 * seriesSteps)
	return vm.Double(exact.Pow(x, y))
}

// remainder pays for each bit of the quotient, which long division works through.
func remainder(m *machine, args []value) value {
	x, y := args[0].Double(), args[1].Double()
	_, xBits := math.Frexp(x)
	_, yBits := math.Frexp(y)
	m.Charge(4 * max(xBits-yBits, 1))
	return vm.Double(math.Remainder(x, y))
}

func nextAfter(x, towards float64) float64 {
	if x == towards {
		return towards
	}
	return math.Nextafter(x, towards)
}
