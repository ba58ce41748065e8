package model

import (
	"slices"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/notice"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// Rovers makes, renames and deletes the user's rovers and their helper files.
// A command that takes a typed name returns its refusal, for the form to show.
type Rovers struct {
	doc    *document
	editor *Editor
}

// SuggestedClass returns a free name for a new rover.
func (c *Rovers) SuggestedClass() string {
	return c.doc.Library.FreeClass(i18n.T("arena.rovers.first-name"))
}

// LastAuthor returns the name that the user last signed a rover with.
func (c *Rovers) LastAuthor() string { return authorSetting.Get(c.doc.tab.Store) }

// New makes a rover from the template.
func (c *Rovers) New(name, author string) error {
	class, err := lineup.ClassName(name)
	if err == nil {
		c.add(&lineup.Rover{Rover: arena.Template(class, c.doc.Library.Language)}, author)
	}
	return err
}

// NewProgram makes a console program from its template.
func (c *Rovers) NewProgram(name, author string) error {
	class, err := lineup.ClassName(name)
	if err == nil {
		c.add(&lineup.Rover{Rover: arena.ConsoleTemplate(class, c.doc.Library.Language)}, author)
	}
	return err
}

// Copy makes a rover with the code of another.
func (c *Rovers) Copy(original *lineup.Rover, name, author string) (err error) {
	r := &lineup.Rover{Rover: original.Rover}
	if r.Project != nil {
		err = r.NameProject(name)
	} else if name, err = lineup.ClassName(name); err == nil {
		err = r.Rename(0, name)
	}
	if err == nil {
		c.add(r, author)
	}
	return err
}

// add stores a new rover, seats it if there is room, and opens it.
func (c *Rovers) add(r *lineup.Rover, author string) {
	c.editor.sign(r, author)
	c.editor.keep(r)
	if len(c.doc.Lineup().Seats) < arena.MaxSeats && !r.IsProgram() {
		c.doc.change(func(l *lineup.Lineup) error { return l.Lead(r) })
	}
	c.editor.Open(r)
}

// Keep makes a guest the user's own.
func (c *Rovers) Keep(r *lineup.Rover) {
	c.editor.keep(r)
	c.doc.revise()
}

// Rename gives a rover another class name and author. A project keeps its classes, and gets another name of its own.
func (c *Rovers) Rename(r *lineup.Rover, name, author string) error {
	if r.Project != nil {
		if err := r.NameProject(name); err != nil {
			return err
		}
		c.Keep(r)
	} else if err := c.RenameFile(r, 0, name); err != nil {
		return err
	}
	c.editor.sign(r, author)
	return nil
}

// RenameFile gives one of a rover's files and its class another name, wherever the code uses it.
func (c *Rovers) RenameFile(r *lineup.Rover, index int, name string) error {
	if name == r.ClassIn(index) && name+".java" == r.Files[index].Name {
		return nil
	}
	class, err := r.ClassName(name)
	if err != nil {
		return err
	}
	key := fileKey(r, index)
	if err := r.Rename(index, class); err != nil {
		return err
	}
	lines := c.doc.state.breakpoints[r][key]
	c.editor.setBreakpoints(r, key, nil)
	c.editor.setBreakpoints(r, fileKey(r, index), lines)
	c.filesChanged(r)
	return nil
}

// filesChanged stores a rover whose list of files has changed, and loads it into the match.
func (c *Rovers) filesChanged(r *lineup.Rover) {
	c.editor.edited(r)
	if slices.Contains(c.doc.Lineup().Seats, r) {
		c.doc.onSetup()
	}
	c.editor.check(nil)
	c.doc.save()
}

// Delete moves one of the user's rovers to the waste basket.
func (c *Rovers) Delete(r *lineup.Rover) {
	before := c.doc.Lineup()
	c.doc.remove(r.Record, c.doc.state.Setup, func(l *lineup.Lineup) {
		for seat, seated := range before.Seats {
			switch {
			case seated != r || l.Mission != before.Mission || len(l.Seats) == arena.MaxSeats:
			case l.Mission != "":
				_ = l.Lead(r) // it takes a seat over, so there is room
			default:
				l.Seats = slices.Insert(slices.Clone(l.Seats), min(seat, len(l.Seats)), r)
			}
		}
	}, func() { c.editor.OpenFile(r, 0) })
}

// AddHelper gives a rover a new, empty class.
func (c *Rovers) AddHelper(r *lineup.Rover, name string) error {
	class, err := r.ClassName(name)
	if err != nil {
		return err
	}
	if err := r.CheckFree(class, -1); err != nil {
		return err
	}
	return c.putHelpers(r, arena.File{Name: class + ".java", Text: "public class " + class + " {\n    \n}\n"})
}

// putHelpers puts files into a rover, in place of any with their names, and opens the last.
func (c *Rovers) putHelpers(r *lineup.Rover, files ...arena.File) error {
	changed := *r
	for _, f := range files {
		changed.PutFile(f)
	}
	if len(changed.Files) > arena.MaxFiles {
		return problem.New("arena.files.too-many", arena.MaxFiles)
	}
	replaced := slices.DeleteFunc(slices.Clone(r.Files), func(f arena.File) bool { return slices.Contains(changed.Files, f) })
	if len(replaced) > 0 {
		c.offerBack(r, replaced, i18n.T("arena.rovers.helper-added", replaced[0].Name, r.Name()))
	}
	r.Files = changed.Files
	c.editor.OpenFile(r, r.FileIndex(files[len(files)-1].Name))
	c.filesChanged(r)
	return nil
}

// RemoveHelper deletes one of a rover's helper files.
func (c *Rovers) RemoveHelper(r *lineup.Rover, index int) {
	file := r.Files[index]
	c.offerBack(r, []arena.File{file}, i18n.T("arena.screen.deleted", file.Name))
	c.editor.setBreakpoints(r, fileKey(r, index), nil)
	c.editor.OpenFile(r, 0)
	r.RemoveFile(index)
	c.filesChanged(r)
}

// offerBack keeps the files that a rover is about to lose in an earlier version. The
// notice's button brings back those alone, and leaves what has been typed into others since.
func (c *Rovers) offerBack(r *lineup.Rover, files []arena.File, news string) {
	c.editor.keep(r)
	c.doc.Library.SaveVersion(r)
	c.doc.tab.Notices.Tell(news, notice.Action{Label: i18n.T("arena.screen.undo"), TestID: "arena-undo-news", Do: func() {
		if !r.IsDeleted() {
			c.doc.failed(c.putHelpers(r, files...))
		}
	}})
}
