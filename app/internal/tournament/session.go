package tournament

import (
	"time"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tournament/internal/contest"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// The files of a stored tournament.
const (
	definitionFile = "tournament.json"
	progressFile   = "progress.json"
)

const (
	// While matches run, the standings are drawn and saved only so often: the page shares the processor with the pool.
	drawInterval = time.Second
	drawsPerSave = 3
)

// draft is a copy of the contest that is being revised.
type draft = contest.Contest

// session is the tournament that this tab works on.
type session struct {
	contest *contest.Contest // nil until the store has answered
	record  *store.Record
	view    string
	changed func()

	faults  map[*arena.File]*problem.Problem // by an entrant's first file: why it does not compile
	notes   []arena.Receipt                  // about what the last hand-in left out
	reading int                              // hand-ins on their way
	// clerk checks hand-ins. While it lives, the browser keeps the worker's optimised code for each new pool.
	clerk worker.Client

	pool    *pool // nil unless matches are running
	drawing browser.Stop
}

var current *session

func theSession() *session {
	if current == nil {
		current = &session{clerk: *page.Tab().Workers.New(), view: entrantsView, changed: func() {}, faults: map[*arena.File]*problem.Problem{}}
		page.Tab().Store.OnLeave(func(done func()) {
			if current.pool != nil {
				current.saveProgress()
			}
			done()
		})
	}
	return current
}

// open shows the stored tournament with an ID, or else the newest. One that is running stays.
func (s *session) open(id string) {
	if s.pool != nil && (id == "" || id == s.record.ID) {
		return
	}
	adopt := func(r *store.Record) {
		switch {
		case r != nil && s.record != nil && r.ID == s.record.ID && r.Saved <= s.record.Saved:
		case r != nil:
			s.restore(r)
		default:
			if id != "" {
				page.Tab().Notices.Refuse(problem.New("tournament.missing"))
			}
			s.begin(s.blank())
		}
		s.changed()
	}
	if id == "" {
		page.Tab().Store.Latest(store.Tournament, adopt)
	} else {
		page.Tab().Store.Get(store.Tournament, id, adopt)
	}
}

func (s *session) blank() *contest.Contest {
	return contest.New(i18n.T("tournament.untitled"), link.FreshSeed())
}

// restore opens a record. One that cannot be read is left untouched.
func (s *session) restore(r *store.Record) {
	files := map[string][]byte{}
	for _, f := range r.Files {
		files[f.Name] = f.Data
	}
	c, err := contest.Restore(files[definitionFile], files[progressFile])
	if err != nil {
		page.Tab().Notices.Refuse(problem.From(err).In(r.Name))
		s.begin(s.blank())
		return
	}
	c.Title = r.Name
	s.begin(c)
	s.record = r
}

// begin switches to another tournament, which is saved with its first change.
func (s *session) begin(c *contest.Contest) {
	s.stop()
	s.contest, s.record, s.notes, s.view = c, store.New(store.Tournament, c.Title), nil, entrantsView
	if c.Played() > 0 {
		s.view = standingsView
	}
	clear(s.faults)
	s.check(c.Entrants, func() {})
}

// replace is begin with a way back.
func (s *session) replace(c *contest.Contest, news string) {
	s.stop()
	before, record := s.contest, s.record
	s.begin(c)
	s.save()
	fresh := s.record
	page.Tab().Notices.Tell(news, undo(func() {
		s.begin(before)
		s.record = record
		page.Tab().Store.Trash(fresh)
		s.save()
		s.changed()
	}))
}

func undo(do func()) notice.Action {
	return notice.Action{Label: i18n.T("tournament.undo"), TestID: "tournament-undo", Do: do}
}

// revise changes what decides the results, and so drops them, with a way back.
// It refuses while matches run.
func (s *session) revise(change func(*draft)) bool {
	if s.pool != nil {
		page.Tab().Notices.Refuse(problem.New("tournament.busy"))
		return false
	}
	before := s.contest
	s.contest = before.Revised(change)
	s.save()
	page.Tab().Notices.Clear()
	if before.Played() > 0 {
		s.offerUndo(i18n.T("tournament.cleared"), before)
	}
	return true
}

func (s *session) offerUndo(news string, before *contest.Contest) {
	record := s.record
	page.Tab().Notices.Tell(news, undo(func() {
		s.stop()
		s.contest, s.record = before, record
		s.save()
		s.changed()
	}))
}

func (s *session) save() {
	s.record.Name = s.contest.Title
	s.record.Files = []store.File{{Name: definitionFile, Data: s.contest.Encode()}}
	s.saveProgress()
}

func (s *session) saveProgress() {
	s.record.Files = []store.File{s.record.Files[0], {Name: progressFile, Data: s.contest.Progress()}}
	page.Tab().Store.Save(s.record)
}

// run plays the matches that are still to play.
func (s *session) run() {
	page.Tab().Notices.Clear()
	page.Tab().Notices.Hush() // its Undo would take the results with it
	s.save()
	s.pool = startPool(s.contest, workers(), func(err error) {
		if s.stop(); err != nil {
			page.Tab().Notices.Refuse(err)
		}
		s.changed()
	})
	draws := 0
	s.drawing = browser.Every(drawInterval, func() {
		if draws++; draws%drawsPerSave == 0 {
			s.saveProgress()
		}
		s.changed()
	})
}

// stop ends the pool. What has been played stays.
func (s *session) stop() {
	if s.pool != nil {
		s.pool.close()
		s.drawing()
		s.pool = nil
		s.saveProgress()
	}
}
