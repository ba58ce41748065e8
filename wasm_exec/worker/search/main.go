// Command search is the worker program of Life's soup search and collision explorer.
// It answers the calls whose names begin with "search.". It is a program of its own
// because a board should not wait for SHA-256 and all that Go links with it.
package main

import (
	"tickwerk/wasm_exec/worker/internal/lifesearch"
	"tickwerk/wasm_exec/worker/internal/mailbox"
)

func main() { mailbox.Serve(lifesearch.Register) }
