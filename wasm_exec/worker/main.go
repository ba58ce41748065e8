// Command worker is the engine worker: it runs Life and the arena off the
// page's thread. worker.js starts it, package host schedules its work, and each
// screen has a service in internal/ that answers that screen's calls.
package main

import (
	"tickwerk/wasm_exec/worker/internal/arena"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/ladder"
	"tickwerk/wasm_exec/worker/internal/life"
	"tickwerk/wasm_exec/worker/internal/tournament"
)

func main() {
	serve(func(h *host.Host) {
		ladder.Register(h)
		life.Register(h)
		arena.Register(h)
		tournament.Register(h)
	})
}
