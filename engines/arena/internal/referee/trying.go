package referee

import (
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/problem"
)

// EndInput is why a game stands still while a rover waits for a line to be typed.
const EndInput problem.Code = "arena.end.input"

// ReadLine takes the next typed line, and echoes it to the console. If there is none, the
// rover waits and the game ends with this round. It is played again once there is one more line.
func (r *Rover) ReadLine() (line string, ok bool) {
	g := r.game
	if len(g.Input) == 0 {
		r.waiting, g.End = true, problem.New(EndInput)
		return "", false
	}
	line, g.Input = g.Input[0], g.Input[1:]
	r.Print(line + "\n")
	return line, true
}

// Construct plays round 0 and no more, so that there is something to call.
func (g *Game) Construct(yield func() error) error {
	if g.round > 0 || !g.open {
		return nil
	}
	if err := g.takeTurns(yield); err != nil {
		return err
	}
	g.closeRound()
	return nil
}

// Interject gives the next rounds to one rover, whose driver has begun a call of the
// user's. The others rest until a turn of that rover ends without its waiting for the next round.
func (g *Game) Interject(r *Rover) {
	g.Resume()
	g.called = r
}

// Calling returns whether a call of the user's is under way.
func (g *Game) Calling() bool { return g.called != nil }

// Resume lets all rovers act again, even if the game was over.
func (g *Game) Resume() {
	g.End, g.called = nil, nil
	for _, r := range g.Rovers {
		r.returned = false
	}
}

// closeCalledRound ends a round that belongs to a call. Such rounds do not count towards the rule set's limit.
func (g *Game) closeCalledRound() {
	if g.byHand++; !g.called.waiting || g.called.Out != nil {
		g.Resume()
	}
}

// Arrange records a round in which the user changes the board by hand, and no rover has a turn.
func (g *Game) Arrange(change func()) {
	g.round++
	g.byHand++
	change()
	g.Record.closeRound(g)
	g.Resume()
}

// SetCell replaces what lies on a cell. It is for [Game.Arrange].
func (g *Game) SetCell(p terrain.Point, cell terrain.Cell) {
	index := p.Y*g.Board.Width + p.X
	g.Board.Cells[index] = cell
	g.Record.changeCell(g.round, index, cell)
}

// nowhere is the place of a rover that is off the board. No cell of the board has it as a neighbour.
var nowhere = terrain.Point{X: -1, Y: -1}

// PutOn sets the rover down on a cell. It is for [Game.Arrange].
func (r *Rover) PutOn(p terrain.Point) {
	r.At = p
	r.game.Record.enter(r)
}

// TakeOff takes the rover off the board, where it has no turns. It is for [Game.Arrange], and for before the first round.
func (r *Rover) TakeOff() {
	if r.At = nowhere; r.game.round == 0 {
		seat := &r.game.Record.seats[r.Seat]
		seat.course[0], seat.trail = r.sample(), nil
	}
}

// IsOff reports whether the rover is off the board.
func (r *Rover) IsOff() bool { return r.At == nowhere }

// rests reports whether the rover has no turn in the open round.
func (r *Rover) rests() bool {
	g := r.game
	return r.Out != nil || r.returned || r.IsOff() || g.called != nil && g.called != r
}
