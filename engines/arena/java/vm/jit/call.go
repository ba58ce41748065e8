package jit

import (
	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/internal/wasm"
)

// window is the address of the registers that an instruction hands over.
func (t *translator) window(in *bytecode.Instr) value {
	return t.By(wasm.I32Add, t.frame, registerSize*int(in.W))
}

// pass copies the two operands into the window. The slow path does the same, so the code may still get stuck afterwards.
func (t *translator) pass(in *bytecode.Instr) {
	x, y := t.read(in.B), t.y(in)
	t.Store(wasm.I64Store, t.frame, registerSize*int(in.W), x)
	t.Store(wasm.I64Store, t.frame, registerSize*(int(in.W)+1), y)
}

// call writes a call of a method around what invoke writes, which gives fuelArg the outcome of the callee's function.
func (t *translator) call(in *bytecode.Instr, invoke func(window, nesting value)) {
	window, nesting := t.window(in), t.Var(detailArg)
	t.stuckIf(t.Apply(wasm.I32Or, t.isZero(nesting), t.Apply(wasm.I32GreaterUnsigned, window, t.field(lastFrameField))))
	t.pass(in)
	invoke(window, t.By(wasm.I32Sub, nesting, 1))
	t.Seldom(t.isNegative(t.fuel), func() {
		t.Leave(t.Invoke(unwindFunction, t.shared, t.Number(int(t.entry)+t.at+1), nesting, t.fuel))
	})
	t.write(in.A, t.result())
}

func (t *translator) callMethod(in *bytecode.Instr, entry int32) {
	if t.methods[entry] == 0 {
		t.stuckIf(t.Number(1))
		return
	}
	t.call(in, func(window, nesting value) {
		t.Assign(fuelArg, t.Invoke(t.methods[entry], t.shared, window, nesting, t.fuel))
	})
}

// callVirtual calls the methods of the few classes that are known directly, so that the browser can inline them.
func (t *translator) callVirtual(in *bytecode.Instr) {
	class := t.keep(t.number, t.Load(wasm.I32Load, t.object(in.B), 0))
	t.call(in, func(window, nesting value) {
		done := t.Block()
		for _, k := range t.known(in.J) {
			if function := t.methods[k.answer]; function != 0 {
				t.When(t.By(wasm.I32Eq, class, int(k.class)), func() {
					t.Assign(fuelArg, t.Invoke(function, t.shared, window, nesting, t.fuel))
					t.Branch(done)
				})
			}
		}
		site := t.keep(t.number, t.siteAt(t.answer(class, t.Number(int(in.J)))))
		t.stuckIf(t.By(wasm.I32LessSigned, site, 1))
		t.Assign(fuelArg, t.invokeSite(site, window, nesting))
		t.End()
	})
}

// callIntrinsic tries a slow instruction. It is the last of its block, so the fuel is exact.
func (t *translator) callIntrinsic(in *bytecode.Instr) {
	function, detail := t.intrinsicFor(in)
	if function == 0 {
		t.stuckIf(t.Number(1))
		return
	}
	operands := t.window(in)
	switch in.Op {
	case bytecode.Native:
		t.pass(in)
	case bytecode.SameText, bytecode.RemDouble:
		// These have no window, so their operands go through Shared.
		x, y := t.read(in.B), t.y(in)
		t.Store(wasm.I64Store, t.shared, operandsField, x)
		t.Store(wasm.I64Store, t.shared, operandsField+registerSize, y)
		operands = t.By(wasm.I32Add, t.shared, operandsField)
	}
	fuel := t.By(wasm.I32Sub, t.fuel, in.Op.Info().Steps-1)
	left := t.keep(t.number, t.Invoke(function, t.shared, operands, t.Number(detail), fuel))
	t.stuckIf(t.isNegative(left))
	t.Assign(fuelArg, left)
	t.write(in.A, t.result())
}
