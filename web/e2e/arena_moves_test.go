package e2e

import (
	"strings"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

const arenaEditor = `document.querySelector('[data-testid="arena-editor"]')?.shadowRoot`

var arenaField = file{"Feld.map", ">.G(80)..\n>....\n"}

func arenaRover(class, members string) file {
	return file{class + ".java", "public class " + class + " extends Rover {\n" + members + "\n}\n"}
}

var arenaMiner = arenaRover("Miner", `int rounds;
public void act() {
rounds++;
if (gesteinVorhanden()) mine(80);
else if (getX() < 2) fahre();
}
void mine(int water) {
analysiereGestein();
konvertiereWasser(water, "mineralien");
System.out.println("Größe " + getMineralien());
nachricht("Gefunden!");
}`)

// arenaSeat begins with an empty line-up and opens files.
func (v *visitor) arenaSeat(files ...file) {
	v.t.Helper()
	v.open("#/arena?rovers=", "arena-board")
	v.upload("arena-open", files...)
	v.el("arena-seat")
}

func (v *visitor) untilArenaSeats(classes string) {
	v.t.Helper()
	v.waitFor("the seats "+classes, `want => [...document.querySelectorAll('[data-testid="arena-seat"]')].map(s => s.dataset.value).join() === want`, classes)
}

func (v *visitor) arenaTrace() string {
	v.t.Helper()
	v.press("arena-finish")
	v.el("arena-result")
	return v.download("arena-save-trace").content
}

// inEditor waits for an element inside the editor that contains a text.
func (v *visitor) inEditor(css, text string) *rod.Element {
	v.t.Helper()
	find := `(css, text) => [...` + arenaEditor + `?.querySelectorAll(css) ?? []].find(e => e.textContent.includes(text) && e.style.visibility !== "hidden")`
	v.waitFor(css+" with "+text+" in the editor", `(css, text) => !!(`+find+`)(css, text)`, css, text)
	return v.page.MustElementByJS(find, css, text)
}

func (v *visitor) chord(modifier, key input.Key) {
	v.page.KeyActions().Press(modifier).Type(key).MustDo()
}

// replaceCode puts text in place of all that is in the editor.
func (v *visitor) replaceCode(text string) {
	v.t.Helper()
	v.inEditor(".cm-content", "").MustFocus()
	v.chord(input.ControlLeft, input.KeyA)
	v.page.MustInsertText(text)
	v.inEditor(".cm-content", strings.TrimSpace(text[:strings.IndexByte(text+"\n", '\n')]))
}

// arenaStroke drags the pointer over the board, from one cell to another.
func (v *visitor) arenaStroke(fromX, fromY, toX, toY int) {
	v.t.Helper()
	centre := func(x, y int) proto.Point {
		p := v.el("arena-board").MustEval(`(x, y) => new DOMPoint(x * 100 + 50, y * 100 + 50).matrixTransform(this.getScreenCTM()).toJSON()`, x, y)
		return proto.Point{X: p.Get("x").Num(), Y: p.Get("y").Num()}
	}
	from, to := centre(fromX, fromY), centre(toX, toY)
	if v.device.touch {
		v.page.Touch.MustStart(&proto.InputTouchPoint{X: from.X, Y: from.Y}).MustMove(&proto.InputTouchPoint{X: to.X, Y: to.Y}).MustEnd()
	} else {
		v.page.Mouse.MustMoveTo(from.X, from.Y).MustDown("left").MustMoveTo(to.X, to.Y).MustUp("left")
	}
}

func (v *visitor) untilMapText(text string) {
	v.t.Helper()
	v.waitFor("the map\n"+text, `text => document.querySelector('[data-testid="arena-map-text"]')?.value === text`, text)
}
