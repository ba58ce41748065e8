package timeline

import (
	"slices"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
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
	kindCrop
	kindMove
	kindPaste
	kindRule
	kindReplace
	lastKind = iota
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

// Crop kills the cells outside an area.
type Crop struct{ Area space.Area }

// Apply implements Rewrite.
func (c Crop) Apply(board life.Pattern, _ func() error) (life.Pattern, error) {
	return space.Put(space.Emptied(board), space.Gather(board, c.Area))
}

func (c Crop) write(w *wire.Writer, _ func() error) error {
	w.Int(kindCrop)
	w.Area(c.Area)
	return nil
}

// Paste puts cells down.
type Paste struct {
	Cells life.Pattern
	Mode  protocol.LifePasteMode
}

// Apply implements Rewrite.
func (p Paste) Apply(board life.Pattern, _ func() error) (life.Pattern, error) {
	box, some := space.Bounds(p.Cells)
	placed, err := space.Put(space.Emptied(board), p.Cells)
	if err != nil || !some {
		return board, err
	}
	switch p.Mode {
	case protocol.LifePasteXor:
		return board.Overlaid(placed).Without(placed.Common(board)), nil
	case protocol.LifePasteAnd:
		return space.Erase(board, box).Overlaid(placed.Common(board)), nil
	case protocol.LifePasteCopy:
		board = space.Erase(board, box)
	}
	return board.Overlaid(placed), nil
}

func (p Paste) write(w *wire.Writer, yield func() error) error {
	w.Int(kindPaste, int(p.Mode))
	return writeCells(w, p.Cells, yield)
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
	w.Int(kindRule)
	return writeCells(w, life.Pattern{}.WithRule(s.Rule), yield)
}

// Replace puts other cells, with their rule, in the place of all that were there.
type Replace struct{ Cells life.Pattern }

// Apply implements Rewrite.
func (r Replace) Apply(board life.Pattern, _ func() error) (life.Pattern, error) {
	return space.WithNotes(r.Cells, board).WithGeneration(board.Generation()), nil
}

func (r Replace) write(w *wire.Writer, yield func() error) error {
	w.Int(kindReplace)
	return writeCells(w, r.Cells, yield)
}

// writeCells appends cells with their rule.
func writeCells(w *wire.Writer, cells life.Pattern, yield func() error) error {
	packed, err := space.Bare(cells).WithGeneration(nil).Pack(yield)
	w.Bytes(packed)
	return err
}

func readEdit(r *wire.Reader, yield func() error) (Edit, error) {
	switch r.Int(lastKind) {
	case kindPaint:
		return readPaint(r), nil
	case kindFill:
		return Fill{r.Area(), readSoup(r)}, nil
	case kindCrop:
		return Crop{r.Area()}, nil
	case kindMove:
		return readMove(r, yield)
	case kindPaste:
		mode := protocol.LifePasteMode(r.Int(int(protocol.LifePasteCopy)))
		cells, err := life.Unpack(r.Bytes(), yield)
		return Paste{cells, mode}, err
	case kindRule:
		cells, err := life.Unpack(r.Bytes(), yield)
		return SetRule{cells.Rule()}, err
	case kindReplace:
		cells, err := life.Unpack(r.Bytes(), yield)
		return Replace{cells}, err
	}
	return nil, damaged()
}
