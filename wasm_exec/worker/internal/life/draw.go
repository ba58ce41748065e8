package life

import (
	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

// longestLine is the number of cells between two points of a stroke beyond
// which the user is too far away to have meant a line.
const longestLine = 1 << 15

// pen is the stroke in progress.
type pen struct {
	state    uint8 // that it leaves
	recorded bool  // it has changed a cell, and is the last step of Undo
}

// drawing answers the calls that make strokes.
type drawing struct{ *board }

// draw begins a stroke. Its first cell decides whether it draws or erases.
func (d drawing) draw(job *host.Job, stroke protocol.LifeStroke) error {
	d.pen = pen{state: stroke.State}
	if len(stroke.Path) > 0 {
		if first, shown := d.home(stroke.Path[0]); shown && d.player.Universe.Cell(first.X, first.Y).State == stroke.State {
			d.pen.state = 0
		}
	}
	return d.drawOn(job, stroke.Path)
}

func (d drawing) drawOn(job *host.Job, path []space.Cell) error {
	cells, err := joined(path, d.rule().Lattice())
	paint := timeline.Paint{State: d.pen.state}
	for _, cell := range cells {
		if cell, shown := d.home(cell); shown && d.player.Universe.Cell(cell.X, cell.Y).State != paint.State {
			paint.Cells = append(paint.Cells, cell)
		}
	}
	if len(paint.Cells) == 0 {
		return err
	}
	step := d.step
	if d.pen.recorded {
		step = d.continueStep
	}
	if err = step(func() error { return d.player.Edit(paint, job.Yield) }, job.Yield); err == nil {
		d.pen.recorded = true
	}
	return err
}

func (d drawing) takeBack(job *host.Job, _ protocol.None) error {
	if !d.pen.recorded {
		return nil
	}
	err := d.retrace(job, d.history.Undo)
	past, _ := d.history.Steps()
	d.history.SetSteps(past, nil)
	return err
}

// home returns the cell of the board that is shown at a position, perhaps as a faded copy.
func (b *board) home(cell space.Cell) (space.Cell, bool) {
	return space.Home(b.rule().Grid(), cell, b.copies)
}

// joined returns the cells of a path with straight lines between its points.
func joined(path []space.Cell, lattice life.Lattice) (cells []space.Cell, _ error) {
	for i, to := range path {
		if i == 0 {
			cells = append(cells, to)
			continue
		}
		from := path[i-1]
		way := to.Minus(from)
		if !space.Square(2 * longestLine).Holds(way) {
			return nil, problem.New("life.draw.too-far")
		}
		dx, dy := way.X.Int64(), way.Y.Int64()
		steps := max(dx, -dx, dy, -dy)
		along := func(d, step int64) int64 { return (2*step*(d+steps)+steps)/(2*steps) - step } // rounded, also below 0
		for step := int64(1); step <= steps; step++ {
			// Hexagons do not touch their north-east and south-west neighbours, so such a step goes by a third.
			if lattice == life.Hexagonal && dx*dy < 0 && along(dx, step) != along(dx, step-1) && along(dy, step) != along(dy, step-1) {
				cells = append(cells, from.Plus(protocol.LifeCellAt(along(dx, step), along(dy, step-1))))
			}
			cells = append(cells, from.Plus(protocol.LifeCellAt(along(dx, step), along(dy, step))))
		}
	}
	return cells, nil
}
