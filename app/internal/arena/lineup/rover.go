package lineup

import (
	"slices"
	"strings"
	"unicode"

	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// The notes of a rover's record.
const (
	noteClass   = "class"
	noteAuthor  = "author"
	noteMission = "mission"
)

// Rover is a rover that can be seated and edited. Files is replaced, never changed in place.
type Rover struct {
	arena.Rover
	Builtin bool
	Record  *store.Record // nil unless it is the user's own
	Mission string        // the mission that it was begun for

	Breakpoints map[int][]int // lines by the index of the file; not stored
}

func roverOf(record *store.Record) *Rover {
	r := &Rover{Record: record, Mission: record.Notes[noteMission]}
	r.Class, r.Author = record.Notes[noteClass], record.Notes[noteAuthor]
	for _, f := range record.Files {
		r.Files = append(r.Files, arena.DecodeFile(f.Name, f.Data))
	}
	if r.Class == "" { // a loose .java file from a backup
		r.Class = strings.TrimSuffix(r.Files[0].Name, ".java")
	}
	return r
}

func (r *Rover) write() {
	r.Record.Notes = map[string]string{noteClass: r.Class, noteAuthor: r.Author, noteMission: r.Mission}
	r.Record.Files = nil
	for _, f := range r.Files {
		r.Record.Files = append(r.Record.Files, store.File{Name: f.Name, Data: []byte(f.Text)})
	}
}

// Name is the class name, with an addition if the user has another rover of that class.
func (r *Rover) Name() string {
	if r.Record != nil {
		return r.Record.Name
	}
	return r.Class
}

// IsGuest reports whether the rover is neither built in nor stored.
func (r *Rover) IsGuest() bool { return !r.Builtin && r.Record == nil }

// FileIndex returns the index of the file with a name, or -1.
func (r *Rover) FileIndex(name string) int {
	return slices.IndexFunc(r.Files, func(f arena.File) bool { return f.Name == name })
}

// SetText replaces the text of a file.
func (r *Rover) SetText(index int, text string) {
	r.Files = slices.Clone(r.Files)
	r.Files[index].Text = text
}

// SetClass notes that the text now declares another class, and names the file after it.
func (r *Rover) SetClass(class string) {
	r.Class = class
	if r.FileIndex(class+".java") < 0 {
		r.Files = slices.Clone(r.Files)
		r.Files[0].Name = class + ".java"
	}
}

// Rename gives the class another name, wherever the files mention it.
func (r *Rover) Rename(class string) {
	for i, f := range r.Files {
		r.SetText(i, replaceWord(f.Text, r.Class, class))
	}
	r.SetClass(class)
}

// Copy returns a guest with the same files under another class name.
func (r *Rover) Copy(class string) *Rover {
	c := &Rover{Rover: r.Rover}
	c.Rename(class)
	return c
}

// PutFile adds a helper file, or replaces the one of that name.
func (r *Rover) PutFile(f arena.File) {
	if i := r.FileIndex(f.Name); i >= 0 {
		r.SetText(i, f.Text)
	} else {
		r.Files = append(slices.Clip(r.Files), f)
	}
}

// RemoveFile removes a helper file.
func (r *Rover) RemoveFile(index int) {
	r.Files = slices.Delete(slices.Clone(r.Files), index, index+1)
	r.Breakpoints = nil
}

func inName(r rune) bool { return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// replaceWord replaces old where it is a whole Java name.
func replaceWord(text, old, replacement string) string {
	var b strings.Builder
	for text != "" {
		start := strings.IndexFunc(text, inName)
		if start < 0 {
			break
		}
		length := len(text[start:]) - len(strings.TrimLeftFunc(text[start:], inName))
		word := text[start : start+length]
		if word == old {
			word = replacement
		}
		b.WriteString(text[:start] + word)
		text = text[start+length:]
	}
	return b.String() + text
}

// ClassName turns what the user typed into the name of a class: words are
// joined and begin with capitals, which also keeps Java's keywords out.
func ClassName(typed string) (string, error) {
	var name []rune
	for word := range strings.FieldsSeq(strings.TrimSuffix(strings.TrimSpace(typed), ".java")) {
		letters := []rune(word)
		letters[0] = unicode.ToUpper(letters[0])
		name = append(name, letters...)
	}
	if len(name) == 0 || !unicode.IsLetter(name[0]) || slices.ContainsFunc(name, func(r rune) bool { return !inName(r) }) {
		return "", problem.New("arena.screen.bad-class", link.Quote(typed))
	}
	const taken = " Rover Referee Planet Utils Gestein Huegel Marke Actor World Greenfoot Object String System Math "
	if strings.Contains(taken, " "+string(name)+" ") {
		return "", problem.New("arena.screen.taken-class", string(name))
	}
	return string(name), nil
}

// SignedFiles returns the files as they are handed in: the first is named after
// the class and, unless it names an author already, says whose it is. That
// line comes last, so that a teacher sees the pupil's line numbers.
func (r *Rover) SignedFiles() []arena.File {
	files := slices.Clone(r.Files)
	for i := range files {
		files[i].Name = store.FileName(strings.TrimSuffix(files[i].Name, ".java")) + ".java"
	}
	if r.Class != "" && r.FileIndex(r.Class+".java") < 0 {
		files[0].Name = store.FileName(r.Class) + ".java"
	}
	if r.Author != "" && !r.Builtin && !strings.Contains(files[0].Text, "@author") {
		author := strings.NewReplacer("\n", " ", "\r", " ", `\`, " ").Replace(r.Author) // \u000a would end the comment too
		files[0].Text = strings.TrimRight(files[0].Text, "\n") + "\n// @author " + author + "\n"
	}
	return files
}
