package types

import "strings"

// Pos is a place in a source file. Both parts count from 1; zero is unknown.
type Pos struct{ Line, Column int32 }

// Flags are the modifiers of a symbol, written or implied, and its kind.
type Flags uint32

// The flags.
const (
	Public Flags = 1 << iota
	Protected
	Private
	Static
	Final
	Abstract
	Native
	Default // an interface's method with a body
	Sealed
	NonSealed
	Varargs
	Binding // a local that a pattern declares

	Interface
	Enum // an enum class, or one of its constants
	Record
	LocalClass // declared in a block, with or without a name
	Anonymous

	Library     // a class that is no user's
	Yielding    // a library method that a user's method of the same name hides instead of overriding
	Recent      // a library method that came after Java 17, and yields to a user's method that could not override it
	Unavailable // a library class or member that only has a name
)

// Has reports whether any of the given flags is set.
func (f Flags) Has(flags Flags) bool { return f&flags != 0 }

// Loader completes a class on first use. The checker supplies it.
type Loader interface {
	// Header returns the supertypes, and resolves the bounds of the type parameters.
	Header() (super Type, interfaces []Type)
	// Members returns what the class itself declares.
	Members() *Members
}

// Members are the fields and methods that a class declares, in source order,
// and after them those that the language implies.
type Members struct {
	Fields       []*Field
	Methods      []*Method
	Constructors []*Method
	ByName       map[string][]*Method
}

// Class is a class, interface, enum or record.
type Class struct {
	Flags
	Name       string // "Entry"; empty for an anonymous class
	BinaryName string // "java.util.Map$Entry", "Sammler$1"; users' classes have no package
	Package    string
	File       string
	Pos        Pos
	TypeParams []*Variable
	Nested     []*Class // member classes

	// Outer is the class in whose text this one stands.
	Outer *Class
	// Enclosing is the class of the outer instance that every instance of
	// this class carries, or nil if there is none. It differs from Outer only for a
	// class in the arguments of this(…) or super(…).
	Enclosing *Class

	Loader Loader
	// IsOrphan is set if a supertype is unknown. Any member may then be inherited, and none is missed aloud.
	IsOrphan bool
	// Settled is set by the Loader once its Header no longer changes.
	Settled   bool
	ancestors []*Class
}

func (c *Class) String() string {
	if c.Name != "" {
		return c.Name
	}
	super, interfaces := c.Loader.Header()
	if len(interfaces) > 0 {
		return interfaces[0].String()
	}
	return super.String()
}

// Super returns the superclass. It is nil for Object, and Object for an interface.
func (c *Class) Super() *Class {
	super, _ := c.Loader.Header()
	return ClassOf(super)
}

// Interfaces returns the interfaces that c names in its declaration.
func (c *Class) Interfaces() []*Class {
	_, interfaces := c.Loader.Header()
	classes := make([]*Class, len(interfaces))
	for i, t := range interfaces {
		classes[i] = ClassOf(t)
	}
	return classes
}

// Fields returns the fields that c declares. An enum's constants come first, in the
// order of their ordinals; a record's instance fields are its components.
func (c *Class) Fields() []*Field { return c.Loader.Members().Fields }

// Components returns the instance fields of a record, in the order of its header.
func (c *Class) Components() []*Field { return c.fieldsWhere(Static, false) }

// Constants returns the constants of an enum, in the order of their ordinals.
func (c *Class) Constants() []*Field { return c.fieldsWhere(Enum, true) }

func (c *Class) fieldsWhere(flag Flags, isSet bool) []*Field {
	fields := []*Field{}
	for _, f := range c.Fields() {
		if f.Has(flag) == isSet {
			fields = append(fields, f)
		}
	}
	return fields
}

// Methods returns the methods that c declares, without its constructors.
func (c *Class) Methods() []*Method { return c.Loader.Members().Methods }

// MethodsNamed returns the methods of one name that c declares.
func (c *Class) MethodsNamed(name string) []*Method { return c.Loader.Members().ByName[name] }

// Constructors returns the constructors of c, also an implied one.
func (c *Class) Constructors() []*Method { return c.Loader.Members().Constructors }

// Field returns the field of that name which c declares, or nil.
func (c *Class) Field(name string) *Field {
	for _, f := range c.Fields() {
		if f.Name == name {
			return f
		}
	}
	return nil
}

// Field is a field or an enum constant.
type Field struct {
	Flags
	Name    string
	Owner   *Class
	Type    Type // as declared, not erased
	Pos     Pos
	Ordinal int // of an enum constant
	Decl    any // the checker's
}

// ConstructorName is the Name of every constructor.
const ConstructorName = "<init>"

// Implied names a method that the language declares and whose body the compiler supplies.
type Implied uint8

// The implied methods.
const (
	NotImplied Implied = iota
	EnumValues
	EnumValueOf
	RecordAccessor // returns the field of the method's name
	RecordToString
	RecordHashCode
	RecordEquals
)

// Signature is what a method takes, returns and throws, as declared and not erased.
// The parameters are only those in the source: no outer instance, name or ordinal.
type Signature struct {
	TypeParams []*Variable
	Params     []Type
	Result     Type // Void for a constructor
	Throws     []Type
}

// Declaration resolves a method's signature on first use. The checker supplies it.
type Declaration interface{ Signature() *Signature }

// Method is a method or a constructor.
type Method struct {
	Flags
	Name       string
	Owner      *Class
	Pos        Pos
	ParamNames []string
	Implied    Implied
	Decl       Declaration
}

// Signature returns the method's types.
func (m *Method) Signature() *Signature { return m.Decl.Signature() }

// IsConstructor reports whether m is a constructor.
func (m *Method) IsConstructor() bool { return m.Name == ConstructorName }

// String returns the method as messages show it, such as "drehe(String)".
func (m *Method) String() string {
	name := m.Name
	if m.IsConstructor() {
		name = m.Owner.String()
	}
	params := Join(m.Signature().Params, ", ")
	if m.Has(Varargs) {
		params = strings.TrimSuffix(params, "[]") + "..."
	}
	return name + "(" + params + ")"
}

// Local is a local variable or a parameter.
type Local struct {
	Flags
	Name string // empty for a temporary, which a debugger does not show
	Type Type   // as declared, not erased
	Pos  Pos
}
