package syntax

import (
	"slices"
	"strings"
	"unicode/utf8"

	"tickwerk/engines/problem"
)

// Pos is a byte offset into the text of a [Source].
type Pos int32

// Span is the stretch of text from Start up to, but without, End. Every node embeds one.
type Span struct{ Start, End Pos }

// Range returns the span itself, which makes whatever embeds it a [Node].
func (s Span) Range() Span { return s }

// Source is the text of one file, with the means to turn offsets into lines and columns.
type Source struct {
	Name  string
	Text  string
	lines []Pos // where each line starts
}

// NewSource indexes the lines of text.
func NewSource(name, text string) *Source {
	lines := make([]Pos, 1, strings.Count(text, "\n")+1)
	for start := 0; ; {
		n := strings.IndexByte(text[start:], '\n')
		if n < 0 {
			return &Source{Name: name, Text: text, lines: lines}
		}
		start += n + 1
		lines = append(lines, Pos(start))
	}
}

// Line returns the line of pos, counting from 1.
func (s *Source) Line(pos Pos) int {
	line, _ := slices.BinarySearch(s.lines, max(pos, 0)+1)
	return line
}

// Position returns the file, line and column of pos.
func (s *Source) Position(pos Pos) problem.Position {
	pos = min(max(pos, 0), Pos(len(s.Text)))
	line := s.Line(pos)
	column := utf8.RuneCountInString(s.Text[s.lines[line-1]:pos]) + 1
	return problem.Position{File: s.Name, Line: line, Column: column}
}

// Place returns a copy of p that points to pos.
func (s *Source) Place(p *problem.Problem, pos Pos) *problem.Problem {
	at := s.Position(pos)
	return p.At(at.Line, at.Column).In(at.File)
}

// Slice returns the text of n as it was written.
func (s *Source) Slice(n Node) string {
	span := n.Range()
	return s.Text[span.Start:span.End]
}
