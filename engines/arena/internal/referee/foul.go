package referee

import (
	"math"

	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/problem"
)

// Claim is the place and the stores that a rover would have if its fouls had worked.
//
// The original referee lets fouls through, and compares the rover with its own books before each command.
// A wrong place costs one action then, and wrong stores cost another, however many calls made them so.
type Claim struct {
	At                      terrain.Point
	Rotation                int // in degrees, from 0 to 359
	Energy, Water, Minerals int

	board terrain.Board
}

// MoveTo claims a cell. As in Greenfoot, one beyond the edge means the nearest on the board.
func (c *Claim) MoveTo(x, y int) {
	c.At = terrain.Point{X: min(max(x, 0), c.board.Width-1), Y: min(max(y, 0), c.board.Height-1)}
}

// Advance claims the cell that lies some way ahead.
func (c *Claim) Advance(distance int) {
	sin, cos := math.Sincos(float64(c.Rotation) * math.Pi / 180)
	c.MoveTo(c.At.X+int(math.Round(cos*float64(distance))), c.At.Y+int(math.Round(sin*float64(distance))))
}

// TurnTo claims a rotation.
func (c *Claim) TurnTo(degrees int) { c.Rotation = (degrees%360 + 360) % 360 }

// Face claims the rotation towards a cell.
func (c *Claim) Face(x, y int) {
	c.TurnTo(int(math.Atan2(float64(y-c.At.Y), float64(x-c.At.X)) / math.Pi * 180))
}

// Cheat logs an attempt to change the rover's own place or stores, which changes nothing.
func (r *Rover) Cheat(command string, change func(*Claim)) {
	if r.game.Rules.Name != Greenfoot {
		r.foulWithAction(command, "arena.why.cheat")
		return
	}
	if r.claim == nil {
		r.claim = &Claim{r.At, r.Facing.Degrees(), r.Energy, r.Water, r.Minerals, r.game.Board}
	}
	change(r.claim)
	r.note(form{kind: Foul, command: command, why: "arena.why.cheat-by-kind"}, 0, false)
}

// settleClaim takes an action for each kind of foul since the last command.
func (r *Rover) settleClaim() {
	c := r.claim
	if r.claim = nil; c == nil || r.game.round == 0 {
		return
	}
	if c.At != r.At || c.Rotation != r.Facing.Degrees() {
		r.foulWithAction("", "arena.why.penalty-place")
	}
	if c.Energy != r.Energy || c.Water != r.Water || c.Minerals != r.Minerals {
		r.foulWithAction("", "arena.why.penalty-stores")
	}
}

// Foul logs an attempt to change the world or to steer another rover. It changes
// nothing, and uses up an action except under the greenfoot rules.
func (r *Rover) Foul(command string, why problem.Code) {
	if r.game.Rules.Name == Greenfoot {
		r.note(form{kind: Foul, command: command, why: "arena.why.cheat-unpunished"}, 0, false)
	} else {
		r.foulWithAction(command, why)
	}
}

// foulWithAction logs a foul that uses up an action, if one is left.
func (r *Rover) foulWithAction(command string, why problem.Code) {
	action := r.game.round > 0 && r.actions < r.game.Rules.Actions
	if action {
		r.actions++
	}
	r.note(form{kind: Foul, command: command, why: why}, 0, action)
}
