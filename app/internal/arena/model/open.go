package model

import (
	"cmp"
	"maps"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
)

// Open reads the user's things, and then shows what a link names or else the user's
// last state. A link that asks for it starts the match, unless mayPlay is false.
func (m *Model) Open(address link.Link, mayPlay bool) {
	s := m.tab.Store
	s.LoadAll([]store.Kind{store.Rover, store.Map, store.Lineup, store.Course}, func(stored map[store.Kind][]*store.Record) {
		if !m.closed {
			m.Library = lineup.NewLibrary(s, string(i18n.Current()), stored[store.Rover], stored[store.Map])
			m.Library.SetCourses(stored[store.Course])
			m.open(address, stored[store.Lineup], mayPlay)
		}
	})
}

func (m *Model) open(address link.Link, lineups []*store.Record, mayPlay bool) {
	state, past, future, unreadable := m.records.load(m.Library, lineups)
	m.state, m.linked = state, len(address.Without("lang").Params) > 0
	m.history.SetSteps(past, future)

	again, badLink := m.follow(address)
	run, badRun := address.Bool("run", false)
	if err := cmp.Or(badLink, badRun, unreadable); err != nil {
		m.Refuse(err)
	}
	m.Painter.follow()
	m.followTab()
	m.Player.Load(m.Lineup().ForWorker(), again)
	m.Ready = true
	m.saveAgain()
	if m.Tab() != MatchTab {
		m.screen.TabShown()
	}
	if run && mayPlay {
		m.Watch(m.Player.Play)
	}
	m.revise()
}

// follow does what a link says. It returns how often act() is to be called anew.
func (m *Model) follow(address link.Link) (again int, err error) {
	written, named, err := m.Library.FromParameters(address)
	switch {
	case address.Has(arenalink.Param):
		p, err := arenalink.Read(address)
		if err != nil {
			return 0, err
		}
		if p.Kind == arenalink.Course || p.Kind == arenalink.Work {
			return 0, m.Missions.receive(p)
		}
		m.followPayload(p, address.Get("from"))
		return p.Again, nil
	case named:
		m.preview(written, nil)
	case address.Has("mission"):
		err = m.Missions.startNamed(address.Get("mission"))
	case address.Has("thing"):
		m.openThing(address.Get("thing"))
	}
	return 0, err
}

func (m *Model) followPayload(p arenalink.Payload, from string) {
	l := m.Library.FromPayload(p, m.Lineup())
	switch {
	case p.Kind == arenalink.Task:
		m.Missions.startTask(l)
	case p.Kind == arenalink.Rover && l.Seats[0].IsProgram() && from == "":
		m.Editor.Open(l.Seats[0])
		m.claim()
	case p.Kind == arenalink.Rover:
		m.preview(l, l.Seats[0])
		if r := m.Lineup().Seats[0]; from != "" && !r.Builtin {
			r.From = from
		}
	default:
		m.preview(l, nil)
	}
}

// preview shows a link's line-up, and one of its rovers in the editor if edited is set.
// A reload or a change of language opens the same link again, and finds the user's place in it.
func (m *Model) preview(l lineup.Lineup, edited *lineup.Rover) {
	if m.records.own != nil {
		m.history.Push(m.state.Setup)
	}
	m.previewing, m.state.MapText = true, nil
	if left, ok := m.records.previewOf(m.Library, l); ok {
		m.state.Setup = left.Setup
		m.state.tab, m.state.rover, m.state.file = left.tab, left.rover, left.file
		maps.Copy(m.state.breakpoints, left.breakpoints)
		return
	}
	m.state.Setup = Setup{Lineup: l}
	m.state.tab, m.state.rover, m.state.file = MatchTab, edited, 0
	if edited != nil {
		m.state.tab = CodeTab
	}
}

// openThing shows one of the user's rovers or maps, as "My things" asks.
func (m *Model) openThing(id string) {
	if r := m.Library.Find(id); r != nil {
		if r.Project != nil {
			m.Match.Seat(r)
		}
		m.Editor.Open(r)
		m.claim()
	} else if own, ok := m.Library.FindMap(id); ok {
		next := m.state.Setup
		if next.Lineup.Mission != "" {
			next.Lineup = m.Missions.lineupAfterwards()
		}
		next.Lineup.Map, next.Lineup.OnMap = own, true
		m.commit("", next)
		m.ShowTab(MapTab)
	}
}
