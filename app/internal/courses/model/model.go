// Package model is the state of the teacher's screen for courses, and the commands that change it.
//
// A course and what the class has handed in for it are one value, which is stored
// in one record after every change. Undo is a history of such values. The Model
// outlives its screen, so the check of a class goes on during a replay.
package model

import (
	"math/rand/v2"
	"slices"
	"strings"

	"tickwerk/app/internal/course"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tab"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/undo"
)

// openSetting holds the ID of the record that was shown last.
var openSetting = store.Text{Name: "open-course"}

// Model is the course that a tab works on.
type Model struct {
	Tasks *Tasks
	Class *Class

	// Changed is called when something has changed other than by a command.
	Changed func()
	// ShowsClass says whether the table of pupils is on show, or the tasks.
	ShowsClass bool
	// TriesSolutions is set while HandOut does that.
	TriesSolutions bool

	tab     *tab.Tab
	stored  []course.Stored
	record  *store.Record // nil until the store has answered
	now     version
	history undo.History[version]
}

// version is what Undo takes back. Its slices are replaced, never changed in place.
type version struct {
	course arena.Course
	class  roster
}

// New returns a model that is ready for Open. Workers is how many the device runs well at once.
func New(t *tab.Tab, workers int) *Model {
	m := &Model{tab: t, Changed: func() {}}
	m.Tasks, m.Class = &Tasks{m: m}, newClass(m, workers)
	t.Store.Watch(func(r *store.Record) {
		if r == m.record && r.Deleted != 0 {
			m.Class.halt()
			m.record = nil
		}
	})
	return m
}

// Open shows the stored course with an ID. For "" it takes the one that was open last. Call it on each visit of the screen.
func (m *Model) Open(id string) {
	if id == "" && m.record != nil {
		id = m.record.ID
	} else if id == "" {
		id = openSetting.Get(m.tab.Store)
	}
	m.tab.Store.Load(store.Course, func(records []*store.Record) {
		m.stored = course.Read(records)
		if !slices.ContainsFunc(m.stored, func(s course.Stored) bool { return s.ID == arena.BuiltinCourseID }) {
			m.stored = append(m.stored, course.Stored{Course: course.Builtin(), Record: store.New(store.Course, "")})
		}
		m.Choose(id)
		m.Tasks.loadThings()
		m.Changed()
	})
}

// Ready reports whether there is a course to show.
func (m *Model) Ready() bool { return m.record != nil }

// Courses returns all that can be chosen.
func (m *Model) Courses() []course.Stored { return m.stored }

// Course returns the one on show.
func (m *Model) Course() course.Stored { return course.Stored{Course: m.now.course, Record: m.record} }

// Choose shows the course whose record has an ID, or else the newest.
func (m *Model) Choose(id string) {
	chosen := m.stored[max(0, slices.IndexFunc(m.stored, func(s course.Stored) bool { return s.Record.ID == id }))]
	if chosen.Record == m.record {
		m.now.course = chosen.Course // the missions follow the language, and the arena may have received a new edition
		return
	}
	class, err := decodeRoster(chosen.Record.File(classFile))
	if err != nil { // its record must stay as it is, so go on in another
		m.Refuse(problem.From(err).In(chosen.Title))
		chosen.Record = store.New(store.Course, chosen.Title)
	}
	m.Class.Stop()
	m.record, m.now, m.Tasks.index = chosen.Record, version{chosen.Course, class}, 0
	m.ShowsClass = len(class.Pupils) > 0
	m.history.Clear()
	if m.record.Saved != 0 {
		openSetting.Set(m.tab.Store, m.record.ID)
	}
}

// Refuse tells the user why an input was not taken.
func (m *Model) Refuse(err error) { m.tab.Notices.Refuse(err) }

func newID() string { return store.New(store.Course, "").ID }

// New begins a course with one task.
func (m *Model) New() {
	m.add(arena.Course{Title: i18n.T("course.untitled"), Tasks: []arena.Task{newTask()}})
}

// Copy makes a course of the user's own from the one on show.
func (m *Model) Copy() {
	m.add(arena.Course{Title: i18n.T("course.copy-of", m.now.course.Title), Tasks: m.now.course.Tasks})
}

func (m *Model) add(c arena.Course) {
	c.ID, c.Secret = newID(), rand.Uint64()|1
	m.receive(c)
}

func (m *Model) receive(c arena.Course) {
	saved := slices.DeleteFunc(slices.Clone(m.stored), func(s course.Stored) bool { return s.Record.Saved == 0 })
	received := course.Receive(m.tab.Store, saved, c)
	m.stored = slices.Insert(slices.DeleteFunc(m.stored, func(s course.Stored) bool {
		return s.Record == received.Record || s.ID == c.ID && s.Record.Saved == 0
	}), 0, received)
	m.tab.Notices.Clear()
	m.Choose(received.Record.ID)
}

// SetTitle renames a course of the user's own. An empty title is not taken.
func (m *Model) SetTitle(title string) {
	if title = strings.TrimSpace(title); title != "" && title != m.now.course.Title {
		m.editCourse("", func(c *arena.Course) { c.Title = title })
	}
}

// editCourse changes a course of the user's own, and reports whether it could. Changes in one group are one step.
func (m *Model) editCourse(group string, change func(*arena.Course)) bool {
	next := m.now
	next.course.Tasks = slices.Clone(next.course.Tasks)
	if !m.Course().IsOwn() {
		return false
	}
	change(&next.course)
	if err := next.course.Validate(); err != nil {
		m.Refuse(err)
		return false
	}
	m.commit(group, next)
	return true
}

func (m *Model) commit(group string, next version) {
	m.history.PushGroup(group, m.now)
	m.apply(next)
}

func (m *Model) apply(next version) {
	m.Class.halt()
	m.now = next
	m.Tasks.index = max(0, min(m.Tasks.index, len(next.course.Tasks)-1))
	m.tab.Notices.Clear()
	m.save()
}

func (m *Model) save() {
	if len(m.now.class.Pupils)+len(m.now.class.Account) > 0 {
		m.record.Files = []store.File{{}, {Name: classFile, Data: m.now.class.encode()}}
	} else {
		m.record.Files = nil
	}
	m.Course().Save(m.tab.Store)
	openSetting.Set(m.tab.Store, m.record.ID)
	if i := slices.IndexFunc(m.stored, func(s course.Stored) bool { return s.Record == m.record }); i >= 0 {
		m.stored[i] = m.Course()
	} else {
		m.stored = append(m.stored, m.Course())
	}
}

// CanUndo reports whether Undo would do anything.
func (m *Model) CanUndo() bool { return m.history.CanUndo() }

// CanRedo reports whether Redo would do anything.
func (m *Model) CanRedo() bool { return m.history.CanRedo() }

// Undo takes back the last change.
func (m *Model) Undo() { m.travel(m.history.Undo) }

// Redo makes the last change again that Undo took back.
func (m *Model) Redo() { m.travel(m.history.Redo) }

func (m *Model) travel(step func(version) (version, bool)) {
	if next, ok := step(m.now); ok && m.Ready() {
		m.apply(next)
	}
}
