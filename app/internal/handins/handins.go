// Package handins holds the controls with which a teacher brings in a class's
// work, and the account of what became of each file. Package intake does the reading.
package handins

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/intake"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Files prepares picked or dropped files for the intake.
func Files(files []browser.File) []intake.File {
	list := make([]intake.File, len(files))
	for i, f := range files {
		list[i] = intake.File{Path: f.Path, Size: f.Size, Modified: f.Modified, Read: f.Read}
	}
	return list
}

// Buttons returns the buttons that open files, a folder and the dialog for links. Their test IDs begin with prefix.
func Buttons(prefix string, disabled bool, take func([]intake.File), paste *PasteDialog) []app.UI {
	open := func(files []browser.File) { take(Files(files)) }
	return []app.UI{
		widget.FileButton{Label: i18n.T("handin.open"), Multiple: true, Disabled: disabled, TestID: prefix + "-open", OnFiles: open}.UI(),
		widget.FileButton{
			Label: i18n.T("handin.open-folder"), Folder: true, Disabled: disabled, TestID: prefix + "-folder", OnFiles: open,
		}.UI(),
		widget.Button{
			Label: i18n.T("handin.paste"), Icon: "link", Disabled: disabled, TestID: prefix + "-paste", OnClick: func() { paste.open = true },
		}.UI(),
	}
}

// PasteDialog takes a list of links, or a chat. Its zero value is closed.
type PasteDialog struct {
	open bool
	text string
}

// UI renders the dialog while it is open.
func (d *PasteDialog) UI(prefix, how, confirm string, take func(text string)) app.UI {
	shut := func() { *d = PasteDialog{} }
	return widget.Slot(d.open, func() app.UI {
		field := app.Textarea().Rows(8).AutoFocus(true).Spellcheck(false).Aria("label", i18n.T("handin.paste")).
			DataSet("testid", prefix+"-links").
			OnInput(func(ctx app.Context, _ app.Event) { d.text = ctx.JSSrc().Get("value").String() })
		add := widget.Button{Label: confirm, Primary: true, Disabled: d.text == "", TestID: prefix + "-add-links", OnClick: func() {
			take(d.text)
			shut()
		}}
		return widget.Dialog{
			Title: i18n.T("handin.paste"), OnClose: shut, Body: []app.UI{app.P().Text(how), field}, Actions: []app.UI{add.UI()},
		}.UI()
	})
}

// firstLines is how many receipts a list shows until more are asked for.
const firstLines = 200

// Account lists receipts. Its zero value is ready.
type Account struct{ doublings int }

// LeftOut lists the files that could not be used, each line with testID.
func (a *Account) LeftOut(receipts []arena.Receipt, testID string) app.UI {
	receipts = slices.DeleteFunc(slices.Clone(receipts), func(r arena.Receipt) bool { return !r.LeftOut })
	// Earlier versions need nothing of the teacher, so they come last.
	isEarlier := func(r arena.Receipt) bool { return r.Reason.Code == "handin.earlier" }
	urgent := slices.DeleteFunc(slices.Clone(receipts), isEarlier)
	receipts = append(urgent, slices.DeleteFunc(receipts, func(r arena.Receipt) bool { return !isEarlier(r) })...)
	return widget.Slot(len(receipts) > 0, func() app.UI {
		title := i18n.T("handin.left-out")
		return app.Div().Class("callout handin-account").Body(
			app.H3().Text(title),
			app.Div().Class("handin-scroll").TabIndex(0).Role("group").Aria("label", title).Body(a.list(receipts, testID)...),
		)
	})
}

// Used lists the other files, folded up.
func (a *Account) Used(receipts []arena.Receipt, testID string) app.UI {
	receipts = slices.DeleteFunc(slices.Clone(receipts), func(r arena.Receipt) bool { return r.LeftOut })
	files := len(receipts)
	for _, r := range receipts {
		files += r.More
	}
	return widget.Slot(files > 0, func() app.UI {
		return widget.Section(i18n.T("handin.read", files), false, a.list(receipts, testID)...).Class("handin-account")
	})
}

func (a *Account) list(receipts []arena.Receipt, testID string) []app.UI {
	lines := make([]app.UI, min(len(receipts), firstLines<<a.doublings))
	for i := range lines {
		lines[i] = app.Li().DataSet("testid", testID).Attr("title", receipts[i].Path).Text(intake.Sentence(receipts[i]))
	}
	return []app.UI{
		app.Ul().Body(lines...),
		widget.Slot(len(lines) < len(receipts), func() app.UI {
			return widget.Button{Label: i18n.T("handin.show-more"), OnClick: func() { a.doublings++ }}.UI()
		}),
	}
}
