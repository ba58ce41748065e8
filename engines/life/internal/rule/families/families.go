// Package families lists the families of rules, and reads a rule string of any of them.
package families

import (
	"strings"
	"sync"
	"unicode"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/classic"
	"tickwerk/engines/life/internal/rule/lifelike"
	"tickwerk/engines/life/internal/rule/mapped"
	"tickwerk/engines/life/internal/rule/marked"
	"tickwerk/engines/life/internal/rule/names"
	"tickwerk/engines/life/internal/rule/neumann"
	"tickwerk/engines/life/internal/rule/ranged"
	"tickwerk/engines/life/internal/rule/wolfram"
	"tickwerk/engines/problem"
)

// parsers has a line for each family. The first that knows a text reads it.
var parsers = [...]rule.Parser{
	classic.Parse,
	neumann.Parse,
	ranged.Parse,
	lifelike.Parse,
	marked.Parse,
	mapped.Parse,
	wolfram.Parse,
}

const (
	// maxLength is above the longest rule string, which gives a weight to each of
	// a million neighbours, and bounds the work on a wrong one.
	maxLength = 2 << 20
	// maxNameLength is that of the longest name of a file.
	maxNameLength = 255
)

var life = sync.OnceValue(func() rule.Rule {
	a, _ := lifelike.Parse("B3/S23")
	return rule.Of(a)
})

// Life returns B3/S23 on the plane.
func Life() rule.Rule { return life() }

// Parse reads a rule string in any of its spellings, or a rule's name, with any
// grid. The names of the given tables come before all others.
func Parse(text string, tables ...rule.Automaton) (rule.Rule, error) {
	if len(text) > maxLength {
		return rule.Rule{}, problem.New("life.rule.unknown", rule.Excerpt(text))
	}
	name, suffix, bounded := strings.Cut(text, ":")
	if name = strings.TrimSpace(name); name == "" && bounded {
		name = Life().String() // a grid alone
	}
	a, err := parseAutomaton(name, tables)
	if err != nil {
		return rule.Rule{}, err
	}
	if !bounded {
		return rule.Of(a), nil
	}
	g, err := rule.ParseGrid(rule.WithoutSpaces(suffix))
	if err != nil {
		return rule.Rule{}, err
	}
	return rule.Of(a).On(g)
}

func parseAutomaton(name string, tables []rule.Automaton) (rule.Automaton, error) {
	if name == "" {
		return nil, problem.New("life.rule.empty")
	}
	for _, table := range tables {
		if table.String() == name {
			return table, nil
		}
	}
	text := names.Resolve(name)
	if text == Life().String() {
		return Life().Automaton, nil
	}
	for _, parse := range parsers {
		if a, err := parse(text); a != nil || err != nil {
			return a, err
		}
	}
	if couldNameTable(name) {
		return nil, problem.New("life.table.missing", name)
	}
	return nil, problem.New("life.rule.unknown", rule.Excerpt(name))
}

// couldNameTable reports whether a text is a word that a rule file might be called.
func couldNameTable(name string) bool {
	foreign := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_+.", r)
	}
	return len(name) > 1 && len(name) <= maxNameLength && strings.ContainsFunc(name, unicode.IsLetter) && !strings.ContainsFunc(name, foreign)
}
