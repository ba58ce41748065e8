package vm

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/arena/java/vm/jit"
)

// Linker supplies classes and code when a program first needs them.
type Linker interface {
	// Class returns the class of a binary name, or nil.
	Class(name string) *Class
	// Compile returns the code of a method.
	Compile(m *Method) *Body
	// Override returns what a call of the declared method runs for an object of c.
	Override(c *Class, declared *Method) *Method
	// Entry returns the method without parameters that objects of c have under
	// this name, or nil. The name "new" stands for initialising the class and
	// running its constructor, and "main" and "values" also for the static
	// methods of a program and of an enum.
	Entry(c *Class, name string) *Method
}

// Native is a method written in Go. An instance method gets its object first.
// It cannot call Java code, and the collector never runs while it does.
type Native func(m *Machine, args []Value) Value

// Program is the code and the classes that any number of machines share. It
// grows as they run, so they must not run at the same time. Nothing that a
// machine can observe depends on how far it has grown.
type Program struct {
	// NextStop returns the first line from a place on that has code, or 0.
	NextStop func(from Place) int

	linker   Linker
	code     []bytecode.Instr
	owners   []*Method // for each instruction
	compiled []*Method // in the order of their code
	maxFrame int

	classes    []*Class
	layouts    []*heap.Layout // of the classes
	named      map[string]*Class
	primitives [KindVoid + 1]*Class
	text       *Class             // String
	tables     []jit.Table        // by class
	answers    []int32            // by table and selector: a method's entry or a test's outcome, 0 if not yet known
	untabled   map[[2]int32]int32 // the answers for selectors from maxTabled on
	selectors  []any              // a *Method to dispatch or a *Class to test for
	entries    map[entryKey]*Method

	globals  []any // what each holds: a literal's text, a *Class for its class object, a *Method that initialises, or nil
	literals map[any]int32
	methods  []*Method // as bytecode.Link numbers them
	natives  []nativeCall
	recipes  [][]Kind // as bytecode.Concat numbers them

	translation *translation // nil if the program is only interpreted
}

type entryKey struct {
	class *Class
	name  string
}

type nativeCall struct {
	key      string
	run      Native
	args     int
	receiver bool // the first of the args
}

// maxTabled bounds the tables, which otherwise grow with classes times selectors.
const maxTabled = 2048

// haltAt is where the host's calls return to. It is never executed, and the instruction before it stands for their caller.
const haltAt = 1

// NewProgram returns an empty program. Class 0 is that of null, whose table
// stays empty; no selector and no global has the number 0, so that can mean none.
func NewProgram(linker Linker) *Program {
	return &Program{
		linker:    linker,
		code:      []bytecode.Instr{{Op: bytecode.Call}, {}},
		owners:    []*Method{nil, nil},
		classes:   []*Class{{Name: "null"}},
		layouts:   []*heap.Layout{{}},
		tables:    []jit.Table{{}},
		selectors: []any{nil},
		named:     map[string]*Class{},
		untabled:  map[[2]int32]int32{},
		entries:   map[entryKey]*Method{},
		globals:   []any{nil},
		literals:  map[any]int32{},
	}
}

// AddClass gives a new class its number. It comes before anything else is done with it.
func (p *Program) AddClass(c *Class) *Class {
	c.id = int32(len(p.classes))
	var table jit.Table
	switch {
	case c.Element != nil:
		c.layout.Unit, table.Unit = c.Element.Kind, int32(c.Element.Kind.Size())
	case c.Name == "java.lang.String":
		c.layout.Unit, p.text = KindChar, c
	default:
		c.layout.Size = heap.HeaderSize
	}
	p.classes, p.layouts = append(p.classes, c), append(p.layouts, &c.layout)
	p.tables = append(p.tables, table)
	return c
}

// Class returns the class or primitive type of a name, or nil.
func (p *Program) Class(name string) *Class {
	c := p.named[name]
	if c != nil {
		return c
	}
	for kind := KindBoolean; kind <= KindVoid; kind++ {
		if kind.String() == name {
			c = p.Primitive(kind)
		}
	}
	if c == nil {
		c = p.linker.Class(name)
	}
	p.named[name] = c
	return c
}

// Primitive returns the class that stands for a primitive type.
func (p *Program) Primitive(kind Kind) *Class {
	if p.primitives[kind] == nil {
		p.primitives[kind] = p.AddClass(&Class{Name: kind.String(), SimpleName: kind.String(), Kind: kind})
	}
	return p.primitives[kind]
}

// ArrayOf returns the class of arrays of element.
func (p *Program) ArrayOf(element *Class) *Class {
	if element.array != nil {
		return element.array
	}
	name := element.Name
	if element.Kind != KindRef {
		name = "LZBSCIJFDV"[element.Kind:][:1]
	} else if !strings.HasPrefix(name, "[") {
		name = "L" + name + ";"
	}
	array := &Class{Name: "[" + name, SimpleName: element.SimpleName + "[]", Element: element}
	element.array = p.AddClass(array)
	array.Super = p.Class("java.lang.Object")
	array.Interfaces = []*Class{p.Class("java.lang.Cloneable")}
	return array
}

