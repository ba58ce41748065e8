// Package terrain is the ground that rovers drive on.
//
// A Map is what a person writes: a grid of tokens, some of which leave things
// to chance. A Board is what a seed makes of it: every hill, rock and mark in
// its place. Each cell draws from a random stream of its own, so editing one
// cell never changes what the same seed makes of the others.
package terrain

import (
	"slices"
	"strings"

	"tickwerk/engines/problem"
)

// MaxSide is the largest width and height of a map.
const MaxSide = 100

// Map is a grid of tokens such as "H", "G(80)" or "[.GG]".
type Map struct {
	width, height int
	tokens        []token
	parts         []part
}

// New returns a map of empty cells.
func New(width, height int) (*Map, error) {
	if width < 1 || height < 1 || width > MaxSide || height > MaxSide {
		return nil, problem.New("arena.map.size", width, height, MaxSide)
	}
	m := &Map{width: width, height: height, tokens: make([]token, width*height)}
	for i := range m.tokens {
		m.tokens[i].symbol = empty
	}
	return m, nil
}

// HasParts reports whether the map has named parts, which can cover what its own cells say.
func (m *Map) HasParts() bool { return len(m.parts) > 0 }

// Width returns the number of columns.
func (m *Map) Width() int { return m.width }

// Height returns the number of rows.
func (m *Map) Height() int { return m.height }

func (m *Map) contains(x, y int) bool {
	return x >= 0 && y >= 0 && x < m.width && y < m.height
}

// At returns a cell's token in its canonical spelling, and "H" beyond the edge.
func (m *Map) At(x, y int) string {
	if !m.contains(x, y) {
		return string(hill)
	}
	return m.tokens[y*m.width+x].String()
}

// Set replaces a cell. text must be exactly one valid token.
func (m *Map) Set(x, y int, text string) error {
	if !m.contains(x, y) {
		return problem.New("arena.map.outside", x, y)
	}
	var r reader
	row, err := r.row(text, 1)
	if err != nil {
		return err
	}
	if len(row) != 1 || len(r.warnings) > 0 || len(r.missingParts(m)) > 0 {
		return problem.New("arena.map.token", text)
	}
	m.tokens[y*m.width+x] = row[0]
	return nil
}

// Resized returns a copy that is cut or filled with empty cells at the right and the bottom.
func (m *Map) Resized(width, height int) (*Map, error) {
	resized, err := New(width, height)
	if err != nil {
		return nil, err
	}
	resized.parts = m.parts
	for y := range min(height, m.height) {
		copy(resized.tokens[y*width:][:width], m.tokens[y*m.width:][:m.width])
	}
	return resized, nil
}

// String returns the text of a .map file, one line a row.
func (m *Map) String() string {
	var b strings.Builder
	for row := range slices.Chunk(m.tokens, m.width) {
		writeRow(&b, row)
	}
	for _, p := range m.parts {
		b.WriteString("\n{" + p.name + "}\n")
		for _, row := range p.rows {
			writeRow(&b, row)
		}
	}
	return b.String()
}
