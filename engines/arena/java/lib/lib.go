// Package lib is the Java class library.
//
// Most of it is Java, under java/, one class a file, and is compiled class by
// class as programs need it. So callbacks, pausing and the count of steps and
// memory work there as in a user's code. Members and classes without an access
// modifier are shared by the whole library and hidden from users. Whatever the
// JDK has and these sources lack, the checker reports as not available.
//
// What is hot or intricate is a native in Go. A native charges the machine for
// its work before it does it or, if it may end early, in small instalments. It
// never calls back into Java and keeps no state of its own.
package lib

import (
	"embed"
	"io/fs"
	"strings"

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

// Native returns the implementation of a native method, or nil if it is none of
// the library's. A key is the binary name of the class, the method and its
// erased parameter types, as in "java.lang.String.indexOf(String,int)".
func Native(key string) vm.Native {
	qualified, params, _ := strings.Cut(strings.TrimSuffix(key, ")"), "(")
	dot := strings.LastIndexByte(qualified, '.')
	class, method := qualified[:max(dot, 0)], qualified[dot+1:]
	switch class {
	case "java.lang.String":
		return stringNative(method, params)
	case "java.lang.Chars", "java.lang.TextBuffer":
		return bufferNative(method)
	case "java.lang.Character":
		return characterNative(method)
	case "java.lang.Integer", "java.lang.Long":
		return integerNative(method)
	case "java.lang.Float", "java.lang.Double", "java.util.Formatter":
		return floatNative(method)
	case "java.lang.Math", "java.util.Random":
		return mathNative(method)
	case "java.util.Arrays":
		return arrayNative(method)
	case "java.util.regex.Pattern", "java.util.regex.Matcher":
		return patternNative(method)
	case "java.lang.System", "java.io.PrintStream":
		return systemNative(method)
	}
	return nil
}

func systemNative(method string) vm.Native {
	switch method {
	case "nanoTime":
		// A step counts as a microsecond, so that waiting for some milliseconds ends within a turn.
		return func(m *machine, _ []value) value { return vm.Long(m.Steps() * 1000) }
	case "emit":
		return emit
	case "emitLine":
		return func(m *machine, args []value) value {
			emit(m, args)
			m.Print([]uint16{'\n'})
			return 0
		}
	}
	return nil
}

func emit(m *machine, args []value) value {
	if args[0].Ref() == vm.Null {
		m.Print([]uint16{'n', 'u', 'l', 'l'})
	} else {
		m.Print(m.Chars(args[0].Ref()))
	}
	return 0
}
