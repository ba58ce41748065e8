// Package tree is the checked program: what the checker makes and the compiler reads.
//
// Every name is a symbol, every type is erased, and nothing is implied: a
// tree is type-correct as it stands. Operands are evaluated in the order of
// their fields. Locals are definitely assigned before they are read.
//
// The checker has already turned
//   - constant expressions, and reads of constant variables, into Const;
//   - widening and narrowing into Convert, and erasure's casts into Cast;
//   - boxing and unboxing into a Call of valueOf or intValue and its kin;
//   - the objects in a string concatenation into a Call of String.valueOf;
//   - variable arguments into ArrayLiteral;
//   - compound assignment, ++ and -- into Update;
//   - method and constructor references into Lambda;
//   - for-each, while and do into Loop, labels into jump targets;
//   - try-with-resources into plain Try;
//   - a switch on an enum into one on ordinal(), arrow cases into cases
//     that end in Break, and a switch expression into Compute;
//   - patterns into InstanceOf, and a switch on them into one on the number of the first case that matches;
//   - assert into nothing, as on a JVM without -ea, and synchronized into a Block;
//   - bridge methods into casts of the parameters at the start of the
//     overriding method or lambda, so that any override can be entered directly.
//
// It also supplies the bodies of default constructors, of the constructors of anonymous
// classes and of records' canonical ones, and the initialisers of enum constants.
//
// An expression of the type types.Invalid needs something that is not available. Evaluating it throws.
//
// Left to the compiler are
//   - closure conversion: a Local that a Lambda or local class reads but does not
//     declare is captured (it is effectively final), and This may name an outer instance;
//   - dispatch, from types.Class.Implementation;
//   - the methods marked types.Implied, and an enum constant's name and ordinal (see New);
//   - Switch and finally;
//   - running the Initializers: the static ones on a class's first use, the others in Construct.
package tree

import "tickwerk/engines/arena/java/types"

// Expr is an expression.
type Expr interface {
	// Type is erased: a types.Primitive, *types.Class or *types.Array.
	Type() types.Type
	// Position is where an exception or a debugger points.
	Position() types.Pos
}

// Typed is the part that all expressions share.
type Typed struct {
	T   types.Type
	Pos types.Pos
}

// Type returns the erased type.
func (t *Typed) Type() types.Type { return t.T }

// Position returns the place in the source.
func (t *Typed) Position() types.Pos { return t.Pos }

// Op is an operator.
type Op uint8

// The operators. And, Or and Xor also take booleans; Not only does.
const (
	Add Op = iota
	Sub
	Mul
	Div
	Rem
	And
	Or
	Xor
	Shl
	Shr
	Ushr
	Eq
	Ne
	Lt
	Le
	Gt
	Ge
	AndAlso // &&
	OrElse  // ||
	Neg
	Complement
	Not
)

type (
	// Const is a primitive or an interned String.
	Const struct {
		Typed
		Value types.Constant
	}

	// Null is the null reference. Its type is types.Null.
	Null struct{ Typed }

	// Local is a local variable or parameter.
	Local struct {
		Typed
		Var *types.Local
	}

	// This is the instance of Class: the class whose code this is, or one
	// that is reached from it by following types.Class.Enclosing.
	This struct {
		Typed
		Class *types.Class
	}

	// Field is a field of X, or a static one if X is nil.
	Field struct {
		Typed
		X     Expr
		Field *types.Field
	}

	// Index is an array element. The index is an int.
	Index struct {
		Typed
		X, Index Expr
	}

	// Length is the length of an array.
	Length struct {
		Typed
		X Expr
	}

	// Clone is a shallow copy of an array.
	Clone struct {
		Typed
		X Expr
	}

	// Unary is Neg, Complement or Not on an int, long, float, double or boolean.
	Unary struct {
		Typed
		Op Op
		X  Expr
	}

	// Binary has two operands of one type: int, long, float, double, boolean, or any
	// references for Eq and Ne. Only the distance of a shift is always an int.
	Binary struct {
		Typed
		Op   Op
		X, Y Expr
	}

	// Concat makes a new String. Each part is a primitive, or a String that may be null.
	Concat struct {
		Typed
		Parts []Expr
	}

	// Conditional is "Cond ? Then : Else".
	Conditional struct {
		Typed
		Cond, Then, Else Expr
	}

	// Convert turns one numeric type into another.
	Convert struct {
		Typed
		X Expr
	}

	// Cast throws ClassCastException unless the reference X is null or of the Cast's type.
	// Widening a reference has no node.
	Cast struct {
		Typed
		X Expr
	}

	// NotNull is X, and throws NullPointerException if that is null.
	NotNull struct {
		Typed
		X Expr
	}

	// InstanceOf tests X. If it succeeds, it stores X in Binding, if there
	// is one; a Declare before the statement has introduced that. Without Of it always
	// succeeds, also for null and for a primitive.
	InstanceOf struct {
		Typed
		X       Expr
		Of      types.Type
		Binding *types.Local
	}

	// Assign stores Value in Target: a Local, Field or Index. It has the stored value.
	Assign struct {
		Typed
		Target, Value Expr
	}

	// Update evaluates the operands of Target once, and stores Value there. Value contains one
	// Current, which it evaluates before all else. The result is the new value, or with Postfix the old.
	Update struct {
		Typed
		Target, Value Expr
		Postfix       bool
	}

	// Current is the value that the Target of the innermost Update has.
	Current struct{ Typed }

	// Call calls a method of X, or a static one if X is nil. Its type is the erasure of the
	// declared result. Direct means without dispatch: super.m(), and private methods.
	Call struct {
		Typed
		X      Expr
		Method *types.Method
		Args   []Expr
		Direct bool
	}

	// New makes an object of the constructor's class. Outer is set if and only if that class has
	// an Enclosing, and is not null. Constant is set if the object is that enum constant: it gets
	// its name and ordinal before the constructor runs.
	New struct {
		Typed
		Outer       Expr
		Constructor *types.Method
		Args        []Expr
		Constant    *types.Field
	}

	// NewArray makes an array of its type, with as many levels as there are Lengths.
	NewArray struct {
		Typed
		Lengths []Expr
	}

	// ArrayLiteral makes an array of the given elements.
	ArrayLiteral struct {
		Typed
		Elems []Expr
	}

	// ClassLiteral is "Of.class".
	ClassLiteral struct {
		Typed
		Of types.Type
	}

	// Lambda makes an object of its type, an interface whose abstract Method is Body.
	// A parameter is a primitive where Method's is, and likewise the result.
	Lambda struct {
		Typed
		Method *types.Method
		Body   *Body
	}

	// Let evaluates Init, stores it in the temporary Var (or drops it if Var is nil), and
	// then has the value of X, in which alone Var is known. It is never assigned to.
	Let struct {
		Typed
		Var     *types.Local
		Init, X Expr
	}

	// Compute runs Body, which ends by a Yield that gives the value, or by an exception.
	Compute struct {
		Typed
		Body Stmt
	}
)
