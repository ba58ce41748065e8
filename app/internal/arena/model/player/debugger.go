package player

import (
	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// Debugger stops a rover in mid-turn.
//
// While a match with breakpoints plays, the worker has already run ahead to
// the next one. The player goes on showing whole rounds until it gets there.
type Debugger struct {
	Inspector

	player  *Player
	ahead   *protocol.ArenaStop // found, but not reached yet
	moving  bool                // the worker is looking for the next stop
	moves   int                 // counts the moves, so that a late answer is dropped
	request *worker.Request
}

func newDebugger(p *Player) *Debugger {
	return &Debugger{player: p, Inspector: Inspector{
		Ask: func(query protocol.ArenaQuery, done func(protocol.ArenaScope)) {
			ask(p, protocol.ArenaInspect, query, done)
		},
		Moved:   p.options.Stopped,
		Changed: p.revise,
	}}
}

func (d *Debugger) move(move protocol.ArenaMove, arrived func(*protocol.ArenaStop)) {
	d.cancel()
	p, moves := d.player, d.moves
	d.moving = true
	p.WhenLoaded(func() {
		if moves != d.moves {
			return
		}
		move.Breakpoints, move.View, move.Open = p.options.Breakpoints(), p.View, d.Unfolded
		move.Again, move.View.Details = p.Again, true
		d.request = ask(p, protocol.ArenaDebug, move, func(stop protocol.ArenaStop) {
			if moves == d.moves {
				d.moving = false
				arrived(&stop)
			}
		})
	})
}

func (d *Debugger) cancel() {
	d.request.Cancel()
	d.moves++
	d.moving, d.ahead = false, nil
}

// LookAhead finds the next breakpoint of a match that is playing. Call it when the breakpoints have changed.
func (d *Debugger) LookAhead() {
	p := d.player
	if !p.Playing() {
		return
	}
	if p.options.Breakpoints == nil || len(p.options.Breakpoints()) == 0 {
		d.leave()
		return
	}
	move := protocol.ArenaMove{Stride: protocol.ArenaContinue}
	if d.Stop == nil {
		move.From = p.Round() + 1
	}
	d.move(move, func(stop *protocol.ArenaStop) {
		if !stop.Ended && stop.Round <= p.Round()+1 {
			d.halt(stop)
			return
		}
		d.leave()
		if !stop.Ended {
			d.ahead = stop
		}
	})
}

// Enter stops at the first line that a seat runs in a round.
func (d *Debugger) Enter(round, seat int) {
	d.player.reloadIfStale()
	d.player.Pause()
	d.move(protocol.ArenaMove{From: max(1, round), Seat: seat, Stride: protocol.ArenaInto}, d.halt)
}

// Step goes on from a stop.
func (d *Debugger) Step(stride protocol.ArenaStride) {
	switch {
	case d.Stop == nil || d.moving:
	case stride == protocol.ArenaContinue:
		d.player.Play()
	default:
		d.move(protocol.ArenaMove{Seat: d.Stop.Seat, Stride: stride}, d.halt)
	}
}

func (d *Debugger) halt(stop *protocol.ArenaStop) {
	p := d.player
	if end := p.RecordedEnd(); d.Stop != nil && d.Stop.Round <= end && (stop.Ended || stop.Round > end) {
		p.Jump(end) // a step out of the last call does not lead on into act()
		return
	}
	if stop.Ended {
		p.Jump(lastRound)
		return
	}
	p.Pause()
	d.Stop, d.Call, d.ahead, p.View.Round = stop, 0, nil, max(0, stop.Round-1)
	p.show(stop.Frame)
	p.options.Stopped()
	p.revise()
}

func (d *Debugger) leave() {
	d.cancel()
	if d.Stop != nil {
		d.Stop = nil
		d.player.revise()
	}
}
