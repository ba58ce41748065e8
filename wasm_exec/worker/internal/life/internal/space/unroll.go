package space

import (
	"math/big"
	"slices"

	"tickwerk/engines/life"
)

// widestHole is how many dead cells may lie between two parts of one object, as in a pulsar.
const widestHole = 2

// Unrolled returns a board's cells so that no object is torn where two edges of
// its grid meet, and whether that moved any. If cells lie close together across
// such a seam, the grid is cut open at its widest empty strip instead, and the
// narrower side of the cut is laid beyond the opposite edge. The cells may then
// stick out of the grid. A sphere cannot be laid flat like that, and stays as it is.
func Unrolled(board life.Pattern, yield func() error) (cells life.Pattern, moved bool, err error) {
	grid := board.Rule().Grid()
	if grid.Shape != life.Torus && grid.Shape != life.Klein && grid.Shape != life.Cross {
		return board, false, nil
	}
	seams := []seam{{grid: grid}, {grid: grid, level: true}}
	// What is carried across a shifted or mirrored seam may come to lie across the other one.
	if grid.ShiftX != 0 || seams[1].mirrored() {
		slices.Reverse(seams)
	}
	for i, s := range seams {
		opened, err := s.open(&board, seams[1-i], yield)
		if err != nil {
			return board, false, err
		}
		moved = moved || opened
	}
	return board, moved, nil
}

// Frame returns the smallest area that stands for all cells of a board, or false if there are none.
func Frame(board life.Pattern, yield func() error) (frame Area, some bool, err error) {
	if board.Rule().Grid().Shape == life.Torus {
		board, _, err = Unrolled(board, yield)
	}
	frame, some = Bounds(board)
	return frame, some, err
}

// seam is a pair of edges that meet. Its methods speak of the upright pair, with
// columns across the seam and rows along it. For the level pair the two are swapped.
type seam struct {
	grid  life.Grid
	level bool
}

func (s seam) cell(column, row *big.Int) Cell {
	if s.level {
		return Cell{X: row, Y: column}
	}
	return Cell{X: column, Y: row}
}

func (s seam) swapped(c Cell) Cell { return s.cell(c.X, c.Y) }

// columns returns the first column of the grid and their number, which is 0 on an open side.
func (s seam) columns() (first, count int) {
	count = s.grid.Width
	if s.level {
		count = s.grid.Height
	}
	return -(count / 2), count
}

func (s seam) shift() int {
	if s.level {
		return s.grid.ShiftX
	}
	return s.grid.ShiftY
}

func (s seam) mirrored() bool {
	return s.grid.Shape == life.Cross || s.grid.Shape == life.Klein && s.grid.TwistSides != s.level
}

// strip returns the cells in a range of columns.
func (s seam) strip(cells life.Pattern, from, to int) life.Pattern {
	bounds, some := Bounds(cells)
	if !some {
		return cells
	}
	top, bottom := s.swapped(bounds.Min).Y, s.swapped(bounds.Max).Y
	return cells.Crop(Rect(Area{Min: s.cell(big.NewInt(int64(from)), top), Max: s.cell(big.NewInt(int64(to)), bottom)}))
}

// carried returns cells as they are seen beyond the right edge (way 1) or the left one (way -1).
func (s seam) carried(cells life.Pattern, way int) life.Pattern {
	_, count := s.columns()
	shift := -way * s.shift()
	if s.mirrored() {
		cells, shift = s.mirror(cells), -s.shift()
	}
	return Moved(cells, s.cell(big.NewInt(int64(way*count)), big.NewInt(int64(shift))))
}

// mirror swaps the first and last row of the grid.
func (s seam) mirror(cells life.Pattern) life.Pattern {
	edges, _ := Edges(s.grid)
	flip := life.FlipTopBottom
	if s.level {
		flip = life.FlipLeftRight
	}
	if cells.Rule().Lattice() != life.Square {
		return cells // hexagons and triangles do not fit together across such a seam anyway
	}
	cells, _, _ = cells.Turned(flip, Rect(edges)) // squares can always be flipped
	return cells
}

