package greenfoot

import (
	"math"

	"tickwerk/engines/arena/internal/scene"
	"tickwerk/engines/arena/java/vm"
)

// maxSays is the most characters of a text that a scene keeps.
const maxSays = 200

// World returns the world that is on show.
func (d *Driver) World() vm.Ref { return d.machine.Field(d.director, "world").Ref() }

// called returns the rover in which the user's calls run, or null.
func (d *Driver) called() vm.Ref { return d.machine.Field(d.director, "rover").Ref() }

// Rover returns the object in which the user's calls run: the rover, or the world if there is none.
func (d *Driver) Rover() vm.Ref {
	if rover := d.called(); rover != vm.Null {
		return rover
	}
	return d.World()
}

// Actor returns the actor with an ID if it is in the world, or else null.
func (d *Driver) Actor(id int) vm.Ref {
	for _, actor := range d.actors() {
		if int(d.machine.Field(actor, "id").Int()) == id {
			return actor
		}
	}
	return vm.Null
}

// hasWorld reports whether the constructor of World itself has run.
func (d *Driver) hasWorld() bool {
	return d.director != vm.Null && d.World() != vm.Null && d.machine.Field(d.World(), "background") != 0
}

func (d *Driver) actors() []vm.Ref {
	return d.roster(d.machine.Field(d.machine.Field(d.World(), "population").Ref(), "all").Ref())
}

// roster returns the actors of a roster. A call that was cut off while it changed one may have left a gap.
func (d *Driver) roster(roster vm.Ref) (actors []vm.Ref) {
	all := d.machine.Refs(d.machine.Field(roster, "actors").Ref())
	for _, actor := range all[:min(len(all), int(d.machine.Field(roster, "count").Int()))] {
		if actor != vm.Null {
			actors = append(actors, actor)
		}
	}
	return actors
}

// look reads the scene from the heap, with the actors in the order of the world's lists.
func (d *Driver) look() scene.Scene {
	if !d.hasWorld() {
		return new(scene.History).At(0)
	}
	m, world := d.machine, d.World()
	actors := d.actors()
	s := scene.Scene{Stage: scene.Stage{
		World: m.ClassOf(world).SimpleName, Called: d.followRover(actors), CellSize: int(m.Field(world, "cellSize").Int()),
		Width: int(m.Field(world, "width").Int()), Height: int(m.Field(world, "height").Int()),
	}}
	for _, actor := range actors {
		s.Actors = append(s.Actors, d.describe(actor))
	}
	for _, label := range d.roster(m.Field(world, "labels").Ref()) {
		a := d.describe(label)
		a.Class, a.Look, a.Layer = "", scene.Unseen, math.MaxInt64
		s.Actors = append(s.Actors, a)
	}
	background := m.Field(world, "background").Ref()
	if d.program.rover == nil {
		s.Background = m.Field(background, "picture").Int()
	}
	if text := d.textOn(background); text != "" {
		s.Actors = append(s.Actors, scene.Actor{ID: -1, X: int32(s.Width / 2), Says: text, Layer: math.MaxInt64})
	}
	d.looked += int64(stepsToLook * (1 + len(s.Actors)))
	return s
}

func (d *Driver) describe(actor vm.Ref) scene.Actor {
	m := d.machine
	class := m.ClassOf(actor)
	a := scene.Actor{
		ID: m.Field(actor, "id").Int(), Class: class.SimpleName, X: m.Field(actor, "x").Int(), Y: m.Field(actor, "y").Int(),
		Rotation: m.Field(actor, "rotation").Int(), Layer: m.Field(actor, "paintRank").Long()<<32 + m.Field(actor, "joined").Long(),
	}
	if a.Class == "" {
		a.Class = class.Super.SimpleName
	}
	image := m.Field(actor, "image").Ref()
	if image == vm.Null || m.Field(image, "transparency") == 0 {
		return a
	}
	if a.Says, a.Look = d.textOn(image), lookOf(class); a.Look != scene.Tile {
		return a
	}
	a.Width, a.Height = m.Field(image, "width").Int(), m.Field(image, "height").Int()
	if a.Picture = m.Field(image, "picture").Int(); a.Picture != 0 {
		a.Look = scene.Picture
	} else if !m.Field(image, "painted").Bool() {
		a.Look = scene.Unseen
	}
	return a
}

func (d *Driver) textOn(image vm.Ref) string {
	if text := d.machine.Field(image, "text").Ref(); text != vm.Null {
		return d.machine.Excerpt(text, maxSays)
	}
	return ""
}

// followRover returns the ID of the rover in which calls run. That stays the same for as long as it is in the world.
// Then the one that has been there longest takes over: one of the rover's class or, unless the user chose that, any.
func (d *Driver) followRover(actors []vm.Ref) int32 {
	m, rover, wanted := d.machine, d.called(), d.program.rover
	if wanted != nil && (rover == vm.Null || m.Field(rover, "world").Ref() != d.World()) {
		best := int64(math.MaxInt64)
		for _, actor := range actors {
			class, rank := m.ClassOf(actor), m.Field(actor, "joined").Long()
			if class != wanted {
				rank += math.MaxInt32
			}
			if rank < best && (class == wanted || d.program.project.Rover != wanted.SimpleName && lookOf(class) == scene.Rover) {
				rover, best = actor, rank
			}
		}
		m.SetField(d.director, "rover", rover.Value())
	}
	if rover == vm.Null {
		return 0
	}
	return m.Field(rover, "id").Int()
}
