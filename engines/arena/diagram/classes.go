package diagram

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/java/syntax"
)

// The bounds of a class diagram.
const (
	maxClasses   = 60
	maxMembers   = 16 // fields, and again methods, in one box
	maxSignature = 44 // characters
)

// class is a declaration with its box.
type class struct {
	box
	file *syntax.File
	decl *syntax.ClassDecl
}

// classDiagram collects the boxes and arrows. It needs the syntax alone, and so also shows code that does not compile.
type classDiagram struct {
	classes      []*class
	named        map[string]*box
	boxes        []*box
	supertypes   []link
	associations []link
	omitted      int
}

// Classes draws the classes of some files in UML, with their member classes. Subclasses lie below their superclass.
func Classes(files []*syntax.File, options Options) (Diagram, error) {
	d := &classDiagram{named: map[string]*box{}}
	for _, file := range files {
		for _, decl := range file.Classes {
			d.declare(file, decl)
		}
	}
	for _, c := range d.classes {
		d.inherit(c)
		d.fill(c)
	}
	// A second supertype is not the parent of its subclass. It is placed before all else, so that it does not lie below that.
	var first []*box
	for i, l := range d.supertypes {
		if d.supertypes[i].start.x = l.from.Width / 2; l.from.parent != l.to && !slices.Contains(first, l.to) {
			first = append(first, l.to)
		}
	}
	rest := slices.DeleteFunc(d.boxes, func(b *box) bool { return slices.Contains(first, b) })
	drawn, err := draw(append(first, rest...), slices.Concat(d.supertypes, d.associations), options)
	drawn.Omitted = d.omitted
	return drawn, err
}

func (d *classDiagram) declare(file *syntax.File, decl *syntax.ClassDecl) {
	if decl.Name == nil {
		return
	}
	if len(d.classes) == maxClasses {
		d.omitted++
	} else {
		c := &class{file: file, decl: decl}
		c.Box = Box{Style: "class", Label: decl.Name.Name, File: file.Name, Line: file.Line(decl.Name.Start)}
		d.classes, d.boxes = append(d.classes, c), append(d.boxes, &c.box)
		if d.named[decl.Name.Name] == nil {
			d.named[decl.Name.Name] = &c.box
		}
	}
	for _, member := range decl.Members {
		if nested, ok := member.(*syntax.ClassDecl); ok {
			d.declare(file, nested)
		}
	}
}

// find returns the box that a name means in a class, or nil. A class of the same file comes first.
func (d *classDiagram) find(from *class, name string) *box {
	for _, c := range d.classes {
		if c.file == from.file && c.decl.Name.Name == name {
			return &c.box
		}
	}
	return d.named[name]
}

// inherit links a class to its supertypes. One that is not the user's gets a box with its name alone.
func (d *classDiagram) inherit(c *class) {
	for _, super := range append([]*syntax.ClassType{c.decl.Extends}, c.decl.Implements...) {
		if super == nil || super.Name == nil {
			continue
		}
		name, style := super.Name.Name, implements
		if super == c.decl.Extends || c.decl.Kind == syntax.Interface {
			style = extends
		}
		c.Label += " " + style + " " + name
		to := d.find(c, name)
		if to == nil && len(d.boxes) < 2*maxClasses {
			to = &box{Box: Box{Style: "library", Label: name}}
			to.addRow(shorten(name, maxSignature), "title", 0)
			d.named[name], d.boxes = to, append(d.boxes, to)
		}
		if to == nil {
			continue
		}
		if to.canAdopt(&c.box) {
			c.parent, to.below = to, append(to.below, &c.box)
		}
		d.supertypes = append(d.supertypes, link{from: &c.box, to: to, style: style})
	}
}

// member is a row of a class's box.
type member struct {
	text  string
	flags syntax.Flags
	at    syntax.Pos
	typ   syntax.Type // of a field
}

