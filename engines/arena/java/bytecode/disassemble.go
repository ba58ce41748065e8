package bytecode

import (
	"fmt"
	"strings"
)

// Disassemble returns code as text, an instruction a line with its number. A jump shows the number of its target.
func Disassemble(code []Instr) string {
	var text strings.Builder
	for at, in := range code {
		info := in.Op.Info()
		var operands []string
		add := func(present bool, format string, args ...any) {
			if present {
				operands = append(operands, fmt.Sprintf(format, args...))
			}
		}
		add(info.Operands&UsesA != 0, "r%d", in.A)
		add(info.Operands&UsesX != 0, "r%d", in.B)
		add(info.Operands&UsesY != 0, "%s", in.y())
		add(info.Operands&UsesWindow != 0, "window r%d", in.W)
		add(in.Op.IsJump(), "%s %d", info.J, at+1+int(in.J))
		add(!in.Op.IsJump() && info.J != Unused, "%s %d", info.J, in.J)
		fmt.Fprintf(&text, "%d %s %s\n", at, info.Name, strings.Join(operands, ", "))
	}
	return text.String()
}

func (in Instr) y() string {
	switch {
	case in.Mask == 0:
		return fmt.Sprint(in.K)
	case in.K == 0:
		return fmt.Sprintf("r%d", in.C)
	}
	return fmt.Sprintf("r%d%+d", in.C, in.K)
}
