package protocol

import (
	"image"
	"math"
	"math/big"
)

// hexagonPitch is the distance between two rows of regular hexagons, in their widths.
const hexagonPitch = 0.866

// LifeHexagonSize is the width in pixels from which there is room for a hexagon's corners.
const LifeHexagonSize = 5

// LifeRaster lays rows of squares over a canvas.
type LifeRaster struct {
	Pixels        int // the width of each, in device pixels
	Left, Top     int // the corner of the first on the canvas, at most 0
	Columns, Rows int
}

// LifeLens lays a view over a canvas as a raster of samples. A sample is a cell,
// or from afar a block of cells, and is a whole number of device pixels wide. The
// worker paints by the lens and the page points by it, so the cell under the
// pointer is the one that is shown there.
//
// On hexagons each row lies half a sample further left than the one above, which
// brings the six neighbours of a cell round it. The raster is then a parallelogram
// that covers the canvas.
type LifeLens struct {
	LifeRaster
	Shift     uint     // a sample is 2^Shift cells wide
	Origin    LifeCell // the first cell of the top-left sample
	Hexagonal bool
}

// Lens returns the raster of the view on a canvas.
func (v LifeView) Lens(canvas LifeCanvas) LifeLens {
	const slack = 1e-6 // so that a zoom made from a whole size gives that size back
	// No sample is finer than a CSS pixel, or a lone cell could not be seen.
	lens := LifeLens{LifeRaster: LifeRaster{Pixels: max(1, int(canvas.Ratio))}, Hexagonal: canvas.Hexagonal}
	if lacking := math.Log2(float64(lens.Pixels)/canvas.Ratio) - v.Zoom; lacking > slack {
		lens.Shift = uint(math.Ceil(lacking - slack))
	} else {
		lens.Pixels = max(lens.Pixels, int(math.Exp2(v.Zoom)*canvas.Ratio+slack))
	}
	if !lens.Hexagonal {
		lens.Origin.X, lens.Left, lens.Columns = lens.axis(v.Centre.X, lens.Pixels, canvas.Width/2, canvas.Width)
		lens.Origin.Y, lens.Top, lens.Rows = lens.axis(v.Centre.Y, lens.Pixels, canvas.Height/2, canvas.Height)
		return lens
	}
	// The tips of hexagons reach into the canvas from one more sample on each side.
	width, height := lens.Pixels, lens.RowPixels()
	lens.Origin.Y, lens.Top, lens.Rows = lens.axis(v.Centre.Y, height, canvas.Height/2+height, canvas.Height+2*height)
	lens.Top -= height
	slant := (canvas.Height/2 - lens.Top) * width / height / 2
	lens.Origin.X, lens.Left, lens.Columns = lens.axis(v.Centre.X, width, canvas.Width/2+width+slant, canvas.Width+2*width)
	lens.Left, lens.Columns = lens.Left-width, lens.Columns+lens.Rows/2+1
	return lens
}

// axis lays samples of a size along a length, so that centre lies at the pixel middle.
func (l LifeLens) axis(centre *big.Int, size, middle, length int) (origin *big.Int, corner, samples int) {
	pixels := big.NewInt(int64(size))
	edge := new(big.Int).Mul(centre, pixels)
	edge.Rsh(edge, LifeFineBits+l.Shift).Sub(edge, big.NewInt(int64(middle)))
	origin, hidden := edge.DivMod(edge, pixels, new(big.Int))
	corner = -int(hidden.Int64())
	return origin.Lsh(origin, l.Shift), corner, (length - corner + size - 1) / size
}

// RowPixels returns the distance from one row to the next.
func (l LifeLens) RowPixels() int {
	if l.Hexagonal && l.Pixels >= LifeHexagonSize {
		return int(float64(l.Pixels)*hexagonPitch + 0.5)
	}
	return l.Pixels
}

// Pixel returns where a place among the samples lies on the canvas. The middle of the first sample is (0.5, 0.5).
func (l LifeLens) Pixel(column, row float64) (x, y float64) {
	if l.Hexagonal {
		column -= row / 2
	}
	return float64(l.Left) + column*float64(l.Pixels), float64(l.Top) + row*float64(l.RowPixels())
}

