package lineup

import (
	"slices"
	"strings"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/link"
	"tickwerk/engines/arena"
)

// firstOpponents is how many built-in rovers a first visit shows.
const firstOpponents = 3

// First returns the line-up of a first visit: the strongest built-in rovers on the first map.
func (l *Library) First() Lineup {
	rules, _ := arena.Rules(Standard) // the name is known
	return Lineup{
		Map: Map{File: arena.BuiltinMaps()[0]}, Rules: rules, Seed: 1,
		Seats: slices.Clone(l.Builtin[len(l.Builtin)-firstOpponents:]),
	}
}

// FromPayload returns the line-up that shows what a link or an .arena file holds.
// A map is tried with the seats of last, and a rover against a built-in opponent.
func (l *Library) FromPayload(p arenalink.Payload, last Lineup) Lineup {
	var seats []*Rover
	for _, r := range p.Rovers {
		seats = append(seats, l.Recognise(r))
	}
	switch p.Kind {
	case arenalink.Map:
		return Lineup{Map: l.RecogniseMap(p.Map), Rules: last.Rules, Seed: last.Seed, Seats: last.Seats, OnMap: true}.Settled(last)
	case arenalink.Rover:
		first := l.First()
		first.Seats = append(seats, first.Seats[0])
		return first.Settled(Lineup{})
	}
	read := Lineup{Map: l.RecogniseMap(p.Map), Rules: p.Rules, Seed: p.Seed, Seats: seats, OnMap: p.OnMap, Title: p.Title, Brief: p.Brief}
	read.Recording = p.Recording
	return read.Settled(Lineup{})
}

// FromParameters reads a link that was written by hand. It reports whether the link
// names any part of a match. What is missing or bad is as on a first visit, so
// the link shows the same to everyone; the first bad value is the error.
func (l *Library) FromParameters(address link.Link) (read Lineup, named bool, err error) {
	read = l.First()
	accept := func(fault error) bool {
		named = true
		if err == nil {
			err = fault
		}
		return fault == nil
	}
	if name, ok := address.Lookup("map"); ok {
		if m, fault := arenalink.BuiltinMap(strings.TrimSpace(name)); accept(fault) {
			read.Map = Map{File: m}
		}
	}
	if names, ok := address.Lookup("rovers"); ok {
		read.Seats, named = nil, true
		for _, name := range strings.FieldsFunc(names, func(r rune) bool { return r == ',' || r == ' ' }) {
			if r, fault := arenalink.BuiltinRover(name); accept(fault) && !accept(read.Seat(l.Recognise(r))) {
				break
			}
		}
	}
	if name, ok := address.Lookup("rules"); ok {
		if rules, fault := arena.Rules(link.Quote(strings.ToLower(strings.TrimSpace(name)))); accept(fault) {
			read.Rules = rules
		}
	}
	if address.Has("seed") {
		seed, fault := address.Seed(read.Seed)
		read.Seed = seed
		accept(fault)
	}
	return read, named, err
}

// WithoutDeleted returns a line-up that has nothing from the waste basket. Such a rover
// loses its seat, though a mission's is filled again, and such a map stays as a guest.
func (l *Library) WithoutDeleted(from Lineup) Lineup {
	if mission, ok := l.FindMission(from.Mission); ok {
		var pupil *Rover
		if len(from.Seats) > 0 && !from.Seats[0].Builtin {
			pupil = from.Seats[0]
		}
		anew := l.FromMission(mission, from.Trial, pupil)
		if pupil != nil && !pupil.IsDeleted() {
			anew.Recording = from.Recording
		}
		return anew
	}
	if slices.ContainsFunc(from.Seats, (*Rover).IsDeleted) {
		from = from.WithoutRecording()
	}
	from.Mission, from.Trial, from.Seats = "", 0, slices.DeleteFunc(slices.Clone(from.Seats), (*Rover).IsDeleted)
	if record := from.Map.Record; record != nil && record.Deleted != 0 {
		from.Map = Map{File: from.Map.Named()}
	}
	return from
}
