package check

import (
	"slices"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// constructorBody checks what only a constructor has: the call of another one first, and a record's fields last.
type constructorBody struct{ *env }

// begin checks the call of another constructor and returns the statements after it.
func (k constructorBody) begin(stmts []syntax.Stmt) []syntax.Stmt {
	for i, s := range stmts {
		if call, ok := s.(*syntax.ConstructorCall); ok && i == 0 {
			k.construct(call)
			return stmts[1:]
		} else if ok {
			return stmts // It is reported where it stands.
		}
	}
	k.construct(nil)
	return stmts
}

// construct checks the this(…) or super(…) that begins a constructor. n is nil for an implied super().
func (k constructorBody) construct(n *syntax.ConstructorCall) {
	c, m := k.class, k.frame.method
	stmt := &tree.Construct{}
	defer func() { k.emit(stmt) }()
	isSuper := n == nil || n.Super
	if n != nil && isSuper && c.Has(types.Enum|types.Record) {
		k.unit.report(keyword(n, "super"), "java.check.super-not-allowed", c.Class)
	}
	if isSuper && (c.super == nil || c.Has(types.Enum)) {
		return
	}
	r := request{node: m.where(), at: m.where(), site: c.This()}
	if isSuper {
		r.site = c.super
	}
	var outer *operand
	if n != nil {
		stmt.Pos = k.unit.start(n)
		r.node, r.at = n, n
		// The parameters are in reach, the instance is not.
		inside := k.scope
		k.scope = &scope{parent: inside, isEarly: true}
		if n.Outer != nil {
			outer = k.value(n.Outer)
		}
		r.args, r.typeArgs = k.operands(n.Args), k.explicitTypeArgs(n.TypeArgs)
		k.scope = inside
	}
	if isSuper && c.IsOrphan {
		k.emit(k.refusal(c.name))
		return
	}
	r = r.ofConstructor(k.env, true)
	if n == nil && !slices.ContainsFunc(r.methods, func(m *types.Method) bool { return takes(m, 0) }) {
		k.unit.report(r.at, "java.check.no-default-constructor", c.Super(), r.methods[0])
		return
	}
	call := r.resolve(k.env)
	if call == nil {
		m.isUnsure = true
		k.emit(k.refusal(r.at))
		return
	}
	if isSuper {
		stmt.Outer = k.superOuter(outer, r.at)
	} else {
		m.delegate = methodOf(call.method)
	}
	call.build = func(t types.Type, args []tree.Expr) *operand {
		stmt.Constructor, stmt.Args = call.method, args
		return invalid(r.node)
	}
	k.settle(call.operand(), nil)
}

// superOuter returns the outer instance of the superclass, which is given or stands around this class.
func (k constructorBody) superOuter(given *operand, at syntax.Node) tree.Expr {
	super := k.class.Super()
	switch {
	case given == nil:
		return k.class.env(k.class.headerScope).outerInstance(super, at)
	case super.Enclosing == nil:
		k.unit.report(given.node, "java.check.not-inner", super)
		return nil
	}
	return notNull(k.assigned(given, super.Enclosing))
}

func (k constructorBody) storeComponents(params []*types.Local) {
	for _, param := range params {
		f := k.class.fields[param.Name]
		typed := tree.Typed{T: types.Erase(f.Type), Pos: f.Pos}
		target := &tree.Field{Typed: typed, X: this(f.Owner, f.Pos), Field: f}
		k.emit(&tree.Evaluate{X: &tree.Assign{Typed: typed, Target: target, Value: read(param, f.Pos)}})
	}
}
