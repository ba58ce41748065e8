package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// field is the checker's side of a types.Field.
type field struct {
	*types.Field
	name     *syntax.Ident
	init     syntax.Expr          // or nil
	constant *syntax.EnumConstant // or nil

	isStarted bool
	code      []tree.Stmt // that initialises it
	value     *tree.Const // if it is a constant variable
}

func fieldOf(f *types.Field) *field { return f.Decl.(*field) }

// method is the checker's side of a types.Method, and its Declaration.
type method struct {
	*types.Method
	owner  *class
	decl   *syntax.MethodDecl // nil if the language implies the method
	params []*syntax.Param

	signature *types.Signature
	scope     *scope // with its type parameters
	isChecked bool
	body      *tree.Body
	isUnsure  bool    // its this(…) or super(…) is mistaken, or its body damaged
	delegate  *method // the constructor that this one calls by this(…)
}

func methodOf(m *types.Method) *method { return m.Decl.(*method) }

// Members implements types.Loader.
func (c *class) Members() *types.Members {
	if c.members != nil {
		return c.members
	}
	c.Header()
	c.members = &types.Members{ByName: map[string][]*types.Method{}}
	c.fields = map[string]*types.Field{}
	for i, constant := range c.decl.Constants {
		f := c.addField(constant.Name, types.Public|types.Static|types.Final|types.Enum, c.Class)
		f.constant, f.Ordinal = constant, i
	}
	for _, component := range c.decl.Components {
		c.addField(component.Name, types.Private|types.Final, c.resolver(c.bodyScope).resolveType(component.Type))
	}
	for _, member := range c.decl.Members {
		switch decl := member.(type) {
		case *syntax.FieldDecl:
			c.addFields(decl)
		case *syntax.MethodDecl:
			c.addDeclaredMethod(decl)
		}
	}
	switch {
	case c.Has(types.Enum):
		c.addEnumMethods()
	case c.Has(types.Record):
		c.addRecordMethods()
	}
	if len(c.members.Constructors) == 0 && !c.Has(types.Interface|types.Anonymous) {
		c.addImplied(types.ConstructorName, c.constructorAccess(), types.NotImplied, types.Void)
	}
	return c.members
}

func (c *class) constructorAccess() types.Flags {
	if c.Has(types.Enum) {
		return types.Private
	}
	return c.Flags & (types.Public | types.Protected | types.Private)
}

func (c *class) addFields(decl *syntax.FieldDecl) {
	if len(decl.Vars) == 0 {
		return
	}
	flags := c.fieldFlags(decl)
	if c.Has(types.Record) && !flags.Has(types.Static) {
		c.unit.report(decl.Vars[0].Name, "java.check.record-field")
		flags |= types.Static
	}
	names := c.resolver(c.bodyScope.enterMember(flags.Has(types.Static)))
	for _, v := range decl.Vars {
		c.addField(v.Name, flags, names.resolveType(v.Type)).init = v.Init
	}
}

func (c *class) addField(name *syntax.Ident, flags types.Flags, t types.Type) *field {
	f := &field{name: name}
	f.Field = &types.Field{Flags: flags, Name: name.Name, Owner: c.Class, Type: t, Pos: c.unit.start(name), Decl: f}
	if c.fields[f.Name] != nil {
		c.unit.report(name, "java.check.duplicate-variable", f.Name)
		return f
	}
	c.fields[f.Name] = f.Field
	c.members.Fields = append(c.members.Fields, f.Field)
	return f
}

func (c *class) addDeclaredMethod(decl *syntax.MethodDecl) {
	name, params := decl.Name.Name, decl.Params
	if decl.Result == nil {
		name = types.ConstructorName
	}
	if decl.Compact {
		params = c.decl.Components
	}
	m := c.addMethod(name, c.methodFlags(decl), c.unit.start(decl.Name))
	m.decl = decl
	m.setParams(params)
}

func (m *method) setParams(params []*syntax.Param) {
	m.params = params
	for _, p := range params {
		m.ParamNames = append(m.ParamNames, p.Name.Name)
		if p.Variadic {
			m.Flags |= types.Varargs
		}
	}
}

func (c *class) addMethod(name string, flags types.Flags, pos types.Pos) *method {
	m := &method{owner: c}
	m.Method = &types.Method{Flags: flags, Name: name, Owner: c.Class, Pos: pos, Decl: m}
	if m.IsConstructor() {
		c.members.Constructors = append(c.members.Constructors, m.Method)
	} else {
		c.members.Methods = append(c.members.Methods, m.Method)
		c.members.ByName[name] = append(c.members.ByName[name], m.Method)
	}
	return m
}

func (c *class) addImplied(name string, flags types.Flags, kind types.Implied, result types.Type, params ...types.Type) *method {
	m := c.addMethod(name, flags, c.Pos)
	m.Implied = kind
	m.ParamNames = make([]string, len(params))
	m.signature = &types.Signature{Params: params, Result: result}
	m.scope = c.bodyScope.enterMember(flags.Has(types.Static))
	return m
}

func (c *class) addEnumMethods() {
	c.addImplied("values", types.Public|types.Static, types.EnumValues, &types.Array{Elem: c.Class})
	c.addImplied("valueOf", types.Public|types.Static, types.EnumValueOf, c.Class, c.unit.checker.lang("String"))
}