// SampleAt returns the column and row of the sample at a device pixel.
func (l LifeLens) SampleAt(x, y float64) (column, row int) {
	across, down := (x-float64(l.Left))/float64(l.Pixels), (y-float64(l.Top))/float64(l.RowPixels())
	if row = int(math.Floor(down)); !l.Hexagonal {
		return int(math.Floor(across)), row
	}
	inRow := func(row int) (column int, distance float64) {
		column = int(math.Floor(across + (float64(row)+0.5)/2))
		middleX, middleY := l.Pixel(float64(column)+0.5, float64(row)+0.5)
		return column, (x-middleX)*(x-middleX) + (y-middleY)*(y-middleY)
	}
	column, distance := inRow(row)
	// A hexagon is all that lies nearer to its middle than to any other.
	otherRow := 2*int(math.Round(down)) - 1 - row
	if other, nearer := inRow(otherRow); nearer < distance && l.Pixels >= LifeHexagonSize {
		return other, otherRow
	}
	return column, row
}

// Cell returns the first cell of a sample.
func (l LifeLens) Cell(column, row int) LifeCell {
	way := LifeCellAt(int64(column), int64(row))
	return l.Origin.Plus(LifeCell{way.X.Lsh(way.X, l.Shift), way.Y.Lsh(way.Y, l.Shift)})
}

// CellAt returns the cell at a device pixel: from afar, the first of its block.
func (l LifeLens) CellAt(x, y float64) LifeCell { return l.Cell(l.SampleAt(x, y)) }

// Way returns a way in device pixels in the units of a view's centre.
func (l LifeLens) Way(dx, dy float64) LifeCell {
	across, down := dx/float64(l.Pixels), dy/float64(l.RowPixels())
	if l.Hexagonal {
		across += down / 2
	}
	fine := func(samples float64) *big.Int {
		n := big.NewInt(int64(math.Round(samples * (1 << LifeFineBits))))
		return n.Lsh(n, l.Shift)
	}
	return LifeCell{fine(across), fine(down)}
}

// Sample returns the column and row that show c. Those of a distant cell are
// cut down to numbers that are still far off the canvas.
func (l LifeLens) Sample(c LifeCell) (column, row int) {
	const far = 1 << 20
	index := func(cells *big.Int) int {
		if cells.Rsh(cells, l.Shift).IsInt64() {
			return int(max(-far, min(far, cells.Int64())))
		}
		return far * cells.Sign()
	}
	way := c.Minus(l.Origin)
	return index(way.X), index(way.Y)
}

// Samples returns the columns and rows that show any part of an area; the
// right and bottom ones are just outside it.
func (l LifeLens) Samples(a LifeArea) (left, top, right, bottom int) {
	left, top = l.Sample(a.Min)
	right, bottom = l.Sample(a.Max.Minus(LifeCellAt(1, 1)))
	return left, top, right + 1, bottom + 1
}

// Area returns the cells that the lens shows.
func (l LifeLens) Area() LifeArea { return LifeArea{l.Origin, l.Cell(l.Columns, l.Rows)} }

// Outline returns the corners of the line round an area, in device pixels and cut
// off a little beyond the canvas. There are none if the area is out of sight.
func (l LifeLens) Outline(a LifeArea) (corners []image.Point) {
	const beyond = 16 // samples
	box := image.Rect(l.Samples(a)).Intersect(image.Rect(0, 0, l.Columns, l.Rows).Inset(-beyond))
	if box.Empty() {
		return nil
	}
	add := func(column, row float64) {
		x, y := l.Pixel(column, row)
		corners = append(corners, image.Pt(int(math.Round(x)), int(math.Round(y))))
	}
	left, top, right, bottom := float64(box.Min.X), float64(box.Min.Y), float64(box.Max.X), float64(box.Max.Y)
	if !l.Hexagonal || l.Pixels < LifeHexagonSize {
		add(left, top)
		add(right, top)
		add(right, bottom)
		add(left, bottom)
		return corners
	}
	// A hexagon's corners lie a third of the way from its middle to those of two neighbours, added up.
	const third, sixth = 1.0 / 3, 1.0 / 6
	for column := left; column < right; column++ {
		add(column-sixth, top+sixth)
		add(column+sixth, top-sixth)
	}
	for row := top; row < bottom; row++ {
		add(right-sixth, row+sixth)
		add(right+sixth, row+0.5+third)
	}
	for column := right; column > left; column-- {
		add(column-sixth, bottom+sixth)
		add(column-0.5-third, bottom-sixth)
	}
	for row := bottom - 1; row > top; row-- {
		add(left-sixth, row+sixth)
		add(left+sixth, row-sixth)
	}
	return corners
}
