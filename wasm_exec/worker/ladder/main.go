// Command ladder is the worker program that exports the ladder. It answers the calls whose names begin with "ladder.".
package main

import (
	"tickwerk/wasm_exec/worker/internal/ladder"
	"tickwerk/wasm_exec/worker/internal/mailbox"
)

func main() { mailbox.Serve(ladder.Register) }
