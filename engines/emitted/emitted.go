// Package emitted names what runs the WebAssembly modules that the engines emit.
//
// A worker can supply that without importing an engine, whose initialisers would be linked into every program that has a linker.
package emitted

import "tickwerk/engines/internal/wasm"

// Linker instantiates modules on the memory of the running program.
type Linker = wasm.Linker

// Module is what a Linker returns.
type Module = wasm.Instance
