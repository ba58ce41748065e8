package syntax

import (
	"slices"
	"strings"

	"tickwerk/engines/problem"
)

// Snippet is a line of a code pad: statements, an expression, or statements and then an expression.
type Snippet struct {
	File   *File // one class with one method, in whose body the text stands
	Method *MethodDecl
	Stmts  []Stmt
	Value  Expr // the expression at the end, or nil
}

// ParseSnippet reads a snippet, whose last semicolon may be missing. Lines count as in the text, and columns do not.
func ParseSnippet(text string) (*Snippet, *problem.Problem) {
	words := slices.Collect(Words(text))
	isClosed := false
	for len(words) > 0 && words[len(words)-1].Text == ";" {
		isClosed, words = true, words[:len(words)-1]
	}
	starts, fault := statementStarts(words)
	if fault != nil {
		return nil, fault
	}
	s, fault := parseBody(text)
	// An expression without an effect, such as 1 + 2, is no statement. It can stand after "return".
	for _, start := range starts {
		if fault == nil {
			break
		}
		if valued, other := parseBody(text[:start] + " return " + text[start:]); other == nil {
			s, fault = valued, nil
		}
	}
	if fault != nil {
		return nil, fault
	}
	s.takeValue(isClosed)
	return s, nil
}

// statementStarts returns the offsets at which the last statement may begin, and refuses braces that do not pair up.
func statementStarts(words []Word) ([]Pos, *problem.Problem) {
	var depth int
	var afterSemicolon, afterBrace Pos
	for _, w := range words {
		switch w.Text {
		case "{":
			depth++
		case "}":
			if depth--; depth < 0 {
				return nil, problem.New("java.syntax.extra-bracket", "}")
			} else if depth == 0 {
				afterBrace = w.End
			}
		case ";":
			if depth == 0 {
				afterSemicolon = w.End
			}
		}
	}
	if depth > 0 {
		return nil, problem.New("java.syntax.missing-bracket", "}")
	}
	return []Pos{afterSemicolon, afterBrace}, nil
}

// parseBody returns the first mistake that is not merely an expression's lack of an effect, if there is such a one.
func parseBody(text string) (*Snippet, *problem.Problem) {
	file, problems := Parse("", "import java.util.*; class $Pad { Object $run() throws Throwable { "+text+"\n; } }")
	if len(problems) > 0 {
		i := slices.IndexFunc(problems, func(p *problem.Problem) bool { return !strings.HasSuffix(string(p.Code), "-statement") })
		return nil, problems[max(i, 0)]
	}
	method := file.Classes[0].Members[0].(*MethodDecl)
	stmts := slices.DeleteFunc(method.Body.Stmts, func(s Stmt) bool {
		_, isEmpty := s.(*Empty)
		return isEmpty
	})
	return &Snippet{File: file, Method: method, Stmts: stmts}, nil
}

// takeValue makes the last statement the value if it has one. An assignment that ends in a semicolon has none.
func (s *Snippet) takeValue(isClosed bool) {
	if len(s.Stmts) == 0 {
		return
	}
	switch last := s.Stmts[len(s.Stmts)-1].(type) {
	case *Return:
		s.Value = last.X
	case *ExprStmt:
		if _, isCall := last.X.(*Call); isClosed && !isCall {
			return
		}
		s.Value = last.X
	default:
		return
	}
	s.Stmts = s.Stmts[:len(s.Stmts)-1]
}
