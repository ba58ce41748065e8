package vm

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"tickwerk/engines/arena/java/types"
)

// Variable is a node of the tree of values that a debugger shows. Its texts
// are Java notation, such as `"text"`, `int[3]` or `ArrayList (2)`, in no human language.
type Variable struct {
	Name  string `json:"name"`
	Type  string `json:"type,omitempty"`
	Value string `json:"value"`
	// Handle is 0 for a leaf. Any other is good for [Debugger.Children] until the machine runs on.
	Handle int `json:"handle,omitempty"`
}

// Stack returns the frames of the user's code, the innermost first.
func (d *Debugger) Stack() []Frame {
	var frames []Frame
	for _, a := range d.activations() {
		frames = append(frames, d.machine.program.frameAt(a.pc))
	}
	return frames
}

func (d *Debugger) activations() (list []activation) {
	d.machine.walk(d.machine.pc, func(a activation) bool {
		if a.method.User && !a.method.Hidden {
			list = append(list, a)
		}
		return true
	})
	return list
}

// Variables returns what a frame of [Debugger.Stack] sees: this, its locals,
// and under "static" the static fields of its class.
func (d *Debugger) Variables(frame int) []Variable {
	activations := d.activations()
	if frame < 0 || frame >= len(activations) {
		return nil
	}
	a, in := activations[frame], d.inspector()
	var list []Variable
	for _, local := range a.method.body.Locals {
		if at := a.pc - a.method.entry; local.Start <= at && at < local.End {
			v := in.variable(local.Name, local.Type, local.Kind, d.machine.stack[a.base+int(local.Register)])
			if list = append(list, v); local.Name == "this" {
				list = slices.Insert(list[:len(list)-1], 0, v)
			}
		}
	}
	if statics := in.statics(a.method.Class); len(statics) > 0 {
		list = append(list, Variable{Name: "static", Value: a.method.Class.SimpleName, Handle: in.node(func() []Variable { return statics })})
	}
	return list
}

// Children returns the fields of an object, or the elements of an array, a
// collection or a map. Long lists come in ranges, which have children in their turn.
func (d *Debugger) Children(handle int) []Variable {
	if in := d.inspector(); handle > 0 && handle <= len(in.nodes) {
		return in.nodes[handle-1]()
	}
	return nil
}

// inspector reads a copy of the machine. There it can ask a collection for
// its elements by running Java code, which leaves the original as it was.
type inspector struct {
	*Machine
	takenAt int64 // the original's steps
	nodes   []func() []Variable
}

func (d *Debugger) inspector() *inspector {
	m := d.machine
	if d.copy == nil || d.copy.takenAt != m.steps {
		random := *m.options.Random
		twin := m.program.NewMachine(Options{Limits: m.options.Limits, Random: &random})
		twin.heap = m.heap.Snapshot() // It never collects, as the original's registers are not among its roots.
		twin.globals, twin.interned = slices.Clone(m.globals), maps.Clone(m.interned)
		twin.hashes = m.hashes
		twin.makeRoom()
		d.copy = &inspector{Machine: twin, takenAt: m.steps}
	}
	return d.copy
}

func (in *inspector) node(children func() []Variable) int {
	in.nodes = append(in.nodes, children)
	return len(in.nodes)
}

// askSteps is what the copy may spend on one answer.
const askSteps = 5_000_000

// ask calls a method without parameters. It gives 0 if that fails, as any use of the host's natives does.
func (in *inspector) ask(object Ref, method string) Value {
	if object == Null || in.Call(object, method, askSteps) != nil || in.Run(askSteps+1) != Returned {
		return 0
	}
	return in.result
}

func (in *inspector) variable(name, declared string, kind Kind, v Value) Variable {
	shown := Variable{Name: name, Type: declared}
	switch kind {
	case KindRef:
		// A jump into the middle of a switch can pass by a declaration and leave anything in its register.
		if shown.Value = "null"; in.heap.IsObject(v) {
			shown.Value, shown.Handle = in.object(v.Ref())
		}
	case KindBoolean:
		shown.Value = strconv.FormatBool(v.Bool())
	case KindChar:
		shown.Value = "'" + escape(string(rune(uint16(v))), '\'') + "'"
	case KindFloat:
		shown.Value = types.FormatFloat(float64(v.Float()), 32)
	case KindDouble:
		shown.Value = types.FormatFloat(v.Double(), 64)
	default:
		shown.Value = strconv.FormatInt(v.Long(), 10)
	}
	return shown
}

