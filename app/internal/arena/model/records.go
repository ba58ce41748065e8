package model

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/store"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/undo"
)

const (
	// stateFile is the one file of a line-up's record.
	stateFile = "screen.json"
	// noteChanged holds when the set-up last changed. Of the records that two tabs have
	// left, that decides which is the user's, since a tab also saves when it is merely looked at.
	noteChanged = "changed"
	// notePreview marks the record that holds the user's place in the link that was last looked at.
	notePreview = "preview"
	// storedSteps is how many steps of Undo, and of Redo, survive a reload.
	storedSteps = 20
)

// records are where the state is stored. Each is nil until it is first needed.
type records struct {
	own, preview *store.Record
	changed      int64 // Unix milliseconds
}

// load returns the user's last state and its history, from the records of line-ups, newest first.
func (r *records) load(library *lineup.Library, all []*store.Record) (s state, past, future []Setup, err error) {
	var own []*store.Record
	for _, record := range all {
		if record.Notes[notePreview] == "" {
			own = append(own, record)
		} else if r.preview == nil {
			r.preview = record
		}
	}
	if len(own) == 0 {
		return newState(library.First()), nil, nil, nil
	}
	latest := slices.MaxFunc(own, func(a, b *store.Record) int { return cmp.Compare(changedAt(a), changedAt(b)) })
	r.changed = changedAt(latest)
	if isFormat1(latest) {
		s, err = readFormat1(library, latest, own)
	} else {
		s, past, future, err = decodeState(library, contentOf(latest))
	}
	if err != nil { // the record stays untouched
		return newState(library.First()), nil, nil, err
	}
	r.own = latest
	return s, past, future, nil
}

// previewOf returns the state in which the user left a link, if that link was the last one looked at.
func (r *records) previewOf(library *lineup.Library, linked lineup.Lineup) (state, bool) {
	if r.preview == nil {
		return state{}, false
	}
	s, _, _, err := decodeState(library, contentOf(r.preview))
	return s, err == nil && bytes.Equal(arenalink.Marshal(s.Lineup.Payload()), arenalink.Marshal(linked.Payload()))
}

func changedAt(record *store.Record) int64 {
	if changed, err := strconv.ParseInt(record.Notes[noteChanged], 10, 64); err == nil {
		return changed
	}
	return record.Saved
}

func contentOf(record *store.Record) []byte {
	if len(record.Files) == 0 {
		return nil
	}
	return record.Files[0].Data
}

func (r *records) saveOwn(to *store.Store, s state, history *undo.History[Setup]) {
	past, future := history.Steps()
	data := encodeState(s, past[max(0, len(past)-storedSteps):], future[max(0, len(future)-storedSteps):])
	r.own = write(to, r.own, s.Lineup, map[string]string{noteChanged: strconv.FormatInt(r.changed, 10)}, data)
}

func (r *records) savePreview(to *store.Store, s state) {
	r.preview = write(to, r.preview, s.Lineup, map[string]string{notePreview: "1"}, encodeState(s, nil, nil))
}

// write saves a record, which may be nil, unless it holds the same already.
func write(to *store.Store, record *store.Record, l lineup.Lineup, notes map[string]string, data []byte) *store.Record {
	if record == nil {
		record = store.New(store.Lineup, "")
	}
	if !bytes.Equal(contentOf(record), data) || !maps.Equal(record.Notes, notes) {
		record.Name, record.Notes, record.Files = l.Map.Named().Name, notes, []store.File{{Name: stateFile, Data: data}}
		to.Save(record)
	}
	return record
}

// In storage format 1, a line-up is a whole match as an .arena file. Its notes say
// which parts are the user's own things: those are taken from the library.
const (
	format1Seats   = "seats" // for each seat the ID of its rover, or nothing; joined with commas
	format1Map     = "map"
	format1Mission = "mission"
)

func isFormat1(record *store.Record) bool {
	return len(record.Files) > 0 && strings.HasSuffix(record.Files[0].Name, arenalink.Extension)
}

// readFormat1 reads the latest line-up. A mission had a record of its own, after that of the line-up which it interrupted.
func readFormat1(library *lineup.Library, latest *store.Record, all []*store.Record) (state, error) {
	l, err := readFormat1Lineup(library, latest)
	s := newState(l)
	interrupted := slices.IndexFunc(all, func(r *store.Record) bool { return isFormat1(r) && r.Notes[format1Mission] == "" })
	if l.Mission != "" && interrupted >= 0 {
		if aside, err := readFormat1Lineup(library, all[interrupted]); err == nil {
			s.Aside = &aside
		}
	}
	if l.Mission != "" {
		s.missionRovers[l.Mission] = l.Seats[0]
	}
	return s, err
}

func readFormat1Lineup(library *lineup.Library, record *store.Record) (lineup.Lineup, error) {
	p, err := arenalink.Unmarshal(contentOf(record))
	if err != nil {
		return lineup.Lineup{}, problem.New("arena.screen.unreadable")
	}
	l := library.FromPayload(p, library.First())
	l.Mission = record.Notes[format1Mission]
	if m, ok := library.FindMap(record.Notes[format1Map]); ok {
		l.Map = m
	}
	for seat, id := range strings.Split(record.Notes[format1Seats], ",") {
		if seat >= len(l.Seats) {
			break
		}
		if own := library.Find(id); own != nil || id != "" && l.Seats[seat].IsGuest() {
			l.Seats[seat] = own // nil if it has been deleted since
		}
	}
	l.Seats = slices.DeleteFunc(l.Seats, func(r *lineup.Rover) bool { return r == nil })
	if len(l.Seats) > 0 && l.Seats[0].IsGuest() {
		l.Seats[0].Mission = l.Mission
	}
	return library.WithoutDeleted(l), nil
}
