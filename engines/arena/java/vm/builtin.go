package vm

import (
	"strings"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
)

// Builtin returns the natives that reach into the machine itself, or nil. A key is the binary name of the
// class, the method and its erased parameter types, as in "java.lang.Class.isInstance(Object)".
func Builtin(key string) Native { return builtins()[strings.TrimPrefix(key, "java.")] }

// builtins lists them. Beside what they allocate, they charge only where a comment says so.
func builtins() map[string]Native {
	return map[string]Native{
		"lang.Object.getClass()":               ofObject(func(m *Machine, x Ref) Value { return m.classObject(m.ClassOf(x)) }),
		"lang.Object.hashCode()":               ofObject(hashOf),
		"lang.System.identityHashCode(Object)": ofObject(hashOf),

		// A step for 32 bytes that are copied, and one for each element whose class must be tested.
		"lang.Object.clone()":                              clone,
		"lang.System.arraycopy(Object,int,Object,int,int)": arraycopy,
		"util.Arrays.newArrayLike(Object,int)": func(m *Machine, args []Value) Value {
			return m.newArray(m.ClassOf(args[0].Ref()), int(args[1])).Value()
		},

		// Eight steps, and one for eight characters.
		"lang.String.intern()":       ofObject(func(m *Machine, x Ref) Value { return m.Intern(x).Value() }),
		"lang.Class.getName()":       ofClass(func(m *Machine, c *Class) Value { return m.Intern(m.NewText(c.Name)).Value() }),
		"lang.Class.getSimpleName()": ofClass(func(m *Machine, c *Class) Value { return m.Intern(m.NewText(c.SimpleName)).Value() }),

		"lang.Class.isInterface()":      ofClass(func(_ *Machine, c *Class) Value { return Bool(c.Interface) }),
		"lang.Class.isArray()":          ofClass(func(_ *Machine, c *Class) Value { return Bool(c.Element != nil) }),
		"lang.Class.isEnum()":           ofClass(func(_ *Machine, c *Class) Value { return Bool(c.Enum) }),
		"lang.Class.isPrimitive()":      ofClass(func(_ *Machine, c *Class) Value { return Bool(c.Kind != KindRef) }),
		"lang.Class.enumValues()":       ofClass(func(m *Machine, c *Class) Value { return m.passOn(m.program.entry(c, "values")) }),
		"lang.Class.getComponentType()": ofClass(func(m *Machine, c *Class) Value { return m.classObject(c.Element) }),
		"lang.Class.getSuperclass()":    ofClass(superclassOf),
		"lang.Class.isInstance(Object)": func(m *Machine, args []Value) Value {
			return Bool(args[1] != 0 && m.program.passes(m.ClassOf(args[1].Ref()), m.Described(args[0].Ref())))
		},
		"lang.Class.isAssignableFrom(Class)": func(m *Machine, args []Value) Value {
			return Bool(m.program.passes(m.Described(args[1].Ref()), m.Described(args[0].Ref())))
		},

		// Taking a trace costs throwSteps, and a step for each frame.
		"lang.Throwable.captureTrace()": func(m *Machine, _ []Value) Value {
			m.Charge(throwSteps)
			return m.captureTrace().Value()
		},
		"lang.Throwable.traceLength(int[])":     ofObject(func(m *Machine, x Ref) Value { return Value(m.Len(x)) }),
		"lang.Throwable.traceClass(int[],int)":  ofFrame(func(m *Machine, f Frame) Value { return m.NewText(f.Class).Value() }),
		"lang.Throwable.traceMethod(int[],int)": ofFrame(func(m *Machine, f Frame) Value { return m.NewText(f.Method).Value() }),
		"lang.Throwable.traceFile(int[],int)":   ofFrame(func(m *Machine, f Frame) Value { return m.NewText(f.File).Value() }),
		"lang.Throwable.traceLine(int[],int)":   ofFrame(func(_ *Machine, f Frame) Value { return Value(f.Line) }),
	}
}

func ofObject(answer func(*Machine, Ref) Value) Native {
	return func(m *Machine, args []Value) Value { return answer(m, args[0].Ref()) }
}

func ofClass(answer func(*Machine, *Class) Value) Native {
	return func(m *Machine, args []Value) Value { return answer(m, m.Described(args[0].Ref())) }
}

func ofFrame(answer func(*Machine, Frame) Value) Native {
	return func(m *Machine, args []Value) Value {
		return answer(m, m.program.frameAt(m.Ints(args[0].Ref())[args[1]]))
	}
}

func hashOf(m *Machine, object Ref) Value {
	if object == Null {
		return 0
	}
	return Int(m.identityHash(object))
}

func superclassOf(m *Machine, c *Class) Value {
	if c.Interface {
		return 0
	}
	return m.classObject(c.Super)
}

func (m *Machine) classObject(c *Class) Value {
	if c == nil {
		return 0
	}
	return m.literal(m.program.ClassLiteral(c)).Value()
}

func clone(m *Machine, args []Value) Value {
	original := args[0].Ref()
	c := m.ClassOf(original)
	size := c.layout.SizeWith(m.Len(original))
	var copied Ref
	switch {
	case c.Element != nil:
		copied = m.newSequence(c, m.Len(original))
	case m.program.passes(c, m.program.Class("java.lang.Cloneable")):
		m.Charge(size / bytecode.BytesPerStep)
		copied = m.allocate(c, size)
	default:
		m.Throw("java.lang.CloneNotSupportedException", c.Name)
	}
	copy(m.heap.Memory[copied:][heap.HeaderSize:size], m.heap.Memory[original:][heap.HeaderSize:size])
	return copied.Value()
}
