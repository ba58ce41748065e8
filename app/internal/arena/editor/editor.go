// Package editor is the Go end of web/editor/editor.js, which it loads when it is first shown.
package editor

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// Handle lets buttons outside the editor act on it. It does nothing while there is no editor.
type Handle struct{ js app.Value }

func (h *Handle) call(method, argument string) {
	if h.js != nil {
		h.js.Call(method, argument)
	}
}

// Command runs one of editor.js's commands, such as "undo".
func (h *Handle) Command(name string) { h.call("command", name) }

// Type types text as the keyboard would.
func (h *Handle) Type(text string) { h.call("type", text) }

// InsertCall puts a call at the cursor, or into act() if none can stand there.
func (h *Handle) InsertCall(call string) { h.call("insertCall", call) }

// Editor shows the model's open file.
type Editor struct {
	app.Compo
	Model    *model.Model
	Handle   *Handle
	Revision int // of the model and its player together

	js        app.Value // nil until loaded
	shown     content
	listeners []app.Func
}

// content is what the editor shows.
type content struct {
	id, text    string
	rules       arena.RuleSet // they give the API its costs
	isProgram   bool          // it has no use for the API
	diagnostics []arena.Diagnostic
	breakpoints []int
	currentLine int
	cursor      model.CursorRequest
}

// Render implements app.Composer.
func (e *Editor) Render() app.UI {
	return app.Div().Class("arena-editor").DataSet("testid", "arena-editor")
}

// OnMount loads the script.
func (e *Editor) OnMount(ctx app.Context) {
	browser.Import("editor.js", func(module app.Value, err error) {
		switch {
		case !e.Mounted():
		case err != nil:
			e.Model.Refuse(problem.New("arena.code.no-editor", err))
		default:
			e.create(module)
			e.sync(ctx)
		}
	})
}

func (e *Editor) create(module app.Value) {
	listen := func(handle func(string)) app.Func {
		listener := app.FuncOf(func(_ app.Value, args []app.Value) any {
			if args[0].String() == e.Model.Editor.FileID() { // not a last keystroke in a file that has just been left
				handle(args[1].String())
			}
			return nil
		})
		e.listeners = append(e.listeners, listener)
		return listener
	}
	complete := app.FuncOf(func(_ app.Value, args []app.Value) any {
		answer := args[1]
		e.Model.Editor.Complete(args[0].Int(), func(members []arena.Member) { answer.Invoke(toJSON(members)) })
		return nil
	})
	e.listeners = append(e.listeners, complete)
	e.js = module.Get("Editor").New(e.JSValue(), toJSON(settings()), map[string]any{
		"complete": complete,
		"changed": listen(func(text string) {
			e.shown.text = text
			e.Model.Editor.Type(text)
		}),
		"breakpoints": listen(func(list string) {
			var lines []int
			_ = json.Unmarshal([]byte(list), &lines) // the editor has just written it
			e.shown.breakpoints = lines
			e.Model.Editor.SetBreakpoints(lines)
		}),
	})
	e.Handle.js = e.js
}

// OnUpdate implements app.Updater.
func (e *Editor) OnUpdate(ctx app.Context) {
	if e.js != nil {
		e.sync(ctx)
	}
}

func (e *Editor) wanted() content {
	m := e.Model.Editor
	c := content{
		id: m.FileID(), text: m.File().Text, rules: e.Model.Lineup().Rules, isProgram: m.Rover().IsProgram(),
		breakpoints: m.Breakpoints(), currentLine: m.CurrentLine(), cursor: m.Cursor,
	}
	if m.Checked != nil {
		c.diagnostics = m.Checked.Diagnostics
	}
	return c
}

// sync tells the editor only what has changed, since it moves its marks along with the text by itself.
func (e *Editor) sync(ctx app.Context) {
	m, wanted, shown := e.Model.Editor, e.wanted(), e.shown
	e.shown = wanted
	if wanted.isProgram && !shown.isProgram {
		e.js.Call("setAPI", "[]")
	} else if !wanted.isProgram && (shown.isProgram || wanted.rules != shown.rules) {
		e.js.Call("setAPI", toJSON(API(wanted.rules)))
	}
	other := wanted.id != shown.id || wanted.text != shown.text
	if other {
		e.js.Call("open", wanted.id, wanted.text, m.Rover().Builtin)
	}
	if name := m.File().Name; other || messages(wanted.diagnostics, name) != messages(shown.diagnostics, name) {
		e.js.Call("setMessages", messages(wanted.diagnostics, name))
	}
	if other || !slices.Equal(wanted.breakpoints, shown.breakpoints) {
		e.js.Call("setBreakpoints", toJSON(wanted.breakpoints))
	}
	if other || wanted.currentLine != shown.currentLine {
		e.js.Call("setCurrentLine", wanted.currentLine)
	}
	if wanted.cursor.Number != shown.cursor.Number {
		e.js.Call("reveal", wanted.cursor.At.Line, wanted.cursor.At.Column)
		if wanted.cursor.Focus && !browser.Touch() { // a tablet's keyboard would cover what the user wants to see
			ctx.Defer(func(app.Context) { e.Handle.Command("focus") })
		}
	}
}

// OnDismount implements app.Dismounter.
func (e *Editor) OnDismount() {
	if e.js != nil {
		e.js.Call("destroy")
		e.Handle.js = nil
	}
	for _, listener := range e.listeners {
		listener.Release()
	}
}

func toJSON(v any) string {
	data, _ := json.Marshal(v) // strings and numbers always encode
	return string(data)
}

// settings returns the Settings of editor.js.
func settings() any {
	phrases := map[string]string{}
	for pair := range strings.SplitSeq(i18n.T("arena.code.phrases"), ";") {
		english, translated, _ := strings.Cut(strings.TrimSpace(pair), "=")
		phrases[english] = translated
	}
	return map[string]any{"label": i18n.T("arena.code.label"), "phrases": phrases}
}

// message is a Message of editor.js.
type message struct {
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	EndLine   int    `json:"endLine"`
	EndColumn int    `json:"endColumn"`
	Text      string `json:"text"`
	Warning   bool   `json:"warning"`
}

// messages returns what the compiler says of one file, as JSON.
func messages(diagnostics []arena.Diagnostic, file string) string {
	list := []message{}
	for _, d := range diagnostics {
		if d.File == file && d.Line > 0 {
			text := strings.TrimSpace(i18n.Message(&d.Problem) + "\n" + i18n.Hint(&d.Problem))
			list = append(list, message{d.Line, d.Column, d.EndLine, d.EndColumn, text, d.Warning})
		}
	}
	return toJSON(list)
}
