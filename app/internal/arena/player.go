package arena

import (
	"math"
	"time"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
)

// speeds are the rounds a second that the slider offers.
var speeds = [...]int{1, 2, 4, 8, 15, 30, 60, 240, 960}

const (
	usualSpeed = 3 // an index into speeds
	// frameRate is the most frames a second. Faster speeds skip rounds.
	frameRate = 30
	// theEnd is a round beyond that of any match.
	theEnd = math.MaxInt32
)

// player shows the worker's current match, one round at a time.
type player struct {
	client  *worker.Client
	changed func()
	// These are nil for a player that only plays.
	wake        func() // loads the line-up again, when the match is stale
	breakpoints func() []protocol.ArenaBreakpoint
	halted      func() // the debugger has stopped

	epoch   int // counts loads, so that late answers about an earlier match are dropped
	chapter int // counts all changes but those from round to round
	frames  int // counts the frames shown

	setup   protocol.ArenaSetup
	again   int
	loaded  bool
	stale   bool     // a seated rover has been edited, or the worker has died
	revived bool     // this match has outlived a worker already
	waiting []func() // for the match to be loaded
	checks  []protocol.ArenaChecked
	played  int
	outcome *protocol.ArenaOutcome

	view   protocol.ArenaView // what is wanted
	asked  *protocol.ArenaView
	frame  protocol.ArenaFrame
	state  *arena.State
	glide  time.Duration
	speed  int
	ticked time.Time
	ticker browser.Stop // nil while paused

	debugging
}

func newPlayer(client *worker.Client, changed func()) *player {
	p := &player{client: client, changed: changed, speed: usualSpeed, view: protocol.ArenaView{Console: -1}}
	client.OnDeath = p.mourn
	return p
}

// ask sends a call about the current match. done hears only of success, and only while that match is current.
func ask[In, Out any](p *player, call protocol.Call[In, Out], in In, done func(Out)) *worker.Request {
	epoch := p.epoch
	return worker.Do(p.client, call, in, func(out Out, err error) {
		switch {
		case epoch != p.epoch || worker.IsCancelled(err) || worker.IsDeath(err):
		case err != nil:
			p.spoil()
			page.Tab().Notices.Refuse(err)
		default:
			done(out)
		}
	})
}

func (p *player) turnPage() {
	p.chapter++
	p.changed()
}

// load replaces the match, and shows its start.
func (p *player) load(setup protocol.ArenaSetup, again int) {
	p.pause()
	p.leaveDebugger()
	p.epoch++
	p.setup, p.again, p.loaded, p.stale, p.revived = setup, again, false, false, false
	p.waiting, p.checks, p.played, p.outcome, p.asked = nil, nil, 0, nil, nil
	p.view.Round, p.frame = 0, protocol.ArenaFrame{}
	if p.view.Console >= len(setup.Rovers) {
		p.view.Console = -1
	}
	if p.state == nil { // the ground need not wait for the worker to start
		p.state = bareGround(setup)
	}
	ask(p, protocol.ArenaLoad, setup, func(checks []protocol.ArenaChecked) {
		p.loaded, p.checks = true, checks
		p.fetch()
		p.run()
		for _, do := range p.waiting {
			do()
		}
		p.waiting = nil
		p.turnPage()
	})
	p.turnPage()
}

func bareGround(setup protocol.ArenaSetup) *arena.State {
	m, _, err := arena.ParseMap(setup.Map)
	if err != nil {
		return &arena.State{Board: arena.Board{Width: 1, Height: 1, Cells: make([]arena.Cell, 1)}}
	}
	return &arena.State{Board: m.Board(setup.Seed)}
}

// whenLoaded calls do as soon as the worker has the match.
func (p *player) whenLoaded(do func()) {
	if p.loaded {
		do()
	} else {
		p.waiting = append(p.waiting, do)
	}
}

func (p *player) run() {
	epoch, again := p.epoch, p.again
	request := ask(p, protocol.ArenaRun, protocol.ArenaRunRequest{Again: again}, func(outcome protocol.ArenaOutcome) {
		if again == p.again {
			p.outcome, p.played = &outcome, outcome.Result.Rounds
			p.seek(p.view.Round)
			p.turnPage()
		}
	})
	worker.OnProgress(request, func(played int) {
		if epoch == p.epoch {
			p.played = max(p.played, played)
			p.fetch()
			p.changed()
		}
	})
}

// spoil marks the match as no longer that of the line-up. It stays on show until the user plays again.
func (p *player) spoil() {
	p.pause()
	p.leaveDebugger()
	p.stale = true
	p.turnPage()
}

func (p *player) freshen() {
	if p.stale && p.wake != nil {
		p.wake()
	}
}

