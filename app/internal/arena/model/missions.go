package model

import (
	"slices"
	"strconv"
	"strings"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/model/player"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// Missions starts and leaves the exercises: the missions, a teacher's task, and practising alone.
type Missions struct {
	doc    *document
	editor *Editor
}

func passedSetting(id string) store.Flag { return store.Flag{Name: "arena-passed-" + id} }

// Briefing is what a mission or a task asks.
type Briefing struct{ Title, Text, Tip string }

// MissionTitle returns a mission's title in the user's language.
func MissionTitle(id string) string { return missionText(id, "title") }

func missionText(id, part string) string { return i18n.T("arena.mission." + id + "." + part) }

// index returns the place of the present mission among all, or -1.
func (m *Missions) index() int {
	return slices.IndexFunc(arena.Missions(), func(mission arena.Mission) bool { return mission.ID == m.doc.Lineup().Mission })
}

// Briefing returns the text of the present exercise.
func (m *Missions) Briefing() Briefing {
	l := m.doc.Lineup()
	if l.Mission == "" {
		return Briefing{Title: l.Title, Text: l.Brief}
	}
	return Briefing{
		Title: i18n.T("arena.learn.mission", m.index()+1, MissionTitle(l.Mission)),
		Text:  missionText(l.Mission, "task"), Tip: missionText(l.Mission, "tip"),
	}
}

// Next returns the mission after the present one.
func (m *Missions) Next() (arena.Mission, bool) {
	if missions, i := arena.Missions(), m.index(); 0 <= i && i+1 < len(missions) {
		return missions[i+1], true
	}
	return arena.Mission{}, false
}

// IsPassed reports whether the user has ever accomplished a mission.
func (m *Missions) IsPassed(id string) bool { return passedSetting(id).Get(m.doc.tab.Store) }

// PassedCount returns how many missions the user has accomplished.
func (m *Missions) PassedCount() int {
	return len(slices.DeleteFunc(arena.Missions(), func(mission arena.Mission) bool { return !m.IsPassed(mission.ID) }))
}

// notePassed counts a mission as soon as the round is on show in which its goal is reached, which is its last.
func (m *Missions) notePassed(p *player.Player) {
	if id := p.Setup.Mission; id != "" && p.AtEnd() && p.Outcome.Missing == nil && !m.IsPassed(id) {
		passedSetting(id).Set(m.doc.tab.Store, true)
	}
}

// Start opens a mission with the rover that the user last tried it with.
func (m *Missions) Start(mission arena.Mission) {
	d := m.doc
	d.enter(d.Library.FromMission(mission, d.state.missionRovers[mission.ID]))
	m.editor.Open(d.Lineup().Seats[0])
}

// startNamed is Start for a link, which has a mission's ID or number.
func (m *Missions) startNamed(name string) error {
	var known []string
	for i, mission := range arena.Missions() {
		if strings.EqualFold(name, mission.ID) || name == strconv.Itoa(i+1) {
			m.Start(mission)
			return nil
		}
		known = append(known, mission.ID)
	}
	return problem.New("arena.link.unknown-mission", link.Quote(name), strings.Join(known, ", "))
}

func (m *Missions) startTask(task lineup.Lineup) {
	m.doc.enter(task)
	if len(task.Seats) > 0 {
		m.editor.Open(task.Seats[0])
	}
}

// Leave ends the mission or the task, and brings back the line-up that it interrupted.
func (m *Missions) Leave() {
	m.doc.change(func(l *lineup.Lineup) error {
		*l = m.lineupAfterwards()
		return nil
	})
	m.doc.ShowTab(MatchTab)
}

func (m *Missions) lineupAfterwards() lineup.Lineup {
	s := m.doc.state
	switch {
	case s.Aside != nil && !s.Aside.Equal(s.Lineup):
		return s.Aside.WithLatestMap()
	case s.Lineup.Mission != "":
		return m.doc.Library.First()
	}
	s.Lineup.Title, s.Lineup.Brief = "", ""
	return s.Lineup
}

// Practise leaves the user's rover alone on the map, under the practice rules. A user who has none gets the template.
func (m *Missions) Practise() {
	r := m.editor.likeliestRover()
	if library := m.doc.Library; r.Builtin {
		r = &lineup.Rover{Rover: arena.Template(library.FreeClass(i18n.T("arena.rovers.first-name")), library.Language)}
	}
	m.practiseWith(r)
}

func (m *Missions) practiseWith(r *lineup.Rover) {
	m.doc.change(func(l *lineup.Lineup) (err error) {
		l.Mission, l.Seats = "", []*lineup.Rover{r}
		l.Rules, err = arena.Rules(lineup.Practice)
		return err
	})
	m.editor.Open(r)
}
