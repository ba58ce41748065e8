package vm

import (
	"slices"

	"tickwerk/engines/arena/java/vm/heap"
)

// Class is a class, an interface, an array type or a primitive type.
type Class struct {
	Name       string // as Class.getName gives it: "java.util.Map$Entry", "[I"
	SimpleName string
	Super      *Class
	Interfaces []*Class
	Element    *Class  // of an array
	Kind       Kind    // KindRef, except for a primitive type
	Fields     []Field // the inherited ones first
	Statics    []Field

	User, Abstract, Interface, Enum bool

	// Origin is the linker's note of what it made the class from.
	Origin any

	id       int32
	layout   heap.Layout
	selector int32 // of the test for this class, once there is one
	array    *Class
}

// Field is an instance field or a static one.
type Field struct {
	Name   string
	Type   string // as the debugger shows it
	Kind   Kind
	Offset int32 // in the object; for a static field the number of its global
	Hidden bool  // made up by the compiler, or a library's own affair
}

// AddField appends an instance field and returns its offset. A class must have
// all its fields before it has a subclass or an object.
func (c *Class) AddField(f Field) int32 {
	size := 4
	if f.Kind.Wide() {
		size = 8
	}
	c.layout.Size = (c.layout.Size + size - 1) &^ (size - 1)
	f.Offset = int32(c.layout.Size)
	c.layout.Size += size
	c.Fields = append(c.Fields, f)
	if f.Kind == KindRef {
		c.layout.Refs = append(c.layout.Refs, f.Offset)
	}
	return f.Offset
}

// Inherit makes super the superclass. It comes before the first AddField.
func (c *Class) Inherit(super *Class) {
	c.Super = super
	if c.layout.Size != 0 {
		c.layout.Size, c.Fields, c.layout.Refs = super.layout.Size, slices.Clip(super.Fields), slices.Clip(super.layout.Refs)
	}
}

// ID returns the number by which instructions name the class.
func (c *Class) ID() int32 { return c.id }

// Size returns the bytes that an object takes.
func (c *Class) Size() int32 { return int32(c.layout.SizeWith(0)) }

// Extends reports whether the class, or one of its superclasses, has this name.
func (c *Class) Extends(name string) bool {
	for ; c != nil; c = c.Super {
		if c.Name == name {
			return true
		}
	}
	return false
}

// Is reports whether an object of c is also one of other.
func (c *Class) Is(other *Class) bool {
	if c.Element != nil && other.Element != nil {
		return c.Element.Is(other.Element)
	}
	if other.Interface {
		return c.implements(other, map[*Class]bool{})
	}
	for ; c != nil; c = c.Super {
		if c == other {
			return true
		}
	}
	return false
}

// implements remembers where it has been, since diamonds of interfaces have exponentially many paths.
func (c *Class) implements(wanted *Class, seen map[*Class]bool) bool {
	for ; c != nil && !seen[c]; c = c.Super {
		seen[c] = true
		if c == wanted || slices.ContainsFunc(c.Interfaces, func(i *Class) bool { return i.implements(wanted, seen) }) {
			return true
		}
	}
	return false
}

// field finds an instance field. Of several with one name it takes the one
// furthest up, so that a subclass cannot hide a field that the host relies on.
func (c *Class) field(name string) *Field {
	for i := range c.Fields {
		if c.Fields[i].Name == name {
			return &c.Fields[i]
		}
	}
	return nil
}
