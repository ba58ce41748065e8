// Package league plans tournaments and keeps their score. It plays no match.
//
// A Tournament is a definition. Its Schedule numbers the matches, so that any
// worker can be told "play 40 to 59" and none needs a list. A Table adds
// outcomes in whole numbers, so the standings are the same in whatever order
// they arrive. The Bracket of the final follows from the standings.
package league

import (
	"slices"

	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/problem"
)

// The limits of a tournament.
const (
	MaxEntrants = 200
	MaxMatches  = 100_000
	MaxSeeds    = 1000
)

// Tournament is everything that decides the standings.
type Tournament struct {
	Title     string          `json:"title"`
	Entrants  []Entrant       `json:"entrants"`
	HeatSize  int             `json:"heatSize"` // rovers in a free-for-all heat; 0 for a league of duels
	Maps      []source.File   `json:"maps"`
	Rules     referee.RuleSet `json:"rules"`
	Seed      uint64          `json:"seed,string"` // the first seed
	Seeds     int             `json:"seeds"`       // how many consecutive seeds are played on each map
	Finalists int             `json:"finalists"`   // the most that reach the knock-out final: 0, 2, 4, 8 or 16
}

// Players returns the indices of the entrants that are not benched.
func (t *Tournament) Players() []int {
	var players []int
	for i, e := range t.Entrants {
		if !e.Benched {
			players = append(players, i)
		}
	}
	return players
}

// check returns what is wrong with the definition, other than being unfinished.
func (t *Tournament) check() error {
	switch {
	case len(t.Entrants) > MaxEntrants:
		return problem.New("tournament.limit.entrants", MaxEntrants)
	case t.HeatSize != 0 && (t.HeatSize < 2 || t.HeatSize > referee.MaxSeats):
		return problem.New("tournament.plan.heat", t.HeatSize, referee.MaxSeats)
	case t.Seeds < 1 || t.Seeds > MaxSeeds:
		return problem.New("tournament.plan.seeds", t.Seeds, MaxSeeds)
	case !slices.Contains([]int{0, 2, 4, 8, 16}, t.Finalists):
		return problem.New("tournament.plan.finalists", t.Finalists)
	}
	for _, e := range t.Entrants {
		if len(e.Rover.Files) == 0 {
			return problem.New("tournament.plan.no-source", e.Label)
		}
	}
	for _, m := range t.Maps {
		if _, _, err := terrain.Parse(m.Text); err != nil {
			return problem.From(err).In(m.Name)
		}
	}
	return t.Rules.Validate()
}
