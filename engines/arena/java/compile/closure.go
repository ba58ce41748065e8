package compile

import (
	"slices"
	"sort"
	"strconv"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
)

// usage is what a piece of code needs from its surroundings.
type usage struct {
	known map[*types.Local]bool // declared by the code itself, or among free
	free  []*types.Local        // in the order in which they are met
	makes []*types.Class        // the classes inside methods that it makes objects of
	this  bool
}

func (u *usage) note(node any) {
	switch node := node.(type) {
	case *types.Local:
		u.known[node] = true
	case *tree.Local:
		u.need(node.Var)
	case *tree.This:
		u.this = true
	case *tree.New:
		for c := node.Constructor.Owner; c != nil; c = c.Super() {
			if inMethod(c) && !slices.Contains(u.makes, c) {
				u.makes = append(u.makes, c)
			}
		}
	}
}

// need reports whether v is new to u. A variable is declared before its uses, so those are not.
func (u *usage) need(v *types.Local) bool {
	if u.known[v] {
		return false
	}
	u.known[v] = true
	u.free = append(u.free, v)
	return true
}

// inMethod reports whether a class stands where there may be local variables.
func inMethod(c *types.Class) bool {
	for ; c != nil; c = c.Outer {
		if c.Has(types.LocalClass | types.Anonymous) {
			return true
		}
	}
	return false
}

func (l *Linker) usageOf(c *types.Class) *usage {
	if u := l.uses[c]; u != nil {
		return u
	}
	u := &usage{known: map[*types.Local]bool{}}
	l.uses[c] = u
	w := walk(u.note)
	w.stmt(initializers(c).Instance)
	for _, m := range slices.Concat(c.Constructors(), c.Methods()) {
		if body := l.body(m); body != nil && !m.Has(types.Static) {
			w.body(body)
		}
	}
	return u
}

// capturedBy returns the variables that objects of c must carry: those that its
// code reads, and those that it hands to the objects it makes, whose classes may make c in turn.
func (l *Linker) capturedBy(c *types.Class) []*types.Local {
	if !inMethod(c) {
		return nil
	}
	group := []*usage{l.usageOf(c)}
	for i := 0; i < len(group); i++ {
		for _, made := range group[i].makes {
			if u := l.usageOf(made); !slices.Contains(group, u) {
				group = append(group, u)
			}
		}
	}
	for changed := true; changed; {
		changed = false
		for _, u := range slices.Backward(group) {
			for _, made := range u.makes {
				for _, v := range l.uses[made].free {
					changed = u.need(v) || changed
				}
			}
		}
	}
	// The order in which they were found depends on which class was asked for first.
	free := slices.Clone(group[0].free)
	sort.SliceStable(free, func(i, j int) bool {
		a, b := free[i].Pos, free[j].Pos
		return a.Line < b.Line || a.Line == b.Line && a.Column < b.Column
	})
	return free
}

// lambda is the origin of the class of a lambda's objects.
type lambda struct {
	face *types.Class
	body *vm.Method
}

// lambda makes the object of a lambda expression.
func (f *exprCompiler) lambda(e *tree.Lambda, dst register) {
	u := &usage{known: map[*types.Local]bool{}}
	walk(u.note).body(e.Body)
	for _, made := range u.makes {
		for _, c := range f.class(made).captures {
			u.need(c.variable)
		}
	}

	place := strconv.Itoa(int(e.Pos.Line))
	from := &lambda{face: types.ClassOf(e.T)}
	c := f.program.AddClass(&vm.Class{
		Name: f.owner.BinaryName + "$$Lambda$" + place, SimpleName: f.owner.Name + "$$Lambda$" + place,
		User: f.target.User, Origin: from,
	})
	c.Inherit(f.program.Class("java.lang.Object"))
	c.Interfaces = []*vm.Class{f.classOf(from.face)}
	var this int32
	if u.this {
		this = c.AddField(vm.Field{Name: "this", Type: f.owner.String(), Hidden: !c.User})
	}
	captures := addCaptures(c, u.free)
	from.body = f.newMethod("lambda$"+f.host, &origin{owner: f.owner, build: func(body *function) {
		body.host = f.host
		body.lambdaBody(e, this, captures)
	}})
	from.body.User = f.target.User

	object := f.allocate(c)
	if u.this {
		f.emit(bytecode.Instr{Op: bytecode.Put, A: f.this, B: object, K: this})
	}
	f.storeCaptures(object, captures)
	f.move(dst, object)
}

// lambdaBody copies what the lambda captured into registers, and goes on like any method.
func (f *function) lambdaBody(e *tree.Lambda, this int32, captures []capture) {
	f.at(e.Pos)
	object := f.temp()
	for _, param := range e.Body.Params {
		f.declare(param, f.temp())
	}
	for _, c := range captures {
		r := f.temp()
		f.emit(bytecode.Instr{Op: getOp(c.variable.Type), A: r, B: object, K: c.offset})
		f.declare(c.variable, r)
	}
	if this != 0 {
		f.emit(bytecode.Instr{Op: bytecode.Get, A: object, B: object, K: this})
		f.declareThis(object)
	}
	f.block(e.Body.Block)
}

func (f *exprCompiler) storeCaptures(object register, captures []capture) {
	for _, c := range captures {
		mark := f.top
		value := f.register(read(c.variable))
		f.emit(bytecode.Instr{Op: putOp(c.variable.Type), A: value, B: object, K: c.offset})
		f.top = mark
	}
}

// captured reads a variable that the current class has a copy of.
func (f *exprCompiler) captured(v *types.Local, dst register) {
	for _, c := range f.class(f.owner).captures {
		if c.variable == v {
			f.emit(bytecode.Instr{Op: getOp(v.Type), A: dst, B: f.this, K: c.offset})
			return
		}
	}
	panic("variable " + v.Name + " is out of reach")
}

// outerInstance follows the chain of outer instances up to that of class wanted.
func (f *exprCompiler) outerInstance(wanted *types.Class, dst register) {
	object := f.this
	for c := f.owner; c != wanted; c = c.Enclosing {
		f.emit(bytecode.Instr{Op: bytecode.Get, A: dst, B: object, K: f.class(c).outer})
		object = dst
	}
	f.move(dst, object)
}
