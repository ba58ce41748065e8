package tiled

import (
	"errors"
	"slices"

	"tickwerk/engines/life/internal/blit"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/stepper"
)

// cellsPerYield is about half a millisecond of stepping. Looking at a tile counts as tileCost cells.
const (
	cellsPerYield = 1 << 17
	tileCost      = 128
)

// Prepare makes the stepper, unless that has been done.
func (s *Space) Prepare() {
	if s.stepper == nil {
		s.stepper, s.blitter = stepper.New(s.rule, s.linker), blit.New(s.linker)
		s.spread = s.rule.Reach
		if a, ok := s.rule.Automaton.(rule.Sweeping); ok {
			s.spread = a.Spread()
		}
	}
}

// Step advances by so many generations.
func (s *Space) Step(generations int, yield func() error) error {
	s.Prepare()
	for range generations {
		if len(s.tiles) >= s.pruneAt {
			s.prune()
		}
		err := s.step(yield)
		if errors.Is(err, errFull) {
			s.prune()
			err = s.step(yield)
		}
		if err != nil {
			return err
		}
		s.steps++
		if err := s.spend(tileCost, yield); err != nil {
			return err
		}
	}
	return nil
}

func (s *Space) spend(cells int, yield func() error) error {
	if s.work += cells; s.work < cellsPerYield {
		return nil
	}
	s.work = 0
	return yield()
}

// step writes the next generation over the one before this. Where a cell and all
// that it sees are as they were two generations ago, that is already the result,
// so still lifes and blinkers cost nothing. A step that fails can be repeated.
func (s *Space) step(yield func() error) error {
	s.due = s.due[:0]
	for _, t := range s.changing {
		s.wakeAround(t)
	}
	for _, t := range s.due {
		t.isDue = false
	}
	for _, t := range s.due {
		box := s.dueBox(t)
		if s.spread < s.reach {
			box = box.Within(s.reachable(t))
		}
		if err := s.stepBox(t, box, yield); err != nil {
			return err
		}
		if err := s.spend(tileCost+max(0, box.Width())*max(0, box.Height()), yield); err != nil {
			return err
		}
	}
	s.changing = slices.DeleteFunc(s.changing, func(t *tile) bool {
		t.layers[s.now].changed = rule.Box{}
		t.isChanging = !t.layers[1-s.now].changed.Empty()
		return !t.isChanging
	})
	s.now = 1 - s.now
	return nil
}

// wakeAround makes due the tiles that see a change in one. They are those that the change sees.
func (s *sheet) wakeAround(t *tile) {
	changed := t.layers[s.now].changed
	if changed.Empty() {
		return
	}
	pieces, seen := s.piecesOf(t), changed.Grown(s.reach)
	for i := range pieces {
		if p := &pieces[i]; !p.source.isDue && !p.Within(seen).Empty() {
			p.source.isDue, s.due = true, append(s.due, p.source)
		}
	}
}

// dueBox returns the box around the cells of a tile that see a change.
func (s *sheet) dueBox(t *tile) (due rule.Box) {
	pieces := s.piecesOf(t)
	if own := t.layers[s.now].changed; !own.Empty() && own.Grown(s.reach).Within(t.box) == t.box {
		return t.box
	}
	for i := range pieces {
		p := &pieces[i]
		if changed := &p.source.layers[s.now].changed; !changed.Empty() {
			if seen := changed.Moved(-p.DX, -p.DY).Within(p.Box); !seen.Empty() {
				due = due.Joined(seen.Grown(s.reach).Within(t.box))
			}
		}
	}
	return due
}

// reachable returns the box around the cells of a tile that may be alive next, or were in the generation before.
func (s *Space) reachable(t *tile) (box rule.Box) {
	for i := range t.pieces {
		p := &t.pieces[i]
		box = box.Joined(p.source.layers[s.now].live.Moved(-p.DX, -p.DY).Within(p.Box))
	}
	if !box.Empty() {
		box = box.Grown(s.spread)
	}
	return box.Joined(t.layers[1-s.now].live)
}

func (s *Space) stepBox(t *tile, box rule.Box, yield func() error) error {
	if box.Empty() {
		return nil
	}
	// Steppers and the blitter take whole vectors, so the cells that fill them up cost nothing.
	width := min(t.box.Width(), (box.Width()+blit.VectorBytes-1)&^(blit.VectorBytes-1))
	box.Left = min(box.Left, t.box.Right-width)
	box.Right = box.Left + width
	var input, next blit.Rows
	input.Cells, input.Stride = s.stepper.Input()
	s.gather(t, box.Grown(s.reach), input)
	at := rule.Parity{OddGeneration: (int64(s.epoch.Bit(0))+s.steps)%2 != 0, OddPlace: s.grid.OddPlace(box.Left, box.Top)}
	var err error
	if next.Cells, next.Stride, err = s.stepper.Step(box.Width(), box.Height(), at, yield); err != nil {
		return err
	}
	result := blit.Pair{To: s.rows(t, 1-s.now, box.Left, box.Top), From: next, Width: box.Width(), Height: box.Height()}
	if t.layers[1-s.now].cells == nil {
		if s.blitter.Difference(result).Empty() {
			return nil
		}
		if err := s.provide(&t.layers[1-s.now]); err != nil {
			return err
		}
		result.To = s.rows(t, 1-s.now, box.Left, box.Top)
	}
	if differing := s.blitter.Update(result); !differing.Empty() {
		s.change(t, 1-s.now, differing.Moved(box.Left, box.Top))
	}
	// Only reachable gains from a tight box, and not on a tile that is busy all over.
	if live := &t.layers[1-s.now].live; s.spread < s.reach && box != t.box && live.Within(box) == *live {
		result.To = blit.Rows{Cells: deadRow[:]}
		*live = s.blitter.Difference(result).Moved(box.Left, box.Top)
	}
	return nil
}

// deadRow is as wide as the widest tile and all that it sees, and is never written.
var deadRow [3 * stepper.MaxSide]uint8

// rows returns a layer of a tile from a cell on. One without cells can only be read.
func (s *sheet) rows(t *tile, which, x, y int) blit.Rows {
	if cells := t.layers[which].cells; cells != nil {
		return blit.Rows{Cells: cells[s.offset(t, x, y):], Stride: s.side}
	}
	return blit.Rows{Cells: deadRow[:]}
}

// gather copies a box of what a tile sees.
func (s *Space) gather(t *tile, box rule.Box, to blit.Rows) {
	if s.grid.Shape == rule.Walled && s.grid.Clip(box) != box {
		s.blitter.Queue(blit.Pair{To: to, From: blit.Rows{Cells: deadRow[:]}, Width: box.Width(), Height: box.Height()})
	}
	for i := range t.pieces {
		p := &t.pieces[i]
		if part := p.Within(box); !part.Empty() {
			s.blitter.Queue(blit.Pair{
				To: to.From(part.Left-box.Left, part.Top-box.Top), From: s.rows(p.source, s.now, part.Left+p.DX, part.Top+p.DY),
				Width: part.Width(), Height: part.Height(),
			})
		}
	}
	s.blitter.Flush()
}
