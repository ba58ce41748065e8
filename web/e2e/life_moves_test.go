package e2e

import (
	"fmt"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

const (
	lifeGlider = "#/life?rle=bo$2bo$3o!&w=20&h=16" // its cells are (0,-1) (1,0) (-1,1) (0,1) (1,1)
	lifeEmpty  = "#/life?w=20&h=16"
)

// lifeStories plays stories one after another in one tab, since loading the app is most of their cost.
func lifeStories(t *testing.T, d device, stories ...func(*visitor)) {
	t.Parallel()
	v := visit(t, d)
	v.open("#/life?w=2&h=2", "life-canvas")
	v.lifeCells(0)
	for _, story := range stories {
		story(v)
	}
}

// lifeFollow goes to a link within the running app, and waits until its board has been drawn.
func (v *visitor) lifeFollow(link string, population int) {
	v.t.Helper()
	v.el("life-canvas").MustEval(`() => { this.dataset.testid = "left-behind" }`)
	v.follow(link + "&visit=" + strconv.FormatInt(lifeVisits.Add(1), 10))
	v.el("life-canvas")
	v.untilText("life-summary", "Generation")
	v.lifeCells(population)
}

// lifeVisits makes each link differ from the one in the address bar, or following it would do nothing.
var lifeVisits atomic.Int64

// lifeNear follows a link to a torus of even sides, takes the Draw tool, and
// zooms to cells of 16 CSS pixels, with cell (0, 0) below and right of the middle.
func (v *visitor) lifeNear(link string, population int) {
	v.t.Helper()
	v.lifeFollow(link, population)
	v.page.Keyboard.MustType(input.F2, input.Digit6)
}

func (v *visitor) lifeCells(population int) {
	v.t.Helper()
	v.until("life-population", strconv.Itoa(population))
}

func (v *visitor) lifeGoTo(generation string) {
	v.t.Helper()
	v.enter("life-goto", generation)
	v.until("life-generation", generation)
	v.el("life-goto").MustBlur()
}

// lifeAt returns where on the screen the middle of a cell is, after lifeNear.
func (v *visitor) lifeAt(x, y float64) proto.Point {
	v.t.Helper()
	box := v.box(selector("life-canvas"))
	return proto.Point{X: box.X + box.Width/2 + 16*x + 8, Y: box.Y + box.Height/2 + 16*y + 8}
}

// lifeDrag drags the mouse, or a finger, through cells given as x, y, x, y…, with one event for each.
func (v *visitor) lifeDrag(cells ...float64) {
	v.t.Helper()
	for i := 0; i < len(cells); i += 2 {
		at := v.lifeAt(cells[i], cells[i+1])
		switch {
		case v.device.touch && i == 0:
			v.touch(proto.InputDispatchTouchEventTypeTouchStart, at)
		case v.device.touch:
			v.touch(proto.InputDispatchTouchEventTypeTouchMove, at)
		case i == 0:
			v.page.Mouse.MustMoveTo(at.X, at.Y).MustDown(proto.InputMouseButtonLeft)
		default:
			v.page.Mouse.MustMoveTo(at.X, at.Y)
		}
	}
	if v.device.touch {
		v.touch(proto.InputDispatchTouchEventTypeTouchEnd)
	} else {
		v.page.Mouse.MustUp(proto.InputMouseButtonLeft)
	}
}

// lifeChord presses a key while another is held.
func (v *visitor) lifeChord(held input.Key, keys ...input.Key) {
	v.t.Helper()
	v.page.KeyActions().Press(held).Type(keys...).MustDo()
}

// lifeExpect waits until the board has, and the canvas shows, exactly these live cells, each written as "x y".
func (v *visitor) lifeExpect(cells ...string) {
	v.t.Helper()
	v.lifeCells(len(cells))
	v.waitFor(fmt.Sprintf("the cells %q", cells), `cells => {
		const canvas = document.querySelector('[data-testid="life-canvas"]'), size = Math.floor(16 * devicePixelRatio);
		return cells.map(cell => cell.split(" ").map(Number)).every(([x, y]) => {
			const [red, green] = canvas.getContext("2d").getImageData(canvas.width / 2 + (x + 0.5) * size, canvas.height / 2 + (y + 0.5) * size, 1, 1).data;
			return green - red > 50; // also under the tint of a selection
		});
	}`, cells)
}

// lifeShows waits until the canvas has, at a point of the screen, the colour of a --cell- variable.
func (v *visitor) lifeShows(at proto.Point, colour string) {
	v.t.Helper()
	v.waitFor(fmt.Sprint("the colour ", colour, " at ", at), `(x, y, name) => {
		const canvas = document.querySelector('[data-testid="life-canvas"]'), box = canvas.getBoundingClientRect();
		const pixel = canvas.getContext("2d").getImageData((x - box.x) * canvas.width / box.width, (y - box.y) * canvas.height / box.height, 1, 1).data;
		const hex = [...pixel.slice(0, 3)].map(c => c.toString(16).padStart(2, "0")).join("");
		return getComputedStyle(canvas).getPropertyValue("--cell-" + name).trim() === "#" + hex;
	}`, at.X, at.Y, colour)
}

// lifeUnfold opens all sections of the panel.
func (v *visitor) lifeUnfold() {
	v.t.Helper()
	v.el("life-rule")
	v.page.MustEval(`() => document.querySelectorAll("details").forEach(section => { section.open = true })`)
}

// lifePaste pastes a text as Ctrl+V does.
func (v *visitor) lifePaste(text string) {
	v.t.Helper()
	v.page.MustEval(`text => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", text);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	}`, text)
}
