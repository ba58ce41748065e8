package check

import (
	"slices"

	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// flow is the second pass. It follows the tree to see that every variable has a value before it
// is read, that a final one gets only one, and that lambdas and local classes capture only those that never change.
type flow struct {
	*unit
	state
	variables []*variable // those in scope; the index is the bit in a state
	tracked   map[any]*variable
	depth     int // of lambdas and local classes

	exits  []exit   // jumps that have not arrived yet
	stores []*store // every first assignment so far
}

// variable is a local or a blank final field.
type variable struct {
	name     string
	isFinal  bool
	isField  bool
	bit      int
	depth    int
	changes  bool        // it is not effectively final
	captures []types.Pos // its uses from a lambda or local class
	isBlamed bool
}

// state says which variables may have no value yet, and which may have one. Both
// sets are empty where the code cannot be reached, which makes joining a union.
type state struct{ unset, set bitSet }

func (s state) join(other state) state {
	return state{s.unset.union(other.unset), s.set.union(other.set)}
}

// exit is a jump on its way. Its target is a tree.Stmt, a *tree.Compute, a continuation, or nil for return.
type exit struct {
	target any
	state
	// For the yield of a boolean, state holds if it is true and this if it is false.
	whenFalse state
}

type continuation struct{ loop *tree.Loop }

type store struct {
	*variable
	pos types.Pos
}

func newFlow(u *unit) *flow { return &flow{unit: u, tracked: map[any]*variable{}} }

func (f *flow) declare(key any, name string, flags types.Flags) *variable {
	v := &variable{name: name, isFinal: flags.Has(types.Final), bit: len(f.variables), depth: f.depth}
	f.spend(1 + v.bit/256)
	f.variables, f.tracked[key] = append(f.variables, v), v
	f.state = state{f.unset.with(v.bit), f.set.without(v.bit)}
	return v
}

func (f *flow) declareSet(l *types.Local) { f.give(f.declare(l, l.Name, l.Flags)) }

func (f *flow) give(v *variable) { f.state = state{f.unset.without(v.bit), f.set.with(v.bit)} }

// leave ends the scope of the variables from index first on.
func (f *flow) leave(first int) {
	for _, v := range f.variables[first:] {
		if v.changes && len(v.captures) > 0 && !v.isBlamed {
			f.reportName(v.captures[0], v.name, "java.check.not-effectively-final")
		}
	}
	f.variables = f.variables[:first]
}

// variableOf returns the tracked variable that x denotes, or nil.
func (f *flow) variableOf(x tree.Expr) *variable {
	switch x := x.(type) {
	case *tree.Local:
		return f.tracked[x.Var]
	case *tree.Field:
		if this, ok := x.X.(*tree.This); x.X == nil || ok && this.Class == x.Field.Owner {
			return f.tracked[x.Field]
		}
	}
	return nil
}

func (f *flow) use(v *variable, pos types.Pos) {
	if v.depth < f.depth && !v.isField {
		v.captures = append(v.captures, pos)
	}
}

func (f *flow) read(v *variable, pos types.Pos) {
	f.use(v, pos)
	if f.unset.has(v.bit) && !v.isBlamed {
		v.isBlamed = true
		f.reportName(pos, v.name, "java.check.unassigned")
	}
}

func (f *flow) write(v *variable, pos types.Pos) {
	f.use(v, pos)
	if f.set.has(v.bit) || v.depth < f.depth {
		f.change(v, pos)
	} else {
		f.stores = append(f.stores, &store{v, pos})
	}
	f.give(v)
}

// change notes an assignment to a variable that may have a value already.
func (f *flow) change(v *variable, pos types.Pos) {
	if v.changes = true; v.isFinal {
		v.isBlamed = true
		f.reportName(pos, v.name, "java.check.assign-final")
	}
}

// class follows all code of a class. A local class starts from the state at its declaration.
func (f *flow) class(c *class) {
	f.descend()
	defer f.nesting.Leave()
	if c.init == nil {
		return
	}
	outside, first := f.state, len(f.variables)
	f.depth++
	f.current = place{f.unit, c.name.Range()}

	finals := f.declareFinals(c, true)
	f.body(&tree.Body{Block: c.init.Static})
	f.requireFinals(finals, nil)

	f.state = outside
	finals = f.declareFinals(c, false)
	f.body(&tree.Body{Block: c.init.Instance})
	initialized := f.state
	for _, constructor := range c.Constructors() {
		m := methodOf(constructor)
		f.state = initialized
		if m.delegate != nil {
			for _, field := range finals {
				f.give(f.tracked[field])
			}
		}
		if f.body(m.body); !m.isUnsure {
			f.requireFinals(finals, m)
		}
	}
	for _, field := range finals {
		delete(f.tracked, field)
	}
	for _, m := range c.Methods() {
		f.state = outside
		f.body(methodOf(m).body)
	}
	for _, nested := range c.Nested {
		f.state = outside
		f.class(classOf(nested))
	}
	f.depth--
	f.leave(first)
	f.state = outside
}

func (f *flow) declareFinals(c *class, isStatic bool) []*types.Field {
	var finals []*types.Field
	for _, field := range c.Fields() {
		if field.Has(types.Final) && field.Has(types.Static) == isStatic && fieldOf(field).isBlank() {
			f.declare(field, field.Name, field.Flags).isField = true
			finals = append(finals, field)
		}
	}
	return finals
}

// requireFinals reports the fields that a constructor, or the static initialisers if it is nil, may leave without a value.
func (f *flow) requireFinals(finals []*types.Field, constructor *method) {
	for _, field := range finals {
		v := f.tracked[field]
		if f.spend(1); f.unset.has(v.bit) && !v.isBlamed {
			if constructor == nil || constructor.decl == nil {
				f.reportName(field.Pos, field.Name, "java.check.final-unassigned")
			} else {
				f.report(constructor.decl.Name, "java.check.final-unassigned", field.Name)
			}
		}
		if constructor == nil {
			delete(f.tracked, field)
		}
	}
}

// body follows a method or lambda, and leaves the state in which it returns.
func (f *flow) body(body *tree.Body) {
	if body == nil {
		return
	}
	first, exits := len(f.variables), len(f.exits)
	for _, param := range body.Params {
		f.declareSet(param)
	}
	f.stmt(body.Block)
	f.arrive(nil, exits)
	f.exits = f.exits[:exits]
	f.leave(first)
}

func (f *flow) jump(target any) {
	f.exits = append(f.exits, exit{target, f.state, f.state})
	f.state = state{}
}

// arrive joins in the jumps to target from index first on.
func (f *flow) arrive(target any, first int) {
	for _, e := range f.take(target, first) {
		f.state = f.join(e.state).join(e.whenFalse)
	}
}

func (f *flow) take(target any, first int) []exit {
	var taken []exit
	f.spend(len(f.exits) - first)
	rest := slices.DeleteFunc(f.exits[first:], func(e exit) bool {
		if e.target == target {
			taken = append(taken, e)
		}
		return e.target == target
	})
	f.exits = f.exits[:first+len(rest)]
	return taken
}
