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
	// characters[i] counts the characters before offset i*stride, so that a
	// column is found quickly even on a very long line.
	characters []int32
}

const stride = 128

// NewSource indexes the lines of text.
func NewSource(name, text string) *Source {
	s := &Source{Name: name, Text: text, characters: make([]int32, 1, len(text)/stride+1)}
	s.lines = make([]Pos, 1, strings.Count(text, "\n")+1)
	count := int32(0)
	for i := range len(text) {
		if text[i] == '\n' {
			s.lines = append(s.lines, Pos(i+1))
		}
		if utf8.RuneStart(text[i]) {
			count++
		}
		if i%stride == stride-1 {
			s.characters = append(s.characters, count)
		}
	}
	return s
}

func (s *Source) charactersBefore(pos Pos) int {
	count := int(s.characters[pos/stride])
	for i := pos - pos%stride; i < pos; i++ {
		if utf8.RuneStart(s.Text[i]) {
			count++
		}
	}
	return count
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
	column := s.charactersBefore(pos) - s.charactersBefore(s.lines[line-1]) + 1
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
