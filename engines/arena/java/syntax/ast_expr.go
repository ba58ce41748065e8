package syntax

// Expr is an expression: one of the types in this file.
type Expr interface {
	Node
	expr()
}

// BadExpr stands where an expression was missing. A problem has been reported for it.
type BadExpr struct{ Span }

// Ident is a name, with Unicode escapes resolved.
type Ident struct {
	Span
	Name string
}

// LiteralKind is the type of a [Literal].
type LiteralKind uint8

// The kinds of literal.
const (
	NullLit LiteralKind = iota
	BoolLit
	CharLit
	IntLit
	LongLit
	FloatLit
	DoubleLit
	StringLit
)

// Literal is a constant, already decoded and checked for its range. A minus
// sign is part of it only in -2147483648 and -9223372036854775808L.
type Literal struct {
	Span
	Kind  LiteralKind
	Int   int64    // BoolLit (0 or 1), CharLit, IntLit (sign-extended), LongLit
	Float float64  // FloatLit (rounded to float32), DoubleLit
	Text  []uint16 // StringLit, also from a text block
}

// This is "this" or "Qualifier.this".
type This struct {
	Span
	Qualifier *ClassType // or nil
}

// Super is "super" or "Qualifier.super". It occurs only as the X of a [Select], [Call] or [MethodRef].
type Super struct {
	Span
	Qualifier *ClassType // or nil
}

// Paren is "(X)".
type Paren struct {
	Span
	X Expr
}

// Select is "X.Name". X may turn out to name a package or a class.
type Select struct {
	Span
	X    Expr
	Name *Ident
}

// Index is "X[Index]".
type Index struct {
	Span
	X, Index Expr
}

// Call is "Name(Args)" or "X.<TypeArgs>Name(Args)".
type Call struct {
	Span
	X        Expr // or nil
	TypeArgs []Type
	Name     *Ident
	Args     []Expr
}

// New is "Outer.new <TypeArgs> Type(Args) Body".
type New struct {
	Span
	Outer    Expr // or nil
	TypeArgs []Type
	Type     *ClassType
	Args     []Expr
	Body     *ClassDecl // of an anonymous class, or nil
}

// NewArray is "new int[a][b][]" or "new int[]{…}". It has either Dims or Init.
type NewArray struct {
	Span
	Type *ArrayType // of the whole array
	Dims []Expr
	Init *ArrayInit
}

// ArrayInit is "{a, b}". It occurs only in a [Declarator], a [NewArray], an annotation or another ArrayInit.
type ArrayInit struct {
	Span
	Elems []Expr
}

// ClassLit is "Type.class".
type ClassLit struct {
	Span
	Type Type
}

// Unary is one of + - ! ~ ++ -- before X, or ++ -- after it.
type Unary struct {
	Span
	Op      Op
	Postfix bool
	X       Expr
}

// Binary is "X Op Y".
type Binary struct {
	Span
	Op    Op
	OpPos Pos
	X, Y  Expr
}

// Assign is "X = Y", where Op is NoOp, or "X Op= Y". X may be any expression.
type Assign struct {
	Span
	Op    Op
	OpPos Pos
	X, Y  Expr
}

// Conditional is "Cond ? Then : Else".
type Conditional struct {
	Span
	Cond, Then, Else Expr
}

// Cast is "(Type) X" or "(Type & Extra) X".
type Cast struct {
	Span
	Type  Type
	Extra []*ClassType
	X     Expr
}

// InstanceOf is "X instanceof Type", or "X instanceof Pattern".
type InstanceOf struct {
	Span
	X       Expr
	Type    Type
	Pattern *Pattern // or nil; its Type is the same node
}

// Pattern is a type pattern, "Type name", or a record pattern, "Type(Parts)".
type Pattern struct {
	Span
	Type    Type
	Binding *Param // nil in a record pattern; its Type is the same node
	Parts   []*Pattern
}

// Lambda is "(Params) -> Body". Its parameters all have types, all have var, or all have neither.
type Lambda struct {
	Span
	Params []*Param
	Body   Node // an Expr or a *Block
}

// MethodRef is "X::Name" or "Type::Name", where Name may be "new". Type is set
// instead of X only if it cannot be an expression, as in "int[]::new" and "List<T>::size".
type MethodRef struct {
	Span
	X        Expr
	Type     Type
	TypeArgs []Type
	Name     *Ident
}

// SwitchExpr is a switch that has a value.
type SwitchExpr struct {
	Span
	Tag   Expr
	Cases []*Case
}

func (*BadExpr) expr()     {}
func (*Ident) expr()       {}
func (*Literal) expr()     {}
func (*This) expr()        {}
func (*Super) expr()       {}
func (*Paren) expr()       {}
func (*Select) expr()      {}
func (*Index) expr()       {}
func (*Call) expr()        {}
func (*New) expr()         {}
func (*NewArray) expr()    {}
func (*ArrayInit) expr()   {}
func (*ClassLit) expr()    {}
func (*Unary) expr()       {}
func (*Binary) expr()      {}
func (*Assign) expr()      {}
func (*Conditional) expr() {}
func (*Cast) expr()        {}
func (*InstanceOf) expr()  {}
func (*Lambda) expr()      {}
func (*MethodRef) expr()   {}
func (*SwitchExpr) expr()  {}
func (*Annotation) expr()  {}

// Op is an operator.
type Op uint8

// The operators. Add and Sub are also the signs.
const (
	NoOp Op = iota
	Add
	Sub
	Mul
	Div
	Rem
	Shl
	Shr
	Ushr
	And
	Or
	Xor
	AndAnd
	OrOr
	Eq
	Ne
	Lt
	Le
	Gt
	Ge
	Not
	Complement
	Inc
	Dec
)

// String returns the operator as it is written.
func (o Op) String() string {
	return [...]string{
		"", "+", "-", "*", "/", "%", "<<", ">>", ">>>", "&", "|", "^", "&&", "||",
		"==", "!=", "<", "<=", ">", ">=", "!", "~", "++", "--",
	}[o]
}
