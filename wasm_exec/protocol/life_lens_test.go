package protocol

import (
	"testing"

	"pgregory.net/rapid"
)

func TestThePointerFindsTheCellThatALensShowsThere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(name string, least, most int) int { return rapid.IntRange(least, most).Draw(t, name) }
		canvas := LifeCanvas{
			Width: number("width", 1, 900), Height: number("height", 1, 900),
			Ratio: float64(number("quarters", 4, 12)) / 4, Hexagonal: rapid.Bool().Draw(t, "hexagonal"),
		}
		cell := LifeCellAt(int64(number("x", -999, 999)), int64(number("y", -999, 999)))
		view := LifeFit(LifeSpan(cell, cell), canvas)
		view.Zoom = rapid.Float64Range(2, LifeNearestZoom).Draw(t, "zoom")
		x, y := float64(canvas.Width/2), float64(canvas.Height/2)
		if found := view.Lens(canvas).CellAt(x, y); !found.Equal(cell) {
			t.Fatalf("in the middle lies %v, want %v", found, cell)
		}

		dx, dy := float64(number("dx", 0, canvas.Width-1))-x, float64(number("dy", 0, canvas.Height-1))-y
		view.Centre = view.Centre.Minus(view.Lens(canvas).Way(dx, dy))
		lens := view.Lens(canvas)
		if found := lens.CellAt(x+dx+0.5, y+dy+0.5); lens.Pixels > 4 && !found.Equal(cell) || !lens.Area().Holds(found) {
			t.Fatalf("after a drag the pointer is on %v, want %v", found, cell)
		}
	})
}
