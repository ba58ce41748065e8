package model

import (
	"math/big"
	"time"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/notation"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// speeds are steps a second. From 60 on they are powers of two a frame, which suits HashLife.
var speeds = [...]int64{1, 2, 4, 8, 15, 30, 60, 120, 240, 960, 3840, 15360, FullSpeed}

// FullSpeed is the rate of a board that runs as fast as it can.
const FullSpeed = 0

const (
	frameRate   = 60
	surveyDelay = 200 * time.Millisecond
	// longWait is the time from which the result of a jump counts as the visitor's work.
	longWait = 5 * time.Second
)

// Player moves the board through the generations.
type Player struct {
	m         *Model
	playing   bool
	suspended bool          // it was playing when the last screen left
	begun     bool          // this run already has its step in Undo
	ticked    time.Duration // when the last frame was, or 0
	due       float64       // steps that the clock has earned
	stride    *worker.Request
	stepSize  *big.Int // in generations

	dragging bool     // along the time line
	wanted   *float64 // the latest place of that drag, which alone is worth going to

	stopSurvey func()
}

func newPlayer(m *Model) Player { return Player{m: m, stepSize: big.NewInt(1)} }

// Playing reports whether the board runs.
func (p *Player) Playing() bool { return p.playing }

// Rate returns the speed in steps a second, or FullSpeed.
func (p *Player) Rate() int64 { return speeds[p.m.Settings.Value(Speed)] }

// StepSize returns the generations in one step. It is 1 for each new board.
func (p *Player) StepSize() *big.Int { return p.stepSize }

// SetStepSize takes a typed number, such as the period of a gun.
func (p *Player) SetStepSize(text string) {
	if n, _, ok := notation.Generation(text); ok && n.Sign() > 0 {
		p.m.accepted()
		p.stepSize = n
	} else {
		p.m.Refuse(problem.New("life.time.step-size", link.Quote(text)))
	}
}

// Toggle plays or pauses.
func (p *Player) Toggle() {
	p.m.Opener.leaveLink()
	if p.playing {
		p.Pause()
		p.rest()
	} else {
		p.play()
	}
}

// Pause stops a run or a jump where it is.
func (p *Player) Pause() {
	p.interrupt()
	if p.playing {
		p.playing = false
		p.m.Board.refresh()
		p.m.render()
	}
}

// Step goes forward or back by some steps.
func (p *Player) Step(steps int64) {
	// Steps add up, so that none of many quick key presses is lost.
	if p.playing || p.m.Tasks.Shown() != nil {
		p.Pause()
	}
	p.m.Opener.leaveLink()
	p.travel(ask(protocol.LifeGoBy, protocol.LifeLeap{Generations: p.generations(steps)}), nil)
}

// Reset goes back to the start, and forgets what came after it.
func (p *Player) Reset() {
	p.m.Tasks.cancel(identifyTask, censusTask)
	p.jump(ask(protocol.LifeReset, protocol.None{}), nil)
}

// GoTo jumps to a generation that the visitor has typed.
func (p *Player) GoTo(text string) {
	n, relative, ok := notation.Generation(text)
	if !ok {
		p.m.Refuse(unreadableGeneration(text))
		return
	}
	p.m.accepted()
	if relative {
		p.jump(ask(protocol.LifeGoBy, protocol.LifeLeap{Generations: n}), nil)
	} else {
		p.jump(ask(protocol.LifeGoTo, n), nil)
	}
}

func unreadableGeneration(text string) error {
	return problem.New("life.time.unreadable", link.Quote(text), notation.MostDigits)
}

// Scrub goes to a share of the time line, as a part of a drag.
func (p *Player) Scrub(share float64) {
	p.wanted = &share
	p.scrubOn()
}

// EndScrub ends a drag along the time line. One Undo covers all of it.
func (p *Player) EndScrub() { p.dragging = false }

// Scrubbing reports whether the board has yet to reach the place that the time line was dragged to.
func (p *Player) Scrubbing() bool {
	return p.wanted != nil || p.dragging && p.m.Tasks.busy(jumpTask)
}

func (p *Player) scrubOn() {
	if p.wanted == nil || p.m.Tasks.busy(jumpTask) && p.m.Tasks.Shown() == nil {
		return
	}
	place := protocol.LifeScrubbing{Share: *p.wanted, Continues: p.dragging}
	p.dragging, p.wanted = true, nil
	p.jump(ask(protocol.LifeScrub, place), nil)
}

// jump is travel at the visitor's request, in place of any run or earlier jump.
func (p *Player) jump(r request, then func()) {
	p.Pause()
	p.m.Opener.leaveLink()
	p.travel(r, then)
}

// travel goes to another generation at full speed. then, which may be nil, runs if it got there.
func (p *Player) travel(r request, then func()) {
	m := p.m
	if !m.Board.Ready() {
		return
	}
	m.Keeper.giveWay()
	serial, began := m.Board.Status().About.Serial, m.tab.Clock.Now()
	run(m, jumpTask, r.call, r.in, func(status protocol.LifeStatus, err error) {
		defer p.scrubOn()
		if m.tab.Clock.Now().Sub(began) >= longWait && serial == m.Board.Status().About.Serial && !m.Opener.atLink() {
			m.Keeper.keep()
		}
		m.Keeper.travelled()
		if err != nil {
			m.Board.refresh()
			m.Refuse(err)
			return
		}
		m.Board.accept(status)
		p.rest()
		if then != nil {
			then()
		}
	})
}

// interrupt cancels what the worker is computing, so that a command need not wait. Playing goes on.
func (p *Player) interrupt() {
	p.stride.Cancel()
	p.m.Tasks.cancel(jumpTask)
}

func (p *Player) play() {
	if p.m.Board.Ready() && p.m.screen != nil {
		p.interrupt()
		p.playing, p.begun, p.ticked, p.due = true, false, 0, 1
		p.m.View.askForFrame()
		p.m.render()
	}
}

// playUnasked plays because a link says so, unless that could do the visitor harm.
func (p *Player) playUnasked() {
	switch m := p.m; {
	case m.Board.Status().Rule.Flashes:
		m.tab.Notices.Tell(i18n.T("life.play.flashes"))
	case m.device.ReducedMotion():
		m.tab.Notices.Tell(i18n.T("life.play.reduced-motion"))
	default:
		p.play()
	}
}

// suspend pauses until resume, for as long as another screen is shown.
func (p *Player) suspend() {
	p.suspended, p.wanted, p.dragging = p.playing, nil, false
	p.Pause()
}

// startOver keeps a new board from going on with the run and the steps of the one before it.
func (p *Player) startOver() {
	p.suspended, p.stepSize = false, big.NewInt(1)
	p.rest()
}

func (p *Player) resume() {
	if p.suspended {
		p.suspended = false
		p.play()
	}
}

// tick keeps the board at its speed. It runs in every frame while playing.
func (p *Player) tick(now time.Duration) {
	const mostBehind = 4 // steps; a board that cannot keep up does not rush later
	rate := p.Rate()
	if p.ticked != 0 {
		p.due = min(mostBehind, p.due+(now-p.ticked).Seconds()*float64(min(rate, frameRate)))
	}
	p.ticked = now
	// Rounding to the nearest keeps one step in every frame at the display's own rate.
	switch steps := int64(p.due + 0.25); {
	case p.stride != nil:
	case rate == FullSpeed:
		p.advance(nil)
	case steps > 0:
		if p.due -= float64(steps); rate < frameRate {
			steps, p.due = 1, min(p.due, 0.5)
		}
		p.advance(p.generations(steps * max(1, rate/frameRate)))
	}
}

func (p *Player) generations(steps int64) *big.Int {
	return new(big.Int).Mul(p.stepSize, big.NewInt(steps))
}

// advance plays a number of generations, or for nil as many as fit into a frame.
func (p *Player) advance(generations *big.Int) {
	m, leap := p.m, protocol.LifeLeap{Generations: generations, Continues: p.begun}
	if p.begun = true; p.stepSize.BitLen() > 1 {
		leap.Step = p.stepSize
	}
	p.stride = worker.Do(m.engine, protocol.LifePlay, leap, func(_ protocol.LifeMoment, err error) {
		p.stride = nil
		m.Keeper.travelled()
		m.View.repaint()
		if err != nil && !worker.IsCancelled(err) {
			p.Pause()
			m.Refuse(err)
		} else if p.playing && p.Rate() == FullSpeed && !m.device.Hidden() {
			p.advance(nil) // at once, so that the worker does not idle until the next frame
		}
	})
}

// running reports whether the board plays or jumps.
func (p *Player) running() bool { return p.playing || p.m.Tasks.busy(jumpTask) }

// rest does what waits for the board to stand still.
func (p *Player) rest() {
	p.m.View.announce()
	p.surveySoon()
}

// surveySoon lets the worker fill in the time line and the ages, if the board then stands still.
func (p *Player) surveySoon() {
	m := p.m
	if p.stopSurvey != nil {
		p.stopSurvey()
	}
	p.stopSurvey = m.tab.Clock.After(surveyDelay, func() {
		if m.Board.Ready() && m.screen != nil && !p.running() {
			worker.Do(m.engine, protocol.LifeSurvey, protocol.None{}, func(protocol.None, error) { m.View.repaint() })
		}
	})
}
