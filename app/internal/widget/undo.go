package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
)

// UndoRedo is the pair of buttons for an undo.History.
type UndoRedo struct {
	CanUndo, CanRedo bool
	Undo, Redo       func()
	TestID           string // the buttons have this with "-undo" and "-redo"
}

// Buttons renders the two for a row of the caller's.
func (u UndoRedo) Buttons() []app.UI {
	button := func(name, label, shortcut string, enabled bool, do func()) app.UI {
		return Button{
			Label: label, Shortcut: shortcut, Icon: name, IconOnly: true, Quiet: true,
			Disabled: !enabled, TestID: u.TestID + "-" + name, OnClick: do,
		}.UI()
	}
	return []app.UI{
		button("undo", i18n.T("widget.undo"), i18n.T("widget.undo-key"), u.CanUndo, u.Undo),
		button("redo", i18n.T("widget.redo"), i18n.T("widget.redo-key"), u.CanRedo, u.Redo),
	}
}

// UI renders the two in a row of their own.
func (u UndoRedo) UI() app.UI { return Row(u.Buttons()...) }

// UndoKey reports whether a key press asks the screen to undo or to redo. In a field or an editor, the key is theirs.
func UndoKey(e app.Event) (undo, redo bool) {
	if !e.Get("ctrlKey").Truthy() && !e.Get("metaKey").Truthy() || e.Get("altKey").Truthy() || browser.Busy(e) {
		return false, false
	}
	key, shift := strings.ToLower(e.Get("key").String()), e.Get("shiftKey").Truthy()
	return key == "z" && !shift, key == "y" || key == "z" && shift
}
