// Package view holds what the parts of the arena's screen share: the model, the
// open dialog, and the pieces of markup that several of them use.
package view

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/editor"
	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/intake"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/share"
	"tickwerk/app/internal/widget"
)

// View is the model together with the little that only the screen knows.
type View struct {
	*model.Model

	CodeEditor editor.Handle
	Wide       bool // the panel stands beside the stage
	SheetOpen  bool

	ctx     app.Context
	dialog  func() app.UI
	dialogs int // counts the dialogs that were opened
}

// New returns the view of a new model, which renders through ctx.
func New(ctx app.Context) *View {
	v := &View{ctx: ctx, SheetOpen: !OnPhone()}
	v.Model = model.New(page.Tab(), v)
	return v
}

// OnPhone reports whether the screen has room for the panel or the board, but hardly for both.
func OnPhone() bool { return browser.Matches("(max-width: 599px), (max-height: 500px)") }

// Redraw implements model.Screen.
func (v *View) Redraw() { v.ctx.Update() }

// MatchChanged implements model.Screen.
func (v *View) MatchChanged() { share.Hide() }

// Visit implements model.Screen.
func (v *View) Visit(to link.Link) { browser.Visit(to) }

// Every implements model.Screen.
func (v *View) Every(interval time.Duration, tick func()) (stop func()) {
	return browser.Every(interval, tick)
}

// TabShown implements model.Screen. If the control that has the keyboard goes out of sight, the chosen tab gets it.
func (v *View) TabShown() {
	v.SheetOpen = true
	document := browser.Document()
	if document.Get("activeElement").Equal(document.Get("body")) {
		return
	}
	byKeyboard := document.Get("activeElement").Call("matches", ":focus-visible").Bool()
	v.AfterRender(func() {
		tab := document.Call("querySelector", `.arena-panel > .tabs [aria-pressed="true"]`)
		if byKeyboard && tab.Truthy() && !document.Get("activeElement").Get("offsetParent").Truthy() && v.dialog == nil {
			tab.Call("focus")
		}
	})
}

// AfterRender calls do once the page shows the model as it is now.
func (v *View) AfterRender(do func()) {
	v.ctx.Dispatch(func(ctx app.Context) { ctx.Defer(func(app.Context) { do() }) })
}

// RunMatch plays the match from the start. A phone puts the code away, so that the board can be seen.
func (v *View) RunMatch() {
	v.Run(func() {
		if OnPhone() && v.Tab() == model.CodeTab && !v.Editor.MayStop() {
			v.SheetOpen = false
		}
	})
}

// OpenFiles gives the model what the user has picked or dropped.
func (v *View) OpenFiles(picked []browser.File) {
	files := make([]intake.File, len(picked))
	for i, f := range picked {
		files[i] = intake.File{Path: f.Path, Size: f.Size, Modified: f.Modified, Read: f.Read}
	}
	v.Files.Open(files)
}

// Share shows the link to a parcel, and offers its file for when a link will not do.
func (v *View) Share(p model.Parcel) {
	save := func() { v.Sharing.Download(p) }
	to, err := arenalink.Link(p.Payload, false)
	if err != nil {
		page.Tab().Notices.Refuse(err, notice.Action{Label: i18n.T("share.file"), Do: save})
		return
	}
	share.Show(share.Offer{Link: to, Text: p.About, SaveFile: save})
}

// Authors returns the author of each seat's rover, if it has one.
func (v *View) Authors() []string {
	var authors []string
	for _, r := range v.Lineup().Seats {
		authors = append(authors, r.Author)
	}
	return authors
}

// Names returns what to call each seat's rover in the round on show.
func (v *View) Names() []string {
	var names []string
	for seat, r := range v.Lineup().Seats {
		if names = append(names, r.Class); seat < len(v.Player.Frame.Rovers) {
			names[seat] = v.Player.Frame.Rovers[seat].Name
		}
	}
	return board.Labels(names, v.Authors())
}

// UndoRedo returns the buttons for the history of the set-up.
func (v *View) UndoRedo(testID string) []app.UI {
	return widget.UndoRedo{CanUndo: v.CanUndo(), CanRedo: v.CanRedo(), Undo: v.Undo, Redo: v.Redo, TestID: testID}.Buttons()
}
