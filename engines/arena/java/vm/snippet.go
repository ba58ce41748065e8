package vm

// Linker returns the linker that supplies the program, to which more code can be added.
func (p *Program) Linker() Linker { return p.linker }

// Start is [Machine.Call] for a method that was added to the program later.
func (m *Machine) Start(method *Method, object Ref, steps int64) { m.begin(method, object, steps) }

// Excerpt returns the beginning of a string.
func (m *Machine) Excerpt(text Ref, length int) string { return m.excerpt(text, length) }
