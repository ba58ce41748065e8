package vm

import (
	"fmt"
	"strings"
)

// Builtin returns the natives that reach into the machine itself, or nil. A key
// is the binary name of the class, the method and its erased parameter types,
// as in "java.lang.Class.isInstance(Object)".
func Builtin(key string) Native {
	switch key {
	case "java.lang.Object.getClass()":
		return func(m *Machine, args []Value) Value { return m.classObject(m.ClassOf(args[0].Ref())) }
	case "java.lang.Object.hashCode()", "java.lang.System.identityHashCode(Object)":
		return func(m *Machine, args []Value) Value {
			if args[0] == 0 {
				return 0
			}
			return Int(m.identityHash(args[0].Ref()))
		}
	case "java.lang.Object.clone()":
		return clone
	case "java.lang.String.intern()":
		return func(m *Machine, args []Value) Value { return m.Intern(args[0].Ref()).Value() }
	case "java.lang.System.arraycopy(Object,int,Object,int,int)":
		return arraycopy
	}
	if strings.HasSuffix(key, ".newArrayLike(Object,int)") {
		return func(m *Machine, args []Value) Value {
			return m.newArray(m.ClassOf(args[0].Ref()), int(args[1])).Value()
		}
	}
	if method, ok := strings.CutPrefix(key, "java.lang.Class."); ok {
		return classNative(method)
	}
	if method, ok := strings.CutPrefix(key, "java.lang.Throwable."); ok {
		return traceNative(method)
	}
	return nil
}

func (m *Machine) classObject(c *Class) Value {
	if c == nil {
		return 0
	}
	return m.literal(m.program.ClassLiteral(c)).Value()
}

func classNative(method string) Native {
	of := func(answer func(*Machine, *Class) Value) Native {
		return func(m *Machine, args []Value) Value { return answer(m, m.Described(args[0].Ref())) }
	}
	switch method {
	case "getName()":
		return of(func(m *Machine, c *Class) Value { return m.Intern(m.NewText(c.Name)).Value() })
	case "getSimpleName()":
		return of(func(m *Machine, c *Class) Value { return m.Intern(m.NewText(c.SimpleName)).Value() })
	case "isInterface()":
		return of(func(_ *Machine, c *Class) Value { return Bool(c.Interface) })
	case "isArray()":
		return of(func(_ *Machine, c *Class) Value { return Bool(c.Element != nil) })
	case "isEnum()":
		return of(func(_ *Machine, c *Class) Value { return Bool(c.Enum) })
	case "isPrimitive()":
		return of(func(_ *Machine, c *Class) Value { return Bool(c.Kind != KindRef) })
	case "enumValues()":
		return of(func(m *Machine, c *Class) Value { return m.passOn(m.program.entry(c, "values")) })
	case "getComponentType()":
		return of(func(m *Machine, c *Class) Value { return m.classObject(c.Element) })
	case "getSuperclass()":
		return of(func(m *Machine, c *Class) Value {
			if c.Interface {
				return 0
			}
			return m.classObject(c.Super)
		})
	case "isInstance(Object)":
		return func(m *Machine, args []Value) Value {
			return Bool(args[1] != 0 && m.program.passes(m.ClassOf(args[1].Ref()), m.Described(args[0].Ref())))
		}
	case "isAssignableFrom(Class)":
		return func(m *Machine, args []Value) Value {
			return Bool(m.program.passes(m.Described(args[1].Ref()), m.Described(args[0].Ref())))
		}
	}
	return nil
}

