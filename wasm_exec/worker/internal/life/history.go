package life

import (
	"slices"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
)

// mostUndos bounds a history of boards so small that bytes never do.
const mostUndos = 500

// state is all that Undo brings back.
type state struct {
	cells     *life.Pattern
	about     protocol.LifeAbout
	selection *protocol.LifeArea
	line      timeline
}

// history holds the states before and after the present one, the nearest last.
type history struct {
	undo, redo []state
	begun      bool // there has been a board; the emptiness before the first is no state
}

func (s *service) state() state {
	return state{cells: s.snapshot(), about: s.about, selection: s.selection, line: s.line.outline()}
}

// record makes a state the one that Undo returns to.
func (s *service) record(before state) {
	if s.history.begun {
		s.history.undo = append(s.history.undo, before)
	}
	s.history.begun, s.history.redo = true, nil
	s.history.trim(s.budget())
}

func (s *service) restore(to state, yield func() error) error {
	if err := s.load(to.cells, yield); err != nil {
		return err
	}
	s.about, s.selection, s.line = to.about, to.selection, to.line
	return nil
}

// retrace restores the last state of one stack and puts the present one on the other.
func (s *service) retrace(from, onto *[]state, yield func() error) error {
	last := len(*from) - 1
	if last < 0 {
		return nil
	}
	present := s.state()
	if err := s.restore((*from)[last], yield); err != nil {
		return err
	}
	*from, *onto = slices.Delete(*from, last, last+1), append(*onto, present)
	return nil
}

// trim drops the oldest states that do not fit into a number of bytes, but
// never the newest. States share snapshots, and each is counted once.
func (h *history) trim(bytes int) {
	counted := map[*life.Pattern]bool{}
	count := func(cells *life.Pattern) {
		if !counted[cells] {
			counted[cells] = true
			bytes -= cells.Size()
		}
	}
	for i, past := range slices.Backward(h.undo) {
		count(past.cells)
		for _, m := range past.line.marks {
			count(m.cells)
		}
		if kept := len(h.undo) - 1 - i; kept > 0 && (bytes < 0 || kept == mostUndos) {
			h.undo = slices.Delete(h.undo, 0, i+1)
			return
		}
	}
}
