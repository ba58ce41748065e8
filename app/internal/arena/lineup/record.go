package lineup

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/store"
)

// A stored line-up is a whole match in the format of links, so it can be opened
// by itself. Its notes say which parts are the user's own things: those are
// taken from the garage, as they are now.
const (
	noteSeats = "seats" // for each seat the ID of its rover, or nothing; joined with commas
	noteMap   = "map"
)

// Write puts the line-up into a record, and reports whether that changed it.
func (l *Lineup) Write(record *store.Record) bool {
	var ids, names []string
	for _, r := range l.Seats {
		id := ""
		if r.Record != nil {
			id = r.Record.ID
		}
		ids, names = append(ids, id), append(names, r.Class)
	}
	notes := map[string]string{noteSeats: strings.Join(ids, ","), noteMission: l.Mission}
	if l.Map.Record != nil {
		notes[noteMap] = l.Map.Record.ID
	}
	data := arenalink.Marshal(l.Payload())
	if len(record.Files) == 1 && bytes.Equal(record.Files[0].Data, data) && maps.Equal(record.Notes, notes) {
		return false
	}
	record.Name = strings.Join(slices.Concat([]string{l.Map.Name}, names[:min(len(names), 4)]), " · ")
	record.Notes, record.Files = notes, []store.File{{Name: "match" + arenalink.Extension, Data: data}}
	return true
}

// Read returns the line-up in a record. A rover that has been deleted since loses its seat.
func (g *Garage) Read(record *store.Record) (Lineup, error) {
	var data []byte
	if len(record.Files) > 0 {
		data = record.Files[0].Data
	}
	p, err := arenalink.Unmarshal(data)
	if err != nil {
		return g.First(), err
	}
	l := g.Unpack(p, g.First())
	l.Mission = record.Notes[noteMission]
	if m, ok := g.FindMap(record.Notes[noteMap]); ok {
		l.Map = m
	}
	for seat, id := range strings.Split(record.Notes[noteSeats], ",") {
		if seat >= len(l.Seats) {
			break
		}
		if own := g.Find(id); own != nil || id != "" && l.Seats[seat].IsGuest() {
			l.Seats[seat] = own
		}
	}
	l.Seats = slices.DeleteFunc(l.Seats, func(r *Rover) bool { return r == nil })
	if len(l.Seats) > 0 && l.Seats[0].IsGuest() {
		l.Seats[0].Mission = l.Mission
	}
	return l, nil
}
