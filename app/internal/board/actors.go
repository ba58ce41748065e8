package board

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/engines/arena"
)

// centre returns the middle of an actor's cell in the board's units.
func centre(s *arena.Scene, a arena.Actor) (x, y int) {
	return (int(a.X)*unit + unit/2) / s.Scale(), (int(a.Y)*unit + unit/2) / s.Scale()
}

// units converts a length in a world's pixels.
func units(s *arena.Scene, pixels int) int { return pixels * unit / (s.CellSize * s.Scale()) }

// actors draws what a Greenfoot world holds besides its rovers and its ground, clipped to its edges:
// what lies beneath hills, rocks and marks, and what lies above.
func (b *Board) actors() (beneath, above app.UI) {
	s := b.State.Scene
	if s == nil {
		return group(""), group("")
	}
	var pictures, lower, upper []app.UI
	defined := map[int32]bool{}
	// A picture is in the page once, however many actors show it. It is nil if the project came without the file.
	define := func(number int32) *arena.Picture {
		if b.Project == nil || number < 1 || int(number) > len(b.Project.Pictures) {
			return nil
		}
		wanted := &b.Project.Pictures[number-1]
		i := slices.IndexFunc(b.Project.Assets, func(a arena.Asset) bool { return a.Path == wanted.Path })
		if i < 0 {
			return nil
		}
		if !defined[number] {
			defined[number], pictures = true, append(pictures, &picture{Number: int(number), Asset: &b.Project.Assets[i]})
		}
		return wanted
	}
	width, height := s.Width*unit/s.Scale(), s.Height*unit/s.Scale()
	if tile := define(s.Background); tile != nil {
		w, h := units(s, tile.Width), units(s, tile.Height)
		lower = append(lower,
			sized("pattern", w, h).ID("board-background").Attr("patternUnits", "userSpaceOnUse").Body(use(s.Background, w, h)),
			sized("rect", width, height).Attr("fill", "url(#board-background)"))
	}
	for _, a := range s.Actors {
		switch {
		case a.Look == arena.UnseenLook || a.Look == arena.RoverLook || s.IsGround(a):
		case a.Beneath:
			lower = append(lower, actor(s, a, define(a.Picture) != nil))
		default:
			upper = append(upper, actor(s, a, define(a.Picture) != nil))
		}
	}
	return sized("svg", width, height).Class("board-actors").Body(element("defs").Body(pictures...), group("", lower...)),
		sized("svg", width, height).Class("board-actors").Body(upper...)
}

func actor(s *arena.Scene, a arena.Actor, hasPicture bool) app.UI {
	x, y := centre(s, a)
	place, w, h := fmt.Sprintf("translate(%d %d)", x, y), units(s, int(a.Width)), units(s, int(a.Height))
	switch {
	case a.Look >= arena.HillLook:
		return group("", &row{Terrain: drawTerrain([]arena.Cell{a.Onto(arena.Cell{})}, 0)}).Attr("transform", place+"translate(-50 -50)")
	case hasPicture:
		return use(a.Picture, w, h).Attr("transform", fmt.Sprintf("%srotate(%d)translate(%d %d)", place, a.Rotation, -w/2, -h/2))
	}
	letter := []rune(a.Class + "?")[0]
	return group("board-tile "+SeatClass(1+scatter(len(a.Class), int(letter))%(seatColours-1)),
		path("", "M-40-40h68l14 40-14 40h-68z").Attr("transform", "rotate("+strconv.Itoa(int(a.Rotation))+")"),
		label("", -2, 0, string(letter)),
	).Attr("transform", fmt.Sprintf("%sscale(%.2f)", place, float64(max(unit/3, min(w, h, unit)))/unit))
}

func sized(tag string, width, height int) app.HTMLElem {
	return element(tag).Attr("width", width).Attr("height", height)
}

func use(number int32, width, height int) app.HTMLElem {
	return sized("use", width, height).Attr("href", "#board-picture-"+strconv.Itoa(int(number)))
}

// picture is a component so that its data is encoded only once.
type picture struct {
	app.Compo
	Number int
	Asset  *arena.Asset
}

func (p *picture) Render() app.UI {
	// Browsers tell GIF and JPEG from PNG by the data, and never take it for SVG.
	data := "data:image/png;base64," + base64.StdEncoding.EncodeToString(p.Asset.Data)
	return element("symbol").ID("board-picture-" + strconv.Itoa(p.Number)).Body(
		element("image").Attr("width", "100%").Attr("height", "100%").Attr("preserveAspectRatio", "none").Attr("href", data),
	)
}

// actingRovers draws the rovers of a Greenfoot world. The one whose methods are called has the first seat's looks.
func (b *Board) actingRovers(s *arena.Scene) (rovers []app.UI) {
	others := 0
	for _, a := range s.Actors {
		if a.Look == arena.RoverLook {
			r := &rover{Degrees: int(a.Rotation), Glide: b.Glide, Scale: b.roverScale()}
			if r.X, r.Y = centre(s, a); a.ID != s.Called {
				others++
				r.Seat = others
			}
			rovers = append(rovers, r)
		}
	}
	return rovers
}

// captions draws the texts of a Greenfoot world. One on a display, or on nothing, lies right there.
func captions(state *arena.State) (all []app.UI) {
	for _, a := range state.Scene.Actors {
		if a.Says != "" {
			x, y := centre(state.Scene, a)
			inPlace := a.Look == arena.UnseenLook || a.Width > 2*a.Height
			all = append(all, bubble(state.Board, 0, x, y, a.Says, inPlace))
		}
	}
	return all
}
