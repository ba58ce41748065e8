package model

import (
	"time"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/app/internal/tournament/model/pool"
)

// MaxWorkers is the most matches that are played at once.
const MaxWorkers = 16

const (
	// While matches run, the standings are drawn and saved only so often: the page shares the processor with the pool.
	drawInterval = time.Second
	drawsPerSave = 3
)

// League plays the matches before the final.
type League struct {
	m         *Model
	workers   store.Number
	pool      *pool.Pool // nil unless matches are running
	stopTimer func()
}

func newLeague(m *Model, workers int) *League {
	l := &League{m: m, workers: store.Number{Name: "tournament.workers", Default: workers, Min: 1, Max: MaxWorkers}}
	m.tab.Store.OnLeave(func(done func()) {
		if l.Running() {
			m.Files.save()
		}
		done()
	})
	return l
}

// Workers returns how many matches are played at once.
func (l *League) Workers() int { return l.workers.Get(l.m.tab.Store) }

// SetWorkers sets how many matches are played at once. The results do not depend on it.
func (l *League) SetWorkers(n int) { l.workers.Set(l.m.tab.Store, n) }

// Running reports whether matches are being played.
func (l *League) Running() bool { return l.pool != nil }

// CanStart reports whether Start would play a match.
func (l *League) CanStart() bool {
	c := l.m.Contest()
	return !l.Running() && !l.m.Roster.Reading() && c.Hindrance == nil && !c.Finished()
}

// Start plays the matches that are still to play.
func (l *League) Start() {
	if !l.CanStart() {
		return
	}
	m := l.m
	m.protectResults()
	m.tab.Notices.Clear()
	m.Show(StandingsView)
	l.pool = pool.Start(m.tab, m.Contest(), l.Workers(), func(err error) {
		if l.Stop(); err != nil {
			m.Refuse(err)
		}
		m.Changed()
	})
	l.drawLater(1)
}

func (l *League) drawLater(count int) {
	l.stopTimer = l.m.tab.Clock.After(drawInterval, func() {
		if count%drawsPerSave == 0 {
			l.m.Files.save()
		}
		l.drawLater(count + 1)
		l.m.Changed()
	})
}

// Stop ends the matches that are running. What has been played stays.
func (l *League) Stop() {
	if l.halt() {
		l.m.Files.save()
	}
}

// halt is Stop without saving. It reports whether matches were running.
func (l *League) halt() bool {
	running := l.pool
	if running != nil {
		l.pool = nil
		running.Close()
		l.stopTimer()
	}
	return running != nil
}

// PlayAgain plays a finished tournament anew beside the old one, with the same seeds and so to the same results.
func (l *League) PlayAgain() { l.restart(l.m.Contest().Unplayed()) }

// PlayWithNewSeeds plays a finished tournament anew beside the old one, on other seeds.
func (l *League) PlayWithNewSeeds() {
	l.restart(l.m.Contest().Edited(func(c *contest.Contest) { c.Seed = link.FreshSeed() }))
}

func (l *League) restart(next *contest.Contest) {
	if earlier := l.m.Title(); l.m.Contest().Finished() && l.m.replace(next) {
		l.Start()
		l.m.tab.Notices.Tell(i18n.T("tournament.kept", earlier))
	}
}
