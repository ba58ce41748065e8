package arena

import (
	"io"

	"tickwerk/engines/arena/internal/cockpit"
	"tickwerk/engines/arena/internal/greenfoot"
	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/arena/java/vm/heap"
)

// ErrBreak is what Step and Finish return when a debugger has stopped a rover in mid-turn.
var ErrBreak error = cockpit.Paused{}

// Setup is everything that decides a match.
type Setup struct {
	Map   *Map // nil leaves a Greenfoot project its own world
	Rules RuleSet
	Seed  uint64
	Seats []*Program
}

// Match is a match in progress, with the history of every round so far.
// Round 0 is the board before anybody has acted.
type Match struct {
	game    *referee.Game
	drivers []*cockpit.Driver
	project *greenfoot.Driver // in their place, if a Greenfoot project runs
}

// NewMatch lays out the board and seats the rovers. It runs no Java yet.
func NewMatch(s Setup) (*Match, error) {
	if len(s.Seats) == 1 && s.Seats[0].IsProject() {
		return newProject(s)
	}
	m, err := newMatch(s, nil)
	if err != nil {
		return nil, err
	}
	referee.Keep(m.game)
	return m, nil
}

// newMatch returns a match that keeps no history.
func newMatch(s Setup, pool *heap.Pool) (*Match, error) {
	classes := make([]string, len(s.Seats))
	for seat, p := range s.Seats {
		if p.IsProject() {
			return nil, notInAMatch()
		}
		classes[seat] = p.Class()
	}
	game, err := referee.NewGame(s.Map, s.Rules, s.Seed, classes)
	if err != nil {
		return nil, err
	}
	m := &Match{game: game}
	for seat, p := range s.Seats {
		m.drivers = append(m.drivers, cockpit.Seat(p.program, game.Rovers[seat], pool))
	}
	return m, nil
}

// Step plays one round; the first also constructs the rovers. It calls yield,
// which may be nil, at least about every millisecond. If that fails, Step returns
// its error, and the next Step goes on from the same place.
func (m *Match) Step(yield func() error) error { return m.game.Step(yield) }

// Finish plays the match to its end.
func (m *Match) Finish(yield func() error) error {
	for !m.Over() {
		if err := m.Step(yield); err != nil {
			return err
		}
	}
	return nil
}

// Round returns the number of completed rounds.
func (m *Match) Round() int { return m.game.Completed() }

// Over reports whether the match has ended.
func (m *Match) Over() bool { return m.game.End != nil }

// Again lets a practice run that has ended call act() once more, and reports whether it can.
func (m *Match) Again() bool { return m.game.Again() }

// Acting returns the seat whose turn is open, as after ErrBreak.
func (m *Match) Acting() int { return m.game.Acting() }

// At returns the state at the end of a round from 0 to Round.
func (m *Match) At(round int) State {
	if m.project != nil {
		return withScene(m.game.Record.At(round), m.project.At(min(round, m.Round())))
	}
	return m.game.Record.At(round)
}

// Now returns the present state, even in the middle of a turn.
func (m *Match) Now() State {
	if m.project != nil {
		return withScene(m.game.Record.Now(), m.project.Now())
	}
	return m.game.Record.Now()
}

// Course returns a seat's samples, indexed by round. The caller must not change them.
func (m *Match) Course(seat int) []Sample { return m.game.Record.Course(seat) }

// Trail returns a seat's start and every cell that it entered up to a round.
func (m *Match) Trail(seat, round int) []Point { return m.game.Record.Trail(seat, round) }

// Log returns what happened in a round, in order; round 0 is the rovers'
// construction. Of a round in progress it returns what has happened so far.
func (m *Match) Log(round int) []Entry { return m.game.Record.Log(round) }

// Troubles returns the first occurrence of each warning, foul and error so far.
func (m *Match) Troubles() []Entry { return m.game.Record.Troubles() }

// Console returns what a seat printed up to and including a round. For seat -1
// it returns what all printed, in order.
func (m *Match) Console(seat, round int) string { return m.game.Record.Console(seat, round) }

// WriteTrace writes the completed rounds as tab-separated text with a header line.
func (m *Match) WriteTrace(w io.Writer) error { return m.game.Record.WriteTrace(w) }

// Result ranks the rovers as they stand.
func (m *Match) Result() Result { return m.game.Result() }

// Machine returns a seat's Java machine, to which a debugger can be attached.
// Like all of package java, its type is no promise.
func (m *Match) Machine(seat int) *vm.Machine {
	if m.project != nil {
		return m.project.Machine()
	}
	return m.drivers[seat].Machine()
}
