package referee

import (
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/problem"
)

// A Greenfoot project gives no commands and has its own world. Its driver uses a practice
// game with one seat for the rounds, the log and the console, and tells it what has happened.

// Wait asks for a turn in the next round.
func (r *Rover) Wait() { r.waiting = true }

// Stand says where the rover is. In round 0 its trail begins there.
func (r *Rover) Stand(at terrain.Point, facing terrain.Facing) {
	first := r.game.round == 0
	if first {
		r.game.Record.seats[r.Seat].trail = nil
	}
	if r.Facing = facing; first || at != r.At {
		r.PutOn(at)
	}
}

// Stop ends the game with the open round.
func (r *Rover) Stop(why *problem.Problem) { r.waiting, r.game.End = true, why }

// The ends of a project's run after which it can go on.
const (
	EndStopped problem.Code = "arena.end.project-stopped"
	EndStill   problem.Code = "arena.end.project-still"
)
