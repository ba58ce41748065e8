package check

import (
	"slices"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

func (e *env) call(n *syntax.Call) *operand {
	var x term
	if n.X != nil {
		x = e.owner(n.X)
		if n.Name.Name == Probe && e.checker.isProbing {
			panic(probed(e.membersOf(x)))
		}
	}
	r := request{node: n, at: n.Name, name: n.Name.Name, args: e.operands(n.Args), typeArgs: e.explicitTypeArgs(n.TypeArgs)}
	if n.X == nil {
		return r.callByName(e)
	}
	return r.callMember(e, x)
}

// visibleMethods returns the methods of a name that site has, even private ones.
func (u *unit) visibleMethods(site types.Type, name string) []*types.Method {
	var list []*types.Method
	for _, part := range u.checker.infer.Parts(site) {
		for _, m := range u.checker.methodsOf(part, name) {
			if u.checker.budget.Spend(1 + len(list)/8); !u.isHidden(m.Flags, m.Owner) && !slices.Contains(list, m) {
				list = append(list, m)
			}
		}
	}
	return list
}

func (u *unit) hasMethod(site types.Type, name string) bool {
	return u.visibleMethods(site, name) != nil
}

// callByName calls a method of the innermost class that has one of that name, or an imported one.
func (r request) callByName(e *env) *operand {
	w := e.enclosing(func(c *types.Class) bool {
		return slices.ContainsFunc(e.unit.visibleMethods(c, r.name), func(m *types.Method) bool { return m.Owner == c || !m.Has(types.Private) })
	})
	if w.scope == nil {
		return r.callImported(e)
	}
	r.site = w.class.This()
	r.accessSite, r.methods = r.site, e.unit.visibleMethods(r.site, r.name)
	call := r.resolve(e)
	if call == nil {
		return invalid(r.node)
	}
	var x tree.Expr
	if m := call.method; !m.Has(types.Static) {
		if m.Has(types.Private) && m.Owner != w.class.Class {
			// It is not inherited, but its class may be around this one as well.
			if w = e.enclosing(func(c *types.Class) bool { return c == m.Owner }); w.scope == nil {
				e.reportAccess(r.at, m.Flags, m, m.Owner)
				return invalid(r.node)
			}
		}
		x = e.instance(w, r.at, m)
	}
	return call.of(x, nil, false)
}

func (r request) callImported(e *env) *operand {
	for _, imported := range e.unit.staticImports(r.name) {
		for _, m := range e.unit.visibleMethods(imported.typ, r.name) {
			if m.Has(types.Static) && !slices.Contains(r.methods, m) {
				r.site, r.accessSite, r.methods = imported.typ, imported.typ, append(r.methods, m)
			}
		}
	}
	if r.methods == nil {
		e.advisor().reportUnknownCall(r)
	} else if call := r.resolve(e); call != nil {
		return call.of(nil, nil, false)
	}
	return invalid(r.node)
}

// lookIn makes r a call of a member of x.
func (r request) lookIn(e *env, x term) request {
	r.site, r.accessSite = e.checker.infer.UpperBound(x.site()), x.accessSite()
	r.methods = e.unit.visibleMethods(r.site, r.name)
	return r
}

// callMember calls a method of an object or class.
func (r request) callMember(e *env, x term) *operand {
	r = r.lookIn(e, x)
	if array, ok := r.site.(*types.Array); ok && x.op != nil && r.name == "clone" && len(r.args) == 0 {
		return e.valueOf(r.node, array, &tree.Clone{Typed: e.typed(array, r.at), X: e.checker.coerce(x.op, array)})
	}
	if r.methods == nil {
		e.advisor().reportUnknownMethod(r)
		return invalid(r.node)
	}
	call := r.resolve(e)
	if call == nil {
		return invalid(r.node)
	}
	m := call.method
	switch {
	case isWithheld(m.Flags, m.Owner, r.site):
		e.reportAccess(r.at, m.Flags, m, m.Owner)
	case x.op == nil && m.Has(types.Static):
		return call.of(nil, nil, false)
	case x.op == nil:
		e.unit.report(r.at, "java.check.needs-object", m, r.site)
	case m.Has(types.Static) && m.Owner.Has(types.Interface):
		e.unit.report(r.at, "java.check.interface-static", m, m.Owner)
	case m.Has(types.Static):
		return call.of(nil, x.op.x, false)
	case x.isSuper && m.Has(types.Abstract):
		e.unit.report(r.at, "java.check.super-abstract", m, m.Owner)
	default:
		return call.of(e.receiver(x.op, m.Owner), nil, x.isSuper)
	}
	return invalid(r.node)
}

// of returns the call of the method on x, or of a static one after evaluating first. Both may be nil.
func (call *invocation) of(x, first tree.Expr, isSuper bool) *operand {
	e, m := call.e, call.method
	if m.Name == "getClass" && types.IsObject(m.Owner) {
		call.sig.Result = e.checker.classType(&types.Wildcard{Bound: types.Erase(call.site)})
	}
	call.build = func(result types.Type, args []tree.Expr) *operand {
		e.unit.inheritLack(call.at, m.Signature().Result, m.Owner, m.Pos)
		node := callOf(x, m, e.unit.start(call.at), args...)
		node.Direct = node.Direct || isSuper
		op := e.valueOf(call.node, result, node)
		if first != nil {
			op.x = after(first, node)
		}
		op.isBuilt = isString(result) && buildsString(m)
		return op
	}
	return call.operand()
}

// buildsString reports whether the String that m returns is likely to be a new object.
func buildsString(m *types.Method) bool {
	return m.Name == "toString" || m.Owner.Package == "java.lang" && m.Name != "intern" && !m.Owner.Extends(classOf(m.Owner).unit.checker.lang("Enum"))
}
