package arena

import (
	"slices"

	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// exercise is the task of which the current match is one trial.
type exercise struct {
	examiner *arena.Examiner
	trial    arena.Trial
	index    int // of the trial
}

// judge tries the pupil's rover in all trials. What it lacks in the one on show is said first.
func (e *exercise) judge(rover arena.Rover, outcome protocol.ArenaOutcome, yield func() error) (protocol.ArenaOutcome, error) {
	report, err := e.examiner.Check(rover, false, yield)
	if outcome.Report, outcome.Missing = report, report.Fault; err != nil || report.Fault != nil {
		return outcome, err
	}
	erred := slices.IndexFunc(outcome.Troubles, func(t arena.Entry) bool { return t.Seat == 0 && t.Kind == arena.Error })
	failed := slices.IndexFunc(report.Verdicts, func(v arena.Verdict) bool { return v.Failure() != nil })
	switch shown := report.Verdicts[e.index]; {
	case erred >= 0:
		outcome.Missing = problem.New("arena.mission.error", outcome.Troubles[erred].Round)
	case shown.Failure() != nil:
		outcome.Missing = shown.Failure()
	case failed >= 0:
		outcome.Missing = problem.New("course.missing.other-map", failed+1)
	}
	return outcome, nil
}
