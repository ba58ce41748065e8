package tree

import "tickwerk/engines/arena/java/types"

// Body is the code of a method, constructor or lambda. If the end of
// Block can be reached, the result is void.
type Body struct {
	Params []*types.Local
	Block  *Block
}

// Initializers are the field initialisers and initialiser blocks of a class, in
// source order. Both blocks may be empty; neither is nil.
type Initializers struct {
	Static, Instance *Block
}

// Stmt is a statement.
type Stmt interface {
	// Position is where a debugger stops. It is zero for a statement that the user did not write.
	Position() types.Pos
}

// At is the part that all statements share.
type At struct{ Pos types.Pos }

// Position returns the place in the source.
func (a *At) Position() types.Pos { return a.Pos }

type (
	// Block is a scope: the locals that it declares end with it.
	Block struct {
		At
		Stmts []Stmt
		End   types.Pos // of the closing brace
	}

	// Declare introduces a local for the rest of the enclosing Block or Switch. Init may be nil.
	Declare struct {
		At
		Var  *types.Local
		Init Expr
	}

	// DeclareClass stands where a local class is declared. An anonymous
	// class has none: it is declared by its only New.
	DeclareClass struct {
		At
		Class *types.Class
	}

	// Evaluate evaluates X and drops its value.
	Evaluate struct {
		At
		X Expr
	}

	// Construct begins every constructor, after any Declare for its patterns. It runs Constructor, which is nil in Object and in
	// place of an enum's call to Enum, on this object. Unless that is a constructor of the
	// same class, the class's instance Initializers follow. Outer is the outer instance for
	// a superclass that has an Enclosing.
	Construct struct {
		At
		Outer       Expr
		Constructor *types.Method
		Args        []Expr
	}

	// If has an Else or nil. Its Cond may be a Const.
	If struct {
		At
		Cond       Expr
		Then, Else Stmt
		IsGuard    bool // Cond stands after "when", and may read only variables that never change
	}

	// Loop repeats Cond (nil: true), Body, Step. With BodyFirst it begins at
	// Body. Continue goes to Step.
	Loop struct {
		At
		Cond      Expr
		Body      Stmt
		Step      []Stmt
		BodyFirst bool
	}

	// Labeled is a statement that a Break can leave.
	Labeled struct {
		At
		Body Stmt
	}

	// Switch jumps to the case that has the value of Tag, an int or a String (which
	// throws if null), and runs on through the following cases. It is one scope.
	Switch struct {
		At
		Tag   Expr
		Cases []*Case
	}

	// Break leaves Target, a Loop, Switch or Labeled around it.
	Break struct {
		At
		Target Stmt
	}

	// Continue goes on with the Step of a Loop around it.
	Continue struct {
		At
		Target *Loop
	}

	// Yield leaves a Compute around it with a value.
	Yield struct {
		At
		Target *Compute
		Value  Expr
	}

	// Return leaves the method or lambda. Value may be nil.
	Return struct {
		At
		Value Expr
	}

	// Throw throws X, or NullPointerException if that is null.
	Throw struct {
		At
		X Expr
	}

	// Try has Catches, a Finally, or both.
	Try struct {
		At
		Body    *Block
		Catches []*Catch
		Finally *Block
	}
)

// Case is an entry into a Switch.
type Case struct {
	Values  []types.Constant
	Default bool
	Body    []Stmt
}

// Catch handles the exceptions of any of the Classes. It declares Var.
type Catch struct {
	Pos     types.Pos
	Classes []*types.Class
	Var     *types.Local
	Body    *Block
}
