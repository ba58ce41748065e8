package format

import (
	"errors"
	"path"
	"slices"
	"strings"

	"tickwerk/engines/internal/text"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/classic"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/life/internal/rule/names"
	"tickwerk/engines/life/internal/rule/table"
	"tickwerk/engines/problem"
)

// MissingTable is the code of the refusal of a rule that needs a rule file. Its argument is the rule's name.
const MissingTable problem.Code = "life.table.missing"

// tableMark begins each line of a rule file within a macrocell file. Golly takes those for comments.
const tableMark = "#T"

// embedded is a rule file within a text.
type embedded struct {
	source string
	// above is the number of lines that come before it.
	above int
}

func (e embedded) read(yield func() error) (*table.Table, error) {
	t, err := table.Read(e.source, yield)
	if p, ok := errors.AsType[*problem.Problem](err); ok && p.Line > 0 {
		err = p.At(e.above+p.Line, p.Column)
	}
	return t, err
}

// cutTable takes a rule file out of a text, and leaves empty lines in its place.
//
// The file begins with "@RULE". Its description may hold anything, but after its
// transitions have begun, the end of a block of code or an RLE header ends it.
func cutTable(source string, yield func() error) (rest string, found embedded, err error) {
	if !strings.Contains(source, "@RULE") {
		return source, found, nil
	}
	l := lines{rest: source, yield: yield}
	var content strings.Builder
	start, end := -1, len(source)
	var marked, quoted, inTransitions bool
	for at := 0; l.next(); at = len(source) - len(l.rest) {
		line, hasMark := strings.CutPrefix(l.line, tableMark)
		word, _ := table.Heading(line)
		if start < 0 && word == "RULE" {
			start, found.above = at, l.number-1
			marked, quoted = hasMark, strings.TrimLeft(l.raw, " \t") != l.raw || strings.HasPrefix(l.raw, ">") || l.raw[0] == '[' || l.raw[0] == '`'
		}
		if start < 0 {
			continue
		}
		if marked && !hasMark || !marked && inTransitions && (l.fence && l.line == "" || findHeader(l.line) == 0) {
			end = at
			break
		}
		inTransitions = inTransitions || word == "TABLE" || word == "TREE"
		switch {
		case marked:
			_, line, _ = strings.Cut(l.raw, tableMark)
			content.WriteString(strings.TrimPrefix(line, " "))
		case quoted || l.fence && inTransitions:
			content.WriteString(l.line)
		default:
			content.WriteString(l.raw)
		}
		if content.WriteByte('\n'); !marked && l.fence && inTransitions {
			end = len(source) - len(l.rest)
			break
		}
	}
	if start < 0 || l.cancelled != nil {
		return source, embedded{}, l.cancelled
	}
	found.source = content.String()
	return source[:start] + strings.Repeat("\n", strings.Count(source[start:end], "\n")) + source[end:], found, nil
}

// ReadTable reads a rule file.
func ReadTable(data []byte, yield func() error) (*table.Table, error) {
	source, err := decode(data, func(size int) error {
		if size > 2*table.MaxFile { // UTF-16 takes twice the bytes
			return problem.New("life.table.file-size", table.MaxFile/megabyte)
		}
		return nil
	}, yield)
	if err != nil {
		return nil, err
	}
	_, found, err := cutTable(source, yield)
	if err != nil {
		return nil, err
	}
	return found.read(yield)
}

// offered is a rule file that was opened together with a pattern.
type offered struct {
	// file is its path. The table is nil if there is a reason why it cannot be read.
	file   string
	table  *table.Table
	reason error
}

// tableFinder finds the table that a pattern names. The pattern's own comes first,
// then those that were opened with it, then stored ones, and last the built-in ones.
type tableFinder struct {
	own     *table.Table
	offered []offered
	// folder is where the pattern lies within its zip.
	folder string
	stored func(name string) (source []byte, ok bool)
}

// parseRule reads a rule string that may name a table.
func (f tableFinder) parseRule(ruleText string, yield func() error) (rule.Rule, error) {
	name, _, _ := strings.Cut(ruleText, ":")
	grid, name := ruleText[len(name):], strings.TrimSpace(name)
	parsed, unknown := families.Parse(ruleText)
	// A stored table may take over a name, but not a notation such as B3_S23 or LifeHistory.
	if _, builtIn := parsed.Automaton.(*classic.Automaton); unknown == nil && !builtIn && names.Resolve(name) == name {
		f.stored = nil
	}
	t, err := f.find(name, yield)
	switch {
	case err != nil:
		return rule.Rule{}, err
	case t == nil:
		return parsed, unknown
	}
	return families.Parse(t.String()+grid, t)
}

// find returns nil if there is no table of a name.
func (f tableFinder) find(name string, yield func() error) (*table.Table, error) {
	if f.own != nil && strings.EqualFold(f.own.String(), name) {
		return f.own, nil
	}
	for _, fits := range [...]func(offered) bool{
		func(o offered) bool { return o.table != nil && o.table.String() == name },
		func(o offered) bool { return o.table != nil && strings.EqualFold(o.table.String(), name) },
		func(o offered) bool { return strings.EqualFold(path.Base(o.file), name+".rule") },
	} {
		fitting := slices.DeleteFunc(slices.Clone(f.offered), func(o offered) bool { return !fits(o) })
		if len(fitting) > 0 {
			return f.choose(fitting)
		}
	}
	if f.stored != nil {
		if source, ok := f.stored(name); ok {
			t, err := table.Read(text.Decode(source), yield)
			return t, inFile(err, name+".rule")
		}
	}
	return nil, nil
}

// choose takes the one table that a name stands for. Among several, those beside the pattern count.
func (f tableFinder) choose(fitting []offered) (*table.Table, error) {
	elsewhere := func(o offered) bool { return path.Dir(o.file) != f.folder }
	if beside := slices.DeleteFunc(slices.Clone(fitting), elsewhere); len(beside) > 0 {
		fitting = beside
	}
	first := fitting[0]
	for _, other := range fitting {
		if other.reason != nil {
			return nil, other.reason
		}
		if other.table.Source() != first.table.Source() {
			return nil, problem.New("life.table.twice", first.table, first.file, other.file)
		}
	}
	return first.table, nil
}

// inFile places a refusal in a file, unless it has one.
func inFile(err error, name string) error {
	if p, ok := errors.AsType[*problem.Problem](err); ok && p.File == "" {
		return p.In(name)
	}
	return err
}

// table writes the rule file, if the rule needs one, with a mark before each line.
func (w *writer) table(mark string) {
	for line := range strings.Lines(w.Rule.Source()) {
		w.out = append(append(w.out, mark...), line...)
	}
}

// needNoTable refuses a rule whose file would be left behind.
func (w *writer) needNoTable() {
	if w.Rule.Source() != "" && w.err == nil {
		w.err = problem.New("life.file.write-table", w.Rule.Automaton)
	}
}
