package compile

import (
	"sort"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
)

// choice is one constant of a case.
type choice struct {
	types.Constant
	to *label
}

func (f *function) switchStmt(s *tree.Switch) {
	around := &scope{node: s}
	f.within(around, func() {
		entries := make([]label, len(s.Cases))
		otherwise := &around.end
		var choices []choice
		for i, c := range s.Cases {
			for _, value := range c.Values {
				choices = append(choices, choice{value, &entries[i]})
			}
			if c.Default {
				otherwise = &entries[i]
			}
		}
		f.begin(s.Pos)
		f.scoped(func() {
			tag := f.register(s.Tag)
			if kindOf(s.Tag.Type()) == vm.KindRef {
				f.chooseText(s.Tag, tag, choices, otherwise)
				return
			}
			sort.Slice(choices, func(i, j int) bool { return choices[i].Int < choices[j].Int })
			f.chooseNumber(tag, choices, otherwise)
		})
		for i, c := range s.Cases {
			f.place(&entries[i])
			f.stmts(c.Body)
		}
	})
}

// chooseNumber jumps through a table where the sorted choices are dense, and halves them where not.
func (f *assembler) chooseNumber(tag register, choices []choice, otherwise *label) {
	if len(choices) <= 3 {
		for _, c := range choices {
			f.jumpIf(bytecode.Instr{Op: bytecode.IfEqual, B: tag, K: int32(c.Int)}, c.to)
		}
		f.jump(otherwise)
		return
	}
	low, high := choices[0].Int, choices[len(choices)-1].Int
	if high-low > 4*int64(len(choices)) {
		var upper label
		half := len(choices) / 2
		f.jumpIf(bytecode.Instr{Op: bytecode.IfNotLess, B: tag, K: int32(choices[half].Int)}, &upper)
		f.chooseNumber(tag, choices[:half], otherwise)
		f.place(&upper)
		f.chooseNumber(tag, choices[half:], otherwise)
		return
	}
	f.emit(bytecode.Instr{Op: bytecode.Switch, B: tag, K: int32(low), J: int32(high - low + 1)})
	for value := low; value <= high; value++ {
		if choices[0].Int == value {
			f.jump(choices[0].to)
			choices = choices[1:]
		} else {
			f.jump(otherwise)
		}
	}
	f.jump(otherwise)
	f.fixedPC()
}

// chooseText compares the texts only with cases of the right length.
func (f *function) chooseText(e tree.Expr, tag register, choices []choice, otherwise *label) {
	length, test := f.temp(), f.temp()
	f.emitOn(e, bytecode.Instr{Op: bytecode.Length, A: length, B: tag}, func() string { return `invoke "String.hashCode()"` })
	for _, c := range choices {
		var next label
		f.jumpIf(bytecode.Instr{Op: bytecode.IfUnequal, B: length, K: int32(len(c.Text))}, &next)
		f.emit(bytecode.Instr{Op: bytecode.Literal, A: test, J: f.program.Literal(c.Text)})
		f.jumpIf(inRegister(test).of(bytecode.Instr{Op: bytecode.IfEqual, B: tag}), c.to)
		f.emit(inRegister(test).of(bytecode.Instr{Op: bytecode.SameText, A: test, B: tag}))
		f.jumpIf(bytecode.Instr{Op: bytecode.IfUnequal, B: test}, c.to)
		f.place(&next)
	}
	f.jump(otherwise)
}
