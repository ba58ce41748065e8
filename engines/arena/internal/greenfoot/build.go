package greenfoot

import (
	"fmt"
	"strings"

	"tickwerk/engines/arena/internal/scene"
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/arena/java/vm"
)

// Ground is a map that replaces the size and the contents of a project's world.
type Ground struct {
	terrain.Board
	Start terrain.Start
}

// A chore is one part of building the world. If it starts a call on the machine, it makes the driver busy.
type chore func() error

// plan lists what round 0 does.
func (d *Driver) plan(ground *Ground) []chore {
	chores := []chore{d.makeDirector, d.makeWorld(d.program.world), d.ensureWorld, d.findRover}
	if ground == nil {
		return append(chores, d.unlessRover(d.direct("findFreeCell")), d.unlessRover(d.makeRover))
	}
	chores = append(chores, d.pass(terrain.Start{Point: terrain.Point{X: ground.Width, Y: ground.Height}}), d.direct("resize"))
	for y := range ground.Height {
		chores = append(chores, d.layRow(ground.Cells[y*ground.Width:][:ground.Width], y))
	}
	return append(chores, d.pass(ground.Start), d.unlessRover(d.makeRover), d.findRover, d.landRover)
}

func (d *Driver) makeDirector() (err error) {
	d.director, err = d.machine.Construct(d.program.code.Class("greenfoot.Director"), stepsToBuild)
	return d.started(err)
}

func (d *Driver) started(err error) error {
	d.busy = err == nil
	return err
}

// makeWorld puts the world on show before it is constructed, so that it stays as far as it got if that fails.
func (d *Driver) makeWorld(class *vm.Class) chore {
	return func() error {
		world, err := d.machine.Construct(class, stepsToBuild)
		d.machine.SetField(d.director, "world", world.Value())
		return d.started(err)
	}
}

// ensureWorld replaces a world that failed before it had a size.
func (d *Driver) ensureWorld() error {
	if d.hasWorld() {
		return nil
	}
	return d.makeWorld(d.program.code.Class(plainWorld))()
}

func (d *Driver) findRover() error {
	d.look()
	return nil
}

func (d *Driver) unlessRover(do chore) chore {
	return func() error {
		if d.program.rover == nil || d.called() != vm.Null {
			return nil
		}
		return do()
	}
}

// pass sets the fields from which the director's methods take their arguments.
func (d *Driver) pass(at terrain.Start) chore {
	return func() error {
		d.machine.SetField(d.director, "x", number(at.X))
		d.machine.SetField(d.director, "y", number(at.Y))
		d.machine.SetField(d.director, "rotation", number(at.Facing.Degrees()))
		return nil
	}
}

func (d *Driver) direct(method string) chore {
	return func() error { return d.started(d.machine.Call(d.director, method, stepsToBuild)) }
}

func (d *Driver) makeRover() error {
	x, y := d.machine.Field(d.director, "x").Int(), d.machine.Field(d.director, "y").Int()
	made := creation(d.program.rover, d.machine.ClassOf(d.World()), 0)
	// Its constructor may have added it somewhere already.
	return d.inWorld(fmt.Sprintf("{ var $rover = %s; removeObject($rover); addObject($rover, %d, %d); }", made, x, y))
}

func (d *Driver) landRover() error {
	if d.called() == vm.Null {
		return nil
	}
	return d.direct("land")()
}

// layRow adds the things of a map's row, as objects of the project's own classes.
func (d *Driver) layRow(cells []terrain.Cell, y int) chore {
	return func() error {
		var statements strings.Builder
		for kind, name := range [...]string{"Huegel", "Gestein", "Marke"} {
			class := d.program.classFor(scene.Hill + scene.Look(kind))
			for x, cell := range cells {
				switch {
				case ![...]bool{cell.Hill, cell.Rock, cell.Mark}[kind]:
				case class == nil:
					d.rover.Warn("arena.project.no-class-for", name)
				default:
					fmt.Fprintf(&statements, "addObject(%s, %d, %d);", creation(class, d.machine.ClassOf(d.World()), int(cell.Water)), x, y)
				}
			}
		}
		if statements.Len() == 0 {
			return nil
		}
		return d.inWorld(statements.String())
	}
}

// inWorld starts statements as if they stood in a method of the world.
func (d *Driver) inWorld(statements string) error {
	snippet, fault := d.program.code.Snippet(d.machine.ClassOf(d.World()), statements, nil)
	if fault != nil {
		return fault
	}
	d.machine.Start(snippet.Method, d.World(), stepsToBuild)
	return d.started(nil)
}
