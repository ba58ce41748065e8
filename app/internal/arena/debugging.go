package arena

import (
	"slices"

	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// debugging is the player's part in the debugger.
//
// While a match with breakpoints plays, the worker has already run ahead to
// the next one. The player goes on showing whole rounds until it gets there.
type debugging struct {
	stop  *protocol.ArenaStop // on show
	ahead *protocol.ArenaStop // found, but not reached yet

	open []string // the paths of the variables that the user has unfolded

	scouting bool // the worker is looking for the next stop
	moves    int  // counts the moves, so that a late answer is dropped
	request  *worker.Request
}

func (p *player) move(move protocol.ArenaMove, arrived func(*protocol.ArenaStop)) {
	p.callOff()
	moves := p.moves
	p.scouting = true
	p.whenLoaded(func() {
		if moves != p.moves {
			return
		}
		move.Breakpoints, move.View, move.Open = p.breakpoints(), p.view, p.open
		move.Again, move.View.Details = p.again, true
		p.request = ask(p, protocol.ArenaDebug, move, func(stop protocol.ArenaStop) {
			if moves == p.moves {
				p.scouting = false
				arrived(&stop)
			}
		})
	})
}

func (p *player) callOff() {
	p.request.Cancel()
	p.moves++
	p.scouting, p.ahead = false, nil
}

// scout finds the next breakpoint for a match that is playing.
func (p *player) scout() {
	move := protocol.ArenaMove{Stride: protocol.ArenaContinue}
	if p.stop == nil {
		move.From = p.round() + 1
	}
	if p.breakpoints == nil || len(p.breakpoints()) == 0 {
		p.leaveDebugger()
		return
	}
	p.move(move, func(stop *protocol.ArenaStop) {
		if !stop.Ended && stop.Round <= p.round()+1 {
			p.halt(stop)
			return
		}
		p.leaveDebugger()
		if !stop.Ended {
			p.ahead = stop
		}
	})
}

// enter stops at the first line that a seat runs in a round.
func (p *player) enter(round, seat int) {
	p.pause()
	p.move(protocol.ArenaMove{From: max(1, round), Seat: seat, Stride: protocol.ArenaInto}, p.halt)
}

// stride goes on from a stop.
func (p *player) stride(stride protocol.ArenaStride) {
	switch {
	case p.stop == nil || p.scouting:
	case stride == protocol.ArenaContinue:
		p.play()
	default:
		p.move(protocol.ArenaMove{Seat: p.stop.Seat, Stride: stride}, p.halt)
	}
}

func (p *player) halt(stop *protocol.ArenaStop) {
	if stop.Ended {
		p.jump(theEnd)
		return
	}
	p.pause()
	p.stop, p.ahead, p.view.Round = stop, nil, max(0, stop.Round-1)
	p.show(stop.Frame)
	p.halted()
	p.turnPage()
}

// inspect shows the variables of one call of the stack.
func (p *player) inspect(call int) {
	stop := p.stop
	ask(p, protocol.ArenaInspect, protocol.ArenaQuery{Call: call, Open: p.open}, func(scope protocol.ArenaScope) {
		stop.Scope = scope
		p.turnPage()
	})
}

// unfold shows or hides the parts of a variable.
func (p *player) unfold(call int, path string) {
	if i := slices.Index(p.open, path); i >= 0 {
		p.open = slices.Delete(p.open, i, i+1)
	} else {
		p.open = append(p.open, path)
	}
	p.inspect(call)
}

func (p *player) leaveDebugger() {
	p.callOff()
	if p.stop != nil {
		p.stop = nil
		p.turnPage()
	}
}

// strideOfKey knows the keys that debuggers usually have.
func strideOfKey(key string, shift bool) (stride protocol.ArenaStride, ok bool) {
	switch {
	case key == "F8":
		return protocol.ArenaContinue, true
	case key == "F10":
		return protocol.ArenaOver, true
	case key == "F11" && shift:
		return protocol.ArenaOut, true
	}
	return protocol.ArenaInto, key == "F11"
}
