package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// Icons that several parts of this screen have, and no other screen.
const (
	IconFlag = "M6 21V4h12l-3 4 3 4H6"
	IconBug  = "M8 10a4 4 0 0 1 8 0v5a4 4 0 0 1-8 0zM9 4l1.5 2.3M15 4l-1.5 2.3M4 13h4M16 13h4M5 8l3 2M19 8l-3 2M5 19l3-2M19 19l-3-2"
)

// Tool is a small button that shows only its icon.
func Tool(label, icon, testID string, disabled bool, do func()) app.UI {
	return widget.Button{Label: label, Icon: icon, IconOnly: true, Quiet: true, TestID: testID, Disabled: disabled, OnClick: do}.UI()
}

// Action is an ordinary button.
func Action(label, icon, testID string, do func()) app.UI {
	return widget.Button{Label: label, Icon: icon, TestID: testID, OnClick: do}.UI()
}

// Primary is the button that the user most likely wants.
func Primary(label, icon, testID string, do func()) app.UI {
	return widget.Button{Label: label, Icon: icon, Primary: true, Once: true, TestID: testID, OnClick: do}.UI()
}

// Choice is a button the size of a list entry.
func Choice(class, testID string, do func(), body ...app.UI) app.HTMLButton {
	return app.Button().Type("button").Class("arena-choice", class).DataSet("testid", testID).
		OnClick(widget.Click(do), widget.Fresh()).Body(body...)
}

// Captioned is a name with small print below it.
func Captioned(name, caption string) app.UI {
	return app.Span().Class("arena-captioned").Body(app.Strong().Text(name), app.Small().Text(caption))
}

// Callout is a warning that is read aloud.
func Callout(text, testID string) app.UI {
	return app.P().Class("callout arena-callout").Role("alert").DataSet("testid", testID).Text(text)
}

// Origin says whose a rover is.
func Origin(r *lineup.Rover) string {
	switch {
	case r.Builtin:
		return i18n.T("arena.rovers.builtin")
	case r.Project != nil:
		return i18n.T("arena.project.origin")
	case r.Author != "":
		return r.Author
	case r.IsGuest():
		return i18n.T("arena.rovers.guest")
	}
	return i18n.T("arena.rovers.own")
}

// DescribeBuiltin says how a built-in rover plays.
func DescribeBuiltin(r *lineup.Rover) string {
	return i18n.T("arena.builtin.rover." + strings.ToLower(r.Class))
}

// Explain says what is wrong and what to try, without the place.
func Explain(p *problem.Problem) string {
	return strings.TrimSpace(i18n.Message(p) + "\n" + i18n.Hint(p))
}

// KindIcon shows the kind of a log entry by shape and in words, since its colour alone would not do.
func KindIcon(kind arena.EntryKind) app.UI {
	icon := "warning"
	switch kind {
	case arena.Done:
		icon = "check"
	case arena.Failed, arena.Error:
		icon = "close"
	case arena.Ignored:
		icon = "minus"
	case arena.Said:
		icon = "M4 5h16v11H10l-4 4v-4H4z"
	case arena.Out:
		icon = "stop"
	}
	name := i18n.T("arena.log.kind." + string(kind))
	return app.Span().Class("arena-kind").Attr("title", name).Body(widget.Icon(icon), app.Span().Class("unseen").Text(name+" "))
}
