package life

// Common returns those cells of the pattern that another has in the same state.
func (p Pattern) Common(q Pattern) Pattern {
	p.cells = p.cells.Common(q.cells)
	return p
}

// Without returns those cells of the pattern at whose places another has none.
func (p Pattern) Without(q Pattern) Pattern {
	p.cells = p.cells.Without(q.cells)
	return p
}
