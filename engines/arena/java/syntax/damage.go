package syntax

import "sort"

// confine tries to blame every gap on the body of a method, and marks those
// methods. It reports whether it could, and so whether all else is as it was meant.
func confine(file *File, gaps []Pos) bool {
	sort.Slice(gaps, func(i, j int) bool { return gaps[i] < gaps[j] })
	upTo := func(pos Pos) int { return sort.Search(len(gaps), func(i int) bool { return gaps[i] > pos }) }
	confined, afterDamage := 0, false
	for _, class := range file.Classes {
		Inspect(class, func(n Node) bool {
			if m, ok := n.(*MethodDecl); ok && m.Body != nil {
				within := upTo(m.Body.End) - upTo(m.Body.Start)
				m.Damaged, afterDamage, confined = within > 0, within > 0, confined+within
			} else if _, ok := n.(*Initializer); ok && afterDamage {
				confined-- // It may be the rest of a method that was closed too soon.
			}
			_, isClass := n.(*ClassDecl)
			return isClass
		})
	}
	return confined == len(gaps)
}
