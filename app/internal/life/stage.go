package life

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/gesture"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// iconButton is a button that shows no text. Its label is a key of the catalogues.
func iconButton(label, icon, shortcut, handle string, do func()) widget.Button {
	return widget.Button{Label: i18n.T(label), Icon: icon, IconOnly: true, Quiet: true, Shortcut: shortcut, TestID: handle, OnClick: do}
}

// button is a button with a text, which works once there is a board.
func (t *session) button(label, icon, handle string, do func()) app.UI {
	return widget.Button{Label: i18n.T(label), Icon: icon, Disabled: !t.ready, TestID: handle, OnClick: do}.UI()
}

func group(class, label string, parts ...app.UI) app.HTMLDiv {
	return app.Div().Class(class).Role("group").Aria("label", i18n.T(label)).Body(parts...)
}

func (t *session) toolbar() app.UI {
	tool := func(tool gesture.Tool, label, icon, shortcut, handle string) app.UI {
		return widget.Button{
			Label: i18n.T(label), Icon: icon, Compact: true, Quiet: true, Shortcut: shortcut, TestID: handle,
			State: widget.Pressed(t.Tool() == tool), OnClick: func() { t.choose(tool) },
		}.UI()
	}
	undo := iconButton("life.edit.undo", "undo", "Z", "life-undo", t.undo)
	redo := iconButton("life.edit.redo", "redo", "⇧Z", "life-redo", t.redo)
	undo.Disabled, redo.Disabled = !t.canUndo(), !t.moment.CanRedo
	return group("life-toolbar", "life.tool.group",
		tool(gesture.Draw, "life.tool.draw", "edit", "F2", "life-draw"),
		tool(gesture.Erase, "life.tool.erase", eraseIcon, "E", "life-erase"),
		tool(gesture.Select, "life.tool.select", selectIcon, "F4", "life-select"),
		tool(gesture.Look, "life.tool.look", lookIcon, "H", "life-look"),
		undo.UI().Class("life-apart"), redo.UI(),
		widget.Button{
			Label: i18n.T("life.library.title"), Icon: libraryIcon, Compact: true, Shortcut: "P", Class: "life-far",
			Disabled: !t.ready, TestID: "life-library", OnClick: t.showLibrary,
		}.UI(),
	)
}

// board is the canvas with all that floats above it.
func (t *session) board() app.UI {
	return app.Div().Class("life-board").Body(
		app.Canvas().TabIndex(0).Role("application").Aria("label", i18n.T("life.board.label")).Aria("describedby", "life-instructions").
			DataSet("testid", "life-canvas").DataSet("tool", string(t.Tool())),
		app.P().Class("unseen").ID("life-instructions").Text(i18n.T("life.board.instructions")),
		app.P().Class("unseen").Role("status").DataSet("testid", "life-summary"),
		app.Div().Class("life-top").Body(
			t.caption(),
			app.Div().Class("life-chip life-counts").Body(
				t.readout(i18n.T("life.board.generation"), "life-generation"),
				t.readout(i18n.T("life.board.population"), "life-population"),
			),
		),
		app.Div().Class("life-bottom").Body(
			app.Div().Class("life-chip life-inspector").Body(
				app.Span().Class("field-label").DataSet("testid", "life-cell"), app.Span().DataSet("testid", "life-fate"),
			),
			t.viewButtons(),
			widget.Slot(t.showsTask(), t.taskBar),
			widget.Slot(t.hand.holding && t.status.Stamp != nil, t.stampBar),
			widget.Slot(!t.hand.holding && t.status.Selection != nil, t.selectionBar),
		),
	)
}

func (t *session) caption() app.UI {
	name, details := i18n.T("life.board.starting"), ""
	if t.ready {
		name, details = boardName(t.status.About), t.status.Rule+" · "+gridName(t.status.Grid)
	}
	return app.Div().Class("life-chip life-caption").Body(
		app.Span().Class("readout-value").DataSet("testid", "life-source").DataSet("value", t.status.About.Source).Text(name),
		app.Span().Class("field-label").DataSet("testid", "life-setup").DataSet("value", t.fullRule()).Text(details),
	)
}

