// Package keyboard turns keys and pastes into commands of the Life model.
package keyboard

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/model"
)

var directions = map[string][2]int64{"Left": {-1, 0}, "Right": {1, 0}, "Up": {0, -1}, "Down": {0, 1}}

// Listen takes the keys and pastes of the whole page, and calls render after each key that it has used.
func Listen(m *model.Model, render func()) browser.Stop {
	stops := browser.Stops{
		browser.Listen(browser.Document(), "keydown", func(e app.Event) {
			if do := actionOf(m, e); do != nil {
				e.PreventDefault()
				do()
				render()
			}
		}),
		// A paste comes as an event, for which no browser asks permission.
		browser.Listen(browser.Document(), "paste", func(e app.Event) {
			if !browser.Busy(e) && m.Board.Ready() {
				e.PreventDefault()
				paste(m, e.Get("clipboardData"))
			}
		}),
	}
	return stops.StopAll
}

func paste(m *model.Model, clipboard app.Value) {
	if text := clipboard.Call("getData", "text/plain").String(); text != "" {
		m.Opener.HoldText(text)
	} else if files := browser.Files(clipboard.Get("files")); len(files) > 0 {
		control.OpenFiles(m, files)
	} else {
		m.Stamp.PickUp()
	}
}

// actionOf returns what a key does, or nil.
func actionOf(m *model.Model, e app.Event) func() {
	// German keyboards type brackets with AltGr, which Windows reports as Ctrl and Alt, and a Mac with Alt.
	key, alt := e.Get("key").String(), e.Get("altKey").Truthy()
	if belongsToControl(e) || !m.Board.Ready() || alt && key != "[" && key != "]" {
		return nil
	}
	name := keyName(key, !alt && (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()), e.Get("shiftKey").Truthy())
	modifiers, direction, arrow := strings.Cut(name, "Arrow")
	scale := strings.Index("12486", name)
	switch {
	case arrow && e.Get("target").Call("closest", ".panel").Truthy():
		return nil // there they scroll
	case arrow:
		return arrowAction(m, modifiers, directions[direction])
	case len(name) == 1 && scale >= 0:
		return func() { m.View.ZoomTo(float64(scale)) }
	case name == "Enter" && m.Stamp.Held():
		return m.Cursor.Use
	case name == "Ctrl+c" && app.Window().Call("getSelection").Call("toString").String() != "":
		return nil // marked text, such as an apgcode
	}
	for _, group := range Shortcuts(m) {
		for _, shortcut := range group.Shortcuts {
			if slices.Contains(strings.Fields(shortcut.Keys), name) {
				return shortcut.do
			}
		}
	}
	return nil
}

func arrowAction(m *model.Model, modifiers string, way [2]int64) func() {
	move := m.Cursor.Move
	switch modifiers {
	case "Ctrl+":
		move = m.Cursor.Push
	case "Shift+":
		move = m.Cursor.Extend
	}
	return func() { move(way[0], way[1]) }
}

// keyName spells a key with its modifiers. Shift is named only where the key does not show it.
func keyName(key string, control, shift bool) string {
	if key == " " {
		key = "Space"
	}
	symbol := len(key) == 1 && strings.ToLower(key) == strings.ToUpper(key)
	if len(key) == 1 {
		key = strings.ToLower(key)
	}
	if shift && !symbol {
		key = "Shift+" + key
	}
	if control {
		key = "Ctrl+" + key
	}
	return key
}

// belongsToControl is browser.Busy, but for keys that the focused control has no
// use for. A drag along the time line would otherwise silence all shortcuts.
func belongsToControl(e app.Event) bool {
	if !browser.Busy(e) {
		return false
	}
	target, key := e.Get("target"), e.Get("key").String()
	if e.Get("defaultPrevented").Truthy() || target.Call("closest", "dialog, [role=dialog]").Truthy() {
		return true
	}
	switch target.Get("type").String() {
	case "range":
		return strings.HasPrefix(key, "Arrow") || key == "Home" || key == "End"
	case "checkbox", "file":
		return key == " " || key == "Enter"
	}
	return key != "Escape"
}
