// Package host runs the page's requests inside a worker.
//
// A worker has one thread and reads its mailbox only when that thread is idle.
// So each request is a coroutine, a Job, that calls Yield often. Once a slice
// of some milliseconds is used up, Yield suspends it, the host returns to the
// browser, and new requests start before the suspended ones go on. Only one job
// runs at any moment, so services need no locks, but their state must be
// readable at every Yield. Jobs that must not interleave share a Lane.
//
// Nothing here knows JavaScript: Post and Work are the whole outside, and
// tests drive them natively.
package host

import (
	"fmt"
	"iter"
	"slices"
	"time"

	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

const (
	// slice is how long jobs run before the mailbox is read again.
	slice = 10 * time.Millisecond
	// Reading it takes half a millisecond, so slices are calmSlice long while the page has been silent for as long.
	calmSlice = 30 * time.Millisecond
)

// Host dispatches frames to handlers and schedules the resulting jobs.
type Host struct {
	// Now is the clock that measures slices. Tests may replace it.
	Now func() time.Time
	// Scratch says that no real request follows, so that nothing need be done Afterwards.
	Scratch bool

	send     func(protocol.Frame)
	handlers map[string]handler
	jobs     map[int]*Job
	fresh    []*Job // not yet started, in the order of arrival
	ready    []*Job // suspended, in the order in which they go on
	deadline time.Time
	heard    time.Time // when the last frame came
}

type handler func(*Job, protocol.Frame) (result any, err error)

// New returns a host that gives its answers to send. A frame's blobs are valid
// only during that call, so a service may reuse their buffers.
func New(send func(protocol.Frame)) *Host {
	return &Host{Now: time.Now, send: send, handlers: map[string]handler{}, jobs: map[int]*Job{}}
}

// Handle makes serve the answer to a call.
func Handle[In, Out any](h *Host, call protocol.Call[In, Out], serve func(*Job, In) (Out, error)) {
	h.handlers[string(call)] = func(job *Job, request protocol.Frame) (any, error) {
		var in In
		if err := request.Decode(&in); err != nil {
			return nil, err
		}
		out, err := serve(job, in)
		return &out, err
	}
}

// Post takes a frame from the page. Work acts on it.
func (h *Host) Post(frame protocol.Frame) {
	h.heard = h.Now()
	if frame.Kind == protocol.Cancel {
		if job := h.jobs[frame.ID]; job != nil {
			job.Cancel()
		}
		return
	}
	job := &Job{host: h, id: frame.ID}
	job.resume, _ = iter.Pull(func(suspend func(struct{}) bool) {
		job.suspend = suspend
		h.serve(job, frame)
	})
	h.jobs[job.id] = job
	h.fresh = append(h.fresh, job)
}

// Work runs jobs for one slice and reports whether more is left to do.
func (h *Host) Work() (more bool) {
	began := h.Now()
	if h.deadline = began.Add(slice); began.Sub(h.heard) >= calmSlice {
		h.deadline = began.Add(calmSlice)
	}
	for len(h.fresh) > 0 {
		shift(&h.fresh).resume()
	}
	// A suspended job gets a turn even if the fresh ones used up the slice,
	// or a stream of pictures would starve the run that they show.
	if len(h.ready) > 0 {
		if soonest := h.Now().Add(slice / 2); soonest.After(h.deadline) {
			h.deadline = soonest
		}
	}
	for len(h.ready) > 0 && h.Now().Before(h.deadline) {
		shift(&h.ready).resume()
	}
	return len(h.ready) > 0
}

// EndSlice makes the running job pause at its next Yield, so that the browser can deliver what it waits for.
func (h *Host) EndSlice() { h.deadline = time.Time{} }

func shift(queue *[]*Job) *Job {
	job := (*queue)[0]
	*queue = slices.Delete(*queue, 0, 1)
	return job
}

func (h *Host) serve(job *Job, request protocol.Frame) {
	result, err := h.call(job, request)
	delete(h.jobs, job.id)
	job.LeaveLane()
	if err == nil {
		err = h.answer(job.id, protocol.Result, result)
	}
	if err != nil {
		_ = h.answer(job.id, protocol.Failure, problem.From(err)) // a problem always encodes
	} else if job.afterwards != nil && !h.Scratch {
		defer func() { _ = recover() }() // the request that needs this work will meet the fault again, and report it
		job.afterwards()
	}
}

// call turns a panic into a failure, so that one bad request does not take the
// user's board with it.
func (h *Host) call(job *Job, request protocol.Frame) (result any, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%s: %v", request.Name, fault)
		}
	}()
	serve := h.handlers[request.Name]
	if serve == nil {
		return nil, fmt.Errorf("no call %q", request.Name)
	}
	return serve(job, request)
}

func (h *Host) answer(id int, kind protocol.Kind, body any) error {
	frame := protocol.Frame{Kind: kind, ID: id}
	if err := frame.Encode(body); err != nil {
		return err
	}
	h.send(frame)
	return nil
}
