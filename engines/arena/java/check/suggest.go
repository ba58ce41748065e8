package check

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/java/types"
)

// maxSuggested is the length of the longest name for which a likely spelling is sought.
const maxSuggested = 60

// closest returns the name that was most likely meant, or "".
func (u *unit) closest(name string, names []string) string {
	if len(name) > maxSuggested || u.shownErrors >= maxDiagnostics {
		return ""
	}
	typed := simplify(name)
	best, least := "", 1+min(len(typed)/3, 2+len(typed)/14)
	for _, other := range names {
		if other == name || len(other) > maxSuggested {
			continue
		}
		u.spend(1)
		if plain := simplify(other); max(len(plain)-len(typed), len(typed)-len(plain)) < least {
			if d := editDistance(typed, plain); d < least {
				best, least = other, d
			}
		}
	}
	return best
}

// simplify removes the differences that a reader overlooks: case, underscores and how umlauts are spelt.
func simplify(name string) []rune {
	var plain []rune
	for _, r := range strings.ToLower(name) {
		switch r {
		case 'ä':
			plain = append(plain, 'a', 'e')
		case 'ö':
			plain = append(plain, 'o', 'e')
		case 'ü':
			plain = append(plain, 'u', 'e')
		case 'ß':
			plain = append(plain, 's', 's')
		case '_':
		default:
			plain = append(plain, r)
		}
	}
	return plain
}

// editDistance counts the letters to insert, drop, replace or swap with their neighbour.
func editDistance(a, b []rune) int {
	before, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		before, last, row = last, row, before
		row[0] = i + 1
		for j := range b {
			cost := 1
			if a[i] == b[j] {
				cost = 0
			}
			row[j+1] = min(last[j+1]+1, row[j]+1, last[j]+cost)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

// memberNames returns the names of the methods, or else the fields, that a value of type site has.
func (u *unit) memberNames(site types.Type, ofMethods bool) []string {
	var names []string
	if u.shownErrors >= maxDiagnostics {
		return nil
	}
	for _, part := range u.parts(site) {
		for _, class := range part.Ancestors() {
			add := func(name string, flags types.Flags) {
				if !u.isHidden(flags, class) && !flags.Has(types.Unavailable) {
					names = append(names, name)
				}
			}
			if ofMethods {
				for _, m := range class.Methods() {
					add(m.Name, m.Flags)
				}
				continue
			}
			for _, f := range class.Fields() {
				add(f.Name, f.Flags)
			}
		}
	}
	u.spend(len(names) / 4)
	return names
}

// namesInScope returns the names of the methods, or else the variables, that need no qualification here.
func (e *env) namesInScope(ofMethods bool) []string {
	var names []string
	for s := e.scope; s != nil; s = s.parent {
		if s.local != nil && !ofMethods {
			names = append(names, s.name)
		}
		if s.class != nil {
			names = append(names, e.memberNames(s.class.Class, ofMethods)...)
		}
	}
	return names
}

// typeNames returns the names of the types that need no qualification here.
func (e *env) typeNames() []string {
	if e.shownErrors >= maxDiagnostics {
		return nil
	}
	names := []string{"int", "boolean", "double", "char", "long", "float", "void"}
	for s := e.scope; s != nil; s = s.parent {
		if s.typ != nil {
			names = append(names, s.name)
		}
		if s.class != nil {
			names = append(names, nestedNames(s.class.Class)...)
		}
	}
	for _, other := range e.units {
		for _, class := range other.classes {
			names = append(names, class.Name)
		}
	}
	for _, imp := range e.file.Imports {
		if !imp.Wildcard {
			names = append(names, lastName(imp.Path).Name)
		}
	}
	for _, pkg := range slices.Concat(e.onDemandPackages(), []string{""}, commonPackages[:]) {
		names = append(names, e.lib.classNames(pkg)...)
	}
	return names
}

func nestedNames(c *types.Class) []string {
	var names []string
	for _, nested := range c.Nested {
		names = append(names, nested.Name)
	}
	return names
}
