package greenfoot

import (
	"sort"

	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/arena/internal/trying"
	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/problem"
)

var _ trying.Project = (*Driver)(nil)

// Code implements [trying.Driver].
func (d *Driver) Code() *java.Program { return d.program.code }

// Self implements [trying.Driver].
func (d *Driver) Self() (vm.Ref, *problem.Problem) { return d.Rover(), nil }

// Interrupt implements [trying.Driver].
func (d *Driver) Interrupt(method *vm.Method, object vm.Ref, ended func()) {
	if d.busy, d.delayed, d.resumed, d.ended = method != nil, false, false, ended; d.busy {
		d.machine.Start(method, object, stepsARound)
	}
}

// Actors implements [trying.Project].
func (d *Driver) Actors() (list []trying.Actor) {
	if !d.hasWorld() {
		return nil
	}
	stage, actors := d.look().Stage, d.actors()
	sort.SliceStable(actors, func(i, j int) bool {
		return d.machine.Field(actors[i], "paintRank").Int() < d.machine.Field(actors[j], "paintRank").Int()
	})
	for _, actor := range actors {
		a := d.describe(actor)
		list = append(list, trying.Actor{ID: int(a.ID), Object: actor, At: stage.Cell(a)})
	}
	return list
}

// Middle implements [trying.Project].
func (d *Driver) Middle(cell terrain.Point) (x, y int) {
	scale := d.look().Scale()
	return cell.X*scale + scale/2, cell.Y*scale + scale/2
}
