package arena

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// shortcut serves the keys that work anywhere on the screen.
func shortcut(v *view.View, e app.Event) {
	if !v.Ready || v.HasDialog() || e.Get("key").IsUndefined() || e.Get("altKey").Truthy() {
		return
	}
	if do := commandOf(v, e); do != nil {
		e.PreventDefault()
		do()
		v.Redraw()
	}
}

// commandOf returns what a key press asks for, or nil.
func commandOf(v *view.View, e app.Event) func() {
	key, control, p := e.Get("key").String(), e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(), v.Player
	stride, isStride := strideOf(key, e.Get("shiftKey").Truthy())
	undo, redo := widget.UndoKey(e)
	switch {
	case control && key == "Enter":
		return v.RunMatch
	case isStride && v.Editor.IsStopped():
		return func() { v.Editor.Step(stride) }
	case undo && v.Tab() == model.CodeTab: // whoever looks at code means the code, even if the editor has lost the keyboard
		return func() { v.CodeEditor.Command("undo") }
	case redo && v.Tab() == model.CodeTab:
		return func() { v.CodeEditor.Command("redo") }
	case undo:
		return v.Undo
	case redo:
		return v.Redo
	case control || browser.Busy(e) || v.Console.IsShown():
	case key == " ":
		return func() { v.Watch(p.Toggle) }
	case key == ".":
		return func() { v.Watch(p.Forward) }
	case key == ",":
		return func() { v.Watch(p.Back) }
	}
	return nil
}

// strideOf knows the keys that debuggers usually have.
func strideOf(key string, shift bool) (stride protocol.ArenaStride, ok bool) {
	switch {
	case key == "F8":
		return protocol.ArenaContinue, true
	case key == "F10":
		return protocol.ArenaOver, true
	case key == "F11" && shift:
		return protocol.ArenaOut, true
	}
	return protocol.ArenaInto, key == "F11"
}
