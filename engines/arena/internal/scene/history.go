package scene

import (
	"cmp"
	"slices"
)

// History holds the scene at the end of every round, as what changed from the round before.
type History struct {
	changes []change
	rounds  []round
	latest  []Actor

	// shown is the scene after so many changes. Playing only ever moves it forward.
	shown   map[int32]Actor
	applied int
}

type change struct {
	Actor
	gone bool
}

type round struct {
	stage   Stage
	changes int // up to its end
}

// Size returns the number of changes.
func (h *History) Size() int { return len(h.changes) }

// Shows reports whether the latest round ended with this scene.
func (h *History) Shows(s Scene) bool {
	return len(h.rounds) > 0 && h.rounds[len(h.rounds)-1].stage == s.Stage && slices.Equal(h.latest, s.Actors)
}

// Add appends a round, and returns the texts that are new in it.
func (h *History) Add(s Scene) (said []string) {
	if !slices.Equal(h.latest, s.Actors) {
		before := make(map[int32]Actor, len(h.latest))
		for _, a := range h.latest {
			before[a.ID] = a
		}
		for _, a := range s.Actors {
			if before[a.ID] != a {
				h.changes = append(h.changes, change{Actor: a})
			}
			if a.Says != "" && before[a.ID].Says != a.Says {
				said = append(said, a.Says)
			}
			delete(before, a.ID)
		}
		for _, a := range before {
			h.changes = append(h.changes, change{a, true})
		}
	}
	h.latest, h.rounds = s.Actors, append(h.rounds, round{s.Stage, len(h.changes)})
	return said
}

// At returns the scene at the end of a round, or of the nearest one that has been added. Before the first it is one empty cell.
func (h *History) At(number int) Scene {
	if len(h.rounds) == 0 {
		return Scene{Stage: Stage{Width: 1, Height: 1, CellSize: 1}}
	}
	r := h.rounds[max(0, min(number, len(h.rounds)-1))]
	if h.shown == nil || h.applied > r.changes {
		h.shown, h.applied = map[int32]Actor{}, 0
	}
	for ; h.applied < r.changes; h.applied++ {
		if c := h.changes[h.applied]; c.gone {
			delete(h.shown, c.ID)
		} else {
			h.shown[c.ID] = c.Actor
		}
	}
	s := Scene{Stage: r.stage}
	for _, a := range h.shown {
		s.Actors = append(s.Actors, a)
	}
	s.Sort()
	return s
}

// Sort puts the actors into the order of painting.
func (s *Scene) Sort() {
	slices.SortFunc(s.Actors, func(a, b Actor) int { return cmp.Or(cmp.Compare(a.Layer, b.Layer), cmp.Compare(a.ID, b.ID)) })
}
