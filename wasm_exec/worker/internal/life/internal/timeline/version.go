package timeline

import (
	"math/big"
	"slices"
	"time"

	"tickwerk/wasm_exec/worker/internal/life/internal/graph"
)

// Version is a line and a generation on it, as Undo keeps them. It is cheap to make.
type Version struct {
	start      *Start
	head       *step
	last       *big.Int
	graph      graph.Graph
	effort     time.Duration
	generation *big.Int
	snapshot   checkpoint // of that generation; it may have no cells
}

// Version returns the line and the present generation, with a snapshot if the board is frozen.
func (p *Player) Version() Version {
	l := p.Line
	v := Version{start: l.start, head: l.head(), last: l.last, graph: l.Graph.Clone(), effort: l.Effort, generation: p.Generation()}
	if p.isFrozen() {
		v.snapshot = checkpoint{cells: p.frozen, steps: p.steps}.sized()
	}
	return v
}

// Revert switches to the line of a version. Without a snapshot it takes a Seek to get to its generation.
func (p *Player) Revert(v Version, yield func() error) error {
	return p.Switch(v.line(p.Line), v.generation, yield)
}

// Generation returns where the board was.
func (v Version) Generation() *big.Int { return v.generation }

// WithoutSnapshot returns a version that takes less memory, and longer to go back to.
func (v Version) WithoutSnapshot() Version {
	v.snapshot = checkpoint{}
	return v
}

// SnapshotSize returns about how many bytes the snapshot takes, unless it has been counted, and counts it.
func (v Version) SnapshotSize(counted map[any]bool) int {
	return once(counted, v.snapshot.cells, v.snapshot.size)
}

// LineSize is like SnapshotSize, for the start and the edits.
func (v Version) LineSize(counted map[any]bool) int {
	bytes := once(counted, v.start.Cells, v.start.size)
	// The steps before the last are the last of earlier versions, or too small to matter.
	if v.head != nil && v.head.before != nil {
		bytes += once(counted, v.head, v.head.size-v.head.before.size)
	} else if v.head != nil {
		bytes += once(counted, v.head, v.head.size)
	}
	return bytes
}

func once(counted map[any]bool, thing any, size int) int {
	if counted[thing] {
		return 0
	}
	counted[thing] = true
	return size
}

// line returns the version's line, with those checkpoints of another that hold for it too.
func (v Version) line(other *Line) *Line {
	l := &Line{Graph: v.graph.Clone(), Effort: v.effort, start: v.start, last: v.last}
	for s := v.head; s != nil; s = s.before {
		l.steps = append(l.steps, s)
	}
	slices.Reverse(l.steps)
	if other.start == l.start {
		for _, c := range other.checkpoints {
			if c.steps <= len(l.steps) && (c.steps == 0 || l.steps[c.steps-1] == other.steps[c.steps-1]) {
				l.addCheckpoint(c)
			}
		}
	}
	if v.snapshot.cells != nil {
		l.addCheckpoint(v.snapshot)
	}
	return l
}
