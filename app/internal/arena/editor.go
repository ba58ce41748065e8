package arena

import (
	"encoding/json"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// editor is the Go end of web/editor/editor.js, which it loads when it is first shown.
type editor struct {
	app.Compo
	Desk *desk
	Page editorPage

	js        app.Value // nil until loaded
	shown     editorPage
	listeners []app.Func
}

// editorPage is what the editor is to show.
type editorPage struct {
	ID, Text    string
	ReadOnly    bool
	API         string // JSON, as are the next two
	Messages    string
	Breakpoints string
	CurrentLine int
	Reveal      problem.Position
	Reveals     int // counts the wishes to see Reveal
}

func (e *editor) Render() app.UI {
	return app.Div().Class("arena-editor").DataSet("testid", "arena-editor")
}

func (e *editor) OnMount(app.Context) {
	browser.Import("editor.js", func(module app.Value, err error) {
		switch {
		case !e.Mounted():
		case err != nil:
			page.Tab().Notices.Refuse(problem.New("arena.code.no-editor", err))
		default:
			e.create(module)
		}
	})
}

func (e *editor) create(module app.Value) {
	listen := func(handle func(string)) app.Func {
		listener := app.FuncOf(func(_ app.Value, args []app.Value) any {
			if args[0].String() == e.Desk.code.fileID() { // not a last keystroke in a file that has just been left
				handle(args[1].String())
			}
			return nil
		})
		e.listeners = append(e.listeners, listener)
		return listener
	}
	e.js = module.Get("Editor").New(e.JSValue(), toJSON(editorSettings()), map[string]any{
		"changed": listen(func(text string) {
			e.shown.Text = text
			e.Desk.typed(text)
		}),
		"breakpoints": listen(func(list string) {
			var lines []int
			_ = json.Unmarshal([]byte(list), &lines) // the editor has just written it
			e.shown.Breakpoints = list
			e.Desk.setBreakpoints(lines)
		}),
	})
	e.Desk.code.editor = e.js
	e.sync()
}

func (e *editor) OnUpdate(app.Context) {
	if e.js != nil {
		e.sync()
	}
}

// sync tells the editor only what has changed, since it moves its marks along with the text by itself.
func (e *editor) sync() {
	page, shown := e.Page, e.shown
	e.shown = page
	if page.API != shown.API {
		e.js.Call("setAPI", page.API)
	}
	other := page.ID != shown.ID || page.Text != shown.Text
	if other {
		e.js.Call("open", page.ID, page.Text, page.ReadOnly)
	}
	if other || page.Messages != shown.Messages {
		e.js.Call("setMessages", page.Messages)
	}
	if other || page.Breakpoints != shown.Breakpoints {
		e.js.Call("setBreakpoints", page.Breakpoints)
	}
	if other || page.CurrentLine != shown.CurrentLine {
		e.js.Call("setCurrentLine", page.CurrentLine)
	}
	if page.Reveals != shown.Reveals {
		e.js.Call("reveal", page.Reveal.Line, page.Reveal.Column)
	}
}

func (e *editor) OnDismount() {
	if e.js != nil {
		e.js.Call("destroy")
		e.Desk.code.editor = nil
	}
	for _, listener := range e.listeners {
		listener.Release()
	}
}

func toJSON(v any) string {
	data, _ := json.Marshal(v) // strings and numbers always encode
	return string(data)
}

func editorSettings() any {
	phrases := map[string]string{}
	for pair := range strings.SplitSeq(i18n.T("arena.code.phrases"), ";") {
		english, translated, _ := strings.Cut(strings.TrimSpace(pair), "=")
		phrases[english] = translated
	}
	return map[string]any{"label": i18n.T("arena.code.label"), "phrases": phrases}
}

// editorMessage is a Message of editor.js.
type editorMessage struct {
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	EndLine   int    `json:"endLine"`
	EndColumn int    `json:"endColumn"`
	Text      string `json:"text"`
	Warning   bool   `json:"warning"`
}

func editorMessages(diagnostics []arena.Diagnostic, file string) string {
	messages := []editorMessage{}
	for _, d := range diagnostics {
		if d.File == file && d.Line > 0 {
			messages = append(messages, editorMessage{d.Line, d.Column, d.EndLine, d.EndColumn, explain(&d.Problem), d.Warning})
		}
	}
	return toJSON(messages)
}

// explain says what is wrong and what to try, without the place.
func explain(p *problem.Problem) string {
	return strings.TrimSpace(i18n.Message(p) + "\n" + i18n.Hint(p))
}

// apiEntry is an Entry of the editor's help.js.
type apiEntry struct {
	Name      string   `json:"name"`
	Signature string   `json:"signature"`
	Cost      string   `json:"cost"`
	Help      string   `json:"help"`
	Words     []string `json:"words"`
	Preferred bool     `json:"preferred"`

	command bool
}

// apiEntries lists the rover API under its names in both languages.
func apiEntries(rules arena.RuleSet) []apiEntry {
	var entries []apiEntry
	for _, call := range arena.API(rules) {
		german := i18n.Current() == "de"
		add := func(name string, params []string, inGerman bool) {
			entries = append(entries, apiEntry{
				Name: name, Signature: call.Result + " " + name + "(" + strings.Join(params, ", ") + ")", Cost: costOf(call),
				Help: i18n.T(call.Doc), Words: wordsOf(call, inGerman), Preferred: inGerman == german, command: call.Command,
			})
		}
		if german || call.German != call.English {
			add(call.German, call.Params, true)
		}
		if !german || call.German != call.English {
			add(call.English, call.EnglishParams, false)
		}
	}
	return entries
}

func costOf(call arena.Call) string {
	switch {
	case !call.Command:
		return i18n.T("arena.code.free")
	case call.Cost < 0:
		return i18n.T("arena.code.gain", -call.Cost)
	}
	return i18n.T("arena.code.cost", call.Cost)
}

// wordsOf lists the strings that a call's last argument may be.
func wordsOf(call arena.Call, german bool) []string {
	words := [2][]string{{}, {}}
	switch call.English {
	case "turn":
		words = [2][]string{{"left", "right"}, {"links", "rechts"}}
	case "hillAt", "roverAt":
		words = [2][]string{{"front", "left", "right"}, {"vorne", "links", "rechts"}}
	case "convertWater":
		words = [2][]string{{"minerals", "energy"}, {"mineralien", "energie"}}
	}
	if german {
		return words[1]
	}
	return words[0]
}
