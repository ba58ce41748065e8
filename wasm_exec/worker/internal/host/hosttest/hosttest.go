// Package hosttest plays the page in native tests of the worker's services.
package hosttest

import (
	"bytes"
	"errors"

	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

// Page sends requests to a host and keeps the answers.
type Page struct {
	Host    *host.Host
	answers map[int][]protocol.Frame
	lastID  int
}

// New returns a page with a host that has no handlers yet.
func New() *Page {
	p := &Page{answers: map[int][]protocol.Frame{}}
	p.Host = host.New(func(frame protocol.Frame) {
		for i, blob := range frame.Blobs {
			frame.Blobs[i] = bytes.Clone(blob)
		}
		p.answers[frame.ID] = append(p.answers[frame.ID], frame)
	})
	return p
}

// Request is a call that has been posted.
type Request[Out any] struct {
	page *Page
	id   int
	err  error
}

// Start posts a call. Nothing runs before Wait or Host.Work.
func Start[In, Out any](p *Page, call protocol.Call[In, Out], in In) Request[Out] {
	p.lastID++
	frame := protocol.Frame{Kind: protocol.Request, ID: p.lastID, Name: string(call)}
	err := frame.Encode(&in)
	p.Host.Post(frame)
	return Request[Out]{page: p, id: frame.ID, err: err}
}

// Do posts a call and works until it has ended.
func Do[In, Out any](p *Page, call protocol.Call[In, Out], in In) (Out, error) {
	return Start(p, call, in).Wait()
}

// Cancel asks the host to stop the request.
func (r Request[Out]) Cancel() {
	r.page.Host.Post(protocol.Frame{Kind: protocol.Cancel, ID: r.id})
}

// Frames returns what the host has sent for the request so far.
func (r Request[Out]) Frames() []protocol.Frame { return r.page.answers[r.id] }

// Done reports whether the request has ended.
func (r Request[Out]) Done() bool {
	frames := r.Frames()
	return len(frames) > 0 && frames[len(frames)-1].Kind != protocol.Progress
}

// Wait works until the request has ended, and returns its outcome.
func (r Request[Out]) Wait() (out Out, err error) {
	if r.err != nil {
		return out, r.err
	}
	for !r.Done() {
		if !r.page.Host.Work() && !r.Done() {
			return out, errors.New("the host is idle, but the request has not ended")
		}
	}
	last := r.Frames()[len(r.Frames())-1]
	if last.Kind == protocol.Result {
		err = last.Decode(&out)
		return out, err
	}
	failure := new(problem.Problem)
	if err := last.Decode(failure); err != nil {
		return out, err
	}
	return out, failure
}
