package trying

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/arena/java/vm/debug"
)

// Object is something whose methods can be called, as it is at one moment.
type Object struct {
	Target  int
	Class   string
	Fields  []Field
	Methods []java.Callable // its own class's first
}

// Field is a field with its value in Java's notation.
type Field struct{ Type, Name, Value string }

// Objects describes what stands on a cell, the topmost first. Without a cell it describes all rovers, and a project's world.
func (p *Playback) Objects(at *terrain.Point) (objects []Object) {
	add := func(driver Driver, target int, object vm.Ref) {
		if object != vm.Null {
			objects = append(objects, describe(driver, target, object))
		}
	}
	for _, r := range p.game.Rovers {
		self, _ := r.Driver.(Driver).Self()
		switch project, isProject := r.Driver.(Project); {
		case !isProject:
			if !r.IsOff() && (at == nil || *at == r.At) {
				add(r.Driver.(Driver), r.Seat, self)
			}
		case at != nil:
			for _, a := range actorsOn(project, *at) {
				add(project, a.ID, a.Object)
			}
		default:
			if add(project, 0, self); self != project.World() {
				add(project, World, project.World())
			}
		}
	}
	return objects
}

func describe(driver Driver, target int, object vm.Ref) Object {
	class, debugger := driver.Machine().ClassOf(object), debug.Attach(driver.Machine())
	o := Object{Target: target, Class: class.SimpleName, Methods: driver.Code().Methods(class)}
	for _, v := range debugger.Fields(object) {
		o.Fields = append(o.Fields, Field{v.Type, v.Name, v.Value + preview(debugger, v)})
	}
	// Every rover inherits Greenfoot's picture, and hardly any sets it.
	o.Fields = slices.DeleteFunc(o.Fields, func(f Field) bool { return f.Name == "bild" && f.Value == "null" })
	return o
}

// previewed is how many elements or fields of a value are shown.
const previewed = 12

// preview returns the first parts of an object in braces, or "" for any other value.
func preview(debugger *debug.Debugger, v debug.Variable) string {
	var parts []string
	for i, part := range debugger.Children(v.Handle) {
		if i == previewed || part.Value == "" {
			parts = append(parts, "…")
			break
		}
		if strings.HasSuffix(part.Name, ".this") { // the outer object of an inner one
			continue
		}
		if !strings.HasPrefix(part.Name, "[") {
			part.Value = part.Name + " = " + part.Value
		}
		parts = append(parts, part.Value)
	}
	if parts == nil {
		return ""
	}
	return " {" + strings.Join(parts, ", ") + "}"
}

// Constructors lists the ways to make a project's actors. A practice run has none.
func (p *Playback) Constructors() []java.Callable {
	for _, r := range p.game.Rovers {
		if project, ok := r.Driver.(Project); ok {
			return project.Code().Constructors(project.Code().Class("greenfoot.Actor"))
		}
	}
	return nil
}
