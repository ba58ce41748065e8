package life

import (
	"math/big"
	"time"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/notation"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// speeds are generations a second. From 60 on they are powers of two a frame, which suits HashLife.
var speeds = [...]int64{1, 2, 4, 8, 15, 30, 60, 120, 240, 960, 3840, 15360, fullSpeed}

const (
	fullSpeed  = 0
	usualSpeed = 4
	frameRate  = 60
)

// player moves the board through the generations.
type player struct {
	playing    bool
	wasPlaying bool          // when the last screen left
	begun      bool          // this run already has its step in Undo
	ticked     time.Duration // when the last frame was, or 0
	due        float64       // steps that the clock has earned
	stride     *worker.Request
	jumps      []*worker.Request
	scrub      scrub

	stopSurvey browser.Stop
}

// interrupt cancels what the worker is computing, so that a command need not wait. Playing goes on.
func (p *player) interrupt() {
	p.stride.Cancel()
	for _, jump := range p.jumps {
		jump.Cancel()
	}
}

func (t *session) togglePlay() {
	t.leaveLink()
	if t.player.playing {
		t.pause()
		t.rest()
	} else {
		t.play()
	}
}

func (t *session) play() {
	if p := &t.player; t.ready && t.mounted() {
		p.interrupt()
		p.playing, p.begun, p.ticked, p.due = true, false, 0, 1
		t.frames.ask(t.frame)
		t.render()
	}
}

// playUnasked plays because a link says so, unless that could do the visitor harm.
func (t *session) playUnasked() {
	switch {
	case t.status.Flashes:
		page.Tab().Notices.Tell(i18n.T("life.play.flashes"))
	case browser.ReducedMotion():
		page.Tab().Notices.Tell(i18n.T("life.play.reduced-motion"))
	default:
		t.play()
	}
}

func (t *session) pause() {
	t.player.interrupt()
	if t.player.playing {
		t.player.playing = false
		t.render()
	}
}

// tick keeps the board at its speed. It runs in every frame while playing.
func (t *session) tick(now time.Duration) {
	const mostBehind = 4 // steps; a board that cannot keep up does not rush later
	p, speed := &t.player, speeds[t.options.speed]
	if p.ticked != 0 {
		p.due = min(mostBehind, p.due+(now-p.ticked).Seconds()*float64(min(speed, frameRate)))
	}
	p.ticked = now
	// Rounding to the nearest keeps one step in every frame at the display's own rate.
	switch steps := int64(p.due + 0.25); {
	case p.stride != nil:
	case speed == fullSpeed:
		t.stride(nil)
	case steps > 0:
		if p.due -= float64(steps); speed < frameRate {
			steps, p.due = 1, min(p.due, 0.5)
		}
		t.stride(big.NewInt(steps * max(1, speed/frameRate)))
	}
}

// stride plays a number of generations, or for nil as many as fit into a frame.
func (t *session) stride(generations *big.Int) {
	p := &t.player
	journey := protocol.LifeJourney{Way: protocol.LifePlay, Generation: generations, Continues: p.begun}
	p.begun = true
	p.stride = worker.Do(t.engine, protocol.LifeTravel, journey, func(_ protocol.LifeMoment, err error) {
		p.stride = nil
		t.changed()
		t.repaint()
		if err != nil && !worker.IsCancelled(err) {
			t.pause()
			t.refuse(err, nil)
		} else if p.playing && speeds[t.options.speed] == fullSpeed && !browser.Hidden() {
			t.stride(nil) // at once, so that the worker does not idle until the next frame
		}
	})
}

// jump makes a journey that the visitor has asked for.
func (t *session) jump(journey protocol.LifeJourney, then func()) {
	t.leaveLink()
	t.travel(journey, then)
}

// travel pauses and makes a journey at full speed. then, which may be nil, runs if it got there.
func (t *session) travel(journey protocol.LifeJourney, then func()) {
	if !t.ready {
		return
	}
	t.keeper.giveWay()
	p := &t.player
	// Steps add up, so that none of many quick key presses is lost. Any other journey replaces those before it.
	if step := journey.Way == protocol.LifeBy && journey.Generation.BitLen() == 1; p.playing || !step || t.showsTask() {
		t.pause()
	}
	p.jumps = append(p.jumps, run(t, "life.task.jump", protocol.LifeTravel, journey, func(moment protocol.LifeMoment, err error) {
		p.jumps = p.jumps[1:] // they take turns in the worker, so they end in order
		p.scrub.busy = len(p.jumps) > 0
		defer t.scrubOn()
		t.changed()
		if err != nil {
			t.refuse(err, nil)
			return
		}
		t.reach(moment)
		t.repaint()
		t.rest()
		if then != nil {
			then()
		}
	}))
}

func (t *session) step(generations int64) {
	t.jump(protocol.LifeJourney{Way: protocol.LifeBy, Generation: big.NewInt(generations)}, nil)
}

func (t *session) reset() { t.jump(protocol.LifeJourney{Way: protocol.LifeReset}, nil) }

// goTo jumps to a generation that the visitor has typed.
func (t *session) goTo(text string) {
	n, relative, ok := notation.Generation(text)
	if !ok {
		page.Tab().Notices.Refuse(problem.New("life.time.unreadable", link.Quote(text), notation.MostDigits))
		return
	}
	page.Tab().Notices.Clear()
	journey := protocol.LifeJourney{Way: protocol.LifeTo, Generation: n}
	if relative {
		journey.Way = protocol.LifeBy
	}
	t.jump(journey, nil)
}

// rest does what waits for the board to stand still.
func (t *session) rest() {
	t.announce()
	t.surveySoon()
}

// surveySoon lets the worker fill in the time line and the ages, if the board then stands still.
func (t *session) surveySoon() {
	p := &t.player
	if p.stopSurvey != nil {
		p.stopSurvey()
	}
	p.stopSurvey = browser.After(200*time.Millisecond, func() {
		if t.ready && t.mounted() && !p.playing {
			worker.Do(t.engine, protocol.LifeSurvey, protocol.None{}, func(protocol.None, error) { t.repaint() })
		}
	})
}
