// Package league plans tournaments and keeps their score. It plays no match.
//
// A Tournament is a definition. Its Schedule numbers the matches, so that any
// worker can be told "play 40 to 59" and none needs a list. A Table adds
// outcomes in whole numbers, so the standings are the same in whatever order
// they arrive. The Bracket of the final follows from the standings.
package league

import (
	"slices"
	"strconv"
	"strings"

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

const maxLabelLength = 60

// Entrant is a rover on the list of a tournament.
type Entrant struct {
	Label   string       `json:"label"`
	Rover   source.Rover `json:"rover"`
	Sample  bool         `json:"sample,omitempty"`  // the same rover was in several pupils' folders
	Benched bool         `json:"benched,omitempty"` // it is listed, but does not play
}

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

// Fingerprint is equal for rovers that differ at most in white space and file names.
func Fingerprint(r source.Rover) string {
	var b strings.Builder
	b.WriteString(r.Class)
	for _, file := range r.Files {
		b.WriteByte(0)
		b.WriteString(strings.Join(strings.Fields(file.Text), " "))
	}
	return b.String()
}

// Enter adds entrants, gives each a label that no other has, and benches
// samples. It leaves out those that are on the list already, and returns how
// many it added. Beyond the limit it adds none.
func (t *Tournament) Enter(entrants ...Entrant) (int, error) {
	list := slices.Clone(t.Entrants)
	taken := map[string]bool{}
	known := map[string][]Entrant{}
	for _, e := range list {
		taken[strings.ToLower(e.Label)] = true
		key := Fingerprint(e.Rover)
		known[key] = append(known[key], e)
	}
	for _, e := range entrants {
		if e.Label = tidy(e.Label); e.Label == "" {
			e.Label = tidy(e.Rover.Class)
		}
		key := Fingerprint(e.Rover)
		if slices.ContainsFunc(known[key], e.repeats) {
			continue
		}
		if len(list) == MaxEntrants {
			return 0, problem.New("tournament.limit.entrants", MaxEntrants)
		}
		e.Label, e.Benched = freeLabel(e, taken), e.Benched || e.Sample
		taken[strings.ToLower(e.Label)] = true
		list, known[key] = append(list, e), append(known[key], e)
	}
	added := len(list) - len(t.Entrants)
	t.Entrants = list
	return added, nil
}

// repeats reports whether e, which has the source of earlier, is also the same entry.
func (e Entrant) repeats(earlier Entrant) bool {
	return earlier.Sample || e.Sample || e.Rover.Author == earlier.Rover.Author
}

// Relabel renames an entrant, as closely as a unique label allows.
func (t *Tournament) Relabel(index int, label string) {
	taken := map[string]bool{}
	for i, other := range t.Entrants {
		if i != index {
			taken[strings.ToLower(other.Label)] = true
		}
	}
	if e := &t.Entrants[index]; tidy(label) != "" {
		e.Label = tidy(label)
		e.Label = freeLabel(*e, taken)
	}
}

func tidy(label string) string {
	return referee.Shorten(strings.Join(strings.Fields(label), " "), maxLabelLength)
}

func freeLabel(e Entrant, taken map[string]bool) string {
	label := e.Label
	if taken[strings.ToLower(label)] && label != e.Rover.Class {
		label = e.Label + " (" + e.Rover.Class + ")"
	}
	for n := 2; taken[strings.ToLower(label)]; n++ {
		label = e.Label + " " + strconv.Itoa(n)
	}
	return label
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
