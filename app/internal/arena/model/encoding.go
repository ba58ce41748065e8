package model

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arenalink"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// stateVersion is that of the format below. What is stored opens for good, so a change of meaning needs a new one.
const stateVersion = 1

// storedState is the state as JSON. Rovers, terms and recorded steps each stand once in a table, since the
// steps of the history share most of them. A rover's number is its index plus 1, and 0 is none.
type storedState struct {
	Version int               `json:"v"`
	Rovers  []storedRover     `json:"rovers,omitempty"`
	Terms   []json.RawMessage `json:"terms"` // each a match without rovers, as in an .arena file
	Steps   []*arena.Step     `json:"steps,omitempty"`

	Setup  storedSetup   `json:"setup"`
	Past   []storedSetup `json:"past,omitempty"`
	Future []storedSetup `json:"future,omitempty"`

	Tab           Tab            `json:"tab"`
	Rover         int            `json:"rover,omitempty"`
	File          string         `json:"file,omitempty"`
	MissionRovers map[string]int `json:"missionRovers,omitempty"`
	Drafts        drafts         `json:"drafts"`
}

// storedRover has one of its first three fields.
type storedRover struct {
	ID          string        `json:"id,omitempty"`
	Builtin     string        `json:"builtin,omitempty"`
	Guest       *arena.Rover  `json:"guest,omitempty"`
	Assets      []arena.Asset `json:"assets,omitempty"` // of a guest that is a project
	Mission     string        `json:"mission,omitempty"`
	From        string        `json:"from,omitempty"`
	Breakpoints breakpoints   `json:"breakpoints,omitempty"`
}

type storedSetup struct {
	Lineup storedLineup  `json:"lineup"`
	Aside  *storedLineup `json:"aside,omitempty"`
}

type storedLineup struct {
	Terms   int    `json:"terms"`         // an index
	Map     string `json:"map,omitempty"` // the ID of the user's own
	Seats   []int  `json:"seats,omitempty"`
	Mission string `json:"mission,omitempty"`
	Trial   int    `json:"trial,omitempty"`

	Steps []int    `json:"steps,omitempty"` // indexes
	Input []string `json:"input,omitempty"`
}

// encoder fills the tables of a storedState.
type encoder struct {
	storedState
	breakpoints map[*lineup.Rover]breakpoints
	rovers      []*lineup.Rover
	terms       []lineup.Lineup
}

func encodeState(s state, past, future []Setup) []byte {
	e := encoder{breakpoints: s.breakpoints}
	e.Version, e.Tab, e.Drafts, e.MissionRovers = stateVersion, s.tab, s.drafts, map[string]int{}
	e.Setup = e.setup(s.Setup)
	for _, step := range past {
		e.Past = append(e.Past, e.setup(step))
	}
	for _, step := range future {
		e.Future = append(e.Future, e.setup(step))
	}
	if s.rover != nil {
		e.Rover, e.File = e.rover(s.rover), s.rover.Files[s.file].Name
	}
	for _, mission := range slices.Sorted(maps.Keys(s.missionRovers)) {
		if r := s.missionRovers[mission]; r.Record != nil {
			e.MissionRovers[mission] = e.rover(r)
		}
	}
	byName := func(a, b *lineup.Rover) int { return cmp.Compare(a.Name(), b.Name()) }
	for _, r := range slices.SortedFunc(maps.Keys(s.breakpoints), byName) {
		if !r.IsGuest() {
			e.rover(r)
		}
	}
	data, _ := json.Marshal(e.storedState) // strings and numbers always encode
	return data
}

func (e *encoder) setup(s Setup) storedSetup {
	stored := storedSetup{Lineup: e.lineup(s.Lineup)}
	if s.Aside != nil {
		stored.Aside = new(e.lineup(*s.Aside))
	}
	return stored
}

func (e *encoder) lineup(l lineup.Lineup) storedLineup {
	stored := storedLineup{Mission: l.Mission, Trial: l.Trial}
	if l.Map.Record != nil {
		stored.Map = l.Map.Record.ID
	}
	for _, r := range l.Seats {
		stored.Seats = append(stored.Seats, e.rover(r))
	}
	for _, step := range l.Recording.Steps {
		if !slices.Contains(e.Steps, step) {
			e.Steps = append(e.Steps, step)
		}
		stored.Steps = append(stored.Steps, slices.Index(e.Steps, step))
	}
	stored.Input, l.Seats, l.Recording = l.Recording.Input, nil, arena.Recording{}
	if stored.Terms = slices.IndexFunc(e.terms, l.Equal); stored.Terms < 0 {
		stored.Terms = len(e.terms)
		e.terms, e.Terms = append(e.terms, l), append(e.Terms, arenalink.Marshal(l.Payload()))
	}
	return stored
}

