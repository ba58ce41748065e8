// Package check gives meaning to parsed Java: it resolves names, types every
// expression, rejects what javac rejects, and builds the tree for the compiler.
//
// A Library is shared by many programs and loaded lazily: a class is parsed
// when it is first named, a signature resolved when it is first needed, and a
// body checked when the compiler asks for it. Users' files are checked in
// full, but only those that the root file leads to.
//
// Each expression is visited once. One whose type depends on where it stands
// (a lambda, a call of a generic method, a conditional) becomes a pending
// operand. Overload resolution asks pending operands whether they fit, and takes
// back what the trial taught inference. The outermost context then binds them to
// their targets, solves the unknowns and has them finish their trees. Where
// inference is unsure it accepts, and the casts of erasure keep the tree safe.
//
// A file with syntax errors is checked if they leave its declarations whole,
// without the methods that they damage.
//
// A mistake is reported once and yields the type Invalid, which fits everywhere.
// Reachability and checked exceptions are settled in the same visit. All work on
// users' files is counted, and a program that needs too much is refused.
//
// Three types build on each other: a [builder] makes and converts operands, a [resolver] adds the names in scope, and an
// [env] adds the method around them and checks expressions. A new kind of expression starts at env.dispatch, a new kind
// of statement at statementChecker.statement, and a better message for an unknown name at the [advisor].
//
// The packages below this one know nothing of names and scopes: infer relates types
// and solves for unknown ones, constant folds constant expressions, exhaust compares
// patterns, flow is the second pass for definite assignment, and suggest finds a
// likely spelling. "JLS" cites a section of the Java Language Specification for Java 21.
package check

import (
	"path"
	"slices"
	"strings"

	"tickwerk/engines/arena/java/check/flow"
	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/internal/budget"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// Program is the outcome of checking. Its classes can be compiled only if Err returns nil.
type Program struct {
	Classes     []*types.Class // the top-level classes of Files, in their order
	Files       []*syntax.File // the files that were reached, the root first
	Diagnostics []Diagnostic   // in the order of Files, then of the text
}

// Err returns the first error, or nil if there are at most warnings.
func (p *Program) Err() error {
	for _, d := range p.Diagnostics {
		if !d.Warning {
			return d.Problem
		}
	}
	return nil
}

// checker is the state of checking one program, or the library.
type checker struct {
	lib    *Library
	isUser bool
	// isThorough adds the checks that a tested library can do without.
	isThorough bool
	isProbing  bool // see Library.Members

	units    []*unit
	declared map[string][]*class // users' top-level classes by name
	reached  []*unit
	later    []func() // checks that must wait until all headers are complete

	errors  int   // also counts those that are not shown
	current place // for the report that the work ran out

	budget      *budget.Budget
	infer       *infer.Solver
	headerDepth int

	unchecked bool // an argument has needed an unchecked conversion
}

func newChecker(l *Library) *checker {
	c := &checker{lib: l, budget: &budget.Budget{}}
	c.infer = infer.New(c.budget, c.lang, func(sealed *types.Class) []*types.Class { return classOf(sealed).permitted() })
	return c
}

// Check checks root and those of files that it leads to, or all files if root is nil.
func (l *Library) Check(files []*syntax.File, root *syntax.File) *Program {
	c := newChecker(l)
	c.isThorough = true
	return c.program(files, root)
}

func (c *checker) program(files []*syntax.File, root *syntax.File) *Program {
	c.isUser, c.budget.IsBounded, c.declared = true, true, map[string][]*class{}
	if root != nil && !slices.Contains(files, root) {
		files = append([]*syntax.File{root}, files...)
	}
	for _, file := range files {
		u := c.newUnit(file, "")
		c.units = append(c.units, u)
		for _, decl := range file.Classes {
			if class := u.declareTopLevel(decl); class != nil {
				c.declared[class.Name] = append(c.declared[class.Name], class)
			}
		}
		if root == nil || file == root {
			u.reach()
		}
	}
	c.run()

	program := &Program{}
	for _, u := range c.reached {
		program.Files = append(program.Files, u.file)
		for _, class := range u.classes {
			program.Classes = append(program.Classes, class.Class)
		}
		program.Diagnostics = append(program.Diagnostics, u.sortedDiagnostics()...)
	}
	return program
}

// run checks the reached files, which reach more as it goes.
func (c *checker) run() {
	defer c.reportExhaustion()
	for i := 0; i < len(c.reached); i++ {
		c.reached[i].check()
	}
}

// reach puts a user's file on the list of those to check.
func (u *unit) reach() {
	if !u.isReached {
		u.isReached = true
		u.checker.budget.Grant(len(u.file.Text))
		u.checker.reached = append(u.checker.reached, u)
	}
}

func (u *unit) check() {
	if u.isBroken() {
		return
	}
	u.checker.current = place{u, syntax.Span{}}
	u.checkImports()
	for _, class := range u.classes {
		class.check()
		flow.Check(flowSource{u}, u.checker.budget, class.Class)
	}
	u.runPostponed()
}

func (u *unit) runPostponed() {
	for len(u.checker.later) > 0 {
		postponed := u.checker.later
		u.checker.later = nil
		for _, check := range postponed {
			check()
		}
	}
}

// userClass finds a top-level class in the user's other files. It returns Invalid
// if a mistake stands in the way, and nil if there is no such class.
func (u *unit) userClass(name *syntax.Ident) types.Type {
	found := u.checker.declared[name.Name]
	switch {
	case len(found) > 1:
		u.reportOnce(name, "java.check.class-in-two-files", name.Name, found[0].File, found[1].File)
		return types.Invalid
	case len(found) == 1:
		found[0].unit.reach()
		if found[0].unit.isBroken() {
			u.checker.errors++
			return types.Invalid
		}
		return found[0].Class
	}
	for _, other := range u.checker.units {
		// The parser may have given up before it came to the class's name.
		if other.isBroken() && strings.TrimSuffix(path.Base(other.file.Name), ".java") == name.Name {
			other.reach()
			u.checker.errors++
			return types.Invalid
		}
	}
	return nil
}

// Body returns the code of a method or constructor. It is nil for one that is abstract,
// native or implied. An error is a mistake in the library's source.
func Body(m *types.Method) (*tree.Body, error) {
	method := m.Decl.(*method)
	method.check()
	return method.body, method.owner.unit.failure()
}

// Initializers returns the code that initialises a class and its objects.
// An error is a mistake in the library's source.
func Initializers(c *types.Class) (*tree.Initializers, error) {
	class := classOf(c)
	return class.initializers(), class.unit.failure()
}
