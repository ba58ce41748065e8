// Package lineup is what the arena's user has set up: who plays, where, and by which rules.
//
// A Rover is shared by pointer between the garage, the seats and the editor, so
// an edit shows everywhere. It is built in, the user's own (it has a stored
// record), or a guest: one from a link, which is stored only once the user
// keeps or changes it, and then beside whatever has the same name. A Lineup is
// a value, so a copy of it is all that Undo needs.
//
// Nothing here touches the browser. The screen saves the records that it is handed.
package lineup

import (
	"slices"
	"strings"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/link"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// The names of the rule sets that the screen treats specially.
const (
	Standard = "standard"
	Practice = "practice"
)

// firstOpponents is how many built-in rovers a first visit shows.
const firstOpponents = 3

// Lineup is all that decides a match. Seats is replaced, never changed in place.
type Lineup struct {
	Map   Map
	Rules arena.RuleSet
	Seed  uint64
	Seats []*Rover

	Mission      string // the ID of the mission that this is
	Title, Brief string // of a teacher's task
}

// First returns the line-up of a first visit: the strongest built-in rovers on the first map.
func (g *Garage) First() Lineup {
	rules, _ := arena.Rules(Standard) // the name is known
	return Lineup{
		Map: Map{File: arena.BuiltinMaps()[0]}, Rules: rules, Seed: 1,
		Seats: slices.Clone(g.Builtin[max(0, len(g.Builtin)-firstOpponents):]),
	}
}

// Seat adds rovers behind those that have a seat.
func (l *Lineup) Seat(rovers ...*Rover) error {
	if len(l.Seats)+len(rovers) > arena.MaxSeats {
		return problem.New("arena.screen.too-many-seats", arena.MaxSeats)
	}
	l.Seats = slices.Concat(l.Seats, rovers)
	return nil
}

// Lead gives a rover the first seat, unless it has one. In a mission or a task
// that seat is the pupil's, so the rover takes it over.
func (l *Lineup) Lead(r *Rover) error {
	if slices.Contains(l.Seats, r) {
		return nil
	}
	others := l.Seats
	if r.Builtin {
		l.Mission = "" // it would pass for the pupil
	} else if (l.Mission != "" || l.IsTask()) && len(others) > 0 && !others[0].Builtin {
		others = others[1:]
	}
	led := Lineup{Seats: []*Rover{r}}
	if err := led.Seat(others...); err != nil {
		return err
	}
	l.Seats = led.Seats
	return nil
}

// Unseat empties a seat. The rovers behind it move up.
func (l *Lineup) Unseat(seat int) { l.Seats = slices.Delete(slices.Clone(l.Seats), seat, seat+1) }

// Promote swaps a seat with the one before it.
func (l *Lineup) Promote(seat int) {
	l.Seats = slices.Clone(l.Seats)
	l.Seats[seat-1], l.Seats[seat] = l.Seats[seat], l.Seats[seat-1]
}

// IsTask reports whether the line-up comes with a teacher's text.
func (l *Lineup) IsTask() bool { return l.Title != "" || l.Brief != "" }

func (l *Lineup) rovers() []arena.Rover {
	rovers := make([]arena.Rover, len(l.Seats))
	for seat, r := range l.Seats {
		rovers[seat] = r.Rover
	}
	return rovers
}

// Setup returns the line-up for the worker.
func (l *Lineup) Setup() protocol.ArenaSetup {
	return protocol.ArenaSetup{Map: l.Map.Text, Rules: l.Rules, Seed: l.Seed, Rovers: l.rovers(), Mission: l.Mission}
}

// Payload returns the line-up for a link.
func (l *Lineup) Payload() arenalink.Payload {
	return arenalink.Payload{
		Kind: arenalink.Match, Map: l.Map.File, Rules: l.Rules, Seed: l.Seed, Rovers: l.rovers(), Title: l.Title, Brief: l.Brief,
	}
}

// Unpack returns the line-up that shows a payload. A map is tried with the
// seats of last, and a rover against a built-in opponent.
func (g *Garage) Unpack(p arenalink.Payload, last Lineup) Lineup {
	var seats []*Rover
	for _, r := range p.Rovers {
		seats = append(seats, g.Recognise(r))
	}
	switch p.Kind {
	case arenalink.Map:
		return Lineup{Map: g.RecogniseMap(p.Map), Rules: last.Rules, Seed: last.Seed, Seats: last.Seats}
	case arenalink.Rover:
		l := g.First()
		l.Seats = append(seats, l.Seats[0])
		return l
	}
	return Lineup{Map: g.RecogniseMap(p.Map), Rules: p.Rules, Seed: p.Seed, Seats: seats, Title: p.Title, Brief: p.Brief}
}

// Spelt reads a link that was written by hand. It reports whether the link
// names any part of a match. What is missing or bad is as on a first visit, so
// the link shows the same to everyone; the first bad value is the error.
func (g *Garage) Spelt(address link.Link) (l Lineup, named bool, err error) {
	l = g.First()
	accept := func(fault error) bool {
		named = true
		if err == nil {
			err = fault
		}
		return fault == nil
	}
	if name, ok := address.Lookup("map"); ok {
		if m, fault := arenalink.BuiltinMap(strings.TrimSpace(name)); accept(fault) {
			l.Map = Map{File: m}
		}
	}
	if names, ok := address.Lookup("rovers"); ok {
		l.Seats, named = nil, true
		for _, name := range strings.FieldsFunc(names, func(r rune) bool { return r == ',' || r == ' ' }) {
			if r, fault := arenalink.BuiltinRover(name); accept(fault) && !accept(l.Seat(g.Recognise(r))) {
				break
			}
		}
	}
	if name, ok := address.Lookup("rules"); ok {
		if rules, fault := arena.Rules(link.Quote(strings.ToLower(strings.TrimSpace(name)))); accept(fault) {
			l.Rules = rules
		}
	}
	if address.Has("seed") {
		seed, fault := address.Seed(l.Seed)
		l.Seed = seed
		accept(fault)
	}
	return l, named, err
}

// OnMission returns the line-up of a mission, with the rover that the user
// has begun for it, or else its starter.
func (g *Garage) OnMission(m arena.Mission, language string) Lineup {
	l := Lineup{Map: Map{File: arena.File{Name: m.ID, Text: m.Map}}, Rules: m.Rules, Seed: m.Seed, Mission: m.ID}
	if i := slices.IndexFunc(g.Own, func(r *Rover) bool { return r.Mission == m.ID }); i >= 0 {
		l.Seats = []*Rover{g.Own[i]}
	} else {
		l.Seats = []*Rover{{Rover: arena.MissionStarter(m.ID, language), Mission: m.ID}}
	}
	for _, class := range m.Opponents {
		if r, err := arenalink.BuiltinRover(class); err == nil {
			l.Seats = append(l.Seats, g.Recognise(r))
		}
	}
	return l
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
