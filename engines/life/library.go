package life

import (
	"cmp"

	"tickwerk/engines/life/internal/analysis"
	"tickwerk/engines/life/internal/library"
)

// Classic is a pattern of the library.
type Classic struct {
	// ID names the pattern in links, for good.
	ID   string
	Kind Kind
	Rule Rule
	// Discoverer and Year are empty and 0 where they are not certain.
	Discoverer string
	Year       int

	entry library.Entry
}

// Library returns the classics, in the order in which to show them.
func Library() []Classic {
	var classics []Classic
	for e := range library.Entries() {
		classics = append(classics, classicOf(e))
	}
	return classics
}

// FindClassic returns the classic with an id.
func FindClassic(id string) (Classic, bool) {
	for e := range library.Entries() {
		if e.ID == id {
			return classicOf(e), true
		}
	}
	return Classic{}, false
}

// classicOf, like Pattern, meets no errors: a test reads every entry.
func classicOf(e library.Entry) Classic {
	r, _ := ParseRule(cmp.Or(e.Rule, "B3/S23"))
	return Classic{ID: e.ID, Kind: Kind(e.Kind), Rule: r, Discoverer: e.Discoverer, Year: e.Year, entry: e}
}

// Pattern returns the classic's cells under its rule, centred on (0, 0).
func (c Classic) Pattern() Pattern {
	p, _, _ := ReadAs([]byte("x = 0, y = 0\n"+c.entry.Body), c.Rule.String(), nil)
	p.Author = c.Discoverer
	return p.Centred()
}

// classicWithCode returns the id of the periodic classic with a code, or "".
func classicWithCode(code string, r Rule) string {
	for e := range library.Entries() {
		if code != "" && e.Claim("code") == code && classicOf(e).Rule.Equal(r.onPlane()) {
			return e.ID
		}
	}
	return ""
}

// classicWithCells returns the id of the classic that has just these cells, in any orientation, or "".
func classicWithCells(p Pattern) string {
	population := p.Population().String()
	for e := range library.Entries() {
		if e.Claim("cells") != population {
			continue
		}
		if c, r := classicOf(e), p.rule.inner(); c.Rule.Equal(p.rule.onPlane()) && analysis.Shape(c.Pattern().cells, r) == analysis.Shape(p.cells, r) {
			return e.ID
		}
	}
	return ""
}

func (r Rule) onPlane() Rule {
	inner := r.inner()
	inner.Grid = Grid{}
	return ruleOf(inner)
}
