package arena

import (
	"math"

	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// toTheEnd is more rounds than any match has.
const toTheEnd = math.MaxInt32

// playback is a match that goes as far as the page wants it to. In a mission it ends with the round in which the goal is reached.
type playback struct {
	*arena.Playback
	exercise *exercise
	reached  bool
}

func (t *table) newPlayback() (*playback, error) {
	match, err := arena.NewPlayback(t.setup, t.recording)
	return &playback{Playback: match, exercise: t.exercise}, err
}

// play goes on until a number of rounds is complete or the match has ended, with act() called anew so often in all.
func (p *playback) play(rounds, again int, yield func() error) error {
	for p.Round() < rounds && !p.reached {
		if more, err := p.Advance(again, yield); err != nil || !more {
			return err
		}
		p.reached = p.exercise != nil && p.exercise.trial.IsReachedIn(p.Match)
	}
	return nil
}

// result is the match's, with the goal as the reason for its end if it was that.
func (p *playback) result() arena.Result {
	result := p.Result()
	if p.reached {
		result.End = problem.New("arena.end.goal")
	}
	return result
}
