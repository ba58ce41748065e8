package player

import (
	"slices"

	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
)

// backlog is how long the rounds of earlier calls may keep a new one waiting, in seconds. Any more are skipped.
const backlog = 2

// RecordedEnd returns the round with which the last step of the recording ends. Playing pauses there.
func (s *Status) RecordedEnd() int { return endOf(s.Tried) }

func endOf(tried protocol.ArenaTried) int {
	if len(tried) == 0 {
		return 0
	}
	return tried[len(tried)-1].End
}

// keepTried drops the outcomes that another set-up may change.
func (s *Status) keepTried(next protocol.ArenaSetup) {
	kept, steps := 0, next.Recording.Steps
	for !s.Stale && kept < min(len(s.Tried), len(steps)) && steps[kept] == s.Setup.Recording.Steps[kept] {
		kept++
	}
	s.Tried = s.Tried[:kept]
}

// try has the worker play the recording's steps, and goes to their end unless another round is wanted by then.
func (p *Player) try(done func()) {
	if len(p.Setup.Recording.Steps) == 0 {
		done()
		return
	}
	ask(p, protocol.ArenaTry, protocol.None{}, func(tried protocol.ArenaTried) {
		p.Tried = tried
		if p.Played = max(p.Played, p.RecordedEnd()); p.toRecordedEnd {
			p.View.Round = p.Played
		}
		done()
	})
}

// Waiting reports whether the round on show ends with a question that needs a typed line.
func (p *Player) Waiting() bool {
	return p.AtEnd() && !p.Stale && p.Outcome.Result.End.Code == arena.EndInput
}

// Junction is the place in a recording at which a new step joins it.
type Junction struct {
	Kept   int       // how many steps come before it
	Limit  int       // the rounds after which the last of them is cut off, or 0
	Before arena.Run // how act() has run since
}

// Junction returns the round on show as a place in the recording. While the
// steps are still being played or debugged, it returns their end instead.
func (p *Player) Junction() Junction {
	steps, round := p.Setup.Recording.Steps, p.Round()
	j := Junction{Kept: len(steps), Before: arena.Run{Input: p.Setup.Recording.Input}}
	switch end := p.RecordedEnd(); {
	case !p.loaded || p.Stale && round >= end:
	case round > end:
		j.Before.Rounds, j.Before.Again = round-end, p.Again
		j.Before.Whole = p.AtEnd() && p.Outcome.Result.End.Code == "arena.end.returned"
	case round < end && !p.Playing() && p.Debugger.Stop == nil:
		j.Kept = slices.IndexFunc(p.Tried, func(o arena.StepOutcome) bool { return o.End > round })
		if start := p.Tried[j.Kept].Start; round > start {
			return Junction{Kept: j.Kept + 1, Limit: round - start}
		} else if j.Before = steps[j.Kept].Before; round < start {
			j.Before.Rounds, j.Before.Whole = round-endOf(p.Tried[:j.Kept]), false
		}
	}
	return j
}

// Extend plays on from the round on show after load, which reports whether it has loaded the same match
// with a new last step or, if isLine, with one more typed line. The board stays as it is meanwhile.
func (p *Player) Extend(isLine bool, load func() bool) {
	before, round, wasPlaying := p.Status, p.Round(), p.Playing() || !p.loaded
	if !load() {
		return
	}
	if len(p.Setup.Rovers) == len(before.Setup.Rovers) {
		p.Frame = before.Frame
	}
	p.View.Round, p.Played, p.toRecordedEnd = round, round, false
	if isLine { // the round that asked for it goes on
		p.Again, p.View.Round = before.Again, max(0, round-1)
	}
	p.WhenLoaded(func() {
		if !isLine {
			start := p.Tried[len(p.Tried)-1].Start
			if !wasPlaying || before.Stale {
				round = start
			}
			p.Played = p.RecordedEnd()
			p.seek(min(max(round, start-backlog*Speeds[p.Speed]), start))
		}
		if isLine || p.Round() < p.RecordedEnd() {
			p.Play()
		}
	})
}

// Examine gives done what can be called at a spot of the round on show, and pauses if there is anything.
func (p *Player) Examine(spot protocol.ArenaSpot, done func(protocol.ArenaExamined)) {
	p.reloadIfStale()
	p.WhenLoaded(func() {
		spot.Round, spot.Again = p.Round(), p.Again
		ask(p, protocol.ArenaExamine, spot, func(found protocol.ArenaExamined) {
			if len(found.Objects) > 0 {
				p.Pause()
			}
			done(found)
		})
	})
}