// AddGlobals reserves n globals and returns the number of the first.
func (p *Program) AddGlobals(n int) int32 {
	p.globals = append(p.globals, make([]any, n)...)
	return int32(len(p.globals) - n)
}

// Literal returns the global of a string constant.
func (p *Program) Literal(units []uint16) int32 { return p.literal(textKey(units)) }

// ClassLiteral returns the global of c's class object.
func (p *Program) ClassLiteral(c *Class) int32 {
	t := &p.tables[c.id]
	if t.Literal == 0 {
		t.Literal = p.literal(c)
	}
	return t.Literal
}

// Initialiser returns the global by which bytecode.Init runs m once.
func (p *Program) Initialiser(m *Method) int32 {
	m.prepares = p.literal(m)
	return m.prepares
}

func (p *Program) literal(content any) int32 {
	global, ok := p.literals[content]
	if !ok {
		global = int32(len(p.globals))
		p.globals = append(p.globals, content)
		p.literals[content] = global
	}
	return global
}

// Selector returns the number by which bytecode.Virtual calls the overriders of m.
func (p *Program) Selector(m *Method) int32 { return p.selector(&m.selector, m) }

// Test returns the number by which bytecode.Cast and bytecode.InstanceOf test for c.
func (p *Program) Test(c *Class) int32 { return p.selector(&c.selector, c) }

func (p *Program) selector(number *int32, meaning any) int32 {
	if *number == 0 {
		*number = int32(len(p.selectors))
		p.selectors = append(p.selectors, meaning)
	}
	return *number
}

// Link returns the number by which bytecode.Link calls m.
func (p *Program) Link(m *Method) int32 {
	p.methods = append(p.methods, m)
	return int32(len(p.methods) - 1)
}

// Native returns the number by which bytecode.Native calls run with so many parameters, perhaps after a receiver.
// By the key, which [Builtin] describes, the translator knows the natives that it has a twin of.
func (p *Program) Native(key string, run Native, params int, receiver bool) int32 {
	p.natives = append(p.natives, nativeCall{key, run, params + int(Bool(receiver)), receiver})
	return int32(len(p.natives) - 1)
}

// Recipe returns the number by which bytecode.Concat joins values of these kinds.
// References must be strings or null, and floating-point numbers already text.
func (p *Program) Recipe(kinds []Kind) int32 {
	p.recipes = append(p.recipes, kinds)
	return int32(len(p.recipes) - 1)
}

// entryOf compiles m if need be and returns where its code starts.
func (p *Program) entryOf(m *Method) int32 {
	if m.entry == 0 {
		m.body = p.linker.Compile(m)
		m.entry = int32(len(p.code))
		p.code = append(p.code, m.body.Code...)
		p.compiled, p.owners = append(p.compiled, m), append(p.owners, slices.Repeat([]*Method{m}, len(m.body.Code))...)
		p.maxFrame = max(p.maxFrame, m.body.Registers)
	}
	return m.entry
}

// methodAt returns the method that holds an instruction, or nil for the host's two.
func (p *Program) methodAt(pc int32) *Method {
	if pc <= haltAt {
		return nil
	}
	return p.owners[pc]
}

// lookUp returns the entry of c's table for a selector, working it out on first use.
func (p *Program) lookUp(c *Class, selector int32) int32 {
	if answer := p.known(c.id, selector); answer != 0 {
		return answer
	}
	if answer := p.untabled[[2]int32{c.id, selector}]; answer != 0 {
		return answer
	}
	answer := int32(jit.TestFailed)
	switch meaning := p.selectors[selector].(type) {
	case *Method:
		answer = p.entryOf(p.linker.Override(c, meaning))
	case *Class:
		if c.Is(meaning) {
			answer = jit.TestPassed
		}
	}
	p.remember(c, selector, answer)
	return answer
}

func (p *Program) remember(c *Class, selector, answer int32) {
	if selector >= maxTabled {
		p.untabled[[2]int32{c.id, selector}] = answer
		return
	}
	t := &p.tables[c.id]
	if selector >= t.Length {
		grown := jit.Table{Start: int32(len(p.answers)), Length: min(2*selector+8, maxTabled)}
		p.answers = extend(p.answers, int(grown.Start+grown.Length))
		copy(p.answers[grown.Start:], p.answers[t.Start:][:t.Length])
		t.Start, t.Length = grown.Start, grown.Length
	}
	p.answers[t.Start+selector] = answer
}

// passes reports whether an object of c is also one of other, and remembers it.
func (p *Program) passes(c, other *Class) bool {
	return c == other || p.lookUp(c, p.Test(other)) == jit.TestPassed
}

func (p *Program) entry(c *Class, name string) *Method {
	key := entryKey{c, name}
	m, ok := p.entries[key]
	if !ok {
		m = p.linker.Entry(c, name)
		p.entries[key] = m
	}
	return m
}
