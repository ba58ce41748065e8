package trying

import (
	"slices"
	"strconv"

	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/problem"
)

// Project is the driver of a Greenfoot project, whose world is made of Java objects.
type Project interface {
	Driver
	// World returns the world's object.
	World() vm.Ref
	// Actors lists the actors in the world, the topmost last.
	Actors() []Actor
	// Middle returns the world's coordinates of a cell of the board, which for a large world holds many of its own.
	Middle(cell terrain.Point) (x, y int)
}

// Actor is an actor in a project's world.
type Actor struct {
	ID     int // above 0, and the same in each playback
	Object vm.Ref
	At     terrain.Point
}

// beginInProject runs any step as Java, as Greenfoot does: a class may override setLocation or addedToWorld.
func (p *Playback) beginInProject(project Project, step *Step) *problem.Problem {
	x, y := project.Middle(step.To)
	r, to := p.game.Rovers[0], strconv.Itoa(x)+", "+strconv.Itoa(y)
	if step.Kind == Move || step.Kind == Remove {
		there := actorsOn(project, step.From)
		switch {
		case len(there) == 0:
			return problem.New("trying.nothing-there")
		case step.Kind == Move:
			return p.call(r, there[0].Object, "setLocation("+to+")")
		}
		return p.call(r, there[0].Object, "getWorld().removeObject(this)")
	}
	target, code := step.Target, step.Code
	if _, outcome := p.last(); step.Kind != Call {
		target, code, outcome.Subject = World, "addObject("+step.Code+", "+to+")", step.Thing
	}
	object, fault := find(project, target)
	if fault != nil {
		return fault
	}
	return p.call(r, object, code)
}

// actorsOn lists the actors on a cell, the topmost first. The rover is above all others.
func actorsOn(project Project, at terrain.Point) (there []Actor) {
	rover, _ := project.Self()
	for _, a := range slices.Backward(project.Actors()) {
		if a.At == at && a.Object == rover {
			there = slices.Insert(there, 0, a)
		} else if a.At == at {
			there = append(there, a)
		}
	}
	return there
}

func find(project Project, target int) (vm.Ref, *problem.Problem) {
	switch target {
	case 0:
		return project.Self()
	case World:
		return project.World(), nil
	}
	for _, a := range project.Actors() {
		if a.ID == target {
			return a.Object, nil
		}
	}
	return vm.Null, problem.New("trying.gone")
}
