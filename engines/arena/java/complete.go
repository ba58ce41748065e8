package java

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/java/check"
	"tickwerk/engines/arena/java/syntax"
)

// Member is something that can follow a dot.
type Member = check.Member

// Complete returns what can follow the dot before a byte offset of a source. Part of a name may stand
// between the two. It returns nil if there is no such dot, or if the type before it is unknown.
//
// A line that is being typed is rarely whole. So the name becomes a probe, and the checker gets the text in up
// to three forms: as it is, with the statement finished after the probe, and with the statement cut down to the probe.
func (l *Library) Complete(others []*File, source Source, offset int) []Member {
	at, ok := findDot(source.Text, offset)
	if !ok {
		return nil
	}
	for _, text := range []string{at.asTyped(), at.finished(), at.isolated()} {
		root := Parse(Source{source.Name, text})
		focus(root, syntax.Pos(strings.Index(text, check.Probe)))
		if members, found := l.classes.Members(append([]*File{root}, others...), root); found {
			return members
		}
	}
	return nil
}

// focus makes the checker read a file whatever its mistakes, and skip the methods that do not hold a place.
func focus(file *File, at syntax.Pos) {
	file.Broken = false
	for _, class := range file.Classes {
		syntax.Inspect(class, func(n syntax.Node) bool {
			if m, ok := n.(*syntax.MethodDecl); ok {
				m.Damaged = at < m.Start || at >= m.End
			}
			return true
		})
	}
}

// dot is a place in a text at which a member is being typed.
type dot struct {
	text   string
	before []syntax.Word // the last is the dot
	after  []syntax.Word // what follows the name, on the same line
	rest   int           // where the text goes on after the name
}

func findDot(text string, offset int) (dot, bool) {
	words := slices.Collect(syntax.Words(text))
	next := slices.IndexFunc(words, func(w syntax.Word) bool { return int(w.Start) >= offset })
	if next < 0 {
		next = len(words)
	}
	last, end := next-1, offset
	if last >= 0 && words[last].Text != "." && int(words[last].End) >= offset && isWord(words[last]) {
		last, end = last-1, int(words[last].End)
	} else if next < len(words) && int(words[next].Start) == offset && isWord(words[next]) {
		next, end = next+1, int(words[next].End)
	}
	if last < 1 || words[last].Text != "." || offset > len(text) || strings.Contains(text[words[last].End:offset], "/") {
		return dot{}, false
	}
	d := dot{text: text, before: words[:last+1], rest: end}
	line, _, _ := strings.Cut(text[end:], "\n")
	for ; next < len(words) && int(words[next].End) <= end+len(line); next++ {
		d.after = append(d.after, words[next])
	}
	return d, true
}

// isWord reports whether w is a name or a keyword, as the beginning of a name can be.
func isWord(w syntax.Word) bool {
	return w.IsName || w.Text != "" && w.Text[0] >= 'a' && w.Text[0] <= 'z'
}

func (d dot) head() string { return d.text[:d.before[len(d.before)-1].End] + check.Probe }

func (d dot) asTyped() string {
	if len(d.after) > 0 && d.after[0].Text == "(" {
		return d.head() + d.text[d.rest:]
	}
	return d.head() + "()" + d.text[d.rest:]
}

// nextLines returns the text after this line, and before that the line's braces, which other lines depend on.
func (d dot) nextLines() string {
	var braces string
	for _, w := range d.after {
		if w.Text == "{" || w.Text == "}" {
			braces += w.Text
		}
	}
	_, rest, _ := strings.Cut(d.text[d.rest:], "\n")
	return braces + "\n" + rest
}

// statement returns the index of the statement's first word, and what is needed to close the brackets that are open in it.
func (d dot) statement() (first int, closers string) {
	clauses := 0 // how many semicolons a "for (" has had
	for i := len(d.before) - 1; i >= 0; i-- {
		switch w := d.before[i].Text; {
		case w == ")" || w == "]":
			i = d.opener(i)
		case w == "[":
			closers += "]"
		case w == "(" && i > 0 && d.before[i-1].Text == "for":
			closers += strings.Repeat(";", max(2-clauses, 0)) + ")"
		case w == "(":
			closers += ")"
		case w == ":":
			clauses = 2
		case w == ";" && d.isInFor(i):
			clauses++
		case w == ";" || w == "{" || w == "}":
			return i + 1, closers
		}
	}
	return 0, closers
}

// opener returns the index of the bracket that the one at index i closes, or 0.
func (d dot) opener(i int) int {
	for depth := 0; i > 0; i-- {
		switch d.before[i].Text {
		case ")", "]", "}":
			depth++
		case "(", "[", "{":
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return 0
}

// isInFor reports whether the word at index i stands in the brackets after a for.
func (d dot) isInFor(i int) bool {
	for ; i > 0 && d.before[i].Text != "{" && d.before[i].Text != "}"; i-- {
		switch d.before[i].Text {
		case ")":
			i = d.opener(i)
		case "(":
			return d.before[i-1].Text == "for"
		}
	}
	return false
}

func (d dot) finished() string {
	_, closers := d.statement()
	return d.head() + "()" + closers + ";" + d.nextLines()
}

// isolated keeps of the statement only the chain of names, calls and indices before the dot.
func (d dot) isolated() string {
	first, _ := d.statement()
	start := len(d.before) - 1
	for start > first {
		w, next := d.before[start-1], d.before[start].Text
		isLink := next == "." || next == "(" || next == "["
		switch {
		case (w.Text == ")" || w.Text == "]") && (next == "." || next == "["):
			start = max(d.opener(start-1), first)
		case w.Text == "." || w.Text == "new" || isLink && (w.IsName || w.Text == "" || w.Text == "this" || w.Text == "super"):
			start--
		default:
			return d.text[:d.before[first].Start] + d.head()[d.before[start].Start:] + "();" + d.nextLines()
		}
	}
	return d.head() + "();" + d.nextLines()
}
