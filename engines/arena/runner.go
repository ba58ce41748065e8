package arena

import (
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/problem"
)

// Runner plays the matches of a tournament, and keeps nothing of them but
// their outcomes. It compiles each entrant once, when it first plays.
type Runner struct {
	compiler   *Compiler
	tournament *Tournament
	maps       []*Map
	programs   []*Program
	memory     heap.Pool
}

// NewRunner returns a runner for a tournament, which must not change afterwards.
func NewRunner(c *Compiler, t *Tournament) (*Runner, error) {
	r := &Runner{compiler: c, tournament: t, programs: make([]*Program, len(t.Entrants))}
	for _, file := range t.Maps {
		m, _, err := ParseMap(file.Text)
		if err != nil {
			return nil, problem.From(err).In(file.Name)
		}
		r.maps = append(r.maps, m)
	}
	return r, nil
}

// Play plays a fixture of the tournament's schedule or bracket to its end.
func (r *Runner) Play(f Fixture, yield func() error) (Outcome, error) {
	setup := Setup{Map: r.maps[f.Map], Rules: r.tournament.Rules, Seed: f.Seed}
	for _, i := range f.Seats {
		if r.programs[i] == nil {
			entrant := r.tournament.Entrants[i]
			if r.programs[i], _ = r.compiler.Compile(entrant.Rover); r.programs[i] == nil {
				return Outcome{}, problem.New("tournament.plan.broken", entrant.Label)
			}
		}
		setup.Seats = append(setup.Seats, r.programs[i])
	}
	m, err := newMatch(setup, &r.memory)
	if err != nil {
		return Outcome{}, err
	}
	defer func() {
		for _, driver := range m.drivers {
			driver.Machine().Release()
		}
	}()
	if err := m.Finish(yield); err != nil {
		return Outcome{}, err
	}
	var o Outcome
	for seat, rover := range m.game.Rovers {
		o.Minerals = append(o.Minerals, rover.Minerals)
		if rover.Errors > 0 {
			o.Faulty = append(o.Faulty, seat)
		}
	}
	return o, nil
}
