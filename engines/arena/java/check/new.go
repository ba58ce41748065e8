package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// creation is "new", a constructor reference or an enum constant.
type creation struct {
	request
	outer    tree.Expr         // for an inner class
	body     *syntax.ClassDecl // of an anonymous class, or nil
	constant *types.Field
}

func (e *env) newObject(n *syntax.New) *operand {
	var outer *operand
	var t types.Type
	if n.Outer == nil {
		t = e.resolveName(n.Type)
	} else {
		outer = e.value(n.Outer)
		t = e.innerClass(outer, n.Type.Name)
	}
	c := creation{body: n.Body}
	c.request = request{node: n, at: n.Type, isDiamond: n.Type.Diamond, typeArgs: e.explicitTypeArgs(n.TypeArgs)}
	if c.isDiamond {
		c.site = e.diamond(n.Type, t)
	} else {
		c.site = e.withTypeArgs(n.Type, t)
	}
	c.args = e.operands(n.Args)
	if !e.isInstantiable(n.Type, c.site, n.Body != nil) {
		return c.fail(e)
	}
	if outer != nil {
		c.outer = notNull(e.receiver(outer, types.ClassOf(c.site).Enclosing))
	} else {
		c.outer = e.outerInstance(types.ClassOf(c.site), n.Type)
	}
	return c.check(e)
}

// innerClass resolves the class in "outer.new Name()".
func (r *resolver) innerClass(outer *operand, name *syntax.Ident) types.Type {
	site := r.checker.infer.UpperBound(outer.typ)
	t := r.memberType(site, name)
	if t == nil {
		r.advisor().reportUnknownNested(site, name)
		return types.Invalid
	}
	if class := types.ClassOf(t); class != nil && class.Enclosing == nil {
		r.unit.report(name, "java.check.not-inner", class)
		return types.Invalid
	}
	return t
}

// diamond returns t with its own type parameters as arguments, which are then inferred.
func (b builder) diamond(at syntax.Node, t types.Type) types.Type {
	class := types.ClassOf(t)
	if class == nil {
		return t
	}
	if class.Loader.Header(); len(class.TypeParams) == 0 {
		b.unit.report(at, "java.check.not-generic", t)
		return types.Invalid
	}
	p := &types.Parameterized{Class: class, Args: types.AsTypes(class.TypeParams)}
	if inner, ok := t.(*types.Parameterized); ok {
		p.Outer = inner.Outer
	}
	return p
}

func (b builder) isInstantiable(at syntax.Node, t types.Type, hasBody bool) bool {
	switch class := types.ClassOf(t); {
	case t == types.Invalid:
	case class == nil:
		b.unit.report(at, "java.check.not-a-class", t)
	case infer.HasWildcards(t):
		b.unit.report(at, "java.check.wildcard-here")
	case class.Has(types.Enum):
		b.unit.report(at, "java.check.new-enum", class)
	case hasBody && class.Has(types.Final|types.Sealed):
		b.unit.report(at, "java.check.extends-final", class)
	case !hasBody && class.Has(types.Interface):
		b.unit.report(at, "java.check.new-interface", class)
	case !hasBody && class.Has(types.Abstract):
		b.unit.report(at, "java.check.new-abstract", class)
	default:
		return true
	}
	return false
}

// outerInstance returns the object around a new one of the class, or nil if it needs none.
func (e *env) outerInstance(class *types.Class, at syntax.Node) tree.Expr {
	if class.Enclosing == nil {
		return nil
	}
	w := e.enclosing(func(c *types.Class) bool {
		return c == class.Enclosing || !class.Has(types.LocalClass|types.Private) && c.Extends(class.Enclosing)
	})
	if w.scope == nil || w.inStatic {
		e.unit.report(at, "java.check.needs-outer", class, class.Enclosing)
		return invalid(at).x
	}
	return e.instance(w, at, class)
}

// ofConstructor makes r a call of one of its site's constructors. A protected
// one is open to a subclass's constructor, but not to "new".
func (r request) ofConstructor(e *env, bySubclass bool) request {
	class := types.ClassOf(r.site)
	r.name, r.accessSite, r.methods = class.Name, r.site, class.Constructors()
	if class.Has(types.Interface) {
		r.methods = e.checker.object().Constructors()
	}
	r.bySubclass = bySubclass
	return r
}

func (c creation) check(e *env) *operand {
	call := c.ofConstructor(e, c.body != nil).resolve(e)
	if call == nil {
		return c.fail(e)
	}
	e = call.e
	call.build = func(t types.Type, args []tree.Expr) *operand {
		x := &tree.New{Typed: e.typed(t, c.node), Outer: c.outer, Constructor: call.method, Args: args, Constant: c.constant}
		if c.body != nil {
			t = c.anonymous(e, t, x)
		}
		op := e.valueOf(c.node, t, x)
		op.isBuilt = isString(t)
		return op
	}
	return call.operand()
}

// fail still looks for mistakes in the body of an anonymous class.
func (c creation) fail(e *env) *operand {
	if c.body != nil {
		class := e.declareLocal(c.body)
		class.super, class.IsOrphan, class.initHandler = e.checker.object(), true, e.handler
		class.settle()
		class.check()
	}
	return invalid(c.node)
}

// anonymous declares and checks an anonymous class, and turns x from the creation of its supertype into its own.
func (c creation) anonymous(e *env, super types.Type, x *tree.New) types.Type {
	class := e.declareLocal(c.body)
	class.super, class.initHandler = super, e.handler
	if infer.IsInterface(super) {
		class.super, class.interfaces = e.checker.object(), []types.Type{super}
	}
	class.settle()
	class.limitSupertypes()
	class.Members()

	var params []types.Type
	if x.Outer != nil {
		params, x.Args = append(params, x.Outer.Type()), slices.Insert(x.Args, 0, x.Outer)
	}
	for _, p := range x.Constructor.Signature().Params {
		params = append(params, types.Erase(p))
	}
	constructor := class.addImplied(types.ConstructorName, 0, types.NotImplied, types.Void, params...)
	constructor.isChecked, constructor.body = true, forwardingBody(x.Constructor, params)

	x.T, x.Constructor, x.Outer = class.Class, constructor.Method, nil
	if class.Enclosing != nil {
		x.Outer = this(class.Enclosing, x.Pos)
	}
	class.check()
	return class.Class
}

// forwardingBody is a constructor that hands its parameters on, the first as the outer instance if one is needed.
func forwardingBody(super *types.Method, params []types.Type) *tree.Body {
	construct := &tree.Construct{Constructor: super}
	body := &tree.Body{Block: &tree.Block{Stmts: []tree.Stmt{construct}}}
	for _, t := range params {
		param := &types.Local{Type: t}
		body.Params = append(body.Params, param)
		construct.Args = append(construct.Args, read(param, types.Pos{}))
	}
	if super.Owner.Enclosing != nil {
		construct.Outer, construct.Args = construct.Args[0], construct.Args[1:]
	}
	return body
}

func read(l *types.Local, pos types.Pos) *tree.Local {
	return &tree.Local{Typed: tree.Typed{T: types.Erase(l.Type), Pos: pos}, Var: l}
}