func (c *class) addRecordMethods() {
	add := func(name string, kind types.Implied, result types.Type, params ...types.Type) {
		if withParams(c.members.ByName[name], params) == nil {
			c.addImplied(name, types.Public, kind, result, params...)
		}
	}
	for _, component := range c.decl.Components {
		add(component.Name.Name, types.RecordAccessor, c.fields[component.Name.Name].Type)
	}
	add("toString", types.RecordToString, c.unit.checker.lang("String"))
	add("hashCode", types.RecordHashCode, types.Int)
	add("equals", types.RecordEquals, types.Boolean, c.unit.checker.object())
	if c.canonicalConstructor() == nil {
		m := c.addImplied(types.ConstructorName, c.constructorAccess(), types.NotImplied, types.Void, c.componentTypes()...)
		m.ParamNames = nil
		m.setParams(c.decl.Components)
	}
}

func (c *class) componentTypes() []types.Type {
	var list []types.Type
	for _, component := range c.decl.Components {
		list = append(list, c.fields[component.Name.Name].Type)
	}
	return list
}

func (c *class) canonicalConstructor() *types.Method {
	return withParams(c.members.Constructors, c.componentTypes())
}

// withParams returns the first of the methods whose parameters have the same erasure as params, or nil.
func withParams(methods []*types.Method, params []types.Type) *types.Method {
	for _, m := range methods {
		if len(m.ParamNames) == len(params) && sameErasures(m.Signature().Params, params) {
			return m
		}
	}
	return nil
}

func sameErasures(a, b []types.Type) bool {
	return slices.EqualFunc(a, b, func(a, b types.Type) bool { return types.Same(types.Erase(a), types.Erase(b)) })
}

// Signature implements types.Declaration.
func (m *method) Signature() *types.Signature {
	if m.signature != nil {
		return m.signature
	}
	sig := &types.Signature{Result: types.Void}
	c := m.owner
	sig.TypeParams, m.scope = c.unit.declareTypeParams(m.decl.TypeParams, c.bodyScope.enterMember(m.Has(types.Static)))
	names := c.resolver(m.scope)
	names.resolveBounds(m.decl.TypeParams, sig.TypeParams)
	for _, p := range m.params {
		sig.Params = append(sig.Params, names.resolveType(p.Type))
	}
	if m.decl.Result != nil {
		sig.Result = names.resolveType(m.decl.Result)
	}
	for _, node := range m.decl.Throws {
		sig.Throws = append(sig.Throws, names.throwable(node, names.resolveType(node)))
	}
	m.signature = sig
	return sig
}

// where returns the place for reports about the method.
func (m *method) where() syntax.Node {
	if m.decl == nil {
		return m.owner.name
	}
	return m.decl.Name
}

// findField returns the field that a name means in site, even a private one of a
// superclass, and a second one if two are inherited and neither hides the other.
func (u *unit) findField(site types.Type, name string) (found, rival *types.Field) {
	for _, part := range u.checker.infer.Parts(site) {
		u.checker.budget.Spend(len(part.Ancestors()))
		for _, ancestor := range part.Ancestors() {
			ancestor.Loader.Members()
			switch f := classOf(ancestor).fields[name]; {
			case f == nil || f == found || u.isHidden(f.Flags, ancestor):
			case ancestor == part:
				return f, nil
			case found == nil || ancestor.Extends(found.Owner) || found.Has(types.Private) && !found.Owner.Extends(ancestor):
				found = f
			case !found.Owner.Extends(ancestor):
				rival = f
			}
		}
	}
	return found, rival
}

// methodsOf returns the methods of a name that a class declares or inherits, and the private
// ones of its superclasses. Those that are overridden are left out.
func (c *checker) methodsOf(of *types.Class, name string) []*types.Method {
	class := classOf(of)
	list, known := class.inherited[name]
	if known {
		return list
	}
	for _, ancestor := range of.Ancestors() {
		c.budget.Spend(1)
		for _, m := range ancestor.MethodsNamed(name) {
			if ancestor == of || !m.Has(types.Static) || !ancestor.Has(types.Interface) {
				list = c.addUnlessOverridden(list, m, of)
			}
		}
	}
	if list != nil {
		if class.inherited == nil {
			class.inherited = map[string][]*types.Method{}
		}
		class.inherited[name] = list
	}
	return list
}

func (c *checker) addUnlessOverridden(list []*types.Method, m *types.Method, in *types.Class) []*types.Method {
	c.budget.Spend(len(list))
	for i, earlier := range list {
		switch {
		case earlier.Owner == m.Owner || earlier.YieldsTo(m) || m.YieldsTo(earlier):
		case earlier.Has(types.Private) && earlier.Owner != in:
		case earlier.Matches(m, in) || m.Matches(earlier, in):
			if c.supersedes(m, earlier, in) {
				list[i] = m
			}
			return list
		}
	}
	return append(list, m)
}

// supersedes reports whether m, of an interface, says more than a matching method that was found before it.
func (c *checker) supersedes(m, earlier *types.Method, in *types.Class) bool {
	switch {
	case !m.Owner.Has(types.Interface) || earlier.Owner.Extends(m.Owner):
		return false
	case m.Owner.Extends(earlier.Owner) && earlier.Owner.Has(types.Interface), !earlier.Has(types.Public):
		return true
	}
	mine, theirs := types.Erase(m.SignatureIn(in.This()).Result), types.Erase(earlier.SignatureIn(in.This()).Result)
	return earlier.Has(types.Abstract) && !types.Same(mine, theirs) && infer.IsErasedSubtype(mine, theirs)
}
