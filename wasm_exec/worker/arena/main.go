// Command arena is the worker program that holds the Java compiler. It plays matches and tournaments.
package main

import (
	"runtime"

	"tickwerk/wasm_exec/collector"
	"tickwerk/wasm_exec/worker/internal/arena"
	"tickwerk/wasm_exec/worker/internal/course"
	"tickwerk/wasm_exec/worker/internal/mailbox"
	"tickwerk/wasm_exec/worker/internal/tournament"
)

// ballast counts as live memory, so that Go lets this much more garbage gather before it collects. It is itself never touched.
// Without it the collector runs every 2 MB in a fresh worker, and takes a quarter of the time to compile and start a rover.
const ballast = 8 << 20

func main() {
	collector.PutOff()
	defer runtime.KeepAlive(make([]byte, ballast))
	mailbox.Serve(arena.Register, tournament.Register, course.Register)
}
