package referee

import (
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/internal/random"
	"tickwerk/engines/problem"
)

const (
	maxCutTurns    = 10
	maxNameLength  = 60
	maxSayLength   = 200
	maxQuoteLength = 30
)

// Rover is one seat of a match. Its driver reads the fields and calls the methods.
type Rover struct {
	Driver Driver
	Chance *random.Source // the rover's own stream

	Seat                           int
	Class, Name                    string
	At                             terrain.Point
	Facing                         terrain.Facing
	Energy, Water, Minerals, Marks int
	Out                            *problem.Problem // why; nil while it is in
	Ignored                        int              // commands of this turn that came after the last action
	Errors                         int              // turns that ended in an exception or at a limit

	firstIgnored  problem.Position // of this turn
	toldOfIgnored bool             // the troubles say that it gave too many commands

	game     *Game
	drains   *random.Source
	actions  int  // used in this turn
	busy     bool // a command took effect in this round
	idle     int
	cutTurns int
	claim    *Claim // greenfoot: what its fouls since the last command have tried to make of it
	waiting  bool   // practice: a command waits for the next round
	returned bool   // practice: act() has returned
}

// Game returns the match that the rover is in.
func (r *Rover) Game() *Game { return r.game }

// Cell returns what lies under the rover.
func (r *Rover) Cell() terrain.Cell {
	return r.game.Board.Cells[r.cellIndex()]
}

func (r *Rover) cellIndex() int { return r.At.Y*r.game.Board.Width + r.At.X }

// Word is a string that a rover passes, which in Java may be null.
type Word struct {
	Text string
	Null bool
}

// String returns the word as Java source, shortened.
func (w Word) String() string {
	if w.Null {
		return "null"
	}
	return `"` + Shorten(w.Text, maxQuoteLength) + `"`
}

// Shorten cuts text after a number of characters, and marks the cut.
func Shorten(text string, characters int) string {
	for i := range text {
		if characters--; characters < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// quarterTurns returns how far to the right a direction lies.
func quarterTurns(direction Word) (turns terrain.Facing, known bool) {
	switch direction.Text {
	case "vorne", "front":
		return 0, true
	case "rechts", "right":
		return 1, true
	case "links", "left":
		return 3, true
	}
	return 0, false
}

func (r *Rover) neighbour(direction Word) (terrain.Point, bool) {
	turns, known := quarterTurns(direction)
	if !known {
		r.Warn("arena.why.direction", direction)
	}
	return r.At.Next(r.Facing + turns), known
}

// HillAt reports whether a hill or the world's edge is on the next cell in a direction.
func (r *Rover) HillAt(direction Word) bool {
	p, known := r.neighbour(direction)
	return known && r.game.Board.Blocked(p)
}

// RoverAt reports whether another rover, in or out, is on the next cell in a direction.
func (r *Rover) RoverAt(direction Word) bool {
	p, known := r.neighbour(direction)
	return known && r.game.roverOn(p, r) != nil
}

// OnOwnMark reports whether the rover stands on a mark that it placed.
func (r *Rover) OnOwnMark() bool {
	cell := r.Cell()
	return cell.Mark && int(cell.Owner) == r.Seat
}

// SeesFar reports whether the rover may look at the whole map, other rovers included.
func (r *Rover) SeesFar() bool { return r.game.Rules.FarSight != 0 }

// senses reports whether the rover may know what is on p: without far sight only
// its own cell and those ahead, to the left and to the right.
func (r *Rover) senses(p terrain.Point) bool {
	return r.SeesFar() || p == r.At ||
		p == r.At.Next(r.Facing) || p == r.At.Next(r.Facing+1) || p == r.At.Next(r.Facing+3)
}

// Look returns what lies on a cell. Looking further than the rover senses is a foul that finds nothing.
func (r *Rover) Look(p terrain.Point) terrain.Cell {
	board := r.game.Board
	if !r.senses(p) {
		r.foulWithAction("", "arena.why.far")
	} else if board.Contains(p) {
		return board.Cells[p.Y*board.Width+p.X]
	}
	return terrain.Cell{}
}

// OthersOn counts the other rovers on a cell, as far as the rover senses.
func (r *Rover) OthersOn(p terrain.Point) (count int) {
	for _, other := range r.game.Rovers {
		if other.At == p && other != r && r.senses(p) {
			count++
		}
	}
	return count
}

// Survey reports whether the rover may look at the whole board. Without far sight, asking is a foul.
func (r *Rover) Survey() bool {
	if !r.SeesFar() {
		r.foulWithAction("", "arena.why.far")
	}
	return r.SeesFar()
}

// OtherOn returns the earliest other rover on a cell, or nil if there is none or this rover lacks far sight.
func (r *Rover) OtherOn(p terrain.Point) *Rover {
	if !r.SeesFar() {
		return nil
	}
	return r.game.roverOn(p, r)
}

// Rename takes over the name that the rover gave itself.
func (r *Rover) Rename(name string) {
	if r.Name = Shorten(name, maxNameLength); name == "" {
		r.Name = r.Class
	}
}

// Say shows a speech bubble for this round.
func (r *Rover) Say(text string) {
	r.note(form{kind: Said, args: Shorten(text, maxSayLength)}, 0, false)
}

// Print adds text to the rover's console.
func (r *Rover) Print(text string) {
	r.game.Record.print(r, text)
}

// Warn logs a warning, once for each place in the source.
func (r *Rover) Warn(code problem.Code, subject any) {
	if record := r.game.Record; record != nil && record.isNew(r.Seat, code, r.Driver.Position()) {
		record.report(r, Entry{Kind: Warning, Why: problem.New(code, subject), Position: r.Driver.Position()})
	}
}

// Fail logs why a turn ended early. A rover is out once limits have cut off too many of its turns.
func (r *Rover) Fail(why *problem.Problem, stack []string, atLimit bool) {
	r.Errors++
	if atLimit {
		r.Ignored = 0 // The error says more than a count of ignored commands would.
	}
	r.game.Record.report(r, Entry{Kind: Error, Why: why, Position: why.Position, Stack: stack})
	if atLimit && !r.game.Calling() {
		if r.cutTurns++; r.cutTurns == maxCutTurns {
			r.Retire(problem.New("arena.out.limits", maxCutTurns))
		}
	}
}

// Retire puts the rover out for good.
func (r *Rover) Retire(why *problem.Problem) {
	if r.Out == nil {
		r.Out = why
		r.game.Record.report(r, Entry{Kind: Out, Why: why})
	}
}
