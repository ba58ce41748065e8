package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

func viewButtons(m *model.Model) app.UI {
	follow := control.IconButton("life.view.follow", control.FollowIcon, "T", "life-follow", m.View.ToggleFollowing)
	follow.State = widget.Pressed(m.View.Following())
	return control.Group("life-chip life-view", "life.keys.view",
		control.IconButton("life.view.nearer", "plus", "]", "life-nearer", func() { m.View.Zoom(1) }).UI(),
		control.IconButton("life.view.farther", "minus", "[", "life-farther", func() { m.View.Zoom(-1) }).UI(),
		control.IconButton("life.view.fit", control.FitIcon, "F", "life-fit", m.View.FitInTurn).UI(),
		follow.UI(),
	)
}

func taskBar(m *model.Model) app.UI {
	task := m.Tasks.Shown()
	return app.Div().Class("life-chip life-task").Body(widget.Progress(i18n.T(string(task.Kind)), task.Done, m.Tasks.CancelAll))
}

func turnButtons(m *model.Model) app.UI {
	turn := func(label, icon, shortcut, handle string, turning protocol.LifeTurning) app.UI {
		return control.IconButton(label, icon, shortcut, handle, func() { m.Editor.Turn(turning) }).UI()
	}
	return app.Div().Class("slot").Body(
		turn("life.edit.anticlockwise", control.AnticlockwiseIcon, "<", "life-anticlockwise", protocol.LifeAnticlockwise),
		turn("life.edit.clockwise", control.ClockwiseIcon, ">", "life-clockwise", protocol.LifeClockwise),
		turn("life.edit.flip-left-right", control.FlipLeftRightIcon, "X", "life-flip-left-right", protocol.LifeFlipLeftRight),
		turn("life.edit.flip-top-bottom", control.FlipTopBottomIcon, "Y", "life-flip-top-bottom", protocol.LifeFlipTopBottom),
	)
}

func stampBar(m *model.Model) app.UI {
	status := m.Board.Status()
	hint := i18n.T("life.stamp.hint", control.Size(status.Stamp.Size))
	if browser.Touch() {
		hint = i18n.T("life.stamp.touch-hint", control.Size(status.Stamp.Size))
	}
	otherRule := status.Stamp.Rule != status.Rule.Text
	if otherRule {
		hint = i18n.T("life.stamp.other-rule", control.RuleName(status.Stamp.Rule))
	}
	return control.Group("life-chip life-bar", "life.stamp.title",
		widget.Note(hint).Class(widget.When(otherRule, "warning")),
		turnButtons(m),
		control.Choice("life.stamp.place", "life-place", true, m.Stamp.Put),
		control.Choice("life.stamp.open", "life-open-stamp", false, m.Stamp.OpenAsBoard),
		moreButton(m),
		control.IconButton("widget.cancel", "close", "Esc", "life-let-go", m.Stamp.LetGo).UI(),
		// A mode other than the usual one is never out of sight.
		buildersRow(m, status.Stamp.Mode != protocol.LifePasteOr, pasteModes(m)),
	).DataSet("testid", "life-stamp")
}

func selectionBar(m *model.Model) app.UI {
	size := m.Board.Status().Selection.Area.Size()
	return control.Group("life-chip life-bar life-selection", "life.edit.selection",
		widget.Note(control.Size(size)),
		control.IconButton("life.edit.copy", "copy", "", "life-copy", m.Editor.Copy).UI(),
		control.IconButton("life.edit.cut", control.CutIcon, "", "life-cut", m.Editor.Cut).UI(),
		control.IconButton("life.edit.duplicate", control.StampIcon, "", "life-duplicate", m.Stamp.Duplicate).UI(),
		turnButtons(m),
		control.IconButton("life.new.fill", "dice", "5", "life-fill-selection", m.Editor.Fill).UI(),
		control.IconButton("life.edit.delete", "trash", "⌫", "life-delete", m.Editor.Delete).UI(),
		control.IconButton("life.identify.button", "search", "I", "life-identify-selection", m.Insight.Identify).UI(),
		moreButton(m),
		control.IconButton("life.edit.unselect", "close", "K", "life-unselect", func() { m.Editor.Select(nil) }).UI(),
		buildersRow(m, false,
			widget.Button{Label: i18n.T("life.edit.shrink-short"), Shortcut: "S", TestID: "life-shrink", OnClick: m.Editor.Shrink}.UI(),
			control.Choice("life.edit.clear-outside", "life-clear-outside", false, m.Editor.ClearOutside),
		),
	).DataSet("testid", "life-selection").DataSet("value", size.X.String()+"x"+size.Y.String())
}
