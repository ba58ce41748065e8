package space

import (
	"math/big"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// A torus, shifted or not, is one tile of a floor of copies that covers the
// plane, and a tube is one strip of such a floor. An area anywhere on that floor
// stands for the cells of the grid whose copies it holds.

// copyAt returns where the copy so many to the right and below lies, as an offset from the grid.
func copyAt(grid life.Grid, right, down *big.Int) Cell {
	along := func(own, other *big.Int, side, shift int) *big.Int {
		n := new(big.Int).Mul(own, big.NewInt(int64(side)))
		return n.Sub(n, new(big.Int).Mul(other, big.NewInt(int64(shift))))
	}
	return Cell{X: along(right, down, grid.Width, grid.ShiftX), Y: along(down, right, grid.Height, grid.ShiftY)}
}

// copiesWithin returns the offsets of the copies up to so many tiles away.
func copiesWithin(grid life.Grid, tiles int) (offsets []Cell) {
	if grid.Shape != life.Torus {
		return nil
	}
	across, down := tiles*min(1, grid.Width), tiles*min(1, grid.Height)
	for j := -down; j <= down; j++ {
		for i := -across; i <= across; i++ {
			if i != 0 || j != 0 {
				offsets = append(offsets, copyAt(grid, big.NewInt(int64(i)), big.NewInt(int64(j))))
			}
		}
	}
	return offsets
}

// Copies returns where the copies that touch a torus or a tube lie, as offsets from it.
func Copies(grid life.Grid) []Cell { return copiesWithin(grid, 1) }

// CopyOf returns the offset of the copy that holds a cell. It is (0, 0) on any other grid than a torus.
func CopyOf(grid life.Grid, cell Cell) Cell {
	if grid.Shape != life.Torus {
		return At(0, 0)
	}
	index := func(distance *big.Int, side int) *big.Int {
		if side == 0 {
			return new(big.Int)
		}
		return new(big.Int).Div(distance, big.NewInt(int64(side)))
	}
	// Only one pair of edges is shifted, so the second round has both indexes right.
	offset := At(0, 0)
	for range 2 {
		way := cell.Minus(offset).Minus(At(grid.Corner()))
		right, down := index(way.X, grid.Width), index(way.Y, grid.Height)
		offset = offset.Plus(copyAt(grid, right, down))
	}
	return offset
}

// Piece is the part of an area that lies on one copy of a grid.
type Piece struct {
	Area   Area // on the grid itself
	Offset Cell // of the copy
}

// Pieces returns the cells of a grid that an area stands for. On a torus, what is
// more than once round is left out; on any other grid, what lies beyond the edge.
func Pieces(grid life.Grid, a Area) (pieces []Piece) {
	if grid.Shape == life.Torus {
		a = a.Intersect(onceRound(grid, a))
	}
	first := CopyOf(grid, a.Min)
	for _, next := range append([]Cell{At(0, 0)}, copiesWithin(grid, 2)...) {
		offset := first.Plus(next)
		if part := Clipped(grid, a.Plus(Opposite(offset))); !part.Empty() {
			pieces = append(pieces, Piece{part, offset})
		}
	}
	return pieces
}

// onceRound returns an area with the corner of a and the size of a grid, or along an open side that of a.
func onceRound(grid life.Grid, a Area) Area {
	return Area{Min: a.Min, Max: a.Min.Plus(Extent(grid, a).Size())}
}

// Selectable returns what a frame selects. It may reach across the edge of a
// torus, unless it goes all the way round.
func Selectable(grid life.Grid, frame Area) (Area, bool) {
	clipped := Clipped(grid, frame)
	if grid.Shape != life.Torus {
		return clipped, !clipped.Empty()
	}
	whole := Extent(grid, frame)
	if frame.Size().X.Cmp(whole.Size().X) >= 0 {
		frame.Min.X, frame.Max.X = whole.Min.X, whole.Max.X
	}
	if frame.Size().Y.Cmp(whole.Size().Y) >= 0 {
		frame.Min.Y, frame.Max.Y = whole.Min.Y, whole.Max.Y
	}
	return frame, !frame.Empty()
}

// Home returns the cell of the grid that is shown at a position, perhaps as one of its Copies.
func Home(grid life.Grid, cell Cell, copies bool) (Cell, bool) {
	if Covers(grid, protocol.LifeSpan(cell, cell)) {
		return cell, true
	}
	if copies {
		for _, offset := range Copies(grid) {
			if original := cell.Minus(offset); Covers(grid, protocol.LifeSpan(original, original)) {
				return original, true
			}
		}
	}
	return cell, false
}

// Gather returns the cells of a board that an area stands for, in one piece and inside that area.
func Gather(board life.Pattern, a Area) life.Pattern {
	cells := Emptied(Bare(board))
	for _, piece := range Pieces(board.Rule().Grid(), a) {
		cells = cells.Overlaid(Moved(board.Crop(Rect(piece.Area)), piece.Offset))
	}
	return cells
}

// Erase returns a board without the cells that an area stands for.
func Erase(board life.Pattern, a Area) life.Pattern {
	for _, piece := range Pieces(board.Rule().Grid(), a) {
		board = board.Erased(Rect(piece.Area))
	}
	return board
}

// Put returns a board with cells on top. They wrap round a torus, and any other
// grid refuses them if they stick out, so none is lost.
func Put(board, cells life.Pattern) (life.Pattern, error) {
	bounds, some := Bounds(cells)
	if !some {
		return board, nil
	}
	grid, size := board.Rule().Grid(), bounds.Size()
	if !bounds.Intersect(onceRound(grid, bounds)).Size().Equal(size) {
		return board, problem.New("life.place.too-large", size.X, size.Y)
	}
	if grid.Shape != life.Torus && !Covers(grid, bounds) {
		return board, problem.New("life.grid.sticks-out")
	}
	cells = cells.WithRule(board.Rule())
	for _, piece := range Pieces(grid, bounds) {
		board = board.Overlaid(Moved(cells, Opposite(piece.Offset)).Crop(Rect(piece.Area)))
	}
	return board, nil
}
