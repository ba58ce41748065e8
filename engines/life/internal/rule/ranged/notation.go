package ranged

import (
	"fmt"
	"strconv"
	"strings"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

// maxLength is the length of the longest rule string, as in Golly.
const maxLength = 2000

// notation is what a rule string says, in any of its three forms:
//
//	R5,C0,M1,S34..58,B34..45,NM   MCell's; M1 counts the cell itself
//	5,34,45,34,58                 Kellie Evans's: range, birth, survival, with the cell itself
//	R5,C0,S33-57,B34-45           HROT; lists of counts, never with the cell itself
type notation struct {
	r, states       int
	birth, survival spans
	// middle is the value of M, or -1 in HROT.
	middle int
	// neighbourhood is what follows the N, and stateWeights what follows that.
	neighbourhood, stateWeights string
}

// Parse reads a Larger than Life rule.
func Parse(text string) (rule.Automaton, error) {
	// Phones and word processors turn two dots into an ellipsis.
	text = strings.ReplaceAll(strings.Join(strings.Fields(text), ""), "…", "..")
	fields := strings.Split(strings.ToUpper(text), ",")
	if _, ok := readNumber(strings.TrimPrefix(fields[0], "R")); !ok || len(fields) < 2 {
		return nil, nil
	}
	if len(text) > maxLength {
		return nil, problem.New("life.range.length", maxLength)
	}
	read := readEvans
	if fields[0][0] == 'R' {
		read = readLettered
	}
	n, ok := read(fields)
	if !ok {
		return nil, problem.New("life.range.syntax", rule.Excerpt(text))
	}
	a, err := n.automaton()
	if err != nil {
		return nil, err
	}
	return a.fastest(), nil
}

func readNumber(text string) (int, bool) {
	n, err := strconv.ParseUint(text, 10, 30)
	return int(n), err == nil
}

func readEvans(fields []string) (n notation, ok bool) {
	if len(fields) != 5 {
		return n, false
	}
	return readLettered([]string{"R" + fields[0], "C0", "M1", "S" + fields[3] + ".." + fields[4], "B" + fields[1] + ".." + fields[2]})
}

// readLettered reads the fields of MCell's notation or HROT. A field without a letter carries on the one before.
func readLettered(fields []string) (n notation, ok bool) {
	n = notation{middle: -1, neighbourhood: "M"}
	var seen string
	var list *spans
	for i, field := range fields {
		letter := byte(0)
		if field != "" && field[0] > '9' {
			if letter, field = field[0], field[1:]; strings.IndexByte(seen, letter) >= 0 {
				return n, false
			}
			seen, list = seen+string(letter), nil
		}
		switch ok = true; letter {
		case 'R':
			n.r, ok = readNumber(field)
		case 'C':
			n.states, ok = readNumber(field)
		case 'M':
			n.middle, ok = readNumber(field)
		case 'S':
			list = &n.survival
		case 'B':
			list = &n.birth
		case 'N':
			n.neighbourhood, n.stateWeights = field, strings.Join(fields[i+1:], ",")
			return n, n.isComplete(seen)
		default:
			ok = list != nil
		}
		if list != nil && field != "" {
			*list, ok = addSpan(*list, field)
		}
		if !ok {
			return n, false
		}
	}
	return n, n.isComplete(seen)
}

func (n notation) isComplete(letters string) bool {
	return strings.Contains(letters, "S") && strings.Contains(letters, "B") && n.middle <= 1 &&
		(n.middle < 0 || len(n.birth) == 1 && len(n.survival) == 1) &&
		(n.stateWeights == "" || strings.HasPrefix(n.neighbourhood, "W"))
}

// addSpan reads "3", "3-5" or "3..5".
func addSpan(list spans, text string) (spans, bool) {
	from, to, two := strings.Cut(strings.Replace(text, "..", "-", 1), "-")
	if !two {
		to = from
	}
	first, okFirst := readNumber(from)
	last, okLast := readNumber(to)
	if !okFirst || !okLast || first > last {
		return nil, false
	}
	return list.with(span{first, last}), true
}

// String returns the canonical form, as Golly writes it.
func (n notation) String() string {
	if n.states <= 2 {
		n.states = 0
	}
	tail := ",N" + n.neighbourhood
	if n.stateWeights != "" {
		tail += "," + n.stateWeights
	}
	if n.middle >= 0 {
		s, b := n.survival[0], n.birth[0]
		return fmt.Sprintf("R%d,C%d,M%d,S%d..%d,B%d..%d%s", n.r, n.states, n.middle, s.first, s.last, b.first, b.last, tail)
	}
	return fmt.Sprintf("R%d,C%d,S%v,B%v%s", n.r, n.states, n.survival, n.birth, strings.TrimSuffix(tail, ",NM"))
}

func (n notation) automaton() (*Automaton, error) {
	if n.states > rule.MaxStates {
		return nil, problem.New("life.rule.states", n.states, rule.MaxStates)
	}
	a := &Automaton{text: n.String(), states: max(2, n.states), birth: n.birth}
	a.values[1] = 1
	// The letter of a lattice stands at the very end, after the weights of states.
	digits, _ := cutLattice(n.stateWeights)
	var err error
	if a.neighbourhood, err = readNeighbourhood(n.neighbourhood+n.stateWeights[len(digits):], n.r); err != nil {
		return nil, err
	}
	if n.stateWeights != "" {
		values, ok := readDigits(digits)
		if !ok || len(values) != a.states {
			return nil, problem.New("life.range.state-weights", a.states)
		}
		for state, value := range values {
			a.values[state] = int32(value)
		}
	}
	// A weighted neighbourhood gives the cell itself a weight like any other.
	a.bounds = a.boundsOfSums()
	most := a.bounds.last
	if n.neighbourhood[0] != 'W' && n.middle < 1 {
		a.own, most = 1, most-1
	} else if n.neighbourhood[0] == 'W' && n.middle == 1 {
		most++
	}
	for _, list := range [...]spans{n.birth, n.survival} {
		if len(list) > 0 && list[len(list)-1].last > most {
			return nil, problem.New("life.rule.count", rule.Excerpt(a.text), list[len(list)-1].last, most)
		}
	}
	a.survival = n.survival.plus(a.own)
	return a, a.finish()
}

func (a *Automaton) boundsOfSums() (bounds span) {
	top := 0
	for _, value := range a.values {
		top = max(top, int(value))
	}
	a.each(false, func(_, _, weight int) {
		bounds.first += min(weight, 0) * top
		bounds.last += max(weight, 0) * top
	})
	return bounds
}
