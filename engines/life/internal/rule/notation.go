package rule

import (
	"strconv"
	"strings"

	"tickwerk/engines/problem"
)

const (
	digits = "0123456789"
	// maxLength is far above the longest rule string, and bounds the work on a wrong one.
	maxLength = 1000
)

// Marks is the number of states of a History or Super variant of a two-state
// rule, or 0. In such a variant odd states are alive and even ones are dead.
type Marks int

// The variants.
const (
	History Marks = 7
	Super   Marks = 26
)

// String returns the canonical rule string, with the grid.
func (r Rule) String() string {
	s := "B" + r.birth.String() + "/S" + r.survival.String()
	if r.States > 2 {
		s = r.survival.String() + "/" + r.birth.String() + "/" + strconv.Itoa(r.States)
	}
	return s + r.Neighbourhood.String() + r.Grid.String()
}

// Parse reads a rule string in any of its spellings, or a rule's name.
func Parse(text string) (Rule, error) {
	r, _, err := ParseMarked(text)
	return r, err
}

// ParseMarked is Parse, and also tells which variant the text reduced to two states.
func ParseMarked(text string) (Rule, Marks, error) {
	text = strings.TrimSpace(text)
	if len(text) > maxLength {
		return Rule{}, 0, unknown(text)
	}
	name, suffix, bounded := strings.Cut(text, ":")
	name = strings.TrimSpace(name)
	plain, marks := strings.ToLower(withoutSpaces(strings.ReplaceAll(name, "–", "-"))), Marks(0)
	if rest, ok := strings.CutSuffix(plain, "history"); ok {
		plain, marks = rest, History
	} else if rest, ok := strings.CutSuffix(plain, "super"); ok {
		plain, marks = rest, Super
	}
	if canonical, ok := lookUp(plain); ok {
		plain = strings.ToLower(canonical)
	} else if text != "" && name == "" {
		plain = "b3/s23" // a grid alone
	}
	r, err := parseConditions(plain, name)
	if err == nil && marks != 0 && r.States > 2 {
		err = unknown(name)
	}
	if err == nil && bounded {
		r.Grid, err = parseGrid(withoutSpaces(suffix))
	}
	if err != nil {
		return Rule{}, 0, err
	}
	return r, marks, nil
}

func withoutSpaces(text string) string { return strings.Join(strings.Fields(text), "") }

// spelling is a rule string taken apart.
type spelling struct{ birth, survival, states string }

// parseConditions reads a lower-case rule string without its grid. Refusals quote typed.
func parseConditions(text, typed string) (Rule, error) {
	r := Rule{States: 2}
	if rest, ok := strings.CutSuffix(text, "v"); ok {
		text, r.Neighbourhood = rest, VonNeumann
	} else if rest, ok := strings.CutSuffix(text, "h"); ok {
		text, r.Neighbourhood = rest, Hexagonal
	}
	parts, ok := takeApart(strings.ReplaceAll(text, "_", "/"))
	if !ok {
		return r, unknown(typed)
	}
	var err error
	if r.birth, err = parseList(parts.birth, r.Neighbourhood, typed); err != nil {
		return r, err
	}
	if r.survival, err = parseList(parts.survival, r.Neighbourhood, typed); err != nil {
		return r, err
	}
	if parts.states != "" {
		if r.States, err = strconv.Atoi(parts.states); err != nil || r.States < 2 || r.States > MaxStates {
			return r, problem.New("life.rule.states", excerpt(parts.states), MaxStates)
		}
	}
	if r.States > 2 && r.birth[0] != 0 {
		return r, problem.New("life.rule.generations-b0", excerpt(typed))
	}
	return r, nil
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
		strings.Trim(s.states, digits) == "" && (s.states != "" || !taken[2])
}

func isList(text string) bool {
	return text == "" || strings.Contains(digits, text[:1]) && strings.Trim(text, digits+"-"+lettersOf(4)) == ""
}

// parseList reads counts with their Hensel letters, such as "2-a34q".
func parseList(list string, n Neighbourhood, typed string) (c conditions, err error) {
	for list != "" {
		count, end := int(list[0]-'0'), len(list)
		if next := strings.IndexAny(list[1:], digits); next >= 0 {
			end = 1 + next
		}
		item := list[:end]
		list = list[end:]
		if count > n.Size() {
			return c, problem.New("life.rule.count", excerpt(typed), count, n.Size())
		}
		if len(item) > 1 && n != Moore {
			return c, problem.New("life.rule.letters", excerpt(typed))
		}
		letters, excluded := strings.CutPrefix(item[1:], "-")
		var listed uint16
		for _, letter := range letters {
			i := strings.IndexRune(lettersOf(count), letter)
			if i < 0 {
				return c, problem.New("life.rule.letter", excerpt(typed), item[:1]+string(letter))
			}
			listed |= 1 << i
		}
		if excluded && letters == "" {
			return c, problem.New("life.rule.letter", excerpt(typed), item)
		}
		if excluded || letters == "" {
			listed ^= allLetters(count)
		}
		c[count] |= listed
	}
	return c, nil
}

// unknown refuses a rule, by the name of its family where that can be told.
func unknown(typed string) error {
	lower := strings.ToLower(typed)
	numbered := len(lower) > 1 && strings.Contains(digits, lower[1:2])
	switch {
	case typed == "":
		return problem.New("life.rule.empty")
	case strings.HasPrefix(typed, "MAP"), strings.HasPrefix(lower, "map") && len(lower) > 8:
		return problem.New("life.rule.map", excerpt(typed))
	case numbered && lower[0] == 'w' && strings.Trim(lower[1:], digits) == "":
		return problem.New("life.rule.one-dimensional", excerpt(typed))
	case numbered && lower[0] == 'r' && strings.Contains(lower, ","),
		strings.Count(lower, ",") == 4 && strings.Trim(lower, digits+",") == "":
		return problem.New("life.rule.larger-than-life", excerpt(typed))
	case isRuleTable(lower):
		return problem.New("life.rule.table", excerpt(typed))
	}
	return problem.New("life.rule.unknown", excerpt(typed))
}

// isRuleTable recognises the families that Golly runs from rule files.
func isRuleTable(lower string) bool {
	for family := range strings.FieldsSeq("@rule wireworld langtons jvn nobili hutton codd banks byl chou " +
		"evoloop sdsr tempesti perrier devore turmite bbm critters tripatron margolus investigator " +
		"worm- hpp ed-rep lifeonthe _emulated") {
		if strings.Contains(lower, family) {
			return true
		}
	}
	return false
}

// excerpt shortens the user's text for a message.
func excerpt(text string) string {
	const most = 60
	if len(text) > most {
		text = text[:most] + "…"
	}
	return strings.ToValidUTF8(text, "")
}
