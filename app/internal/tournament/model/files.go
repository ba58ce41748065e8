package model

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/engines/problem"
)

const (
	fileEnding = ".tournament.json"
	// progressFile is the second file of a tournament that was stored in version 1.
	progressFile = "progress.json"
	// earlierNote holds the ID of the played tournament that a record was split off from.
	earlierNote = "earlier"

	csvType = "text/csv;charset=utf-16le"
)

// openSetting names the tournament that was opened last, and when the newest one
// had been saved by then. One that is saved later takes its place.
var openSetting = store.Text{Name: "tournament-open"}

// Files opens, saves and downloads tournaments.
type Files struct {
	m      *Model
	titles map[string]bool // those that stored tournaments have
	newest int64           // when the latest of them was saved
}

func newFiles(m *Model) *Files {
	f := &Files{m: m, titles: map[string]bool{}}
	m.tab.Store.Watch(f.follow)
	return f
}

// Open shows the stored tournament with an ID. For "" it stays with the present
// one, or else takes the one that was open last. Call it on each visit of the screen.
func (f *Files) Open(id string) {
	m := f.m
	m.tab.Store.Load(store.Tournament, func(records []*store.Record) {
		clear(f.titles)
		for _, r := range records {
			f.titles[r.Name], f.newest = true, max(f.newest, r.Saved)
		}
		r := find(records, id)
		if r == nil && id != "" {
			m.Refuse(problem.New("tournament.missing"))
		}
		if r == nil {
			r = f.usual(records)
		}
		// A record that another tab has changed is a new pointer. A running league keeps its own.
		stays := r == nil || r == m.now.record || m.League.Running() && r.ID == m.now.record.ID
		if !stays {
			f.restore(r, records)
		}
		if m.Contest() == nil {
			f.begin(f.blank())
		}
		m.Plan.loadMaps()
		m.Roster.loadEdits()
		m.Changed()
	})
}

func find(records []*store.Record, id string) *store.Record {
	if i := slices.IndexFunc(records, func(r *store.Record) bool { return r.ID == id }); i >= 0 {
		return records[i]
	}
	return nil
}

// usual returns the record to show when none is asked for, or nil.
func (f *Files) usual(records []*store.Record) *store.Record {
	if present := f.m.now.record; present != nil && find(records, present.ID) != nil {
		return find(records, present.ID)
	}
	if len(records) == 0 {
		return nil
	}
	id, newest, _ := strings.Cut(openSetting.Get(f.m.tab.Store), " ")
	if saved, _ := strconv.ParseInt(newest, 10, 64); saved >= records[0].Saved {
		return cmp.Or(find(records, id), records[0])
	}
	return records[0]
}

// remember makes the present tournament the one that a reload shows, without writing to its record.
func (f *Files) remember() {
	openSetting.Set(f.m.tab.Store, f.m.now.record.ID+" "+strconv.FormatInt(f.newest, 10))
}

func decode(r *store.Record) (*contest.Contest, error) {
	i := slices.IndexFunc(r.Files, func(file store.File) bool { return file.Name != progressFile })
	if i < 0 {
		return nil, problem.New("tournament.file.damaged")
	}
	c, _, err := contest.Decode(r.Files[i].Data, r.File(progressFile))
	return c, err
}

// restore opens a record. One that cannot be read is left untouched.
func (f *Files) restore(r *store.Record, records []*store.Record) {
	c, err := decode(r)
	if err != nil {
		f.m.Refuse(problem.From(err).In(r.Name))
		return
	}
	f.begin(version{contest: c, record: r})
	f.remember()
	if earlier := find(records, r.Notes[earlierNote]); earlier != nil {
		if played, err := decode(earlier); err == nil {
			f.m.history.Push(version{contest: played, record: earlier})
		}
	}
}

