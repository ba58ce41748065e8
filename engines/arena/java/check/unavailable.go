package check

import (
	"slices"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/problem"
)

// What Java has and the library lacks, such as files and threads, is no mistake of the user's. It earns a warning and has
// the type Invalid, which silences the checker as after a mistake. The compiler makes an exception of every expression
// of that type, so the rest of the program runs.

// lack is a place that needs something that is not available.
type lack struct {
	pos  types.Pos
	name string
}

// unavailable warns of a name that is not available, once in each method.
func (u *unit) unavailable(at syntax.Node, name string) types.Type {
	u.checker.errors++
	u.warnOfLack(at, name)
	return types.Invalid
}

func (u *unit) warnOfLack(at syntax.Node, name string) {
	if !u.checker.isUser {
		u.report(at, "java.check.unavailable", name)
		return
	}
	u.lacks = append(u.lacks, lack{u.start(at), name})
	if key := problem.New("java.check.unavailable", name, u.methodAround(at)).Error(); !u.said[key] {
		u.said[key] = true
		u.warn(at, "java.check.unavailable", name)
	}
}

// methodAround returns where the member of a top-level class begins in which a node stands, or 0.
func (u *unit) methodAround(at syntax.Node) syntax.Pos {
	for _, class := range u.file.Classes {
		u.checker.budget.Spend(1 + len(class.Members)/8)
		for _, member := range class.Members {
			if span := member.Range(); span.Start <= at.Range().Start && at.Range().Start < span.End {
				return span.Start
			}
		}
	}
	return 0
}

// inheritLack notes that a use of a field or method needs whatever the type in its declaration needs.
func (u *unit) inheritLack(at syntax.Node, t types.Type, owner *types.Class, declared types.Pos) {
	if t == types.Invalid && u.checker.isUser {
		u.checker.errors++
		u.checker.budget.Spend(len(classOf(owner).unit.lacks) / 8)
		u.lacks = append(u.lacks, lack{u.start(at), Lacking(owner, declared.Line)})
	}
}

// Lacking returns what a line of a class needs that is not available. If the line names no such
// thing itself, it depends on one that does: most likely the nearest, be it in another file.
func Lacking(c *types.Class, line int32) string {
	distance := func(l lack) int { return int(max(line-l.pos.Line, 2*(l.pos.Line-line)))<<20 + int(l.pos.Column) }
	own := classOf(c).unit
	for _, u := range append([]*unit{own}, own.checker.units...) {
		if len(u.lacks) > 0 {
			return slices.MinFunc(u.lacks, func(a, b lack) int { return distance(a) - distance(b) }).name
		}
	}
	return c.String()
}

// refusal returns the statement that throws where code is missing from the tree.
func (b builder) refusal(at syntax.Node) tree.Stmt {
	return &tree.Evaluate{X: &tree.Null{Typed: b.typed(types.Invalid, at)}}
}
