package camera

import (
	"math/big"
	"testing"

	"tickwerk/wasm_exec/protocol"
)

func far(bits uint) protocol.LifeCell {
	n := new(big.Int).Lsh(big.NewInt(1), bits)
	return protocol.LifeCell{X: n, Y: new(big.Int).Neg(n)}
}

// eachCamera tries near and distant places at many zooms and pixel ratios.
func eachCamera(try func(c Camera)) {
	for _, ratio := range []float64{0.8, 1, 1.25, 2, 2.625, 3} {
		for _, zoom := range []float64{-120, -7.3, -1, -0.2, 0, 0.7, 2.4, 5} {
			for _, centre := range []protocol.LifeCell{protocol.LifeCellAt(-777, 12345), far(140)} {
				try(Camera{protocol.LifeView{Centre: centre, Zoom: zoom}, protocol.LifeCanvas{Width: 801, Height: 600, Ratio: ratio}})
			}
		}
	}
}

func TestTheCellAtAPixelIsPaintedThere(t *testing.T) {
	eachCamera(func(c Camera) {
		lens := c.Lens()
		for _, pixel := range [][2]int{{0, 0}, {800, 599}, {400, 300}, {13, 577}} {
			column, row := lens.Sample(lens.CellAt(float64(pixel[0])+0.5, float64(pixel[1])+0.5))
			x, y := pixel[0]-lens.Left-column*lens.Pixels, pixel[1]-lens.Top-row*lens.Pixels
			if min(x, y, column, row) < 0 || max(x, y) >= lens.Pixels || column >= lens.Columns || row >= lens.Rows {
				t.Fatalf("%+v: pixel %v falls in sample %d, %d of %+v", c, pixel, column, row, lens)
			}
		}
	})
}

func TestPanCarriesTheCellWithThePointer(t *testing.T) {
	eachCamera(func(c Camera) {
		grabbed := c.Lens().CellAt(100, 100)
		c.Pan(250, -40)
		expectAt(t, c, grabbed, 350, 60, 1)
	})
}

func TestZoomKeepsThePlaceUnderThePointer(t *testing.T) {
	eachCamera(func(c Camera) {
		pointed := c.Lens().CellAt(700, 50)
		c.Zoom(-1.5, 700, 50)
		expectAt(t, c, pointed, 700, 50, 2)
	})
}

func expectAt(t *testing.T, c Camera, cell protocol.LifeCell, x, y float64, tolerance int) {
	t.Helper()
	lens := c.Lens()
	column, row := lens.Sample(cell)
	wantColumn, wantRow := lens.Sample(lens.CellAt(x, y))
	if max(column-wantColumn, wantColumn-column, row-wantRow, wantRow-row) > tolerance {
		t.Fatalf("%+v: the cell is in sample %d, %d, want %d, %d", c, column, row, wantColumn, wantRow)
	}
}

func TestFitShowsTheWholeArea(t *testing.T) {
	for _, corner := range []protocol.LifeCell{protocol.LifeCellAt(0, 0), protocol.LifeCellAt(36, -9), protocol.LifeCellAt(5000, 3), far(100), far(2000)} {
		eachCamera(func(c Camera) {
			area := protocol.LifeSpan(protocol.LifeCellAt(0, 0), corner)
			c.View = protocol.LifeFit(area, c.Canvas)
			if shown := c.Lens().Area().Intersect(area); !shown.Size().Equal(area.Size()) {
				t.Fatalf("%+v shows %v of %v", c, shown, area)
			}
		})
	}
}

func TestRevealFollowsACellOffTheCanvas(t *testing.T) {
	c := New()
	c.Canvas = protocol.LifeCanvas{Width: 320, Height: 320, Ratio: 1}
	for x := range int64(40) {
		cell := protocol.LifeCellAt(x, -x)
		if c.Reveal(cell); !c.Lens().Area().Holds(cell) {
			t.Fatalf("cell %v is hidden", cell)
		}
	}
	if c.Reveal(far(90)); !c.Middle().Equal(far(90)) {
		t.Errorf("the middle is %v", c.Middle())
	}
}
