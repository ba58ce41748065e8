package league

import (
	"slices"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/problem"
)

// streamHeats is the random stream that draws the heats. A match uses lower numbers.
const streamHeats = 32

// Fixture is one match of a tournament.
type Fixture struct {
	Map   int    `json:"map"` // an index into the tournament's maps
	Seed  uint64 `json:"seed,string"`
	Seats []int  `json:"seats"` // indices into its entrants
}

// Outcome is what a match adds to the standings.
type Outcome struct {
	Minerals []int `json:"m"`           // by seat
	Faulty   []int `json:"f,omitempty"` // the seats that had a turn end in an error
}

// Schedule numbers the matches of a tournament.
//
// Each map with each seed is one block. In a league a block has every ordered
// pair, so each duel is played from both sides. In heats the players stand in
// a ring, each seat is a fixed distance along it, and the ring moves on by one
// for each heat: everybody has every seat, and so every start cell, once.
type Schedule struct {
	players      []int
	heatSize     int
	maps, blocks int
	seed         uint64
}

// NewSchedule returns the schedule of a tournament, or why it cannot be played.
func NewSchedule(t *Tournament) (Schedule, error) {
	s := t.schedule()
	switch {
	case len(s.players) < 2:
		return Schedule{}, problem.New("tournament.plan.few")
	case len(t.Maps) == 0:
		return Schedule{}, problem.New("tournament.plan.no-map")
	}
	if err := t.check(); err != nil {
		return Schedule{}, err
	}
	if s.Len() > MaxMatches {
		return Schedule{}, problem.New("tournament.limit.matches", s.Len(), MaxMatches)
	}
	return s, nil
}

func (t *Tournament) schedule() Schedule {
	s := Schedule{players: t.Players(), maps: len(t.Maps), blocks: len(t.Maps) * t.Seeds, seed: t.Seed}
	s.heatSize = min(t.HeatSize, len(s.players))
	return s
}

// Matches returns how many matches the tournament would have before its final, even beyond the limit.
func (t *Tournament) Matches() int { return t.schedule().Len() }

func (s Schedule) blockSize() int {
	n := len(s.players)
	if s.heatSize > 0 {
		return n
	}
	return n * (n - 1)
}

// Len returns the number of matches.
func (s Schedule) Len() int { return s.blocks * s.blockSize() }

// At returns a match, counted from 0.
func (s Schedule) At(match int) Fixture {
	n, block, i := len(s.players), match/s.blockSize(), match%s.blockSize()
	f := Fixture{Map: block % s.maps, Seed: s.seed + uint64(block/s.maps)}
	if s.heatSize == 0 {
		f.Seats = []int{s.players[i%n], s.players[(i+1+i/n)%n]}
		return f
	}
	chance := random.New(s.seed, streamHeats, uint64(block))
	ring, distances := slices.Clone(s.players), make([]int, n)
	for d := range distances {
		distances[d] = d
	}
	random.Shuffle(chance, ring)
	random.Shuffle(chance, distances)
	for _, d := range distances[:s.heatSize] {
		f.Seats = append(f.Seats, ring[(i+d)%n])
	}
	return f
}
