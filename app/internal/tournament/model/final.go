package model

import (
	"time"

	"tickwerk/app/internal/store"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
)

// Speeds are the rounds a second at which a leg can be watched.
var Speeds = [...]int{2, 5, 10, 20, 60, 240}

// frameRate is the most frames a second; faster speeds skip rounds.
const frameRate = 30

var speedSetting = store.Number{Name: "tournament-speed", Default: 2, Max: len(Speeds) - 1}

// Final plays the knock-out final, one leg at a time.
type Final struct {
	m   *Model
	leg *Leg
}

// Leg is a match of the final while the class watches it. Its worker plays it
// to the end at once; the result counts only when the last round has been shown.
type Leg struct {
	Fixture arena.Fixture
	Tie     arena.Tie    // as it stood before this leg
	Ties    int          // in its stage
	State   *arena.State // nil until the worker has answered

	client    *worker.Client
	result    *arena.Result
	wanted    int    // the round to show next
	asking    bool   // a frame is on its way
	stopTimer func() // nil while paused
}

// Ready reports whether there are rounds that can be shown and have not been.
func (l *Leg) Ready() bool { return l.result != nil && !l.Over() }

// Over reports whether the last round has been shown.
func (l *Leg) Over() bool {
	return l.result != nil && l.State != nil && l.State.Round == l.result.Rounds
}

// Playing reports whether the rounds go by.
func (l *Leg) Playing() bool { return l.stopTimer != nil }

// Score returns a side's minerals over the tie so far, this leg included.
func (l *Leg) Score(side int) int {
	return l.Tie.Minerals[side] + l.State.Rovers[(side+l.Tie.Played)%2].Minerals
}

// Leg returns the match that is being watched, or nil.
func (f *Final) Leg() *Leg { return f.leg }

// WatchNext begins the next leg, if there is one.
func (f *Final) WatchNext() {
	c := f.m.Contest()
	bracket := c.Bracket()
	if bracket.Next == nil {
		return
	}
	f.m.Show(FinalView)
	l := &Leg{Fixture: *bracket.Next, client: f.m.tab.Workers.New()}
	decided := c.Legs() / 2 // ties
	for _, stage := range bracket.Stages {
		if decided >= 0 && decided < len(stage) {
			l.Tie, l.Ties = stage[decided], len(stage)
		}
		decided -= len(stage)
	}
	f.leg = l
	l.client.OnDeath = func(cause error) { f.goesOn(l, cause) }
	setup := protocol.ArenaSetup{Map: c.Maps[l.Fixture.Map].Text, Rules: c.Rules, Seed: l.Fixture.Seed, Rovers: c.Rovers(l.Fixture)}
	worker.Do(l.client, protocol.ArenaLoad, setup, func(_ []protocol.ArenaChecked, err error) {
		if !f.goesOn(l, err) {
			return
		}
		f.fetch()
		worker.Do(l.client, protocol.ArenaRun, protocol.ArenaRunRequest{}, func(outcome protocol.ArenaOutcome, err error) {
			if f.goesOn(l, err) {
				l.result = &outcome.Result
				f.Play()
				f.countIfOver()
				f.m.Changed()
			}
		})
	})
}

// goesOn reports whether an answer for a leg can be used. A failure closes the leg.
func (f *Final) goesOn(l *Leg, err error) bool {
	if f.leg == l && err != nil {
		f.Close()
		f.m.Refuse(err)
		f.m.Changed()
	}
	return f.leg == l
}

// Close returns to the bracket. A leg that is not over does not count, and begins anew when it is watched again.
func (f *Final) Close() {
	if l := f.leg; l != nil {
		f.Pause()
		f.leg = nil
		l.client.Close()
	}
}

// Speed returns an index into Speeds.
func (f *Final) Speed() int { return speedSetting.Get(f.m.tab.Store) }

// SetSpeed chooses among Speeds.
func (f *Final) SetSpeed(index int) {
	if speedSetting.Set(f.m.tab.Store, index); f.leg != nil && f.leg.Playing() {
		f.Play()
	}
}

// Interval returns the time between two frames.
func (f *Final) Interval() time.Duration {
	return time.Second / time.Duration(min(Speeds[f.Speed()], frameRate))
}

// Play lets the rounds go by.
func (f *Final) Play() {
	l := f.leg
	if f.Pause(); l == nil || !l.Ready() {
		return
	}
	l.stopTimer = f.m.tab.Clock.After(f.Interval(), func() {
		if f.Play(); !l.asking {
			f.seek(l.wanted + max(1, Speeds[f.Speed()]/frameRate))
		}
	})
}

// Pause holds the round that is shown.
func (f *Final) Pause() {
	if l := f.leg; l != nil && l.Playing() {
		l.stopTimer()
		l.stopTimer = nil
	}
}

// Skip shows the last round.
func (f *Final) Skip() { f.seek(arena.MaxRounds) }

func (f *Final) seek(round int) {
	if l := f.leg; l != nil && l.Ready() {
		l.wanted = min(round, l.result.Rounds)
		f.fetch()
	}
}

func (f *Final) fetch() {
	l := f.leg
	if l.asking {
		return
	}
	l.asking = true
	worker.Do(l.client, protocol.ArenaShow, protocol.ArenaView{Round: l.wanted}, func(frame protocol.ArenaFrame, err error) {
		if !f.goesOn(l, err) {
			return
		}
		l.asking, l.State = false, frame.State()
		if f.countIfOver(); frame.Round < l.wanted {
			f.fetch()
		}
		f.m.Changed()
	})
}

func (f *Final) countIfOver() {
	if l := f.leg; l.Over() {
		f.Pause()
		f.m.protectResults()
		f.m.Contest().AddLeg(arena.Outcome{Minerals: []int{l.State.Rovers[0].Minerals, l.State.Rovers[1].Minerals}})
		f.m.Files.save()
	}
}
