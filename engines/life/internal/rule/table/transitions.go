package table

import (
	"slices"
	"strings"
	"unicode"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

// stateSet has a bit for each state.
type stateSet [rule.MaxStates / 64]uint64

func (s *stateSet) add(state uint8)      { s[state/64] |= 1 << (state % 64) }
func (s *stateSet) has(state uint8) bool { return s[state/64]>>(state%64)&1 != 0 }

// members lists the states of a set.
func (s *stateSet) members(states int) (members []uint8) {
	for state := range states {
		if s.has(uint8(state)) {
			members = append(members, uint8(state))
		}
	}
	return members
}

// setID is the place of a set in transitions.sets. The set of state n alone has the place n.
type setID uint16

// maxSets leaves room for the set of all states, which the compiler may add.
const maxSets = 1<<16 - 1

// transition is a line of a table, with a value for each variable that it uses twice.
type transition struct {
	inputs [maxInputs]setID
	next   uint8
	line   int32
}

// transitionSize is what a transition takes in memory.
const transitionSize = 24

// transitions is what a @TABLE section says.
type transitions struct {
	states        int
	neighbourhood *neighbourhood
	symmetry      symmetry
	sets          []stateSet
	list          []transition
}

// variable is a name for some states. Their order decides which binding is tried first.
type variable struct {
	values []uint8
	set    setID
}

type transitionReader struct {
	transitions
	variables map[string]variable
	setIDs    map[stateSet]setID
}

func (t *Table) readTransitions(s section, yield func() error) error {
	r := transitionReader{variables: map[string]variable{}, setIDs: map[stateSet]setID{}}
	if err := s.read(yield, r.readLine); err != nil {
		return err
	}
	if refusal := r.checkSettings(); refusal != nil {
		return refusal.At(s.heading, 0)
	}
	for _, tr := range r.list {
		if slices.ContainsFunc(tr.inputs[:], func(id setID) bool { return !r.sets[id].has(0) }) {
			continue
		}
		if tr.next != 0 {
			return problem.New("life.table.fills-space", tr.next).At(int(tr.line), 0)
		}
		break
	}
	list := r.transitions
	t.useTransitions(&list)
	return nil
}

func (r *transitionReader) readLine(number int, line string) *problem.Problem {
	if key, value, ok := strings.Cut(line, ":"); ok && isSetting(key) {
		return r.readSetting(strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value))
	}
	if refusal := r.checkSettings(); refusal != nil {
		return refusal
	}
	words := strings.FieldsFunc(line, isSeparator)
	if len(words) > 0 && strings.EqualFold(words[0], "var") {
		return r.readVariable(line)
	}
	// With ten states at most, a transition may be written as digits without commas.
	if len(words) > 0 && r.states <= 10 && len(words[0]) > len(r.neighbourhood.cells) && !strings.Contains(line, ",") {
		if _, isVariable := r.variables[words[0]]; !isVariable {
			words = strings.Split(words[0], "")
		}
	}
	return r.readTransition(number, words)
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

func isSetting(key string) bool {
	settings := []string{"n_states", "neighborhood", "neighbourhood", "symmetries"}
	return slices.Contains(settings, strings.ToLower(strings.TrimSpace(key)))
}

// checkSettings refuses to go on before all three settings are known.
func (r *transitionReader) checkSettings() *problem.Problem {
	switch {
	case r.states == 0:
		return problem.New("life.table.setting-missing", "n_states")
	case r.neighbourhood == nil:
		return problem.New("life.table.setting-missing", "neighborhood")
	case r.symmetry.name == "":
		return problem.New("life.table.setting-missing", "symmetries")
	}
	return nil
}

// readSetting takes a line such as "n_states:4". As in Golly, the last symmetries hold for all transitions.
func (r *transitionReader) readSetting(key, value string) *problem.Problem {
	switch key {
	case "n_states":
		states, ok := parseNumber(value)
		if !ok || states < 2 || states > rule.MaxStates {
			return problem.New("life.rule.states", rule.Excerpt(value), rule.MaxStates)
		}
		if r.states != 0 && r.states != states {
			return problem.New("life.table.setting-twice", key)
		}
		r.states = states
		for state := range states {
			r.intern([]uint8{uint8(state)})
		}
	case "symmetries":
		if r.neighbourhood == nil {
			return problem.New("life.table.setting-missing", "neighborhood")
		}
		i := slices.IndexFunc(r.neighbourhood.symmetries, func(s symmetry) bool { return strings.EqualFold(s.name, value) })
		if i < 0 {
			return problem.New("life.table.symmetries", rule.Excerpt(value), r.neighbourhood.name, r.neighbourhood.symmetryNames())
		}
		r.symmetry = r.neighbourhood.symmetries[i]
	default:
		i := slices.IndexFunc(neighbourhoods, func(n *neighbourhood) bool { return strings.EqualFold(n.name, value) })
		if i < 0 {
			return problem.New("life.table.neighbourhood", rule.Excerpt(value))
		}
		if r.neighbourhood != nil && r.neighbourhood != neighbourhoods[i] {
			return problem.New("life.table.setting-twice", key)
		}
		r.neighbourhood = neighbourhoods[i]
	}
	return nil
}

// intern returns the place of a set of states, which it adds if it is new.
func (r *transitionReader) intern(states []uint8) setID {
	var set stateSet
	for _, state := range states {
		set.add(state)
	}
	id, ok := r.setIDs[set]
	if !ok {
		id = setID(len(r.sets))
		r.sets, r.setIDs[set] = append(r.sets, set), id
	}
	return id
}

// readVariable takes "var a={0,1,b}", in which b is an earlier variable.
func (r *transitionReader) readVariable(line string) *problem.Problem {
	words := strings.FieldsFunc(line, func(c rune) bool { return isSeparator(c) || strings.ContainsRune("={}", c) })
	if len(words) < 3 {
		return problem.New("life.table.variable", rule.Excerpt(line))
	}
	var values []uint8
	var seen stateSet
	for _, word := range words[2:] {
		if word == ";" {
			continue
		}
		v, refusal := r.lookUp(word)
		if refusal != nil {
			return refusal
		}
		for _, state := range v.values {
			if !seen.has(state) {
				seen.add(state)
				values = append(values, state)
			}
		}
	}
	switch {
	case values == nil:
		return problem.New("life.table.variable", rule.Excerpt(line))
	case len(r.sets) == maxSets, len(r.variables) == maxSets:
		return tooLarge()
	}
	r.variables[words[1]] = variable{values, r.intern(values)}
	return nil
}

// lookUp returns a variable, or a state as a variable with one value.
func (r *transitionReader) lookUp(word string) (variable, *problem.Problem) {
	if v, ok := r.variables[word]; ok {
		return v, nil
	}
	state, ok := parseNumber(strings.TrimRight(word, ";."))
	switch {
	case !ok:
		return variable{}, problem.New("life.table.word", rule.Excerpt(word))
	case state >= r.states:
		return variable{}, problem.New("life.table.state", state, r.states-1)
	}
	return variable{[]uint8{uint8(state)}, setID(state)}, nil
}

// readTransition takes the inputs and the next state. As in Golly, what follows them is a remark.
func (r *transitionReader) readTransition(number int, words []string) *problem.Problem {
	inputs := len(r.neighbourhood.cells)
	if len(words) <= inputs {
		return problem.New("life.table.entries", len(words), r.neighbourhood.name, inputs+1)
	}
	words = words[:inputs+1]
	tr, count := transition{line: int32(number)}, 1
	var bound []string
	for i, word := range words {
		v, refusal := r.lookUp(word)
		switch {
		case refusal != nil:
			return refusal
		case len(v.values) > 1 && slices.Contains(words[:i], word):
			if !slices.Contains(bound, word) {
				bound, count = append(bound, word), min(count*len(v.values), maxMemory)
			}
		case i < inputs:
			tr.inputs[i] = v.set
		case len(v.values) > 1:
			return problem.New("life.table.output", rule.Excerpt(word))
		default:
			tr.next = v.values[0]
		}
	}
	if (len(r.list)+count)*(transitionSize+inputs*r.states/8) > maxMemory {
		return tooLarge()
	}
	slices.Sort(bound)
	r.bind(tr, words, bound)
	return nil
}

// bind adds a transition once for each value of the variables that it uses twice.
// The name that is first in the alphabet changes fastest. That is Golly's order,
// and it matters where a symmetry lets two bindings fit the same cells.
func (r *transitionReader) bind(tr transition, words, bound []string) {
	if len(bound) == 0 {
		r.list = append(r.list, tr)
		return
	}
	name := bound[len(bound)-1]
	for _, state := range r.variables[name].values {
		for i, word := range words {
			if word == name && i == len(words)-1 {
				tr.next = state
			} else if word == name {
				tr.inputs[i] = setID(state)
			}
		}
		r.bind(tr, words, bound[:len(bound)-1])
	}
}

func tooLarge() *problem.Problem { return problem.New("life.table.memory", maxMemory/megabyte) }
