package lineup

import (
	"slices"

	"tickwerk/engines/arena"
)

// TakesCalls reports whether the user may call methods and place things.
func (l Lineup) TakesCalls() bool { return l.Rules.Name == Practice && len(l.Seats) > 0 }

// Record appends a step to the recording. One that joins a rover names the seat
// of a rover of the wanted class, and is changed to name the new seat that it gets.
func (l *Lineup) Record(step *arena.Step) error {
	if step.Kind == arena.JoinStep {
		if err := l.Seat(l.Seats[step.Target]); err != nil {
			return err
		}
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
func (l Lineup) WithoutRecording() Lineup {
	for _, step := range slices.Backward(l.Recording.Steps) {
		if step.Kind == arena.JoinStep && step.Target == len(l.Seats)-1 {
			l.Seats = l.Seats[:step.Target]
		}
	}
	l.Recording = arena.Recording{}
	return l
}

// Outdates reports whether the line-up still has the recording of an earlier one, on another board or with other rovers.
func (l Lineup) Outdates(earlier Lineup) bool {
	return !l.Recording.IsEmpty() && l.Recording.Equal(earlier.Recording) &&
		(l.Map.Text != earlier.Map.Text || l.OnMap != earlier.OnMap ||
			l.Seed != earlier.Seed || !l.TakesCalls() || !slices.Equal(l.Seats, earlier.Seats))
}
