package life

import (
	"math/big"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

// floating is a selection that has been moved, turned or advanced and not yet put down.
// Its cells are on the board like any others, as the last edit of the time line. The
// next move takes the place of that edit, and so uncovers what they lay on.
type floating struct {
	timeline.Lifted
	move   timeline.Move
	before *life.Pattern // the board without the move
}

// lift returns a move as a floating selection. One that has left a torus comes in again on the other side.
func lift(move timeline.Move, before *life.Pattern) (*floating, error) {
	lifted, err := move.Lift(*before)
	if err != nil {
		return nil, err
	}
	back := space.Opposite(space.CopyOf(before.Rule().Grid(), space.Middle(lifted.Frame)))
	move.To = move.To.Plus(back)
	lifted = timeline.Lifted{Cells: space.Moved(lifted.Cells, back), Frame: lifted.Frame.Plus(back), Way: lifted.Way.Plus(back)}
	return &floating{lifted, move, before}, nil
}

// mover answers the calls that make a selection float.
type mover struct{ selector }

// held returns the selection as it floats, or as it would begin to.
func (m mover) held(yield func() error) (floating, error) {
	if f := m.selection.floating; f != nil {
		return *f, nil
	}
	board, area, err := m.subject(yield)
	if err != nil {
		return floating{}, err
	}
	still := timeline.Lifted{Cells: space.Gather(*board, area), Frame: area, Way: space.At(0, 0)}
	return floating{still, timeline.Move{Area: area}, board}, nil
}

func (m mover) turn(job *host.Job, turning protocol.LifeTurning) error {
	return m.change(job, func(f *floating) error {
		f.move.Orientation = f.move.Orientation.Then(turning, m.rule())
		return nil
	})
}

func (m mover) move(job *host.Job, by space.Cell) error {
	return m.change(job, func(f *floating) error {
		f.Way = f.Way.Plus(by)
		return nil
	})
}

func (m mover) advance(job *host.Job, generations *big.Int) error {
	return m.change(job, func(f *floating) error {
		cells, err := m.evolved(f.Cells, generations, job)
		frame := f.Frame
		if bounds, some := space.Bounds(cells); some {
			frame = frame.Union(bounds)
		}
		f.move, f.Way = timeline.Move{Area: f.move.Area, Others: &timeline.Framed{Cells: cells, Frame: frame}}, space.At(0, 0)
		return err
	})
}

// evolved returns cells after some generations by themselves on the plane, under the board's rule.
func (b *board) evolved(cells life.Pattern, generations *big.Int, job *host.Job) (life.Pattern, error) {
	if generations.Sign() < 0 {
		return cells, problem.New("life.advance.backwards")
	}
	universe := life.New(b.memory.scratchOptions())
	defer universe.Close()
	yield := func() error {
		job.Report(0.0)
		return job.Yield()
	}
	err := universe.Load(space.OnPlane(cells.WithRule(b.rule())).WithGeneration(b.player.Generation()), yield)
	if err == nil {
		err = universe.Advance(generations, yield)
	}
	if err != nil {
		return cells, err
	}
	return universe.Capture(yield)
}

// change lets alter set the move and the way of the selection anew, and makes that the last edit.
func (m mover) change(job *host.Job, alter func(*floating) error) error {
	held, err := m.held(job.Yield)
	if err != nil {
		return err
	}
	_, hadCells := held.Cells.Bounds()
	if err := alter(&held); err != nil {
		return err
	}
	move, err := held.move.Going(*held.before, held.Way)
	if err != nil {
		return err
	}
	f, err := lift(move, held.before)
	switch {
	case err != nil:
		return err
	case !hadCells: // an empty frame moves, but edits nothing
		if _, onGrid := space.Selectable(m.rule().Grid(), f.Frame); onGrid {
			m.choose(&f.Frame)
		}
		return nil
	case m.selection.floating != nil:
		err = m.step(func() error { return m.player.Amend(f.move, f.before, job.Yield) }, job.Yield)
	default:
		err = m.edit(f.move, job.Yield)
	}
	if err == nil && m.selection.frame != nil {
		m.selection = selection{&f.Frame, f}
	}
	return err
}