// mourn brings the match back in a new worker, but only once: it may be what killed the old one.
func (p *player) mourn(cause error) {
	if round, shown := p.view.Round, p.round(); p.revived || p.stale {
		p.loaded = false
		p.spoil()
	} else {
		p.load(p.setup, p.again)
		p.revived, p.view.Round, p.played = true, round, shown
	}
	page.Tab().Notices.Refuse(cause)
}

func (p *player) close() {
	p.pause()
	p.epoch++
	p.client.OnDeath = nil
	if p.client.Running() {
		worker.Do(p.client, protocol.ArenaClose, protocol.None{}, nil)
	}
}

// fetch asks for the wanted round, with at most one request on its way.
func (p *player) fetch() {
	if !p.loaded || p.asked != nil || p.stop != nil {
		return
	}
	view := p.view
	p.asked = &view
	ask(p, protocol.ArenaShow, view, func(frame protocol.ArenaFrame) {
		p.asked, p.played = nil, max(p.played, frame.Played)
		if p.stop == nil {
			p.show(frame)
		}
		if p.view != view || frame.Round < min(view.Round, p.played) {
			p.fetch()
		}
	})
}

func (p *player) show(frame protocol.ArenaFrame) {
	p.glide = 0
	if step := frame.Round - p.frame.Round; p.frame.Cells != nil && -1 <= step && step <= 1 {
		p.glide = 250 * time.Millisecond
		if p.playing() {
			p.glide = min(p.interval(), 500*time.Millisecond)
		}
	}
	wasAtEnd := p.atEnd()
	p.frame, p.state = frame, frame.State()
	p.frames++
	if p.atEnd() {
		p.pause()
	}
	if p.atEnd() != wasAtEnd {
		p.chapter++
	}
	p.changed()
}

// seek wants a round. One that has not been played yet is shown when it has.
func (p *player) seek(round int) {
	if p.outcome != nil {
		round = min(round, p.played)
	}
	p.view.Round = max(0, round)
	p.fetch()
}

// atEnd reports whether the last round of the match is on show.
func (p *player) atEnd() bool {
	return p.outcome != nil && p.stop == nil && p.frame.Cells != nil && p.frame.Round == p.played
}

// round is the round on show, or the one that the user is waiting for.
func (p *player) round() int { return min(p.view.Round, p.played) }

func (p *player) playing() bool { return p.ticker != nil }

func (p *player) interval() time.Duration {
	return time.Second / time.Duration(min(speeds[p.speed], frameRate))
}

func (p *player) play() {
	p.freshen()
	if p.atEnd() {
		p.seek(0)
	}
	p.pause()
	p.ticker, p.ticked = browser.Every(p.interval(), p.tick), time.Now()
	p.scout()
	p.turnPage()
}

func (p *player) pause() {
	if p.playing() {
		p.ticker()
		p.ticker = nil
		p.turnPage()
	}
}

func (p *player) toggle() {
	if p.playing() {
		p.pause()
	} else {
		p.play()
	}
}

func (p *player) tick() {
	if !p.loaded || p.scouting || p.asked != nil {
		return
	}
	rounds, elapsed := 1, min(time.Since(p.ticked), time.Second/4)
	if p.ticked = time.Now(); speeds[p.speed] >= frameRate { // a slow device skips more
		rounds = max(1, int(math.Round(elapsed.Seconds()*float64(speeds[p.speed]))))
	}
	next := min(p.round()+rounds, max(p.played, p.round()+1))
	if p.ahead != nil && next >= p.ahead.Round {
		p.halt(p.ahead)
	} else {
		p.seek(next)
	}
}

func (p *player) setSpeed(speed int) {
	p.speed = speed
	if p.playing() {
		p.ticker()
		p.ticker = browser.Every(p.interval(), p.tick)
	}
}

// jump pauses at a round.
func (p *player) jump(round int) {
	p.pause()
	p.leaveDebugger()
	p.seek(round)
}

func (p *player) rewind() {
	p.freshen()
	p.jump(0)
}

func (p *player) back() { p.jump(p.round() - 1) }

func (p *player) forward() {
	p.freshen()
	p.jump(p.round() + 1)
}

func (p *player) finish() {
	p.freshen()
	p.jump(theEnd)
}

// callAgain goes on with another call of act(), as the practice rules allow.
func (p *player) callAgain() {
	p.again++
	p.outcome = nil
	p.run()
	p.play()
}

func (p *player) setDetails(on bool) {
	if p.view.Details != on {
		p.view.Details = on
		p.fetch()
	}
}

// errorAt returns why a seat's rover does not compile, or nil.
func (p *player) errorAt(seat int) error {
	if seat < len(p.checks) {
		if fault := p.checks[seat].FirstError(); fault != nil {
			return fault
		}
	}
	return nil
}