// begin shows a tournament that has no history.
func (f *Files) begin(v version) {
	f.m.moveTo(v)
	f.m.history.Clear()
	f.m.showWhatThereIs()
	f.m.Roster.checkListed()
}

// blank returns a tournament without entrants, which is saved with its first change.
func (f *Files) blank() version {
	return version{contest: contest.New(link.FreshSeed()), record: f.newRecord(i18n.T("tournament.untitled"))}
}

// newRecord returns a record under a title that no other has, such as "Rover cup (2)".
func (f *Files) newRecord(title string) *store.Record {
	stem := title
	if i := strings.LastIndex(title, " ("); i > 0 && strings.TrimLeft(title[i+2:], "0123456789") == ")" && len(title)-i <= len(" (99)") {
		stem = title[:i]
	}
	for n := 2; f.titles[title]; n++ {
		title = stem + " (" + strconv.Itoa(n) + ")"
	}
	return store.New(store.Tournament, title)
}

func (f *Files) file() store.File {
	return store.File{Name: store.FileName(f.m.Title()) + fileEnding, Data: f.m.Contest().Encode(f.m.Title())}
}

func (f *Files) save() {
	r := f.m.now.record
	r.Files = []store.File{f.file()}
	f.m.tab.Store.Save(r)
	f.titles[r.Name], f.newest = true, max(f.newest, r.Saved)
}

// follow lets go of the tournament when it is deleted under My things. Its latest results go with it.
func (f *Files) follow(r *store.Record) {
	if r.Deleted != 0 {
		delete(f.titles, r.Name)
	}
	if r != f.m.now.record || r.Deleted == 0 {
		return
	}
	if f.m.League.halt() {
		r.Files = []store.File{f.file()}
	}
	f.begin(f.blank())
	f.m.Changed()
}

// New begins a tournament without entrants.
func (f *Files) New() { f.switchTo(f.blank(), i18n.T("tournament.new.kept")) }

func (f *Files) switchTo(next version, news string) {
	next.created = true
	f.m.commit(next)
	f.m.showWhatThereIs()
	f.m.tab.Notices.Clear()
	f.m.tab.Notices.Hush()
	f.m.tellUndoable(news)
	f.m.Roster.checkListed()
}

// openFile opens a tournament's own file beside the stored ones, unless it is one of them.
func (f *Files) openFile(name string, data, progress []byte, done func()) {
	c, title, err := contest.Decode(data, progress)
	if err != nil {
		f.m.Refuse(problem.From(err).In(name))
		done()
		return
	}
	title = cmp.Or(strings.TrimSpace(title), i18n.T("tournament.untitled"))
	f.m.tab.Store.Load(store.Tournament, func(records []*store.Record) {
		defer done()
		encoded := c.Encode(title)
		i := slices.IndexFunc(records, func(r *store.Record) bool { return len(r.Files) == 1 && bytes.Equal(r.Files[0].Data, encoded) })
		if i < 0 {
			f.switchTo(version{contest: c, record: f.newRecord(title)}, i18n.T("tournament.opened", title))
			return
		}
		if records[i] != f.m.now.record {
			f.restore(records[i], records)
		}
		f.m.tab.Notices.Clear()
		f.m.tab.Notices.Tell(i18n.T("tournament.opened", title))
	})
}

// DownloadFile downloads the tournament with its results, which opens on any device.
func (f *Files) DownloadFile() {
	file := f.file()
	f.m.tab.Download(file.Name, "application/json", file.Data)
}

// DownloadStandings downloads the standings as CSV.
func (f *Files) DownloadStandings() {
	f.m.tab.Download(store.FileName(f.m.Title())+".csv", csvType, f.m.Contest().StandingsSheet())
}

// DownloadMatches downloads all played matches as CSV.
func (f *Files) DownloadMatches() {
	f.m.tab.Download(store.FileName(f.m.Title())+" "+i18n.T("tournament.matches")+".csv", csvType, f.m.Contest().MatchesSheet())
}
