package flow

import (
	"slices"

	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

func (f *walker) stmts(list []tree.Stmt) {
	for _, s := range list {
		f.stmt(s)
	}
}

func (f *walker) stmt(stmt tree.Stmt) {
	f.budget.Descend()
	defer f.budget.Ascend()
	first, exits := len(f.variables), len(f.exits)
	switch s := stmt.(type) {
	case *tree.Block:
		if assertion := f.source.Assertion(s); assertion != nil {
			skipped := f.state
			f.stmt(assertion)
			f.state = f.join(skipped)
		}
		f.stmts(s.Stmts)
		f.leave(first)
	case *tree.Declare:
		v := f.declare(s.Var, s.Var.Name, s.Var.Flags)
		if f.expr(s.Init); s.Init != nil || s.Var.Has(types.Binding) {
			f.give(v)
		}
	case *tree.DeclareClass:
		f.localClass(s.Class)
	case *tree.Evaluate:
		f.expr(s.X)
	case *tree.Construct:
		f.expr(s.Outer)
		f.exprs(s.Args)
	case *tree.If:
		whenFalse := f.test(s)
		f.stmt(s.Then)
		f.state, whenFalse = whenFalse, f.state
		f.stmt(s.Else)
		f.state = f.join(whenFalse)
	case *tree.Loop:
		f.loop(s)
	case *tree.Labeled:
		f.stmt(s.Body)
		f.arrive(s, exits)
	case *tree.Switch:
		f.switchStmt(s)
		f.arrive(s, exits)
		f.leave(first)
	case *tree.Break:
		f.jump(s.Target)
	case *tree.Continue:
		f.jump(continuation{s.Target})
	case *tree.Yield:
		whenFalse := f.condition(s.Value)
		f.jump(s.Target)
		f.exits[len(f.exits)-1].whenFalse = whenFalse
	case *tree.Return:
		f.expr(s.Value)
		f.jump(nil)
	case *tree.Throw:
		f.expr(s.X)
		f.state = state{}
	case *tree.Try:
		f.tryStmt(s)
	}
}

// test follows the condition of an if. A guard sees the variables around it as a lambda does (JLS 14.11.1).
func (f *walker) test(s *tree.If) (whenFalse state) {
	if s.IsGuard {
		outer := f.guardDepth
		f.depth++
		f.guardDepth = f.depth
		defer func() { f.depth, f.guardDepth = f.depth-1, outer }()
	}
	return f.condition(s.Cond)
}

// loop needs one pass: a first assignment is a second one too if its value can come round again.
func (f *walker) loop(s *tree.Loop) {
	outer, exits, stores := len(f.variables), len(f.exits), len(f.stores)
	var done state
	if !s.BodyFirst && s.Cond != nil {
		done = f.condition(s.Cond)
	}
	f.stmt(s.Body)
	f.arrive(continuation{s}, exits)
	f.stmts(s.Step)
	if s.BodyFirst && s.Cond != nil {
		done = f.condition(s.Cond)
	}
	f.budget.Spend(len(f.stores) - stores + len(f.exits) - exits)
	for _, st := range f.stores[stores:] {
		if st.bit < outer && f.variables[st.bit] == st.variable && f.set.has(st.bit) && !st.changes {
			f.change(st.variable, st.pos)
		}
	}
	again := state{set: f.set}
	for i := range f.exits[exits:] {
		e := &f.exits[exits+i]
		e.state = e.join(again)
	}
	if f.state = done; s.Cond != nil {
		f.state = done.join(again)
	}
	f.arrive(s, exits)
}

func (f *walker) switchStmt(s *tree.Switch) {
	f.expr(s.Tag)
	entry, first := f.state, len(f.variables)
	f.state = state{}
	for _, c := range s.Cases {
		for _, skipped := range f.variables[first:] {
			entry = state{entry.unset.with(skipped.bit), entry.set.without(skipped.bit)}
		}
		first = len(f.variables)
		f.state = f.join(entry)
		f.stmts(c.Body)
	}
	if !slices.ContainsFunc(s.Cases, func(c *tree.Case) bool { return c.Default }) {
		f.state = f.join(entry)
	}
}

func (f *walker) tryStmt(s *tree.Try) {
	entry, outer, exits, stores := f.state, len(f.variables), len(f.exits), len(f.stores)
	// An exception can come at any moment, so each assignment may or may not have happened.
	interrupted := func() state {
		f.budget.Spend(len(f.stores) - stores)
		for _, st := range f.stores[stores:] {
			if st.bit < outer && f.variables[st.bit] == st.variable {
				entry.set = entry.set.with(st.bit)
			}
		}
		return entry
	}
	f.stmt(s.Body)
	end, caught := f.state, interrupted()
	for _, c := range s.Catches {
		f.state = caught
		f.declareSet(c.Var)
		f.stmt(c.Body)
		f.leave(outer)
		end = end.join(f.state)
	}
	if s.Finally != nil {
		passing := len(f.exits)
		f.state = interrupted()
		f.stmt(s.Finally)
		through := func(s state) state { return state{s.unset.intersect(f.unset), s.set.union(f.set)} }
		for i, e := range f.exits[exits:passing] {
			f.exits[exits+i] = exit{e.target, through(e.state), through(e.whenFalse)}
		}
		end = through(end)
	}
	f.state = end
}
