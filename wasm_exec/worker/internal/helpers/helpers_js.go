package helpers

import (
	"unsafe"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/worker/internal/linker"
)

//go:wasmimport helpers cores
func cores() int32

//go:wasmimport helpers now
func now() float64

//go:wasmimport helpers wait
func wait()

//go:wasmimport helpers hire
func hire(bytes float64) int32

//go:wasmimport helpers trim
func trim(handle int32, limit float64)

//go:wasmimport helpers state
func state(handle int32) int32

//go:wasmimport helpers start
func start(handle, module int32, calls unsafe.Pointer, count int32, carried unsafe.Pointer, length, size int32)

//go:wasmimport helpers work
func work(handle int32) float64

//go:wasmimport helpers took
func took(handle int32) float64

//go:wasmimport helpers collect
func collect(handle int32, carried unsafe.Pointer, length int32)

//go:wasmimport helpers dismiss
func dismiss(handle int32)

// New returns the browser's other cores. EndSlice must make the running
// request pause at its next yield. Limit gives the bytes that the worker and its helpers may take together.
func New(endSlice func(), limit func() int) life.Helpers { return &helpers{endSlice, limit} }

type helpers struct {
	endSlice func()
	limit    func() int
}

func (*helpers) Cores() int   { return int(cores()) }
func (*helpers) Now() float64 { return now() }

func (h *helpers) Wait() {
	wait()
	h.endSlice()
}

func (h *helpers) Hire(bytes int) life.Helper {
	handle := hire(float64(bytes))
	trim(handle, float64(h.limit()))
	return helper{handle, h}
}

type helper struct {
	handle  int32
	helpers *helpers
}

func (h helper) State() life.HelperState { return life.HelperState(state(h.handle)) }
func (h helper) Outcome() (int, float64) { return int(work(h.handle)), took(h.handle) }
func (h helper) Dismiss()                { dismiss(h.handle) }

func (h helper) Start(t life.HelperTask) {
	calls, carried := unsafe.Pointer(unsafe.SliceData(t.Calls)), unsafe.Pointer(unsafe.SliceData(t.Carried))
	start(h.handle, linker.Handle(t.Module), calls, int32(len(t.Calls)), carried, int32(len(t.Carried)), int32(t.Size))
	trim(h.handle, float64(h.helpers.limit()))
}

func (h helper) Collect(carried []byte) {
	collect(h.handle, unsafe.Pointer(unsafe.SliceData(carried)), int32(len(carried)))
}
