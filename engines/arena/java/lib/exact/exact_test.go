package exact_test

import (
	"math"
	"testing"

	"tickwerk/engines/arena/java/lib/exact"
	"tickwerk/engines/internal/random"
)

var functions = []struct {
	name       string
	ours, near func(float64) float64
}{
	{"exp", exact.Exp, math.Exp},
	{"expm1", exact.Expm1, math.Expm1},
	{"log", exact.Log, math.Log},
	{"log10", exact.Log10, math.Log10},
	{"log1p", exact.Log1p, math.Log1p},
	{"cbrt", exact.Cbrt, math.Cbrt},
	{"sin", exact.Sin, math.Sin},
	{"cos", exact.Cos, math.Cos},
	{"tan", exact.Tan, math.Tan},
	{"asin", exact.Asin, math.Asin},
	{"acos", exact.Acos, math.Acos},
	{"atan", exact.Atan, math.Atan},
	{"sinh", exact.Sinh, math.Sinh},
	{"cosh", exact.Cosh, math.Cosh},
	{"tanh", exact.Tanh, math.Tanh},
	{"x^3", func(x float64) float64 { return exact.Pow(x, 3) }, func(x float64) float64 { return x * x * x }},
	{"0.7^x", func(x float64) float64 { return exact.Pow(0.7, x) }, func(x float64) float64 { return math.Pow(0.7, x) }},
	{"hypot", func(x float64) float64 { return exact.Hypot(x, 2) }, func(x float64) float64 { return math.Hypot(x, 2) }},
	{"atan2", func(x float64) float64 { return exact.Atan2(x, -2) }, func(x float64) float64 { return math.Atan2(x, -2) }},
}

// arguments are the special values, and numbers of all sizes.
func arguments() []float64 {
	list := []float64{0, math.Copysign(0, -1), 1, -1, math.Inf(1), math.Inf(-1), math.NaN(), math.MaxFloat64, -math.MaxFloat64}
	source := random.New(1)
	for i := range 2000 {
		reach := []int{4, 60, 1000}[i%3]
		list = append(list, math.Ldexp(source.Float64()-0.5, source.IntN(2*reach)-reach))
	}
	return list
}

func TestNearThoseOfGo(t *testing.T) {
	for _, f := range functions {
		for _, x := range arguments() {
			got, want := f.ours(x), f.near(x)
			if got != want && !(math.IsNaN(got) && math.IsNaN(want)) && !(math.Abs(got-want) <= 1e-10*math.Abs(want)+1e-300) {
				t.Errorf("%s(%v) = %v, want about %v", f.name, x, got, want)
			}
		}
	}
}

// Matches replay on every device and in every release, so not one bit may change.
func TestBitsArePinned(t *testing.T) {
	var digest uint64
	for _, f := range functions {
		for _, x := range arguments() {
			if y := f.ours(x); !math.IsNaN(y) {
				digest = digest*1_000_003 + math.Float64bits(y)
			}
		}
	}
	if want := uint64(0x4f315dd3e1ab7a12); digest != want {
		t.Errorf("the digest is %#x, want %#x", digest, want)
	}
}
