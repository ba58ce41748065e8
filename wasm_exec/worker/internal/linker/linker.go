// Package linker lets the engines run the WebAssembly modules that they emit.
//
// In the browser, kernel.js compiles a module and gives it the Go program's own
// memory, so nothing is copied: a call passes the address of a Go slice, which
// the collector never moves. Natively there is no linker, and the engines use
// their plain Go kernels.
//
// Helpers are further workers, started by helpers.js, that run such modules on
// copies of a few slices. They are how a large grid uses more than one core.
package linker
