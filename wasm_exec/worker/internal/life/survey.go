package life

import (
	"math/big"
	"time"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

const (
	surveyTime    = 400 * time.Millisecond // for each of the two parts of a survey
	largestSurvey = 1 << 20                // bytes of a board
)

// replay plays a time line in a universe of its own.
type replay struct {
	line     *timeline
	universe *life.Universe
	begun    bool
}

func (r *replay) seek(target *big.Int, yield func() error) error {
	cells := r.line.marks[r.line.find(target)].cells
	if r.begun {
		cells = r.line.detour(r.universe.Generation(), target)
	}
	if cells != nil {
		if err := r.universe.Load(*cells, yield); err != nil {
			return err
		}
	}
	r.begun = true
	if err := r.universe.AdvanceTo(target, yield); err != nil {
		return err
	}
	return yield() // the engine need not, if it had little to do
}

// replay returns a replay of the time line as it is now. The caller closes its universe.
func (s *service) replay() *replay {
	line := timeline{marks: append([]mark(nil), s.line.marks...)}
	if s.line.edited {
		line.add(mark{cells: s.snapshot(), edit: true})
	}
	return &replay{line: &line, universe: life.New(s.scratchOptions())}
}

func (s *service) survey(job *host.Job, _ protocol.None) (protocol.None, error) {
	s.surveys.Cancel()
	if err := s.surveys.Enter(job); err != nil || s.lane.Busy() || s.line.marks[0].cells.Size() > largestSurvey {
		return protocol.None{}, err
	}
	past := s.replay()
	defer past.universe.Close()
	for _, part := range []func(*replay, func() error) error{s.surveyAges, s.surveyGraph} {
		// A survey only adds detail, so one that runs out of time or memory just ends.
		_ = part(past, s.hurried(job, surveyTime))
		if job.Err() != nil {
			break
		}
	}
	return protocol.None{}, job.Err()
}

func (s *service) surveyGraph(past *replay, yield func() error) error {
	before := s.line.first()
	for column := 1; column < protocol.LifeGraphColumns; column++ {
		generation := s.line.at(float64(column) / (protocol.LifeGraphColumns - 1))
		if generation.Cmp(before) > 0 && !s.line.graph.Knows(before, generation) {
			if err := past.seek(generation, yield); err != nil {
				return err
			}
			s.line.graph.Note(generation, past.universe.Population())
		}
		before = generation
	}
	return nil
}

func (s *service) surveyAges(past *replay, yield func() error) error {
	if !s.painter.ages.wanted() {
		return nil
	}
	var counted ages
	counted.aim(s.painter.ages.lens)
	present := s.universe.Generation()
	for generation := later(s.line.first(), plus(present, -protocol.ToneRamp)); generation.Cmp(present) <= 0; generation = plus(generation, 1) {
		if err := past.seek(generation, yield); err != nil {
			return err
		}
		counted.observe(past.universe, 1)
	}
	s.painter.ages = counted
	return nil
}
