// Package lifelike is the family of Life itself: rules that list with how many
// neighbours a cell is born and with how many it survives, as B3/S23 does.
//
// Letters after a count narrow it to some arrangements of the neighbours, a
// number of states makes cells die slowly (Generations), and a final V or H
// leaves four or six neighbours.
package lifelike

import (
	"strconv"
	"strings"

	"tickwerk/engines/life/internal/rule"
)

// Automaton is a rule of this family.
type Automaton struct {
	rule.Lookup
	birth, survival conditions
}

// Form is a rule taken apart, for an editor.
type Form struct {
	// Birth and Survival hold, for each number of neighbours, "" if it is left
	// out, or else its digit with any letters.
	Birth, Survival [9]string
	States          int
	Neighbourhood   rule.Neighbourhood
}

// String spells the form as a rule string.
func (f Form) String() string {
	birth, survival := strings.Join(f.Birth[:], ""), strings.Join(f.Survival[:], "")
	if f.States != 2 {
		return survival + "/" + birth + "/" + strconv.Itoa(f.States) + f.Neighbourhood.String()
	}
	return "B" + birth + "/S" + survival + f.Neighbourhood.String()
}

// Trimmed returns the form without the counts and letters that its neighbourhood lacks.
func (f Form) Trimmed() Form {
	for _, terms := range [...]*[9]string{&f.Birth, &f.Survival} {
		for count, term := range terms {
			if count > f.Neighbourhood.Size() || term == "" {
				terms[count] = ""
			} else if strings.Trim(term[1:], "-"+lettersOf(count, f.Neighbourhood)) != "" {
				terms[count] = term[:1]
			}
		}
	}
	return f
}

// Form takes the automaton apart.
func (a Automaton) Form() Form {
	return Form{a.birth.terms(a.Neighbourhood), a.survival.terms(a.Neighbourhood), a.Traits().States, a.Neighbourhood}
}

func newAutomaton(birth, survival conditions, states int, n rule.Neighbourhood) (rule.Automaton, error) {
	letters := arrangementLetters(n)
	table := rule.Tabulate(func(nine uint) bool {
		wanted := &birth
		if nine&rule.Centre != 0 {
			wanted = &survival
		}
		return wanted[n.Count(nine)]>>letters[nine&n.Mask()]&1 != 0
	})
	lookup, err := rule.NewLookup(Form{birth.terms(n), survival.terms(n), states, n}.String(), table, states, n)
	if err != nil {
		return nil, err
	}
	return Automaton{lookup, birth, survival}, nil
}
