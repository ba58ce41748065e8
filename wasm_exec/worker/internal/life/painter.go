package life

import (
	"image"
	"math/big"
	"slices"
	"strconv"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

// painter turns the cells in a lens into tones. Every pass costs at most one
// visit to each sample, whatever the size of the universe.
type painter struct {
	copies bool // the last picture showed faded copies
	ages   ages

	lens           protocol.LifeLens
	tones, samples []byte
}

// board is a universe or a pattern.
type board interface {
	Rule() life.Rule
	Raster(life.View, []byte)
}

func (s *service) look(_ *host.Job, sight protocol.LifeSight) (protocol.LifePicture, error) {
	picture := protocol.LifePicture{LifeMoment: s.moment(), View: s.frame(sight)}
	picture.Graph = s.line.graph.Columns(picture.First, picture.Last, protocol.LifeGraphColumns)

	p := &s.painter
	p.copies = sight.Copies
	p.board(s.universe, picture.View.Lens(sight.Canvas))
	if sight.Overlay == protocol.LifeAges {
		p.overlayAges()
	} else {
		p.ages = ages{}
	}
	if sight.Overlay == protocol.LifeFates && p.lens.Shift == 0 {
		p.overlayFates(s.universe)
	}
	if sight.Shove != nil && s.selection != nil {
		p.fill(*s.selection, protocol.ToneDead)
		p.hover(s.universe, *s.selection, *sight.Shove)
	}
	if sight.StampAt != nil && !s.stamp.empty() {
		p.hover(s.stamp.cells, areaOf(s.stamp.frame), s.stamp.offset(*sight.StampAt))
	}
	if sight.Probe != nil {
		picture.Fate = s.fate(*sight.Probe)
	}
	picture.Tones = p.tones
	return picture, nil
}

// frame returns the view that a sight asks for.
func (s *service) frame(sight protocol.LifeSight) protocol.LifeView {
	const smallestCell = 1 // the zoom below which a grid is too large to be shown whole
	view, grid := sight.View, s.universe.Rule().Grid()
	if sight.Drift != nil {
		view.Centre = drifted(view.Centre, *sight.Drift, s.universe.Generation(), grid)
	}
	if sight.Framing == protocol.LifeAsIs {
		return view
	}
	view = protocol.LifeFit(extent(grid, square(40)), sight.Canvas)
	if _, closed := edgesOf(grid); closed && sight.Framing == protocol.LifeFitBoard && view.Zoom >= smallestCell {
		return view
	}
	if bounds, some := s.universe.Bounds(); some {
		return protocol.LifeFit(areaOf(bounds), sight.Canvas)
	}
	return view
}

// drifted moves the centre of a view along with a spaceship, and round a torus.
func drifted(centre protocol.LifeCell, drift protocol.LifeDrift, generation *big.Int, grid life.Grid) protocol.LifeCell {
	// The difference of two rounded distances lets no error pile up from frame to frame.
	flown := func(cells, generation *big.Int) *big.Int {
		n := new(big.Int).Mul(cells, generation)
		return n.Lsh(n, protocol.LifeFineBits).Div(n, big.NewInt(drift.Period))
	}
	axis := func(at, cells *big.Int, corner, side int) *big.Int {
		at = minus(at, minus(flown(cells, drift.Since), flown(cells, generation)))
		if grid.Shape != life.Torus || side == 0 {
			return at
		}
		first := int64(corner) << protocol.LifeFineBits
		return plus(at.Mod(plus(at, -first), big.NewInt(int64(side)<<protocol.LifeFineBits)), first)
	}
	left, top := grid.Corner()
	return protocol.LifeCell{X: axis(centre.X, drift.Way.X, left, grid.Width), Y: axis(centre.Y, drift.Way.Y, top, grid.Height)}
}

// toneTable returns the tone of each state of a rule.
func toneTable(states int) (tones [256]byte) {
	tones[0], tones[1] = protocol.ToneDead, protocol.ToneAlive
	for state := 2; state < len(tones); state++ {
		tones[state] = byte(protocol.ToneDying + min(protocol.ToneRamp-1, (state-2)*protocol.ToneRamp/max(1, states-2)))
	}
	return tones
}

func (p *painter) board(universe board, lens protocol.LifeLens) {
	p.lens, p.tones = lens, sized(p.tones, lens.Columns*lens.Rows)
	clear(p.tones)
	rule := universe.Rule()
	table, cells := toneTable(rule.States()), extent(rule.Grid(), lens.Area())
	paint := func(offset protocol.LifeCell, faded byte) {
		p.rows(universe, cells, offset, func(tones, states []byte) {
			for i, state := range states {
				tones[i] = table[state] | faded
			}
		})
	}
	if p.copies {
		for _, offset := range copiesOf(rule.Grid()) {
			paint(offset, protocol.ToneFaded)
		}
	}
	paint(protocol.LifeCellAt(0, 0), 0)
}

// rows samples an area of source, moved by an offset, and gives paint each row
// of it that is in the picture, beside the tones there.
func (p *painter) rows(source board, area protocol.LifeArea, offset protocol.LifeCell, paint func(tones, states []byte)) {
	window := windowOf(p.lens, area.Plus(offset))
	if window.Empty() {
		return
	}
	part := p.lens
	part.Origin = part.CellAt(float64(part.Left+window.Min.X*part.Pixels), float64(part.Top+window.Min.Y*part.Pixels))
	part.Columns, part.Rows = window.Dx(), window.Dy()
	p.samples = sized(p.samples, part.Columns*part.Rows)
	source.Raster(viewOf(part, offset), p.samples)
	for y := range part.Rows {
		paint(p.row(window, window.Min.Y+y), p.samples[y*part.Columns:][:part.Columns])
	}
}

func (p *painter) row(window image.Rectangle, y int) []byte {
	return p.tones[y*p.lens.Columns+window.Min.X:][:window.Dx()]
}

func (p *painter) fill(area protocol.LifeArea, tone byte) {
	window := windowOf(p.lens, area)
	for y := window.Min.Y; y < window.Max.Y; y++ {
		row := p.row(window, y)
		for i := range row {
			row[i] = tone
		}
	}
}

// hover shows the live cells in an area of source above the board.
func (p *painter) hover(source board, area protocol.LifeArea, offset protocol.LifeCell) {
	p.rows(source, area, offset, func(tones, states []byte) {
		for i, state := range states {
			if state != 0 {
				tones[i] = protocol.ToneHeld
			}
		}
	})
}

func (p *painter) overlayAges() {
	p.ages.aim(p.lens)
	for i, tone := range p.tones {
		if tone == protocol.ToneAlive {
			p.tones[i] = protocol.ToneAged + max(1, p.ages.counts[i]) - 1
		}
	}
}

func (p *painter) overlayFates(universe *life.Universe) {
	p.samples = sized(p.samples, len(p.tones))
	universe.Preview(viewOf(p.lens, protocol.LifeCellAt(0, 0)), p.samples)
	for i, next := range p.samples {
		if p.tones[i] == protocol.ToneDead && next == 1 {
			p.tones[i] = protocol.ToneBorn
		} else if p.tones[i] == protocol.ToneAlive && next != 1 {
			p.tones[i] = protocol.ToneDoomed
		}
	}
}

// fate explains the cell that is shown at a position, if there is one.
func (s *service) fate(at protocol.LifeCell) *protocol.LifeFate {
	at, shown := s.home(at)
	if !shown {
		return nil
	}
	fate := s.universe.Fate(at.X, at.Y)
	told := &protocol.LifeFate{Cell: at, State: s.universe.Cell(at.X, at.Y).State, Verdict: protocol.LifeVerdict(fate.Cause)}
	if len(fate.Args) > 0 {
		told.Alive, _ = strconv.Atoi(fate.Args[0])
	}
	for _, neighbour := range s.universe.Neighbours(at.X, at.Y) {
		told.Neighbours = append(told.Neighbours, protocol.LifeCell{X: neighbour.X, Y: neighbour.Y})
	}
	return told
}

// windowOf returns the samples of a lens that show an area.
func windowOf(lens protocol.LifeLens, area protocol.LifeArea) image.Rectangle {
	left, top, right, bottom := lens.Samples(area)
	return image.Rectangle{image.Pt(left, top), image.Pt(right, bottom)}.Intersect(image.Rect(0, 0, lens.Columns, lens.Rows))
}

// sized returns a buffer of a length, the given one if that is large enough.
func sized(buffer []byte, length int) []byte { return slices.Grow(buffer[:0], length)[:length] }
