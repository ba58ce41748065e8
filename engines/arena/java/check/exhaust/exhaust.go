// Package exhaust compares the patterns of a switch: whether one hides another, and whether together they leave a value out.
//
// Exhaustiveness (JLS 14.11.1.1) is decided on a table with a row for each case and a column for each value that is still
// to be looked at. The first column's type is split as far as the patterns in it ask for: a record into its components,
// which become columns, a sealed type into its subclasses, and an enum into its constants. A row stays in the table for
// as long as it matches. If no row is left, the splits that led there describe a value without a case.
package exhaust

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/java/internal/budget"
	"tickwerk/engines/arena/java/types"
)

// Pattern is a type pattern, a record pattern or a constant of an enum.
type Pattern struct {
	Type     types.Type
	IsRecord bool
	Parts    []*Pattern   // of a record pattern
	Constant *types.Field // or nil
}

// Hierarchy is what the checker knows of types.
type Hierarchy interface {
	// Is reports whether every value of type s has type t, leaving type arguments aside.
	Is(s, t types.Type) bool
	// Classes returns the classes that a value of type t is known to be of: one, or several for an intersection.
	Classes(t types.Type) []*types.Class
	// Subtypes returns the permitted subclasses of a sealed class that a value of type t can be of.
	Subtypes(t types.Type, sealed *types.Class) []types.Type
	// Components returns the types of the components that a record of type t has.
	Components(t types.Type, record *types.Class) []types.Type
	// Budget bounds the search, which some sets of patterns make exponential.
	Budget() *budget.Budget
}

// TakesAll reports whether p matches every value of type t.
func TakesAll(h Hierarchy, p *Pattern, t types.Type) bool {
	return !p.IsRecord && p.Constant == nil && h.Is(t, p.Type)
}

// Dominates reports whether p matches every value that later does (JLS 14.30.3).
func Dominates(h Hierarchy, p, later *Pattern) bool {
	h.Budget().Descend()
	defer h.Budget().Ascend()
	if !p.IsRecord {
		return TakesAll(h, p, later.Type)
	}
	return later.IsRecord && h.Is(later.Type, p.Type) &&
		slices.EqualFunc(p.Parts, later.Parts, func(a, b *Pattern) bool { return Dominates(h, a, b) })
}

// Missing describes a value of type t that none of the patterns matches, such as "Pair(Circle, Square)".
// It returns "" if there is none.
func Missing(h Hierarchy, t types.Type, patterns []*Pattern) string {
	rows := make([]row, len(patterns))
	for i, p := range patterns {
		rows[i] = row{p}
	}
	if example := (table{h, []types.Type{t}, rows}).missing(); example != nil {
		return example[0]
	}
	return ""
}

type row []*Pattern

type table struct {
	Hierarchy
	columns []types.Type
	rows    []row
}

// missing returns a description for each column, which together no row matches, or nil.
func (t table) missing() []string {
	t.Budget().Spend((1 + len(t.rows)) * (1 + len(t.columns)/8))
	t.Budget().Descend()
	defer t.Budget().Ascend()
	if len(t.columns) == 0 {
		if len(t.rows) == 0 {
			return []string{}
		}
		return nil
	}
	first := t.columns[0]
	general := t.without(func(p *Pattern) bool { return TakesAll(t, p, first) })
	rest := general.missing()
	if rest == nil {
		return nil
	}
	example := append([]string{name(first)}, rest...)
	if len(general.rows) == len(t.rows) {
		return example
	}
	for _, class := range t.Classes(first) {
		if example = t.split(class, example); example == nil {
			return nil
		}
	}
	return example
}

// without returns the table without its first column, and with only those rows whose first pattern passes a test.
func (t table) without(keep func(*Pattern) bool) table {
	rest := table{Hierarchy: t.Hierarchy, columns: t.columns[1:]}
	for _, r := range t.rows {
		if keep(r[0]) {
			rest.rows = append(rest.rows, r[1:])
		}
	}
	return rest
}

// split looks at the values of the first column kind by kind. If its class has no kinds, the example stands.
func (t table) split(class *types.Class, example []string) []string {
	switch {
	case class.Has(types.Record):
		return t.splitRecord(class, example)
	case class.Has(types.Enum):
		for _, constant := range class.Constants() {
			if rest := t.without(func(p *Pattern) bool { return p.Constant == constant || TakesAll(t, p, class) }).missing(); rest != nil {
				return append([]string{constant.Name}, rest...)
			}
		}
	case class.Has(types.Sealed) && class.Has(types.Abstract):
		for _, sub := range t.Subtypes(t.columns[0], class) {
			if found := (table{t.Hierarchy, append([]types.Type{sub}, t.columns[1:]...), t.rows}).missing(); found != nil {
				return found
			}
		}
	default:
		return example
	}
	return nil
}

func (t table) splitRecord(record *types.Class, example []string) []string {
	isOwn := func(r row) bool { return r[0].IsRecord && types.ClassOf(r[0].Type) == record }
	if !slices.ContainsFunc(t.rows, isOwn) {
		return example
	}
	components := t.Components(t.columns[0], record)
	anything := make(row, len(components))
	for i, component := range components {
		anything[i] = &Pattern{Type: component}
	}
	opened := table{Hierarchy: t.Hierarchy, columns: slices.Concat(components, t.columns[1:])}
	for _, r := range t.rows {
		if isOwn(r) {
			opened.rows = append(opened.rows, slices.Concat(r[0].Parts, r[1:]))
		} else if TakesAll(t, r[0], record) {
			opened.rows = append(opened.rows, slices.Concat(anything, r[1:]))
		}
	}
	found := opened.missing()
	if found == nil {
		return nil
	}
	return append([]string{record.Name + "(" + strings.Join(found[:len(components)], ", ") + ")"}, found[len(components):]...)
}

func name(t types.Type) string { return types.Erase(t).String() }
