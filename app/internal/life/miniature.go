package life

import (
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/widget"
)

const (
	miniatureWidth  = 40
	miniatureHeight = 30
)

// Miniature is a glider gun at work, for the start page. It is small enough to
// step itself, so that the start page needs no worker.
type Miniature struct {
	app.Compo
	stop browser.Stop
}

// terrarium is the miniature's board. The margin, in which gliders leave the
// picture, is swept clean every so often, before their wreckage can come back.
type terrarium struct {
	cells [miniatureHeight + 8][miniatureWidth + 8]bool
	age   int
}

func newTerrarium() *terrarium {
	gun := [...]uint64{0x000000800, 0x000002800, 0x000c0c003, 0x00110c003, 0xc0208c000, 0xc022c2800, 0x002080800, 0x001100000, 0x000c00000}
	t := new(terrarium)
	for y, row := range gun {
		for x := range 36 {
			t.cells[y+3][x+2] = row>>(35-x)&1 == 1
		}
	}
	for range 90 {
		t.step()
	}
	return t
}

func (t *terrarium) step() {
	before := t.cells
	t.age++
	for y := 1; y < len(before)-1; y++ {
		for x := 1; x < len(before[y])-1; x++ {
			around := 0
			for i := range 9 {
				if before[y+i/3-1][x+i%3-1] {
					around++
				}
			}
			t.cells[y][x] = around == 3 || around == 4 && before[y][x]
		}
	}
	if t.age%30 == 0 {
		for y := miniatureHeight + 1; y < len(before); y++ {
			clear(t.cells[y][:])
		}
	}
}

func (t *terrarium) path() string {
	var path []byte
	for y, row := range t.cells[:miniatureHeight] {
		for x, alive := range row[:miniatureWidth] {
			if alive {
				path = fmt.Appendf(path, "M%d %dh.86v.86h-.86z", x, y)
			}
		}
	}
	return string(path)
}

// OnMount starts the gun, unless the visitor has asked for less motion.
func (m *Miniature) OnMount(app.Context) {
	board, shape := newTerrarium(), m.JSValue().Get("firstElementChild")
	shape.Call("setAttribute", "d", board.path())
	if !browser.ReducedMotion() {
		m.stop = browser.Every(100*time.Millisecond, func() {
			board.step()
			shape.Call("setAttribute", "d", board.path())
		})
	}
}

// OnDismount stops the gun.
func (m *Miniature) OnDismount() {
	if m.stop != nil {
		m.stop()
	}
}

// Render gives the picture that OnMount draws in.
func (m *Miniature) Render() app.UI {
	return widget.SVG("svg").Class("life-miniature").Attr("viewBox", fmt.Sprint(0, 0, miniatureWidth, miniatureHeight)).
		Aria("hidden", "true").Body(widget.SVG("path"))
}
