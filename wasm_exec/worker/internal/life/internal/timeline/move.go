package timeline

import (
	"tickwerk/engines/life"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/wire"
)

// Move lifts the cells of an area, turns them, and puts them down with the corner of their bounds at To.
type Move struct {
	Area        space.Area
	Orientation space.Orientation
	To          space.Cell
	// Others, if there are any, are turned and put down in the place of the cells that were lifted.
	Others *Framed
}

// Framed is cells and a frame round them.
type Framed struct {
	Cells life.Pattern
	Frame space.Area
}

// Lifted is the cells of a Move, in one piece.
type Lifted struct {
	Cells life.Pattern
	Frame space.Area // where the area has gone with them
	Way   space.Cell // by which they were moved after they had been turned about its middle
}

// Going returns the move with the To for which its Lifted has a Way.
func (m Move) Going(board life.Pattern, way space.Cell) (Move, error) {
	m.To = space.At(0, 0)
	lifted, err := m.Lift(board)
	m.To = way.Minus(lifted.Way)
	return m, err
}

// Lift returns what the move puts down on a board.
func (m Move) Lift(board life.Pattern) (Lifted, error) {
	source := m.Others
	if source == nil {
		source = &Framed{space.Gather(board, m.Area), m.Area}
	}
	cells, frame, err := m.Orientation.Apply(source.Cells.WithRule(board.Rule()).WithGeneration(board.Generation()), source.Frame)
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

func (m Move) write(w *wire.Writer, yield func() error) error {
	w.Int(kindMove)
	w.Area(m.Area)
	w.Bool(m.Orientation.Flipped)
	w.Int(m.Orientation.Turns)
	w.Cell(m.To)
	if w.Bool(m.Others != nil); m.Others == nil {
		return nil
	}
	w.Area(m.Others.Frame)
	return writeCells(w, m.Others.Cells, yield)
}

func readMove(r *wire.Reader, yield func() error) (m Move, err error) {
	m = Move{Area: r.Area(), Orientation: space.Orientation{Flipped: r.Bool(), Turns: r.Int(5)}, To: r.Cell()}
	if r.Bool() {
		m.Others = &Framed{Frame: r.Area()}
		m.Others.Cells, err = life.Unpack(r.Bytes(), yield)
	}
	return m, err
}
