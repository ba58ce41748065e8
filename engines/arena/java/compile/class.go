package compile

import (
	"slices"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
)

// class is a class that has been laid out.
type class struct {
	*vm.Class
	outer    int32 // the offset of the outer instance, if there is one
	captures []capture

	prepared    bool  // whether the next two are known
	initialiser int32 // the global for bytecode.Init, or 0 if there is nothing to run
	fieldSetter *vm.Method
}

// capture is the copy of a local variable in an object.
type capture struct {
	variable *types.Local
	offset   int32
}

func (l *Linker) class(symbol *types.Class) *class {
	if c := l.classes[symbol]; c != nil {
		return c
	}
	c := &class{Class: l.program.AddClass(&vm.Class{
		Name: symbol.BinaryName, SimpleName: symbol.Name, Origin: symbol,
		User:      !symbol.Has(types.Library),
		Abstract:  symbol.Has(types.Abstract | types.Interface),
		Interface: symbol.Has(types.Interface),
		Enum:      symbol.Has(types.Enum) && !symbol.Has(types.Anonymous),
	})}
	l.classes[symbol] = c
	if super := symbol.Super(); super != nil {
		c.Inherit(l.class(super).Class)
	}
	for _, face := range symbol.Interfaces() {
		c.Interfaces = append(c.Interfaces, l.class(face).Class)
	}
	for _, f := range symbol.Fields() {
		field := vm.Field{Name: f.Name, Type: f.Type.String(), Kind: kindOf(f.Type)}
		field.Hidden = !c.User && !f.Has(types.Public|types.Protected)
		if f.Has(types.Static) {
			field.Offset = l.program.AddGlobals(1)
			c.Statics = append(c.Statics, field)
		} else {
			field.Offset = c.AddField(field)
		}
		l.fields[f] = field.Offset
	}
	if symbol.Enclosing != nil {
		c.outer = c.AddField(vm.Field{Name: symbol.Enclosing.String() + ".this", Type: symbol.Enclosing.String(), Hidden: !c.User})
	}
	c.captures = addCaptures(c.Class, l.capturedBy(symbol))
	return c
}

func addCaptures(c *vm.Class, variables []*types.Local) []capture {
	captures := make([]capture, len(variables))
	for i, v := range variables {
		field := vm.Field{Name: v.Name, Type: v.Type.String(), Kind: kindOf(v.Type), Hidden: !c.User || v.Name == ""}
		captures[i] = capture{v, c.AddField(field)}
	}
	return captures
}

// offset returns where a field is in its object, or the global of a static one.
func (l *Linker) offset(f *types.Field) int32 {
	l.class(f.Owner)
	return l.fields[f]
}

// classOf returns the class of an erased type.
func (l *Linker) classOf(t types.Type) *vm.Class {
	switch t := t.(type) {
	case *types.Class:
		return l.class(t).Class
	case *types.Array:
		return l.program.ArrayOf(l.classOf(t.Elem))
	}
	return l.program.Primitive(kindOf(t))
}

func kindOf(t types.Type) vm.Kind {
	switch p, _ := t.(types.Primitive); {
	case p == types.Void:
		return vm.KindVoid
	case p >= types.Boolean:
		return vm.KindBoolean + vm.Kind(p-types.Boolean)
	}
	return vm.KindRef
}

// initialiser returns the global by which bytecode.Init initialises a class, or 0 if that would do nothing.
func (l *Linker) initialiser(symbol *types.Class) int32 {
	c := l.class(symbol)
	if c.prepared {
		return c.initialiser
	}
	first := slices.DeleteFunc(initialisedBefore(symbol), func(parent *types.Class) bool { return l.initialiser(parent) == 0 })
	block := initializers(symbol).Static
	if len(first) > 0 || len(block.Stmts) > 0 {
		c.initialiser = l.program.Initialiser(l.newMethod("<clinit>", &origin{owner: symbol, build: func(f *function) {
			f.at(symbol.Pos)
			for _, parent := range first {
				f.emitInit(parent)
			}
			f.stmt(block)
			f.emit(bytecode.Instr{Op: bytecode.Return})
		}}))
	}
	c.prepared = true
	return c.initialiser
}

// initialisedBefore lists the superclass, and then the interfaces that have
// default methods, each after its own. An interface initialises none of its parents.
func initialisedBefore(c *types.Class) []*types.Class {
	if c.Has(types.Interface) || c.Super() == nil {
		return nil
	}
	list := []*types.Class{c.Super()}
	seen := map[*types.Class]bool{}
	var visit func(*types.Class)
	visit = func(c *types.Class) {
		for _, face := range c.Interfaces() {
			if !seen[face] {
				seen[face] = true
				visit(face)
				if slices.ContainsFunc(face.Methods(), func(m *types.Method) bool { return !m.Has(types.Abstract | types.Static) }) {
					list = append(list, face)
				}
			}
		}
	}
	visit(c)
	return list
}

// initialise makes sure that c is initialised. Code in c or a subclass cannot run before it is.
func (f *assembler) initialise(c *types.Class) {
	if f.owner != c && (c.Has(types.Interface) || !f.owner.Extends(c)) {
		f.emitInit(c)
	}
}

func (f *assembler) emitInit(c *types.Class) {
	if global := f.initialiser(c); global != 0 {
		mark := f.top
		window := f.temp()
		f.emit(bytecode.Instr{Op: bytecode.Init, A: window, W: window, J: global})
		f.top = mark
	}
}
