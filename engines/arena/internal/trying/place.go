package trying

import (
	"slices"

	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/problem"
)

// placedWater is the water in a rock that is put down by hand.
const placedWater = 100

// piece is one thing of a practice run. A rock or a mark takes along what its cell says of it.
type piece struct {
	thing string
	rover *referee.Rover
	cell  terrain.Cell
}

// place changes the board of a practice run in a round of its own, and returns the thing concerned.
func (p *Playback) place(step *Step) (string, *problem.Problem) {
	moved, found := p.newPiece(step)
	takes, puts := step.Kind == Move || step.Kind == Remove, step.Kind != Remove
	if takes {
		moved, found = p.topmost(step.From)
	}
	switch {
	case !found && takes:
		return "", problem.New("trying.nothing-there")
	case !found:
		return "", problem.New("trying.gone")
	case puts && !p.game.Board.Contains(step.To):
		return moved.thing, problem.New("trying.outside")
	case puts && !p.fits(moved, step.To):
		return moved.thing, problem.New("trying.taken")
	}
	p.game.Arrange(func() {
		if takes {
			p.lift(moved, step.From)
		}
		if puts {
			p.lay(moved, step.To)
		}
	})
	return moved.thing, nil
}

func (p *Playback) newPiece(step *Step) (piece, bool) {
	if step.Kind == Join || step.Thing == Rover {
		r := p.seat(step.Target)
		return piece{thing: Rover, rover: r}, r != nil
	}
	cell := terrain.Cell{Water: placedWater, Owner: terrain.Nobody}
	return piece{thing: step.Thing, cell: cell}, step.Thing == Hill || step.Thing == Rock || step.Thing == Mark
}

func (p *Playback) cellAt(at terrain.Point) terrain.Cell {
	board := p.game.Board
	if !board.Contains(at) {
		return terrain.Cell{}
	}
	return board.Cells[at.Y*board.Width+at.X]
}

func (p *Playback) roverOn(at terrain.Point) *referee.Rover {
	for _, r := range slices.Backward(p.game.Rovers) {
		if r.At == at && !r.IsOff() {
			return r
		}
	}
	return nil
}

func (p *Playback) topmost(at terrain.Point) (top piece, found bool) {
	switch top = (piece{rover: p.roverOn(at), cell: p.cellAt(at)}); {
	case top.rover != nil:
		top.thing = Rover
	case top.cell.Mark:
		top.thing = Mark
	case top.cell.Rock:
		top.thing = Rock
	case top.cell.Hill:
		top.thing = Hill
	}
	return top, top.thing != ""
}

// fits reports whether a cell has room for a piece. A hill shares its cell with nothing, and no cell has two rocks or marks.
func (p *Playback) fits(moved piece, at terrain.Point) bool {
	cell := p.cellAt(at)
	_, taken := p.topmost(at)
	clashes := moved.thing == Hill && taken || moved.thing == Rock && cell.Rock || moved.thing == Mark && cell.Mark
	return !cell.Hill && !clashes
}

func (p *Playback) lift(moved piece, from terrain.Point) {
	if moved.rover != nil {
		moved.rover.TakeOff()
	} else {
		p.game.SetCell(from, with(p.cellAt(from), moved.thing, terrain.Cell{}, false))
	}
}

func (p *Playback) lay(moved piece, to terrain.Point) {
	if moved.rover != nil {
		moved.rover.PutOn(to)
	} else {
		p.game.SetCell(to, with(p.cellAt(to), moved.thing, moved.cell, true))
	}
}

// with returns a cell on which a thing is there or not. A rock takes its water, and a mark its owner, from model.
func with(cell terrain.Cell, thing string, model terrain.Cell, there bool) terrain.Cell {
	switch thing {
	case Hill:
		cell.Hill = there
	case Rock:
		cell.Rock, cell.Water = there, model.Water
	case Mark:
		cell.Mark, cell.Owner = there, model.Owner
	}
	return cell
}
