// Package worker is the page's end of the protocol: it starts engine workers,
// sends them calls and notices when one dies.
//
// Answers arrive in callbacks, straight from the browser's event loop, and also
// after the component that asked has left the page. Every request ends in
// exactly one call of its done function.
package worker

import (
	"errors"
	"maps"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// Died is the code with which the open requests of a dead worker fail.
const Died problem.Code = "worker.died"

// Client is a connection to one worker. The worker starts with the first call,
// and after its death a new, empty one starts with the next.
type Client struct {
	// OnDeath, if set, runs when the worker has died, after its open requests have failed.
	OnDeath func(cause error)

	line      app.Value // boot.js's handle of the running worker, or nil
	listeners []app.Func
	requests  map[int]*Request
	lastID    int
}

var named = map[string]*Client{}

// Named returns the client that an exhibit keeps for as long as the tab lives,
// so that its state is still there when the user comes back.
func Named(name string) *Client {
	if named[name] == nil {
		named[name] = new(Client)
	}
	return named[name]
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
func Once[In, Out any](call protocol.Call[In, Out], in In, done func(Out, error)) {
	c := new(Client)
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
		r.client.post(protocol.Frame{Kind: protocol.Cancel, ID: r.id})
	}
}

// IsCancelled reports whether a request ended because it was cancelled.
func IsCancelled(err error) bool { return errors.Is(err, problem.New(protocol.Cancelled)) }

// IsDeath reports whether a request ended because its worker died.
func IsDeath(err error) bool { return errors.Is(err, problem.New(Died)) }

// Running reports whether the client has a worker, with whatever state earlier calls left in it.
func (c *Client) Running() bool { return c.line != nil }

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
		c.start(protocol.ProgramOf(name))
	}
	c.requests[request.id] = request
	c.post(frame)
	return request
}

func (c *Client) start(program string) {
	c.requests = map[int]*Request{}
	c.listeners = []app.Func{app.FuncOf(c.receive), app.FuncOf(c.bury)}
	c.line = browser.Loader().Call("spawn", c.listeners[0], c.listeners[1], program)
}

func (c *Client) post(frame protocol.Frame) {
	parts := []any{browser.Array(frame.JSON)}
	for _, blob := range frame.Blobs {
		parts = append(parts, browser.Array(blob))
	}
	c.line.Call("post", int(frame.Kind), frame.ID, frame.Name, parts)
}

// receive takes a frame's kind, its id, and its parts: the JSON, then the blobs.
func (c *Client) receive(_ app.Value, args []app.Value) any {
	parts := args[2]
	frame := protocol.Frame{Kind: protocol.Kind(args[0].Int()), ID: args[1].Int(), JSON: browser.Bytes(parts.Index(0))}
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
		for i := 1; i < parts.Length(); i++ {
			frame.Blobs = append(frame.Blobs, browser.Bytes(parts.Index(i)))
		}
		request.finish(frame, nil)
	}
	return nil
}

func (c *Client) bury(_ app.Value, args []app.Value) any {
	cause := problem.New(Died, args[0].String())
	c.end(cause)
	if c.OnDeath != nil {
		c.OnDeath(cause)
	}
	return nil
}

func (c *Client) end(cause error) {
	if !c.Running() {
		return
	}
	c.line.Call("close")
	for _, listener := range c.listeners {
		listener.Release()
	}
	open := c.requests
	c.line, c.listeners, c.requests = nil, nil, nil
	for _, id := range slices.Sorted(maps.Keys(open)) {
		open[id].finish(protocol.Frame{}, cause)
	}
}
