package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// reference is what a lambda knows of the method reference that it stands for.
type reference struct {
	request // without arguments
	e       *env
	x       term
	isNew   bool
	exact   *types.Method // if there is only one method that it can mean

	held *types.Local // keeps the object of "object::method"
	init tree.Expr
}

func (e *env) methodRef(n *syntax.MethodRef) *operand {
	r := &reference{e: e.snapshot(), isNew: n.Name.Name == "new"}
	if n.Type != nil {
		r.x.typ = e.resolveType(n.Type)
	} else {
		r.x = e.owner(n.X)
	}
	r.request = request{node: n, at: n.Name, name: n.Name.Name, typeArgs: e.explicitTypeArgs(n.TypeArgs)}
	if r.x.site() == types.Invalid || !r.findMethods(n) {
		return invalid(n)
	}
	if x := r.x.op; x != nil && !isThis(x.x) {
		r.held, r.init = &types.Local{Type: x.typ}, notNull(e.checker.coerce(x, x.typ))
		r.x.op = e.valueOf(x.node, x.typ, read(r.held, e.unit.start(n)))
	}
	if class, ok := r.x.typ.(*types.Class); len(r.methods) == 1 && (!ok || !class.IsGeneric()) {
		if m := r.methods[0]; !m.Has(types.Varargs) && len(m.Signature().TypeParams) == 0 {
			r.exact = m
		}
	}
	return &operand{node: n, pending: &lambda{e: r.e, node: n, ref: r}}
}

func isThis(x tree.Expr) bool {
	_, ok := x.(*tree.This)
	return ok
}

// findMethods collects what the reference can mean, and reports if that is nothing.
func (r *reference) findMethods(n *syntax.MethodRef) bool {
	e := r.e
	_, isArray := r.x.typ.(*types.Array)
	switch {
	case !r.isNew:
		r.request = r.lookIn(e, r.x)
		if isArray && r.name == "clone" {
			r.methods = nil
		} else if r.methods == nil {
			e.advisor().reportUnknownMethod(r.request)
			return false
		}
	case r.x.op != nil:
		e.unit.report(n.X, "java.check.not-a-class", e.unit.file.Slice(n.X))
		return false
	case isArray:
		r.site = r.x.typ
		if !infer.IsReifiable(r.site) {
			e.unit.report(n, "java.check.generic-array", r.site)
		}
	default:
		r.site = r.x.typ
		if !e.isInstantiable(n, r.site, false) {
			return false
		}
		if class, ok := r.site.(*types.Class); ok && len(class.TypeParams) > 0 {
			r.site, r.isDiamond = e.diamond(n, class), true
		}
		r.request = r.ofConstructor(e, false)
	}
	return true
}

// isUnbound reports whether m would take the function's first parameter as its object.
func (r *reference) isUnbound(m *types.Method) bool {
	return r.x.op == nil && !r.isNew && !m.Has(types.Static)
}

// fits reports whether the reference could be a function of that type. Only an exact one looks at more than the number of parameters.
func (r *reference) fits(fn *types.Signature) bool {
	e, params := r.e, fn.Params
	if r.exact == nil {
		return r.methods == nil && len(params) == 1 || slices.ContainsFunc(r.methods, func(m *types.Method) bool {
			if r.isUnbound(m) {
				return len(params) > 0 && takes(m, len(params)-1)
			}
			return takes(m, len(params))
		})
	}
	if r.isUnbound(r.exact) {
		if len(params) == 0 || !e.checker.infer.IsSubtype(params[0], r.site) {
			return false
		}
		params = params[1:]
	}
	sig := r.signature(r.exact)
	return slices.EqualFunc(params, sig.Params, func(have, want types.Type) bool { return e.checker.converts(have, want, loose) }) &&
		(fn.Result == types.Void || e.checker.converts(e.checker.infer.Capture(sig.Result), fn.Result, loose))
}

// call gives body its parameters and returns the call that the reference stands for.
func (r *reference) call(e *env, body *tree.Body, params []types.Type) *operand {
	call := r.request
	for _, t := range params {
		param := &types.Local{Type: t}
		body.Params = append(body.Params, param)
		call.args = append(call.args, e.valueOf(r.node, t, read(param, e.unit.start(r.node))))
	}
	array, isArray := r.site.(*types.Array)
	switch {
	case r.isNew && isArray && len(params) == 1:
		return e.valueOf(r.node, array, &tree.NewArray{Typed: e.typed(array, r.node), Lengths: []tree.Expr{e.assigned(call.args[0], types.Int)}})
	case r.isNew && isArray:
		e.unit.report(r.node, "java.check.reference-mismatch", e.unit.file.Slice(r.node), types.Join(params, ", "))
		return invalid(r.node)
	case r.isNew:
		return creation{request: call, outer: e.outerInstance(types.ClassOf(r.site), r.node)}.check(e)
	case r.x.op != nil:
		return r.callBound(e, call)
	}
	return r.callOnType(e, call, params)
}

func (r *reference) callBound(e *env, call request) *operand {
	if m := call.firstChoice(e); m != nil && m.Has(types.Static) {
		e.unit.report(r.node, "java.check.static-reference", m, m.Owner)
		return invalid(r.node)
	}
	return call.callMember(e, r.x)
}

// callOnType decides between the two meanings of "Type::method": a static
// method that takes all parameters, or a method of the first that takes the rest (JLS 15.13.1).
func (r *reference) callOnType(e *env, call request, params []types.Type) *operand {
	static := call.firstChoice(e)
	if len(params) > 0 && types.IsReference(params[0]) && (e.checker.infer.IsSubtype(params[0], r.site) || infer.IsUnchecked(params[0], r.site)) {
		object := term{op: call.args[0]}
		if class := types.ClassOf(r.site); class != nil {
			if site := types.AsSuper(object.op.typ, class); site != nil {
				object.op = e.valueOf(r.node, site, object.op.x)
			}
		}
		unbound := call.lookIn(e, object)
		unbound.args = call.args[1:]
		switch m := unbound.firstChoice(e); {
		case m != nil && !m.Has(types.Static) && static != nil && static.Has(types.Static):
			e.unit.report(r.node, "java.check.ambiguous-call", static, m)
			return invalid(r.node)
		case m != nil && !m.Has(types.Static), r.methods == nil:
			return unbound.callMember(e, object)
		}
	}
	if static == nil && call.candidates(&e.resolver, false) == nil && !slices.ContainsFunc(params, infer.IsOrphan) && e.advisor().lackingOverload(call) == "" {
		e.unit.report(r.node, "java.check.reference-mismatch", e.unit.file.Slice(r.node), types.Join(params, ", "))
		return invalid(r.node)
	}
	return call.callMember(e, r.x)
}

// firstChoice returns a method that r could call, or nil. It reports nothing.
func (r request) firstChoice(e *env) *types.Method {
	if best, _ := e.checker.choose(r.candidates(&e.resolver, true), r.args); best != nil {
		return best[0].Method
	}
	return nil
}
