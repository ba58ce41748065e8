package model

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

	m      *Model
	dialog Dialog
}

// Dialog returns the dialog that is open.
func (l *Layout) Dialog() Dialog { return l.dialog }

// OpenDialog opens a dialog in place of any other.
func (l *Layout) OpenDialog(dialog Dialog) {
	l.dialog = dialog
	l.m.render()
}

// CloseDialog closes any dialog.
func (l *Layout) CloseDialog() { l.OpenDialog(NoDialog) }
