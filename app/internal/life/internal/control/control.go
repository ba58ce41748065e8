// Package control holds the small parts that the Life screen's components share.
// Labels here are keys of the catalogues, and a handle is an element's data-testid.
package control

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/widget"
)

// The ids of the elements that other parts of the screen act on.
const (
	CanvasID    = "life-canvas"
	GoToID      = "life-goto"
	FileInputID = "life-open"
	LessonID    = "life-lesson"
	IdentityID  = "life-identity"
	CensusID    = "life-census-result"
)

// IconButton is a button that shows no text.
func IconButton(label, icon, shortcut, handle string, do func()) widget.Button {
	return widget.Button{Label: i18n.T(label), Icon: icon, IconOnly: true, Quiet: true, Shortcut: shortcut, TestID: handle, OnClick: do}
}

// Button is a button with a text, which works once there is a board.
func Button(m *model.Model, label, icon, handle string, do func()) app.UI {
	return widget.Button{Label: i18n.T(label), Icon: icon, Disabled: !m.Board.Ready(), TestID: handle, OnClick: do}.UI()
}

// Choice is one of the buttons that end a dialog or a bar.
func Choice(label, handle string, primary bool, do func()) app.UI {
	return widget.Button{Label: i18n.T(label), Primary: primary, TestID: handle, OnClick: do}.UI()
}

// Group names some controls for screen readers.
func Group(class, label string, parts ...app.UI) app.HTMLDiv {
	return app.Div().Class(class).Role("group").Aria("label", i18n.T(label)).Body(parts...)
}

// Checkbox switches a stored setting.
func Checkbox(m *model.Model, label, handle string, flag store.Flag) app.UI {
	return widget.Checkbox{
		Label: i18n.T(label), Checked: m.Settings.On(flag), TestID: handle,
		OnChange: func(on bool) { m.Settings.Switch(flag, on) },
	}.UI()
}

// NumberField is a whole number from least to most, which works once there is a board.
func NumberField(m *model.Model, label, handle string, value, least, most int, change func(int)) app.UI {
	return widget.NumberField{
		Label: i18n.T(label), Value: value, Min: least, Max: most, Disabled: !m.Board.Ready(), TestID: handle,
		OnChange: change, OnRefuse: func(err error) { m.Refuse(err) },
	}.UI()
}
