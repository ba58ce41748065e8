package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// request is a call of a method or constructor that has not been chosen yet.
type request struct {
	node     syntax.Node // the whole call
	at       syntax.Node // where to report
	name     string      // of the method or class
	args     []*operand
	typeArgs []types.Type

	site       types.Type // whose members the methods are
	accessSite types.Type
	methods    []*types.Method
	isDiamond  bool
	bySubclass bool // a subclass calls the constructor
}

// invocation is a call whose method is chosen. It is pending while its result has unknowns.
type invocation struct {
	request
	e        *env
	method   *types.Method
	sig      *types.Signature // with unknowns
	phase    phase
	captured types.Type // the result without wildcards, once that has been needed
	// build makes the tree once the type of the result and the arguments are known.
	build func(result types.Type, args []tree.Expr) *operand
}

// candidates returns the methods of r that take its number of arguments, and that code here may or may not use.
func (r request) candidates(from *resolver, accessible bool) []candidate {
	var list []candidate
	from.checker.budget.Spend(len(r.methods))
	for _, m := range r.methods {
		isOpen := r.bySubclass && m.Has(types.Protected) || from.canAccess(m.Flags, m.Owner, r.accessSite)
		if takes(m, len(r.args)) && isOpen == accessible {
			if sig := from.checker.explicit(r.signature(m), r.typeArgs); sig != nil {
				list = append(list, candidate{m, sig})
			}
		}
	}
	return list
}

// signature returns that of m at this call. A constructor's result is the new
// object, and with a diamond the class's type parameters become its own.
func (r request) signature(m *types.Method) *types.Signature {
	if !m.IsConstructor() {
		return m.SignatureIn(r.site)
	}
	sig := *m.SignatureIn(r.site)
	sig.Result = r.site
	if r.isDiamond {
		sig.TypeParams = slices.Concat(types.ClassOf(r.site).TypeParams, sig.TypeParams)
	}
	return &sig
}

// resolve chooses the method for r. It returns nil after reporting why there is none.
func (r request) resolve(e *env) *invocation {
	best, p := e.checker.choose(r.candidates(&e.resolver, true), r.args)
	isTainted := slices.ContainsFunc(r.args, (*operand).isInvalid)
	switch {
	case best == nil:
		e.advisor().reportInapplicable(r)
	case isTainted && (len(r.methods) > 1 || len(best[0].sig.TypeParams) > 0):
	case (len(best) > 1 || len(best[0].sig.TypeParams) > 0) && slices.ContainsFunc(best, candidate.isMistaken):
		e.checker.errors++
	case len(best) > 1:
		e.unit.report(r.at, "java.check.ambiguous-call", best[0], best[1])
	case best[0].Has(types.Unavailable) && e.checker.isUser && !best[0].Has(types.Native|types.Abstract):
		// One that has a body, such as System.exit, asks the host, and throws only if that refuses.
		e.unit.warnOfLack(r.at, memberName(best[0].Method))
		return r.invoke(e, best[0], p)
	case best[0].Has(types.Unavailable) && e.checker.isUser:
		e.unit.unavailable(r.at, memberName(best[0].Method))
	default:
		return r.invoke(e, best[0], p)
	}
	return nil
}

func memberName(m *types.Method) string {
	if m.IsConstructor() {
		return "new " + m.String()
	}
	return m.Owner.Name + "." + m.Name
}

func (r request) invoke(e *env, m candidate, p phase) *invocation {
	call := &invocation{request: r, e: e.snapshot(), method: m.Method, sig: new(*e.checker.infer.WithUnknowns(m.sig)), phase: p}
	e.checker.unchecked = false
	e.checker.misfit(call.sig, r.args, p)
	if e.checker.unchecked && len(m.sig.TypeParams) > 0 {
		call.sig.Result = types.Erase(m.sig.Result)
	}
	for _, t := range call.sig.Throws {
		if infer.IsProper(t) && !e.checker.isAlsoQuiet(m.Method, r.site) {
			e.throw(infer.AllKnown(t), r.at)
		}
	}
	call.sig.Throws = slices.DeleteFunc(slices.Clone(call.sig.Throws), infer.IsProper)
	return call
}

// isAlsoQuiet reports whether site also inherits the abstract method m in a form that throws nothing.
func (c *checker) isAlsoQuiet(m *types.Method, site types.Type) bool {
	class := types.ClassOf(site)
	if !m.Has(types.Abstract) || class == nil || class == m.Owner {
		return false
	}
	for _, ancestor := range class.Ancestors() {
		for _, other := range ancestor.MethodsNamed(m.Name) {
			if c.budget.Spend(1); other != m && other.Has(types.Abstract) && len(other.Signature().Throws) == 0 && m.Matches(other, class) {
				return true
			}
		}
	}
	return false
}

// operand returns the call as an operand, which is pending only if a target can still change its type.
func (call *invocation) operand() *operand {
	op := &operand{node: call.node, pending: call}
	if infer.IsProper(call.sig.Result) {
		return call.e.settle(op, nil)
	}
	return op
}

func (call *invocation) fits(target types.Type, how conversion) bool {
	if infer.Unknown(target) != nil || !infer.HasWildcards(call.sig.Result) {
		return call.e.checker.converts(call.sig.Result, target, how)
	}
	if call.captured == nil {
		call.captured = call.e.checker.infer.CaptureProper(call.sig.Result.(*types.Parameterized))
	}
	return call.e.checker.converts(call.captured, target, how)
}

func (call *invocation) bind(s *solver, target types.Type) {
	s.checker.budget.Descend()
	defer s.checker.budget.Ascend()
	if target != nil && !s.checker.infer.Attempt(func() bool { return call.fits(target, loose) }) {
		call.e.reportMismatch(call.node, call.sig.Result, target)
	}
	for i, arg := range call.args {
		if arg.pending != nil {
			s.bind(arg, call.phase.paramAt(call.sig, i))
		}
	}
}

func (call *invocation) finish(types.Type) *operand {
	call.e.checker.budget.Descend()
	defer call.e.checker.budget.Ascend()
	e := call.e
	result := e.checker.infer.Solved(call.sig.Result)
	declared := call.method.Signature()
	args := make([]tree.Expr, len(call.args))
	for i, arg := range call.args {
		if arg.pending != nil {
			arg = arg.pending.finish(e.checker.infer.Solved(call.phase.paramAt(call.sig, i)))
		}
		args[i] = e.checker.coerce(arg, call.phase.paramAt(declared, i))
	}
	if call.phase == bySpreading {
		args = call.spread(args)
	}
	for _, t := range call.sig.Throws {
		e.throw(e.checker.infer.Solved(t), call.at)
	}
	return call.build(result, args)
}

// spread packs the variable arguments into an array.
func (call *invocation) spread(args []tree.Expr) []tree.Expr {
	last := len(call.sig.Params) - 1
	elem := types.Erase(call.e.checker.infer.Solved(bySpreading.paramAt(call.sig, last)))
	if declared := types.Erase(bySpreading.paramAt(call.method.Signature(), last)); !infer.IsErasedSubtype(elem, declared) {
		elem = declared
	}
	array := &tree.ArrayLiteral{Typed: call.e.typed(&types.Array{Elem: elem}, call.at)}
	for _, arg := range args[last:] {
		array.Elems = append(array.Elems, castTo(arg, elem))
	}
	return append(args[:last], array)
}
