package life

import (
	"strings"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
)

func rectOf(a protocol.LifeArea) life.Rect {
	size := a.Size()
	return life.Rect{X: a.Min.X, Y: a.Min.Y, Width: size.X, Height: size.Y}
}

func areaOf(r life.Rect) protocol.LifeArea {
	corner := protocol.LifeCell{X: r.X, Y: r.Y}
	return protocol.LifeArea{Min: corner, Max: corner.Plus(protocol.LifeCell{X: r.Width, Y: r.Height})}
}

// square returns an area round the origin, placed as a grid of that size is.
func square(side int64) protocol.LifeArea {
	return areaOf(life.NewRect(-(side / 2), -(side / 2), side, side))
}

// viewOf returns what a lens shows of cells that have been moved by an offset.
func viewOf(lens protocol.LifeLens, offset protocol.LifeCell) life.View {
	origin := lens.Origin.Minus(offset)
	return life.View{X: origin.X, Y: origin.Y, Scale: int(lens.Shift), Width: lens.Columns, Height: lens.Rows}
}

// extent returns the cells of a grid. Along an open side it reaches as far as open does.
func extent(grid life.Grid, open protocol.LifeArea) protocol.LifeArea {
	x, y := grid.Corner()
	own := areaOf(life.NewRect(int64(x), int64(y), int64(grid.Width), int64(grid.Height)))
	if grid.Width > 0 {
		open.Min.X, open.Max.X = own.Min.X, own.Max.X
	}
	if grid.Height > 0 {
		open.Min.Y, open.Max.Y = own.Min.Y, own.Max.Y
	}
	return open
}

// edgesOf returns the cells of a grid, and whether it is bounded on all sides.
func edgesOf(grid life.Grid) (edges protocol.LifeArea, closed bool) {
	return extent(grid, square(0)), grid.Width > 0 && grid.Height > 0
}

// copiesOf returns where the copies that touch a torus or a tube lie, as offsets from it.
func copiesOf(grid life.Grid) (offsets []protocol.LifeCell) {
	if grid.Shape != life.Torus {
		return nil
	}
	across, down := min(1, grid.Width), min(1, grid.Height)
	for j := -down; j <= down; j++ {
		for i := -across; i <= across; i++ {
			if i != 0 || j != 0 {
				offsets = append(offsets, protocol.LifeCellAt(int64(i*grid.Width-j*grid.ShiftX), int64(j*grid.Height-i*grid.ShiftY)))
			}
		}
	}
	return offsets
}

// home returns the cell of the board that is shown at a position, perhaps as a faded copy.
func (s *service) home(cell protocol.LifeCell) (protocol.LifeCell, bool) {
	grid := s.universe.Rule().Grid()
	inside := func(c protocol.LifeCell) bool { return extent(grid, protocol.LifeSpan(c, c)).Holds(c) }
	if inside(cell) {
		return cell, true
	}
	if s.painter.copies {
		for _, offset := range copiesOf(grid) {
			if original := cell.Minus(offset); inside(original) {
				return original, true
			}
		}
	}
	return cell, false
}

// spelling splits a rule's canonical form into the rule proper and its grid.
func spelling(rule life.Rule) (proper, grid string) {
	proper, grid, _ = strings.Cut(rule.String(), ":")
	return proper, grid
}

func onPlane(cells life.Pattern) life.Pattern {
	rule, _ := cells.Rule().WithGrid(life.Grid{}) // every rule runs on the plane
	return cells.WithRule(rule)
}
