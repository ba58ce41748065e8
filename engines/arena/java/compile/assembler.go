package compile

import (
	"math"
	"slices"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
)

type register = uint16

// assembler collects the code of one method: its instructions with their lines, its registers, labels and
// scopes, and what the debugger is told. It compiles no tree.
type assembler struct {
	*Linker
	target *vm.Method
	code   *vm.Body
	top    register // the lowest free one

	line      int32
	statement bool  // the next instruction begins a statement
	visible   []int // the entries of code.Locals whose scope is still open
	lastLabel int32 // the latest place that a jump may go to
	context
}

// context is what changes while the body of another method is inlined.
type context struct {
	owner       *types.Class
	this        register
	constructor bool
	registers   map[*types.Local]register
	scopes      []*scope
	current     register // holds the value of tree.Current
	inlined     *inlining
}

func (f *assembler) finish() *vm.Body {
	f.closeLocals(0)
	return f.code
}

// temp takes the next free register. The caller frees it by setting f.top back.
func (f *assembler) temp() register {
	if f.top == math.MaxUint16-2 {
		panic("too many variables in " + f.target.Name)
	}
	f.top++
	f.code.Registers = max(f.code.Registers, int(f.top))
	return f.top - 1
}

func (f *assembler) declare(v *types.Local, r register) {
	f.registers[v] = r
	if v.Name != "" {
		f.show(v.Name, v.Type, r)
	}
}

func (f *assembler) declareThis(r register) {
	f.this = r
	f.show("this", f.owner, r)
}

// show tells the debugger of a variable.
func (f *assembler) show(name string, t types.Type, r register) {
	if f.isUsers() {
		f.visible = append(f.visible, len(f.code.Locals))
		f.code.Locals = append(f.code.Locals, vm.Local{Name: name, Type: t.String(), Kind: kindOf(t), Register: r, Start: f.pc()})
	}
}

func (f *assembler) closeLocals(kept int) {
	for _, i := range f.visible[kept:] {
		f.code.Locals[i].End = f.pc()
	}
	f.visible = f.visible[:kept]
}

// scoped frees the registers and ends the variables that compile takes.
func (f *assembler) scoped(compile func()) {
	top, visible := f.top, len(f.visible)
	compile()
	f.closeLocals(visible)
	f.top = top
}

// isUsers reports whether the code at hand is what the user wrote.
func (f *assembler) isUsers() bool { return f.target.User && f.inlined == nil }

// at attributes the next instructions to a line. Inlined code stays on the line of its call.
func (f *assembler) at(pos types.Pos) {
	if pos.Line != 0 && f.inlined == nil {
		f.line = pos.Line
	}
}

// begin makes the next instruction the start of a statement.
func (f *assembler) begin(pos types.Pos) {
	if pos.Line != 0 && f.inlined == nil {
		f.line, f.statement = pos.Line, true
	}
}

func (f *assembler) pc() int32 { return int32(len(f.code.Code)) }

func (f *assembler) emit(in bytecode.Instr) {
	in.Statement, f.statement = f.statement, false
	f.code.Code = append(f.code.Code, in)
	f.code.Lines = append(f.code.Lines, f.line)
}

func (f *assembler) move(dst, src register) {
	if dst != src {
		f.emit(bytecode.Instr{Op: bytecode.Add, A: dst, B: src})
	}
}

func (f *assembler) constant(dst register, v vm.Value) {
	low := int32(v)
	f.emit(bytecode.Instr{Op: bytecode.Const, A: dst, K: low, J: int32((v - vm.Value(low)) >> 32)})
}

// operand is the second operand of an instruction: a register, a constant or their sum.
type operand struct {
	register register
	mask     int8
	constant int32
}

func inRegister(r register) operand { return operand{register: r, mask: -1} }

func (y operand) of(in bytecode.Instr) bytecode.Instr {
	in.C, in.Mask, in.K = y.register, y.mask, y.constant
	return in
}

// label is a place in the code, which jumps may name before it is known.
type label struct {
	placed bool
	pc     int32
	jumps  []int32
}

func (f *assembler) jump(to *label) { f.jumpIf(bytecode.Instr{Op: bytecode.Jump}, to) }

func (f *assembler) jumpIf(in bytecode.Instr, to *label) {
	if to.placed {
		in.J = to.pc - f.pc() - 1
	} else {
		to.jumps = append(to.jumps, f.pc())
	}
	f.emit(in)
}

// place puts a label before the next instruction. A jump that would only lead there is taken back.
func (f *assembler) place(l *label) {
	last := f.pc() - 1
	if n := len(l.jumps) - 1; n >= 0 && l.jumps[n] == last && f.lastLabel <= last {
		if in := f.code.Code[last]; in.Op == bytecode.Jump && !in.Statement {
			l.jumps, f.code.Code, f.code.Lines = l.jumps[:n], f.code.Code[:last], f.code.Lines[:last]
		}
	}
	l.placed, l.pc = true, f.fixedPC()
	for _, at := range l.jumps {
		f.code.Code[at].J = l.pc - at - 1
	}
}

// fixedPC returns the place of the next instruction, and keeps all before it where they are.
func (f *assembler) fixedPC() int32 {
	f.lastLabel = f.pc()
	return f.lastLabel
}

// within compiles the inside of a scope, and places its end.
func (f *assembler) within(s *scope, compile func()) {
	f.scopes = append(f.scopes, s)
	f.scoped(compile)
	f.scopes = f.scopes[:len(f.scopes)-1]
	f.place(&s.end)
}

func (f *assembler) scopeOf(node any) int {
	return slices.IndexFunc(f.scopes, func(s *scope) bool { return s.node == node })
}
