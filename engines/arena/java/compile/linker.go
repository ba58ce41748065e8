// Package compile turns checked trees into code for the vm, a method at a time.
//
// Nothing is compiled before a machine calls it. The [Linker] answers the
// machine's questions: it lays out a class when code first names it, and
// compiles a method in one pass over its tree.
//
// Locals take registers as they are declared, and temporaries lie above them
// like a stack. An expression writes its destination last of all, so it can be
// computed straight into a variable that it also reads.
//
// A lambda or a local class keeps a copy of each variable that it captures in
// a hidden field, and an inner class keeps its outer instance so. Whoever makes
// the object fills these in before any constructor runs.
//
// The code of a method depends on the source alone, never on what was compiled
// before it. Step counts rest on that.
package compile

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/check"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
)

// Linker supplies one vm.Program with the user's classes and the library's.
type Linker struct {
	program *vm.Program
	library *check.Library
	user    []*types.Class
	natives func(key string) vm.Native

	classes map[*types.Class]*class
	methods map[*types.Method]*vm.Method
	fields  map[*types.Field]int32 // the offset, or for a static field the global
	uses    map[*types.Class]*usage
	boxes   map[*types.Class]int32 // the first global of a wrapper's small values
}

// NewProgram returns a program of the user's top-level classes. Natives finds
// the library's native methods by the keys that [vm.Builtin] describes.
func NewProgram(library *check.Library, user []*types.Class, natives func(key string) vm.Native) *vm.Program {
	l := &Linker{
		library: library, user: user, natives: natives,
		classes: map[*types.Class]*class{},
		methods: map[*types.Method]*vm.Method{},
		fields:  map[*types.Field]int32{},
		uses:    map[*types.Class]*usage{},
		boxes:   map[*types.Class]int32{},
	}
	l.program = vm.NewProgram(l)
	return l.program
}

// origin is what the linker notes in a vm.Method.
type origin struct {
	owner    *types.Class  // whose text holds the code
	declared *types.Method // nil for a method that is made up
	build    func(*function)
}

// Class returns the user's top-level class of that name, or else the library's.
func (l *Linker) Class(name string) *vm.Class {
	for _, c := range l.user {
		if c.BinaryName == name {
			return l.class(c).Class
		}
	}
	if c := l.library.Class(name); c != nil {
		return l.class(c).Class
	}
	return nil
}

// Compile returns the code of a method.
func (l *Linker) Compile(m *vm.Method) *vm.Body {
	from := m.Origin.(*origin)
	f := newFunction(l, m, from.owner)
	from.build(f)
	return f.finish()
}

// Override returns what a call of the declared method runs for an object of c.
func (l *Linker) Override(c *vm.Class, declared *vm.Method) *vm.Method {
	m := declared.Origin.(*origin).declared
	switch from := c.Origin.(type) {
	case *types.Class:
		return l.method(from.Implementation(m))
	case *lambda:
		if found := from.face.Implementation(m); found != nil && !found.Has(types.Abstract) {
			return l.method(found)
		}
		return from.body
	}
	return declared // an array has only Object's methods
}

// Entry returns a method that the host can call.
func (l *Linker) Entry(c *vm.Class, name string) *vm.Method {
	symbol, ok := c.Origin.(*types.Class)
	if !ok {
		return nil
	}
	if name == "new" {
		return l.constructorEntry(symbol)
	}
	for _, ancestor := range symbol.Ancestors() {
		for _, m := range ancestor.MethodsNamed(name) {
			switch {
			case m.Has(types.Static) && name == "main" && parameterKey(m) == "String[]":
				return l.staticEntry(m, &tree.ArrayLiteral{Typed: typed(m.Signature().Params[0])})
			case m.Implied == types.EnumValues:
				return l.staticEntry(m)
			case !m.Has(types.Static|types.Abstract) && len(m.ParamNames) == 0:
				return l.method(symbol.Implementation(m))
			}
		}
	}
	return nil
}

func (l *Linker) constructorEntry(c *types.Class) *vm.Method {
	i := slices.IndexFunc(c.Constructors(), func(m *types.Method) bool { return len(m.ParamNames) == 0 })
	if i < 0 || c.Has(types.Abstract|types.Interface|types.Enum) || c.Enclosing != nil {
		return nil
	}
	return l.hiddenMethod(c, "new", func(f *function) {
		this := f.temp()
		f.emitInit(c)
		f.callOn(this, c.Constructors()[i], nil, this)
		f.emit(bytecode.Instr{Op: bytecode.Return})
	})
}

func (l *Linker) staticEntry(m *types.Method, args ...tree.Expr) *vm.Method {
	return l.hiddenMethod(m.Owner, m.Name, func(f *function) {
		f.emitInit(m.Owner)
		f.leave(call(nil, m, args...))
	})
}

func (l *Linker) newMethod(name string, from *origin) *vm.Method {
	owner := from.owner
	return &vm.Method{Class: l.class(owner).Class, Name: name, File: fileName(owner), User: !owner.Has(types.Library), Origin: from}
}

func (l *Linker) hiddenMethod(owner *types.Class, name string, build func(*function)) *vm.Method {
	m := l.newMethod(name, &origin{owner: owner, build: build})
	m.Hidden = true
	return m
}

// fileName gives the user's files the names that they came under, and the library's those that Java shows.
func fileName(c *types.Class) string {
	if c.Has(types.Library) {
		return c.File[strings.LastIndexByte(c.File, '/')+1:]
	}
	return c.File
}

func (l *Linker) method(m *types.Method) *vm.Method {
	if l.methods[m] == nil {
		made := l.newMethod(m.Name, &origin{owner: m.Owner, declared: m, build: func(f *function) { f.method(m) }})
		made.Hidden = m.Has(types.Native) || m.Implied != types.NotImplied
		l.methods[m] = made
	}
	return l.methods[m]
}

// body returns the tree of a method, or nil if it is abstract or native.
func (l *Linker) body(m *types.Method) *tree.Body {
	if m.Implied != types.NotImplied {
		return l.impliedBody(m)
	}
	return must(check.Body(m))
}

func initializers(c *types.Class) *tree.Initializers { return must(check.Initializers(c)) }

// must panics at a mistake in the library's source. The machine reports that as a fault.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// libraryMethod returns a method or constructor that the language relies on.
func (l *Linker) libraryMethod(class, name, parameters string) *types.Method {
	c := l.library.Class(class)
	for _, m := range slices.Concat(c.MethodsNamed(name), c.Constructors()) {
		if m.Name == name && parameterKey(m) == parameters {
			return m
		}
	}
	panic("the library lacks " + class + "." + name + "(" + parameters + ")")
}

func parameterKey(m *types.Method) string {
	var names []string
	for _, t := range m.Signature().Params {
		names = append(names, types.Erase(t).String())
	}
	return strings.Join(names, ",")
}

func nativeKey(m *types.Method) string {
	return m.Owner.BinaryName + "." + m.Name + "(" + parameterKey(m) + ")"
}

// native returns the number of a native method. A missing one fails only if it is called.
func (l *Linker) native(m *types.Method) int32 {
	key := nativeKey(m)
	run := unavailable("native " + m.String())
	if m.Owner.Has(types.Library) {
		if run = vm.Builtin(key); run == nil {
			run = l.natives(key)
		}
	}
	if run == nil {
		run = func(*vm.Machine, []vm.Value) vm.Value { panic("no native " + key) }
	}
	return l.program.Native(key, run, len(m.ParamNames), !m.Has(types.Static))
}