func (d *classDiagram) fill(c *class) {
	if kind := [...]string{syntax.Interface: "interface", syntax.Enum: "enumeration", syntax.Record: "record",
		syntax.AnnotationInterface: "annotation"}[c.decl.Kind]; kind != "" {
		c.addRow("«"+kind+"»", "note", 0)
	}
	c.addRow(shorten(c.title(), maxSignature), "title"+styleOf(c.decl.Flags&syntax.Abstract), 0)
	heading := len(c.Texts)
	fields, methods := c.members()
	for _, part := range [][]member{fields, methods} {
		c.addRule()
		for _, m := range part[:min(len(part), maxMembers)] {
			middle := c.addRow(shorten(m.text, maxSignature), styleOf(m.flags), c.file.Line(m.at))
			d.associate(c, m.typ, middle)
		}
		if len(part) > maxMembers {
			middle := c.addRow("…", "note", c.file.Line(part[maxMembers].at))
			for _, m := range part[maxMembers:] {
				d.associate(c, m.typ, middle)
			}
		}
		if len(part) == 0 {
			c.Height += grid
		}
	}
	for i, text := range c.Texts[:heading] {
		c.Texts[i].X = (c.Width - columns(text.Text)*charWidth) / 2
	}
}

// associate draws an arrow from a field's row to each of the user's classes that its type names, as in "List<Node>" too.
func (d *classDiagram) associate(c *class, t syntax.Type, middle int) {
	if t == nil {
		return
	}
	syntax.Inspect(t, func(n syntax.Node) bool {
		if named, ok := n.(*syntax.ClassType); ok && named.Name != nil {
			l := link{from: &c.box, to: d.find(c, named.Name.Name), style: associates, start: point{eitherSide, middle}}
			if l.to != nil && l.to.File != "" && !slices.Contains(d.associations, l) {
				d.associations = append(d.associations, l)
				c.Label += ", → " + named.Name.Name
			}
		}
		return true
	})
}

func styleOf(flags syntax.Flags) (style string) {
	if flags&syntax.Abstract != 0 {
		style += " abstract"
	}
	if flags&syntax.Static != 0 {
		style += " static"
	}
	return style
}

func (c *class) title() string {
	var params []string
	for _, param := range c.decl.TypeParams {
		params = append(params, param.Name.Name)
	}
	if len(params) == 0 {
		return c.decl.Name.Name
	}
	return c.decl.Name.Name + "<" + strings.Join(params, ", ") + ">"
}

func (c *class) members() (fields, methods []member) {
	for _, constant := range c.decl.Constants {
		fields = append(fields, member{text: constant.Name.Name, at: constant.Name.Start})
	}
	field := func(flags syntax.Flags, name *syntax.Ident, t syntax.Type) {
		fields = append(fields, member{c.visibility(flags) + name.Name + ": " + c.spell(t), flags, name.Start, t})
	}
	for _, component := range c.decl.Components {
		field(syntax.Private, component.Name, component.Type)
	}
	for _, m := range c.decl.Members {
		switch m := m.(type) {
		case *syntax.FieldDecl:
			for _, v := range m.Vars {
				field(m.Flags, v.Name, v.Type)
			}
		case *syntax.MethodDecl:
			methods = append(methods, member{text: c.visibility(m.Flags) + c.signature(m), flags: m.Flags, at: m.Name.Start})
		}
	}
	return fields, methods
}

// visibility returns UML's sign for who may use a member.
func (c *class) visibility(flags syntax.Flags) string {
	switch {
	case flags&syntax.Private != 0:
		return "− "
	case flags&syntax.Protected != 0:
		return "# "
	case flags&syntax.Public != 0 || c.decl.Kind == syntax.Interface:
		return "+ "
	}
	return "~ "
}

// signature names the parameters if there is room for that.
func (c *class) signature(m *syntax.MethodDecl) string {
	var named, bare []string
	for _, param := range m.Params {
		named, bare = append(named, param.Name.Name+": "+c.spell(param.Type)), append(bare, c.spell(param.Type))
	}
	result := ""
	if m.Result != nil {
		result = ": " + c.spell(m.Result)
	}
	if text := m.Name.Name + "(" + strings.Join(named, ", ") + ")" + result; columns(text) <= maxSignature-2 {
		return text
	}
	return m.Name.Name + "(" + strings.Join(bare, ", ") + ")" + result
}

// spell writes a type as Java does, with an array's brackets behind it wherever they stood.
func (c *class) spell(t syntax.Type) string {
	if array, ok := t.(*syntax.ArrayType); ok {
		return c.spell(array.Elem) + "[]"
	}
	if t == nil {
		return "?"
	}
	return strings.Join(strings.Fields(c.file.Slice(t)), " ")
}
