package syntax

import "sort"

// confine tries to blame every gap on the body of a method, and marks those
// methods. It reports whether it could, and so whether all else is as it was meant.
func confine(file *File, gaps []Pos) bool {
	sort.Slice(gaps, func(i, j int) bool { return gaps[i] < gaps[j] })
	upTo := func(pos Pos) int { return sort.Search(len(gaps), func(i int) bool { return gaps[i] > pos }) }
	confined := 0
	for _, class := range file.Classes {
		Inspect(class, func(n Node) bool {
			if m, ok := n.(*MethodDecl); ok && m.Body != nil {
				within := upTo(m.Body.End) - upTo(m.Body.Start)
				m.Damaged, confined = within > 0, confined+within
			}
			_, isClass := n.(*ClassDecl)
			return isClass
		})
	}
	return confined == len(gaps)
}
