package board

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/engines/arena"
)

// scatter is a fixed jumble of a cell's place, which picks the variant of a shape.
func scatter(x, y int) int {
	h := uint32(x+1)*0x9e3779b1 ^ uint32(y+1)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	return int(h >> 12)
}

// ground is the plain beneath everything: dust, craters, pebbles and the grid.
type ground struct {
	app.Compo
	Width, Height int
}

func (g *ground) Render() app.UI {
	var plain, chequer, craters, rims, pebbles outline
	plain.WriteString("M0 0h" + strconv.Itoa(g.Width*unit) + "v" + strconv.Itoa(g.Height*unit) + "H0z")
	for y := 0; y < g.Height && max(g.Width, g.Height) <= detailedSide; y++ {
		for x := range g.Width {
			if (x+y)%2 == 1 {
				chequer.stamp(x, y, "h100v100h-100z")
			}
			switch scatter(x, y) % 23 {
			case 0:
				craters.stamp(x, y, "m24 52a26 17 0 1 0 52 0a26 17 0 1 0-52 0")
				rims.stamp(x, y, "m22 54a28 19 0 0 0 56 0")
			case 1:
				craters.stamp(x, y, "m52 30a13 9 0 1 0 26 0a13 9 0 1 0-26 0")
				rims.stamp(x, y, "m51 31a14 10 0 0 0 28 0")
			case 2:
				rims.stamp(x, y, "m14 66q16-12 32-3t34-5", "m34 82q12-8 22-2t24-4")
			case 3, 4, 5:
				pebbles.stamp(x, y, "m22 28h3", "m34 36h0", "m74 72h2")
			case 6, 7:
				pebbles.stamp(x, y, "m68 22h2", "m28 76h3")
			}
		}
	}
	return group("board-ground",
		path("board-plain", plain.String()),
		path("board-chequer", chequer.String()),
		path("board-craters", craters.String()),
		path("board-rims", rims.String()),
		path("board-pebbles", pebbles.String()),
	)
}

// relief is a solid lit from the upper left: its whole body, the face in the light, and the brightest edge.
type relief struct{ body, lit, gleam string }

var hillShapes = [...]relief{
	{"m1 92l14-34 12-6 17-44 16 12 7 20 12 4 20 48q-49 11-98 0z", "m1 92l14-34 12-6 17-44 5 30-9 20 8 17-6 22q-22 0-41-5z", "m44 8l-11 28 8-6 8 8z"},
	{"m1 92l12-42 14-32 30-6 16 10 10 34 16 36q-49 11-98 0z", "m1 92l12-42 14-32 25 12-4 24 7 16-7 27q-26 0-47-5z", "m27 18l30-6 16 10-21 8z"},
	{"m1 92l12-40 13-22 13 16 22-38 15 30 9 12 14 42q-49 11-98 0z", "m1 92l12-40 13-22 3 30 10-14 22-38 2 32-9 22 5 35q-30 2-58-5z", "m61 8l-15 26 10-4 7 10z"},
}

// rockShapes are boulders that carry ice. The more water, the more crystals.
var rockShapes = [...]relief{
	{"m24 78l4-18 16-8 22 2 10 14-4 12q-24 6-48-2z", "m40 64l-2-20 11-14 11 14-2 20-9 4z", "m40 64l-2-20 11-14v38z"},
	{"m18 80l4-18 18-10 28 2 14 14-4 14q-30 7-60-2z", "m34 66l-4-28 12-18 13 17v29l-10 5zm23 2l3-22 14-10 4 16-12 19z", "m34 66l-4-28 12-18 3 51z"},
	{"m12 82l6-20 20-10 32 2 18 16-5 14q-36 8-71-2z", "m39 68l-3-38 14-20 14 20-3 38-11 5zm24 2l5-28 17-10 3 19-16 23zm-26 1l-8 3-15-20 2-17 16 8z", "m39 68l-3-38 14-20v63z"},
}