func (t *session) viewButtons() app.UI {
	follow := iconButton("life.view.follow", followIcon, "T", "life-follow", t.toggleChase)
	follow.State = widget.Pressed(t.frames.chase.on)
	return group("life-chip life-view", "life.keys.view",
		iconButton("life.view.nearer", "plus", "]", "life-nearer", func() { t.zoom(1) }).UI(),
		iconButton("life.view.farther", "minus", "[", "life-farther", func() { t.zoom(-1) }).UI(),
		iconButton("life.view.fit", fitIcon, "F", "life-fit", t.fitInTurn).UI(),
		follow.UI(),
	)
}

// fitInTurn fits the view to the live cells, and if it already is, to their grid.
func (t *session) fitInTurn() {
	if t.frames.fitted == protocol.LifeFitPattern && !t.player.playing {
		t.fit(protocol.LifeFitBoard)
	} else {
		t.fit(protocol.LifeFitPattern)
	}
}

func (t *session) showsTask() bool {
	return slices.ContainsFunc(t.tasks, func(task *task) bool { return task.shown })
}

func (t *session) cancelTasks() {
	for _, task := range t.tasks {
		task.request.Cancel()
	}
}

func (t *session) taskBar() app.UI {
	oldest := t.tasks[0]
	return app.Div().Class("life-chip life-bar life-task").Body(widget.Progress(i18n.T(oldest.label), oldest.done, t.cancelTasks))
}

func (t *session) turnButtons() app.UI {
	turn := func(label, icon, shortcut, handle string, turning protocol.LifeTurning) app.UI {
		return iconButton(label, icon, shortcut, handle, func() { t.turn(turning) }).UI()
	}
	return app.Div().Class("slot").Body(
		turn("life.edit.anticlockwise", anticlockwiseIcon, "<", "life-anticlockwise", protocol.LifeAnticlockwise),
		turn("life.edit.clockwise", clockwiseIcon, ">", "life-clockwise", protocol.LifeClockwise),
		turn("life.edit.flip-left-right", flipLeftRightIcon, "X", "life-flip-left-right", protocol.LifeFlipLeftRight),
		turn("life.edit.flip-top-bottom", flipTopBottomIcon, "Y", "life-flip-top-bottom", protocol.LifeFlipTopBottom),
	)
}

func sizeText(size protocol.LifeCell) string { return figure(size.X) + " × " + figure(size.Y) }

func (t *session) stampBar() app.UI {
	hint := i18n.T("life.stamp.hint", sizeText(*t.status.Stamp))
	if browser.Touch() {
		hint = i18n.T("life.stamp.touch-hint", sizeText(*t.status.Stamp))
	}
	if t.status.StampRule != t.status.Rule {
		hint = i18n.T("life.stamp.other-rule", t.status.StampRule)
	}
	return group("life-chip life-bar", "life.stamp.title",
		widget.Note(hint),
		t.turnButtons(),
		choice("life.stamp.place", "life-place", true, func() { t.Stamp(t.hand.aim(t.camera.Middle())) }),
		t.button("life.stamp.open", "", "life-open-stamp", t.openStamp),
		iconButton("widget.cancel", "close", "Esc", "life-let-go", t.letGo).UI(),
	).DataSet("testid", "life-stamp")
}

func (t *session) selectionBar() app.UI {
	size := t.status.Selection.Size()
	return group("life-chip life-bar", "life.edit.selection",
		widget.Note(sizeText(size)),
		iconButton("life.edit.copy", "copy", "", "life-copy", func() { t.copyCells(nil) }).UI(),
		iconButton("life.edit.cut", cutIcon, "", "life-cut", t.cut).UI(),
		iconButton("life.edit.duplicate", stampIcon, "", "life-duplicate", t.duplicate).UI(),
		t.turnButtons(),
		iconButton("life.new.fill", "dice", "5", "life-fill-selection", t.fill).UI(),
		iconButton("life.edit.delete", "trash", "⌫", "life-delete", t.erase).UI(),
		iconButton("life.identify.button", "search", "I", "life-identify-selection", t.identify).UI(),
		iconButton("life.edit.unselect", "close", "K", "life-unselect", func() { t.selectArea(nil) }).UI(),
	).DataSet("testid", "life-selection").DataSet("value", size.X.String()+"x"+size.Y.String())
}
