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

func (c statementChecker) findJump(match func(*jump) bool) *jump {
	j := c.jumps
	for ; j != nil && !match(j); j = j.parent {
		c.checker.budget.Spend(1)
	}
	return j
}

func (c statementChecker) findLabel(name string) *jump {
	return c.findJump(func(j *jump) bool { return j.label == name })
}

// arrives reports whether a jump from here reaches j, and reports one that would leave a switch expression.
func (c statementChecker) arrives(j *jump, n syntax.Node, word string) bool {
	if c.findJump(func(other *jump) bool { return other == j || other.choice != nil }) != j {
		c.unit.report(keyword(n, word), "java.check.leaves-switch-expression", word)
	}
	return c.findJump(func(other *jump) bool { return other == j || other.swallows }) == j
}

func (c statementChecker) labeled(n *syntax.Labeled) {
	if c.findLabel(n.Label.Name) != nil {
		c.unit.report(n.Label, "java.check.duplicate-label", n.Label.Name)
	}
	s := &tree.Labeled{}
	j := &jump{node: n.Body, label: n.Label.Name, target: s}
	for inner, ok := j.node.(*syntax.Labeled); ok; inner, ok = j.node.(*syntax.Labeled) {
		j.node = inner.Body
	}
	after := c.scope
	s.Body = single(c.collect(func() {
		c.within(j, func() { c.statement(n.Body) })
		after = c.scope
	}))
	if !j.isBroken {
		c.scope = after // with the pattern variables that the body introduces
	}
	c.isAlive = c.isAlive || j.isBroken
	c.emit(s)
}

func (c statementChecker) breakStmt(n *syntax.Break) {
	var j *jump
	if n.Label != nil {
		if j = c.findLabel(n.Label.Name); j == nil {
			c.unit.report(n.Label, "java.check.unknown-label", n.Label.Name)
		}
	} else if j = c.findJump(func(j *jump) bool { return j.label == "" && j.target != nil }); j == nil {
		if c.findJump(func(j *jump) bool { return j.choice != nil }) != nil {
			c.unit.report(n, "java.check.leaves-switch-expression", "break")
		} else {
			c.unit.report(n, "java.check.break-outside")
		}
	}
	if j != nil {
		j.isBroken = c.arrives(j, n, "break") || j.isBroken
		c.emit(&tree.Break{At: c.at(n), Target: j.target})
	}
	c.endJump(j != nil)
}

func (c statementChecker) continueStmt(n *syntax.Continue) {
	var named *jump
	if n.Label != nil {
		if named = c.findLabel(n.Label.Name); named == nil {
			c.unit.report(n.Label, "java.check.unknown-label", n.Label.Name)
			c.endJump(false)
			return
		}
	}
	j := c.findJump(func(j *jump) bool {
		_, isLoop := j.target.(*tree.Loop)
		return isLoop && (named == nil || j.node == named.node)
	})
	if j == nil {
		c.unit.report(n, "java.check.continue-outside")
	} else {
		j.isContinued = c.arrives(j, n, "continue") || j.isContinued
		c.emit(&tree.Continue{At: c.at(n), Target: j.target.(*tree.Loop)})
	}
	c.endJump(j != nil)
}

// endJump marks what follows as out of reach. After a mistaken jump nobody knows what was meant.
func (c statementChecker) endJump(isSound bool) {
	c.isAlive, c.frame.isUnsure = !isSound, c.frame.isUnsure || !isSound
}

func (c statementChecker) yield(n *syntax.Yield) {
	op := c.nonVoid(c.operand(n.X))
	j := c.findJump(func(j *jump) bool { return j.choice != nil })
	if j == nil {
		c.unit.report(keyword(n, "yield"), "java.check.yield-outside")
	} else {
		s := &tree.Yield{At: c.at(n), Target: j.choice.x.(*tree.Compute)}
		j.choice.results = append(j.choice.results, result{op, &s.Value})
		c.emit(s)
	}
	c.endJump(j != nil)
}
