package greenfoot

import (
	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/vm"
)

// Greenfoot's template gives every class an empty act(). Such a one is not called,
// or the debugger would stop in each hill on its way from the rover to the rover.

// noteActs adds those classes of a file to a set that have an act() or a started() with a statement, be it in an inner class.
func noteActs(file *java.File, acts map[string]bool) {
	hasAct := func(class syntax.Node) (found bool) {
		syntax.Inspect(class, func(n syntax.Node) bool {
			if m, ok := n.(*syntax.MethodDecl); ok && m.Name != nil && m.Body != nil && len(m.Body.Stmts) > 0 {
				found = found || m.Name.Name == "act" || m.Name.Name == "started"
			}
			return !found
		})
		return found
	}
	for _, top := range file.Classes {
		syntax.Inspect(top, func(n syntax.Node) bool {
			if class, ok := n.(*syntax.ClassDecl); ok && class.Name != nil && hasAct(class) {
				acts[class.Name.Name] = true
			}
			return true
		})
	}
}

// isIdle reports whether the act() of a class is sure to do nothing.
func (p *Program) isIdle(c *vm.Class) bool {
	for ; c != nil && c.User; c = c.Super {
		if p.acts[c.SimpleName] || c.SimpleName == "" {
			return false
		}
	}
	return true
}
