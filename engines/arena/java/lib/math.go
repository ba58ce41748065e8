package lib

import (
	"math"

	"tickwerk/engines/arena/java/lib/exact"
	"tickwerk/engines/arena/java/vm"
)

// seriesSteps is the price of a function that sums a series.
const seriesSteps = 40

func mathNative(method string) vm.Native {
	switch method {
	case "random":
		return func(m *machine, _ []value) value { return vm.Double(m.Random().Float64()) }
	case "freshSeed":
		return func(m *machine, _ []value) value { return value(m.Random().Uint64()) }
	case "sqrt":
		return func(_ *machine, args []value) value { return vm.Double(math.Sqrt(args[0].Double())) }
	case "floor":
		return func(_ *machine, args []value) value { return vm.Double(math.Floor(args[0].Double())) }
	case "ceil":
		return func(_ *machine, args []value) value { return vm.Double(math.Ceil(args[0].Double())) }
	case "rint":
		return unary(0, math.RoundToEven)
	case "cbrt":
		return unary(2*seriesSteps, exact.Cbrt)
	case "exp":
		return unary(seriesSteps, exact.Exp)
	case "expm1":
		return unary(seriesSteps, exact.Expm1)
	case "log":
		return unary(seriesSteps, exact.Log)
	case "log10":
		return unary(seriesSteps, exact.Log10)
	case "log1p":
		return unary(seriesSteps, exact.Log1p)
	case "strictLog":
		return unary(seriesSteps/4, exact.StrictLog)
	case "sin":
		return circular(exact.Sin)
	case "cos":
		return circular(exact.Cos)
	case "tan":
		return circular(exact.Tan)
	case "asin":
		return unary(seriesSteps/4, exact.Asin)
	case "acos":
		return unary(seriesSteps/4, exact.Acos)
	case "atan":
		return unary(seriesSteps/4, exact.Atan)
	case "sinh":
		return unary(seriesSteps, exact.Sinh)
	case "cosh":
		return unary(seriesSteps, exact.Cosh)
	case "tanh":
		return unary(seriesSteps, exact.Tanh)
	case "atan2":
		return binary(seriesSteps/4, exact.Atan2)
	case "hypot":
		return binary(seriesSteps/4, exact.Hypot)
	case "nextAfter":
		return binary(0, nextAfter)
	case "IEEEremainder":
		return remainder
	case "pow":
		return pow
	}
	return nil
}

func unary(steps int, f func(float64) float64) vm.Native {
	return func(m *machine, args []value) value {
		m.Charge(steps)
		return vm.Double(f(args[0].Double()))
	}
}

func binary(steps int, f func(x, y float64) float64) vm.Native {
	return func(m *machine, args []value) value {
		m.Charge(steps)
		return vm.Double(f(args[0].Double(), args[1].Double()))
	}
}

func circular(f func(float64) float64) vm.Native {
	return func(m *machine, args []value) value {
		x := args[0].Double()
		if m.Charge(seriesSteps); math.Abs(x) >= exact.LargeAngle {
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
