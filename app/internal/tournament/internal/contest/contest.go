// Package contest is a tournament as the teacher has it: the definition, the
// matches played so far and the legs of the final. It knows no browser.
//
// Results belong to one definition. So a Contest is never edited in a way that
// could change them: Revised returns a new one without results, and the old one
// stays whole, which is all that Undo needs.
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

// Contest is a tournament and its results.
type Contest struct {
	arena.Tournament
	Spare []arena.File    // the teacher's own maps, which stay on offer when not played
	Legs  []arena.Outcome // of the final, in order

	// Hindrance is why no match can be played yet, or nil.
	Hindrance error

	schedule  arena.Schedule
	matches   []Match // by number; those without seats are still to play
	played    int
	table     *arena.Table
	standings []arena.Standing // nil when stale
}

// New returns a league without entrants, on the first built-in map.
func New(title string, seed uint64) *Contest {
	t := arena.Tournament{Title: title, Maps: arena.BuiltinMaps()[:1], Seed: seed, Seeds: 1, Finalists: 4}
	t.Rules, _ = arena.Rules(arena.RuleSetNames()[0])
	return Of(t)
}

// Of returns a contest in which nothing has been played.
func Of(t arena.Tournament) *Contest {
	c := &Contest{Tournament: t}
	c.plan()
	return c
}

func (c *Contest) plan() {
	c.schedule, c.Hindrance = arena.NewSchedule(&c.Tournament)
	c.table = arena.NewTable(&c.Tournament)
}

// Revised returns a changed copy without results.
func (c *Contest) Revised(change func(*Contest)) *Contest {
	next := &Contest{Tournament: c.Tournament, Spare: slices.Clone(c.Spare)}
	next.Entrants, next.Maps = slices.Clone(c.Entrants), slices.Clone(c.Maps)
	change(next)
	next.plan()
	return next
}

// Total returns the number of matches before the final.
func (c *Contest) Total() int { return c.schedule.Len() }

// Played returns how many of them have been played.
func (c *Contest) Played() int { return c.played }

// Finished reports whether the standings are final.
func (c *Contest) Finished() bool { return c.played > 0 && c.played == c.Total() }

// Pending returns the numbers of the matches still to play.
func (c *Contest) Pending() []int {
	var pending []int
	for i := range c.Total() {
		if c.matches == nil || c.matches[i].Seats == nil {
			pending = append(pending, i)
		}
	}
	return pending
}

// Add enters the outcome of a match, unless it is known or does not fit.
func (c *Contest) Add(number int, o arena.Outcome) {
	if c.matches == nil {
		c.matches = make([]Match, c.Total())
	}
	if number >= len(c.matches) || c.matches[number].Seats != nil {
		return
	}
	if f := c.schedule.At(number); len(f.Seats) == len(o.Minerals) {
		c.matches[number] = Match{f, o}
		c.table.Add(f, o)
		c.played, c.standings = c.played+1, nil
	}
}

// Standings returns the players, best first.
func (c *Contest) Standings() []arena.Standing {
	if c.standings == nil {
		c.standings = c.table.Standings()
	}
	return c.standings
}

// Between returns how one entrant fared against another.
func (c *Contest) Between(entrant, rival int) arena.Meetings { return c.table.Between(entrant, rival) }

// Bracket returns the final. It has no stages until the standings are final.
func (c *Contest) Bracket() arena.Bracket {
	if !c.Finished() {
		return arena.Bracket{Champion: arena.Undecided}
	}
	return arena.NewBracket(&c.Tournament, c.Standings(), c.Legs)
}

// MatchesOf returns the played matches in which all the given entrants took part.
func (c *Contest) MatchesOf(entrants ...int) []Match {
	var found []Match
	for _, m := range c.matches {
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

// Plays reports whether a map is among those played.
func (c *Contest) Plays(m arena.File) bool { return indexOfMap(c.Maps, m) >= 0 }

// Choose puts a map among those played, or takes it out. A map of the teacher's own stays on offer.
func (c *Contest) Choose(m arena.File, played bool) {
	if indexOfMap(c.Spare, m) < 0 && indexOfMap(arena.BuiltinMaps(), m) < 0 {
		c.Spare = append(c.Spare, m)
	}
	if i := indexOfMap(c.Maps, m); played && i < 0 {
		c.Maps = append(c.Maps, m)
	} else if !played && i >= 0 {
		c.Maps = slices.Delete(c.Maps, i, i+1)
	}
}

// Choices returns every map on offer once: the built-in ones, others, and the contest's own.
func (c *Contest) Choices(others []arena.File) []arena.File {
	var choices []arena.File
	for _, m := range slices.Concat(arena.BuiltinMaps(), others, c.Spare, c.Maps) {
		if indexOfMap(choices, m) < 0 {
			choices = append(choices, m)
		}
	}
	return choices
}

func indexOfMap(maps []arena.File, m arena.File) int {
	return slices.IndexFunc(maps, func(other arena.File) bool { return other.Text == m.Text })
}
