package check

import (
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
)

// jump is a statement around the present one that matters to break, continue and yield.
type jump struct {
	parent *jump
	node   syntax.Stmt // a loop; for a label, the statement that it names
	label  string
	target tree.Stmt // a Loop, Switch or Labeled
	choice *choice   // a switch expression
	// swallows marks a try whose finally never ends, so that no jump out of it arrives.
	swallows bool

	isBroken, isContinued bool
}

// within runs check with j as the innermost jump.
func (e *env) within(j *jump, check func()) {
	j.parent, e.jumps = e.jumps, j
	check()
	e.jumps = j.parent
}

func (e *env) findJump(match func(*jump) bool) *jump {
	j := e.jumps
	for ; j != nil && !match(j); j = j.parent {
		e.checker.budget.Spend(1)
	}
	return j
}

func (e *env) findLabel(name string) *jump {
	return e.findJump(func(j *jump) bool { return j.label == name })
}

// arrives reports whether a jump from here reaches j, and reports one that would leave a switch expression.
func (e *env) arrives(j *jump, n syntax.Node, word string) bool {
	if e.findJump(func(other *jump) bool { return other == j || other.choice != nil }) != j {
		e.unit.report(keyword(n, word), "java.check.leaves-switch-expression", word)
	}
	return e.findJump(func(other *jump) bool { return other == j || other.swallows }) == j
}

func (e *env) labeled(n *syntax.Labeled) {
	if e.findLabel(n.Label.Name) != nil {
		e.unit.report(n.Label, "java.check.duplicate-label", n.Label.Name)
	}
	s := &tree.Labeled{}
	j := &jump{node: n.Body, label: n.Label.Name, target: s}
	for inner, ok := j.node.(*syntax.Labeled); ok; inner, ok = j.node.(*syntax.Labeled) {
		j.node = inner.Body
	}
	after := e.scope
	s.Body = single(e.collect(func() {
		e.within(j, func() { e.statement(n.Body) })
		after = e.scope
	}))
	if !j.isBroken {
		e.scope = after // with the pattern variables that the body introduces
	}
	e.isAlive = e.isAlive || j.isBroken
	e.emit(s)
}

func (e *env) breakStmt(n *syntax.Break) {
	var j *jump
	if n.Label != nil {
		if j = e.findLabel(n.Label.Name); j == nil {
			e.unit.report(n.Label, "java.check.unknown-label", n.Label.Name)
		}
	} else if j = e.findJump(func(j *jump) bool { return j.label == "" && j.target != nil }); j == nil {
		if e.findJump(func(j *jump) bool { return j.choice != nil }) != nil {
			e.unit.report(n, "java.check.leaves-switch-expression", "break")
		} else {
			e.unit.report(n, "java.check.break-outside")
		}
	}
	if j != nil {
		j.isBroken = e.arrives(j, n, "break") || j.isBroken
		e.emit(&tree.Break{At: e.at(n), Target: j.target})
	}
	e.endJump(j != nil)
}

func (e *env) continueStmt(n *syntax.Continue) {
	var named *jump
	if n.Label != nil {
		if named = e.findLabel(n.Label.Name); named == nil {
			e.unit.report(n.Label, "java.check.unknown-label", n.Label.Name)
			e.endJump(false)
			return
		}
	}
	j := e.findJump(func(j *jump) bool {
		_, isLoop := j.target.(*tree.Loop)
		return isLoop && (named == nil || j.node == named.node)
	})
	if j == nil {
		e.unit.report(n, "java.check.continue-outside")
	} else {
		j.isContinued = e.arrives(j, n, "continue") || j.isContinued
		e.emit(&tree.Continue{At: e.at(n), Target: j.target.(*tree.Loop)})
	}
	e.endJump(j != nil)
}

// endJump marks what follows as out of reach. After a mistaken jump nobody knows what was meant.
func (e *env) endJump(isSound bool) {
	e.isAlive, e.frame.isUnsure = !isSound, e.frame.isUnsure || !isSound
}

func (e *env) yield(n *syntax.Yield) {
	op := e.nonVoid(e.operand(n.X))
	j := e.findJump(func(j *jump) bool { return j.choice != nil })
	if j == nil {
		e.unit.report(keyword(n, "yield"), "java.check.yield-outside")
	} else {
		s := &tree.Yield{At: e.at(n), Target: j.choice.x.(*tree.Compute)}
		j.choice.results = append(j.choice.results, result{op, &s.Value})
		e.emit(s)
	}
	e.endJump(j != nil)
}
