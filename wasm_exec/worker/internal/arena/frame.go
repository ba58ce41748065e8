package arena

import (
	"unicode/utf8"

	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

const (
	// consoleTail is how many bytes of a console a frame carries.
	consoleTail = 8 << 10
	// coursePoints is the most points on a line of the chart.
	coursePoints = 300
)

func (t *table) show(_ *host.Job, view protocol.ArenaView) (protocol.ArenaFrame, error) {
	view.Round = max(0, min(view.Round, t.match.Round()))
	return frame(t.match.Match, t.match.At(view.Round), view), nil
}

// frame packs a state with the details of view's round.
func frame(match *arena.Match, state arena.State, view protocol.ArenaView) protocol.ArenaFrame {
	f := protocol.NewArenaFrame(state)
	f.Played = match.Round()
	if view.Trails {
		for seat := range state.Rovers {
			var cells []byte
			for _, point := range match.Trail(seat, view.Round) {
				cells = append(cells, byte(point.X), byte(point.Y))
			}
			f.Trails = append(f.Trails, cells)
		}
	}
	if view.Details {
		f.Log = match.Log(view.Round)
		if view.Console < len(state.Rovers) {
			f.Console, f.ConsoleCut = tail(match.Console(view.Console, view.Round))
		}
	}
	return f
}

func tail(text string) (end string, cut bool) {
	start := len(text) - consoleTail
	if start <= 0 {
		return text, false
	}
	for start < len(text) && !utf8.RuneStart(text[start]) {
		start++
	}
	return text[start:], true
}

// condense picks evenly spaced rounds, always the first and the last among them.
func condense(samples []arena.Sample) protocol.ArenaCourse {
	var course protocol.ArenaCourse
	points := min(len(samples), coursePoints)
	for i := range points {
		sample := samples[i*(len(samples)-1)/max(1, points-1)]
		course.Energy = append(course.Energy, sample.Energy)
		course.Water = append(course.Water, sample.Water)
		course.Minerals = append(course.Minerals, sample.Minerals)
	}
	return course
}
