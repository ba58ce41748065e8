// Package arenalink puts a rover, a map, a task or a whole match into a link or a file.
//
// The payload is JSON, packed by package link into the parameter "s". It stays
// short enough for a QR code where it can: a built-in rover or map travels as
// its name, and a rule set as its name and the numbers that were changed. What
// is read is checked completely, so a Payload is always fit to be played.
package arenalink

import (
	"tickwerk/app/internal/link"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

const (
	// Path is the arena's address.
	Path = "/arena"
	// Param is the parameter that holds the payload.
	Param = "s"
	// Extension ends the name of a file that holds a payload.
	Extension = ".arena"
)

// Kind says what a payload hands over.
type Kind string

// The kinds of payload.
const (
	Rover Kind = "rover" // Rovers has one entry
	Map   Kind = "map"   // only Map is set
	Task  Kind = "task"  // a match with a text; the first rover is the pupil's to work on
	Match Kind = "match"

	Course Kind = "course" // only Course is set
	Work   Kind = "work"   // only Answers is set
)

// Payload is what a link holds.
type Payload struct {
	Kind   Kind
	Map    arena.File
	Rules  arena.RuleSet
	Seed   uint64
	Rovers []arena.Rover
	OnMap  bool // the map replaces the world of a Greenfoot project

	Title, Brief string // of a task
	Again        int    // how often act() was called anew under the practice rules

	Recording arena.Recording // of a match: what was done by hand

	Course  arena.Course
	Answers Answers
}

// Answers is a pupil's hand-in for a whole course.
type Answers struct {
	Course string                 `json:"course"` // its ID
	Title  string                 `json:"title"`  // of the course
	Author string                 `json:"author"`
	Sender string                 `json:"sender"` // a random name of the pupil's browser, which tells a later hand-in from a namesake's
	Made   int64                  `json:"made"`   // in milliseconds since 1970
	Rovers map[string]arena.Rover `json:"rovers"` // by the ID of their task
}

// Link returns the link to a payload. With play set, a match starts by itself.
func Link(p Payload, play bool) (link.Link, error) {
	value, err := link.Pack(versionOf(p), Marshal(p))
	if err != nil {
		return link.Link{}, err
	}
	l := link.To(Path)
	if play {
		l = l.With("run", "1")
	}
	return l.With(Param, value), nil
}

// Read returns the payload of a link.
func Read(l link.Link) (Payload, error) {
	value, ok := l.Lookup(Param)
	if !ok || l.Path != Path {
		return Payload{}, problem.New("arena.link.foreign")
	}
	_, data, err := link.Unpack(value, version)
	if err != nil {
		return Payload{}, err
	}
	return Unmarshal(data)
}
