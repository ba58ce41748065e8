// Package codetab is the arena's Code tab: the editor with its tools, the compiler's messages and the debugger.
package codetab

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/dialogs"
	"tickwerk/app/internal/arena/editor"
	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
)

// punctuation is what Java needs and a tablet's keyboard hides.
const punctuation = `; ( ) { } " = ! < > & | + - [ ] * / . ,`

const (
	iconMore    = "M4 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
	iconClasses = "M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM12 8v4M6 16v-4h12v4"
	iconTidy    = "M4 5h16M10 10h10M10 14h10M4 19h16M4 9l3 3-3 3"
)

// Page renders the tab.
func Page(v *view.View) []app.UI {
	r, stopped := v.Editor.Rover(), v.Editor.IsStopped()
	command := func(name string) func() { return func() { v.CodeEditor.Command(name) } }
	return []app.UI{
		v.BriefingOn(model.CodeTab),
		app.Div().Class("arena-bar arena-rover-bar").Body(
			roverChoice(v),
			view.Tool(i18n.T("arena.rovers.new"), "plus", "arena-new-rover", false, func() { dialogs.NewRover(v) }),
			view.Tool(i18n.T("arena.rovers.more"), iconMore, "arena-rover-menu", false, func() { dialogs.RoverMenu(v) }),
			widget.Button{
				Label: i18n.T("arena.debug.start"), Icon: view.IconBug, Compact: true, TestID: "arena-debug", OnClick: v.Editor.StepThrough,
			}.UI(),
			widget.Button{
				Label: i18n.T("arena.code.run"), Icon: "play", Primary: true, Shortcut: i18n.T("arena.code.run-key"),
				TestID: "arena-run", OnClick: v.RunMatch,
			}.UI(),
		),
		widget.Slot(!stopped && (r.Builtin || r.IsGuest() && !v.Lineup().IsExercise()), func() app.UI { return notYours(v) }),
		app.Div().Class("arena-editor-frame").Body(
			app.Div().Class("arena-bar arena-files").Body(
				&fileTabs{Editor: v.Editor, Revision: v.Revision},
				view.Tool(i18n.T("widget.undo"), "undo", "arena-code-undo", r.Builtin, command("undo")),
				view.Tool(i18n.T("widget.redo"), "redo", "arena-code-redo", r.Builtin, command("redo")),
				view.Tool(i18n.T("arena.code.tidy"), iconTidy, "arena-tidy", r.Builtin, command("tidy")),
				view.Tool(i18n.T("arena.code.search"), "search", "arena-search", false, command("search")),
				diagramSwitch(v, model.ClassDiagram, iconClasses),
				view.Tool(i18n.T("arena.code.reference"), "help", "arena-reference", r.IsProgram(), func() { showReference(v) }),
			).OnMouseDown(keepFocus),
			widget.Slot(!r.Builtin && !stopped, func() app.UI { return &keyRow{Editor: &v.CodeEditor} }),
			&editor.Editor{Model: v.Model, Handle: &v.CodeEditor, Revision: v.Revision + v.Player.Revision},
		),
		widget.Slot(stopped, func() app.UI { return debugger(v) }),
		widget.Slot(!stopped, func() app.UI { return messages(v) }),
		mainOffer(v),
		roverConsole(v),
	}
}

// diagramSwitch shows a diagram beside the code, or puts it away.
func diagramSwitch(v *view.View, kind model.DiagramKind, icon string) app.UI {
	id := "arena-show-" + string(kind)
	return widget.Button{
		Label: i18n.T("arena.diagram." + string(kind)), Icon: icon, IconOnly: kind == model.ClassDiagram, Quiet: true,
		State: widget.Pressed(v.Diagrams.Shown() == kind), Class: id, TestID: id, OnClick: func() { v.Diagrams.Toggle(kind) },
	}.UI().ID(id)
}

// keepFocus leaves the cursor in the editor, and so a tablet's keyboard on the screen.
func keepFocus(_ app.Context, e app.Event) { e.PreventDefault() }

func roverChoice(v *view.View) app.UI {
	rovers := v.Editor.Choices()
	list := widget.Select{
		Label: i18n.T("arena.code.rover"), HideLabel: true, TestID: "arena-rover",
		Value: strconv.Itoa(slices.Index(rovers, v.Editor.Rover())),
		OnChange: func(value string) {
			i, _ := strconv.Atoi(value) // it is one of the options
			v.Editor.Open(rovers[i])
		},
	}
	for i, r := range rovers {
		option := widget.Option{Value: strconv.Itoa(i), Label: r.Name()}
		if r.Builtin || r.Author != "" {
			option.Label += " · " + view.Origin(r)
		}
		list.Options = append(list.Options, option)
	}
	return list.UI()
}

// notYours says that the rover is not the user's, and how to make it so.
func notYours(v *view.View) app.UI {
	r := v.Editor.Rover()
	text, button := i18n.T("arena.code.guest"), view.Action(i18n.T("arena.code.keep"), "check", "arena-keep", func() { v.Rovers.Keep(r) })
	if r.Builtin {
		text = view.DescribeBuiltin(r)
		button = view.Action(i18n.T("arena.code.edit-copy"), "copy", "arena-edit-copy", func() { dialogs.CopyRover(v, r) })
	}
	return app.Div().Class("arena-card arena-bar").Body(widget.Note(text), button)
}

// fileTabs has a tab for each file, and keeps the open one in sight.
type fileTabs struct {
	app.Compo
	Editor   *model.Editor
	Revision int

	inSight string // the file that was last scrolled to
}

func (t *fileTabs) OnMount(ctx app.Context) { t.OnUpdate(ctx) }

func (t *fileTabs) OnUpdate(ctx app.Context) {
	if t.inSight == t.Editor.FileID() {
		return
	}
	ctx.Defer(func(app.Context) {
		row := t.JSValue()
		if tab := row.Call("querySelector", `[aria-pressed="true"]`); tab.Truthy() && row.Get("clientWidth").Int() > 0 {
			t.inSight = t.Editor.FileID()
			row.Set("scrollLeft", tab.Get("offsetLeft").Int()-max(0, row.Get("clientWidth").Int()-tab.Get("offsetWidth").Int())/2)
		}
	})
}

func (t *fileTabs) Render() app.UI {
	r := t.Editor.Rover()
	tabs := widget.Tabs{Label: i18n.T("arena.code.files"), Value: strconv.Itoa(t.Editor.FileIndex()), TestID: "arena-file"}
	tabs.OnChange = func(value string) {
		if index, _ := strconv.Atoi(value); index < len(r.Files) {
			t.Editor.OpenFile(r, index)
		}
	}
	for i, f := range r.Files {
		tabs.Options = append(tabs.Options, widget.Option{Value: strconv.Itoa(i), Label: f.Name})
	}
	return tabs.UI()
}

// keyRow is a component so that its many buttons are not rendered again with each keystroke.
type keyRow struct {
	app.Compo
	Editor *editor.Handle
}

func (k *keyRow) Render() app.UI {
	keys := []app.UI{
		widget.Button{Label: i18n.T("arena.code.indent"), Icon: "step", IconOnly: true, OnClick: func() { k.Editor.Command("indent") }}.UI(),
	}
	for key := range strings.FieldsSeq(punctuation) {
		keys = append(keys, widget.Button{Label: key, OnClick: func() { k.Editor.Type(key) }}.UI())
	}
	return app.Div().Class("arena-keys").Role("group").Aria("label", i18n.T("arena.code.keys")).DataSet("testid", "arena-keys").
		OnMouseDown(keepFocus).Body(keys...)
}
