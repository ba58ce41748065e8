package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/suggest"
	"tickwerk/engines/arena/java/types"
)

// closest returns the name that was most likely meant, or "".
func (u *unit) closest(name string, names []string) string {
	if u.shownErrors >= maxDiagnostics {
		return ""
	}
	u.checker.budget.Spend(len(names))
	return suggest.Closest(name, names)
}

// memberNames returns the names of the methods, or else the fields, that a value of type site has.
func (u *unit) memberNames(site types.Type, ofMethods bool) []string {
	var names []string
	if u.shownErrors >= maxDiagnostics {
		return nil
	}
	for _, part := range u.checker.infer.Parts(site) {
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
	u.checker.budget.Spend(len(names) / 4)
	return names
}

// namesInScope returns the names of the methods, or else the variables, that need no qualification here.
func (a advisor) namesInScope(ofMethods bool) []string {
	var names []string
	for s := a.scope; s != nil; s = s.parent {
		if s.local != nil && !ofMethods {
			names = append(names, s.name)
		}
		if s.class != nil {
			names = append(names, a.unit.memberNames(s.class.Class, ofMethods)...)
		}
	}
	return names
}

// typeNames returns the names of the types that need no qualification here.
func (a advisor) typeNames() []string {
	if a.unit.shownErrors >= maxDiagnostics {
		return nil
	}
	names := []string{"int", "boolean", "double", "char", "long", "float", "void"}
	for s := a.scope; s != nil; s = s.parent {
		if s.typ != nil {
			names = append(names, s.name)
		}
		if s.class != nil {
			names = append(names, nestedNames(s.class.Class)...)
		}
	}
	for _, other := range a.checker.units {
		for _, class := range other.classes {
			names = append(names, class.Name)
		}
	}
	for _, imp := range a.unit.file.Imports {
		if !imp.Wildcard {
			names = append(names, lastName(imp.Path).Name)
		}
	}
	for _, pkg := range slices.Concat(a.unit.onDemandPackages(), []string{""}, commonPackages[:]) {
		names = append(names, a.checker.lib.classNames(pkg)...)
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
