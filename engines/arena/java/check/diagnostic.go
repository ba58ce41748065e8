package check

import (
	"slices"
	"sort"
	"unicode/utf8"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/internal/budget"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/problem"
)

// Diagnostic is an error or a warning about a stretch of text. The end is just past its last character.
type Diagnostic struct {
	*problem.Problem
	EndLine, EndColumn int
	Warning            bool
}

// The bounds on what one program may cost.
const (
	maxDiagnostics = 100 // of each kind, in one file
	maxAncestors   = infer.MaxAncestors
)

type place struct {
	unit *unit
	span syntax.Span
}

func (c *checker) reportExhaustion() {
	switch cause := recover(); cause {
	case nil:
	case budget.Exhausted{}:
		c.current.unit.report(c.current.span, "java.check.too-complex")
	default:
		panic(cause)
	}
}

func (u *unit) pos(offset syntax.Pos) types.Pos {
	at := u.file.Position(offset)
	return types.Pos{Line: int32(at.Line), Column: int32(at.Column)}
}

func (u *unit) start(n syntax.Node) types.Pos { return u.pos(n.Range().Start) }

// report records an error at a node.
func (u *unit) report(n syntax.Node, code problem.Code, args ...any) {
	u.reportBetween(u.start(n), u.pos(n.Range().End), code, args...)
}

// reportOnce is for a mistake with one cure however often it shows, such as a missing import.
func (u *unit) reportOnce(n syntax.Node, code problem.Code, args ...any) {
	key := problem.New(code, args...).Error()
	if u.said[key] {
		u.checker.errors++
		return
	}
	u.said[key] = true
	u.report(n, code, args...)
}

// reportName records an error at a name, of which only the place in the tree is known.
func (u *unit) reportName(at types.Pos, name string, code problem.Code) {
	u.reportBetween(at, types.Pos{Line: at.Line, Column: at.Column + int32(utf8.RuneCountInString(name))}, code, name)
}

func (u *unit) reportBetween(from, to types.Pos, code problem.Code, args ...any) {
	u.checker.errors++
	if u.shownErrors < maxDiagnostics {
		u.shownErrors++
		u.diagnostics = append(u.diagnostics, u.diagnostic(from, to, code, args))
	}
}

func (u *unit) warn(n syntax.Node, code problem.Code, args ...any) {
	if u.checker.isUser && len(u.diagnostics)-u.shownErrors < maxDiagnostics {
		d := u.diagnostic(u.start(n), u.pos(n.Range().End), code, args)
		d.Warning = true
		u.diagnostics = append(u.diagnostics, d)
	}
}

func (u *unit) diagnostic(from, to types.Pos, code problem.Code, args []any) Diagnostic {
	p := problem.New(code, args...).At(int(from.Line), int(from.Column)).In(u.file.Name)
	return Diagnostic{Problem: p, EndLine: int(to.Line), EndColumn: int(to.Column)}
}

// sortedDiagnostics returns a file's syntax errors and the checker's findings, at most one for a place.
func (u *unit) sortedDiagnostics() []Diagnostic {
	var list []Diagnostic
	for _, p := range u.file.Problems {
		list = append(list, Diagnostic{Problem: p, EndLine: p.Line, EndColumn: p.Column + 1})
	}
	if u.isBroken() {
		return list
	}
	list = append(list, u.diagnostics...)
	sort.SliceStable(list, func(i, j int) bool {
		a, b := list[i], list[j]
		return a.Line < b.Line || a.Line == b.Line && a.Column < b.Column
	})
	return slices.CompactFunc(list, func(a, b Diagnostic) bool {
		return a.Position == b.Position && a.Warning == b.Warning
	})
}

// failure returns the first error known in the file.
func (u *unit) failure() error {
	if u.shownErrors == 0 && u.file.Problems == nil {
		return nil
	}
	return (&Program{Diagnostics: u.sortedDiagnostics()}).Err()
}

// closingBrace returns the last character of a block or class body.
func closingBrace(n syntax.Node) syntax.Span {
	end := n.Range().End
	return syntax.Span{Start: max(end-1, 0), End: end}
}

// keyword returns the first characters of a statement, so that an editor does not underline all of it.
func keyword(n syntax.Node, word string) syntax.Span {
	start := n.Range().Start
	return syntax.Span{Start: start, End: start + syntax.Pos(len(word))}
}