// wrapped brings cells that stick out beyond the seam back onto the grid.
func (s seam) wrapped(cells life.Pattern) life.Pattern {
	first, count := s.columns()
	if count == 0 {
		return cells
	}
	left, right := s.strip(cells, first-count, first), s.strip(cells, first+count, first+2*count)
	return s.strip(cells, first, first+count).Overlaid(s.carried(left, 1)).Overlaid(s.carried(right, -1))
}

// open unrolls a board at the seam, if an object lies across it and there is a better place to cut.
func (s seam) open(board *life.Pattern, other seam, yield func() error) (bool, error) {
	first, count := s.columns()
	hole := widestHole * board.Rule().Reach()
	if count == 0 || !s.isCrossed(*board, other, hole) {
		return false, nil
	}
	used, err := s.usedColumns(*board, yield)
	if err != nil {
		return false, err
	}
	left, right := slices.Index(used, true), count-1
	for !used[right] {
		right--
	}
	cut, widest := 0, left+count-1-right
	for column, empty := left, 0; column <= right; column++ {
		if empty++; used[column] {
			empty = 0
		} else if empty > widest {
			cut, widest = column, empty
		}
	}
	if cut == 0 {
		return false, nil
	}
	kept, moved, way := s.strip(*board, first+cut, first+count), s.strip(*board, first, first+cut), 1
	if cut+1-widest-left > right-cut {
		kept, moved, way = moved, kept, -1
	}
	// What a shift pushes over the other seam is wrapped, to be unrolled in its turn.
	if moved = s.carried(moved, way); s.shift() != 0 {
		moved = other.wrapped(moved)
	}
	*board = kept.Overlaid(moved)
	return true, nil
}

// isCrossed reports whether two cells lie on either side of the seam with no more than a hole between them.
func (s seam) isCrossed(board life.Pattern, other seam, hole int) bool {
	const mostChecks = 1 << 12 // a seam with so many cells beside it counts as crossed
	first, count := s.columns()
	near := s.strip(board, first+count-1-hole, first+count)
	beyond := s.carried(s.strip(board, first, first+hole+1), 1)
	if _, some := beyond.Bounds(); !some {
		return false
	}
	if _, length := other.columns(); length > 0 { // they may also meet at a corner
		beyond = beyond.Overlaid(other.carried(beyond, 1)).Overlaid(other.carried(beyond, -1))
	}
	checks := 0
	for cell := range near.Cells() {
		at := Cell{X: cell.X, Y: cell.Y}
		_, touches := beyond.Crop(Rect(Grown(Area{Min: at, Max: at.Plus(At(1, 1))}, hole+1))).Bounds()
		if checks++; touches || checks == mostChecks {
			return true
		}
	}
	return false
}

// usedColumns says which columns of the grid have a cell.
func (s seam) usedColumns(board life.Pattern, yield func() error) ([]bool, error) {
	const band = 64 // rows
	first, count := s.columns()
	bounds, _ := Bounds(board)
	top, height := s.swapped(bounds.Min).Y, s.swapped(bounds.Size()).Y
	used, samples := make([]bool, count), make([]byte, count*band)
	view := life.View{Width: count, Height: band}
	if s.level {
		view.Width, view.Height = band, count
	}
	// A crowded board has every column in use after the first band.
	for row := int64(0); row < height.Int64() && slices.Contains(used, false); row += band {
		corner := s.cell(big.NewInt(int64(first)), new(big.Int).Add(top, big.NewInt(row)))
		view.X, view.Y = corner.X, corner.Y
		board.Raster(view, samples)
		for i, state := range samples {
			if state != 0 && s.level {
				used[i/band] = true
			} else if state != 0 {
				used[i%count] = true
			}
		}
		if err := yield(); err != nil {
			return nil, err
		}
	}
	return used, nil
}
