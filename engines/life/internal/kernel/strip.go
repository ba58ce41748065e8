package kernel

import (
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/strips"
)

// StripFormat links the module that steps all tiles of a strip of so many bands, without watching them.
// Of the layout only the stride and the places of the ages matter.
func (p Program) StripFormat(layout Layout, bands int, seam strips.Seam, linker wasm.Linker) (strips.Format, error) {
	functions := seam.Functions(TileWidth, nil)
	for _, phase := range p.Phases() {
		e := emitter{wasm.NewCode(), unroll(phase, p.states, layout, false), layout}
		e.span(bands)
		functions = append(functions, e.Function)
	}
	module, err := linker.Link(wasm.Module(functions...))
	return strips.Format{Module: module, Seam: seam, Phases: len(p.Phases()), Pitch: TileWidth, Weight: p.Weight()}, err
}

// span writes strips.StepFunction.
func (e emitter) span(bands int) {
	first, end := strips.Unpack(e.Code, e.Var(wasm.C))
	bandSize := TileHeight * e.layout.Stride
	e.For(e.Number(0), e.Number(bands*bandSize), bandSize, func(band wasm.Value) {
		offset := func(column wasm.Value) wasm.Value {
			return e.Let(wasm.I32, e.Apply(wasm.I32Add, band, e.By(wasm.I32Mul, column, TileWidth)))
		}
		e.For(offset(first), offset(end), TileWidth, func(tile wasm.Value) { e.cells(tile) })
	})
	e.By(wasm.I32Mul, e.Apply(wasm.I32Sub, end, first), bands*TileHeight)()
}
