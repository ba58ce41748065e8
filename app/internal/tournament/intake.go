package tournament

import (
	"cmp"
	"slices"
	"strings"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/intake"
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
)

// takeFiles enters the rovers among files, or opens a tournament's own file.
func (s *session) takeFiles(files []browser.File) {
	if len(files) == 1 && strings.HasSuffix(strings.ToLower(files[0].Name), ".json") {
		s.openFile(files[0])
		return
	}
	var list []intake.File
	for _, f := range files {
		list = append(list, intake.File{Path: f.Path, Size: f.Size, Read: f.Read})
	}
	s.reading++
	s.changed()
	intake.Read(page.Tab().Workers, list, func(d arena.Delivery, err error) {
		if err == nil {
			s.take(d)
		}
		s.finishReading(err)
	})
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
		var t arena.TournamentFile
		if err == nil {
			t, err = arena.DecodeTournament(data)
		}
		if err != nil {
			page.Tab().Notices.Refuse(problem.From(err).In(f.Name))
			return
		}
		page.Tab().Notices.Clear()
		s.replace(contest.Of(t.Tournament), i18n.T("tournament.opened", t.Title))
		s.changed()
	})
}

func (s *session) takeLinks(text string) { s.take(intake.ReadLinks(text)) }

func (s *session) takeBuiltins() {
	var d arena.Delivery
	for _, r := range arena.BuiltinRovers() {
		d.Entries = append(d.Entries, arena.HandIn{Entrant: arena.Entrant{Rover: r}})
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
				d.Entries = append(d.Entries, arena.HandIn{Entrant: arena.Entrant{Label: r.Author, Rover: r}})
			}
		}
		s.take(d)
	})
}

// take checks a delivery and enters it. Maps that come by themselves are
// played; those that come along with rovers are only offered.
func (s *session) take(d arena.Delivery) {
	var entrants []arena.Entrant
	for _, e := range d.Entries {
		entrants = append(entrants, e.Entrant)
	}
	s.notes, s.view = d.LeftOut(), entrantsView
	switch {
	case len(entrants) > arena.MaxEntrants:
		page.Tab().Notices.Refuse(problem.New("tournament.limit.entrants", arena.MaxEntrants))
	case len(entrants)+len(d.Maps) > 0:
		s.check(entrants, func() { s.enter(d, entrants) })
	case len(s.notes) > 0:
		page.Tab().Notices.Refuse(s.notes[0].Reason.In(s.notes[0].Path))
	default:
		page.Tab().Notices.Refuse(problem.New("tournament.file.nothing"))
	}
	s.changed()
}

func (s *session) enter(d arena.Delivery, entrants []arena.Entrant) {
	for i := range entrants {
		entrants[i].Benched = entrants[i].Benched || s.faultOf(entrants[i]) != nil
	}
	list := s.contest.Tournament
	added, err := list.Enter(entrants...)
	switch {
	case err != nil:
		page.Tab().Notices.Refuse(err)
		return
	case added == 0 && len(entrants) > 0:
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
