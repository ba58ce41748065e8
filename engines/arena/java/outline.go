package java

import "tickwerk/engines/arena/java/syntax"

// Declared is a top-level class as its header shows it.
type Declared struct {
	Name     string
	Extends  string // the simple name of its superclass, if it names one
	Abstract bool   // also for an interface
	Public   bool
	Line     int
}

// Outline lists the top-level classes of a file, as far as it could be parsed.
func Outline(file *File) []Declared {
	var list []Declared
	for _, c := range file.Classes {
		if c.Name == nil {
			continue
		}
		d := Declared{
			Name:     c.Name.Name,
			Abstract: c.Flags&syntax.Abstract != 0 || c.Kind == syntax.Interface || c.Kind == syntax.AnnotationInterface,
			Public:   c.Flags&syntax.Public != 0,
			Line:     file.Line(c.Name.Start),
		}
		if c.Extends != nil {
			d.Extends = c.Extends.Name.Name
		}
		list = append(list, d)
	}
	return list
}
