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
	noteFrom    = "from"
)

// Rover is a rover that can be seated and edited. Files is replaced, never changed in place.
type Rover struct {
	arena.Rover
	Builtin bool
	Record  *store.Record // nil unless it is the user's own
	Mission string        // the mission that it was begun for
	From    string        // the tournament entry that it was opened from, which looks for its mended version

	outline *outline
}

func roverOf(record *store.Record) *Rover {
	r := &Rover{Record: record, Mission: record.Notes[noteMission], From: record.Notes[noteFrom]}
	r.Class, r.Author = record.Notes[noteClass], record.Notes[noteAuthor]
	for _, f := range record.Files {
		if !strings.HasPrefix(f.Name, assetPrefix) {
			r.Files = append(r.Files, arena.DecodeFile(f.Name, f.Data))
		}
	}
	r.readProject(record)
	if r.Class == "" { // a loose .java file from a backup
		r.Class = strings.TrimSuffix(r.Files[0].Name, ".java")
	}
	return r
}

// writeTo puts the rover into a record.
func (r *Rover) writeTo(record *store.Record) {
	record.Notes = map[string]string{noteClass: r.Class, noteAuthor: r.Author, noteMission: r.Mission}
	if r.From != "" {
		record.Notes[noteFrom] = r.From
	}
	record.Files = nil
	for _, f := range r.Files {
		record.Files = append(record.Files, store.File{Name: f.Name, Data: []byte(f.Text)})
	}
	r.writeProject(record)
}

// Name is that of the class or the project, with an addition if the user has another of that name.
func (r *Rover) Name() string {
	if r.Record != nil {
		return r.Record.Name
	}
	return r.plainName()
}

func (r *Rover) plainName() string {
	if r.Project != nil && r.Project.Name != "" {
		return r.Project.Name
	}
	return r.Class
}

// IsGuest reports whether the rover is neither built in nor stored.
func (r *Rover) IsGuest() bool { return !r.Builtin && r.Record == nil }

// IsDeleted reports whether the rover lies in the waste basket.
func (r *Rover) IsDeleted() bool { return r.Record != nil && r.Record.Deleted != 0 }

// FileIndex returns the index of the file with a name, or -1.
func (r *Rover) FileIndex(name string) int {
	return slices.IndexFunc(r.Files, func(f arena.File) bool { return f.Name == name })
}

// SetText replaces the text of a file.
func (r *Rover) SetText(index int, text string) {
	r.Files = slices.Clone(r.Files)
	r.Files[index].Text = text
}

// SetClass notes that the text declares another class, and names the first file after it.
func (r *Rover) SetClass(class string) {
	r.Class = class
	if r.FileIndex(class+".java") < 0 {
		r.Files = slices.Clone(r.Files)
		r.Files[0].Name = class + ".java"
	}
}

// ClassIn returns the name of the class that a file is about.
func (r *Rover) ClassIn(index int) string {
	if index == 0 {
		return r.Class
	}
	return strings.TrimSuffix(r.Files[index].Name, ".java")
}

// CheckFree refuses a class name that one of the files has. Letter case does not
// count, since Windows and macOS could not unpack both files.
func (r *Rover) CheckFree(class string, exceptFile int) error {
	for i := range r.Files {
		if i != exceptFile && strings.EqualFold(r.ClassIn(i), class) {
			return problem.New("arena.screen.taken-class", r.ClassIn(i))
		}
	}
	return nil
}

// Rename gives a file and its class another name, wherever the code uses it.
func (r *Rover) Rename(index int, class string) error {
	if err := r.CheckFree(class, index); err != nil {
		return err
	}
	if old := r.ClassIn(index); old != class {
		files, err := arena.RenameClass(r.Files, old, class)
		if err != nil {
			return err
		}
		r.Files = files
		r.followRenaming(old, class)
	}
	r.Files = slices.Clone(r.Files)
	if r.Files[index].Name = class + ".java"; index == 0 {
		r.Class = class
	}
	return nil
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
}

// ClassName turns what the user typed into the name of a class: words are
// joined and begin with capitals, which also keeps Java's keywords out.
func ClassName(typed string) (string, error) { return new(Rover).ClassName(typed) }

// ClassName is that function for a class of the rover. A project has the textbook's classes as its own.
func (r *Rover) ClassName(typed string) (string, error) {
	var name []rune
	for word := range strings.FieldsSeq(strings.TrimSuffix(strings.TrimSpace(typed), ".java")) {
		letters := []rune(word)
		letters[0] = unicode.ToUpper(letters[0])
		name = append(name, letters...)
	}
	foreign := func(r rune) bool { return r != '_' && r != '$' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	if len(name) == 0 || !unicode.IsLetter(name[0]) || slices.ContainsFunc(name, foreign) {
		return "", problem.New("arena.screen.bad-class", link.Quote(typed))
	}
	taken := " Referee Actor World Greenfoot Object String System Math "
	if r.Project == nil {
		taken += "Rover Planet Utils Gestein Huegel Marke "
	}
	if strings.Contains(taken, " "+string(name)+" ") {
		return "", problem.New("arena.screen.taken-class", string(name))
	}
	return string(name), nil
}
