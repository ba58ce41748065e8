// Package flow is the checker's second pass (JLS 16). It follows the finished tree to see that every variable has a value
// before it is read, that a final one gets only one, and that lambdas, local classes and guards use only those that never change.
package flow

import (
	"slices"

	"tickwerk/engines/arena/java/internal/budget"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/problem"
)

// Source is what the first pass has found out about the classes of a file.
type Source interface {
	// Enter says that a class is next, and returns its initialisers. They are nil if it has not been checked.
	Enter(c *types.Class) *tree.Initializers
	// Code returns what is known of a method or constructor.
	Code(m *types.Method) Code
	// IsBlank reports whether the declaration of a field gives it no value.
	IsBlank(f *types.Field) bool
	// Assertion returns what would run in place of an empty block if assertions were on, or nil.
	Assertion(b *tree.Block) *tree.If
	// Report records a mistake about a name that stands at a place.
	Report(at types.Pos, name string, code problem.Code)
	// ReportUnassigned records that a constructor, or the static initialisers if it is nil, may leave a final field without a value.
	ReportUnassigned(f *types.Field, constructor *types.Method)
}

// Code is the checked body of a method or constructor.
type Code struct {
	Body      *tree.Body // or nil
	Delegates bool       // it begins with this(…)
	IsUnsure  bool       // a mistake leaves open what it assigns
}

// Check follows all code of a top-level class.
func Check(source Source, b *budget.Budget, c *types.Class) {
	(&walker{source: source, budget: b, tracked: map[any]*variable{}}).class(c)
}

type walker struct {
	source Source
	budget *budget.Budget
	state
	variables  []*variable // those in scope; the index is the bit in a state
	tracked    map[any]*variable
	depth      int // of lambdas, local classes and guards
	guardDepth int // that of the innermost guard, or 0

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
	changes  bool // it is not effectively final
	captures []capture
	isBlamed bool
}

// capture is a use of a variable from a lambda, a local class or a guard.
type capture struct {
	pos     types.Pos
	inGuard bool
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

func (f *walker) declare(key any, name string, flags types.Flags) *variable {
	v := &variable{name: name, isFinal: flags.Has(types.Final), bit: len(f.variables), depth: f.depth}
	f.budget.Spend(1 + v.bit/256)
	f.variables, f.tracked[key] = append(f.variables, v), v
	f.state = state{f.unset.with(v.bit), f.set.without(v.bit)}
	return v
}

func (f *walker) declareSet(l *types.Local) { f.give(f.declare(l, l.Name, l.Flags)) }

func (f *walker) give(v *variable) { f.state = state{f.unset.without(v.bit), f.set.with(v.bit)} }

// leave ends the scope of the variables from index first on.
func (f *walker) leave(first int) {
	for _, v := range f.variables[first:] {
		if v.changes && len(v.captures) > 0 && !v.isBlamed {
			if first := v.captures[0]; first.inGuard {
				f.source.Report(first.pos, v.name, "java.check.guard-not-effectively-final")
			} else {
				f.source.Report(first.pos, v.name, "java.check.not-effectively-final")
			}
		}
	}
	f.variables = f.variables[:first]
}

// variableOf returns the tracked variable that x denotes, or nil.
func (f *walker) variableOf(x tree.Expr) *variable {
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

func (f *walker) use(v *variable, pos types.Pos) {
	if v.depth < f.depth && !v.isField {
		v.captures = append(v.captures, capture{pos, f.depth == f.guardDepth})
	}
}

func (f *walker) read(v *variable, pos types.Pos) {
	f.use(v, pos)
	if f.unset.has(v.bit) && !v.isBlamed {
		v.isBlamed = true
		f.source.Report(pos, v.name, "java.check.unassigned")
	}
}

func (f *walker) write(v *variable, pos types.Pos) {
	f.use(v, pos)
	if f.set.has(v.bit) || v.depth < f.depth {
		f.change(v, pos)
	} else {
		f.stores = append(f.stores, &store{v, pos})
	}
	f.give(v)
}

// change notes an assignment to a variable that may have a value already.
func (f *walker) change(v *variable, pos types.Pos) {
	if v.changes = true; v.isFinal {
		v.isBlamed = true
		f.source.Report(pos, v.name, "java.check.assign-final")
	}
}

// class follows all code of a class. A local class starts from the state at its declaration.
func (f *walker) class(c *types.Class) {
	f.budget.Descend()
	defer f.budget.Ascend()
	initializers := f.source.Enter(c)
	if initializers == nil {
		return
	}
	outside, first := f.state, len(f.variables)
	f.depth++

	finals := f.declareFinals(c, true)
	f.body(&tree.Body{Block: initializers.Static})
	f.requireFinals(finals, nil)

	f.state = outside
	finals = f.declareFinals(c, false)
	f.body(&tree.Body{Block: initializers.Instance})
	initialized := f.state
	for _, constructor := range c.Constructors() {
		code := f.source.Code(constructor)
		f.state = initialized
		if code.Delegates {
			for _, field := range finals {
				f.give(f.tracked[field])
			}
		}
		if f.body(code.Body); !code.IsUnsure {
			f.requireFinals(finals, constructor)
		}
	}
	for _, field := range finals {
		delete(f.tracked, field)
	}
	for _, m := range c.Methods() {
		f.state = outside
		f.body(f.source.Code(m).Body)
	}
	for _, nested := range c.Nested {
		f.state = outside
		f.class(nested)
	}
	f.depth--
	f.leave(first)
	f.state = outside
}

func (f *walker) declareFinals(c *types.Class, isStatic bool) []*types.Field {
	var finals []*types.Field
	for _, field := range c.Fields() {
		if field.Has(types.Final) && field.Has(types.Static) == isStatic && f.source.IsBlank(field) {
			f.declare(field, field.Name, field.Flags).isField = true
			finals = append(finals, field)
		}
	}
	return finals
}

// requireFinals reports the fields that a constructor, or the static initialisers if it is nil, may leave without a value.
func (f *walker) requireFinals(finals []*types.Field, constructor *types.Method) {
	for _, field := range finals {
		v := f.tracked[field]
		if f.budget.Spend(1); f.unset.has(v.bit) && !v.isBlamed {
			f.source.ReportUnassigned(field, constructor)
		}
		if constructor == nil {
			delete(f.tracked, field)
		}
	}
}

// body follows a method or lambda, and leaves the state in which it returns.
func (f *walker) body(body *tree.Body) {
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

func (f *walker) jump(target any) {
	f.exits = append(f.exits, exit{target, f.state, f.state})
	f.state = state{}
}

// arrive joins in the jumps to target from index first on.
func (f *walker) arrive(target any, first int) {
	for _, e := range f.take(target, first) {
		f.state = f.join(e.state).join(e.whenFalse)
	}
}

func (f *walker) take(target any, first int) []exit {
	var taken []exit
	f.budget.Spend(len(f.exits) - first)
	rest := slices.DeleteFunc(f.exits[first:], func(e exit) bool {
		if e.target == target {
			taken = append(taken, e)
		}
		return e.target == target
	})
	f.exits = f.exits[:first+len(rest)]
	return taken
}
