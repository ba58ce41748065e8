// Package course is what the arena and the teacher's screen share about courses:
// the missions in the user's language, the stored form of a course, and goals in words.
package course

import (
	"slices"
	"strconv"
	"strings"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/store"
	"tickwerk/engines/arena"
)

// Path is the address of the teacher's screen.
const Path = "/courses"

var builtin = map[i18n.Language]arena.Course{}

// Builtin returns the missions in the user's language.
func Builtin() arena.Course {
	language := i18n.Current()
	if _, known := builtin[language]; !known {
		c := arena.BuiltinCourse(string(language))
		c.Title = i18n.T("arena.learn.missions")
		for i := range c.Tasks {
			t, key := &c.Tasks[i], "arena.mission."+c.Tasks[i].ID
			t.Title, t.Text, t.Tip = i18n.T(key+".title"), i18n.T(key+".task"), i18n.T(key+".tip")
		}
		builtin[language] = c
	}
	return builtin[language]
}

// Key names a task among those of all courses. A mission's is its ID alone.
func Key(c arena.Course, task int) string {
	if c.ID == arena.BuiltinCourseID {
		return c.Tasks[task].ID
	}
	return c.ID + "/" + c.Tasks[task].ID
}

// Stored is a course with its record.
type Stored struct {
	arena.Course
	Record *store.Record
}

// IsOwn reports whether this is the teacher's own copy, and not one that was handed out.
func (s Stored) IsOwn() bool { return s.Secret != 0 }

// Read returns the courses in records. One that cannot be read is left out, and untouched.
// The missions have a record only for the sake of a class's answers.
func Read(records []*store.Record) (courses []Stored) {
	for _, r := range records {
		if len(r.Files) == 0 {
			continue
		}
		if p, err := arenalink.Unmarshal(r.Files[0].Data); err == nil && p.Kind == arenalink.Course {
			if p.Course.Title = r.Name; p.Course.ID == arena.BuiltinCourseID {
				p.Course = Builtin()
			}
			courses = append(courses, Stored{p.Course, r})
		}
	}
	return courses
}

// File returns a course as a file. The name of the teacher's own copy warns against handing it out.
func File(c arena.Course) store.File {
	name := c.Title
	if c.Secret != 0 {
		name = i18n.T("course.own-file", c.Title)
	}
	if c.ID == arena.BuiltinCourseID {
		c.Tasks = nil
	}
	data := arenalink.Marshal(arenalink.Payload{Kind: arenalink.Course, Course: c})
	return store.File{Name: store.FileName(name) + arenalink.Extension, Data: data}
}

// Save writes the course into its record, and leaves the record's further files as they are.
func (s Stored) Save(to *store.Store) {
	s.Record.Name = s.Title
	s.Record.Files = slices.Concat([]store.File{File(s.Course)}, s.Record.Files[min(1, len(s.Record.Files)):])
	to.Save(s.Record)
}

// Receive stores a course that has come as a link or a file, in place of an earlier
// edition among known. The missions stay, and so does the teacher's own copy: another one of those is stored beside it.
func Receive(to *store.Store, known []Stored, c arena.Course) Stored {
	received := Stored{Course: c, Record: store.New(store.Course, c.Title)}
	i := slices.IndexFunc(known, func(s Stored) bool { return s.ID == c.ID })
	switch {
	case i >= 0 && (c.ID == arena.BuiltinCourseID || known[i].IsOwn() && !received.IsOwn()):
		return known[i]
	case i >= 0 && string(known[i].Record.Files[0].Data) == string(File(c).Data):
		return known[i]
	case c.ID == arena.BuiltinCourseID:
		received.Course = Builtin()
	case i >= 0 && !known[i].IsOwn():
		received.Record = known[i].Record
	}
	received.Save(to)
	return received
}

// Describe puts a goal into words.
func Describe(g arena.Goal, opponents []string) string {
	key := "course.goal." + string(g.Kind)
	switch g.Kind {
	case arena.EndOn:
		return i18n.T(key, g.Cells[0].X, g.Cells[0].Y)
	case arena.LeaveMarks:
		return i18n.T(key, len(g.Cells))
	case arena.Print:
		return i18n.T(key, strings.ReplaceAll(g.Text, "\n", " ⏎ "))
	case arena.CallReturns:
		return i18n.T(key, g.Call, g.Text)
	case arena.BeatOpponents:
		return i18n.T(key, strings.Join(opponents, ", "))
	default:
		return i18n.T(key, g.Amount)
	}
}

// Numbered returns a task's title after its number.
func Numbered(c arena.Course, task int) string {
	return strconv.Itoa(task+1) + ". " + c.Tasks[task].Title
}
