package board

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/engines/arena"
)

func TestTurnsTakeTheShortWay(t *testing.T) {
	for _, c := range [][3]int{{0, 90, 90}, {0, 270, -90}, {270, 0, 360}, {-450, 0, -360}, {720, 0, 720}, {810, 180, 900}} {
		if got := turnTowards(c[0], c[1]); got != c[2] {
			t.Errorf("from %d towards %d: %d, want %d", c[0], c[1], got, c[2])
		}
	}
}

func TestTrailDrawsEachStretchOnce(t *testing.T) {
	thereAndBack := []byte{0, 0, 1, 0, 2, 0, 1, 0, 1, 1}
	if got, want := drawTrail(thereAndBack), "M0 0L100 0L200 0M100 0L100 100"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSeatsDifferInHullOrColour(t *testing.T) {
	seen := map[string]bool{}
	for seat := range arena.MaxSeats {
		seen[SeatClass(seat)+app.HTMLString(chassis(seat))] = true
	}
	if len(seen) != arena.MaxSeats {
		t.Errorf("%d looks for %d seats", len(seen), arena.MaxSeats)
	}
}

func TestElementsDoNotGrowWithTheWidth(t *testing.T) {
	elements := func(side int) int {
		cells := make([]arena.Cell, side*3)
		for i := range cells {
			cells[i] = arena.Cell{Hill: i%3 == 0, Rock: i%3 == 1, Mark: i%3 == 2, Water: int32(i)}
		}
		state := &arena.State{Board: arena.Board{Width: side, Height: 3, Cells: cells}}
		return strings.Count(app.HTMLString(&Board{State: state}), "<")
	}
	if small, large := elements(3), elements(arena.MaxMapSide); small != large {
		t.Errorf("%d tags on a small map, %d on a large one", small, large)
	}
}

func TestWhatARoverSaysStaysText(t *testing.T) {
	state := &arena.State{Board: arena.Board{Width: 1, Height: 1, Cells: make([]arena.Cell, 1)}, Rovers: []arena.RoverState{{Name: "<b>", Says: "<b>" + strings.Repeat("ä", 99)}}}
	page := app.HTMLString(&Board{State: state}) + app.HTMLString(&Scoreboard{State: state})
	if strings.Contains(page, "<b>") || strings.Count(page, "&lt;b&gt;") != 2 || !strings.Contains(page, "ä…") {
		t.Errorf("rendered %s", page)
	}
}
