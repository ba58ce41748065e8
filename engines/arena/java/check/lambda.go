package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// lambda is a pending lambda or method reference. Its body is checked once: at
// once if its parameters have types, else when inference has found them.
type lambda struct {
	e    *env
	node syntax.Expr
	decl *syntax.Lambda // either this
	ref  *reference     // or this

	isExplicit bool
	declared   []types.Type
	// What its shape allows. Both hold for "() -> list.add(x)".
	canBeVoid, canHaveValue bool

	body        *tree.Body
	expression  *operand // the body, if it is no block
	results     []result // of the return statements
	bareReturns []syntax.Node
	completes   bool // the end of its block can be reached
	handler     *handler

	target   types.Type
	ground   types.Type // nil if it has failed
	function *types.Signature
}

func (e *env) lambda(n *syntax.Lambda) *operand {
	l := &lambda{e: e.snapshot(), node: n, decl: n, isExplicit: true}
	for _, p := range n.Params {
		if _, isVar := p.Type.(*syntax.VarType); isVar || p.Type == nil {
			l.isExplicit = false
		} else {
			l.declared = append(l.declared, e.resolveType(p.Type))
		}
	}
	l.findShape()
	if l.isExplicit {
		l.checkBody(l.declared)
		l.canHaveValue = l.canHaveValue && !l.completes
	}
	return &operand{node: n, pending: l}
}

func (l *lambda) findShape() {
	block, ok := l.decl.Body.(*syntax.Block)
	if !ok {
		l.canBeVoid, l.canHaveValue = isStatementExpr(l.decl.Body), true
		return
	}
	hasValue, hasBare := false, false
	syntax.Inspect(block, func(n syntax.Node) bool {
		if r, ok := n.(*syntax.Return); ok {
			hasValue, hasBare = hasValue || r.X != nil, hasBare || r.X == nil
		}
		_, isExpr := n.(syntax.Expr)
		_, isClass := n.(*syntax.ClassDecl)
		return !isExpr && !isClass
	})
	l.canBeVoid, l.canHaveValue = !hasValue, !hasBare && (hasValue || mayEndAbruptly(block))
}

// mayEndAbruptly tells from its form whether the end of a statement may be out of reach.
func mayEndAbruptly(s syntax.Stmt) bool {
	for {
		switch last := s.(type) {
		case *syntax.Block:
			if len(last.Stmts) == 0 {
				return false
			}
			s = last.Stmts[len(last.Stmts)-1]
		case *syntax.If:
			s = last.Else
		case nil, *syntax.ExprStmt, *syntax.LocalVar, *syntax.ForEach, *syntax.Empty:
			return false
		default:
			return true
		}
	}
}

func isStatementExpr(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.Call, *syntax.New, *syntax.Assign:
		return true
	case *syntax.Unary:
		return n.Op == syntax.Inc || n.Op == syntax.Dec
	}
	return false
}

func (l *lambda) checkBody(params []types.Type) {
	e := l.e.snapshot()
	l.body = &tree.Body{Block: &tree.Block{}}
	l.handler = &handler{isLambda: true}
	inside := *e.frame
	inside.lambda, inside.isUnsure = l, false
	e.frame, e.jumps, e.handler, e.isAlive = &inside, nil, l.handler, true
	e.out, e.hoisted = &l.body.Block.Stmts, &l.body.Block.Stmts
	if l.ref != nil {
		l.expression = l.ref.call(e, l.body, params)
		return
	}
	for i, p := range l.decl.Params {
		l.body.Params = append(l.body.Params, e.declareParam(p, params[i]))
	}
	if block, ok := l.decl.Body.(*syntax.Block); ok {
		l.body.Block = e.statementChecker().block(block)
		l.completes = e.isAlive && !inside.isUnsure
	} else {
		l.expression = e.operand(l.decl.Body.(syntax.Expr))
	}
}

// isPertinent reports whether the types in l are known without a target, so that they can decide between overloads (JLS 15.12.2.2).
func (l *lambda) isPertinent() bool { return l.isExplicit || l.ref != nil && l.ref.exact != nil }

// values returns what the checked body returns.
func (l *lambda) values() []*operand {
	if l.expression != nil {
		return []*operand{l.expression}
	}
	list := make([]*operand, len(l.results))
	for i, r := range l.results {
		list[i] = r.operand
	}
	return list
}

