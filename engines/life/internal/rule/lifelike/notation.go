package lifelike

import (
	"strings"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

// anyLetter holds the letters of all neighbourhoods.
const anyLetter = "aceijknqrtwyzomp"

// spelling is a rule string taken apart.
type spelling struct{ birth, survival, states string }

// Parse reads a rule of this family in any of its spellings.
func Parse(typed string) (rule.Automaton, error) {
	text, n := strings.ToLower(rule.WithoutSpaces(typed)), rule.Moore
	text = strings.ReplaceAll(strings.ReplaceAll(text, "–", "-"), "_", "/")
	if rest, ok := strings.CutSuffix(text, "v"); ok {
		text, n = rest, rule.VonNeumann
	} else if rest, ok := strings.CutSuffix(text, "h"); ok {
		text, n = rest, rule.Hexagon
	}
	parts, ok := takeApart(text)
	if !ok {
		return nil, nil
	}
	birth, err := parseList(parts.birth, n, typed)
	if err != nil {
		return nil, err
	}
	survival, err := parseList(parts.survival, n, typed)
	if err != nil {
		return nil, err
	}
	states := 2
	if parts.states != "" {
		if states, err = rule.ParseStates(parts.states); err != nil {
			return nil, err
		}
	}
	return newAutomaton(birth, survival, states, n)
}

// takeApart finds the lists and the number of states, by their labels or else by their order.
func takeApart(text string) (s spelling, ok bool) {
	// The labels b, s and g are no Hensel letters, so each begins a field even without a slash.
	var fields []string
	for field := range strings.SplitSeq(text, "/") {
		for len(field) > 1 && strings.ContainsAny(field[1:], "bsg") {
			next := 1 + strings.IndexAny(field[1:], "bsg")
			fields, field = append(fields, field[:next]), field[next:]
		}
		fields = append(fields, field)
	}
	slots := [...]*string{&s.survival, &s.birth, &s.states}
	var taken [len(slots)]bool
	var unlabelled []string
	for _, field := range fields {
		if field == "" || !strings.Contains("sbgc", field[:1]) {
			unlabelled = append(unlabelled, field)
			continue
		}
		slot := min(strings.IndexByte("sbgc", field[0]), 2)
		if taken[slot] {
			return s, false
		}
		*slots[slot], taken[slot] = field[1:], true
	}
	for slot := range slots {
		if !taken[slot] && len(unlabelled) > 0 {
			*slots[slot], taken[slot], unlabelled = unlabelled[0], true, unlabelled[1:]
		}
	}
	hasLists := taken[0] && taken[1] || len(text) > 1 && strings.ContainsAny(text, "bs")
	return s, hasLists && len(unlabelled) == 0 && isList(s.birth) && isList(s.survival) &&
		strings.Trim(s.states, rule.Digits) == "" && (s.states != "" || !taken[2])
}

func isList(text string) bool {
	return text == "" || strings.Contains(rule.Digits, text[:1]) && strings.Trim(text, rule.Digits+"-"+anyLetter) == ""
}

// parseList reads counts with their letters, such as "2-a34q". As in Golly, a
// minus without letters excludes nothing, so "2-3" is "23".
func parseList(list string, n rule.Neighbourhood, typed string) (c conditions, err error) {
	for list != "" {
		count, end := int(list[0]-'0'), len(list)
		if next := strings.IndexAny(list[1:], rule.Digits); next >= 0 {
			end = 1 + next
		}
		item := list[:end]
		list = list[end:]
		if count > n.Size() {
			return c, problem.New("life.rule.count", rule.Excerpt(typed), count, n.Size())
		}
		letters, excluded := strings.CutPrefix(item[1:], "-")
		if letters != "" && n == rule.VonNeumann {
			return c, problem.New("life.rule.letters", rule.Excerpt(typed))
		}
		var listed uint16
		for _, letter := range letters {
			i := strings.IndexRune(lettersOf(count, n), letter)
			if i < 0 {
				return c, problem.New("life.rule.letter", rule.Excerpt(typed), item[:1]+string(letter))
			}
			listed |= 1 << i
		}
		if excluded || letters == "" {
			listed ^= allLetters(count, n)
		}
		c[count] |= listed
	}
	return c, nil
}
