package check

import (
	"slices"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// frame is the method or initialiser whose code is being checked, or a lambda in it.
type frame struct {
	method *method
	result types.Type
	lambda *lambda

	isInitializer bool
	isStatic      bool
	start         syntax.Pos // of an initialiser: the fields from here on have no value yet

	// isUnsure is set after a mistake that leaves open which statements can be reached.
	isUnsure bool
	// missesInstance is set once static code has used an instance. One word too many is the likely cause of all such uses.
	missesInstance bool
}

// isConstructing reports whether the code runs while an object of its class is made.
func (f *frame) isConstructing() bool {
	return f.isInitializer && !f.isStatic || f.method != nil && f.method.IsConstructor()
}

// check checks all of a class and the classes in it, except for definite assignment.
func (c *class) check() {
	c.unit.checker.budget.Descend()
	defer c.unit.checker.budget.Ascend()
	c.unit.checker.current = place{c.unit, c.name.Range()}
	c.Members()
	if c.unit.checker.isThorough {
		c.checkDeclaration()
	}
	c.initializers()
	for _, m := range slices.Concat(c.Constructors(), c.Methods()) {
		methodOf(m).check()
	}
	c.checkConstructorCycles()
	for _, nested := range c.Nested {
		classOf(nested).check()
	}
}

func (c *class) checkConstructorCycles() {
	for _, constructor := range c.Constructors() {
		start := methodOf(constructor)
		m := start.delegate
		for range c.Constructors() {
			if c.unit.checker.budget.Spend(1); m == nil || m == start {
				break
			}
			m = m.delegate
		}
		if m == start {
			c.unit.report(start.where(), "java.check.constructor-cycle")
			return
		}
	}
}

func (m *method) check() {
	if m.isChecked {
		return
	}
	m.isChecked = true
	sig := m.Signature()
	if m.decl != nil && m.decl.Damaged {
		m.isUnsure = true
		return
	}
	hasCode := m.decl != nil && m.decl.Body != nil
	e := m.owner.env(m.scope)
	e.checker.current = place{e.unit, m.where().Range()}
	e.frame, e.handler, e.isAlive = &frame{method: m, result: sig.Result}, &handler{catches: sig.Throws}, true
	body := &tree.Body{Block: &tree.Block{}}
	e.out, e.hoisted = &body.Block.Stmts, &body.Block.Stmts
	for i, p := range m.params {
		body.Params = append(body.Params, e.declareParam(p, sig.Params[i]))
	}
	if !hasCode && !m.IsConstructor() {
		return
	}
	var stmts []syntax.Stmt
	if hasCode {
		stmts = m.decl.Body.Stmts
		body.Block.Pos, body.Block.End = e.unit.start(m.decl.Body), e.unit.start(closingBrace(m.decl.Body))
	}
	if m.IsConstructor() {
		stmts = constructorBody{e}.begin(stmts)
	}
	e.statementChecker().statements(stmts)
	if e.isAlive && !e.frame.isUnsure && sig.Result != types.Void && sig.Result != types.Invalid {
		e.unit.report(closingBrace(m.decl.Body), "java.check.missing-return", sig.Result)
	}
	if m.IsConstructor() && m.Owner.Has(types.Record) && (m.decl == nil || m.decl.Compact) {
		constructorBody{e}.storeComponents(body.Params)
	}
	if slices.ContainsFunc(sig.Params, isNarrowable) {
		for _, overridden := range m.overridden() {
			guardParams(body, overridden.Signature().Params)
		}
	}
	m.body = body
}

func isNarrowable(t types.Type) bool {
	return types.IsReference(t) && !types.IsObject(types.Erase(t))
}

// guardParams does the work of a bridge method: a caller that knows only the
// overridden method's parameters may pass what the body's own do not allow.
func guardParams(body *tree.Body, overridden []types.Type) {
	for i, param := range slices.Backward(body.Params) {
		given := read(param, body.Block.Pos)
		given.T = types.Erase(overridden[i])
		if cast, ok := castTo(given, types.Erase(param.Type)).(*tree.Cast); ok {
			body.Block.Stmts = slices.Insert(body.Block.Stmts, 0, tree.Stmt(&tree.Evaluate{X: cast}))
		}
	}
}

// initializerEnv returns the context of a field's initial value or an initialiser block.
func (c *class) initializerEnv(isStatic bool, start syntax.Pos, out *[]tree.Stmt) *env {
	e := c.env(c.bodyScope.enterMember(isStatic))
	e.frame = &frame{isInitializer: true, isStatic: isStatic, start: start}
	e.isAlive, e.out, e.hoisted = true, out, out
	switch {
	case isStatic:
	case c.Has(types.Anonymous):
		e.handler = c.initHandler
	default:
		e.handler = &handler{catches: c.thrownByAllConstructors()}
	}
	return e
}

func (c *class) thrownByAllConstructors() []types.Type {
	var list []types.Type
	for _, m := range c.Constructors() {
		if c.unit.checker.budget.Spend(1); len(m.Signature().Throws) == 0 {
			return nil
		}
		list = append(list, m.Signature().Throws...)
	}
	return slices.DeleteFunc(list, func(t types.Type) bool {
		return slices.ContainsFunc(c.Constructors(), func(m *types.Method) bool { return !c.unit.checker.isCovered(t, m.Signature().Throws) })
	})
}

func (c *class) initializers() *tree.Initializers {
	if c.init != nil {
		return c.init
	}
	c.Members()
	c.init = &tree.Initializers{Static: &tree.Block{}, Instance: &tree.Block{}}
	for _, constant := range c.decl.Constants {
		c.initializeField(constant.Name)
	}
	for _, member := range c.decl.Members {
		switch decl := member.(type) {
		case *syntax.FieldDecl:
			for _, v := range decl.Vars {
				c.initializeField(v.Name)
			}
		case *syntax.Initializer:
			c.initializerBlock(decl)
		}
	}
	return c.init
}

func (c *class) initCode(isStatic bool) *[]tree.Stmt {
	if isStatic {
		return &c.init.Static.Stmts
	}
	return &c.init.Instance.Stmts
}

func (c *class) initializeField(name *syntax.Ident) {
	f := fieldOf(c.fields[name.Name])
	if f.name != name {
		return // a duplicate
	}
	f.check()
	// Every use of a constant is replaced by its value; only a debugger looks at the field.
	// A field whose type is not available stays null, so that only its uses fail and not the whole object.
	if f.Type != types.Invalid && (f.value == nil || !f.Has(types.Static) || c.unit.checker.isUser) {
		out := c.initCode(f.Has(types.Static))
		*out = append(*out, f.code...)
	}
}

func (c *class) initializerBlock(decl *syntax.Initializer) {
	e := c.initializerEnv(decl.Static, decl.Start, c.initCode(decl.Static))
	if c.Has(types.Interface) || c.Has(types.Record) && !decl.Static {
		e.unit.report(keyword(decl.Body, "{"), "java.check.initializer-not-allowed", c.Class)
		return
	}
	before := e.checker.errors
	e.emit(e.statementChecker().block(decl.Body))
	if !e.isAlive && e.checker.errors == before {
		e.unit.report(keyword(decl.Body, "{"), "java.check.initializer-never-ends")
	}
}

// isBlank reports whether the field's declaration gives it no value.
func (f *field) isBlank() bool { return f.init == nil && f.constant == nil }

// constantValue returns the value of a constant variable, or nil. A field that needs its own value has none.
func (f *field) constantValue() *tree.Const {
	if f.Has(types.Final) && (types.IsPrimitive(f.Type) || isString(f.Type)) {
		f.check()
	}
	return f.value
}

func (f *field) check() {
	if f.isStarted || f.isBlank() {
		return
	}
	f.isStarted = true
	e := classOf(f.Owner).initializerEnv(f.Has(types.Static), f.name.Start, &f.code)
	e.checker.current = place{e.unit, f.name.Span}
	var op *operand
	if f.constant != nil {
		r := request{node: f.constant, at: f.name, site: f.Owner, args: e.operands(f.constant.Args)}
		op = e.settle(creation{request: r, body: f.constant.Body, constant: f.Field}.check(e), nil)
	} else if op = e.initialValue(f.init, f.Type); op.isConstant && f.Has(types.Final) {
		f.value = op.x.(*tree.Const)
	}
	target := &tree.Field{Typed: e.typed(f.Type, f.name), Field: f.Field}
	if !f.Has(types.Static) {
		target.X = this(f.Owner, f.Pos)
	}
	e.emit(&tree.Evaluate{At: tree.At{Pos: f.Pos}, X: &tree.Assign{Typed: target.Typed, Target: target, Value: op.x}})
}