func (l *lambda) fits(target types.Type, _ conversion) bool {
	l.e.checker.budget.Descend()
	defer l.e.checker.budget.Ascend()
	e := l.e
	if infer.Unknown(target) != nil || infer.IsOrphan(infer.Known(target)) {
		return true
	}
	if target = e.checker.functional(target); target == nil {
		return false
	}
	ground := e.checker.ground(target, l.declared)
	fn := e.checker.functionType(ground)
	if l.ref != nil {
		return l.ref.fits(fn)
	}
	if len(fn.Params) != len(l.decl.Params) || fn.Result == types.Void && !l.canBeVoid || fn.Result != types.Void && !l.canHaveValue {
		return false
	}
	if !l.isExplicit {
		return true
	}
	return l.paramsMatch(ground, target, fn) && (fn.Result == types.Void ||
		!slices.ContainsFunc(l.values(), func(op *operand) bool { return !e.checker.fits(op, fn.Result, assignment) }))
}

func (l *lambda) paramsMatch(ground, target types.Type, fn *types.Signature) bool {
	l.e.checker.budget.Spend(len(l.results))
	return slices.EqualFunc(l.declared, fn.Params, l.e.checker.infer.IsSame) && l.e.checker.infer.IsSubtype(ground, target)
}

// prefers reports whether s suits l at least as well as t. Both are functional interfaces that it fits.
func (l *lambda) prefers(s, t types.Type) bool {
	e := l.e
	a, b := e.checker.functionType(e.checker.ground(s, nil)), e.checker.functionType(e.checker.ground(t, nil))
	switch {
	case !slices.EqualFunc(a.Params, b.Params, e.checker.infer.IsSame):
		return false
	case b.Result == types.Void || a.Result == types.Void:
		return b.Result == types.Void
	case types.IsPrimitive(a.Result) == types.IsPrimitive(b.Result):
		return e.checker.infer.IsSubtype(a.Result, b.Result)
	case l.ref != nil:
		return types.IsPrimitive(l.ref.exact.Signature().Result) == types.IsPrimitive(a.Result)
	}
	return !slices.ContainsFunc(l.values(), func(op *operand) bool {
		return (op.pending == nil && types.IsPrimitive(op.typ)) != types.IsPrimitive(a.Result)
	})
}

func (l *lambda) bind(s *solver, target types.Type) {
	if target == nil {
		l.e.unit.report(l.head(), "java.check.lambda-needs-type")
		return
	}
	l.target = target
	s.waiting = append(s.waiting, l)
}

// head returns the place for reports about the whole lambda.
func (l *lambda) head() syntax.Node {
	if l.decl == nil {
		return l.node
	}
	return syntax.Span{Start: l.decl.Start, End: l.decl.Body.Range().Start}
}

// inputs returns the unknowns that must be solved before l can proceed.
func (l *lambda) inputs() []*types.Variable {
	if v := infer.Unknown(l.target); v != nil {
		return []*types.Variable{v}
	}
	var list []*types.Variable
	if target := l.e.checker.functional(l.target); target != nil && !l.isPertinent() {
		for _, p := range l.e.checker.functionType(l.e.checker.ground(target, nil)).Params {
			list = infer.AppendUnknowns(list, p)
		}
	}
	return list
}

// outputs returns the unknowns about which l's body can tell something.
func (l *lambda) outputs() []*types.Variable {
	inputs := l.inputs()
	return slices.DeleteFunc(infer.AppendUnknowns(nil, l.target), func(v *types.Variable) bool { return slices.Contains(inputs, v) })
}

// proceed checks the body against the target, and binds what it returns.
func (l *lambda) proceed(s *solver) {
	e := l.e
	for inputs := l.inputs(); len(inputs) > 0; inputs = l.inputs() {
		e.checker.infer.Solve(inputs[0], nil)
	}
	target := e.checker.functional(l.target)
	if target == nil {
		if !infer.IsOrphan(infer.Known(l.target)) {
			e.unit.report(l.head(), "java.check.not-functional", e.checker.guess(l.target))
		}
		return
	}
	ground := e.checker.ground(target, l.declared)
	fn := e.checker.functionType(ground)
	if l.decl != nil && !l.checkParams(ground, target, fn) {
		return
	}
	l.ground, l.function = ground, fn
	if l.ref != nil && l.ref.exact != nil && e.checker.infer.Attempt(func() bool { return l.ref.fits(fn) }) {
		return // Its parameters need not be known yet; finish builds the call.
	}
	l.bindBody(s)
}

