package referee

import (
	"sort"

	"tickwerk/engines/problem"
)

// Result is how a match stands or has ended.
type Result struct {
	Rounds int              `json:"rounds"`
	End    *problem.Problem `json:"end,omitempty"` // why it is over; nil while it runs
	Places []Place          `json:"places"`        // best first
}

// CanGoOn reports whether the match has ended in a way after which act() can be called anew.
func (r Result) CanGoOn() bool {
	return r.End != nil && (r.End.Code == endReturned || r.End.Code == EndStopped || r.End.Code == EndStill)
}

// Place is one rover's part of a result.
type Place struct {
	Seat     int    `json:"seat"`
	Rank     int    `json:"rank"` // from 1; equal amounts share a rank
	Class    string `json:"class"`
	Name     string `json:"name"`
	Minerals int    `json:"minerals"`
	Winner   bool   `json:"winner,omitempty"` // has rank 1, and minerals
}

// Result ranks the rovers by their minerals.
func (g *Game) Result() Result {
	places := make([]Place, len(g.Rovers))
	for seat, r := range g.Rovers {
		places[seat] = Place{Seat: seat, Class: r.Class, Name: r.Name, Minerals: r.Minerals}
	}
	sort.SliceStable(places, func(a, b int) bool { return places[a].Minerals > places[b].Minerals })
	for i := range places {
		p := &places[i]
		if p.Rank = i + 1; i > 0 && p.Minerals == places[i-1].Minerals {
			p.Rank = places[i-1].Rank
		}
		p.Winner = p.Rank == 1 && p.Minerals > 0
	}
	return Result{Rounds: g.Completed(), End: g.End, Places: places}
}
