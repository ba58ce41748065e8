package model

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tab"
	"tickwerk/wasm_exec/protocol"
)

const (
	// MaxSoups is the largest number of soups that can be asked for.
	MaxSoups = 1_000_000_000_000
	// While a search runs, it is shown and saved this often.
	showEvery = 500 * time.Millisecond
	saveEvery = 3 * time.Second
)

// Soups is a soup search.
type Soups struct {
	visit
	// Workers is how many run at once.
	Workers int

	plan       protocol.LifeSearchPlan
	symmetries []string
	// record is nil until the plan is checked and its stored tally is read.
	record *store.Record
	tally  protocol.LifeTally
	// limit is the number of soups at which the search stops, or 0.
	limit int
	run   *run

	shown, saved time.Time
	savedSoups   int
	stopSaving   func()
}

// OpenSoups carries on the search that a link asks for, or begins it.
func OpenSoups(t *tab.Tab, l link.Link, workers int, changed func()) *Soups {
	s := &Soups{visit: newVisit(t, changed), Workers: workers}
	s.stopSaving = t.Store.OnLeave(func(done func()) {
		s.save()
		done()
	})
	start, errRun := l.Bool("run", !l.Has("thing"))
	limit, errLimit := l.Int("soups", 1, MaxSoups, 0)
	if err := cmp.Or(errRun, errLimit); err != nil {
		t.Notices.Refuse(err)
		start = false
	}
	s.limit = limit
	asked := protocol.LifeSearchPlan{
		Rule: cmp.Or(strings.TrimSpace(l.Get("rule")), defaultRule), Symmetry: l.Get(SearchParam), Prefix: strings.TrimSpace(l.Get("prefix")),
	}
	s.plan = protocol.LifeSearchPlan{Rule: defaultRule, Symmetry: defaultSymmetry}
	s.open(asked, l.Get("thing"), start)
	return s
}

// open goes over to a plan. What it leaves out comes from the last stored search that fits, or is made up.
func (s *Soups) open(asked protocol.LifeSearchPlan, id string, start bool) {
	s.Stop()
	complete := asked
	complete.Symmetry = cmp.Or(asked.Symmetry, defaultSymmetry)
	s.check(complete, func(checked *protocol.LifeSearchChecked) {
		if checked == nil {
			if s.record == nil && asked != s.plan {
				s.open(s.plan, "", false) // a bad link still leads to a form that works
			}
			return
		}
		number := s.checking
		s.tab.Store.Load(store.Search, func(records []*store.Record) {
			if s.closed || number != s.checking {
				return
			}
			s.plan, s.symmetries = checked.Plan, checked.Symmetries
			s.adopt(records, func(r *store.Record, stored protocol.LifeSearchPlan) bool {
				if id != "" {
					return r.ID == id
				}
				return stored.Rule == s.plan.Rule && stored.Table == s.plan.Table &&
					(asked.Symmetry == "" || stored.Symmetry == s.plan.Symmetry) && (asked.Prefix == "" || stored.Prefix == asked.Prefix)
			})
			if s.showAddress(); start {
				s.Start()
			}
			s.changed()
		})
	})
}

// adopt takes the first stored search that fits, or else begins an empty one.
func (s *Soups) adopt(records []*store.Record, fits func(*store.Record, protocol.LifeSearchPlan) bool) {
	for _, r := range records {
		file, err := readSearch(r)
		if !fits(r, file.Plan) {
			continue
		}
		if err != nil {
			s.tab.Notices.Refuse(err)
			break
		}
		s.record, s.plan, s.tally, s.savedSoups = r, file.Plan, file.Tally, file.Tally.Soups
		return
	}
	s.plan.Prefix = cmp.Or(s.plan.Prefix, freshPrefix())
	s.record = store.New(store.Search, s.plan.Rule+" "+s.plan.Symmetry+" "+s.plan.Prefix)
	s.tally, s.savedSoups = protocol.LifeTally{}, 0
}

// freshPrefix ends in a sign, so that the number of a soup stands apart.
func freshPrefix() string {
	return "k_" + strconv.FormatUint(link.FreshSeed(), 36) + strconv.FormatUint(link.FreshSeed(), 36) + "_"
}

// Ready reports whether there is a search to show.
func (s *Soups) Ready() bool { return s.record != nil }

// Plan returns which soups are searched.
func (s *Soups) Plan() protocol.LifeSearchPlan { return s.plan }

