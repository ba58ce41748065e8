package strips

import "tickwerk/engines/internal/wasm"

// Helpers gives access to the processor's other cores. None of them shares any memory with the caller.
type Helpers interface {
	// Cores returns the number of cores, with the caller's own.
	Cores() int
	// Hire starts a helper, which may take so many bytes in all.
	Hire(bytes int) Helper
	// Wait asks that the caller's next yield last until some helper has news, or for a few milliseconds.
	Wait()
	// Now returns the time in milliseconds.
	Now() float64
}

// Helper runs one task at a time on another core.
type Helper interface {
	// State changes only by Start and during a yield.
	State() State
	// Start gives a copy of a task to a helper that is idle or has just been hired.
	Start(Task)
	// Outcome returns the sum of what the calls of the finished task returned, and how many milliseconds they took.
	Outcome() (work int, took float64)
	// Collect copies out the bytes that the finished task has carried back.
	Collect(carried []byte)
	// Dismiss ends the helper, whatever its state.
	Dismiss()
}

// State is what a helper is doing.
type State int

// The states.
const (
	Busy State = iota // starting up, or running a task
	Idle              // its last task, if any, is finished
	Gone              // it could not start, has died, or has had to make room
)

// Task is a list of calls of a module, and the memory that they work on.
type Task struct {
	Module wasm.Instance
	Calls  []Call
	// The memory has Size bytes. It begins with Carried, and the rest is zero.
	Carried []byte
	Size    int
}

// Call names a function of a module, and its arguments after the address of the memory.
type Call struct{ Function, A, B, C uint32 }
