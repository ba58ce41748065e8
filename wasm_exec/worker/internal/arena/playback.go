package arena

import (
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// playback is a match that goes as far as the page wants it to. Under the practice rules
// it calls act() anew, and in a mission it ends with the round in which the goal is reached.
type playback struct {
	*arena.Match
	exercise *exercise
	again    int // how often act() has been called anew
	reached  bool
}

func newPlayback(setup arena.Setup, e *exercise) (*playback, error) {
	match, err := arena.NewMatch(setup)
	return &playback{Match: match, exercise: e}, err
}

// play goes on until a number of rounds is complete or the match has ended, with act() called anew so often in all.
func (p *playback) play(rounds, again int, yield func() error) error {
	for p.Round() < rounds && !p.reached {
		if p.Over() {
			if p.again >= again || !p.Again() {
				return nil
			}
			p.again++
		}
		if err := p.Step(yield); err != nil {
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
