package format

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"tickwerk/engines/archive"
	"tickwerk/engines/internal/text"
	"tickwerk/engines/life/internal/rule/table"
	"tickwerk/engines/problem"
)

// File is a file that the user has chosen, or a pasted text without a name.
type File struct {
	Name string
	Data []byte
}

// Options are the choices of Open.
type Options struct {
	// Rule, unless it is empty, takes the place of any that the pattern names.
	Rule string
	// Choice is one of the Choices of an earlier call with the same files.
	Choice string
	// Tables, unless it is nil, returns a rule file that the user has stored.
	Tables func(name string) (source []byte, ok bool)
	// Room, unless it is nil, is asked before a gzip or a file in a zip is unpacked to so many bytes. Its error ends the work.
	Room func(size int) error
}

// Opened is what some files hold.
type Opened struct {
	// Document has the warnings in any case, and all else if HasPattern is set.
	Document
	HasPattern bool
	// Source is the name of the File that held the pattern.
	Source string
	// Tables are all that came with the files.
	Tables []*table.Table
	// Choices name the patterns if there are several and none was chosen.
	Choices []string
}

// found is a pattern among the files, which is read only if it is chosen.
type found struct {
	// name is its path in a zip, or else the name of its source.
	name, source string
	own          *table.Table
	// example is set for a pattern that follows a rule file in the same text.
	example bool
	// text is the pattern without its table. Within a zip, both are still packed in entry.
	text  string
	entry *archive.File
}

// opener sorts files into patterns and tables.
type opener struct {
	yield    func() error
	room     func(size int) error
	zips     archive.Reader
	patterns []found
	offered  []offered
	scripts  []string
	// strays are the refusals of files that are no patterns at all, such as a note that was chosen with one.
	strays []*problem.Problem
}

// Open reads any mix of patterns, rule files and zips of those.
func Open(files []File, options Options, yield func() error) (Opened, error) {
	o := opener{yield: yield, room: options.Room, zips: archive.Reader{Limit: 2 * maxFile, Yield: yield}}
	if o.room == nil {
		o.room = func(int) error { return nil }
	}
	for _, file := range files {
		if err := inFile(o.add(file), file.Name); isNoPattern(err) {
			o.strays = append(o.strays, problem.From(err))
		} else if err != nil {
			return Opened{}, err
		}
	}
	var opened Opened
	switch patterns := o.narrowed(options.Choice); {
	case len(patterns) > 1:
		for _, p := range patterns {
			opened.Choices = append(opened.Choices, p.name)
		}
	case len(patterns) == 1:
		document, err := o.read(&patterns[0], options)
		if err != nil {
			return Opened{}, inFile(err, patterns[0].name)
		}
		opened = Opened{Document: document, HasPattern: true, Source: patterns[0].source}
	default:
		if err := o.explainLack(files); err != nil {
			return Opened{}, err
		}
	}
	for _, t := range o.offered {
		if t.table == nil {
			opened.Warnings = append(opened.Warnings, problem.New("life.zip.bad-table", t.file))
		} else if !slices.ContainsFunc(opened.Tables, func(other *table.Table) bool { return other.Source() == t.table.Source() }) {
			opened.Tables = append(opened.Tables, t.table)
		}
	}
	for _, stray := range o.strays {
		opened.Warnings = append(opened.Warnings, problem.New("life.file.skipped", stray.File))
	}
	if len(o.scripts) > 0 {
		opened.Warnings = append(opened.Warnings, problem.New("life.zip.scripts", len(o.scripts), o.scripts[0]))
	}
	return opened, nil
}

// explainLack says why files without a pattern are of no use, unless they brought a table.
func (o *opener) explainLack(files []File) error {
	switch {
	case slices.ContainsFunc(o.offered, func(t offered) bool { return t.table != nil }):
		return nil
	case len(o.offered) > 0:
		return o.offered[0].reason
	case len(o.strays) > 0:
		return o.strays[0]
	case len(files) == 0:
		return problem.New("life.file.empty")
	case len(o.scripts) > 0:
		return problem.New("life.zip.only-scripts").In(files[0].Name)
	}
	return problem.New("life.zip.empty").In(files[0].Name)
}

func (o *opener) add(file File) error {
	if len(file.Data) > maxFile {
		return problem.New("life.file.too-large", maxFile/megabyte)
	}
	if archive.IsZip(file.Data) {
		return o.addZip(file)
	}
	p := found{name: file.Name, source: file.Name}
	if err := o.split(&p, file.Data); err != nil {
		return err
	}
	switch reason := o.detect(p.text); {
	case reason == nil:
		o.patterns = append(o.patterns, p)
	case p.own == nil || !isNoPattern(reason): // around a rule file there may be just remarks
		return reason
	}
	return nil
}

