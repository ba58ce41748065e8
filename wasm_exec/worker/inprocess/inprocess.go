// Package inprocess runs all of the workers' services inside the calling
// program, so that native tests of the page's models meet the real engines.
package inprocess

import (
	"bytes"
	"time"

	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/arena"
	"tickwerk/wasm_exec/worker/internal/course"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/ladder"
	"tickwerk/wasm_exec/worker/internal/life"
	"tickwerk/wasm_exec/worker/internal/lifesearch"
	"tickwerk/wasm_exec/worker/internal/tournament"
)

// tick is how much time passes whenever the worker looks at its clock. With a
// clock that only counts, a seeded test takes the same course on every machine.
const tick = 100 * time.Microsecond

// Worker stands in for a web worker.
type Worker struct{ host *host.Host }

// New returns a worker that gives its answers to send.
func New(send func(protocol.Frame)) *Worker {
	h := host.New(func(frame protocol.Frame) { send(copyOf(frame)) })
	var now time.Time
	h.Now = func() time.Time {
		now = now.Add(tick)
		return now
	}
	ladder.Register(h)
	life.Register(h)
	lifesearch.Register(h)
	arena.Register(h)
	tournament.Register(h)
	course.Register(h)
	return &Worker{h}
}

// Post takes a frame from the page. Work acts on it.
func (w *Worker) Post(frame protocol.Frame) { w.host.Post(copyOf(frame)) }

// Work runs the requests for one slice of time, and reports whether more is left to do.
func (w *Worker) Work() (more bool) { return w.host.Work() }

// copyOf keeps the two sides from sharing memory, which they cannot in a browser.
func copyOf(frame protocol.Frame) protocol.Frame {
	blobs := make([][]byte, len(frame.Blobs))
	for i, blob := range frame.Blobs {
		blobs[i] = bytes.Clone(blob)
	}
	frame.Blobs = blobs
	return frame
}
