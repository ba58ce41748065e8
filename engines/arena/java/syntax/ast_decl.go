package syntax

import "tickwerk/engines/problem"

// Node is any part of the tree.
type Node interface{ Range() Span }

// File is a compilation unit.
type File struct {
	*Source
	Package  []*Ident // nil without a package line
	Imports  []*Import
	Classes  []*ClassDecl
	Problems []*problem.Problem // those that Parse returned
	// Broken is set if a problem puts declarations in doubt. Otherwise the
	// tree is whole, but for the bodies of methods that are marked as damaged.
	Broken bool
}

// Import is one import line. For "import a.b.*;" Path is a, b and Wildcard is set.
type Import struct {
	Span
	Path             []*Ident
	Static, Wildcard bool
}

// Flags is a set of modifier keywords.
type Flags uint16

// The modifiers.
const (
	Public Flags = 1 << iota
	Protected
	Private
	Abstract
	Default
	Static
	Final
	Transient
	Volatile
	Synchronized
	Native
	Strictfp
	Sealed
	NonSealed
)

var flagNames = [...]string{
	"public", "protected", "private", "abstract", "default", "static", "final",
	"transient", "volatile", "synchronized", "native", "strictfp", "sealed", "non-sealed",
}

// String returns the keywords, separated by spaces.
func (f Flags) String() string {
	text := ""
	for i, name := range flagNames {
		if f&(1<<i) != 0 {
			text += " " + name
		}
	}
	return text[min(1, len(text)):]
}

// Modifiers are the keywords and annotations before a declaration, as written.
// The parser reports repeats; which ones are allowed where is left to the checker.
type Modifiers struct {
	Flags       Flags
	Annotations []*Annotation
}

// Annotation is "@Name" or "@Name(…)". It is an expression only as the value of another.
// Annotations on types and type parameters are read and dropped.
type Annotation struct {
	Span
	Type *ClassType
	Args []*AnnotationArg
}

// AnnotationArg is "name = value" in an annotation; Name is nil in the short form.
type AnnotationArg struct {
	Name  *Ident
	Value Expr // also *ArrayInit or *Annotation
}

// Member is *FieldDecl, *MethodDecl, *Initializer or *ClassDecl. Its span runs
// from the first modifier to the closing brace or semicolon.
type Member interface {
	Node
	member()
}

// ClassKind tells the five forms of [ClassDecl] apart.
type ClassKind uint8

// The kinds of class.
const (
	Class ClassKind = iota
	Interface
	Enum
	Record
	AnnotationInterface
)

// ClassDecl declares a class of any kind. It is also a member, a statement (a
// local class), and the body of an anonymous class or enum constant, where Name is nil.
type ClassDecl struct {
	Span
	Modifiers
	Doc        Span // the comments directly above, or empty
	Kind       ClassKind
	Name       *Ident
	TypeParams []*TypeParam
	Extends    *ClassType   // only a Class has one
	Implements []*ClassType // also what an Interface extends
	Permits    []*ClassType
	Components []*Param        // of a Record
	Constants  []*EnumConstant // of an Enum
	Members    []Member
	Body       Span // from brace to brace
}

// TypeParam is "T" or "T extends A & B".
type TypeParam struct {
	Span
	Name   *Ident
	Bounds []*ClassType
}

// EnumConstant is "NAME", "NAME(args)" or either with a body.
type EnumConstant struct {
	Span
	Annotations []*Annotation
	Name        *Ident
	Args        []Expr
	Body        *ClassDecl // or nil
}

// FieldDecl declares one or more fields.
type FieldDecl struct {
	Span
	Modifiers
	Doc  Span // the comments directly above, or empty
	Vars []*Declarator
}

// Declarator is one variable of a field or local declaration. Type is its whole
// type: in "int a, b[]" that of b is an array. Declarators may share type nodes.
type Declarator struct {
	Span
	Type Type // *VarType only for a local
	Name *Ident
	Init Expr // nil, an expression or *ArrayInit
}

// MethodDecl declares a method or, if Result is nil, a constructor, whose Name
// is then that of its class.
type MethodDecl struct {
	Span
	Modifiers
	Doc        Span // the comments directly above, or empty
	TypeParams []*TypeParam
	Result     Type // void is a *PrimitiveType
	Name       *Ident
	Params     []*Param
	Throws     []*ClassType
	Body       *Block // nil if a semicolon stands in its place
	Damaged    bool   // Body has a syntax error, and may lack parts
	Compact    bool   // a record's constructor without a parameter list
	Default    Expr   // of an annotation's element, or nil
}

// Param is a parameter of a method or lambda, a record component, the variable
// of an enhanced for, or that of a type pattern.
type Param struct {
	Span
	Modifiers
	Type     Type // nil if a lambda leaves it out; for "T... x" already the array type
	Name     *Ident
	Variadic bool
}

// Initializer is a block among the members.
type Initializer struct {
	Span
	Static bool
	Body   *Block
}

func (*FieldDecl) member()   {}
func (*MethodDecl) member()  {}
func (*Initializer) member() {}
func (*ClassDecl) member()   {}

// Type is *PrimitiveType, *ClassType, *ArrayType, *VarType or, as a type argument, *WildcardType.
type Type interface {
	Node
	typ()
}

// Primitive names a primitive type or void.
type Primitive uint8

// The primitive types.
const (
	Void Primitive = iota
	Boolean
	Byte
	Short
	Char
	Int
	Long
	Float
	Double
)

// String returns the keyword.
func (p Primitive) String() string {
	return [...]string{"void", "boolean", "byte", "short", "char", "int", "long", "float", "double"}[p]
}

// PrimitiveType is a primitive type, or void as a result or before ".class".
type PrimitiveType struct {
	Span
	Kind Primitive
}

// ClassType is "Outer.Name<Args>". Outer may as well name a package, and Name a type variable.
type ClassType struct {
	Span
	Outer   *ClassType // or nil
	Name    *Ident
	Args    []Type
	Diamond bool // "<>", only after new
}

// ArrayType is "Elem[]".
type ArrayType struct {
	Span
	Elem Type
}

// WildcardType is "?", "? extends Bound" or "? super Bound".
type WildcardType struct {
	Span
	Bound Type // or nil
	Super bool
}

// VarType is "var" as the type of a local, a resource, a loop variable or a lambda parameter.
type VarType struct{ Span }

func (*PrimitiveType) typ() {}
func (*ClassType) typ()     {}
func (*ArrayType) typ()     {}
func (*WildcardType) typ()  {}
func (*VarType) typ()       {}
