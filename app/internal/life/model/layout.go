package model

import "time"

// panelDelay is the longest that the panel waits for the first picture.
const panelDelay = 250 * time.Millisecond

// Dialog names a dialog.
type Dialog int

// The dialogs.
const (
	NoDialog Dialog = iota
	LibraryDialog
	PasteDialog
	ChoiceDialog // between the patterns of several files or a zip
	KeepDialog
	FilmDialog
	KeysDialog
	CrashDialog
)

// Layout says which parts of the screen are open.
type Layout struct {
	// SheetOpen says whether the panel is up on narrow screens.
	SheetOpen bool

	m        *Model
	dialog   Dialog
	hasPanel bool
}

// HasPanel reports whether the panel is due. It is most of a render, so it lets a tab's first picture go ahead.
func (l *Layout) HasPanel() bool { return l.hasPanel }

func (l *Layout) showPanel() {
	if !l.hasPanel {
		l.hasPanel = true
		l.m.render()
	}
}

func (l *Layout) showPanelSoon() { l.m.tab.Clock.After(panelDelay, l.showPanel) }

// Dialog returns the dialog that is open.
func (l *Layout) Dialog() Dialog { return l.dialog }

// OpenDialog opens a dialog in place of any other.
func (l *Layout) OpenDialog(dialog Dialog) {
	l.dialog = dialog
	l.m.render()
}

// CloseDialog closes any dialog.
func (l *Layout) CloseDialog() { l.OpenDialog(NoDialog) }
