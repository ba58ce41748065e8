// Command worker is the engine worker: it runs Life and the arena off the
// page's thread. worker.js starts it, package host schedules its work, and each
// exhibit has a service in internal/ that answers that exhibit's calls.
package main

import "tickwerk/wasm_exec/worker/internal/host"

var services []func(*host.Host)

func main() {
	serve(func(h *host.Host) {
		for _, register := range services {
			register(h)
		}
	})
}
