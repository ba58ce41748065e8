//go:build !js

package mailbox

import (
	"log"

	"tickwerk/wasm_exec/worker/internal/host"
)

// Serve has no mailbox outside a browser. It lets native tools build the package.
func Serve(...func(*host.Host)) { log.Fatal("the worker runs in a browser: make run") }
