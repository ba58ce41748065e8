package model

import (
	"slices"
	"strconv"
	"time"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/model/player"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// typingPause is how long the keys must rest before the compiler speaks.
const typingPause = 400 * time.Millisecond

// authorSetting holds the name that the user last signed a rover with.
var authorSetting = store.Text{Name: "arena-author"}

// Editor is the rover whose code is on show, with its breakpoints and what the compiler says of it.
type Editor struct {
	Checked *protocol.ArenaChecked // nil until the compiler has answered
	Cursor  CursorRequest

	doc     *document
	player  *player.Player
	console *Console

	shown    *lineup.Rover   // the rover that Checked is about
	opened   []*lineup.Rover // a rover's index here tells its files from others of the same name
	checks   int             // counts the changes, so that a late answer is dropped
	stopWait func()
}

// CursorRequest asks for the cursor to be put somewhere.
type CursorRequest struct {
	Number int // counts the requests, so that the same place can be asked for again
	At     problem.Position
	Focus  bool // the keyboard is to go there too
}

// Rover returns the rover in the editor, or nil if that has not been shown yet.
func (e *Editor) Rover() *lineup.Rover { return e.doc.state.rover }

// FileIndex returns which of the rover's files is open.
func (e *Editor) FileIndex() int { return e.doc.state.file }

// File returns the open file.
func (e *Editor) File() arena.File { return e.Rover().Files[e.FileIndex()] }

// FileID names the open file for as long as the model lives.
func (e *Editor) FileID() string {
	if e.Rover() == nil {
		return ""
	}
	return strconv.Itoa(slices.Index(e.opened, e.Rover())) + "/" + fileKey(e.Rover(), e.FileIndex())
}

// fileKey is a file's key among breakpoints.
func fileKey(r *lineup.Rover, index int) string {
	if index == 0 {
		return ""
	}
	return r.Files[index].Name
}

// Open shows a rover's code.
func (e *Editor) Open(r *lineup.Rover) {
	if r != e.Rover() {
		e.OpenFile(r, 0)
	}
	e.doc.ShowTab(CodeTab)
}

// OpenFile puts one of a rover's files into the editor.
func (e *Editor) OpenFile(r *lineup.Rover, index int) {
	if s := &e.doc.state; s.rover != r || s.file != index {
		s.rover, s.file = r, index
		e.ensureRover()
		e.doc.save()
		e.doc.revise()
	}
}

// ensureRover sees to it that the Code tab has a rover, none that is deleted, and that the compiler knows of it.
func (e *Editor) ensureRover() {
	s := &e.doc.state
	if s.rover == nil && s.tab == CodeTab || s.rover != nil && s.rover.IsDeleted() {
		s.rover, s.file = e.likeliestRover(), 0
	}
	if s.rover != e.shown && s.rover != nil {
		e.shown, e.Checked = s.rover, nil
		if !slices.Contains(e.opened, s.rover) {
			e.opened = append(e.opened, s.rover)
		}
		e.check(nil)
	}
}

// likeliestRover is the one that the user would want to see in the editor.
func (e *Editor) likeliestRover() *lineup.Rover {
	candidates := slices.Concat(e.doc.Lineup().Seats, e.doc.Library.Rovers(), e.doc.Library.Builtin)
	return candidates[max(0, slices.IndexFunc(candidates, func(r *lineup.Rover) bool { return !r.Builtin }))]
}

// Choices lists the rovers that can be put into the editor.
func (e *Editor) Choices() []*lineup.Rover {
	var choices []*lineup.Rover
	library := e.doc.Library
	for _, r := range slices.Concat(library.Rovers(), e.doc.Lineup().Seats, library.Builtin, []*lineup.Rover{e.Rover()}) {
		if r != nil && !slices.Contains(choices, r) {
			choices = append(choices, r)
		}
	}
	return choices
}

// GoTo shows a place in a rover's code, and gives it the keyboard.
func (e *Editor) GoTo(r *lineup.Rover, at problem.Position) { e.reveal(r, at, true) }

func (e *Editor) reveal(r *lineup.Rover, at problem.Position, focus bool) {
	e.Cursor = CursorRequest{Number: e.Cursor.Number + 1, At: at, Focus: focus}
	e.OpenFile(r, max(0, r.FileIndex(at.File)))
	e.doc.ShowTab(CodeTab)
}

// Type replaces the text of the open file.
func (e *Editor) Type(text string) {
	r := e.Rover()
	if r.Builtin {
		return
	}
	if e.FileIndex() == 0 && lineup.TaggedAuthor(text) != lineup.TaggedAuthor(r.Files[0].Text) {
		r.Author = lineup.TaggedAuthor(text)
	}
	r.SetText(e.FileIndex(), text)
	e.edited(r)
}

// edited stores a rover whose code has changed, and has it checked once the keys rest.
func (e *Editor) edited(r *lineup.Rover) {
	e.keep(r)
	if slices.Contains(e.doc.Lineup().Seats, r) && !e.player.Stale {
		e.player.MarkStale()
		e.doc.claim()
	}
	e.cancelCheck()
	e.stopWait = e.doc.tab.Clock.After(typingPause, func() { e.check(nil) })
	e.doc.revise()
}

// keep stores a rover. A guest becomes the user's own by it.
func (e *Editor) keep(r *lineup.Rover) {
	d, wasGuest := e.doc, r.IsGuest()
	if starter := r.Mission != "" || d.Lineup().IsTask(); wasGuest && starter && r.Author == "" {
		r.Author = authorSetting.Get(d.tab.Store)
	}
	d.Library.Save(r)
	d.touched = true
	switch {
	case wasGuest && slices.Contains(d.Lineup().Seats, r):
		d.claim()
	case wasGuest:
		d.save()
	}
}

// sign says whose a rover is. Later rovers get that name too. It changes no more than a comment, so the match stands.
func (e *Editor) sign(r *lineup.Rover, author string) {
	before := r.Rover
	if r.SetAuthor(author); r.Author != "" && r.Author != before.Author {
		authorSetting.Set(e.doc.tab.Store, r.Author)
	}
	if !arenalink.SameRover(r.Rover, before) {
		e.keep(r)
		if slices.Contains(e.doc.Lineup().Seats, r) {
			e.doc.claim()
		}
		e.doc.revise()
	}
}

func (e *Editor) cancelCheck() {
	e.checks++
	if e.stopWait != nil {
		e.stopWait()
	}
}

// check compiles the rover in the editor, and then calls done if it is still as it was.
func (e *Editor) check(done func(protocol.ArenaChecked)) {
	e.cancelCheck()
	r, checks := e.Rover(), e.checks
	if r == nil {
		return
	}
	worker.Do(e.doc.tab.Workers.Named(WorkerName), protocol.ArenaCheck, r.Rover, func(checked protocol.ArenaChecked, err error) {
		if checks != e.checks || e.doc.failed(err) {
			return
		}
		if l := e.doc.Lineup(); l.TakesCalls() && l.Mission == "" { // then System.in works, and no goal is checked without it
			checked.Diagnostics = slices.DeleteFunc(checked.Diagnostics, func(d arena.Diagnostic) bool { return d.Code == "arena.program.input" })
		}
		e.Checked = &checked
		e.followClass(r, checked)
		e.doc.saveAgain()
		e.doc.revise()
		if done != nil {
			done(checked)
		}
	})
}

// Complete asks the compiler what can follow the dot before an offset of the open file. Without an answer there is nothing to offer.
func (e *Editor) Complete(offset int, done func([]arena.Member)) {
	at := protocol.ArenaCursor{Rover: e.Rover().Rover, File: e.File().Name, Offset: offset}
	worker.Do(e.doc.tab.Workers.Named(WorkerName), protocol.ArenaComplete, at, func(members []arena.Member, _ error) { done(members) })
}

// followClass names a rover after the class that its text has come to declare.
func (e *Editor) followClass(r *lineup.Rover, checked protocol.ArenaChecked) {
	if checked.Class == "" || checked.Class == r.Class || r.Record == nil || r.IsDeleted() {
		return
	}
	r.SetClass(checked.Class)
	if e.keep(r); slices.Contains(e.doc.Lineup().Seats, r) {
		e.player.MarkStale()
	}
}

// whenRunnable seats the rover in the editor and gives its seat to do, unless it has an error to show.
func (e *Editor) whenRunnable(do func(seat int)) {
	d, r := e.doc, e.Rover()
	change := d.change
	if r.Builtin { // it would pass a mission for the pupil
		change = d.changeTerms
	}
	e.whenCompiled(func() {
		if slices.Contains(d.Lineup().Seats, r) || change(func(l *lineup.Lineup) error { return l.Lead(r) }) {
			d.tab.Notices.Hush()
			do(slices.Index(d.Lineup().Seats, r))
		}
	})
}

// whenCompiled calls do, unless the code in the editor has an error to show.
func (e *Editor) whenCompiled(do func()) {
	e.check(func(checked protocol.ArenaChecked) {
		if fault := checked.FirstError(); fault != nil {
			e.GoTo(e.Rover(), fault.Position)
			e.doc.tab.Notices.Tell(i18n.T("arena.code.fix-first"))
		} else {
			do()
		}
	})
}

// Troubles returns what went wrong when the rover in the editor last ran.
func (e *Editor) Troubles() []arena.Entry {
	outcome, seat := e.player.Outcome, slices.Index(e.doc.Lineup().Seats, e.Rover())
	if outcome == nil || e.player.Stale {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(outcome.Troubles), func(entry arena.Entry) bool { return entry.Seat != seat })
}
