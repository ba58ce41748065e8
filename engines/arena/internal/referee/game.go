// Package referee holds the rules of the arena and keeps the record of a match.
//
// It knows no Java. Each seat has a Driver, which the Game asks to take a turn
// and which calls the commands and queries of its Rover. A driver can stop in
// the middle of a turn when it is cancelled; the next Step goes on from there,
// so being interrupted never changes a match.
//
// Round 0 is the construction of the rovers. Every later round has three
// parts: the opening (who is out, who has been idle), the turns, and the
// closing (the record, and whether the match is over).
package referee

import (
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/internal/random"
	"tickwerk/engines/problem"
)

// The random streams of a seed that the referee draws from. Package terrain uses lower numbers.
const (
	streamDrain = iota + 16
	streamRover
)

// Driver is the program that controls one rover.
type Driver interface {
	// Turn constructs the rover in round 0 and acts in later rounds. If it
	// returns yield's error, the next call continues the same turn.
	Turn(yield func() error) error
	// Position returns the place in the source that is running.
	Position() problem.Position
}

// Game is a match in progress.
type Game struct {
	Rules  RuleSet
	Board  terrain.Board
	Rovers []*Rover
	Record *Record          // nil if the match is played only for its result
	End    *problem.Problem // why it is over; nil while it runs

	Attended bool     // practice: somebody watches, and can type
	Input    []string // the typed lines that no rover has read yet

	round   int // the one being played, or the last one closed
	open    bool
	turns   int  // taken in the open round
	midTurn bool // the next turn has already begun
	gain    int  // the last round in which a rock was analysed or a mineral made

	called *Rover // practice: the one that runs a call of the user's, or nil
	byHand int    // practice: the rounds that calls and placing have taken
}

// NewGame lays out the board and seats one rover for each class name. Before
// the first Step, each rover needs its Driver.
func NewGame(m *terrain.Map, rules RuleSet, seed uint64, classes []string) (*Game, error) {
	if len(classes) > MaxSeats {
		return nil, problem.New("arena.match.seats", len(classes), MaxSeats)
	}
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	board, starts, err := terrain.Lay(m, seed, len(classes))
	if err != nil {
		return nil, err
	}
	g := &Game{Rules: rules, Board: board, open: true}
	for seat, start := range starts {
		g.Rovers = append(g.Rovers, &Rover{
			game: g, Seat: seat, Class: classes[seat], Name: classes[seat],
			At: start.Point, Facing: start.Facing, Energy: rules.StartEnergy, Marks: rules.StartMarks,
			Chance: random.New(seed, streamRover, uint64(seat)),
			drains: random.New(seed, streamDrain, uint64(seat)),
		})
	}
	if len(classes) == 0 {
		g.End, g.open = problem.New("arena.end.nobody"), false
	}
	return g, nil
}

// Round returns the round that is being played, or else the last one.
func (g *Game) Round() int { return g.round }

// Completed returns the number of rounds that have been played to their end.
func (g *Game) Completed() int {
	if g.open {
		return max(g.round-1, 0)
	}
	return g.round
}

// Step plays to the end of a round. The first one also constructs the rovers.
func (g *Game) Step(yield func() error) error {
	if yield == nil {
		yield = func() error { return nil }
	}
	for target := g.Completed() + 1; g.End == nil && g.Completed() < target; {
		if !g.open {
			g.openRound()
		}
		if err := g.takeTurns(yield); err != nil {
			return err
		}
		g.closeRound()
	}
	return nil
}

func (g *Game) openRound() {
	g.round++
	g.open, g.turns = true, 0
	for _, r := range g.Rovers {
		switch {
		case r.Out != nil:
		case r.Energy < g.Rules.MinEnergy && r.Water == 0 && !g.solo():
			r.Retire(problem.New("arena.out.energy", g.Rules.MinEnergy))
		case g.Rules.IdleRounds > 0 && r.idle >= g.Rules.IdleRounds:
			r.Retire(problem.New("arena.out.idle", g.Rules.IdleRounds))
		case r.busy:
			r.idle = 0
		default:
			r.idle++
		}
		r.busy = false
	}
}

// Acting returns the seat whose turn it is in the open round.
func (g *Game) Acting() int {
	first := 0
	if g.Rules.Name != Greenfoot && g.round > 0 {
		first = g.round - 1
	}
	return (first + g.turns) % max(len(g.Rovers), 1)
}

func (g *Game) takeTurns(yield func() error) error {
	for ; g.turns < len(g.Rovers); g.turns++ {
		r := g.Rovers[g.Acting()]
		if r.rests() {
			continue
		}
		if !g.midTurn {
			g.midTurn, r.actions, r.Ignored, r.waiting, r.claim = true, 0, 0, false, nil
		}
		if err := r.Driver.Turn(yield); err != nil {
			return err
		}
		g.midTurn = false
		r.returned = g.solo() && g.round > 0 && !r.waiting
		r.noteIgnored()
		g.Record.endTurn()
	}
	return nil
}

func (g *Game) closeRound() {
	g.open = false
	g.Record.closeRound(g)
	if g.round == 0 {
		return
	}
	if g.called != nil {
		g.closeCalledRound()
		return
	}
	in, running := 0, 0
	for _, r := range g.Rovers {
		if r.Out == nil {
			in++
			if !r.rests() {
				running++
			}
		}
	}
	switch {
	case in == 0:
		g.End = problem.New("arena.end.out")
	case g.round-g.byHand >= g.Rules.Rounds:
		g.End = problem.New("arena.end.rounds", g.round)
	case g.Rules.StalemateRounds > 0 && g.round-g.byHand-g.gain >= g.Rules.StalemateRounds:
		g.End = problem.New("arena.end.stalemate", g.Rules.StalemateRounds)
	case running == 0:
		g.End = problem.New(endReturned)
	}
}

const endReturned problem.Code = "arena.end.returned"

// Again reopens a practice run that ended because act() returned.
func (g *Game) Again() bool {
	if !(Result{End: g.End}).CanGoOn() {
		return false
	}
	g.Resume()
	return true
}

// solo reports whether this is a textbook exercise rather than a contest.
func (g *Game) solo() bool { return g.Rules.Name == Practice }

// roverOn returns the earliest seat on a cell other than self, or nil.
func (g *Game) roverOn(p terrain.Point, self *Rover) *Rover {
	for _, r := range g.Rovers {
		if r.At == p && r != self {
			return r
		}
	}
	return nil
}
