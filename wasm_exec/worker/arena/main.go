// Command arena is the worker program that holds the Java compiler. It plays matches and tournaments.
package main

import (
	"tickwerk/wasm_exec/worker/internal/arena"
	"tickwerk/wasm_exec/worker/internal/mailbox"
	"tickwerk/wasm_exec/worker/internal/tournament"
)

func main() { mailbox.Serve(arena.Register, tournament.Register) }
