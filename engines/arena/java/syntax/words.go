package syntax

import "iter"

// Word is a token, for those who must make sense of a text that may not parse.
type Word struct {
	Span
	Text   string // of a name, a keyword or a sign; empty for a literal
	IsName bool
}

// Words yields the tokens of a text, whatever mistakes it has. Of a text that is
// far too large to compile it yields only those of the beginning.
func Words(text string) iter.Seq[Word] {
	return func(yield func(Word) bool) {
		s := newScanner(NewSource("", text[:min(len(text), 4*MaxFileSize)]))
		for t := s.token(); t.kind != endOfFile; t = s.token() {
			w := Word{Span: t.Span, Text: t.text, IsName: t.kind == name}
			if t.kind != name && t.kind != literal {
				w.Text = string(t.kind)
			}
			if !yield(w) {
				return
			}
		}
	}
}
