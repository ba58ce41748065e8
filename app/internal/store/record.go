package store

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
)

// Kind says what a record holds.
type Kind string

// The kinds of records.
const (
	Board      Kind = "board"      // a Life board that the user worked on
	Pattern    Kind = "pattern"    // a Life pattern that the user saved by name
	Rule       Kind = "rule"       // a Life rule table
	Search     Kind = "soup"       // a Life soup search with what it has found
	Rover      Kind = "rover"      // a rover with its helper files
	Map        Kind = "map"        // an arena map
	Lineup     Kind = "lineup"     // seats, map, rules and seed of a match
	Tournament Kind = "tournament" // entrants, plan and results
	Course     Kind = "course"     // tasks, and for their teacher the class's answers
	Version    Kind = "version"    // an earlier state of the rover Of
	setting    Kind = "setting"
)

// PictureFile is the name of the file that shows a record in My things. It is no part of a download.
const PictureFile = "picture.png"

// ProjectNote is the note of a rover's record that makes it a Greenfoot project, which takes no seat in a match.
const ProjectNote = "project"

// File is one file of a record. Saving does not copy Data, so replace it rather than change it.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"-"`
}

// Record is one thing of the user's.
type Record struct {
	ID      string            `json:"id"`
	Kind    Kind              `json:"kind"`
	Name    string            `json:"name"`
	Notes   map[string]string `json:"notes,omitempty"` // what the files do not say: an author, a view
	Files   []File            `json:"files,omitempty"`
	Of      string            `json:"of,omitempty"`      // for a Version, the ID of its rover
	Saved   int64             `json:"saved"`             // Unix milliseconds
	Deleted int64             `json:"deleted,omitempty"` // when it went into the waste basket

	revision string // as last read or written by this tab; "" if never stored
	sent     string // the revision in a transaction whose outcome is not known yet
}

// New returns an empty record. Nothing is stored before Save.
func New(kind Kind, name string) *Record {
	return &Record{ID: newID(), Kind: kind, Name: name, Notes: map[string]string{}}
}

func newID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// Size returns the bytes in the record's files.
func (r *Record) Size() (size int) {
	for _, file := range r.Files {
		size += len(file.Data)
	}
	return size
}

// sameContent reports whether two records hold the same work.
func (r *Record) sameContent(other *Record) bool {
	return r.Kind == other.Kind && maps.Equal(r.Notes, other.Notes) && slices.EqualFunc(r.Files, other.Files, func(a, b File) bool {
		return a.Name == b.Name && string(a.Data) == string(b.Data)
	})
}

// copyAs returns the same content under a new ID.
func (r *Record) copyAs(kind Kind) *Record {
	c := New(kind, r.Name)
	maps.Copy(c.Notes, r.Notes)
	c.Files, c.Saved = slices.Clone(r.Files), r.Saved
	return c
}

// File returns the data of the file with a name, or nil.
func (r *Record) File(name string) []byte {
	for _, file := range r.Files {
		if file.Name == name {
			return file.Data
		}
	}
	return nil
}

func inBasket(r *Record) bool { return r.Deleted != 0 }

func first(records []*Record, wanted func(*Record) bool) *Record {
	if i := slices.IndexFunc(records, wanted); i >= 0 {
		return records[i]
	}
	return nil
}
