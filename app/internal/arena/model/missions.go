package model

import (
	"strconv"
	"strings"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/model/player"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/course"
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

func passedSetting(key string) store.Flag { return store.Flag{Name: "arena-passed-" + key} }

// Briefing is what a mission or a task asks.
type Briefing struct {
	Title, Text, Tip string
	Goals            string // of the trial in force, one on a line; empty if the text says all
	Trial, Trials    int
}

// Present returns the mission that is in force.
func (m *Missions) Present() (lineup.Mission, bool) {
	return m.doc.Library.FindMission(m.doc.Lineup().Mission)
}

// Briefing returns the text of the present exercise.
func (m *Missions) Briefing() Briefing {
	l := m.doc.Lineup()
	mission, ok := m.Present()
	if !ok {
		return Briefing{Title: l.Title, Text: l.Brief}
	}
	task := mission.Task()
	b := Briefing{Title: course.Numbered(mission.Course, mission.Index), Text: task.Text, Tip: task.Tip, Trial: l.Trial, Trials: len(task.Trials)}
	if mission.Course.ID == arena.BuiltinCourseID {
		b.Title = i18n.T("arena.learn.mission", mission.Index+1, task.Title)
		return b
	}
	for _, goal := range task.Trials[l.Trial].Goals {
		b.Goals += course.Describe(goal, task.Opponents) + "\n"
	}
	return b
}

// Next returns the key of the mission after the present one.
func (m *Missions) Next() (string, bool) {
	if mission, ok := m.Present(); ok && mission.Index+1 < len(mission.Course.Tasks) {
		return course.Key(mission.Course, mission.Index+1), true
	}
	return "", false
}

// IsPassed reports whether the user has ever accomplished a mission.
func (m *Missions) IsPassed(key string) bool { return passedSetting(key).Get(m.doc.tab.Store) }

// PassedCount returns how many missions of a course the user has accomplished.
func (m *Missions) PassedCount(c arena.Course) (passed int) {
	for i := range c.Tasks {
		if m.IsPassed(course.Key(c, i)) {
			passed++
		}
	}
	return passed
}

// notePassed counts a mission as soon as the last round of one of its trials is on show.
func (m *Missions) notePassed(p *player.Player) {
	if p.Setup.Task == nil || !p.AtEnd() || p.Outcome.Missing != nil {
		return
	}
	if l := m.doc.Lineup(); l.Mission != "" && l.Task.ID == p.Setup.Task.ID {
		passedSetting(l.Mission).Set(m.doc.tab.Store, true)
	}
}

// Start opens a mission with the rover that the user last tried it with.
func (m *Missions) Start(key string) {
	d := m.doc
	if mission, ok := d.Library.FindMission(key); ok {
		d.enter(d.Library.FromMission(mission, 0, d.state.missionRovers[key]))
		m.editor.Open(d.Lineup().Seats[0])
	}
}

// ShowTrial puts another map of the present mission on the board.
func (m *Missions) ShowTrial(trial int) {
	if mission, ok := m.Present(); ok {
		m.doc.change(replaceWith(m.doc.Library.FromMission(mission, trial, m.doc.Lineup().Seats[0])))
	}
}

// startNamed is Start for a link, which has a mission's key, or the number of a built-in one.
func (m *Missions) startNamed(name string) error {
	if _, ok := m.doc.Library.FindMission(name); ok {
		m.Start(name)
		return nil
	}
	var known []string
	for i, task := range course.Builtin().Tasks {
		if strings.EqualFold(name, task.ID) || name == strconv.Itoa(i+1) {
			m.Start(task.ID)
			return nil
		}
		known = append(known, task.ID)
	}
	return problem.New("arena.link.unknown-mission", link.Quote(name), strings.Join(known, ", "))
}

// receive joins a course at its first task that is not passed. A pupil's hand-in is for the teacher's screen.
func (m *Missions) receive(p arenalink.Payload) error {
	if p.Kind == arenalink.Work {
		return problem.New("course.work-in-arena", p.Answers.Author)
	}
	c := m.doc.Library.Join(p.Course)
	if len(c.Tasks) == 0 {
		return problem.New("course.no-task")
	}
	first := 0
	for first+1 < len(c.Tasks) && m.IsPassed(course.Key(c, first)) {
		first++
	}
	m.Start(course.Key(c, first))
	m.doc.onSetup() // a new edition may have other goals on the same map
	return nil
}

// Answers returns the user's own rovers for the tasks of a course, by the ID of their task.
func (m *Missions) Answers(c arena.Course) map[string]arena.Rover {
	answers := map[string]arena.Rover{}
	for i, task := range c.Tasks {
		mission := lineup.Mission{Course: c, Index: i}
		if r := m.doc.Library.Answer(mission, m.doc.state.missionRovers[mission.Key()]); r != nil && r.Record != nil {
			answers[task.ID] = r.Rover
		}
	}
	return answers
}

// senderSetting holds the random name by which a teacher's table knows this browser's next hand-in.
var senderSetting = store.Text{Name: "arena-sender"}

// HandIn returns all of the user's answers to a course. A teacher must know whose they are, so it takes no empty name.
func (m *Missions) HandIn(c arena.Course, author string) (Parcel, error) {
	s := m.doc.tab.Store
	if author = lineup.AuthorName(author); author == "" {
		return Parcel{}, problem.New("arena.sharing.no-name")
	}
	if authorSetting.Set(s, author); senderSetting.Get(s) == "" {
		senderSetting.Set(s, store.New(store.Course, "").ID)
	}
	answers := arenalink.Answers{
		Course: c.ID, Title: c.Title, Author: author, Sender: senderSetting.Get(s), Made: m.doc.tab.Clock.Now().UnixMilli(), Rovers: m.Answers(c),
	}
	about := i18n.T("course.work.about", len(answers.Rovers), c.Title)
	return payloadParcel(arenalink.Payload{Kind: arenalink.Work, Answers: answers}, about, c.Title+" - "+author), nil
}

func (m *Missions) startTask(task lineup.Lineup) {
	m.doc.enter(task)
	if len(task.Seats) > 0 {
		m.editor.Open(task.Seats[0])
	}
}

// Leave ends the mission, the task or the project, and brings back the line-up that it interrupted.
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
	case s.Lineup.Mission != "" || s.Lineup.Project() != nil:
		return m.doc.Library.First()
	}
	s.Lineup.Title, s.Lineup.Brief = "", ""
	return s.Lineup
}

// Practise leaves the user's rover alone on the map, under the practice rules. A user who has none gets the template.
func (m *Missions) Practise() {
	r := m.editor.likeliestRover()
	if library := m.doc.Library; r.Builtin || r.Project != nil {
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
