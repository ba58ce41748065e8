// Command life is the worker program of the Game of Life. It answers the calls whose names begin with "life.".
package main

import (
	"tickwerk/wasm_exec/worker/internal/life"
	"tickwerk/wasm_exec/worker/internal/mailbox"
)

func main() { mailbox.Serve(life.Register) }
