package java

import (
	"fmt"
	"strings"

	"tickwerk/engines/arena/java/check"
	"tickwerk/engines/arena/java/compile"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/problem"
)

// Variables are those that earlier snippets have declared. Each machine has its own values for them. Nil is none.
type Variables = check.Variables

// Snippet is a line of a code pad, compiled into a program as a method of one of its classes.
type Snippet struct {
	Method    *vm.Method // for [vm.Machine.Start]
	Variables *Variables // for the next snippet

	result types.Type
}

type snippetKey struct {
	class *types.Class
	text  string
	known *Variables
}

// Snippet compiles statements or an expression as if they stood in a method of a class. The program's
// machines may be in mid-run. Asking for the same again costs nothing, so a replay compiles no snippet twice.
func (p *Program) Snippet(class *vm.Class, text string, known *Variables) (s *Snippet, fault *problem.Problem) {
	defer func() {
		if cause := recover(); cause != nil {
			s, fault = nil, problem.New(problem.Internal, fmt.Sprint(cause))
		}
	}()
	key := snippetKey{namedClass(class), text, known}
	if s = p.snippets[key]; s != nil {
		return s, nil
	}
	parsed, fault := syntax.ParseSnippet(text)
	if fault != nil {
		return nil, fault
	}
	checked, fault := p.checked.Snippet(key.class, parsed, known)
	if fault != nil {
		return nil, fault
	}
	if p.snippets == nil {
		p.snippets = map[snippetKey]*Snippet{}
	}
	p.snippets[key] = &Snippet{compile.Snippet(p.Program, checked), checked.Variables, checked.Type}
	return p.snippets[key], nil
}

// namedClass returns the class or its nearest superclass that does not stand inside a method.
func namedClass(c *vm.Class) *types.Class {
	symbol := c.Origin.(*types.Class)
	for symbol.Has(types.LocalClass | types.Anonymous) {
		symbol = symbol.Super()
	}
	return symbol
}

// Result is the value of a snippet.
type Result struct {
	Type     string `json:"type,omitempty"`     // empty if there is no value
	Text     string `json:"text,omitempty"`     // as println prints it
	Elements string `json:"elements,omitempty"` // of an array, whose text says nothing of them
}

// Result reads the value from a machine on which the snippet has just returned, up to a number of characters.
func (s *Snippet) Result(m *vm.Machine, length int) Result {
	if s.result == types.Void {
		return Result{}
	}
	r := Result{Type: s.result.String(), Text: "null"}
	if text := m.Result().Ref(); text != vm.Null {
		r.Text = m.Excerpt(text, length)
	}
	if array, ok := s.result.(*types.Array); ok && array.Elem != types.Char {
		r.Text, r.Elements, _ = strings.Cut(r.Text, " ")
	}
	return r
}

// Callable is a method or constructor that can be called by hand.
type Callable = check.Callable

// Methods lists the methods that a snippet can call on an object of a class, the class's own first.
func (p *Program) Methods(class *vm.Class) []Callable { return p.checked.Methods(namedClass(class)) }

// Constructors lists those of the user's classes that extend base and can have objects.
func (p *Program) Constructors(base *vm.Class) []Callable {
	return p.checked.Constructors(namedClass(base))
}
