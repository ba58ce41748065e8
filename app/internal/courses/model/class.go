package model

import (
	"slices"
	"strconv"
	"strings"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/course"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/intake"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// State is how a pupil stands in a task. It is also the end of a catalogue key, and a CSS class.
type State string

// The states.
const (
	Absent    State = "absent" // nothing was handed in
	Unchecked State = "unchecked"
	Passed    State = "passed"
	Failed    State = "failed"
	Broken    State = "broken" // it does not compile
)

// Class is the table of pupils and tasks.
type Class struct {
	m       *Model
	workers int
	reading int
	run     *run // nil unless answers are being checked

	editions   []uint32 // by task
	editionsOf *arena.Task
}

func newClass(m *Model, workers int) *Class {
	c := &Class{m: m, workers: workers}
	m.tab.Store.OnLeave(func(done func()) {
		if c.Checking() {
			m.save()
		}
		done()
	})
	return c
}

// Pupils returns the rows, by name.
func (c *Class) Pupils() []Pupil { return c.m.now.class.Pupils }

// Account says what became of each file.
func (c *Class) Account() []arena.Receipt { return c.m.now.class.Account }

// Reading reports whether hand-ins are being read.
func (c *Class) Reading() bool { return c.reading > 0 }

func (c *Class) edition(task int) uint32 {
	// Every edit gives the tasks a new slice.
	if tasks := c.m.now.course.Tasks; c.editionsOf != &tasks[0] || len(c.editions) != len(tasks) {
		c.editions, c.editionsOf = make([]uint32, len(tasks)), &tasks[0]
		for i, t := range tasks {
			c.editions[i] = editionOf(t)
		}
	}
	return c.editions[task]
}

// Cell returns how a pupil stands in the task of an index, and the report if there is one.
func (c *Class) Cell(p Pupil, task int) (State, arena.Report) {
	id := c.m.now.course.Tasks[task].ID
	result, checked := p.Checks[id]
	switch _, answered := p.Answers[id]; {
	case !answered:
		return Absent, arena.Report{}
	case !checked || result.Edition != c.edition(task):
		return Unchecked, arena.Report{}
	case result.Report.Fault != nil:
		return Broken, result.Report
	case result.Report.Failure() != nil:
		return Failed, result.Report
	}
	return Passed, result.Report
}

// Count returns how many cells of the given pupils are in a state.
func (c *Class) Count(state State, pupils ...Pupil) (count int) {
	for _, p := range pupils {
		for task := range c.m.now.course.Tasks {
			if got, _ := c.Cell(p, task); got == state {
				count++
			}
		}
	}
	return count
}

// TakeFiles enters and checks the hand-ins among files. A course's own file is opened instead.
func (c *Class) TakeFiles(files []intake.File) {
	const key = "course hand-ins"
	m, record := c.m, c.m.record
	c.reading++
	m.tab.Store.SetUnsaved(key, store.Pending)
	done := func(err error) {
		if c.reading--; c.reading == 0 {
			m.tab.Store.SetUnsaved(key, nil)
		}
		if err != nil {
			m.Refuse(err)
		}
		m.Changed()
	}
	readAnswers := func() {
		intake.ReadAnswers(m.tab.Workers, files, m.now.course.ID, func(class intake.Class, err error) {
			if err == nil && m.record != record {
				err = problem.New("course.changed-meanwhile")
			} else if err == nil {
				err = c.take(class)
			}
			done(err)
		})
	}
	if len(files) != 1 || !strings.Contains(strings.ToLower(files[0].Path), arenalink.Extension) {
		readAnswers()
		return
	}
	files[0].Read(link.MaxUnpacked, func(data []byte, _ error) { // the intake names whatever is wrong with it
		if p, err := arenalink.Unmarshal(data); err == nil && p.Kind == arenalink.Course {
			m.receive(p.Course)
			done(nil)
		} else {
			readAnswers()
		}
	})
}

// TakeLinks enters and checks the hand-ins in a pasted list of links, or a chat.
func (c *Class) TakeLinks(text string) {
	if err := c.take(intake.ReadAnswerLinks(text, c.m.now.course.ID)); err != nil {
		c.m.Refuse(err)
	}
}

func (c *Class) take(class intake.Class) error {
	m := c.m
	next, added, err := m.now.class.with(class)
	if err != nil {
		return err
	}
	if added > 0 || len(next.Account) > len(m.now.class.Account) {
		m.commit("", version{m.now.course, next})
	}
	m.ShowsClass = true
	if len(class.Pupils) == 0 {
		return problem.New("course.no-hand-in")
	}
	m.tab.Notices.Tell(i18n.T("course.added", added))
	c.Check()
	return nil
}

// Remove takes a pupil out of the table.
func (c *Class) Remove(identity string) {
	next := c.m.now
	next.class.Pupils = slices.DeleteFunc(slices.Clone(next.class.Pupils), func(p Pupil) bool { return p.Identity == identity })
	c.m.commit("", next)
}

// Clear empties the table, for the next class.
func (c *Class) Clear() { c.m.commit("", version{course: c.m.now.course}) }

// ReplayLink returns the link that plays a pupil's rover in the arena, on the map and the seed of a verdict.
func (c *Class) ReplayLink(p Pupil, task int, v arena.Verdict) (link.Link, error) {
	t := c.m.now.course.Tasks[task]
	rovers := []arena.Rover{p.Answers[t.ID]}
	rovers[0].Author = p.Label
	for _, class := range t.Opponents {
		opponent, _ := arenalink.BuiltinRover(class) // the course is valid
		rovers = append(rovers, opponent)
	}
	ground := arena.File{Name: t.Title, Text: slices.Concat(t.Trials, t.Unseen)[v.Map].Map}
	match := arenalink.Payload{Kind: arenalink.Match, Map: ground, Rules: t.Rules, Seed: v.Seed, Rovers: rovers, Title: t.Title, Brief: t.Text}
	if call := v.FailedCall(t); call != "" {
		match.Rovers, match.Recording.Steps = rovers[:1], []*arena.Step{{Kind: arena.CallStep, Code: call}}
		match.Rules, _ = arena.Rules("practice") // as in the check
	}
	return arenalink.Link(match, true)
}

// DownloadSheet downloads the table as CSV: 1 for a passed task, 0 for another answer, and nothing for none.
func (c *Class) DownloadSheet() {
	own := c.m.now.course
	rows := [][]string{{i18n.T("course.pupil"), i18n.T("course.state.passed")}}
	for task := range own.Tasks {
		rows[0] = append(rows[0], course.Numbered(own, task))
	}
	for _, p := range c.Pupils() {
		row := []string{p.Label, strconv.Itoa(c.Count(Passed, p))}
		for task := range own.Tasks {
			state, _ := c.Cell(p, task)
			row = append(row, map[State]string{Passed: "1", Failed: "0", Broken: "0", Unchecked: "?"}[state])
		}
		rows = append(rows, row)
	}
	c.m.tab.Download(store.FileName(own.Title)+".csv", "text/csv;charset=utf-16le", arena.Spreadsheet(rows))
}