// Symmetries returns those that can be chosen.
func (s *Soups) Symmetries() []string {
	if slices.Contains(s.symmetries, s.plan.Symmetry) {
		return s.symmetries
	}
	return append([]string{s.plan.Symmetry}, s.symmetries...)
}

// Tally returns what has been found, which the caller must not change.
func (s *Soups) Tally() *protocol.LifeTally { return &s.tally }

// Limit returns the number of soups at which the search stops, or 0.
func (s *Soups) Limit() int { return s.limit }

// Running reports whether workers are at it.
func (s *Soups) Running() bool { return s.run != nil }

// Finished reports whether the limit is reached.
func (s *Soups) Finished() bool { return s.limit > 0 && s.tally.Soups >= s.limit }

// Speed returns the soups a second of the present run, or 0.
func (s *Soups) Speed() float64 {
	if s.run == nil {
		return 0
	}
	return s.run.speed
}

// SetRule goes over to the last search under a rule, or a new one.
func (s *Soups) SetRule(rule string) { s.change(protocol.LifeSearchPlan{Rule: rule}) }

// SetSymmetry goes over to the same names in another symmetry.
func (s *Soups) SetSymmetry(symmetry string) {
	plan := s.plan
	plan.Symmetry = symmetry
	s.change(plan)
}

// SetPrefix goes over to other names, and for an empty prefix to fresh ones.
func (s *Soups) SetPrefix(prefix string) {
	plan := s.plan
	plan.Prefix = cmp.Or(strings.TrimSpace(prefix), freshPrefix())
	s.change(plan)
}

func (s *Soups) change(plan protocol.LifeSearchPlan) {
	s.tab.Notices.Clear()
	s.open(plan, "", false)
}

// SetLimit takes a number of soups, or an empty text for no end.
func (s *Soups) SetLimit(text string) {
	limit := 0
	if digits := strings.NewReplacer(",", "", ".", "", " ", "").Replace(text); digits != "" {
		var err error
		if limit, err = link.To(path).With("soups", digits).Int("soups", 1, MaxSoups, 0); err != nil {
			s.tab.Notices.Refuse(err)
			return
		}
	}
	running := s.Running()
	s.Stop()
	if s.limit = limit; running {
		s.Start()
	}
	s.showAddress()
}

// Start carries on from the last soup that was counted.
func (s *Soups) Start() {
	if s.Ready() && !s.Running() && !s.Finished() {
		s.run = startRun(s)
		s.showAddress()
	}
}

// Stop ends the workers. Soups that they had begun are run again next time.
func (s *Soups) Stop() {
	if s.Running() {
		s.halt()
		s.showAddress()
	}
}

func (s *Soups) halt() {
	if r := s.run; r != nil {
		s.run = nil
		r.close()
	}
	s.save()
}

// Close ends the visit. The address still says whether the search was running.
func (s *Soups) Close() {
	s.closed = true
	s.halt()
	s.stopSaving()
	s.client.Close()
}

// counted is called when the tally has grown.
func (s *Soups) counted() {
	now := s.tab.Clock.Now()
	if s.Finished() {
		s.halt()
	} else if now.Sub(s.saved) >= saveEvery {
		s.save()
	}
	if !s.Running() || now.Sub(s.shown) >= showEvery {
		s.shown = now
		s.changed()
	}
}

func (s *Soups) save() {
	if s.tally.Soups > s.savedSoups {
		writeSearch(s.record, searchFile{Plan: s.plan, Tally: s.tally})
		s.tab.Store.Save(s.record)
		s.saved, s.savedSoups = s.tab.Clock.Now(), s.tally.Soups
	}
}

func (s *Soups) showAddress() {
	l := link.To(path).With(SearchParam, s.plan.Symmetry).With("prefix", s.plan.Prefix)
	if s.plan.Rule != defaultRule {
		l = l.With("rule", s.plan.Rule)
	}
	if s.limit > 0 {
		l = l.With("soups", strconv.Itoa(s.limit))
	}
	if !s.Running() {
		l = l.With("run", "0")
	}
	s.tab.SetAddress(l.String())
}

// SoupName returns the name of a soup of this search.
func (s *Soups) SoupName(number int) string { return s.plan.Prefix + strconv.Itoa(number) }

// SoupLink puts a soup of this search on the board.
func (s *Soups) SoupLink(number int) link.Link {
	return link.To(path).With("hashsoup", s.SoupName(number)).With("symmetry", s.plan.Symmetry).With("rule", s.plan.Rule)
}
