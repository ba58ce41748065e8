// Package types holds Java's types, the symbols that a program declares, and
// the relations between them.
//
// A *Class is both a symbol and a type: as a type it stands for a class that
// is not generic, or for the raw form of one that is. So an erased type is
// always a Primitive, a *Class or an *Array of those, and only these three
// reach the compiler. Primitives and classes compare with ==, all else with Same.
//
// Symbols are completed on first use, which is why supertypes, members and
// signatures are behind methods: naming a library class costs one parse, and
// nothing that it mentions is loaded until somebody asks. For the same reason
// nothing here is safe for concurrent use.
package types

import "strings"

// Type is a Primitive, *Class, *Array, *Parameterized, *Variable, *Wildcard or *Intersection.
type Type interface {
	// String spells the type as a pupil would write it, without packages.
	String() string
	isType()
}

// Primitive is one of Java's eight primitive types, or one of three that have no values of their own.
type Primitive uint8

// The numeric types stand in the order of their width.
const (
	Invalid Primitive = iota // of an expression whose mistake has been reported; it fits everywhere
	Void
	Null
	Boolean
	Byte
	Short
	Char
	Int
	Long
	Float
	Double
)

// Array is an array type.
type Array struct{ Elem Type }

// Parameterized is a generic class with its type arguments, or an inner class of one.
type Parameterized struct {
	Class *Class
	Args  []Type
	Outer *Parameterized // the enclosing type, if that has arguments too
}

// Variable is a type parameter, the capture of a wildcard, or an unknown of type inference.
type Variable struct {
	Name     string
	Upper    Type      // never nil once the declaration is resolved
	Lower    Type      // only for the capture of "? super"
	Captured *Wildcard // only for a capture
	Unknown  *Bounds   // only for an unknown
}

// Bounds is what inference has learnt about an unknown.
type Bounds struct {
	Equal, Lower, Upper []Type
	Thrown              bool // it stands in a throws clause
	Value               Type // nil until it is solved
}

// Wildcard is a type argument "?", "? extends Bound" or "? super Bound".
type Wildcard struct {
	Bound Type // nil for "?"
	Super bool
}

// Intersection is the type of values that have all of the parts' types. A class comes first.
type Intersection struct{ Parts []Type }

func (Primitive) isType()      {}
func (*Class) isType()         {}
func (*Array) isType()         {}
func (*Parameterized) isType() {}
func (*Variable) isType()      {}
func (*Wildcard) isType()      {}
func (*Intersection) isType()  {}

func (p Primitive) String() string {
	return [...]string{"?", "void", "null", "boolean", "byte", "short", "char", "int", "long", "float", "double"}[p]
}

func (a *Array) String() string { return a.Elem.String() + "[]" }

func (p *Parameterized) String() string {
	if len(p.Args) == 0 {
		return p.Class.String()
	}
	return p.Class.String() + "<" + Join(p.Args, ", ") + ">"
}

func (v *Variable) String() string {
	if v.Captured != nil {
		return v.Captured.String()
	}
	return v.Name
}

func (w *Wildcard) String() string {
	switch {
	case w.Bound == nil:
		return "?"
	case w.Super:
		return "? super " + w.Bound.String()
	}
	return "? extends " + w.Bound.String()
}

func (i *Intersection) String() string { return Join(i.Parts, " & ") }

// Join spells a list of types.
func Join(list []Type, separator string) string {
	names := make([]string, len(list))
	for i, t := range list {
		names[i] = t.String()
	}
	return strings.Join(names, separator)
}

// IsPrimitive reports whether t is boolean or numeric.
func IsPrimitive(t Type) bool {
	p, ok := t.(Primitive)
	return ok && p >= Boolean
}

// IsNumeric reports whether t is one of byte to double.
func IsNumeric(t Type) bool {
	p, ok := t.(Primitive)
	return ok && p >= Byte
}

// IsIntegral reports whether t is one of byte to long.
func IsIntegral(t Type) bool {
	p, ok := t.(Primitive)
	return ok && p >= Byte && p <= Long
}

// IsReference reports whether the values of t are references. The type of null counts.
func IsReference(t Type) bool {
	p, ok := t.(Primitive)
	return !ok || p == Null
}

// ClassOf returns the class of a *Class or *Parameterized, and nil for any other type.
func ClassOf(t Type) *Class {
	switch t := t.(type) {
	case *Class:
		return t
	case *Parameterized:
		return t.Class
	}
	return nil
}

// Erase returns the type that stands for t at run time.
func Erase(t Type) Type {
	switch t := t.(type) {
	case *Parameterized:
		return t.Class
	case *Variable:
		return Erase(t.Upper)
	case *Intersection:
		return Erase(t.Parts[0])
	case *Array:
		if elem := Erase(t.Elem); elem != t.Elem {
			return &Array{Elem: elem}
		}
	}
	return t
}

// Same reports whether a and b are the same type.
func Same(a, b Type) bool {
	if a == b {
		return true
	}
	switch a := a.(type) {
	case *Array:
		b, ok := b.(*Array)
		return ok && Same(a.Elem, b.Elem)
	case *Parameterized:
		b, ok := b.(*Parameterized)
		return ok && a.Class == b.Class && SameAll(a.Args, b.Args) &&
			(a.Outer == nil || b.Outer == nil || Same(a.Outer, b.Outer))
	case *Wildcard:
		b, ok := b.(*Wildcard)
		return ok && a.Super == b.Super && Same(a.Bound, b.Bound)
	case *Intersection:
		b, ok := b.(*Intersection)
		return ok && SameAll(a.Parts, b.Parts)
	}
	return false
}

// SameAll reports whether two lists hold the same types.
func SameAll(a, b []Type) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if !Same(a[i], b[i]) {
			return false
		}
	}
	return true
}