func escape(text string, quote rune) string {
	var escaped strings.Builder
	for _, r := range text {
		switch i := strings.IndexRune("\n\t\r\\"+string(quote), r); {
		case i >= 0:
			escaped.WriteString(`\` + (`ntr\` + string(quote))[i:i+1])
		case r < ' ':
			escaped.WriteString(`\u` + strconv.FormatInt(int64(r)+0x10000, 16)[1:])
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// maxShown is how many characters of a string, and how many elements in one list, are shown.
const maxShown = 100

func (in *inspector) object(object Ref) (text string, handle int) {
	c := in.ClassOf(object)
	is := func(name string) bool { return !c.User && in.program.passes(c, in.program.Class(name)) }
	switch {
	case c == in.program.text:
		return `"` + escape(in.excerpt(object, 2*maxShown), '"') + `"`, 0
	case c.Element != nil:
		n := in.Len(object)
		text = strings.Replace(c.SimpleName, "[]", "["+strconv.Itoa(n)+"]", 1)
		return text, in.list(0, n, func(i int) Variable { return in.elementOf(object, i, c.Element.SimpleName) })
	case is("java.util.Collection"), is("java.util.Map"):
		return in.collection(object, is("java.util.Map"))
	case c.Extends("java.lang.Enum"):
		text = in.Text(in.Field(object, "name").Ref())
	case is("java.lang.Number"), is("java.lang.Boolean"), is("java.lang.Character"):
		if f := c.field("value"); f != nil {
			return in.variable("", "", f.Kind, in.read(object, f)).Value, 0
		}
	default:
		text = c.SimpleName
		if text == "" {
			text = c.Name
		}
		// Of the library's other objects, such as a StringBuilder, the text says more than the fields.
		if own := in.program.entry(c, "toString"); own != nil && !own.User && own.Class.Super != nil {
			if described := in.ask(object, "toString"); described != 0 {
				text += " " + escape(in.excerpt(described.Ref(), maxShown), '"')
			}
		}
	}
	if slices.ContainsFunc(c.Fields, func(f Field) bool { return !f.Hidden }) {
		handle = in.node(func() []Variable { return in.fields(object) })
	}
	return text, handle
}

func (in *inspector) fields(object Ref) (list []Variable) {
	for _, f := range in.ClassOf(object).Fields {
		if !f.Hidden {
			list = append(list, in.variable(f.Name, f.Type, f.Kind, in.read(object, &f)))
		}
	}
	return list
}

func (in *inspector) statics(c *Class) (list []Variable) {
	for ; c != nil && c.User; c = c.Super {
		for _, f := range c.Statics {
			list = append(list, in.variable(f.Name, f.Type, f.Kind, in.globals[f.Offset]))
		}
	}
	return list
}

func (in *inspector) elementOf(array Ref, i int, declared string) Variable {
	return in.variable("["+strconv.Itoa(i)+"]", declared, in.ClassOf(array).layout.Unit, in.element(array, i))
}

func (in *inspector) collection(object Ref, isMap bool) (text string, handle int) {
	n := int(in.ask(object, "size"))
	text = in.ClassOf(object).SimpleName + " (" + strconv.Itoa(n) + ")"
	var elements Ref // fetched when the first is shown
	return text, in.list(0, n, func(i int) Variable {
		if elements == Null && isMap {
			elements = in.ask(in.ask(object, "entrySet").Ref(), "toArray").Ref()
		} else if elements == Null {
			elements = in.ask(object, "toArray").Ref()
		}
		switch {
		case elements == Null || i >= in.Len(elements):
			return Variable{Name: "[" + strconv.Itoa(i) + "]", Value: "?"}
		case isMap:
			return in.mapEntry(in.Refs(elements)[i])
		}
		return in.elementOf(elements, i, "")
	})
}

// mapEntry names a value by its key, unless the key must be opened to be known.
func (in *inspector) mapEntry(entry Ref) Variable {
	key := in.variable("key", "", KindRef, in.ask(entry, "getKey"))
	value := in.variable("value", "", KindRef, in.ask(entry, "getValue"))
	if key.Handle == 0 {
		value.Name = key.Value
		return value
	}
	return Variable{Name: key.Value, Value: value.Value, Handle: in.node(func() []Variable { return []Variable{key, value} })}
}

// list returns the handle of the elements from one index up to another.
func (in *inspector) list(from, to int, element func(int) Variable) int {
	if from >= to {
		return 0
	}
	return in.node(func() (list []Variable) {
		stride := 1
		for stride*maxShown < to-from {
			stride *= maxShown
		}
		for i := from; i < to; i += stride {
			if end := min(i+stride, to); stride == 1 {
				list = append(list, element(i))
			} else {
				list = append(list, Variable{Name: "[" + strconv.Itoa(i) + "…" + strconv.Itoa(end-1) + "]", Handle: in.list(i, end, element)})
			}
		}
		return list
	})
}
