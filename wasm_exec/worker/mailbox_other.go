//go:build !js

package main

import (
	"log"

	"tickwerk/wasm_exec/worker/internal/host"
)

// serve has no mailbox outside a browser. It lets native tools build the package.
func serve(func(*host.Host)) { log.Fatal("the worker runs in a browser: make run") }
