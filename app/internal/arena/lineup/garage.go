package lineup

import (
	"slices"
	"strconv"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/store"
	"tickwerk/engines/arena"
)

// Map is a map with its name. It is the user's own if it has a record.
type Map struct {
	arena.File
	Record *store.Record
}

// Garage holds the rovers and maps to choose from.
type Garage struct {
	Builtin []*Rover        // weakest first
	Own     []*Rover        // newest first
	Maps    []*store.Record // the user's, newest first
}

// NewGarage returns a garage with the built-in rovers, in a language, and the user's stored things.
func NewGarage(language string, rovers, maps []*store.Record) *Garage {
	g := new(Garage)
	for _, r := range arena.BuiltinRoversIn(language) {
		g.Builtin = append(g.Builtin, &Rover{Rover: r, Builtin: true})
	}
	for _, record := range rovers {
		if len(record.Files) > 0 {
			g.Own = append(g.Own, roverOf(record))
		}
	}
	for _, record := range maps {
		if _, _, err := arena.ParseMap(MapOf(record).Text); err == nil {
			g.Maps = append(g.Maps, record)
		}
	}
	return g
}

// Recognise returns the known rover that is the same as r, or else r as a guest.
func (g *Garage) Recognise(r arena.Rover) *Rover {
	builtin := arenalink.IsBuiltinRover(r)
	for _, known := range slices.Concat(g.Builtin, g.Own) {
		if builtin && known.Class == r.Class || arenalink.SameRover(known.Rover, r) {
			return known
		}
	}
	return &Rover{Rover: r}
}

// RecogniseMap returns the user's map that is the same as f, or else f without a record.
func (g *Garage) RecogniseMap(f arena.File) Map {
	for _, record := range g.Maps {
		if m := MapOf(record); m.File == f {
			return m
		}
	}
	return Map{File: f}
}

// Find returns the user's rover with an ID, or nil.
func (g *Garage) Find(id string) *Rover {
	for _, r := range g.Own {
		if r.Record.ID == id {
			return r
		}
	}
	return nil
}

// FindMap returns the user's map with an ID.
func (g *Garage) FindMap(id string) (Map, bool) {
	for _, record := range g.Maps {
		if record.ID == id {
			return MapOf(record), true
		}
	}
	return Map{}, false
}

// Keep makes a rover the user's own, and returns its record, up to date and ready to save.
func (g *Garage) Keep(r *Rover) *store.Record {
	if r.Record == nil {
		r.Record = store.New(store.Rover, "")
	}
	if r.Record.Notes[noteClass] != r.Class {
		r.Record.Name = unused(r.Class, " (", ")", func(name string) bool {
			return slices.ContainsFunc(g.Own, func(other *Rover) bool { return other != r && other.Name() == name })
		})
	}
	if !slices.Contains(g.Own, r) {
		g.Own = slices.Insert(g.Own, 0, r)
	}
	r.write()
	r.Record.Deleted = 0 // an earlier line-up may have brought it back
	return r.Record
}

// Drop takes a rover out of the garage.
func (g *Garage) Drop(r *Rover) {
	g.Own = slices.DeleteFunc(g.Own, func(own *Rover) bool { return own == r })
}

// KeepMap makes a map the user's own, and returns its record, up to date and ready to save.
func (g *Garage) KeepMap(m *Map) *store.Record {
	if m.Record == nil {
		m.Name = unused(m.Name, " (", ")", func(name string) bool {
			return slices.ContainsFunc(g.Maps, func(other *store.Record) bool { return other.Name == name })
		})
		m.Record = store.New(store.Map, m.Name)
	}
	if !slices.Contains(g.Maps, m.Record) {
		g.Maps = slices.Insert(g.Maps, 0, m.Record)
	}
	m.Record.Deleted = 0
	m.Record.Files = []store.File{{Name: store.FileName(m.Record.Name) + ".map", Data: []byte(m.Text)}}
	return m.Record
}

// DropMap takes a map out of the garage.
func (g *Garage) DropMap(record *store.Record) {
	g.Maps = slices.DeleteFunc(g.Maps, func(own *store.Record) bool { return own == record })
}

// FreeClass returns class, with a number if a known rover has that name.
func (g *Garage) FreeClass(class string) string {
	return unused(class, "", "", func(name string) bool {
		return slices.ContainsFunc(slices.Concat(g.Builtin, g.Own), func(r *Rover) bool { return r.Class == name })
	})
}

func unused(name, before, after string, taken func(string) bool) string {
	free := name
	for n := 2; taken(free); n++ {
		free = name + before + strconv.Itoa(n) + after
	}
	return free
}

// MapOf returns the map in a record.
func MapOf(record *store.Record) Map {
	m := Map{File: arena.File{Name: record.Name}, Record: record}
	if len(record.Files) > 0 {
		m.Text = string(record.Files[0].Data)
	}
	return m
}
