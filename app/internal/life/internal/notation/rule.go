package notation

import (
	"strconv"
	"strings"
)

// Terms holds, for each number of neighbours, what a rule says about it: "" if
// it is left out, its digit, or its digit with Hensel letters.
type Terms [9]string

// Toggle leaves a count out, or takes it in with all its arrangements.
func (t *Terms) Toggle(count int) {
	if t[count] == "" {
		t[count] = strconv.Itoa(count)
	} else {
		t[count] = ""
	}
}

// Rule is a rule taken apart for the rule editor.
type Rule struct {
	Birth, Survival Terms
	States          int
	Neighbourhood   string // "" for all eight, "H" for hexagonal, "V" for von Neumann
}

// SplitRule takes apart a canonical rule without its grid.
func SplitRule(canonical string) Rule {
	rest := strings.TrimRight(canonical, "HV")
	rule := Rule{States: 2, Neighbourhood: canonical[len(rest):]}
	parts := strings.Split(rest, "/")
	switch len(parts) {
	case 2:
		rule.Birth, rule.Survival = splitTerms(parts[0]), splitTerms(parts[1])
	case 3:
		rule.Birth, rule.Survival = splitTerms(parts[1]), splitTerms(parts[0])
		rule.States, _ = strconv.Atoi(parts[2]) // canonical, so a number
	}
	return rule
}

func splitTerms(text string) (terms Terms) {
	count := -1
	for _, c := range text {
		if '0' <= c && c <= '8' {
			count = int(c - '0')
		}
		if count >= 0 {
			terms[count] += string(c)
		}
	}
	return terms
}

// Neighbours returns how many neighbours a cell has.
func (r Rule) Neighbours() int {
	switch r.Neighbourhood {
	case "H":
		return 6
	case "V":
		return 4
	}
	return 8
}

// String spells the rule, without the counts and letters that its neighbourhood lacks.
func (r Rule) String() string {
	join := func(terms Terms) (text string) {
		for _, term := range terms[:r.Neighbours()+1] {
			if r.Neighbourhood != "" {
				term = term[:min(1, len(term))]
			}
			text += term
		}
		return text
	}
	if r.States > 2 {
		return join(r.Survival) + "/" + join(r.Birth) + "/" + strconv.Itoa(r.States) + r.Neighbourhood
	}
	return "B" + join(r.Birth) + "/S" + join(r.Survival) + r.Neighbourhood
}
