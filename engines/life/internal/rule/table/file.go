package table

import (
	"iter"
	"strings"
	"unicode"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

const (
	megabyte = 1 << 20
	// MaxFile is the size of the largest rule file.
	MaxFile = 8 * megabyte
	// maxMemory is what the transitions of a table and their index may take.
	maxMemory = 64 * megabyte
	maxName   = 250
	// linesPerYield is about a millisecond of reading.
	linesPerYield = 256
)

// section is the text between a line such as "@TABLE" and the next of that kind.
type section struct {
	// heading is the number of the line that opens the section, or 0 if the file has none.
	heading int
	text    string
}

// lines yields the number and text of each line that holds more than a comment.
func (s section) lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := s.heading
		for line := range strings.Lines(s.text) {
			number++
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !yield(number, line) {
				return
			}
		}
	}
}

// read gives the lines, without their comments, to a function, and places its refusal.
func (s section) read(yield func() error, take func(number int, line string) *problem.Problem) error {
	count := 0
	for number, line := range s.lines() {
		line, _, _ = strings.Cut(line, "#")
		if refusal := take(number, strings.TrimSpace(line)); refusal != nil {
			return refusal.At(number, 0)
		}
		if count++; count%linesPerYield == 0 {
			if err := yield(); err != nil {
				return err
			}
		}
	}
	return nil
}

// Heading splits a line such as "@RULE WireWorld" into "RULE" and the rest. Other lines give "".
func Heading(line string) (word, rest string) {
	line, ok := strings.CutPrefix(strings.TrimSpace(line), "@")
	rest = strings.TrimLeft(line, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	if !ok || strings.IndexFunc(rest, unicode.IsLetter) == 0 {
		return "", ""
	}
	return line[:len(line)-len(rest)], strings.TrimSpace(rest)
}

// split returns the first section of each kind, and what follows the first @RULE.
func split(source string) (sections map[string]section, title string) {
	sections = map[string]section{}
	var open string
	var number, start, offset int
	finish := func() {
		if s, ok := sections[open]; ok {
			sections[open] = section{s.heading, source[start:offset]}
		}
	}
	for line := range strings.Lines(source) {
		number++
		// A description may begin a line with the word, as in "@TABLE was made by a script".
		if word, rest := Heading(line); word == "RULE" || word != "" && (rest == "" || rest[0] == '#' || open != "RULE") {
			finish()
			open, start = "", offset+len(line)
			if _, seen := sections[word]; !seen {
				open, sections[word] = word, section{heading: number}
			}
			if open == "RULE" {
				title = rest
			}
		}
		offset += len(line)
	}
	finish()
	return sections, title
}

// Read reads a rule file, whose lines end in "\n".
func Read(source string, yield func() error) (*Table, error) {
	if len(source) > MaxFile {
		return nil, problem.New("life.table.file-size", MaxFile/megabyte)
	}
	t := &Table{source: strings.Clone(strings.TrimRight(source, " \t\n")) + "\n"}
	sections, title := split(t.source)
	if words := strings.Fields(title); len(words) > 0 {
		t.name = words[0]
	}
	var err error
	switch list, tree := sections["TABLE"], sections["TREE"]; {
	case !isName(t.name):
		err = problem.New("life.table.name", rule.Excerpt(t.name)).At(max(1, sections["RULE"].heading), 0)
	case list.heading > 0 && (tree.heading == 0 || list.heading < tree.heading):
		err = t.readTransitions(list, yield)
	case tree.heading > 0:
		err = t.readTree(tree, yield)
	default:
		err = problem.New("life.table.no-transitions", t.name).At(sections["RULE"].heading, 0)
	}
	if err != nil {
		return nil, err
	}
	t.palette = readPalette(t.states, sections["NAMES"], sections["COLORS"])
	return t, nil
}

// isName reports whether a name can stand in the header of a pattern file.
func isName(name string) bool {
	return name != "" && len(name) <= maxName && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-+.'()&/^~*", r)
	})
}

// quoteLine returns a line of a file, short enough for a sentence.
func quoteLine(source string, number int) string {
	const most = 120
	for line := range strings.Lines(source) {
		if number--; number == 0 {
			return shorten(strings.Join(strings.Fields(line), " "), most)
		}
	}
	return ""
}

func shorten(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
