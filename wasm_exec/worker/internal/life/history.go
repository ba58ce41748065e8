package life

import (
	"slices"

	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

// mostUndos bounds a history of boards so small that bytes never do.
const mostUndos = 500

// state is all that Undo brings back.
type state struct {
	timeline.Version
	about     protocol.LifeAbout
	selection selection
}

func (b *board) state(yield func() error) (state, error) {
	if _, err := b.freeze(yield); err != nil && !isMemoryFull(err) {
		return state{}, err
	}
	return state{b.player.Version(), b.about, b.selection}, nil
}

// record makes a state the one that Undo returns to.
func (b *board) record(before state) {
	if b.pen.recorded = false; b.opened > 0 {
		b.history.Push(before)
		b.trimHistory(b.memory.budget())
	}
}

// recordForRedo makes a state the one that Redo returns to.
func (b *board) recordForRedo(after state) {
	if past, future := b.history.Steps(); b.opened > 0 {
		b.history.SetSteps(past, append(future, after))
	}
}

// edit makes an edit as one step of Undo, and puts a floating selection down.
func (b *board) edit(edit timeline.Edit, yield func() error) error {
	return b.step(func() error { return b.player.Edit(edit, b.memory.watched(yield)) }, yield)
}

// step runs something that edits the time line as one step of Undo.
func (b *board) step(edit func() error, yield func() error) error {
	before, err := b.state(yield)
	if err == nil {
		err = b.continueStep(edit, yield)
	}
	if err == nil {
		b.record(before)
	}
	return err
}

// continueStep runs something that edits the time line, as a part of the last step of Undo.
func (b *board) continueStep(edit func() error, yield func() error) error {
	dropsEdits := len(b.player.Line.EditsAfter(b.player.Generation())) > 0
	// Edits are never dropped to make room, so past their share of the memory they become one.
	if b.player.Line.EditsSize() > b.memory.share(recordingShare)/2 && !dropsEdits && b.selection.floating == nil {
		if err := b.player.Collapse(yield); err != nil {
			return err
		}
		b.warn("life.time.edits-joined")
	}
	if err := edit(); err != nil {
		return err
	}
	if dropsEdits {
		b.warn(protocol.LifeEditsDropped)
	}
	b.surveys.Cancel()
	b.selection.floating, b.pace.stride = nil, 0
	b.revision++
	return nil
}

func (b *board) undo(job *host.Job, _ protocol.None) error {
	return b.retrace(job, b.history.Undo)
}

func (b *board) redo(job *host.Job, _ protocol.None) error {
	return b.retrace(job, b.history.Redo)
}

// retrace takes a step through the history. If its board cannot be loaded, the history stays as it was.
func (b *board) retrace(job *host.Job, step func(state) (state, bool)) error {
	present, err := b.state(job.Yield)
	if err != nil {
		return err
	}
	past, future := b.history.Steps()
	to, some := step(present)
	if !some {
		return nil
	}
	if err := b.player.Revert(to.Version, job.Yield); err != nil {
		b.history.SetSteps(past, future)
		return err
	}
	b.about, b.selection, b.pen.recorded = to.about, to.selection, false
	b.revision++
	if traveller := (traveller{b}); !traveller.arrive(job, to.Generation()) {
		b.selection.floating = nil
	}
	return nil
}

// trimHistory makes Undo fit into a number of bytes. The oldest states first lose
// their snapshots. Only if their starts and edits are too much do they go, but never the newest.
func (b *board) trimHistory(bytes int) {
	b.lightenHistory(bytes)
	past, future := b.history.Steps()
	counted := b.counted()
	for i, s := range slices.Backward(past) {
		if bytes -= s.LineSize(counted); bytes < 0 && i < len(past)-1 {
			b.history.SetSteps(past[i+1:], future)
			return
		}
	}
}

// lightenHistory drops the snapshots that do not fit into a number of bytes,
// furthest first. The way back to such a state is computed along its time line.
func (b *board) lightenHistory(bytes int) {
	past, future := b.history.Steps()
	counted := b.counted()
	for _, states := range [...][]state{past, future} {
		for i, s := range slices.Backward(states) {
			if bytes -= s.LineSize(counted) + s.SnapshotSize(counted); bytes < 0 {
				states[i].Version, states[i].selection.floating = s.WithoutSnapshot(), nil
			}
		}
	}
	b.history.SetSteps(past, future)
}

// counted returns what costs the history nothing, since the board holds it anyway. States share much, and each thing counts once.
func (b *board) counted() map[any]bool { return map[any]bool{b.player.Line.Start().Cells: true} }
