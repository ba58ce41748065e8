// Package widget holds the parts that all screens are made of.
//
// A widget is a plain description with a UI method, not a component: it has no
// state of its own and renders whenever its screen does. Its callbacks are
// always those of the latest render, so they may capture anything, and the
// screen renders again after each.
package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
)

// State says whether a button is a switch, and if so how it stands.
type State string

// Pressed returns the state of a switch.
func Pressed(on bool) State {
	if on {
		return "true"
	}
	return "false"
}

// Button is a push button or, with State, a switch.
type Button struct {
	Label    string
	Icon     string // see Icon
	IconOnly bool   // the label is only the tooltip and the accessible name
	Compact  bool   // as IconOnly on narrow screens
	Primary  bool
	Quiet    bool // no frame until it is pointed at
	Danger   bool
	Disabled bool
	Once     bool // the second click of a double click does nothing, as another row may lie under it by then
	State    State
	Shortcut string // shown in the tooltip
	Class    string
	TestID   string
	OnClick  func()
}

// UI renders the button.
func (b Button) UI() app.HTMLButton {
	tooltip := ""
	if b.IconOnly || b.Compact {
		tooltip = b.Label
	}
	if b.Shortcut != "" {
		tooltip = b.Label + " (" + b.Shortcut + ")"
	}
	name := ""
	if b.IconOnly {
		name = b.Label
	}
	return app.Button().Type("button").Class("button", b.Class).
		Class(When(b.IconOnly, "icon-only"), When(b.Compact, "compact"), When(b.Primary, "primary"), When(b.Quiet, "quiet"), When(b.Danger, "danger")).
		Attr("title", tooltip).Aria("label", name).Aria("pressed", string(b.State)).
		Disabled(b.Disabled).DataSet("testid", b.TestID).
		OnClick(func(ctx app.Context, e app.Event) {
			if b.OnClick != nil && !b.Disabled && (!b.Once || e.Get("detail").Int() < 2) {
				Click(b.OnClick)(ctx, e)
			}
		}, Fresh()).
		Body(face(b.Icon, When(!b.IconOnly, b.Label))...)
}

// When returns text if a condition holds, or else "", for which go-app leaves out the class or attribute.
func When(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func face(icon, label string) []app.UI {
	var parts []app.UI
	if icon != "" {
		parts = append(parts, Icon(icon))
	}
	if label != "" {
		parts = append(parts, app.Span().Class("label").Text(label))
	}
	return parts
}

// LinkButton is a link that looks like a button.
func LinkButton(label, icon, href string) app.HTMLA {
	return app.A().Class("button").Attr("href", href).Body(face(icon, label)...)
}

// FileButton opens the file picker.
type FileButton struct {
	Label    string
	Icon     string // "open" if empty
	Compact  bool   // only the icon shows on narrow screens
	Accept   string // leave it empty for endings that iPads do not know, or they cannot be picked
	Multiple bool
	Folder   bool
	Disabled bool
	TestID   string
	OnFiles  func([]browser.File)
}

// UI renders the button around a real file input.
func (b FileButton) UI() app.UI {
	if b.Icon == "" {
		b.Icon = "open"
	}
	input := app.Input().Type("file").Class("unseen").Attr("accept", b.Accept).Multiple(b.Multiple).
		Attr("webkitdirectory", When(b.Folder, "true")).Disabled(b.Disabled).DataSet("testid", b.TestID).
		OnChange(func(_ app.Context, e app.Event) {
			files := browser.Files(e.Get("target").Get("files"))
			e.Get("target").Set("value", "") // so that the same file can be picked again
			if len(files) > 0 {
				b.OnFiles(files)
			}
		}, Fresh())
	return app.Label().Class("button", When(b.Compact, "compact")).Attr("title", When(b.Compact, b.Label)).
		Body(append(face(b.Icon, b.Label), input)...)
}