// isNoPattern tells the refusal of another kind of file from that of a faulty pattern.
func isNoPattern(err error) bool {
	p, ok := errors.AsType[*problem.Problem](err)
	return ok && slices.Contains([]problem.Code{"life.file.empty", "life.file.text", "life.file.binary", "life.file.image"}, p.Code)
}

// split fills in the text and the table of a file.
func (o *opener) split(p *found, data []byte) error {
	source, err := decode(data, o.room, o.yield)
	if err != nil {
		return err
	}
	var inner embedded
	if p.text, inner, err = cutTable(source, o.yield); err != nil || inner.source == "" {
		return err
	}
	if p.own, err = inner.read(o.yield); err != nil {
		return err
	}
	o.offered = append(o.offered, offered{file: p.name, table: p.own})
	p.example = inner.above == 0
	return nil
}

// detect returns why a text does not begin like a pattern.
func (o *opener) detect(source string) error {
	r := reader{lines: lines{rest: unflattened(source), yield: o.yield}}
	_, err := r.detect()
	return cmp.Or(r.cancelled, err)
}

func (o *opener) addZip(zip File) error {
	entries, err := o.zips.Open(zip.Data)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		isPattern := false
		switch strings.ToLower(path.Ext(strings.TrimSuffix(entry.Name, ".txt"))) {
		case ".lua", ".py", ".pl":
			o.scripts = append(o.scripts, entry.Name)
		case ".rule":
			err = o.addRuleFile(entry)
		case ".rle", ".mc", ".mcl", ".lif", ".life", ".cells", ".gz":
			isPattern = true
		default:
			isPattern, err = o.beginsLikePattern(entry)
		}
		if err != nil {
			return err
		}
		if isPattern {
			o.patterns = append(o.patterns, found{name: entry.Name, source: zip.Name, entry: &entry})
		}
	}
	return nil
}

// addRuleFile keeps the refusal of a table until it is clear whether the pattern needs it.
func (o *opener) addRuleFile(entry archive.File) error {
	data, err := entry.ReadStart(table.MaxFile + 1)
	if err != nil {
		return err
	}
	t, err := ReadTable(data, o.yield)
	if _, refused := errors.AsType[*problem.Problem](err); err != nil && !refused {
		return err
	}
	o.offered = append(o.offered, offered{entry.Name, t, inFile(err, entry.Name)})
	return nil
}

// beginsLikePattern tells a pattern from a note or a picture, for a file whose name says neither.
func (o *opener) beginsLikePattern(entry archive.File) (bool, error) {
	const enough = 64 << 10
	data, err := entry.ReadStart(enough)
	if err != nil {
		return false, err
	}
	source, _, err := cutTable(text.Decode(data), o.yield)
	return err == nil && !isBinary(source) && o.detect(source) == nil, err
}

// narrowed returns the patterns among which there is still a choice, under names that differ.
func (o *opener) narrowed(choice string) []found {
	patterns := slices.DeleteFunc(slices.Clone(o.patterns), func(p found) bool { return p.example })
	if len(patterns) == 0 {
		patterns = o.patterns
	}
	taken := map[string]bool{}
	for i := range patterns {
		for taken[patterns[i].name] {
			patterns[i].name += "′"
		}
		if taken[patterns[i].name] = true; patterns[i].name == choice && choice != "" {
			return patterns[i : i+1]
		}
	}
	return patterns
}

func (o *opener) read(p *found, options Options) (Document, error) {
	if p.entry != nil {
		data, err := o.unpack(*p.entry)
		if err == nil {
			err = o.split(p, data)
		}
		if err != nil {
			return Document{}, err
		}
	}
	return read(p.text, options.Rule, tableFinder{p.own, o.offered, path.Dir(p.name), options.Tables}, o.yield)
}

// unpack reads a file in a zip. One beyond the zips' limit is refused by them.
func (o *opener) unpack(entry archive.File) ([]byte, error) {
	if size := entry.Size(); size <= int64(o.zips.Limit) {
		if size > maxFile {
			return nil, problem.New("life.file.too-large", maxFile/megabyte)
		}
		if err := o.room(int(size)); err != nil {
			return nil, err
		}
	}
	return entry.Read()
}
