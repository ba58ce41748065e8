package keyboard

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/internal/gesture"
	"tickwerk/app/internal/life/model"
	"tickwerk/wasm_exec/protocol"
)

// Shortcut is one line of the list that "?" shows.
type Shortcut struct {
	Keys  string // alternatives, as keyName spells them
	Label string // a key of the catalogues
	do    func() // nil if the keys are handled elsewhere
}

// Group is some shortcuts under a heading.
type Group struct {
	Title     string
	Shortcuts []Shortcut
}

// Shortcuts are Golly's, but for those that a browser keeps for itself.
func Shortcuts(m *model.Model) []Group {
	return []Group{
		{"life.keys.time", timeKeys(m)}, {"life.keys.view", viewKeys(m)},
		{"life.keys.draw", drawKeys(m)}, {"life.keys.edit", editKeys(m)},
	}
}

func timeKeys(m *model.Model) []Shortcut {
	speed := func(by int) func() { return func() { m.Settings.Set(model.Speed, m.Settings.Value(model.Speed)+by) } }
	return []Shortcut{
		{"Enter", "life.keys.play", m.Player.Toggle},
		{"Space", "widget.step", func() { m.Player.Step(1) }},
		{"b Shift+Space", "widget.back", func() { m.Player.Step(-1) }},
		{"r", "widget.reset", m.Player.Reset},
		{"+ =", "life.keys.faster", speed(1)},
		{"- _", "life.keys.slower", speed(-1)},
		{"g", "life.time.goto", func() {
			field := app.Window().GetElementByID(control.GoToID).Get("control")
			field.Call("select")
			field.Call("focus")
		}},
	}
}

func viewKeys(m *model.Model) []Shortcut {
	return []Shortcut{
		{"] *", "life.view.nearer", func() { m.View.Zoom(1) }},
		{"[ /", "life.view.farther", func() { m.View.Zoom(-1) }},
		{"f", "life.view.fit", func() { m.View.Fit(protocol.LifeFitPattern) }},
		{"Shift+f", "life.view.fit-selection", m.View.FitSelection},
		{"m", "life.view.fit-grid", func() { m.View.Fit(protocol.LifeFitBoard) }},
		{"t", "life.view.follow", m.View.ToggleFollowing},
		{"l", "life.options.grid-lines", func() { m.Settings.Switch(model.GridLines, !m.Settings.On(model.GridLines)) }},
		{"1 2 4 8 6", "life.keys.scale", nil},
		{"i", "life.identify.button", m.Insight.Identify},
		{"?", "life.keys.title", func() { m.Layout.OpenDialog(model.KeysDialog) }},
	}
}

func drawKeys(m *model.Model) []Shortcut {
	tool := func(tool gesture.Tool) func() { return func() { m.Tools.Choose(tool) } }
	return []Shortcut{
		{"← ↑ → ↓", "life.keys.cursor", nil},
		{"d", "life.keys.flip", m.Cursor.Use},
		{"Shift+←↑→↓", "life.keys.extend", nil},
		{"Ctrl+←↑→↓", "life.keys.move", nil},
		{"F2", "life.tool.draw", tool(gesture.Draw)},
		{".", "life.keys.next-state", func() { m.Tools.ChoosePen(m.Tools.Pen() + 1) }},
		{",", "life.keys.previous-state", func() { m.Tools.ChoosePen(m.Tools.Pen() - 1) }},
		{"e", "life.tool.erase", tool(gesture.Erase)},
		{"F4", "life.tool.select", tool(gesture.Select)},
		{"h", "life.tool.look", tool(gesture.Look)},
		{"p", "life.library.title", m.Library.Show},
		{"Escape", "life.keys.escape", m.Escape},
	}
}

func editKeys(m *model.Model) []Shortcut {
	turn := func(turning protocol.LifeTurning) func() { return func() { m.Editor.Turn(turning) } }
	return []Shortcut{
		{"Ctrl+z z", "widget.undo", m.Editor.Undo},
		{"Ctrl+Shift+z Ctrl+y Shift+z", "widget.redo", m.Editor.Redo},
		{"Ctrl+a a", "life.edit.select-all", m.Editor.SelectAll},
		{"k", "life.edit.unselect", func() { m.Editor.Select(nil) }},
		{"s", "life.edit.shrink", m.Editor.Shrink},
		{"Ctrl+c", "life.edit.copy", m.Editor.Copy},
		{"Ctrl+x", "life.edit.cut", m.Editor.Cut},
		{"Ctrl+v", "life.edit.paste", nil},
		{"v", "life.keys.stamp-again", m.Stamp.PickUp},
		{"Delete Backspace", "life.edit.delete", m.Editor.Delete},
		{"Shift+Delete", "life.edit.clear-outside", m.Editor.ClearOutside},
		{"Ctrl+Space n", "life.advance.one", func() { m.Editor.Advance("1") }},
		{"Shift+m", "life.keys.paste-mode", m.Stamp.NextMode},
		{">", "life.edit.clockwise", turn(protocol.LifeClockwise)},
		{"<", "life.edit.anticlockwise", turn(protocol.LifeAnticlockwise)},
		{"x", "life.edit.flip-left-right", turn(protocol.LifeFlipLeftRight)},
		{"y", "life.edit.flip-top-bottom", turn(protocol.LifeFlipTopBottom)},
		{"5", "life.new.fill", m.Editor.Fill},
		{"Ctrl+o", "life.open.file", control.ChooseFiles},
		{"Ctrl+s", "life.keys.save", func() { m.Exporter.Download(protocol.LifeRLE) }},
	}
}
