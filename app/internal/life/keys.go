package life

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/life/internal/gesture"
	"tickwerk/wasm_exec/protocol"
)

// shortcut is one line of the list that "?" shows. Its keys are alternatives, as keyName spells them.
type shortcut struct {
	keys  string
	label string // a key of the catalogues
	do    func() // nil if the keys are handled elsewhere
}

type shortcutGroup struct {
	title     string
	shortcuts []shortcut
}

// shortcuts are Golly's, but for those that a browser keeps for itself.
func (t *session) shortcuts() []shortcutGroup {
	tool := func(tool gesture.Tool) func() { return func() { t.choose(tool) } }
	turn := func(turning protocol.LifeTurning) func() { return func() { t.turn(turning) } }
	return []shortcutGroup{
		{"life.keys.time", []shortcut{
			{"Enter", "life.keys.play", t.togglePlay},
			{"Space", "widget.step", func() { t.step(1) }},
			{"b Shift+Space", "widget.back", func() { t.step(-1) }},
			{"r", "widget.reset", t.reset},
			{"+ =", "life.keys.faster", func() { t.setSpeed(t.options.speed + 1) }},
			{"- _", "life.keys.slower", func() { t.setSpeed(t.options.speed - 1) }},
			{"g", "life.time.goto", func() { t.element("life-goto").Call("select"); t.element("life-goto").Call("focus") }},
		}},
		{"life.keys.view", []shortcut{
			{"] *", "life.view.nearer", func() { t.zoom(1) }},
			{"[ /", "life.view.farther", func() { t.zoom(-1) }},
			{"f", "life.view.fit", func() { t.fit(protocol.LifeFitPattern) }},
			{"Shift+f", "life.view.fit-selection", t.fitSelection},
			{"m", "life.view.fit-grid", func() { t.fit(protocol.LifeFitBoard) }},
			{"t", "life.view.follow", t.toggleChase},
			{"l", "life.options.grid-lines", func() { t.setGridLines(!t.options.gridLines) }},
			{"1 2 4 8 6", "life.keys.scale", nil},
			{"i", "life.identify.button", t.identify},
			{"?", "life.keys.title", func() { t.dialog = keysDialog }},
		}},
		{"life.keys.draw", []shortcut{
			{"← ↑ → ↓", "life.keys.cursor", nil},
			{"d", "life.keys.flip", t.useCursor},
			{"Shift+←↑→↓", "life.keys.extend", nil},
			{"Ctrl+←↑→↓", "life.keys.move", nil},
			{"F2", "life.tool.draw", tool(gesture.Draw)},
			{"e", "life.tool.erase", tool(gesture.Erase)},
			{"F4", "life.tool.select", tool(gesture.Select)},
			{"h", "life.tool.look", tool(gesture.Look)},
			{"p", "life.library.title", t.showLibrary},
			{"Escape", "life.keys.escape", t.escape},
		}},
		{"life.keys.edit", []shortcut{
			{"Ctrl+z z", "life.edit.undo", t.undo},
			{"Ctrl+Shift+z Ctrl+y Shift+z", "life.edit.redo", t.redo},
			{"Ctrl+a a", "life.edit.select-all", t.selectAll},
			{"k", "life.edit.unselect", func() { t.selectArea(nil) }},
			{"s", "life.edit.shrink", t.shrink},
			{"Ctrl+c", "life.edit.copy", func() { t.copyCells(nil) }},
			{"Ctrl+x", "life.edit.cut", t.cut},
			{"Ctrl+v", "life.edit.paste", nil},
			{"v", "life.keys.stamp-again", t.pickUp},
			{"Delete Backspace", "life.edit.delete", t.erase},
			{">", "life.edit.clockwise", turn(protocol.LifeClockwise)},
			{"<", "life.edit.anticlockwise", turn(protocol.LifeAnticlockwise)},
			{"x", "life.edit.flip-left-right", turn(protocol.LifeFlipLeftRight)},
			{"y", "life.edit.flip-top-bottom", turn(protocol.LifeFlipTopBottom)},
			{"5", "life.new.fill", t.fill},
			{"Ctrl+o", "life.open.file", func() { t.element("life-open").Call("click") }},
			{"Ctrl+s", "life.keys.save", func() { t.download(protocol.LifeOrder{Format: protocol.LifeRLE}) }},
		}},
	}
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

func (t *session) key(e app.Event) {
	// German keyboards type brackets with AltGr, which Windows reports as Ctrl and Alt, and a Mac with Alt.
	key, alt := e.Get("key").String(), e.Get("altKey").Truthy()
	if belongsToControl(e) || !t.ready || alt && key != "[" && key != "]" {
		return
	}
	name := keyName(key, !alt && (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()), e.Get("shiftKey").Truthy())
	if name == "Ctrl+c" && app.Window().Call("getSelection").Call("toString").String() != "" {
		return // marked text, such as an apgcode
	}
	if do := t.action(name, e.Get("target")); do != nil {
		e.PreventDefault()
		do()
		t.render()
	}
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
	slider := target.Get("type").String() == "range"
	return key != "Escape" && (!slider || strings.HasPrefix(key, "Arrow"))
}

// action returns what a key does, or nil.
func (t *session) action(name string, target app.Value) func() {
	if modifiers, direction, arrow := strings.Cut(name, "Arrow"); arrow {
		if target.Call("closest", ".panel").Truthy() {
			return nil // there they scroll
		}
		return func() { t.arrow(direction, modifiers) }
	}
	if scale := strings.Index("12486", name); len(name) == 1 && scale >= 0 {
		return func() { t.zoom(float64(scale) - t.camera.View.Zoom) }
	}
	if name == "Enter" && t.hand.holding {
		return t.useCursor
	}
	for _, group := range t.shortcuts() {
		for _, s := range group.shortcuts {
			if slices.Contains(strings.Fields(s.keys), name) {
				return s.do
			}
		}
	}
	return nil
}

func (t *session) arrow(direction, modifiers string) {
	var dx, dy int64
	switch direction {
	case "Left":
		dx = -1
	case "Right":
		dx = 1
	case "Up":
		dy = -1
	case "Down":
		dy = 1
	}
	switch {
	case modifiers == "Ctrl+" && t.status.Selection != nil:
		t.move(protocol.LifeCellAt(dx, dy))
	case modifiers == "Ctrl+" || modifiers == "" && t.Tool() == gesture.Look:
		stride := math.Round(float64(min(t.camera.Canvas.Width, t.camera.Canvas.Height)) / 8)
		t.camera.Pan(-float64(dx)*stride, -float64(dy)*stride)
		t.Looked()
	default:
		t.moveCursor(dx, dy, modifiers == "Shift+")
	}
}

// cursor returns the keyboard's cell. It starts at the pointer, or in the middle.
func (t *session) cursor() protocol.LifeCell {
	if t.hand.cursor == nil || !t.camera.Lens().Area().Holds(*t.hand.cursor) {
		t.hand.cursor = new(t.hand.aim(t.camera.Middle()))
	}
	return *t.hand.cursor
}

func (t *session) moveCursor(dx, dy int64, extend bool) {
	h, from, shift := &t.hand, t.cursor(), t.camera.Lens().Shift
	to := from.Plus(protocol.LifeCell{X: new(big.Int).Lsh(big.NewInt(dx), shift), Y: new(big.Int).Lsh(big.NewInt(dy), shift)})
	if edges := t.status.Edges; edges != nil && edges.Holds(from) && !edges.Holds(to) {
		to = from
	}
	t.element("life-canvas").Call("focus")
	h.cursor, h.pointed = &to, &to
	if !extend {
		h.anchor = nil
	} else if h.anchor == nil {
		h.anchor = &from
	}
	if extend {
		t.selectArea(new(protocol.LifeSpan(*h.anchor, to)))
	}
	t.camera.Reveal(to)
	t.Looked()
	t.announce()
}

// useCursor does with the keyboard's cell what a click would.
func (t *session) useCursor() {
	cell := t.cursor()
	if t.hand.pointed = &cell; t.hand.holding {
		t.Stamp(cell)
		return
	}
	t.Stroke([]protocol.LifeCell{cell}, true)
	t.announce()
}

// escape ends one thing: a task, the stamp, the run, or the selection.
func (t *session) escape() {
	switch {
	case t.showsTask():
		t.cancelTasks()
	case t.hand.holding:
		t.letGo()
	case t.player.playing:
		t.togglePlay()
	default:
		t.selectArea(nil)
	}
}
