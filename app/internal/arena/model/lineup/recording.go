package lineup

import (
	"slices"

	"tickwerk/engines/arena"
)

// TakesCalls reports whether the user may call methods and place things.
func (l Lineup) TakesCalls() bool { return l.Rules.Name == Practice && len(l.Seats) > 0 }

// Record appends a step to the recording. One that puts down a rover without a seat adds a seat, for the class of the first.
func (l *Lineup) Record(step *arena.Step) error {
	if step.Thing == arena.RoverThing && step.Target >= len(l.Seats) {
		if err := l.Seat(l.Seats[0]); err != nil {
			return err
		}
		step.Kind = arena.JoinStep
		step.Target = len(l.Seats) - 1
	}
	l.Recording = arena.Recording{Steps: append(slices.Clip(l.Recording.Steps), step)}
	return l.Recording.Validate()
}

// Amend replaces a step of the recording by an edited copy.
func (l *Lineup) Amend(index int, edit func(*arena.Step)) {
	step := *l.Recording.Steps[index]
	edit(&step)
	l.Recording.Steps = slices.Clone(l.Recording.Steps)
	l.Recording.Steps[index] = &step
}

// WithoutRecording returns the line-up as it was before anything was done by hand.
func (l Lineup) WithoutRecording() Lineup { return l.WithSteps(0) }

// WithSteps returns the line-up with only the first steps of its recording, and without the rovers that joined later.
func (l Lineup) WithSteps(kept int) Lineup {
	for _, step := range slices.Backward(l.Recording.Steps[kept:]) {
		if step.Kind == arena.JoinStep && step.Target == len(l.Seats)-1 && step.Target > 0 {
			l.Seats = l.Seats[:step.Target]
		}
	}
	l.Recording = arena.Recording{Steps: l.Recording.Steps[:kept]}
	return l
}

// Outdates reports whether the line-up still has the recording of an earlier one, on another board or with other rovers.
func (l Lineup) Outdates(earlier Lineup) bool {
	return !l.Recording.IsEmpty() && l.Recording.Equal(earlier.Recording) &&
		(l.Map.Text != earlier.Map.Text || l.OnMap != earlier.OnMap ||
			l.Seed != earlier.Seed || !l.TakesCalls() || !slices.Equal(l.Seats, earlier.Seats))
}
