// Package stripstest stands in for the browser's other cores in tests.
package stripstest

import "tickwerk/engines/life/internal/strips"

// Helpers run each task at once, but tell of it only after a Wait. The clock moves only when it is told to.
type Helpers struct {
	Count int
	Clock float64
	Hired []*Helper
	// With Doomed no helper survives a task.
	Doomed bool
}

// Cores returns Count.
func (h *Helpers) Cores() int { return h.Count }

// Now returns the Clock.
func (h *Helpers) Now() float64 { return h.Clock }

// Hire adds an idle helper.
func (h *Helpers) Hire(bytes int) strips.Helper {
	h.Hired = append(h.Hired, &Helper{Bytes: bytes, helpers: h, state: strips.Idle})
	return h.Hired[len(h.Hired)-1]
}

// Wait lets a tenth of a millisecond pass, and delivers the news up to then.
func (h *Helpers) Wait() {
	h.Clock += 0.1
	for _, helper := range h.Hired {
		switch {
		case helper.state != strips.Busy:
		case h.Doomed:
			helper.state = strips.Gone
		case h.Clock >= helper.due:
			helper.state = strips.Idle
		}
	}
}

// Helper is one of them.
type Helper struct {
	// Bytes is what it was hired with, and Tasks counts those that it was given.
	Bytes, Tasks int
	// Cost is the milliseconds that it takes for each unit of work.
	Cost float64

	helpers   *Helpers
	state     strips.State
	memory    []byte
	work      int
	took, due float64
}

// State says what the helper is doing.
func (h *Helper) State() strips.State { return h.state }

// Start runs a task on a copy of its memory.
func (h *Helper) Start(t strips.Task) {
	if h.state != strips.Idle || len(t.Carried)+t.Size > h.Bytes {
		panic("stripstest: the helper is not idle, or the task is larger than was agreed")
	}
	began := h.helpers.Clock
	h.memory, h.work = make([]byte, t.Size), 0
	copy(h.memory, t.Carried)
	for _, call := range t.Calls {
		h.work += int(t.Module.Call(int(call.Function), h.memory, call.A, call.B, call.C))
	}
	h.took = h.Cost * float64(h.work)
	h.state, h.Tasks, h.due, h.helpers.Clock = strips.Busy, h.Tasks+1, began+h.took, began
}

// Outcome returns the work and the time of the last task.
func (h *Helper) Outcome() (int, float64) { return h.work, h.took }

// Collect copies the memory of the last task.
func (h *Helper) Collect(carried []byte) { copy(carried, h.memory) }

// Dismiss ends the helper.
func (h *Helper) Dismiss() { h.state = strips.Gone }
