package lib

import (
	"tickwerk/engines/arena/java/lib/regex"
	"tickwerk/engines/arena/java/vm"
)

// translatePattern leaves the program and the group names, or else a description, in the array that it is given.
func translatePattern(m *machine, args []value) value {
	program, names, fault := regex.Compile(m.Chars(args[0].Ref()), regex.Flags(args[1]), m)
	if fault != nil {
		description := m.NewText(fault.Description)
		m.Refs(args[2].Ref())[2] = description
		return value(fault.Index)
	}
	code := m.NewArray("int", len(program))
	copy(m.Ints(code), program)
	texts := make([]value, len(names))
	for i, name := range names {
		if name != "" {
			texts[i] = m.NewText(name).Value()
		}
	}
	groupNames := stringArray(m, texts)
	copy(m.Refs(args[2].Ref()), []vm.Ref{code, groupNames})
	return 0
}

func runPattern(m *machine, args []value) value {
	program, text, groups := m.Ints(args[0].Ref()), m.Chars(args[1].Ref()), m.Ints(args[4].Ref())
	return vm.Bool(regex.Run(program, text, int(args[2]), regex.Mode(args[3]), groups, m))
}
