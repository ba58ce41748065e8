package life

import (
	"tickwerk/engines/life/internal/format"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/table"
)

// Table is a rule that a .rule file defines. A Pattern under such a rule carries
// the file along, into what Write and Pack return.
type Table struct{ table *table.Table }

// ReadTable reads a rule file.
func ReadTable(data []byte, yield func() error) (Table, error) {
	t, err := format.ReadTable(data, orIdle(yield))
	return Table{t}, err
}

// Name returns the name by which patterns ask for the table.
func (t Table) Name() string { return t.table.String() }

// Source returns the text of the rule file.
func (t Table) Source() string { return t.table.Source() }

// Rule returns the table's rule on the plane.
func (t Table) Rule() Rule { return ruleOf(rule.Of(t.table)) }

// Table returns the rule file that defines the rule. Built-in rules have none.
func (r Rule) Table() (Table, bool) {
	t, ok := r.other.Automaton.(*table.Table)
	return Table{t}, ok
}
