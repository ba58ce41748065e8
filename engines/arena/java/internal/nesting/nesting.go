// Package nesting lets recursion over a user's program go deep in a browser.
//
// Go's stacks grow, but in WebAssembly each Go call also takes a frame of the
// browser's own stack, which is small and whose overflow kills the whole
// program: a few hundred else-ifs are enough. Switching goroutines unwinds that
// stack, and the frames come back one at a time as they are returned to.
package nesting

import "runtime"

// stride is the number of levels that may pile up on the browser's stack.
const stride = 24

// Depth counts the levels of a recursion. Its zero value is the outside.
type Depth int

// Enter begins a level.
func (d *Depth) Enter() {
	if *d++; *d%stride == 0 && runtime.GOARCH == "wasm" {
		runtime.Gosched()
	}
}

// Leave ends a level.
func (d *Depth) Leave() { *d-- }
