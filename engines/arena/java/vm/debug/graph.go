package debug

import (
	"slices"
	"strconv"
	"strings"

	"tickwerk/engines/arena/java/vm"
)

// The bounds of a graph. Whatever lies beyond them is summed up, so a graph is small however large the heap is.
const (
	maxObjects  = 40
	maxElements = 24      // of an array or a collection
	maxCallers  = 6       // whose variables lead into the graph, from the outermost on
	maxCounted  = 200_000 // objects that are visited only to be counted
	maxGapLinks = 2
)

// Object is a node of the graph of what a frame's variables lead to. It is one of the user's
// objects, an array or a collection; strings, numbers and the like are values in its slots.
type Object struct {
	Title string
	Slots []Slot
	// Names are the frame's variables that refer to it, and OuterNames those of its callers.
	Names, OuterNames []string
	// IsSequence is set if the slots are numbered elements.
	IsSequence bool
	// IsGap is set if the node stands for objects that are left out. Its slots lead to where the graph goes on.
	IsGap bool
}

// Slot is a field or an element.
type Slot struct {
	Name   string
	Value  string // in Java notation
	Target int    // the index of the object that it refers to, or -1
	// Recursive is set for a field that could refer to the object itself, as "next" in a list can.
	Recursive bool

	object vm.Ref
}

// grapher finds the objects breadth first, so that the surroundings of every variable are among them.
type grapher struct {
	*inspector
	objects []Object
	refs    []vm.Ref       // of objects, but for the gaps at their end
	index   map[vm.Ref]int // of the node that shows an object, or of the gap that stands for it
}

// Objects returns the graph of a frame of [Debugger.Stack]. The variables of the
// outermost call come first, so that stepping into a method keeps the order of the nodes.
func (d *Debugger) Objects(frame int) []Object {
	calls := d.probe.Calls()
	if frame < 0 || frame >= len(calls) {
		return nil
	}
	g := &grapher{inspector: d.inspector(), index: map[vm.Ref]int{}}
	for i := len(calls) - 1; i > frame && i >= len(calls)-maxCallers; i-- {
		g.addVariables(calls[i], false)
	}
	g.addVariables(calls[frame], true)
	for i := 0; i < len(g.refs); i++ {
		slots := g.slots(g.refs[i])
		for _, slot := range slots {
			if len(g.refs) < maxObjects {
				g.add(slot.object)
			}
		}
		g.objects[i].Slots = slots
	}
	for i := range g.refs {
		for s, slot := range g.objects[i].Slots {
			if slot.object != vm.Null {
				target := g.nodeOrGap(slot.object)
				g.objects[i].Slots[s].Target = target
			}
		}
	}
	return g.objects
}

func (g *grapher) addVariables(call vm.OpenCall, own bool) {
	name := func(name string, kind vm.Kind, value vm.Value) {
		object := g.nodeIn(kind, value)
		if object == vm.Null || g.isNoArguments(object) {
			return
		}
		if len(g.refs) >= maxObjects && !own {
			return
		}
		g.add(object)
		o := &g.objects[g.index[object]]
		o.OuterNames = slices.DeleteFunc(o.OuterNames, func(other string) bool { return other == name })
		if own {
			o.Names = append(o.Names, name)
		} else if name != "this" {
			o.OuterNames = append(o.OuterNames, name)
		}
	}
	for c := call.Class; c != nil && c.User && !c.Enum; c = c.Super {
		for _, f := range c.Statics[:min(len(c.Statics), maxObjects)] {
			name(f.Name, f.Kind, g.probe.Static(f))
		}
	}
	for _, local := range call.Locals[:min(len(call.Locals), maxObjects)] {
		name(local.Name, local.Kind, local.Value)
	}
}

// nodeIn returns the object that a value refers to, or null unless that is worth a node.
func (g *grapher) nodeIn(kind vm.Kind, v vm.Value) vm.Ref {
	if kind != vm.KindRef || !g.probe.IsObject(v) {
		return vm.Null
	}
	if c := g.machine.ClassOf(v.Ref()); isOwn(c) || c.Element != nil || g.isCollection(c) || g.isMap(c) {
		return v.Ref()
	}
	return vm.Null
}

// isNoArguments recognises the empty array that main is given.
func (g *grapher) isNoArguments(object vm.Ref) bool {
	return g.machine.ClassOf(object).SimpleName == "String[]" && g.machine.Len(object) == 0
}

func isOwn(c *vm.Class) bool { return c.User && c.Element == nil && !c.Extends("java.lang.Enum") }

func (g *grapher) isCollection(c *vm.Class) bool {
	return !c.User && g.probe.IsA(c, "java.util.Collection")
}

func (g *grapher) isMap(c *vm.Class) bool { return !c.User && g.probe.IsA(c, "java.util.Map") }

func (g *grapher) add(object vm.Ref) {
	if _, known := g.index[object]; known || object == vm.Null {
		return
	}
	c := g.machine.ClassOf(object)
	title, _ := g.object(object)
	g.index[object], g.refs = len(g.objects), append(g.refs, object)
	g.objects = append(g.objects, Object{Title: title, IsSequence: c.Element != nil || g.isCollection(c)})
}

