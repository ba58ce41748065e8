package tabtest

import (
	"slices"

	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/inprocess"
)

// connection runs a worker in its page's events.
type connection struct {
	page            *Page
	worker          *inprocess.Worker
	died            func(cause string)
	working, closed bool
}

func (p *Page) spawn(_ string, receive func(protocol.Frame), died func(cause string)) worker.Connection {
	c := &connection{page: p, died: died}
	c.worker = inprocess.New(func(frame protocol.Frame) { c.later(func() { receive(frame) }) })
	p.workers = append(p.workers, c)
	return c
}

func (c *connection) later(event func()) {
	c.page.later(func() {
		if !c.closed {
			event()
		}
	})
}

func (c *connection) Post(frame protocol.Frame) {
	c.worker.Post(frame)
	if !c.working {
		c.working = true
		c.later(c.work)
	}
}

func (c *connection) work() {
	if c.working = c.worker.Work(); c.working {
		c.later(c.work)
	}
}

func (c *connection) Close() {
	c.closed = true
	c.page.workers = slices.DeleteFunc(c.page.workers, func(other *connection) bool { return other == c })
}
