package syntax

// Stmt is a statement: one of the types in this file, or a local *ClassDecl.
// Declarations stand only directly in a block, a case or the head of a for.
type Stmt interface {
	Node
	stmt()
}

// Block is "{ … }". Its closing brace is at End-1.
type Block struct {
	Span
	Stmts []Stmt
}

// LocalVar declares one or more local variables.
type LocalVar struct {
	Span
	Modifiers
	Vars []*Declarator
}

// Empty is a lone semicolon.
type Empty struct{ Span }

// ExprStmt is an assignment, an increment, a call or a new, with its semicolon.
// The parser refuses other expressions.
type ExprStmt struct {
	Span
	X Expr
}

// ConstructorCall is "this(…);", "super(…);" or "Outer.super(…);". The parser
// accepts it wherever a statement may stand.
type ConstructorCall struct {
	Span
	Super    bool
	Outer    Expr // or nil
	TypeArgs []Type
	Args     []Expr
}

// If is "if (Cond) Then else Else".
type If struct {
	Span
	Cond Expr
	Then Stmt
	Else Stmt // or nil
}

// While is "while (Cond) Body".
type While struct {
	Span
	Cond Expr
	Body Stmt
}

// DoWhile is "do Body while (Cond);".
type DoWhile struct {
	Span
	Body Stmt
	Cond Expr
}

// For is "for (Init; Cond; Update) Body".
type For struct {
	Span
	Init   []Stmt // one *LocalVar, or any number of *ExprStmt
	Cond   Expr   // or nil
	Update []Expr
	Body   Stmt
}

// ForEach is "for (Var : X) Body".
type ForEach struct {
	Span
	Var  *Param
	X    Expr
	Body Stmt
}

// Labeled is "Label: Body".
type Labeled struct {
	Span
	Label *Ident
	Body  Stmt
}

// Break is "break;" or "break Label;".
type Break struct {
	Span
	Label *Ident // or nil
}

// Continue is "continue;" or "continue Label;".
type Continue struct {
	Span
	Label *Ident // or nil
}

// Return is "return;" or "return X;".
type Return struct {
	Span
	X Expr // or nil
}

// Yield is "yield X;".
type Yield struct {
	Span
	X Expr
}

// Throw is "throw X;".
type Throw struct {
	Span
	X Expr
}

// Assert is "assert Cond : Message;".
type Assert struct {
	Span
	Cond    Expr
	Message Expr // or nil
}

// SynchronizedStmt is "synchronized (Lock) Body".
type SynchronizedStmt struct {
	Span
	Lock Expr
	Body *Block
}

// Switch is a switch statement. Either all its cases have arrows, or none.
type Switch struct {
	Span
	Tag   Expr
	Cases []*Case
}

// Case is one "case a, b", "case Pattern when Guard" or "default" with what follows, up to the next one.
// After an arrow Body is one statement: a *Block, a *Throw, or the expression,
// as an *ExprStmt in a [Switch] and as a *Yield in a [SwitchExpr].
type Case struct {
	Span
	Labels  []Expr   // the constants, or null
	Pattern *Pattern // in place of labels
	Guard   Expr     // what follows "when", or nil
	Default bool     // "default", or "case null, default"
	Arrow   bool
	Body    []Stmt
}

// Try is a try statement. It has at least one resource, catch or finally.
type Try struct {
	Span
	Resources []Node // *LocalVar with one initialised variable, or an Expr that names one
	Body      *Block
	Catches   []*Catch
	Finally   *Block // or nil
}

// Catch is "catch (A | B Name) Body".
type Catch struct {
	Span
	Modifiers
	Types []Type
	Name  *Ident
	Body  *Block
}

func (*Block) stmt()            {}
func (*LocalVar) stmt()         {}
func (*ClassDecl) stmt()        {}
func (*Empty) stmt()            {}
func (*ExprStmt) stmt()         {}
func (*ConstructorCall) stmt()  {}
func (*If) stmt()               {}
func (*While) stmt()            {}
func (*DoWhile) stmt()          {}
func (*For) stmt()              {}
func (*ForEach) stmt()          {}
func (*Labeled) stmt()          {}
func (*Break) stmt()            {}
func (*Continue) stmt()         {}
func (*Return) stmt()           {}
func (*Yield) stmt()            {}
func (*Throw) stmt()            {}
func (*Assert) stmt()           {}
func (*SynchronizedStmt) stmt() {}
func (*Switch) stmt()           {}
func (*Try) stmt()              {}
