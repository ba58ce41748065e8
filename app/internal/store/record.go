// Package store keeps the user's things in IndexedDB.
//
// A Record is a few ordinary files (.rle, .java, .map) with a name and some
// notes, so a backup is no more than those files in a zip. A screen holds the
// pointers that New, Load and Latest give it, changes them, and calls Save.
//
// Nothing is lost in silence:
//   - A record remembers the revision that it was read at. If another tab has
//     written since, saving makes it a new record, and both survive.
//   - What cannot be written stays in memory, is found by Load and by backups,
//     and is tried again; Trouble says why.
//   - What cannot be read, being damaged or from a newer release, is never
//     written to or removed unasked.
//   - Deleting moves to a waste basket, and rovers keep their earlier versions.
package store

import (
	"encoding/json"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
)

// format is the version of stored records and backups. Raise it, with a
// migration in decode, when the meaning of anything in a Record changes,
// including what a screen puts in its files and notes.
const format = 1

// Kind says what a record holds.
type Kind string

// The kinds of records.
const (
	Board      Kind = "board"      // a Life board that the user worked on
	Pattern    Kind = "pattern"    // a Life pattern that the user saved by name
	Rover      Kind = "rover"      // a rover with its helper files
	Map        Kind = "map"        // an arena map
	Lineup     Kind = "lineup"     // seats, map, rules and seed of a match
	Tournament Kind = "tournament" // entrants, plan and results
	Version    Kind = "version"    // an earlier state of the rover Of
	setting    Kind = "setting"
)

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

// row is a record as it lies in the database.
type row struct {
	format   int
	revision string
	head     string // the record as JSON
	files    [][]byte
	checksum uint32
}

func (w row) sum() uint32 {
	sum := crc32.ChecksumIEEE([]byte(w.head))
	for _, data := range w.files {
		sum = crc32.Update(sum, crc32.IEEETable, data)
	}
	return sum
}

func encode(r *Record, revision string) row {
	head, _ := json.Marshal(r) // strings and numbers always encode
	w := row{format: format, revision: revision, head: string(head)}
	for _, file := range r.Files {
		w.files = append(w.files, file.Data)
	}
	w.checksum = w.sum()
	return w
}

// decode returns nil for a row that is damaged or from a newer release.
func decode(w row) *Record {
	r := &Record{Notes: map[string]string{}, revision: w.revision}
	if w.format != format || w.checksum != w.sum() || json.Unmarshal([]byte(w.head), r) != nil || len(r.Files) != len(w.files) {
		return nil
	}
	for i, data := range w.files {
		r.Files[i].Data = data
	}
	return r
}
