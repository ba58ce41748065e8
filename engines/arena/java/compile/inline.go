package compile

import (
	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// Small methods of the library are copied into their callers, up to so many
// nodes and so deep. The user's never are, since traces and the debugger show them.
const (
	maxInlinedNodes = 32
	maxInlinedDepth = 2
)

// inlining is a call whose method is being copied.
type inlining struct{ depth int }

// inline compiles a bound call as the body of its method, if that is small.
func (f *exprCompiler) inline(e *tree.Call, dst register) bool {
	depth := 1
	if f.inlined != nil {
		depth += f.inlined.depth
	}
	body := f.body(e.Method)
	if body == nil || depth > maxInlinedDepth || inMethod(e.Method.Owner) {
		return false
	}
	if field := gotten(body, e.Method.Owner); field != nil {
		object := f.register(e.X)
		f.at(e.Pos)
		f.emitOn(e.X, bytecode.Instr{Op: getOp(field.Type), A: dst, B: object, K: f.offset(field)}, invoking(e))
		return true
	}
	changed, small := survey(body)
	if !small {
		return false
	}

	inner := context{owner: e.Method.Owner, registers: map[*types.Local]register{}, inlined: &inlining{depth}}
	if e.X != nil {
		inner.this = f.register(e.X, e.Args...)
	}
	for i, param := range body.Params {
		if changed[param] {
			inner.registers[param] = f.temp()
			f.into(e.Args[i], inner.registers[param])
		} else {
			inner.registers[param] = f.register(e.Args[i], e.Args[i+1:]...)
		}
	}
	f.at(e.Pos)
	if _, onThis := e.X.(*tree.This); e.X == nil {
		f.initialise(e.Method.Owner)
	} else if !onThis {
		f.emitOn(e.X, bytecode.Instr{Op: bytecode.Length, A: f.temp(), B: inner.this}, invoking(e))
	}
	outer := f.context
	f.context = inner
	f.within(&scope{node: body, result: dst}, func() { f.statements.stmt(body.Block) })
	f.context = outer
	return true
}

// gotten returns the field that a body does nothing but return, or nil.
func gotten(body *tree.Body, owner *types.Class) *types.Field {
	if len(body.Params) > 0 || len(body.Block.Stmts) != 1 {
		return nil
	}
	if s, ok := body.Block.Stmts[0].(*tree.Return); ok {
		if field, ok := s.Value.(*tree.Field); ok {
			if this, ok := field.X.(*tree.This); ok && this.Class == owner {
				return field.Field
			}
		}
	}
	return nil
}

// survey returns the variables that a body assigns, and whether it is worth inlining.
// One that makes exceptions or objects is not: it is rarely hot, or its cost lies elsewhere.
func survey(body *tree.Body) (changed map[*types.Local]bool, small bool) {
	changed = map[*types.Local]bool{}
	nodes := 0
	walk(func(node any) {
		nodes++
		switch node.(type) {
		case *tree.Lambda, *tree.Try, *tree.New, *tree.Loop:
			nodes += maxInlinedNodes
		}
		if v := assigned(node); v != nil {
			changed[v] = true
		}
	}).body(body)
	return changed, nodes <= maxInlinedNodes
}
