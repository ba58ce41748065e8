package check

import (
	"slices"
	"strconv"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// class is the checker's side of a types.Class, and its Loader.
type class struct {
	*types.Class
	unit *unit
	decl *syntax.ClassDecl
	name syntax.Node // where to report what concerns the whole class

	headerScope *scope // what surrounds the class, and its type parameters
	bodyScope   *scope // those and its members

	stage      stage
	super      types.Type
	interfaces []types.Type
	// lacksInterface is set if it implements one that is not available. It works all the same.
	lacksInterface bool

	members     *types.Members
	fields      map[string]*types.Field
	nested      map[string]*types.Class
	inherited   map[string][]*types.Method // the answers of methodsOf
	function    *function
	permits     []*types.Class
	init        *tree.Initializers
	initHandler *handler       // of an anonymous class: where the exceptions of its initialisers go
	localCounts map[string]int // of the local classes in it by name, the anonymous ones under ""
}

// stage is how far a class's header has been resolved.
type stage uint8

const (
	declared stage = iota
	namingParents
	parentsNamed // their type arguments may still be missing
)

func classOf(c *types.Class) *class { return c.Loader.(*class) }

// declare makes the symbols of a class and its member classes. It resolves nothing.
func (u *unit) declare(decl *syntax.ClassDecl, outer *class, around *scope, binaryName string) *class {
	u.checker.budget.Descend()
	defer u.checker.budget.Ascend()
	c := &class{unit: u, decl: decl, name: keyword(decl.Body, "{")}
	c.Class = &types.Class{BinaryName: binaryName, Package: u.pkg, File: u.file.Name, Loader: c}
	if decl.Name != nil {
		c.Name, c.name = decl.Name.Name, decl.Name
	}
	c.Pos = u.start(c.name)
	c.Flags = u.classFlags(decl, outer, around)
	if outer != nil {
		c.Outer = outer.Class
		if c.Has(types.Static) {
			around = around.enterMember(true)
		}
		c.Enclosing = around.instanceClass()
	}
	c.TypeParams, c.headerScope = u.declareTypeParams(decl.TypeParams, around)
	c.bodyScope = &scope{parent: c.headerScope, class: c}
	for _, member := range decl.Members {
		if nested, ok := member.(*syntax.ClassDecl); ok && nested.Name != nil {
			c.declareNested(nested)
		}
	}
	return c
}

func (c *class) declareNested(decl *syntax.ClassDecl) {
	name := decl.Name.Name
	if c.nested[name] != nil || c.isWithin(name) {
		c.unit.report(decl.Name, "java.check.duplicate-class", name)
		return
	}
	if c.nested == nil {
		c.nested = map[string]*types.Class{}
	}
	c.nested[name] = c.unit.declare(decl, c, c.bodyScope, c.BinaryName+"$"+name).Class
	c.Nested = append(c.Nested, c.nested[name])
}

// isWithin reports whether c or a class around it has the name.
func (c *class) isWithin(name string) bool {
	for around := c.Class; around != nil; around = around.Outer {
		if around.Name == name {
			return true
		}
	}
	return false
}

// localName returns the binary name of the next local class of a name, numbered as javac does.
func (c *class) localName(name string) string {
	if c.localCounts == nil {
		c.localCounts = map[string]int{}
	}
	c.localCounts[name]++
	return c.BinaryName + "$" + strconv.Itoa(c.localCounts[name]) + name
}

// declareLocal declares a local or anonymous class where e stands.
func (r *resolver) declareLocal(decl *syntax.ClassDecl) *class {
	if decl.Name == nil {
		return r.unit.declare(decl, r.class, r.scope, r.class.localName(""))
	}
	name := decl.Name.Name
	if r.class.isWithin(name) || r.inMember(func(s *scope) bool { return s.name == name && types.ClassOf(s.typ) != nil }) {
		r.unit.report(decl.Name, "java.check.duplicate-class", name)
	}
	r.scope = &scope{parent: r.scope, name: name}
	c := r.unit.declare(decl, r.class, r.scope, r.class.localName(name))
	r.scope.typ = c.Class
	return c
}

func (u *unit) declareTypeParams(params []*syntax.TypeParam, around *scope) ([]*types.Variable, *scope) {
	var variables []*types.Variable
	seen := map[string]bool{}
	for _, p := range params {
		if seen[p.Name.Name] {
			u.report(p.Name, "java.check.duplicate-class", p.Name.Name)
		}
		seen[p.Name.Name] = true
		v := &types.Variable{Name: p.Name.Name, Upper: u.checker.object()}
		variables = append(variables, v)
		around = &scope{parent: around, name: v.Name, typ: v}
	}
	return variables, around
}

func (r *resolver) resolveBounds(params []*syntax.TypeParam, variables []*types.Variable) {
	for i, p := range params {
		var parts []types.Type
		for j, node := range p.Bounds {
			bound := r.resolveType(node)
			class := types.ClassOf(bound)
			switch {
			case r.checker.infer.LeadsTo(bound, variables[i]):
				r.unit.report(node, "java.check.cyclic", p.Name.Name)
			case bound == types.Invalid:
				parts = append(parts, bound)
			case j > 0 && (class == nil || !class.Has(types.Interface)):
				r.unit.report(node, "java.check.implements-class", bound)
			default:
				parts = append(parts, bound)
			}
		}
		if slices.Contains(parts, types.Type(types.Invalid)) {
			variables[i].Upper = types.Invalid
		} else if len(parts) > 0 {
			variables[i].Upper = infer.Intersect(parts)
		}
	}
	for _, v := range variables {
		r.checker.infer.LeadsTo(v, nil) // for its bound on the length of the finished chain
	}
}

// Header implements types.Loader. It first finds the classes of the supertypes and then
// their arguments, which may lead back to c or to members that it inherits.
func (c *class) Header() (types.Type, []types.Type) {
	if c.stage != declared {
		return c.super, c.interfaces
	}
	c.stage = namingParents
	u := c.unit
	u.checker.budget.Descend()
	defer u.checker.budget.Ascend()
	u.checker.headerDepth++
	u.checker.budget.Require(u.checker.headerDepth <= maxAncestors)
	names := c.resolver(c.headerScope)
	if !types.IsObject(c.Class) {
		c.super = u.checker.object()
	}

	var super *types.Class
	if c.decl.Extends != nil {
		super = c.parent(names, c.decl.Extends, false)
	}
	var interfaces []types.Type
	var nodes []*syntax.ClassType
	for _, node := range c.decl.Implements {
		switch parent := c.parent(names, node, true); {
		case parent == nil:
		case slices.Contains(interfaces, types.Type(parent)):
			u.report(node, "java.check.repeated-interface", parent)
		default:
			u.checker.budget.Require(len(interfaces) < maxAncestors)
			interfaces, nodes = append(interfaces, parent), append(nodes, node)
		}
	}
	switch {
	case super != nil:
		c.super = super
	case c.Has(types.Enum):
		c.super = &types.Parameterized{Class: u.checker.lang("Enum"), Args: []types.Type{c.Class}}
	case c.Has(types.Record):
		c.super = u.checker.lang("Record")
	}
	c.interfaces = interfaces
	c.settle()

	names.resolveBounds(c.decl.TypeParams, c.TypeParams)
	if super != nil {
		c.super = c.withArguments(names, c.decl.Extends, super)
	}
	for i, node := range nodes {
		c.interfaces[i] = c.withArguments(names, node, c.interfaces[i])
	}
	c.limitSupertypes()
	u.checker.headerDepth--
	return c.super, c.interfaces
}

func (c *class) settle() {
	c.stage, c.Settled = parentsNamed, true
	c.unit.checker.budget.Require(len(c.Ancestors()) <= maxAncestors)
	for _, parent := range c.Ancestors() {
		c.IsOrphan = c.IsOrphan || classOf(parent).IsOrphan
		c.lacksInterface = c.lacksInterface || classOf(parent).lacksInterface
	}
}

// limitSupertypes refuses supertypes whose arguments double with each generation.
func (c *class) limitSupertypes() {
	c.unit.checker.budget.Spend(len(c.Ancestors()) * len(c.Ancestors()) / 8)
	for _, ancestor := range c.Ancestors() {
		if c.unit.checker.isUser && ancestor.IsGeneric() {
			c.unit.checker.infer.LimitSize(types.AsSuper(c.This(), ancestor))
		}
	}
}

// parent returns the class that a supertype names, or nil if c cannot inherit from it.
func (c *class) parent(names *resolver, node *syntax.ClassType, wantInterface bool) *types.Class {
	lacks := len(c.unit.lacks)
	t := names.resolveName(node)
	if wantInterface && len(c.unit.lacks) > lacks {
		c.lacksInterface = true
		return nil
	}
	parent := types.ClassOf(t)
	if parent != nil {
		parent.Loader.Header()
	}
	switch {
	case t == types.Invalid:
	case parent == nil:
		names.unit.report(node, "java.check.not-a-class", t)
	case c.isCyclic(parent):
		names.unit.report(node, "java.check.cyclic", c.Name)
	case wantInterface && !parent.Has(types.Interface):
		names.unit.report(node, "java.check.implements-class", parent)
	case !wantInterface && parent.Has(types.Interface):
		names.unit.report(node, "java.check.extends-interface", parent)
	case parent.Has(types.Final|types.Enum) || c.unit.checker.isUser && (isLang(parent, "Enum") || isLang(parent, "Record")):
		names.unit.report(node, "java.check.extends-final", parent)
	default:
		return parent
	}
	c.IsOrphan = true
	return nil
}

func (c *class) isCyclic(parent *types.Class) bool {
	for around := parent; around != nil; around = around.Outer {
		if around == c.Class {
			return true
		}
	}
	return classOf(parent).stage == namingParents
}

func (c *class) withArguments(names *resolver, node *syntax.ClassType, raw types.Type) types.Type {
	t := names.resolveType(node)
	if types.ClassOf(t) != raw {
		c.IsOrphan = true
		return raw
	}
	if infer.HasWildcards(t) {
		names.unit.report(node, "java.check.wildcard-here")
		return raw
	}
	return t
}

// resolver returns the resolver for one of the class's scopes.
func (c *class) resolver(s *scope) *resolver {
	return &resolver{builder: builder{c.unit.checker, c.unit}, class: c, scope: s}
}

// env returns a place for code in one of the class's scopes.
func (c *class) env(s *scope) *env { return &env{resolver: *c.resolver(s)} }

func nestedClass(c *types.Class, name string) *types.Class { return classOf(c).nested[name] }

// memberClass finds a class that c declares or inherits.
func (u *unit) memberClass(c *types.Class, name string) *types.Class {
	if own := nestedClass(c, name); own != nil && !u.isHidden(own.Flags, c) {
		return own
	}
	u.checker.budget.Spend(len(c.Ancestors()))
	for _, ancestor := range c.Ancestors()[1:] {
		if found := nestedClass(ancestor, name); found != nil && !found.Has(types.Private) && !u.isHidden(found.Flags, ancestor) {
			return found
		}
	}
	return nil
}