func traceNative(method string) Native {
	of := func(answer func(*Machine, Frame) Value) Native {
		return func(m *Machine, args []Value) Value {
			return answer(m, m.program.frameAt(m.Ints(args[0].Ref())[args[1]]))
		}
	}
	switch method {
	case "captureTrace()":
		return func(m *Machine, _ []Value) Value {
			m.Charge(throwSteps)
			return m.captureTrace().Value()
		}
	case "traceLength(int[])":
		return func(m *Machine, args []Value) Value { return Value(m.Len(args[0].Ref())) }
	case "traceClass(int[],int)":
		return of(func(m *Machine, f Frame) Value { return m.NewText(f.Class).Value() })
	case "traceMethod(int[],int)":
		return of(func(m *Machine, f Frame) Value { return m.NewText(f.Method).Value() })
	case "traceFile(int[],int)":
		return of(func(m *Machine, f Frame) Value { return m.NewText(f.File).Value() })
	case "traceLine(int[],int)":
		return of(func(_ *Machine, f Frame) Value { return Value(f.Line) })
	}
	return nil
}

func clone(m *Machine, args []Value) Value {
	original := args[0].Ref()
	c, size := m.ClassOf(original), m.sizeOf(original)
	var copied Ref
	switch {
	case c.Element != nil:
		copied = m.newSequence(c, m.Len(original))
	case m.program.passes(c, m.program.Class("java.lang.Cloneable")):
		m.Charge(size / bytesPerStep)
		copied = m.allocate(c, size)
	default:
		m.Throw("java.lang.CloneNotSupportedException", c.Name)
	}
	copy(m.memory[copied:][headerSize:size], m.memory[original:][headerSize:size])
	return copied.Value()
}

func arraycopy(m *Machine, args []Value) Value {
	source, from, target, to, n := args[0].Ref(), int(args[1]), args[2].Ref(), int(args[3]), int(args[4])
	sourceClass, targetClass := m.ClassOf(source), m.ClassOf(target)
	if sourceClass.Element == nil || targetClass.Element == nil || sourceClass.unit != targetClass.unit {
		m.Throw("java.lang.ArrayStoreException", mismatchMessage(sourceClass, targetClass))
	}
	if from < 0 || to < 0 || n < 0 || from+n > m.Len(source) || to+n > m.Len(target) {
		m.Throw("java.lang.ArrayIndexOutOfBoundsException", "arraycopy: "+rangeMessage(sourceClass, from, m.Len(source), to, m.Len(target), n))
	}
	size := sourceClass.unit.Size()
	m.Charge(n * size / bytesPerStep)
	fitting := n
	if !m.program.passes(sourceClass, targetClass) {
		m.Charge(n)
		for i, element := range m.Refs(source)[from : from+n] {
			if element != Null && !m.program.passes(m.ClassOf(element), targetClass.Element) {
				fitting = i
				break
			}
		}
	}
	copy(m.memory[int(target)+headerSize+to*size:], m.memory[int(source)+headerSize+from*size:][:fitting*size])
	if fitting < n {
		m.Throw("java.lang.ArrayStoreException", fmt.Sprintf(
			"arraycopy: element type mismatch: can not cast one of the elements of %s[] to the type of the destination array, %s",
			sourceClass.Element.Name, targetClass.Element.Name))
	}
	return 0
}

func elementWord(array *Class) string {
	if array.unit == KindRef {
		return "object array"
	}
	return array.unit.String()
}

func mismatchMessage(source, target *Class) string {
	switch {
	case source.Element == nil:
		return "arraycopy: source type " + source.Name + " is not an array"
	case target.Element == nil:
		return "arraycopy: destination type " + target.Name + " is not an array"
	}
	return "arraycopy: type mismatch: can not copy " + elementWord(source) + "[] into " + elementWord(target) + "[]"
}

func rangeMessage(array *Class, from, sourceLength, to, targetLength, n int) string {
	outside := func(what string, index, length int) string {
		return fmt.Sprintf("%s index %d out of bounds for %s[%d]", what, index, elementWord(array), length)
	}
	switch {
	case from < 0:
		return outside("source", from, sourceLength)
	case to < 0:
		return outside("destination", to, targetLength)
	case n < 0:
		return fmt.Sprintf("length %d is negative", n)
	case from+n > sourceLength:
		return outside("last source", from+n, sourceLength)
	}
	return outside("last destination", to+n, targetLength)
}
