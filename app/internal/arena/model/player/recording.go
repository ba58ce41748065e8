package player

import (
	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
)

// backlog is how long the rounds of earlier calls may keep a new one waiting, in seconds. Any more are skipped.
const backlog = 2

// RecordedEnd returns the round with which the last step of the recording ends. Playing pauses there.
func (s *Status) RecordedEnd() int {
	if len(s.Tried) == 0 {
		return 0
	}
	return s.Tried[len(s.Tried)-1].End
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

// Acted says how act() has run from the end of the recording up to the round on show.
func (p *Player) Acted() arena.Run {
	run := arena.Run{Input: p.Setup.Recording.Input}
	if rounds := p.Round() - p.RecordedEnd(); rounds > 0 && !p.Stale && len(p.Tried) == len(p.Setup.Recording.Steps) {
		run.Rounds, run.Again = rounds, p.Again
		run.Whole = p.AtEnd() && p.Outcome.Result.End.Code == "arena.end.returned"
	}
	return run
}

// Extend plays on from the round on show after load, which reports whether it has loaded the same match
// with one more step or line. The board stays as it is meanwhile.
func (p *Player) Extend(load func() bool) {
	before, round, wasPlaying := p.Status, p.Round(), p.Playing() || !p.loaded
	if !load() {
		return
	}
	if len(p.Setup.Rovers) == len(before.Setup.Rovers) {
		p.Frame = before.Frame
	}
	isLine := len(p.Setup.Recording.Steps) == len(before.Setup.Recording.Steps)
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