func (g *grapher) slot(name string, kind vm.Kind, v vm.Value) Slot {
	slot := Slot{Name: name, Target: -1, object: g.nodeIn(kind, v)}
	if slot.object == vm.Null {
		slot.Value = g.variable("", "", kind, v).Value
	}
	return slot
}

func (g *grapher) slots(object vm.Ref) (slots []Slot) {
	c, elements := g.machine.ClassOf(object), object
	switch {
	case g.isMap(c):
		elements = g.ask(g.ask(object, "entrySet").Ref(), "toArray").Ref()
	case g.isCollection(c):
		elements = g.ask(object, "toArray").Ref()
	case c.Element == nil:
		return g.fieldSlots(object, c)
	}
	rest := Slot{Value: "…", Target: -1}
	if elements == vm.Null {
		return []Slot{rest}
	}
	for i := range min(g.machine.Len(elements), maxElements) {
		kind, value := g.probe.Element(elements, i)
		if g.isMap(c) {
			key := g.variable("", "", vm.KindRef, g.ask(value.Ref(), "getKey"))
			slots = append(slots, g.slot(key.Value, vm.KindRef, g.ask(value.Ref(), "getValue")))
		} else {
			slots = append(slots, g.slot(strconv.Itoa(i), kind, value))
		}
	}
	if g.machine.Len(elements) > maxElements {
		slots = append(slots, rest)
	}
	return slots
}

// fieldSlots leaves out what the user has not written: the way to an outer object, and the library's empty fields.
func (g *grapher) fieldSlots(object vm.Ref, c *vm.Class) (slots []Slot) {
	base := c
	for base.User {
		base = base.Super
	}
	for i, f := range c.Fields {
		value := g.probe.Field(object, f)
		if f.Hidden || strings.HasSuffix(f.Name, ".this") || i < len(base.Fields) && f.Kind == vm.KindRef && value == 0 {
			continue
		}
		if len(slots) == maxElements {
			return append(slots, Slot{Value: "…", Target: -1})
		}
		slot := g.slot(f.Name, f.Kind, value)
		slot.Recursive = isCalled(c, simpleName(f.Type))
		slots = append(slots, slot)
	}
	return slots
}

// simpleName returns "Node" for "List<T>.Node" and for "Node<T>", and nothing for an array.
func simpleName(declared string) string {
	var name []rune
	depth := 0
	for _, r := range declared {
		switch {
		case r == '<':
			depth++
		case r == '>':
			depth--
		case depth > 0:
		case r == '[':
			return ""
		case r == '.':
			name = nil
		default:
			name = append(name, r)
		}
	}
	return string(name)
}

// isCalled reports whether c, one of the user's classes above it, or one of their interfaces has a name.
func isCalled(c *vm.Class, name string) bool {
	named := func(c *vm.Class) bool { return c.User && name != "" && c.SimpleName == name }
	for ; c.User; c = c.Super {
		if named(c) || slices.ContainsFunc(c.Interfaces, named) {
			return true
		}
	}
	return false
}

// nodeOrGap returns the node that shows an object. For one that is left out it makes a gap,
// which also stands for all that can be reached from there without meeting another node.
func (g *grapher) nodeOrGap(object vm.Ref) int {
	if node, known := g.index[object]; known {
		return node
	}
	node, gap, count := len(g.objects), Object{Title: "…", IsGap: true}, 0
	g.index[object] = node
	queue := []vm.Ref{object}
	for ; len(queue) > 0 && len(g.index) < maxCounted; queue = queue[1:] {
		if isOwn(g.machine.ClassOf(queue[0])) {
			count++
		}
		g.eachReference(queue[0], func(field string, next vm.Ref) {
			other, known := g.index[next]
			switch {
			case !known && len(g.index) < maxCounted:
				g.index[next], queue = node, append(queue, next)
			case known && other < len(g.refs) && len(gap.Slots) < maxGapLinks && g.machine.ClassOf(next) == g.machine.ClassOf(object) &&
				!slices.ContainsFunc(gap.Slots, func(s Slot) bool { return s.Target == other }):
				gap.Slots = append(gap.Slots, Slot{Name: field, Target: other, Recursive: true})
			}
		})
	}
	if count > 0 && len(g.index) < maxCounted {
		gap.Title = "… +" + strconv.Itoa(count)
	}
	g.objects = append(g.objects, gap)
	return node
}

// eachReference visits the objects that an object refers to, but for strings. It looks inside collections without running their code.
func (g *grapher) eachReference(object vm.Ref, visit func(field string, next vm.Ref)) {
	pass := func(field string, next vm.Ref) {
		if next != vm.Null && g.machine.ClassOf(next).Name != "java.lang.String" {
			visit(field, next)
		}
	}
	c := g.machine.ClassOf(object)
	if c.Element != nil && c.Element.Kind == vm.KindRef {
		for _, next := range g.machine.Refs(object) {
			pass("", next)
		}
	}
	for _, f := range c.Fields {
		if f.Kind == vm.KindRef && (!c.User || !f.Hidden) {
			pass(f.Name, g.probe.Field(object, f).Ref())
		}
	}
}
