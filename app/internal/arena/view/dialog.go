package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/widget"
)

// Show opens a dialog in place of any other. build runs on each render.
func (v *View) Show(build func() widget.Dialog) {
	v.open(func() app.UI {
		dialog := build()
		dialog.TestID, dialog.OnClose = "arena-dialog", v.CloseDialog
		return dialog.UI()
	})
}

// Prompt opens the dialog that asks for a name.
func (v *View) Prompt(prompt widget.Prompt) {
	prompt.TestID, prompt.OnClose = "arena-prompt", v.CloseDialog
	v.open(prompt.UI)
}

// Ask opens a form.
func (v *View) Ask(form Form) {
	v.open(func() app.UI { return &formDialog{Form: form, OnClose: v.CloseDialog} })
}

// CloseDialog closes the dialog, if one is open.
func (v *View) CloseDialog() { v.open(nil) }

// HasDialog reports whether a dialog is open.
func (v *View) HasDialog() bool { return v.dialog != nil }

func (v *View) open(dialog func() app.UI) {
	v.dialog = dialog
	v.dialogs++
	v.Redraw()
}

// Dialog renders the open dialog.
func (v *View) Dialog() app.UI { return &dialogHost{View: v, Number: v.dialogs} }

// dialogHost is a component so that the frames of a match do not render the dialog.
type dialogHost struct {
	app.Compo
	View   *View
	Number int
}

// CompoID makes go-app mount each dialog anew, so that none inherits what was typed into another.
func (h *dialogHost) CompoID() string { return strconv.Itoa(h.Number) }

func (h *dialogHost) Render() app.UI { return widget.Slot(h.View.dialog != nil, h.View.dialog) }