func (e *encoder) rover(r *lineup.Rover) int {
	if i := slices.Index(e.rovers, r); i >= 0 {
		return i + 1
	}
	stored := storedRover{Breakpoints: e.breakpoints[r]}
	switch {
	case r.Builtin:
		stored.Builtin = r.Class
	case r.Record != nil:
		stored.ID = r.Record.ID
	default:
		stored.Guest, stored.Mission, stored.From = &r.Rover, r.Mission, r.From
		if r.Project != nil {
			stored.Assets = r.Project.Assets
		}
	}
	e.rovers, e.Rovers = append(e.rovers, r), append(e.Rovers, stored)
	return len(e.rovers)
}

// decoder reads the tables of a storedState, and notes whether anything in it is wrong.
type decoder struct {
	library *lineup.Library
	rovers  []*lineup.Rover // nil for one that has been deleted since
	terms   []lineup.Lineup
	steps   []*arena.Step
	damaged bool
}

func decodeState(library *lineup.Library, data []byte) (s state, past, future []Setup, err error) {
	var stored storedState
	d := decoder{library: library}
	d.damaged = json.Unmarshal(data, &stored) != nil || stored.Version != stateVersion
	s, d.steps = newState(lineup.Lineup{}), stored.Steps
	for _, written := range stored.Rovers {
		r := d.findRover(written)
		if d.rovers = append(d.rovers, r); r != nil && len(written.Breakpoints) > 0 {
			s.breakpoints[r] = written.Breakpoints
		}
	}
	for _, terms := range stored.Terms {
		p, err := arenalink.Unmarshal(terms)
		d.damaged = d.damaged || err != nil
		d.terms = append(d.terms, lineup.Lineup{
			Map: lineup.Map{File: p.Map}, Rules: p.Rules, Seed: p.Seed, OnMap: p.OnMap, Title: p.Title, Brief: p.Brief,
		})
	}

	s.Setup, s.drafts = d.setup(stored.Setup), stored.Drafts
	s.Lineup = library.WithoutDeleted(s.Lineup.WithLatestMap())
	for _, step := range stored.Past {
		past = append(past, d.setup(step))
	}
	for _, step := range stored.Future {
		future = append(future, d.setup(step))
	}
	if slices.Contains(Tabs, stored.Tab) {
		s.tab = stored.Tab
	}
	if s.rover = d.rover(stored.Rover); s.rover != nil {
		s.file = max(0, s.rover.FileIndex(stored.File))
	}
	for mission, number := range stored.MissionRovers {
		if r := d.rover(number); r != nil {
			s.missionRovers[mission] = r
		}
	}
	if d.damaged || s.Brush < 0 || s.Brush >= len(Brushes) {
		return s, nil, nil, problem.New("arena.screen.unreadable")
	}
	return s, past, future, nil
}

func (d *decoder) findRover(stored storedRover) *lineup.Rover {
	switch {
	case stored.Guest != nil && stored.Mission != "": // untouched, so it can follow the language
		return d.library.Starter(stored.Mission)
	case stored.Guest != nil && len(stored.Guest.Files) > 0:
		if project := stored.Guest.Project; project != nil {
			project.Assets = stored.Assets
		}
		return &lineup.Rover{Rover: *stored.Guest, From: stored.From}
	}
	if i := slices.IndexFunc(d.library.Builtin, func(r *lineup.Rover) bool { return r.Class == stored.Builtin }); i >= 0 {
		return d.library.Builtin[i]
	}
	return d.library.Find(stored.ID)
}

func (d *decoder) rover(number int) *lineup.Rover {
	if number < 1 || number > len(d.rovers) {
		return nil
	}
	return d.rovers[number-1]
}

func (d *decoder) setup(stored storedSetup) Setup {
	s := Setup{Lineup: d.lineup(stored.Lineup)}
	if stored.Aside != nil {
		s.Aside = new(d.lineup(*stored.Aside))
	}
	return s
}

func (d *decoder) lineup(stored storedLineup) lineup.Lineup {
	if stored.Terms < 0 || stored.Terms >= len(d.terms) || len(stored.Seats) > arena.MaxSeats {
		d.damaged = true
		return lineup.Lineup{}
	}
	l := d.terms[stored.Terms]
	l.Mission, l.Trial = stored.Mission, stored.Trial
	if m, ok := d.library.FindMap(stored.Map); ok {
		l.Map.Record = m.Record
	}
	for _, number := range stored.Seats {
		if r := d.rover(number); r != nil {
			l.Seats = append(l.Seats, r)
		}
	}
	if len(l.Seats) == len(stored.Seats) { // or else the steps would be those of another seat
		l.Recording = d.recording(stored)
	}
	return l
}

func (d *decoder) recording(stored storedLineup) arena.Recording {
	r := arena.Recording{Input: stored.Input}
	for _, index := range stored.Steps {
		if d.damaged = d.damaged || index < 0 || index >= len(d.steps); !d.damaged {
			r.Steps = append(r.Steps, d.steps[index])
		}
	}
	d.damaged = d.damaged || r.Validate() != nil
	return r
}
