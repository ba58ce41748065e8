package timeline

import (
	"slices"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/wire"
)

// Edit is a change of a board, told in few bytes whatever the board's size.
// Edits are stored, so what each of them does must never change.
type Edit interface {
	// write appends the edit's kind and its fields.
	write(w *wire.Writer, yield func() error) error
}

// Rewrite is an edit that makes a whole new board. Only Paint is none, since it has to keep up with a pen.
type Rewrite interface {
	Edit
	Apply(board life.Pattern, yield func() error) (life.Pattern, error)
}

// The kinds of edits, as they are stored.
const (
	kindPaint = iota + 1
	kindFill
	kindMove
	kindPaste
	kindRule
	kindReplace
)

// Paint gives cells a state.
type Paint struct {
	State uint8
	Cells []space.Cell
}

// paint changes all of the cells, or after an error none.
func (p Paint) paint(universe *life.Universe) error {
	var before []life.Cell
	for _, cell := range p.Cells {
		old := universe.Cell(cell.X, cell.Y)
		if err := universe.Set(cell.X, cell.Y, p.State); err != nil {
			for _, old := range slices.Backward(before) {
				_ = universe.Set(old.X, old.Y, old.State) // it was there a moment ago
			}
			return err
		}
		before = append(before, old)
	}
	return nil
}

func (p Paint) write(w *wire.Writer, _ func() error) error {
	w.Int(kindPaint, int(p.State), len(p.Cells))
	before := space.At(0, 0)
	for _, cell := range p.Cells {
		w.Cell(cell.Minus(before))
		before = cell
	}
	return nil
}

func readPaint(r *wire.Reader) Paint {
	p, cell := Paint{State: uint8(r.Int(255))}, space.At(0, 0)
	for range r.Int(len(r.Rest)) {
		cell = cell.Plus(r.Cell())
		p.Cells = append(p.Cells, cell)
	}
	return p
}

// Fill replaces the cells of an area by random ones, or at 0 per cent by none.
type Fill struct {
	Area space.Area
	Soup
}

// Apply implements Rewrite.
func (f Fill) Apply(board life.Pattern, yield func() error) (life.Pattern, error) {
	if board = space.Erase(board, f.Area); f.Percent == 0 {
		return board, nil
	}
	cells, err := life.Soup(space.Rect(f.Area), float64(f.Percent), f.Seed, yield)
	if err != nil {
		return board, err
	}
	return space.Put(board, cells)
}

func (f Fill) write(w *wire.Writer, _ func() error) error {
	w.Int(kindFill)
	w.Area(f.Area)
	f.Soup.write(w)
	return nil
}

// Move lifts the cells of an area, turns them, and puts them down with the corner of their bounds at To.
type Move struct {
	Area        space.Area
	Orientation space.Orientation
	To          space.Cell
}

// Lifted is the cells of a Move, in one piece.
type Lifted struct {
	Cells life.Pattern
	Frame space.Area // where the area has gone with them
	Way   space.Cell // by which they were moved after they had been turned
}

// NewMove returns the move that turns the cells of an area about its middle, and then takes them a way further.
func NewMove(board life.Pattern, area space.Area, o space.Orientation, way space.Cell) (Move, error) {
	lifted, err := Move{area, o, space.At(0, 0)}.Lift(board)
	if err != nil {
		return Move{}, err
	}
	return Move{area, o, way.Minus(lifted.Way)}, nil
}

// Lift returns what the move takes from a board.
func (m Move) Lift(board life.Pattern) (Lifted, error) {
	cells, frame, err := m.Orientation.Apply(space.Gather(board, m.Area), m.Area)
	corner := frame.Min
	if bounds, some := space.Bounds(cells); some {
		corner = bounds.Min
	}
	way := m.To.Minus(corner)
	return Lifted{space.Moved(cells, way), frame.Plus(way), way}, err
}

// Apply implements Rewrite.
func (m Move) Apply(board life.Pattern, _ func() error) (life.Pattern, error) {
	lifted, err := m.Lift(board)
	if err != nil {
		return board, err
	}
	return space.Put(space.Erase(board, m.Area), lifted.Cells)
}

func (m Move) write(w *wire.Writer, _ func() error) error {
	w.Int(kindMove)
	w.Area(m.Area)
	w.Bool(m.Orientation.Flipped)
	w.Int(m.Orientation.Turns)
	w.Cell(m.To)
	return nil
}

// Paste adds cells.
type Paste struct{ Cells life.Pattern }

// Apply implements Rewrite.
func (p Paste) Apply(board life.Pattern, _ func() error) (life.Pattern, error) {
	return space.Put(board, p.Cells)
}

func (p Paste) write(w *wire.Writer, yield func() error) error {
	return writePacked(w, kindPaste, p.Cells, yield)
}

// SetRule changes rule and grid. Cells that lie outside the new grid move to its middle.
type SetRule struct{ Rule life.Rule }

// Apply implements Rewrite.
func (s SetRule) Apply(board life.Pattern, _ func() error) (life.Pattern, error) {
	board = board.WithRule(s.Rule)
	if bounds, some := space.Bounds(board); some && !space.Covers(s.Rule.Grid(), bounds) {
		board = board.Centred()
	}
	return board, nil
}

func (s SetRule) write(w *wire.Writer, yield func() error) error {
	return writePacked(w, kindRule, life.Pattern{}.WithRule(s.Rule), yield)
}

// Replace puts other cells, with their rule, in the place of all that were there.
type Replace struct{ Cells life.Pattern }

// Apply implements Rewrite.
func (r Replace) Apply(board life.Pattern, _ func() error) (life.Pattern, error) {
	return space.WithNotes(r.Cells, board).WithGeneration(board.Generation()), nil
}

func (r Replace) write(w *wire.Writer, yield func() error) error {
	return writePacked(w, kindReplace, r.Cells, yield)
}

func writePacked(w *wire.Writer, kind int, cells life.Pattern, yield func() error) error {
	packed, err := space.Bare(cells).WithGeneration(nil).Pack(yield)
	w.Int(kind)
	w.Bytes(packed)
	return err
}

func readEdit(r *wire.Reader, yield func() error) (Edit, error) {
	kind := r.Int(kindReplace)
	switch kind {
	case kindPaint:
		return readPaint(r), nil
	case kindFill:
		return Fill{r.Area(), readSoup(r)}, nil
	case kindMove:
		return Move{r.Area(), space.Orientation{Flipped: r.Bool(), Turns: r.Int(5)}, r.Cell()}, nil
	}
	cells, err := life.Unpack(r.Bytes(), yield)
	switch kind {
	case kindPaste:
		return Paste{cells}, err
	case kindRule:
		return SetRule{cells.Rule()}, err
	case kindReplace:
		return Replace{cells}, err
	}
	return nil, damaged()
}
