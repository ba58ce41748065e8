package model

import (
	"slices"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/engines/arena"
)

// Placing puts things on the board, moves them and takes them off, with the tool that the user has picked up.
type Placing struct {
	Tool   Tool
	Lifted *arena.Point // the cell whose thing is being moved, or nil

	trying *Trying
	first  *lineup.Rover // had the first seat when the tool was picked up
}

// Tool says what a tap on the board does. The zero tool places nothing.
type Tool struct {
	Kind  arena.StepKind
	Thing string // one of the practice run's, or the class of a project's actor
	Code  string // makes that actor
}

// Pick takes up a tool.
func (p *Placing) Pick(tool Tool) { p.Tool, p.Lifted, p.first = tool, nil, p.firstRover() }

func (p *Placing) firstRover() *lineup.Rover {
	if !p.trying.IsPossible() {
		return nil
	}
	return p.trying.doc.Lineup().Seats[0]
}

// follow puts the tool away once the line-up is another than the one it was meant for.
func (p *Placing) follow() {
	if p.firstRover() != p.first {
		p.Pick(Tool{})
	}
}

// Tap uses the tool on a cell. Moving takes two taps, and one more on the same cell calls it off.
func (p *Placing) Tap(at arena.Point) {
	board, lifted := p.trying.player.State.Board, p.Lifted
	step := &arena.Step{Kind: p.Tool.Kind}
	p.Lifted = nil
	switch {
	case step.Kind == "" || !board.Contains(at):
		return
	case step.Kind == arena.PutStep:
		step.Thing, step.Code, step.To = p.Tool.Thing, p.Tool.Code, at
		if step.Thing == arena.RoverThing && step.Code == "" {
			p.chooseSeat(step)
		}
	case step.Kind == arena.RemoveStep:
		step.From = at
	case lifted == nil:
		p.Lifted = &at
		return
	case *lifted == at:
		return
	default:
		step.From, step.To = *lifted, at
	}
	p.trying.add(step)
}

// chooseSeat brings back a rover that is off the board. Without one, it asks for a new seat.
func (p *Placing) chooseSeat(step *arena.Step) {
	step.Target = slices.IndexFunc(p.trying.player.State.Rovers, func(r arena.RoverState) bool { return r.Off })
	if p.trying.doc.Lineup().Mission != "" { // which fixes the seats
		step.Target = max(step.Target, 0)
	} else if step.Target < 0 {
		step.Target = arena.MaxSeats
	}
}
