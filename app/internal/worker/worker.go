// Package worker is the page's end of the protocol: it starts engine workers,
// sends them calls and notices when one dies.
//
// Answers arrive in callbacks, straight from the event loop, and also
// after the component that asked has left the page. Every request ends in
// exactly one call of its done function.
package worker

import (
	"errors"
	"maps"
	"slices"

	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// Died is the code with which the open requests of a dead worker fail.
const Died problem.Code = "worker.died"

// Connection reaches one running worker.
type Connection interface {
	Post(protocol.Frame)
	// Close ends the worker. Nothing more is heard of it.
	Close()
}

// Spawn starts a worker with one of the programs that protocol.ProgramOf names.
type Spawn func(program string, receive func(protocol.Frame), died func(cause string)) Connection

// Pool makes the clients of a tab.
type Pool struct {
	spawn Spawn
	named map[string]*Client
}

// NewPool returns a pool whose workers come from spawn.
func NewPool(spawn Spawn) *Pool { return &Pool{spawn: spawn, named: map[string]*Client{}} }

// New returns a client of its own. Close it when it is no longer needed.
func (p *Pool) New() *Client { return &Client{spawn: p.spawn} }

// Named returns the client that an exhibit keeps for as long as the tab lives,
// so that its state is still there when the user comes back.
func (p *Pool) Named(name string) *Client {
	if p.named[name] == nil {
		p.named[name] = p.New()
	}
	return p.named[name]
}

// Client talks to one worker. The worker starts with the first call, which also
// decides its program, and after its death a new, empty one starts with the next.
type Client struct {
	// OnDeath, if set, runs when the worker has died, after its open requests have failed.
	OnDeath func(cause error)

	spawn      Spawn
	connection Connection // nil while no worker runs
	requests   map[int]*Request
	lastID     int
}

// Request is a call on its way.
type Request struct {
	client   *Client
	id       int
	progress func(protocol.Frame)
	finish   func(protocol.Frame, error)
}

// Do sends a call and gives its outcome to done, which may be nil.
func Do[In, Out any](c *Client, call protocol.Call[In, Out], in In, done func(Out, error)) *Request {
	return c.send(string(call), &in, func(frame protocol.Frame, err error) {
		if done != nil {
			done(decode[Out](frame, err))
		}
	})
}

// Once is Do in a worker that ends with the call. It is for work that may take
// much memory, such as reading an archive, since a worker never gives any back.
func Once[In, Out any](p *Pool, call protocol.Call[In, Out], in In, done func(Out, error)) {
	c := p.New()
	Do(c, call, in, func(out Out, err error) {
		c.Close()
		done(out, err)
	})
}

// OnProgress gives the request's progress reports to report.
func OnProgress[Report any](r *Request, report func(Report)) {
	r.progress = func(frame protocol.Frame) {
		if value, err := decode[Report](frame, nil); err == nil {
			report(value)
		}
	}
}

func decode[Body any](frame protocol.Frame, err error) (body Body, _ error) {
	if err == nil {
		err = frame.Decode(&body)
	}
	return body, err
}

// Cancel asks the worker to stop the request. It does nothing for nil or for one that has ended.
func (r *Request) Cancel() {
	if r != nil && r.client.requests[r.id] == r {
		r.client.connection.Post(protocol.Frame{Kind: protocol.Cancel, ID: r.id})
	}
}

// IsCancelled reports whether a request ended because it was cancelled.
func IsCancelled(err error) bool { return errors.Is(err, problem.New(protocol.Cancelled)) }

// IsDeath reports whether a request ended because its worker died.
func IsDeath(err error) bool { return errors.Is(err, problem.New(Died)) }

// Running reports whether the client has a worker, with whatever state earlier calls left in it.
func (c *Client) Running() bool { return c.connection != nil }

// Close ends the worker. Its open requests fail as cancelled.
func (c *Client) Close() { c.end(problem.New(protocol.Cancelled)) }

func (c *Client) send(name string, in any, finish func(protocol.Frame, error)) *Request {
	c.lastID++
	request := &Request{client: c, id: c.lastID, finish: finish}
	frame := protocol.Frame{Kind: protocol.Request, ID: request.id, Name: name}
	if err := frame.Encode(in); err != nil {
		finish(frame, err)
		return request
	}
	if !c.Running() {
		c.requests = map[int]*Request{}
		c.connection = c.spawn(protocol.ProgramOf(name), c.receive, c.died)
	}
	c.requests[request.id] = request
	c.connection.Post(frame)
	return request
}

func (c *Client) receive(frame protocol.Frame) {
	request := c.requests[frame.ID]
	switch {
	case request == nil:
	case frame.Kind == protocol.Progress:
		if request.progress != nil {
			request.progress(frame)
		}
	case frame.Kind == protocol.Failure:
		delete(c.requests, frame.ID)
		failure, err := decode[problem.Problem](frame, nil)
		if err == nil {
			err = &failure
		}
		request.finish(frame, err)
	default:
		delete(c.requests, frame.ID)
		request.finish(frame, nil)
	}
}

func (c *Client) died(why string) {
	cause := problem.New(Died, why)
	c.end(cause)
	if c.OnDeath != nil {
		c.OnDeath(cause)
	}
}

func (c *Client) end(cause error) {
	if !c.Running() {
		return
	}
	c.connection.Close()
	open := c.requests
	c.connection, c.requests = nil, nil
	for _, id := range slices.Sorted(maps.Keys(open)) {
		open[id].finish(protocol.Frame{}, cause)
	}
}