func (l *lambda) checkParams(ground, target types.Type, fn *types.Signature) bool {
	e := l.e
	switch {
	case len(fn.Params) != len(l.decl.Params):
		e.unit.report(l.head(), "java.check.lambda-parameter-count", types.ClassOf(target), len(fn.Params), len(l.decl.Params))
	case len(fn.TypeParams) > 0:
		e.unit.report(l.head(), "java.check.not-functional", e.checker.guess(target))
	case l.isExplicit && !e.checker.infer.Attempt(func() bool { return l.paramsMatch(ground, target, fn) }):
		var wanted []types.Type
		for _, p := range e.checker.functionType(e.checker.ground(target, nil)).Params {
			wanted = append(wanted, e.checker.guess(p))
		}
		e.unit.report(l.head(), "java.check.lambda-parameter-types", types.Join(wanted, ", "))
	default:
		return true
	}
	return false
}

func (l *lambda) bindBody(s *solver) {
	e, fn := l.e, l.function
	if l.body == nil {
		params := make([]types.Type, len(fn.Params))
		for i, p := range fn.Params {
			params[i] = e.checker.infer.Solved(p)
		}
		l.checkBody(params)
	}
	switch {
	case fn.Result == types.Invalid:
	case fn.Result == types.Void && l.ref == nil && !l.canBeVoid:
		e.unit.report(l.values()[0].node, "java.check.lambda-returns-value", types.ClassOf(l.ground))
	case fn.Result != types.Void && l.bareReturns != nil:
		e.unit.report(l.bareReturns[0], "java.check.return-needs-value", e.checker.guess(fn.Result))
	case fn.Result != types.Void && l.completes:
		e.unit.report(closingBrace(l.decl.Body), "java.check.missing-return", e.checker.guess(fn.Result))
	default:
		for _, op := range l.values() {
			s.bind(op, l.resultTarget())
		}
		l.inferThrows()
		return
	}
	l.ground = nil
}

func (l *lambda) resultTarget() types.Type {
	if l.function.Result == types.Void {
		return nil
	}
	return l.function.Result
}

// inferThrows lets an unknown in the function's throws clause stand for what the body throws.
func (l *lambda) inferThrows() {
	for _, declared := range l.function.Throws {
		if v := infer.Unknown(declared); v != nil {
			v.Unknown.Thrown = true
			for _, t := range l.handler.thrown {
				l.e.checker.infer.Attempt(func() bool { return l.e.checker.infer.IsSubtype(t.typ, v) })
			}
		}
	}
}

func (l *lambda) finish(types.Type) *operand {
	l.e.checker.budget.Descend()
	defer l.e.checker.budget.Ascend()
	e := l.e
	if l.ground != nil && l.body == nil {
		s := &solver{builder: e.builder}
		l.bindBody(s)
		s.run()
	}
	if l.ground == nil {
		return invalid(l.node)
	}
	ground := e.checker.infer.Solved(l.ground)
	fn := e.checker.functionType(ground)
	l.function = fn
	for _, r := range l.results {
		*r.slot = e.checker.coerce(e.finished(r.operand, fn.Result), fn.Result)
	}
	block := l.body.Block
	if l.expression != nil {
		at := tree.At{Pos: e.unit.start(l.expression.node)}
		if op := e.finished(l.expression, l.resultTarget()); fn.Result == types.Void {
			block.Stmts = append(block.Stmts, &tree.Evaluate{At: at, X: op.x})
		} else {
			block.Stmts = append(block.Stmts, &tree.Return{At: at, Value: e.checker.coerce(op, fn.Result)})
		}
	}
	for _, t := range l.handler.thrown {
		if !e.checker.isCovered(t.typ, fn.Throws) {
			e.unit.report(t.at, "java.check.unhandled-in-lambda", t.typ)
		}
	}
	m := e.checker.functionOf(types.ClassOf(ground))
	guardParams(l.body, e.checker.widestParams(types.ClassOf(ground), m))
	var x tree.Expr = &tree.Lambda{Typed: e.typed(ground, l.node), Method: m, Body: l.body}
	if l.ref != nil && l.ref.held != nil {
		x = &tree.Let{Typed: e.typed(ground, l.node), Var: l.ref.held, Init: l.ref.init, X: x}
	}
	return e.valueOf(l.node, ground, x)
}
