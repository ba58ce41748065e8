package debug

import (
	"slices"
	"strconv"
	"strings"

	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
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
func (d *Debugger) Stack() []vm.Frame {
	var frames []vm.Frame
	for _, call := range d.probe.Calls() {
		frames = append(frames, call.Frame)
	}
	return frames
}

// Variables returns what a frame of [Debugger.Stack] sees: this, its locals,
// and under "static" the static fields of its class.
func (d *Debugger) Variables(frame int) []Variable {
	calls := d.probe.Calls()
	if frame < 0 || frame >= len(calls) {
		return nil
	}
	call, in := calls[frame], d.inspector()
	var list []Variable
	for _, local := range call.Locals {
		if v := in.variable(local.Name, local.Type, local.Kind, local.Value); local.Name == "this" {
			list = slices.Insert(list, 0, v)
		} else {
			list = append(list, v)
		}
	}
	if statics := in.statics(call.Class); len(statics) > 0 {
		list = append(list, Variable{Name: "static", Value: call.Class.SimpleName, Handle: in.node(func() []Variable { return statics })})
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
	probe   vm.Probe
	machine *vm.Machine
	takenAt int64 // the original's steps
	nodes   []func() []Variable
}

func (d *Debugger) inspector() *inspector {
	if steps := d.probe.Machine().Steps(); d.copy == nil || d.copy.takenAt != steps {
		twin := d.probe.Twin()
		d.copy = &inspector{probe: twin, machine: twin.Machine(), takenAt: steps}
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
func (in *inspector) ask(object vm.Ref, method string) vm.Value {
	if object == vm.Null || in.machine.Call(object, method, askSteps) != nil || in.machine.Run(askSteps+1) != vm.Returned {
		return 0
	}
	return in.machine.Result()
}

func (in *inspector) variable(name, declared string, kind vm.Kind, v vm.Value) Variable {
	shown := Variable{Name: name, Type: declared}
	switch kind {
	case vm.KindRef:
		// A jump into the middle of a switch can pass by a declaration and leave anything in its register.
		if shown.Value = "null"; in.probe.IsObject(v) {
			shown.Value, shown.Handle = in.object(v.Ref())
		}
	case vm.KindBoolean:
		shown.Value = strconv.FormatBool(v.Bool())
	case vm.KindChar:
		shown.Value = "'" + escape(string(rune(uint16(v))), '\'') + "'"
	case vm.KindFloat:
		shown.Value = types.FormatFloat(float64(v.Float()), 32)
	case vm.KindDouble:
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

func (in *inspector) object(object vm.Ref) (text string, handle int) {
	c := in.machine.ClassOf(object)
	is := func(name string) bool { return !c.User && in.probe.IsA(c, name) }
	switch {
	case c.Name == "java.lang.String":
		return `"` + escape(in.probe.Excerpt(object, 2*maxShown), '"') + `"`, 0
	case c.Element != nil:
		n := in.machine.Len(object)
		text = strings.Replace(c.SimpleName, "[]", "["+strconv.Itoa(n)+"]", 1)
		return text, in.list(0, n, func(i int) Variable { return in.elementOf(object, i, c.Element.SimpleName) })
	case is("java.util.Collection"), is("java.util.Map"):
		return in.collection(object, is("java.util.Map"))
	case c.Extends("java.lang.Enum"):
		text = in.machine.Text(in.machine.Field(object, "name").Ref())
	case is("java.lang.Number"), is("java.lang.Boolean"), is("java.lang.Character"):
		if i := slices.IndexFunc(c.Fields, func(f vm.Field) bool { return f.Name == "value" }); i >= 0 {
			return in.variable("", "", c.Fields[i].Kind, in.probe.Field(object, c.Fields[i])).Value, 0
		}
	default:
		text = c.SimpleName
		if text == "" {
			text = c.Name
		}
		// Of the library's other objects, such as a StringBuilder, the text says more than the fields.
		if own := in.probe.Method(c, "toString"); own != nil && !own.User && own.Class.Super != nil {
			if described := in.ask(object, "toString"); described != 0 {
				text += " " + escape(in.probe.Excerpt(described.Ref(), maxShown), '"')
			}
		}
	}
	if slices.ContainsFunc(c.Fields, func(f vm.Field) bool { return !f.Hidden }) {
		handle = in.node(func() []Variable { return in.fields(object) })
	}
	return text, handle
}

func (in *inspector) fields(object vm.Ref) (list []Variable) {
	for _, f := range in.machine.ClassOf(object).Fields {
		if !f.Hidden {
			list = append(list, in.variable(f.Name, f.Type, f.Kind, in.probe.Field(object, f)))
		}
	}
	return list
}

func (in *inspector) statics(c *vm.Class) (list []Variable) {
	for ; c != nil && c.User; c = c.Super {
		for _, f := range c.Statics {
			list = append(list, in.variable(f.Name, f.Type, f.Kind, in.probe.Static(f)))
		}
	}
	return list
}

func (in *inspector) elementOf(array vm.Ref, i int, declared string) Variable {
	kind, value := in.probe.Element(array, i)
	return in.variable("["+strconv.Itoa(i)+"]", declared, kind, value)
}

func (in *inspector) collection(object vm.Ref, isMap bool) (text string, handle int) {
	n := int(in.ask(object, "size"))
	text = in.machine.ClassOf(object).SimpleName + " (" + strconv.Itoa(n) + ")"
	var elements vm.Ref // fetched when the first is shown
	return text, in.list(0, n, func(i int) Variable {
		if elements == vm.Null && isMap {
			elements = in.ask(in.ask(object, "entrySet").Ref(), "toArray").Ref()
		} else if elements == vm.Null {
			elements = in.ask(object, "toArray").Ref()
		}
		switch {
		case elements == vm.Null || i >= in.machine.Len(elements):
			return Variable{Name: "[" + strconv.Itoa(i) + "]", Value: "?"}
		case isMap:
			return in.mapEntry(in.machine.Refs(elements)[i])
		}
		return in.elementOf(elements, i, "")
	})
}

// mapEntry names a value by its key, unless the key must be opened to be known.
func (in *inspector) mapEntry(entry vm.Ref) Variable {
	key := in.variable("key", "", vm.KindRef, in.ask(entry, "getKey"))
	value := in.variable("value", "", vm.KindRef, in.ask(entry, "getValue"))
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
