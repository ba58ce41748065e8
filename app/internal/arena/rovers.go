package arena

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/lineup"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// authorSetting holds the name that the user last signed a rover with.
const authorSetting = "arena-author"

// askAbout offers all that can be done with a rover.
func (d *desk) askAbout(r *lineup.Rover) {
	var entries []app.UI
	entry := func(offered bool, label, icon, testID string, do func()) {
		if offered {
			entries = append(entries, choice("", testID, func() {
				d.closeDialog()
				do()
			}, widget.Icon(icon), app.Span().Text(label)))
		}
	}
	d.ask(func() widget.Dialog {
		entries = nil
		file := d.code.file
		entry(true, i18n.T("arena.rovers.hand-in"), "link", "arena-hand-in", func() { d.handIn(r) })
		entry(browser.HasShareSheet(), i18n.T("arena.rovers.send"), "share", "arena-send", func() { browser.ShareFile(parcel(r)) })
		entry(true, i18n.T("arena.rovers.download"), "download", "arena-download", func() { download(r) })
		entry(!r.Builtin, i18n.T("arena.rovers.rename"), "edit", "arena-rename", func() { d.askForName(r) })
		entry(true, i18n.T("arena.rovers.copy"), "copy", "arena-copy", func() { d.askForCopy(r) })
		entry(!r.Builtin, i18n.T("arena.rovers.add-helper"), "plus", "arena-add-helper", d.askForHelper)
		entry(!r.Builtin && file > 0, i18n.T("arena.rovers.remove-helper", r.Files[file].Name), "trash", "arena-remove-helper", d.removeHelper)
		entry(r.Record != nil, i18n.T("arena.rovers.delete"), "trash", "arena-delete", func() { d.deleteRover(r) })
		return widget.Dialog{Title: r.Name(), Body: []app.UI{app.Div().Class("arena-menu").Body(entries...)}}
	})
}

// askForIdentity asks for a class name and an author, and gives them to accept.
func (d *desk) askForIdentity(title, button, class, author string, accept func(class, author string)) {
	d.askForm(title, "", button, []question{
		{label: i18n.T("arena.rovers.class"), testID: "arena-class", answer: &class},
		{label: i18n.T("arena.rovers.author"), testID: "arena-author", answer: &author},
	}, func() error {
		name, err := lineup.ClassName(class)
		if err == nil {
			accept(name, author)
		}
		return err
	})
}

func (d *desk) askForNewRover() {
	class := d.garage.FreeClass(i18n.T("arena.rovers.first-name"))
	d.askForIdentity(i18n.T("arena.rovers.new"), i18n.T("arena.rovers.create"), class, page.Tab().Store.Setting(authorSetting), func(class, author string) {
		d.adoptRover(&lineup.Rover{Rover: arena.Template(class, language())}, author)
	})
}

func (d *desk) askForCopy(r *lineup.Rover) {
	class := d.garage.FreeClass(r.Class)
	d.askForIdentity(i18n.T("arena.rovers.copy"), i18n.T("arena.rovers.create"), class, page.Tab().Store.Setting(authorSetting), func(class, author string) {
		d.adoptRover(r.Copy(class), author)
	})
}

// adoptRover stores a new rover, seats it if there is room, and opens it.
func (d *desk) adoptRover(r *lineup.Rover, author string) {
	d.sign(r, author)
	if len(d.lineup.Seats) < arena.MaxSeats {
		d.change(func(l *lineup.Lineup) error { return l.Lead(r) })
	}
	d.edit(r)
}

func (d *desk) askForName(r *lineup.Rover) {
	d.askForIdentity(i18n.T("arena.rovers.rename"), i18n.T("arena.rovers.accept"), r.Class, r.Author, func(class, author string) {
		r.Rename(class)
		d.sign(r, author)
		d.restart()
		d.check(nil)
	})
}

// sign stores a rover under an author's name, which later rovers then get too.
func (d *desk) sign(r *lineup.Rover, author string) {
	if author = strings.Join(strings.Fields(author), " "); author != r.Author {
		r.Author = author
		page.Tab().Store.SetSetting(authorSetting, author)
	}
	d.keep(r)
}

func (d *desk) deleteRover(r *lineup.Rover) {
	page.Tab().Store.Trash(r.Record)
	d.garage.Drop(r)
	d.code.rover = nil
	d.change(func(l *lineup.Lineup) error {
		if slices.Contains(l.Seats, r) {
			l.Mission = ""
		}
		l.Seats = slices.DeleteFunc(slices.Clone(l.Seats), func(seated *lineup.Rover) bool { return seated == r })
		return nil
	})
	d.alsoUndo(func() {
		d.keep(r)
		d.edit(r)
	})
	d.tellUndoable(i18n.T("arena.screen.deleted", r.Name()))
}

func (d *desk) askForHelper() {
	class := i18n.T("arena.rovers.helper-name")
	questions := []question{{label: i18n.T("arena.rovers.helper-class"), testID: "arena-class", answer: &class}}
	d.askForm(i18n.T("arena.rovers.add-helper"), "", i18n.T("arena.rovers.create"), questions, func() error {
		name, err := lineup.ClassName(class)
		switch r := d.code.rover; {
		case err != nil:
			return err
		case name == r.Class || r.FileIndex(name+".java") >= 0:
			return problem.New("arena.screen.taken-class", name)
		}
		return d.addHelpers(arena.File{Name: name + ".java", Text: "public class " + name + " {\n    \n}\n"})
	})
}

// addHelpers puts files into the rover in the editor, in place of any with their names.
func (d *desk) addHelpers(files ...arena.File) error {
	r := d.code.rover
	if len(r.Files)+len(files) > arena.MaxFiles {
		return problem.New("arena.files.too-many", arena.MaxFiles)
	}
	d.refile(i18n.T("arena.rovers.helper-added", files[0].Name, r.Name()), func() {
		for _, f := range files {
			r.PutFile(f)
			d.code.file = r.FileIndex(f.Name)
		}
	})
	return nil
}

func (d *desk) removeHelper() {
	w := &d.code
	d.refile(i18n.T("arena.screen.deleted", w.rover.Files[w.file].Name), func() {
		w.rover.RemoveFile(w.file)
		w.file = 0
	})
}

// refile changes which files the rover in the editor has. Undo brings back those
// that went or were replaced, and leaves alone what has been typed into others since.
func (d *desk) refile(news string, edit func()) {
	r := d.code.rover
	before := r.Files
	edit()
	lost := slices.DeleteFunc(slices.Clone(before), func(f arena.File) bool { return slices.Contains(r.Files, f) })
	d.edited(r)
	if len(lost) > 0 {
		d.undoSteps = append(d.undoSteps, func() {
			for _, f := range lost {
				r.PutFile(f)
			}
			d.edited(r)
		})
		d.tellUndoable(news)
	}
}

func download(r *lineup.Rover) { browser.Download(parcel(r)) }

// parcel is a rover as one file: ordinary Java, or with helpers a zip of it.
func parcel(r *lineup.Rover) (name, mediaType string, data []byte) {
	files := r.SignedFiles()
	if len(files) == 1 {
		return files[0].Name, "text/x-java-source", []byte(files[0].Text)
	}
	var archive bytes.Buffer
	zipper := zip.NewWriter(&archive)
	for _, f := range files { // writing to memory cannot fail
		entry, _ := zipper.CreateHeader(&zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: time.Now()})
		_, _ = entry.Write([]byte(f.Text))
	}
	_ = zipper.Close()
	return store.FileName(r.Class) + ".zip", "application/zip", archive.Bytes()
}
