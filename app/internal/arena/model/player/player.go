// Package player shows a match that the worker plays.
//
// The worker plays the whole match at once and remembers every round. Watching
// it is only a matter of asking for rounds, with at most one request on its way.
package player

import (
	"time"

	"tickwerk/app/internal/clock"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// Everybody stands for all seats where a console is chosen.
const Everybody = -1

// Options are what a player needs of its surroundings.
type Options struct {
	Client  *worker.Client
	Notices *notice.Board
	Clock   clock.Clock
	Every   func(interval time.Duration, tick func()) (stop func()) // paces the frames
	Changed func()

	// These are nil for a player that only plays.
	Reload      func() // loads the line-up again, when the match is stale
	Breakpoints func() []protocol.ArenaBreakpoint
	Stopped     func() // the debugger has come to a stop
}

// Status is what there is to show. Only the player writes it.
type Status struct {
	Revision int // counts all changes but those from round to round
	Frames   int // counts the frames shown

	Setup   protocol.ArenaSetup
	Again   int                    // how often act() was called anew
	Stale   bool                   // a seated rover has been edited, or the worker has died twice
	Played  int                    // the rounds that can be shown so far
	Outcome *protocol.ArenaOutcome // nil until the match has been played to its end
	Tried   protocol.ArenaTried    // what became of the recording's steps, as far as that is known

	View  protocol.ArenaView // what is wanted
	Frame protocol.ArenaFrame
	State *arena.State
	Glide time.Duration // how long the rovers take to move into this frame
	Speed int           // an index into Speeds
}

// Player holds the worker's current match, and the round of it that is on show.
type Player struct {
	Status
	Debugger *Debugger

	options Options
	epoch   int // counts loads, so that late answers about an earlier match are dropped
	loaded  bool
	revived bool     // this match has outlived a worker already
	waiting []func() // for the match to be loaded
	checks  []protocol.ArenaChecked
	asking  bool // a frame is on its way

	toRecordedEnd bool // no round has been asked for since the match was loaded

	lastTick   time.Time
	stopTicker func() // nil while paused
}

// New returns a player with no match.
func New(options Options) *Player {
	p := &Player{options: options, Status: Status{Speed: UsualSpeed, View: protocol.ArenaView{Console: Everybody}}}
	p.Debugger = newDebugger(p)
	options.Client.OnDeath = p.revive
	return p
}

// ask sends a call about the current match. done hears only of success, and only while that match is current.
func ask[In, Out any](p *Player, call protocol.Call[In, Out], in In, done func(Out)) *worker.Request {
	epoch := p.epoch
	return worker.Do(p.options.Client, call, in, func(out Out, err error) {
		switch {
		case epoch != p.epoch || worker.IsCancelled(err) || worker.IsDeath(err):
		case err != nil:
			p.MarkStale()
			p.options.Notices.Refuse(err)
		default:
			done(out)
		}
	})
}

func (p *Player) revise() {
	p.Revision++
	p.options.Changed()
}

// Load replaces the match, and shows its start or the end of its recording.
func (p *Player) Load(setup protocol.ArenaSetup, again int) {
	p.Pause()
	p.Debugger.leave()
	p.epoch++
	p.keepTried(setup)
	p.Setup, p.Again, p.Stale, p.Played, p.Outcome = setup, again, false, 0, nil
	p.loaded, p.revived, p.waiting, p.checks, p.asking = false, false, nil, nil, false
	p.View.Round, p.Frame, p.toRecordedEnd = 0, protocol.ArenaFrame{}, true
	if p.View.Console >= len(setup.Rovers) {
		p.View.Console = Everybody
	}
	if p.State == nil { // the ground need not wait for the worker to start
		p.State = Ground(setup)
	}
	ask(p, protocol.ArenaLoad, setup, func(checks []protocol.ArenaChecked) {
		p.checks = checks
		p.try(p.begin)
	})
	p.revise()
}

// begin shows the match that the worker has loaded, and has it played to its end.
func (p *Player) begin() {
	waiting := p.waiting
	p.loaded, p.waiting = true, nil
	for _, do := range waiting {
		do()
	}
	p.fetch()
	p.run()
	p.revise()
}

// Ground returns the board of a match without its rovers.
func Ground(setup protocol.ArenaSetup) *arena.State {
	m, _, err := arena.ParseMap(setup.Map)
	if err != nil {
		return &arena.State{Board: arena.Board{Width: 1, Height: 1, Cells: make([]arena.Cell, 1)}}
	}
	return &arena.State{Board: m.Board(setup.Seed)}
}

// WhenLoaded calls do as soon as the worker has the match, unless another replaces it first.
func (p *Player) WhenLoaded(do func()) {
	if p.loaded {
		do()
	} else {
		p.waiting = append(p.waiting, do)
	}
}

func (p *Player) run() {
	epoch, again := p.epoch, p.Again
	request := ask(p, protocol.ArenaRun, protocol.ArenaRunRequest{Again: again}, func(outcome protocol.ArenaOutcome) {
		if again == p.Again {
			p.Outcome, p.Played = &outcome, outcome.Result.Rounds
			p.seek(p.View.Round)
			p.revise()
		}
	})
	worker.OnProgress(request, func(played int) {
		if epoch == p.epoch {
			p.Played = max(p.Played, played)
			p.fetch()
			p.options.Changed()
		}
	})
}

// MarkStale notes that the match is not that of the line-up any more. It stays on show until the user plays again.
func (p *Player) MarkStale() {
	p.Pause()
	p.Debugger.leave()
	p.Stale = true
	p.revise()
}

func (p *Player) reloadIfStale() {
	if p.Stale && p.options.Reload != nil {
		p.options.Reload()
	}
}

// revive brings the match back in a new worker, but only once: it may be what killed the old one.
func (p *Player) revive(cause error) {
	if wanted, shown := p.View.Round, p.Round(); p.revived || p.Stale {
		p.loaded = false
		p.MarkStale()
	} else {
		p.Load(p.Setup, p.Again)
		p.revived, p.View.Round, p.Played, p.toRecordedEnd = true, wanted, shown, false
	}
	p.options.Notices.Refuse(cause)
}

// Close frees the match. Answers that are still on their way are dropped.
func (p *Player) Close() {
	p.Pause()
	p.epoch++
	client := p.options.Client
	if client.OnDeath = nil; client.Running() {
		worker.Do(client, protocol.ArenaClose, protocol.None{}, nil)
	}
}

// fetch asks for the wanted round, unless a frame is on its way.
func (p *Player) fetch() {
	if !p.loaded || p.asking || p.Debugger.Stop != nil {
		return
	}
	view := p.View
	p.asking = true
	ask(p, protocol.ArenaShow, view, func(frame protocol.ArenaFrame) {
		p.asking, p.Played = false, max(p.Played, frame.Played)
		if p.Debugger.Stop == nil {
			p.show(frame)
		}
		if p.View != view || frame.Round < min(view.Round, p.Played) {
			p.fetch()
		}
	})
}

func (p *Player) show(frame protocol.ArenaFrame) {
	p.Glide = 0
	if step := frame.Round - p.Frame.Round; p.Frame.Cells != nil && -1 <= step && step <= 1 {
		p.Glide = 250 * time.Millisecond
		if p.Playing() {
			p.Glide = min(p.interval(), 500*time.Millisecond)
		}
	}
	wasAtEnd := p.AtEnd()
	p.Frame, p.State = frame, frame.State()
	p.Frames++
	if p.AtEnd() {
		p.Pause()
	}
	if p.AtEnd() != wasAtEnd {
		p.Revision++
	}
	p.options.Changed()
}

// seek wants a round. One that has not been played yet is shown when it has.
func (p *Player) seek(round int) {
	if p.Outcome != nil {
		round = min(round, p.Played)
	}
	p.View.Round, p.toRecordedEnd = max(0, round), false
	p.fetch()
}

// ShowDetails says whether frames bring the log and the console.
func (p *Player) ShowDetails(on bool) {
	if p.View.Details != on {
		p.View.Details = on
		p.fetch()
	}
}

// ShowTrails says whether frames bring the rovers' trails.
func (p *Player) ShowTrails(on bool) {
	p.View.Trails = on
	p.fetch()
}

// ShowConsole chooses whose console the frames bring: a seat's, or Everybody's.
func (p *Player) ShowConsole(seat int) {
	p.View.Console = seat
	p.fetch()
}

// Export gives done the trace or the console of the whole match.
func (p *Player) Export(call protocol.Call[protocol.None, protocol.ArenaText], done func([]byte)) {
	p.reloadIfStale()
	p.WhenLoaded(func() {
		ask(p, call, protocol.None{}, func(text protocol.ArenaText) { done(text.Bytes) })
	})
}

// Checked returns what the compiler has said of a seat's rover, if it has spoken.
func (p *Player) Checked(seat int) protocol.ArenaChecked {
	if seat < len(p.checks) {
		return p.checks[seat]
	}
	return protocol.ArenaChecked{}
}

// CompileError returns why a seat's rover does not compile, or nil.
func (p *Player) CompileError(seat int) *problem.Problem {
	if seat < len(p.checks) && !p.Stale {
		return p.checks[seat].FirstError()
	}
	return nil
}
