package types_test

import (
	"math"
	"testing"

	"tickwerk/engines/arena/java/types"
)

func TestFormatFloat(t *testing.T) {
	tests := []struct {
		x    float64
		bits int
		want string
	}{
		{3, 64, "3.0"},
		{math.Copysign(0, -1), 64, "-0.0"},
		{0.001, 64, "0.001"},
		{0.0001, 64, "1.0E-4"},
		{9999999, 64, "9999999.0"},
		{1e7, 64, "1.0E7"},
		{-1.25e300, 64, "-1.25E300"},
		{math.SmallestNonzeroFloat64, 64, "4.9E-324"},
		{math.SmallestNonzeroFloat32, 32, "1.4E-45"},
		{float64(float32(0.1)), 32, "0.1"},
		{float64(float32(0.1)), 64, "0.10000000149011612"},
		{math.Inf(-1), 32, "-Infinity"},
		{math.NaN(), 64, "NaN"},
	}
	for _, test := range tests {
		if got := types.FormatFloat(test.x, test.bits); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}
