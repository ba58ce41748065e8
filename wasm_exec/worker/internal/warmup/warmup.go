// Package warmup uses the time in which a worker waits for the page to start.
//
// A browser compiles each WebAssembly function when it is first called, which
// makes a worker's first answers much slower than later ones. So a worker
// that is ready before the page makes the usual first calls to itself. They go
// to a second instance of its service, and leave no trace in the real one.
package warmup

import (
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

// Step is one call of a warm-up.
type Step func() (protocol.Frame, error)

// Call returns a step. Its argument is made only if the step is taken.
func Call[In, Out any](call protocol.Call[In, Out], argument func() In) Step {
	return func() (protocol.Frame, error) {
		in, frame := argument(), protocol.Frame{Kind: protocol.Request, Name: string(call)}
		err := frame.Encode(&in)
		return frame, err
	}
}

// Service answers protocol.WarmUp by taking steps on the service that register sets up. Real requests go first.
func Service(register func(*host.Host), steps ...Step) func(*host.Host) {
	return func(h *host.Host) {
		host.Handle(h, protocol.WarmUp, func(job *host.Job, _ protocol.None) (protocol.None, error) {
			return protocol.None{}, run(job, register, steps)
		})
	}
}

func run(job *host.Job, register func(*host.Host), steps []Step) error {
	var last protocol.Frame
	scratch := host.New(func(answer protocol.Frame) { last = answer })
	scratch.Scratch = true
	register(scratch)
	for _, step := range steps {
		request, err := step()
		if err != nil {
			return err
		}
		scratch.Post(request)
		for more := true; more; {
			more = scratch.Work()
			if err := job.Yield(); err != nil {
				return err
			}
		}
		if last.Kind == protocol.Failure {
			failure := new(problem.Problem)
			if err := last.Decode(failure); err != nil {
				return err
			}
			return failure
		}
	}
	return nil
}
