package tiled

import (
	"bytes"
	"errors"
	"slices"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/stepper"
)

// cellsPerYield is about half a millisecond of stepping. Looking at a tile counts as tileCost cells.
const (
	cellsPerYield = 1 << 17
	tileCost      = 128
)

// Step advances by so many generations.
func (s *Space) Step(generations int, yield func() error) error {
	if s.stepper == nil {
		s.stepper = stepper.New(s.rule, s.linker)
	}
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
		if err := s.stepBox(t, box, yield); err != nil {
			return err
		}
		if err := s.spend(tileCost+box.Width()*box.Height(), yield); err != nil {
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

func (s *Space) stepBox(t *tile, box rule.Box, yield func() error) error {
	if box.Empty() {
		return nil
	}
	input, stride := s.stepper.Input()
	s.gather(t, box.Grown(s.reach), input, stride)
	at := rule.Parity{OddGeneration: (int64(s.epoch.Bit(0))+s.steps)%2 != 0, OddPlace: s.grid.OddPlace(box.Left, box.Top)}
	next, stride, err := s.stepper.Step(box.Width(), box.Height(), at, yield)
	if err != nil {
		return err
	}
	l := &t.layers[1-s.now]
	before, beforeStride := deadRow[:], 0
	if l.cells != nil {
		before, beforeStride = l.cells[s.offset(t, box.Left, box.Top):], s.side
	}
	differing := difference(next, stride, before, beforeStride, box.Width(), box.Height())
	if differing.Empty() {
		return nil
	}
	changed := differing.Moved(box.Left, box.Top)
	if err := s.change(t, 1-s.now, changed); err != nil {
		return err
	}
	next = next[differing.Top*stride+differing.Left:]
	stepper.Copy(l.cells[s.offset(t, changed.Left, changed.Top):], s.side, next, stride, changed.Width(), changed.Height())
	return nil
}

// deadRow is a row of the widest tile, and is never written.
var deadRow [stepper.MaxSide]uint8

// gather copies a box of what a tile sees.
func (s *sheet) gather(t *tile, box rule.Box, to []uint8, stride int) {
	if s.grid.Shape == rule.Walled && s.grid.Clip(box) != box {
		for row := range box.Height() {
			clear(to[row*stride:][:box.Width()])
		}
	}
	for i := range t.pieces {
		p := &t.pieces[i]
		part := p.Within(box)
		if part.Empty() {
			continue
		}
		from, fromStride := deadRow[:], 0
		if cells := p.source.layers[s.now].cells; cells != nil {
			from, fromStride = cells[s.offset(p.source, part.Left+p.DX, part.Top+p.DY):], s.side
		}
		stepper.Copy(to[(part.Top-box.Top)*stride+part.Left-box.Left:], stride, from, fromStride, part.Width(), part.Height())
	}
}

// difference returns the smallest box around the cells in which two rectangles differ.
func difference(a []uint8, aStride int, b []uint8, bStride, width, height int) rule.Box {
	same := func(row int) bool { return bytes.Equal(a[row*aStride:][:width], b[row*bStride:][:width]) }
	box := rule.Box{Left: width, Bottom: height}
	for box.Top < height && same(box.Top) {
		box.Top++
	}
	for box.Bottom > box.Top && same(box.Bottom-1) {
		box.Bottom--
	}
	// In between, only the columns outside the box so far need a look.
	for row := box.Top; row < box.Bottom && (box.Left > 0 || box.Right < width); row++ {
		rowA, rowB := a[row*aStride:][:width], b[row*bStride:][:width]
		box.Left = firstDifference(rowA[:box.Left], rowB[:box.Left])
		box.Right += lastDifference(rowA[box.Right:], rowB[box.Right:])
	}
	return box
}

// firstDifference returns the length of the start that two rows have in common.
func firstDifference(a, b []uint8) int {
	i := 0
	for i+8 <= len(a) && order.Uint64(a[i:]) == order.Uint64(b[i:]) {
		i += 8
	}
	for i < len(a) && a[i] == b[i] {
		i++
	}
	return i
}

// lastDifference returns where the end begins that two rows have in common.
func lastDifference(a, b []uint8) int {
	i := len(a)
	for i >= 8 && order.Uint64(a[i-8:]) == order.Uint64(b[i-8:]) {
		i -= 8
	}
	for i > 0 && a[i-1] == b[i-1] {
		i--
	}
	return i
}
