package player

import (
	"math"
	"time"
)

// Speeds are the rounds a second that can be chosen.
var Speeds = [...]int{1, 2, 4, 8, 15, 30, 60, 240, 960}

const (
	// UsualSpeed is an index into Speeds.
	UsualSpeed = 3
	// frameRate is the most frames a second. Faster speeds skip rounds.
	frameRate = 30
	// lastRound is a round beyond that of any match.
	lastRound = math.MaxInt32
)

// AtEnd reports whether the last round of the match is on show.
func (p *Player) AtEnd() bool {
	return p.Outcome != nil && p.Debugger.Stop == nil && p.Frame.Cells != nil && p.Frame.Round == p.Played
}

// Round is the last whole round on show, or the one that the user is waiting for.
func (p *Player) Round() int { return min(p.View.Round, p.Played) }

// Position is the round that the time line shows. In the debugger that is the one in progress.
func (p *Player) Position() int {
	if stop := p.Debugger.Stop; stop != nil {
		return stop.Round
	}
	return p.Round()
}

// Playing reports whether the rounds advance by themselves.
func (p *Player) Playing() bool { return p.stopTicker != nil }

func (p *Player) interval() time.Duration {
	return time.Second / time.Duration(min(Speeds[p.Speed], frameRate))
}

// Play goes on from the round on show, or after the last one from the start.
func (p *Player) Play() {
	p.reloadIfStale()
	if !p.loaded && len(p.Setup.Recording.Steps) > 0 { // the round from which to go on is not known yet
		p.WhenLoaded(p.Play)
		return
	}
	if p.AtEnd() {
		p.seek(0)
	}
	p.Pause()
	p.stopTicker, p.lastTick = p.options.Every(p.interval(), p.tick), p.options.Clock.Now()
	p.Debugger.LookAhead()
	p.revise()
}

// Pause stays at the round on show.
func (p *Player) Pause() {
	if p.Playing() {
		p.stopTicker()
		p.stopTicker = nil
		p.revise()
	}
}

// Toggle plays or pauses.
func (p *Player) Toggle() {
	if p.Playing() {
		p.Pause()
	} else {
		p.Play()
	}
}

func (p *Player) tick() {
	if !p.loaded || p.Debugger.moving || p.asking {
		return
	}
	now := p.options.Clock.Now()
	rounds, elapsed := 1, min(now.Sub(p.lastTick), time.Second/4)
	if p.lastTick = now; Speeds[p.Speed] >= frameRate { // a slow device skips more
		rounds = max(1, int(math.Round(elapsed.Seconds()*float64(Speeds[p.Speed]))))
	}
	next := min(p.Round()+rounds, max(p.Played, p.Round()+1))
	arrives := p.Round() < p.RecordedEnd() && next >= p.RecordedEnd()
	if arrives {
		next = p.RecordedEnd()
	}
	if ahead := p.Debugger.ahead; ahead != nil && next >= ahead.Round {
		p.Debugger.halt(ahead)
	} else if p.seek(next); arrives {
		p.Pause()
	}
}

// SetSpeed takes an index into Speeds.
func (p *Player) SetSpeed(speed int) {
	p.Speed = speed
	if p.Playing() {
		p.stopTicker()
		p.stopTicker = p.options.Every(p.interval(), p.tick)
	}
}

// Jump pauses at a round.
func (p *Player) Jump(round int) {
	p.Pause()
	p.Debugger.leave()
	p.seek(round)
}

// Rewind pauses at the start.
func (p *Player) Rewind() {
	p.reloadIfStale()
	p.Jump(0)
}

// Back pauses one round earlier than the time line shows.
func (p *Player) Back() { p.Jump(p.Position() - 1) }

// Forward plays one more round, or the rest of the one in which the debugger stands.
func (p *Player) Forward() {
	p.reloadIfStale()
	p.Jump(p.Round() + 1)
}

// Finish pauses at the end.
func (p *Player) Finish() {
	p.reloadIfStale()
	p.Jump(lastRound)
}

// CallAgain goes on with another call of act(), as the practice rules allow.
func (p *Player) CallAgain() {
	p.Again++
	p.Outcome = nil
	p.run()
	p.Play()
}
