package terrain

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tickwerk/engines/problem"
)

const (
	maxRockWater = 1_000_000_000
	maxNesting   = 8
	maxParts     = 200
	maxWarnings  = 20
	maxTextBytes = 1 << 20
)

// Parse reads the text of a map. Each character that means nothing is an
// empty cell, and earns one warning where it first occurs.
func Parse(text string) (*Map, []*problem.Problem, error) {
	if len(text) > maxTextBytes {
		return nil, nil, problem.New("arena.map.bytes", maxTextBytes>>20)
	}
	var r reader
	sections, err := r.sections(text)
	if err != nil {
		return nil, nil, err
	}
	rows, width := sections[0].rows, 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	if len(rows) == 0 {
		return nil, nil, problem.New("arena.map.empty")
	}
	m, err := New(width, len(rows))
	if err != nil {
		return nil, nil, err
	}
	for y, row := range rows {
		copy(m.tokens[y*width:], row)
	}
	if !slices.ContainsFunc(m.tokens, token.mayBeFree) {
		return nil, nil, problem.New("arena.map.full")
	}
	m.parts = sections[1:]
	return m, append(r.warnings, r.missingParts(m)...), nil
}

// sections returns the map itself, as a part without a name, and then the named parts.
func (r *reader) sections(text string) ([]part, error) {
	sections := []part{{}}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	for i, line := range strings.Split(text, "\n") {
		trimmed, last := strings.TrimFunc(line, blank), &sections[len(sections)-1]
		name, rest, named := cutPartName(trimmed)
		switch begins := named && rest == ""; {
		case trimmed == "" || strings.HasPrefix(trimmed, "//"):
		case begins && slices.ContainsFunc(sections, func(p part) bool { return p.name == name }):
			return nil, problem.New("arena.map.part-twice", name).At(i+1, 1)
		case begins && len(sections) > maxParts:
			return nil, problem.New("arena.map.parts", maxParts).At(i+1, 1)
		case begins:
			sections = append(sections, part{name: name})
		case len(last.rows) == MaxSide:
			return nil, problem.New("arena.map.tall", MaxSide).At(i+1, 1)
		default:
			row, err := r.row(line, i+1)
			if err != nil {
				return nil, err
			}
			last.rows = append(last.rows, row)
		}
	}
	return sections, nil
}

// missingParts returns a warning for each name that was read and that the map has no part for.
func (r *reader) missingParts(m *Map) (warnings []*problem.Problem) {
	for _, use := range r.partUses {
		known := slices.ContainsFunc(warnings, func(w *problem.Problem) bool { return w.Args[0] == use.Args[0] })
		if !known && len(warnings) < maxWarnings && m.part(use.Args[0]) == nil {
			warnings = append(warnings, use)
		}
	}
	return warnings
}

// blank also covers what word processors and copying from the web leave behind.
func blank(r rune) bool {
	return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' || r == '\x1a'
}

// reader reads tokens, a line at a time.
type reader struct {
	rest         string
	line, column int // of the character last taken
	warnings     []*problem.Problem
	partUses     []*problem.Problem // for each use of a part, the warning that is due if the part is missing
}

const endOfLine = -1

func (r *reader) peek() rune {
	for r.rest != "" {
		c, size := utf8.DecodeRuneInString(r.rest)
		if !blank(c) {
			return c
		}
		r.rest = r.rest[size:]
		r.column++
	}
	return endOfLine
}

func (r *reader) take() rune {
	c := r.peek()
	_, size := utf8.DecodeRuneInString(r.rest)
	r.rest = r.rest[size:]
	r.column++
	return c
}

func (r *reader) row(text string, line int) ([]token, error) {
	r.rest, r.line, r.column = text, line, 0
	var row []token
	for r.peek() != endOfLine {
		if len(row) == MaxSide {
			return nil, problem.New("arena.map.wide", MaxSide).At(line, r.column+1)
		}
		t, err := r.token(0)
		if err != nil {
			return nil, err
		}
		row = append(row, t)
	}
	return row, nil
}

func (r *reader) token(depth int) (token, error) {
	r.peek()
	if name, rest, ok := cutPartName(r.rest); ok {
		r.partUses = append(r.partUses, problem.New("arena.map.no-part", name).At(r.line, r.column+1))
		r.column += utf8.RuneCountInString(r.rest[:len(r.rest)-len(rest)])
		r.rest = rest
		return token{symbol: partName, part: name}, nil
	}
	c := r.take()
	switch upper := unicode.ToUpper(c); upper {
	case oneOf:
		return r.bracket(oneOf, ']', depth)
	case allOf:
		return r.bracket(allOf, ')', depth)
	case rock:
		return r.rock()
	case 'R':
		return token{symbol: '>'}, nil
	case hill, mark, anything, '>', '<', '^', 'V':
		return token{symbol: byte(upper)}, nil
	case empty, '#', 'O':
	default:
		r.warn(string(c))
	}
	return token{symbol: empty}, nil
}

func (r *reader) warn(character string) {
	known := slices.ContainsFunc(r.warnings, func(w *problem.Problem) bool { return w.Args[0] == character })
	if !known && len(r.warnings) < maxWarnings {
		r.warnings = append(r.warnings, problem.New("arena.map.character", character).At(r.line, r.column))
	}
}

func (r *reader) bracket(opener, closer byte, depth int) (token, error) {
	t, column := token{symbol: opener}, r.column
	if depth == maxNesting {
		return t, problem.New("arena.map.nesting", maxNesting).At(r.line, column)
	}
	for r.takeSpaces(&t); r.peek() != rune(closer); r.takeSpaces(&t) {
		if c := r.peek(); c == endOfLine || c == ']' || c == ')' {
			return t, problem.New("arena.map.unclosed", string(opener), string(closer)).At(r.line, column)
		}
		entry, err := r.token(depth + 1)
		if err != nil {
			return t, err
		}
		t.entries = append(t.entries, entry)
	}
	r.take()
	if len(t.entries) == 0 {
		return t, problem.New("arena.map.hollow", string(opener), string(closer)).At(r.line, column)
	}
	return t, nil
}

// takeSpaces reads the spaces before an entry of t. In […] each is an entry itself, which means empty.
func (r *reader) takeSpaces(t *token) {
	if t.symbol != oneOf {
		return
	}
	for _, c := range r.rest[:len(r.rest)-len(strings.TrimLeftFunc(r.rest, blank))] {
		if unicode.IsSpace(c) {
			t.entries = append(t.entries, token{symbol: empty})
		}
	}
}

// rock reads what follows a G. A bracket there is the rock's water if it
// begins like a number, and otherwise the next cell.
func (r *reader) rock() (token, error) {
	ahead := *r
	if ahead.take() != allOf {
		return token{symbol: rock}, nil
	}
	column := ahead.column
	if c := ahead.peek(); !unicode.IsDigit(c) && c != '-' && c != '+' {
		return token{symbol: rock}, nil
	}
	*r = ahead
	var amount strings.Builder
	for c := r.take(); c != ')'; c = r.take() {
		if c == endOfLine || c == allOf {
			return token{}, problem.New("arena.map.unclosed", "(", ")").At(r.line, column)
		}
		amount.WriteRune(c)
	}
	water, err := strconv.Atoi(amount.String())
	if err != nil || water < 0 || water > maxRockWater {
		return token{}, problem.New("arena.map.water", amount.String(), maxRockWater).At(r.line, column)
	}
	return token{symbol: exactRock, water: int32(water)}, nil
}
