package life

import (
	"cmp"
	"time"

	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/picture"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

const (
	surveyTime    = 400 * time.Millisecond // for each of the two parts of a survey
	largestSurvey = 1 << 20                // bytes of a board
)

// surveyor plays the time line again in a universe of its own, for what a jump has left out.
type surveyor struct{ *board }

func (s surveyor) survey(job *host.Job, _ protocol.None) (protocol.None, error) {
	s.surveys.Cancel()
	if err := s.surveys.Enter(job); err != nil || s.lane.Busy() || s.player.Line.Start().Cells.Size() > largestSurvey {
		return protocol.None{}, err
	}
	if line := s.player.Line; line.First().Cmp(later(line.Last(), s.player.Generation())) == 0 && !s.ages.Wanted() {
		return protocol.None{}, nil // nothing has been left out yet
	}
	past := s.replay()
	defer past.Close()
	for _, part := range []func(*timeline.Player, func() error) error{s.countAges, s.fillGraph} {
		// A survey only adds detail, so one that runs out of time or memory just ends.
		_ = part(past, s.hurried(job, surveyTime))
		if job.Err() != nil {
			break
		}
	}
	return protocol.None{}, job.Err()
}

func (s surveyor) fillGraph(past *timeline.Player, yield func() error) error {
	line := s.player.Line
	before := line.First()
	for column := range protocol.LifeGraphColumns {
		generation := line.At(float64(column) / (protocol.LifeGraphColumns - 1))
		if column == 0 || generation.Cmp(before) > 0 && !line.Graph.Knows(before, generation) {
			if err := cmp.Or(past.Seek(generation, yield), yield()); err != nil {
				return err
			}
			line.Graph.Note(generation, past.Universe.Population())
		}
		before = generation
	}
	return nil
}

func (s surveyor) countAges(past *timeline.Player, yield func() error) error {
	if !s.ages.Wanted() {
		return nil
	}
	counted, present := s.ages.Fresh(), s.player.Generation()
	for at := later(past.Line.First(), plus(present, -picture.OldestAge)); at.Cmp(present) <= 0; at = plus(at, 1) {
		if err := cmp.Or(past.Seek(at, yield), yield()); err != nil {
			return err
		}
		counted.Observe(past.Universe, 1)
	}
	s.ages = counted
	return nil
}