const (
	hillShadow = "m0 92a51 9 0 1 0 102 0a51 9 0 1 0-102 0"
	markPole   = "m16 46v-38"
	markFlag   = "m16 6l34 12-34 13z"
)

// terrain is what stands on one row of the ground, as path data.
type terrain struct {
	cells        []arena.Cell // what it was drawn from
	shadows      string
	hills, rocks relief
	poles        string
	flags        [seatColours + 1]string // nobody's, then by colour
}

type reliefOutline struct{ body, lit, gleam outline }

func (o *reliefOutline) stamp(x, y int, shape relief) {
	o.body.stamp(x, y, shape.body)
	o.lit.stamp(x, y, shape.lit)
	o.gleam.stamp(x, y, shape.gleam)
}

func (o *reliefOutline) relief() relief {
	return relief{o.body.String(), o.lit.String(), o.gleam.String()}
}

func drawTerrain(cells []arena.Cell, y int) *terrain {
	var hills, rocks reliefOutline
	var shadows, poles outline
	var flags [seatColours + 1]outline
	for x, cell := range cells {
		if cell.Hill {
			shadows.stamp(x, y, hillShadow)
			hills.stamp(x, y, hillShapes[scatter(x, y)%len(hillShapes)])
		}
		if cell.Rock {
			rocks.stamp(x, y, rockShapes[min(int(cell.Water)/110, len(rockShapes)-1)])
		}
		if cell.Mark {
			poles.stamp(x, y, markPole)
			flags[1+max(-1, cell.Owner%seatColours)].stamp(x, y, markFlag)
		}
	}
	t := &terrain{
		cells: slices.Clone(cells), shadows: shadows.String(), hills: hills.relief(), rocks: rocks.relief(),
		poles: poles.String(),
	}
	for i := range flags {
		t.flags[i] = flags[i].String()
	}
	return t
}

func (r relief) render(class string) app.UI {
	return group(class, path("body", r.body), path("lit", r.lit), path("gleam", r.gleam))
}

// row is a component so that it renders only when it is given other terrain.
type row struct {
	app.Compo
	Terrain *terrain
}

func (r *row) Render() app.UI {
	t := r.Terrain
	marks := []app.UI{path("board-poles", t.poles)}
	for i, flags := range t.flags {
		if flags != "" {
			marks = append(marks, path("board-flags "+SeatClass(i-1), flags))
		}
	}
	return group("board-terrain",
		path("board-shadows", t.shadows),
		t.hills.render("board-hills"),
		t.rocks.render("board-rocks"),
		group("board-marks", marks...),
	)
}

// drawTrail joins the cells of a trail. A stretch that was driven before is
// left out, so the path grows with the map and not with the match. So is a jump across country.
func drawTrail(cells []byte) string {
	var trail outline
	driven := map[[2]byte]bool{} // a stretch is known by the sum of its two ends
	drawing := false
	for i := 2; i+1 < len(cells); i += 2 {
		stretch := [2]byte{cells[i-2] + cells[i], cells[i-1] + cells[i+1]}
		dx, dy := int(cells[i])-int(cells[i-2]), int(cells[i+1])-int(cells[i-1])
		if isJump := dx*dy != 0 && dx*dx+dy*dy > 2; isJump || driven[stretch] {
			drawing = false
			continue
		}
		driven[stretch] = true
		if !drawing {
			trail.to('M', int(cells[i-2])*unit, int(cells[i-1])*unit)
		}
		trail.to('L', int(cells[i])*unit, int(cells[i+1])*unit)
		drawing = true
	}
	return trail.String()
}

// Swatch is a picture of one cell, for legends and the map painter's brushes.
func Swatch(cell arena.Cell, sign string) app.UI {
	return element("svg").Class("board swatch").Attr("viewBox", "0 0 100 100").Attr("aria-hidden", "true").Body(
		path("board-plain", "M0 0h100v100H0z"),
		&row{Terrain: drawTerrain([]arena.Cell{cell}, 0)},
		group("board-signs", label("", unit/2, unit/2, sign)),
	)
}
