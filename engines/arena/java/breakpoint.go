package java

import (
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/vm"
)

// nextStop returns the first line from a place on at which a debugger can stop, or 0.
func nextStop(files []*File, from vm.Place) (next int) {
	for _, file := range files {
		if file.Name != from.File {
			continue
		}
		for _, class := range file.Classes {
			syntax.Inspect(class, func(n syntax.Node) bool {
				if pos, ok := stopOf(n); ok {
					if line := file.Line(pos); line >= from.Line && (next == 0 || line < next) {
						next = line
					}
				}
				return true
			})
		}
	}
	return next
}

// stopOf returns where the code of a node stands, if it has any of its own.
func stopOf(n syntax.Node) (syntax.Pos, bool) {
	switch n := n.(type) {
	case *syntax.Declarator:
		return n.Start, n.Init != nil
	case *syntax.DoWhile:
		return n.Cond.Range().Start, true
	case *syntax.Lambda:
		if block, ok := n.Body.(*syntax.Block); ok {
			return block.End - 1, true
		}
		return n.Body.Range().Start, true
	case *syntax.MethodDecl:
		return n.End - 1, n.Body != nil
	case *syntax.Block, *syntax.Empty, *syntax.Labeled, *syntax.Try, *syntax.ClassDecl, *syntax.LocalVar, *syntax.Assert:
		return 0, false
	}
	_, isStatement := n.(syntax.Stmt)
	return n.Range().Start, isStatement
}
