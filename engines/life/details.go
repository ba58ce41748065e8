package life

import (
	"math/big"

	"tickwerk/engines/life/internal/details"
	"tickwerk/engines/life/internal/library"
	"tickwerk/engines/life/internal/pattern"
)

// Details is the box, the range of the population, the heat, the volatility and
// the mod of a periodic object, and the range of rules in which it does the same.
type Details = details.Details

// Measure follows cells through a period on the plane. It reports false if they
// are not back after that, or if all phases together have over a million cells.
func Measure(p Pattern, period int, options Options, yield func() error) (Details, bool, error) {
	p.rule = p.rule.onPlane()
	u := New(options)
	defer u.Close()
	if err := u.Load(p, yield); err != nil {
		return Details{}, false, err
	}
	return details.Measure(p.cells, p.rule.inner(), period, func() (pattern.Pattern, error) {
		if err := u.Advance(big.NewInt(1), yield); err != nil {
			return pattern.Pattern{}, err
		}
		return u.Snapshot().cells, orIdle(yield)()
	})
}

// ObjectName returns the English name of a common object that is not in the Library, or "". Only Life has such names.
func ObjectName(code string, r Rule) string {
	if !r.onPlane().Equal(Rule{}) {
		return ""
	}
	for known, name := range library.Names() {
		if known == code {
			return name
		}
	}
	return ""
}
