package lineup

import (
	"slices"
	"strconv"
	"strings"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/course"
	"tickwerk/app/internal/store"
	"tickwerk/engines/arena"
)

// Map is a map with its name. It is the user's own if it has a record.
type Map struct {
	arena.File
	Record *store.Record
}

// Named returns the map's text under its present name, which for the user's own is that of the record.
func (m Map) Named() arena.File {
	if m.Record != nil {
		m.Name = m.Record.Name
	}
	return m.File
}

// MapOf returns the map in a record.
func MapOf(record *store.Record) Map {
	m := Map{File: arena.File{Name: record.Name}, Record: record}
	if len(record.Files) > 0 {
		m.Text = string(record.Files[0].Data)
	}
	return m
}

// Library holds the rovers and maps to choose from, and stores the user's own.
type Library struct {
	Builtin  []*Rover // weakest first
	Language string   // of built-in rovers and starters

	store *store.Store
	// Both lists have the newest first. What is deleted stays in them, since Undo may bring it back.
	rovers []*Rover
	maps   []*store.Record

	courses []course.Stored
}

// NewLibrary returns a library with the built-in rovers, in a language, and the user's stored things.
func NewLibrary(s *store.Store, language string, rovers, maps []*store.Record) *Library {
	l := &Library{store: s, Language: language}
	for _, r := range arena.BuiltinRoversIn(language) {
		l.Builtin = append(l.Builtin, &Rover{Rover: r, Builtin: true})
	}
	for _, record := range rovers {
		if len(record.Files) > 0 && !strings.HasPrefix(record.Files[0].Name, assetPrefix) {
			l.rovers = append(l.rovers, roverOf(record))
		}
	}
	for _, record := range maps {
		if _, _, err := arena.ParseMap(MapOf(record).Text); err == nil {
			l.maps = append(l.maps, record)
		}
	}
	return l
}

// Rovers returns the user's own rovers, newest first.
func (l *Library) Rovers() []*Rover {
	return slices.DeleteFunc(slices.Clone(l.rovers), (*Rover).IsDeleted)
}

// Maps returns the user's own maps, newest first.
func (l *Library) Maps() []Map {
	var maps []Map
	for _, record := range l.maps {
		if record.Deleted == 0 {
			maps = append(maps, MapOf(record))
		}
	}
	return maps
}

// Recognise returns the known rover that r is, or is the download of. Any other becomes a guest.
func (l *Library) Recognise(r arena.Rover) *Rover {
	guest, builtin := &Rover{Rover: r}, arenalink.IsBuiltinRover(r)
	for _, known := range slices.Concat(l.Builtin, l.Rovers()) {
		if builtin && known.Class == r.Class || known.handsInAs(guest) {
			return known
		}
	}
	return guest
}

// RecogniseMap returns the user's map that f is, or is the download of, or else f without a record.
func (l *Library) RecogniseMap(f arena.File) Map {
	for _, m := range l.Maps() {
		if m.Text == f.Text && (m.Name == f.Name || store.FileName(m.Name) == f.Name) {
			return m
		}
	}
	return Map{File: f}
}

// Find returns the user's rover with an ID, or nil.
func (l *Library) Find(id string) *Rover {
	for _, r := range l.Rovers() {
		if r.Record.ID == id {
			return r
		}
	}
	return nil
}

// FindMap returns the user's map with an ID.
func (l *Library) FindMap(id string) (Map, bool) {
	for _, m := range l.Maps() {
		if m.Record.ID == id {
			return m, true
		}
	}
	return Map{}, false
}

// Save stores a rover as it is. A guest becomes the user's own by it.
func (l *Library) Save(r *Rover) {
	if r.Record == nil {
		r.Record = store.New(store.Rover, "")
		l.rovers = slices.Insert(l.rovers, 0, r)
	}
	if r.Record.Notes[noteClass] != r.Class && r.Project == nil || r.Record.Name == "" {
		r.Record.Name = unused(r.plainName(), " (", ")", func(name string) bool {
			return slices.ContainsFunc(l.Rovers(), func(other *Rover) bool { return other != r && other.Name() == name })
		})
	}
	r.writeTo(r.Record)
	l.store.Save(r.Record)
}

// SaveVersion adds a rover's present state to its earlier versions, before a change that takes code away.
func (l *Library) SaveVersion(r *Rover) {
	if r.Record == nil {
		l.Save(r)
	}
	version := store.New(store.Version, r.Name())
	version.Of = r.Record.ID
	r.writeTo(version)
	l.store.Save(version)
}

// SaveMap stores a map as it is, and returns it as one of the user's own.
func (l *Library) SaveMap(m Map) Map {
	if m.Record == nil {
		m.Name = unused(m.Name, " (", ")", func(name string) bool {
			return slices.ContainsFunc(l.Maps(), func(other Map) bool { return other.Name == name })
		})
		m.Record = store.New(store.Map, m.Name)
		l.maps = slices.Insert(l.maps, 0, m.Record)
	}
	m.Record.Files = []store.File{{Name: store.FileName(m.Record.Name) + ".map", Data: []byte(m.Text)}}
	l.store.Save(m.Record)
	return m
}

// FreeClass returns class, with a number if a known rover has that name.
func (l *Library) FreeClass(class string) string {
	return unused(class, "", "", func(name string) bool {
		return slices.ContainsFunc(slices.Concat(l.Builtin, l.Rovers()), func(r *Rover) bool { return r.Class == name })
	})
}

func unused(name, before, after string, taken func(string) bool) string {
	free := name
	for n := 2; taken(free); n++ {
		free = name + before + strconv.Itoa(n) + after
	}
	return free
}
