// Package lineup holds the values of the arena's model: rovers, maps, and the line-up that makes a match of them.
//
// A Rover is shared by pointer between the library, the seats and the editor, so
// an edit shows everywhere. It is built in, the user's own (it has a stored
// record), or a guest: one from a link, which is stored only once the user
// keeps or changes it, and then beside whatever has the same name. A Lineup is
// a value, so a copy of it is all that Undo needs.
package lineup

import (
	"slices"

	"tickwerk/app/internal/arenalink"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// The names of the rule sets that the screen treats specially.
const (
	Standard = "standard"
	Practice = "practice"
)

// Lineup is all that decides a match. Seats is replaced, never changed in place.
type Lineup struct {
	Map   Map
	Rules arena.RuleSet
	Seed  uint64
	Seats []*Rover
	OnMap bool // the map replaces the world of a Greenfoot project

	Recording arena.Recording // what the user has done by hand

	Mission      string      // the key of the mission, or of the task of a course, that this is
	Trial        int         // which of its trials
	Task         *arena.Task // follows from Mission
	Title, Brief string      // of a teacher's task
}

// Equal reports whether two line-ups are the same, with the very same rovers.
func (l Lineup) Equal(other Lineup) bool {
	return l.Map.Named() == other.Map.Named() && l.Map.Record == other.Map.Record &&
		l.OnMap == other.OnMap && l.Rules == other.Rules && l.Seed == other.Seed && slices.Equal(l.Seats, other.Seats) &&
		l.Recording.Equal(other.Recording) &&
		l.Mission == other.Mission && l.Trial == other.Trial && l.Title == other.Title && l.Brief == other.Brief
}

// WithLatestMap returns a line-up from some time ago with the user's map as it is today.
func (l Lineup) WithLatestMap() Lineup {
	if l.Map.Record != nil {
		l.Map = MapOf(l.Map.Record)
	}
	return l
}

// IsTask reports whether the line-up comes with a teacher's text.
func (l Lineup) IsTask() bool { return l.Title != "" || l.Brief != "" }

// IsExercise reports whether the line-up is a mission or a task, in which the first seat is the pupil's.
func (l Lineup) IsExercise() bool { return l.Mission != "" || l.IsTask() }

// IsJudged reports whether the match counts for a mission. With a call or a thing placed by hand it does not.
func (l Lineup) IsJudged() bool { return l.Mission != "" && len(l.Recording.Steps) == 0 }

// Seat adds rovers behind those that have a seat.
func (l *Lineup) Seat(rovers ...*Rover) error {
	if len(l.Seats)+len(rovers) > arena.MaxSeats {
		return problem.New("arena.screen.too-many-seats", arena.MaxSeats)
	}
	l.Seats = slices.Concat(l.Seats, rovers)
	return nil
}

// Lead gives a rover the first seat, unless it has one. In an exercise it takes that seat over.
func (l *Lineup) Lead(r *Rover) error {
	if slices.Contains(l.Seats, r) {
		return nil
	}
	others := l.Seats
	if !r.Builtin && l.IsExercise() && len(others) > 0 && !others[0].Builtin {
		others = others[1:]
	}
	led := Lineup{Seats: []*Rover{r}}
	if err := led.Seat(others...); err != nil {
		return err
	}
	l.Seats = led.Seats
	return nil
}

// SetNumber changes one of the rule set's numbers. Some come in pairs of an
// amount and its bound; the other of the pair gives way, so that the form can
// be filled in any order.
func (l *Lineup) SetNumber(index, value int) error {
	r := &l.Rules
	changed := r.Numbers()[index].Value
	*changed = value
	for _, pair := range [][2]*int{{&r.StartEnergy, &r.Battery}, {&r.StartMarks, &r.MaxMarks}, {&r.DrainMin, &r.DrainMax}} {
		if *pair[0] > *pair[1] && slices.Contains(pair[:], changed) {
			*pair[0], *pair[1] = value, value
		}
	}
	return r.Validate()
}

func (l Lineup) rovers() []arena.Rover {
	rovers := make([]arena.Rover, len(l.Seats))
	for seat, r := range l.Seats {
		rovers[seat] = r.Rover
	}
	return rovers
}

// ForWorker returns the match that the worker is to play.
func (l Lineup) ForWorker() protocol.ArenaSetup {
	setup := protocol.ArenaSetup{Map: l.Map.Text, Rules: l.Rules, Seed: l.Seed, Rovers: l.rovers(), Recording: l.Recording}
	if l.Project() != nil && !l.OnMap {
		setup.Map = ""
	}
	if l.IsJudged() {
		setup.Task, setup.Trial = l.Task, l.Trial
	}
	return setup
}

// Payload returns the line-up for a link.
func (l Lineup) Payload() arenalink.Payload {
	return arenalink.Payload{
		Kind: arenalink.Match, Map: l.Map.Named(), Rules: l.Rules, Seed: l.Seed, Rovers: l.rovers(), Title: l.Title, Brief: l.Brief,
		OnMap: l.OnMap, Recording: l.Recording,
	}
}
