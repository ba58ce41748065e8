package life

import (
	"math/big"
	"time"

	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/graph"
)

const (
	playTime    = 14 * time.Millisecond  // of one LifePlay
	noteGap     = 240 * time.Millisecond // between two reports of a jump
	playGap     = 60 * time.Millisecond  // the least work between two checkpoints while playing
	jumpGap     = time.Second            // and during a jump
	thrift      = 50                     // the work between two checkpoints is at least this many times their cost
	backSteps   = 32                     // a rewind leaves a checkpoint this far back, for the steps that tend to follow
	longestGait = 40                     // full speed goes in strides of at most 2^40 generations
)

// pace is what the service has learnt about the speed of the board.
type pace struct {
	stride   uint          // playing goes in steps of 2^stride generations
	unmarked time.Duration // work since the last checkpoint
	markCost time.Duration
}

func (s *service) travel(job *host.Job, journey protocol.LifeJourney) (protocol.LifeMoment, error) {
	err := s.lane.Enter(job)
	if err == nil {
		err = s.move(job, journey)
	}
	return s.moment(), err
}

func (s *service) move(job *host.Job, journey protocol.LifeJourney) error {
	from := s.universe.Generation()
	target, err := s.destination(journey)
	forgets := journey.Way == protocol.LifeReset && s.line.last.Cmp(from) > 0
	if err != nil || target != nil && target.Cmp(from) == 0 && !forgets {
		return err
	}
	s.surveys.Cancel()
	if s.line.edited {
		if err := s.addMark(true, job.Yield); err != nil {
			return err
		}
		s.line.edited = false
	}
	if !journey.Continues || len(s.history.redo) > 0 {
		if err := s.freeze(job.Yield); err != nil {
			return err
		}
		s.record(s.state())
	}

	if journey.Way == protocol.LifePlay {
		err = s.play(job, target)
	} else {
		// Making room for the edit may have moved the start.
		err = s.jump(job, later(target, s.line.first()))
	}
	if err == nil && journey.Way == protocol.LifeReset {
		s.line = newTimeline(s.line.marks[0].cells, s.line.marks[0].soup)
	}
	s.line.note(s.universe.Generation(), s.universe.Population())
	return err
}

// destination returns the generation at which a journey ends, or nil for playing at full speed.
func (s *service) destination(journey protocol.LifeJourney) (*big.Int, error) {
	first := s.line.first()
	switch {
	case journey.Way == protocol.LifeScrub:
		return s.line.at(journey.Share), nil
	case journey.Way == protocol.LifeReset:
		return first, nil
	case journey.Generation == nil:
		return nil, nil
	case journey.Way != protocol.LifeTo:
		return later(first, new(big.Int).Add(s.universe.Generation(), journey.Generation)), nil
	case journey.Generation.Cmp(first) < 0:
		return nil, problem.New("life.time.before-start", journey.Generation, first)
	}
	return journey.Generation, nil
}

// jump goes to a generation in one call of the engine, which then chooses its
// own steps. The time line is kept up from the engine's pauses.
func (s *service) jump(job *host.Job, target *big.Int) error {
	backwards := target.Cmp(s.universe.Generation()) < 0
	if err := s.takeDetour(target, job.Yield); err != nil {
		return err
	}
	from, noted := s.universe.Generation(), s.now()
	defer func() { s.account(s.now().Sub(noted)) }()
	yield := func() error {
		if worked := s.now().Sub(noted); worked >= noteGap {
			generation := s.universe.Generation()
			job.Report(graph.Share(generation, from, target))
			s.account(worked)
			if s.checkpoint(jumpGap, job.Yield) {
				s.line.note(generation, s.universe.Population())
			}
			noted = s.now()
		}
		return job.Yield()
	}
	if shortOf := plus(target, -backSteps); backwards && shortOf.Cmp(plus(from, backSteps)) > 0 {
		if err := s.universe.AdvanceTo(shortOf, yield); err != nil {
			return err
		}
		if err := s.addMark(false, job.Yield); err != nil {
			return err
		}
	}
	return s.painter.ages.advance(s.universe, target, yield)
}

// play advances for about one animation frame, and no further than limit if
// there is one. Its strides are powers of two, which suit HashLife, and grow
// for as long as several of them fit into the frame.
func (s *service) play(job *host.Job, limit *big.Int) error {
	began, strides := s.now(), 0
	for ; s.now().Sub(began) < playTime; strides++ {
		target := plus(s.universe.Generation(), 1<<s.pace.stride)
		if limit != nil {
			if limit.Cmp(s.universe.Generation()) == 0 {
				break
			}
			target = earlier(target, limit)
		}
		if err := s.takeDetour(target, job.Yield); err != nil {
			return err
		}
		if err := s.painter.ages.advance(s.universe, target, job.Yield); err != nil {
			return err
		}
	}
	worked := s.now().Sub(began)
	if strides >= 4 {
		s.pace.stride = min(longestGait, s.pace.stride+1)
	} else if worked > 4*playTime {
		s.pace.stride -= min(1, s.pace.stride)
	}
	s.account(worked)
	// At the longest gait any generation is a few leaps away, and checkpoints would only pile up.
	if s.pace.stride < longestGait {
		s.checkpoint(playGap, job.Yield)
	}
	return nil
}

// takeDetour loads a mark of the time line if the way to target leads through one.
func (s *service) takeDetour(target *big.Int, yield func() error) error {
	if cells := s.line.detour(s.universe.Generation(), target); cells != nil {
		return s.load(cells, yield)
	}
	return nil
}

func (s *service) account(work time.Duration) {
	s.pace.unmarked += work
	s.line.effort += work
}

// checkpoint adds one if enough work has been done since the last. One that is cancelled is left out.
func (s *service) checkpoint(gap time.Duration, yield func() error) (added bool) {
	return s.pace.unmarked >= max(gap, thrift*s.pace.markCost) && s.addMark(false, yield) == nil
}

func (s *service) addMark(edit bool, yield func() error) error {
	began := s.now()
	if err := s.freeze(yield); err != nil {
		return err
	}
	s.line.add(mark{cells: s.frozen, edit: edit})
	s.line.trim(s.budget(), s.universe.Generation())
	s.pace.unmarked, s.pace.markCost = 0, s.now().Sub(began)
	return nil
}
