// Package lib is the Java class library.
//
// Most of it is Java, under java/, one class a file, and is compiled class by
// class as programs need it. So callbacks, pausing and the count of steps and
// memory work there as in a user's code. Members and classes without an access
// modifier are shared by the whole library and hidden from users. Whatever the
// JDK has and these sources lack, the checker reports as not available.
//
// What is hot or intricate is a native in Go, and listed with its price in natives.go.
// A native charges the machine for
// its work before it does it or, if it may end early, in small instalments. It
// never calls back into Java and keeps no state of its own.
package lib

import (
	"embed"
	"io/fs"

	"tickwerk/engines/arena/java/vm"
)

//go:embed java
var sources embed.FS

// Sources returns the Java files, at paths such as java/util/List.java.
func Sources() fs.FS { return sources }

// The local names of what every native deals in.
type (
	machine = vm.Machine
	value   = vm.Value
)

func emit(m *machine, args []value) value {
	if args[0].Ref() == vm.Null {
		m.Print([]uint16{'n', 'u', 'l', 'l'})
	} else {
		m.Print(m.Chars(args[0].Ref()))
	}
	return 0
}

func emitLine(m *machine, args []value) value {
	emit(m, args)
	m.Print([]uint16{'\n'})
	return 0
}

// nanoTime counts a step as a microsecond, so that waiting for some milliseconds ends within a turn.
func nanoTime(m *machine, _ []value) value { return vm.Long(m.Steps() * 1000) }

// refuse stands in for a native that only a host can serve.
func refuse(name string) vm.Native {
	return func(m *machine, _ []value) value {
		m.ThrowUnavailable(name)
		return 0
	}
}

func classNameOf(m *machine, args []value) value {
	return m.Intern(m.NewText(m.ClassOf(args[0].Ref()).Name)).Value()
}
