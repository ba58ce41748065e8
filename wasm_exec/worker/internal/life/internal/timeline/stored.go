package timeline

import (
	"math"
	"math/big"
	"time"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/wire"
)

// The files of a stored line.
const (
	// StartFile holds the version, a flag and perhaps a Soup, and the engine's packed pattern.
	StartFile = ".start"
	// EditsFile holds for each edit its generation, its kind and its fields.
	EditsFile = ".edits"
)

// Newer is the refusal of a board that a later release has stored.
const Newer problem.Code = "life.stored.newer"

// Stored remembers how much of a line has been written. The zero value has written nothing.
type Stored struct {
	start *Start
	head  *step
}

// Update returns the writes that bring the stored files up to a line.
func (s *Stored) Update(l *Line) (writes []protocol.LifeWrite) {
	common, whole := s.head, s.start != l.start
	if whole {
		common, writes = nil, []protocol.LifeWrite{{Name: StartFile, Data: l.start.data}}
	}
	if whole || s.head != l.head() {
		for common != nil && (common.index >= len(l.steps) || l.steps[common.index] != common) {
			common = common.before
		}
		edits, missing := protocol.LifeWrite{Name: EditsFile}, l.steps
		if common != nil {
			edits.Keep, missing = common.offset+len(common.data), missing[common.index+1:]
		}
		for _, step := range missing {
			edits.Data = append(edits.Data, step.data...)
		}
		writes = append(writes, edits)
	}
	s.start, s.head = l.start, l.head()
	return writes
}

// Read returns the line that two stored files hold, reaching at least to a generation.
func Read(startFile, editsFile []byte, last *big.Int, yield func() error) (*Line, error) {
	start, err := readStart(startFile, yield)
	if err != nil {
		return nil, err
	}
	l := New(start)
	for r := (&wire.Reader{Rest: editsFile}); len(r.Rest) > 0; {
		rest := r.Rest
		generation := r.Number()
		edit, err := readEdit(r, yield)
		if err == nil && (r.Damaged || generation.Cmp(l.last) < 0) {
			err = damaged()
		}
		if err == nil {
			err = yield()
		}
		if err != nil {
			return nil, err
		}
		l.add(generation, edit, rest[:len(rest)-len(r.Rest)])
		l.last = generation
	}
	if last.Cmp(l.last) > 0 {
		l.last = last
	}
	return l, nil
}

// Mark says after which edits of which start a stored copy of the board was taken.
type Mark struct {
	steps int
	sum   uint32
}

// Mark returns the mark of the present board.
func (p *Player) Mark() Mark { return Mark{p.steps, p.Line.sum(p.steps)} }

// Write appends the mark.
func (m Mark) Write(w *wire.Writer) {
	w.Int(m.steps)
	w.Uint64(uint64(m.sum))
}

// ReadMark reads a mark.
func ReadMark(r *wire.Reader) Mark { return Mark{r.Int(math.MaxInt32), uint32(r.Uint64())} }

// Passes reports whether the line has the start and the edits of a mark.
func (l *Line) Passes(m Mark) bool { return m.steps <= len(l.steps) && l.sum(m.steps) == m.sum }

// Adopt takes a stored copy of the board as a checkpoint, if it lies on the line.
func (l *Line) Adopt(cells life.Pattern, m Mark) {
	if l.Passes(m) {
		l.addCheckpoint(checkpoint{cells: new(space.WithNotes(cells, *l.start.Cells)), steps: m.steps})
	}
	if cells.Generation().Cmp(l.LastEdit(l.last)) > 0 {
		l.Effort = time.Hour // nobody knows how long the way there took
	}
}
