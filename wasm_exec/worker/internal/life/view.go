package life

import (
	"math/big"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/picture"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
)

// viewer paints the board for the screen.
type viewer struct {
	*board
	painter picture.Painter
}

func (v *viewer) look(job *host.Job, sight protocol.LifeSight) (protocol.LifePicture, error) {
	universe := v.player.Universe
	sight.Canvas.Hexagonal, v.copies = v.rule().Lattice() == life.Hexagonal, sight.Copies
	shown := protocol.LifePicture{LifeMoment: v.moment(), View: v.frame(sight), Canvas: sight.Canvas}
	shown.Graph = v.player.Line.Graph.Columns(shown.First, shown.Last, protocol.LifeGraphColumns)

	v.painter.Board(universe, shown.View.Lens(sight.Canvas), sight.Colours, sight.Copies)
	if sight.Overlay == protocol.LifeAges {
		v.painter.ShowAges(&v.ages)
	} else {
		v.ages = picture.Ages{}
	}
	if sight.Overlay == protocol.LifeFates {
		v.painter.ShowFates(universe)
	}
	if sight.Shove != nil {
		v.showShove(*sight.Shove)
	}
	if sight.StampAt != nil && v.stamp != nil {
		v.painter.Hover(v.stamp.cells, v.stamp.frame, v.stamp.offset(*sight.StampAt))
	}
	if sight.Probe != nil {
		shown.Fate = v.fate(*sight.Probe)
	}
	v.painter.Finish(&shown, sight.GridLines)
	if !v.lane.Busy() {
		job.Afterwards(universe.Prepare)
	}
	return shown, nil
}

// showShove shows the selection where it is being dragged to, and what it will leave behind.
func (v *viewer) showShove(way space.Cell) {
	grid := v.rule().Grid()
	if f := v.selection.floating; f != nil {
		v.painter.Cover(space.Erase(*f.before, f.move.Area), f.Frame)
		v.painter.Hover(f.Cells, f.Frame, way)
	} else if area := v.selection.area(grid); area != nil {
		v.painter.Cover(life.Pattern{}, *area)
		for _, piece := range space.Pieces(grid, *area) {
			v.painter.Hover(v.player.Universe, piece.Area, piece.Offset.Plus(way))
		}
	}
}

// frame returns the view that a sight asks for.
func (v *viewer) frame(sight protocol.LifeSight) protocol.LifeView {
	const smallestCell = 1 // the zoom below which a grid is too large to be shown whole
	view, grid := sight.View, v.rule().Grid()
	if sight.Drift != nil {
		view.Centre = drifted(view.Centre, *sight.Drift, v.player.Generation(), grid)
	}
	if sight.Framing == protocol.LifeAsIs {
		return view
	}
	view = protocol.LifeFit(space.Extent(grid, space.Square(40)), sight.Canvas)
	if _, closed := space.Edges(grid); closed && sight.Framing == protocol.LifeFitBoard && view.Zoom >= smallestCell {
		return view
	}
	if bounds, some := v.player.Universe.Bounds(); some {
		return protocol.LifeFit(space.AreaOf(bounds), sight.Canvas)
	}
	return view
}

// drifted moves the centre of a view along with a spaceship, and round a torus.
func drifted(centre space.Cell, drift protocol.LifeDrift, generation *big.Int, grid life.Grid) space.Cell {
	// The difference of two rounded distances lets no error pile up from frame to frame.
	flown := func(generation *big.Int) space.Cell {
		along := func(cells *big.Int) *big.Int {
			n := new(big.Int).Mul(cells, generation)
			return n.Lsh(n, protocol.LifeFineBits).Div(n, big.NewInt(drift.Period))
		}
		return space.Cell{X: along(drift.Way.X), Y: along(drift.Way.Y)}
	}
	centre = centre.Plus(flown(generation)).Minus(flown(drift.Since))
	cell := space.Cell{X: new(big.Int).Rsh(centre.X, protocol.LifeFineBits), Y: new(big.Int).Rsh(centre.Y, protocol.LifeFineBits)}
	offset := space.CopyOf(grid, cell)
	return centre.Minus(space.Cell{X: offset.X.Lsh(offset.X, protocol.LifeFineBits), Y: offset.Y.Lsh(offset.Y, protocol.LifeFineBits)})
}

// fate explains the cell that is shown at a position, if there is one.
func (v *viewer) fate(at space.Cell) *protocol.LifeFate {
	at, shown := v.home(at)
	if !shown {
		return nil
	}
	universe := v.player.Universe
	fate := universe.Fate(at.X, at.Y)
	return &protocol.LifeFate{
		Cell: at, State: universe.Cell(at.X, at.Y).State, Next: fate.Next,
		Neighbours: v.neighbours(at), Verdict: string(fate.Cause), Args: fate.Args,
	}
}

// neighbours returns the cells that count for one. Beyond the nearest eight, those next to each other in a row are joined.
func (v *viewer) neighbours(at space.Cell) (areas []space.Area) {
	reach := v.rule().Reach()
	listed := v.player.Universe.Neighbours(at.X, at.Y)
	if len(listed) == 0 && reach > 1 {
		for _, piece := range space.Pieces(v.rule().Grid(), space.Grown(protocol.LifeSpan(at, at), reach)) {
			areas = append(areas, piece.Area)
		}
	}
	for _, neighbour := range listed {
		cell := space.Cell{X: neighbour.X, Y: neighbour.Y}
		area := protocol.LifeSpan(cell, cell)
		if last := len(areas) - 1; reach > 1 && last >= 0 && areas[last].Max.Plus(space.At(1, 0)).Equal(area.Max) {
			areas[last].Max = area.Max
		} else {
			areas = append(areas, area)
		}
	}
	return areas
}
