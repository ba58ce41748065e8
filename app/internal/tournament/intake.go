package tournament

import (
	"cmp"
	"slices"
	"strings"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tournament/internal/contest"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

const (
	fileExtension = ".tournament.json"
	maxNotes      = 100
)

// takeFiles enters the rovers among files, or opens a tournament's own file.
func (s *session) takeFiles(files []browser.File) {
	if len(files) == 1 && strings.HasSuffix(strings.ToLower(files[0].Name), ".json") {
		s.openFile(files[0])
		return
	}
	files = slices.DeleteFunc(files, func(f browser.File) bool { return !arena.IsHandIn(f.Path) && !isPayload(f) })
	var size int64
	for _, f := range files {
		if size += f.Size; size > arena.MaxArchive {
			page.Tab().Notices.Refuse(problem.New("tournament.file.large", arena.MaxArchive>>20).In(f.Name))
			return
		}
	}
	s.reading++
	s.changed()
	browser.ReadAll(files, arena.MaxArchive, func(contents [][]byte, err error) {
		if err != nil {
			s.finishReading(err)
			return
		}
		var uploads protocol.TournamentUploads
		for i, f := range files {
			if !isPayload(f) {
				uploads.Files = append(uploads.Files, arena.Upload{Path: f.Path, Data: contents[i]})
			}
		}
		worker.Once(page.Tab().Workers, protocol.TournamentRead, uploads, func(d arena.Delivery, err error) {
			if err == nil {
				addPayloads(&d, files, contents)
				s.take(d)
			}
			s.finishReading(err)
		})
	})
}

func isPayload(f browser.File) bool {
	return strings.HasSuffix(strings.ToLower(f.Name), arenalink.Extension) && !strings.HasPrefix(f.Name, ".")
}

// addPayloads adds the files that pupils saved in place of a long link.
func addPayloads(d *arena.Delivery, files []browser.File, contents [][]byte) {
	for i, f := range files {
		if !isPayload(f) {
			continue
		}
		if payload, err := arenalink.Unmarshal(contents[i]); err != nil {
			d.Notes = append(d.Notes, problem.From(err).In(f.Path))
		} else {
			contest.Deliver(d, payload, "")
		}
	}
}

func (s *session) finishReading(err error) {
	s.reading--
	if err != nil {
		page.Tab().Notices.Refuse(err)
	}
	s.changed()
}

func (s *session) openFile(f browser.File) {
	f.Read(arena.MaxArchive, func(data []byte, err error) {
		var t *arena.Tournament
		if err == nil {
			t, err = arena.DecodeTournament(data)
		}
		if err != nil {
			page.Tab().Notices.Refuse(problem.From(err).In(f.Name))
			return
		}
		page.Tab().Notices.Clear()
		s.replace(contest.Of(*t), i18n.T("tournament.opened", t.Title))
		s.changed()
	})
}

func (s *session) takeLinks(text string) { s.take(contest.ReadLinks(text)) }

func (s *session) takeBuiltins() {
	var d arena.Delivery
	for _, r := range arena.BuiltinRovers() {
		d.Entrants = append(d.Entrants, arena.Entrant{Rover: r})
	}
	s.take(d)
}

// takeOwn enters the rovers that are saved in this browser.
func (s *session) takeOwn() {
	page.Tab().Store.Load(store.Rover, func(records []*store.Record) {
		var d arena.Delivery
		for _, record := range records {
			r := arena.Rover{Class: cmp.Or(record.Notes["class"], record.Name), Author: record.Notes["author"]}
			for _, f := range record.Files {
				r.Files = append(r.Files, arena.DecodeFile(f.Name, f.Data))
			}
			if len(r.Files) > 0 {
				d.Entrants = append(d.Entrants, arena.Entrant{Label: r.Author, Rover: r})
			}
		}
		s.take(d)
	})
}

// take checks a delivery and enters it. Maps that come by themselves are
// played; those that come along with rovers are only offered.
func (s *session) take(d arena.Delivery) {
	s.notes, s.view = d.Notes[:min(len(d.Notes), maxNotes)], entrantsView
	switch {
	case len(d.Entrants) > arena.MaxEntrants:
		page.Tab().Notices.Refuse(problem.New("tournament.limit.entrants", arena.MaxEntrants))
	case len(d.Entrants)+len(d.Maps) > 0:
		s.check(d.Entrants, func() { s.enter(d) })
	case len(d.Notes) > 0:
		page.Tab().Notices.Refuse(d.Notes[0])
	default:
		page.Tab().Notices.Refuse(problem.New("tournament.file.nothing"))
	}
	s.changed()
}

func (s *session) enter(d arena.Delivery) {
	for i := range d.Entrants {
		d.Entrants[i].Benched = s.faultOf(d.Entrants[i]) != nil
	}
	list := s.contest.Tournament
	added, err := list.Enter(d.Entrants...)
	switch {
	case err != nil:
		page.Tab().Notices.Refuse(err)
		return
	case added == 0 && len(d.Entrants) > 0:
		page.Tab().Notices.Tell(i18n.T("tournament.known"))
		return
	}
	before := s.contest
	revised := s.revise(func(c *draft) {
		c.Entrants = list.Entrants
		for _, m := range d.Maps {
			c.Choose(m, added == 0 || c.Plays(m))
		}
	})
	if revised && before.Played() == 0 {
		news := i18n.T("tournament.added", added)
		if added == 0 {
			news = i18n.T("tournament.added.maps", len(d.Maps))
		}
		s.offerUndo(news, before)
	}
}

// check finds out which entrants do not compile, and then calls done.
func (s *session) check(entrants []arena.Entrant, done func()) {
	if len(entrants) == 0 {
		done()
		return
	}
	rovers := make([]arena.Rover, len(entrants))
	for i, e := range entrants {
		rovers[i] = e.Rover
	}
	s.reading++
	worker.Do(&s.clerk, protocol.TournamentCheck, rovers, func(faults []*problem.Problem, err error) {
		for i, fault := range faults {
			if fault != nil {
				s.faults[&rovers[i].Files[0]] = fault
			}
		}
		if err == nil {
			done()
			s.benchBroken()
		}
		s.finishReading(err)
	})
}

func (s *session) faultOf(e arena.Entrant) *problem.Problem { return s.faults[&e.Rover.Files[0]] }

// benchBroken keeps an entry of an opened tournament that does not compile from stopping the others.
func (s *session) benchBroken() {
	broken := func(e arena.Entrant) bool { return !e.Benched && s.faultOf(e) != nil }
	if slices.ContainsFunc(s.contest.Entrants, broken) && !s.contest.Finished() {
		s.revise(func(c *draft) {
			for i, e := range c.Entrants {
				c.Entrants[i].Benched = e.Benched || broken(e)
			}
		})
	}
}
