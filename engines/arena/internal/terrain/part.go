package terrain

import (
	"slices"
	"strings"
	"unicode"
)

// part is a named piece of ground that stands below the map in its text. A cell
// that names it lays it over the map from there to the right and down.
type part struct {
	name string
	rows [][]token
}

func (m *Map) part(name string) *part {
	if i := slices.IndexFunc(m.parts, func(p part) bool { return p.name == name }); i >= 0 {
		return &m.parts[i]
	}
	return nil
}

// lay puts a part's tokens in place of the map's, as far as the edges allow. It reports whether there is such a part.
func (m *Map) lay(name string, at Point, tokens []*token) bool {
	if name == "" {
		return false
	}
	p := m.part(name)
	if p == nil {
		return false
	}
	for y, row := range p.rows[:min(len(p.rows), m.height-at.Y)] {
		for x := range min(len(row), m.width-at.X) {
			tokens[(at.Y+y)*m.width+at.X+x] = &row[x]
		}
	}
	return len(p.rows) > 0
}

// cutPartName reads "{name}" from the start of text.
func cutPartName(text string) (name, rest string, found bool) {
	inside, opened := strings.CutPrefix(text, "{")
	end := strings.IndexFunc(inside, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' && r != ' '
	})
	if !opened || end < 0 || inside[end] != '}' {
		return "", text, false
	}
	name = strings.ToLower(strings.ReplaceAll(inside[:end], " ", ""))
	return name, inside[end+1:], name != ""
}

// writeRow writes a line. A part's name that would stand alone there, and so begin a part, goes into brackets.
func writeRow(b *strings.Builder, row []token) {
	if len(row) == 1 && row[0].symbol == partName {
		row = []token{{symbol: allOf, entries: row}}
	}
	for _, t := range row {
		t.write(b)
	}
	b.WriteByte('\n')
}
