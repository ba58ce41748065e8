package stage

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/internal/gesture"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/widget"
)

func toolbar(m *model.Model) app.UI {
	tool := func(tool gesture.Tool, label, icon, shortcut, handle string) app.UI {
		return widget.Button{
			Label: i18n.T(label), Icon: icon, Compact: true, Quiet: true, Shortcut: shortcut, TestID: handle,
			State: widget.Pressed(m.Tools.Tool() == tool), OnClick: func() { m.Tools.Choose(tool) },
		}.UI()
	}
	// Display disables these, since they are all that a jump would have to render.
	history := widget.UndoRedo{CanUndo: true, CanRedo: true, Undo: m.Editor.Undo, Redo: m.Editor.Redo, TestID: "life"}
	return control.Group("life-toolbar", "life.tool.group",
		tool(gesture.Draw, "life.tool.draw", "edit", "F2", "life-draw"),
		tool(gesture.Erase, "life.tool.erase", control.EraseIcon, "E", "life-erase"),
		tool(gesture.Select, "life.tool.select", control.SelectIcon, "F4", "life-select"),
		tool(gesture.Look, "life.tool.look", control.LookIcon, "H", "life-look"),
		app.Div().Class("life-history").ID(historyID).Body(history.Buttons()...),
		widget.Button{
			Label: i18n.T("life.library.title"), Icon: control.LibraryIcon, Compact: true, Shortcut: "P", Class: "life-far",
			Disabled: !m.Board.Ready(), TestID: "life-library", OnClick: m.Library.Show,
		}.UI(),
	)
}

// hasPalette reports whether Draw has a choice.
func hasPalette(m *model.Model) bool { return m.Board.Status().Rule.States > 2 }

// palette shows the states that Draw can leave, in the rule's colours.
func palette(m *model.Model) app.UI {
	rule := &m.Board.Status().Rule
	var buttons []app.UI
	for state := 1; state < rule.States; state++ {
		number := strconv.Itoa(state)
		text, name := cmp.Or(control.OwnStateName(rule, state), number), control.StateName(rule, state)
		chosen := m.Tools.Pen() == state && m.Tools.Tool() == gesture.Draw
		buttons = append(buttons, app.Button().Type("button").Class("button quiet").
			Attr("title", name).Aria("pressed", string(widget.Pressed(chosen))).DataSet("testid", "life-state-"+number).
			OnClick(widget.Click(func() { m.Tools.ChoosePen(state) }), widget.Fresh()).
			Body(control.Swatch(m.View.Colours().OfState(rule, state), rule.Hexagonal), app.Span().Class("label").Text(text)))
	}
	return control.Group("life-palette", "life.tool.palette", buttons...).DataSet("testid", "life-palette")
}
