package notation

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
)

func TestGeneration(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0 false", " 1 500 ": "1500 false", "1,500": "1500 false", "1.000.000": "1000000 false", "15e2": "1500 false",
		"2^100": "1267650600228229401496703205376 false", "3*10^9": "3000000000 false", "+7": "7 true", "-2^3": "-8 true",
		"1.500e3": "1500 false", "2.5e6": "2500000 false", "2,5E6": "2500000 false", "1.5 × 10^3": "1500 false", "1e+3": "1000 false",
		"1.000.000e3": "1000000000 false", "1.500*2": "3000 false",
	} {
		if n, relative, ok := Generation(text); !ok || fmt.Sprint(n, relative) != want {
			t.Errorf("%q gives %v, %v, %v; want %s", text, n, relative, ok, want)
		}
	}
	for _, text := range []string{
		"", "soon", "1.5", "1.55e1", "1,500e3", ".e3", "1,", "+-3", "2^-1", "2^", "0x10", "9^99999", "1e10001", strings.Repeat("9", 1<<20),
	} {
		if n, _, ok := Generation(text); ok {
			t.Errorf("%.20q gives %v", text, n)
		}
	}
}

func TestRounded(t *testing.T) {
	for n, want := range map[int64]string{-123456: "-123456", 1234567: "1.234 × 10⁶", -98765432109: "-9.876 × 10¹⁰"} {
		if decimal, power := Rounded(big.NewInt(n), 6); decimal+power != want {
			t.Errorf("%d gives %s%s, want %s", n, decimal, power, want)
		}
	}
}

func TestSpeed(t *testing.T) {
	for want, ship := range map[string][3]int64{"c/4": {1, -1, 4}, "c/2": {-2, 0, 4}, "2c/5": {0, 2, 5}, "c": {1, 0, 1}, "(2,1)c/6": {-1, 2, 6}} {
		if got := Speed(ship[0], ship[1], ship[2]); got != want {
			t.Errorf("%v gives %s, want %s", ship, got, want)
		}
	}
}
