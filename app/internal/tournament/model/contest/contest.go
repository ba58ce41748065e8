// Package contest is a tournament as the teacher has it: the definition, the
// account of its hand-ins, the matches played so far and the legs of the final.
//
// The definition of a Contest never changes, and its results only grow. Edited
// returns a new one and leaves the old one whole, which is all that Undo needs.
package contest

import (
	"slices"

	"tickwerk/engines/arena"
)

// Match is a match that has been played.
type Match struct {
	arena.Fixture
	arena.Outcome
}

// Contest is a tournament and its results. Its title is the name of its record.
type Contest struct {
	arena.Tournament
	Spare   []arena.File    // the teacher's own maps, which stay on offer when not played
	Account []arena.Receipt // of all hand-ins so far

	// Hindrance is why no match can be played yet, or nil.
	Hindrance error

	league *league
	legs   []arena.Outcome // of the final, in order
}

// league holds the matches before the final. Contests that differ in nothing
// that it depends on share one, so a rover can be renamed while matches run.
type league struct {
	schedule  arena.Schedule
	matches   []Match // by number; those without seats are still to play
	played    int
	table     *arena.Table
	standings []arena.Standing // nil when stale
}

// New returns a league without entrants, on the first built-in map.
func New(seed uint64) *Contest {
	c := &Contest{Tournament: arena.Tournament{Maps: arena.BuiltinMaps()[:1], Seed: seed, Seeds: 1, Finalists: 4}}
	c.Rules, _ = arena.Rules(arena.RuleSetNames()[0])
	return c.Unplayed()
}

// Unplayed returns a copy without results.
func (c *Contest) Unplayed() *Contest {
	next := &Contest{Tournament: c.Tournament, Spare: c.Spare, Account: c.Account, league: &league{}}
	next.league.schedule, next.Hindrance = arena.NewSchedule(&next.Tournament)
	next.league.table = arena.NewTable(&next.Tournament)
	return next
}

// Edited returns a changed copy, with those results that the change leaves true.
func (c *Contest) Edited(change func(*Contest)) *Contest {
	draft := *c
	draft.Entrants, draft.Maps, draft.Spare = slices.Clone(c.Entrants), slices.Clone(c.Maps), slices.Clone(c.Spare)
	change(&draft)
	next := draft.Unplayed()
	if !c.playsLike(next) {
		return next
	}
	if len(next.Entrants) == len(c.Entrants) && slices.Equal(next.Players(), c.Players()) {
		next.league = c.league
	} else {
		next.addResults(arena.Results{Outcomes: c.results().Outcomes})
	}
	if len(next.Bracket().Stages) == len(c.Bracket().Stages) {
		next.legs = c.legs
	}
	return next
}

// playsLike reports whether both have the same matches, whoever else is listed and whatever they are called.
func (c *Contest) playsLike(other *Contest) bool {
	return c.HeatSize == other.HeatSize && c.Rules == other.Rules && c.Seed == other.Seed && c.Seeds == other.Seeds &&
		slices.Equal(c.Maps, other.Maps) &&
		slices.EqualFunc(c.Players(), other.Players(), func(a, b int) bool {
			return SameSource(c.Entrants[a].Rover, other.Entrants[b].Rover)
		})
}

// SameSource reports whether two rovers are equal in class and files.
func SameSource(a, b arena.Rover) bool { return a.Class == b.Class && slices.Equal(a.Files, b.Files) }

// SharesLeague reports whether a match that is added to one counts for the other too.
func (c *Contest) SharesLeague(other *Contest) bool { return c.league == other.league }

// IsAheadOf reports whether c has results that another lacks.
func (c *Contest) IsAheadOf(other *Contest) bool {
	return c.Played() > other.Played() || c.Legs() > other.Legs()
}

// Total returns the number of matches before the final.
func (c *Contest) Total() int { return c.league.schedule.Len() }

// Played returns how many of them have been played.
func (c *Contest) Played() int { return c.league.played }

// Finished reports whether the standings are final.
func (c *Contest) Finished() bool { return c.league.played > 0 && c.league.played == c.Total() }

// Pending returns the numbers of the matches still to play.
func (c *Contest) Pending() []int {
	var pending []int
	for i := range c.Total() {
		if c.league.matches == nil || c.league.matches[i].Seats == nil {
			pending = append(pending, i)
		}
	}
	return pending
}

// Add enters the outcome of a match, unless it is known or does not fit.
func (c *Contest) Add(number int, o arena.Outcome) {
	l := c.league
	if l.matches == nil {
		l.matches = make([]Match, c.Total())
	}
	if number >= len(l.matches) || l.matches[number].Seats != nil {
		return
	}
	if f := l.schedule.At(number); len(f.Seats) == len(o.Minerals) {
		l.matches[number] = Match{f, o}
		l.table.Add(f, o)
		l.played, l.standings = l.played+1, nil
	}
}

// AddLeg enters the outcome of the final's next leg, if there is one and it fits.
func (c *Contest) AddLeg(o arena.Outcome) {
	if next := c.Bracket().Next; next != nil && len(o.Minerals) == len(next.Seats) {
		c.legs = append(slices.Clip(c.legs), o)
	}
}

// Legs returns how many legs of the final have been played.
func (c *Contest) Legs() int { return len(c.legs) }

// Label returns the name of an entrant.
func (c *Contest) Label(entrant int) string { return c.Entrants[entrant].Label }

// Standings returns the players, best first.
func (c *Contest) Standings() []arena.Standing {
	if c.league.standings == nil {
		c.league.standings = c.league.table.Standings()
	}
	return c.league.standings
}

// Between returns how one entrant fared against another.
func (c *Contest) Between(entrant, rival int) arena.Meetings {
	return c.league.table.Between(entrant, rival)
}

// Bracket returns the final. It has no stages until the standings are final.
func (c *Contest) Bracket() arena.Bracket {
	if !c.Finished() {
		return arena.Bracket{Champion: arena.Undecided}
	}
	return arena.NewBracket(&c.Tournament, c.Standings(), c.legs)
}

// MatchesOf returns the played matches in which all the given entrants took part.
func (c *Contest) MatchesOf(entrants ...int) []Match {
	var found []Match
	for _, m := range c.league.matches {
		if m.Seats != nil && !slices.ContainsFunc(entrants, func(e int) bool { return !slices.Contains(m.Seats, e) }) {
			found = append(found, m)
		}
	}
	return found
}

// Rovers returns the rovers of a fixture by seat, each with its label as its author.
func (c *Contest) Rovers(f arena.Fixture) []arena.Rover {
	rovers := make([]arena.Rover, len(f.Seats))
	for seat, i := range f.Seats {
		e := c.Entrants[i]
		if rovers[seat] = e.Rover; e.Label != e.Rover.Class {
			rovers[seat].Author = e.Label
		}
	}
	return rovers
}
