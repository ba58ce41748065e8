package lineup

import (
	"slices"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/course"
	"tickwerk/app/internal/store"
	"tickwerk/engines/arena"
)

// Mission is one task of a course, be that the built-in one or a teacher's.
type Mission struct {
	Course arena.Course
	Index  int
}

// Key names the mission among those of all courses.
func (m Mission) Key() string { return course.Key(m.Course, m.Index) }

// Task returns what the mission asks, as a pupil has it.
func (m Mission) Task() arena.Task { return m.Course.Tasks[m.Index].ForPupils() }

// SetCourses gives the library the user's stored courses.
func (l *Library) SetCourses(records []*store.Record) { l.courses = course.Read(records) }

// Courses returns the user's courses, newest first, and last the built-in one.
func (l *Library) Courses() (courses []arena.Course) {
	for _, stored := range l.courses {
		known := slices.ContainsFunc(courses, func(c arena.Course) bool { return c.ID == stored.ID })
		if !known && stored.ID != arena.BuiltinCourseID && len(stored.Tasks) > 0 {
			courses = append(courses, stored.Course)
		}
	}
	return append(courses, course.Builtin())
}

// Join stores a course that has been handed out, and returns the edition of it that is in force.
func (l *Library) Join(c arena.Course) arena.Course {
	stored := course.Receive(l.store, l.courses, c)
	l.courses = slices.Insert(slices.DeleteFunc(l.courses, func(s course.Stored) bool { return s.Record == stored.Record }), 0, stored)
	return stored.Course
}

// FindMission returns the mission with a key.
func (l *Library) FindMission(key string) (Mission, bool) {
	if key == "" {
		return Mission{}, false
	}
	for _, c := range l.Courses() {
		for i := range c.Tasks {
			if course.Key(c, i) == key {
				return Mission{c, i}, true
			}
		}
	}
	return Mission{}, false
}

// Answer returns the pupil's rover for a mission: the given one, or if that is
// nil or deleted the one that was begun for it. It returns nil if there is none.
func (l *Library) Answer(m Mission, pupil *Rover) *Rover {
	if pupil != nil && !pupil.IsDeleted() {
		return pupil
	}
	own := l.Rovers()
	if i := slices.IndexFunc(own, func(r *Rover) bool { return r.Mission == m.Key() }); i >= 0 {
		return own[i]
	}
	return nil
}

// FromMission returns the line-up of one trial of a mission, with the pupil's Answer or else the starter.
func (l *Library) FromMission(m Mission, trial int, pupil *Rover) Lineup {
	if pupil = l.Answer(m, pupil); pupil == nil {
		pupil = l.Starter(m.Key())
	}
	task, seats := m.Task(), []*Rover{pupil}
	for _, class := range task.Opponents {
		if r, err := arenalink.BuiltinRover(class); err == nil {
			seats = append(seats, l.Recognise(r))
		}
	}
	trial = min(max(trial, 0), len(task.Trials)-1)
	ground := arena.File{Name: task.Title, Text: task.Trials[trial].Map}
	if m.Course.ID == arena.BuiltinCourseID {
		ground.Name = task.ID // which follows the language
	}
	return Lineup{
		Map: Map{File: ground}, Rules: task.Rules, Seed: task.Trials[trial].Seed, Seats: seats,
		Mission: m.Key(), Trial: trial, Task: &task,
	}
}

// Starter returns the unfinished rover of a mission, as a guest. For an unknown one that is the template.
func (l *Library) Starter(key string) *Rover {
	if m, ok := l.FindMission(key); ok {
		return &Rover{Rover: m.Task().Starter, Mission: key}
	}
	return &Rover{Rover: arena.Template("Explorer", l.Language), Mission: key}
}
