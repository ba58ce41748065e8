// Package linker lets the engines run the WebAssembly modules that they emit.
//
// In the browser, kernel.js compiles a module and gives it the Go program's own
// memory, so nothing is copied: a call passes the address of a Go slice, which
// the collector never moves. Natively there is no linker, and the engines use
// their plain Go kernels.
package linker
