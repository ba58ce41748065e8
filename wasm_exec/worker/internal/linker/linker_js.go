package linker

import (
	"errors"
	"unsafe"

	"tickwerk/engines/emitted"
)

//go:wasmimport kernels link
func link(module unsafe.Pointer, length int32) int32

//go:wasmimport kernels call
func call(handle, function int32, base unsafe.Pointer, a, b, c uint32) uint32

//go:wasmimport kernels release
func release(handle int32)

// New returns the browser's linker.
func New() emitted.Linker { return browser{} }

type browser struct{}

func (browser) Link(module []byte) (emitted.Module, error) {
	handle := link(unsafe.Pointer(unsafe.SliceData(module)), int32(len(module)))
	if handle < 0 {
		return nil, errors.New("the browser refused the module")
	}
	return instance(handle), nil
}

type instance int32

// Handle returns the number by which kernel.js knows a module of this linker.
func Handle(module emitted.Module) int32 { return int32(module.(instance)) }

func (i instance) Call(function int, memory []byte, a, b, c uint32) uint32 {
	return call(int32(i), int32(function), unsafe.Pointer(unsafe.SliceData(memory)), a, b, c)
}

func (i instance) Close() { release(int32(i)) }
