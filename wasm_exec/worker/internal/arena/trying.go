package arena

import (
	"slices"

	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

func (t *table) try(job *host.Job, _ protocol.None) (protocol.ArenaTried, error) {
	if err := t.playing.Enter(job); err != nil {
		return nil, err
	}
	for !t.match.IsThrough() {
		if _, err := t.match.Advance(0, job.Yield); err != nil {
			return nil, err
		}
		if err := job.Yield(); err != nil {
			return nil, err
		}
	}
	outcomes := slices.Clone(t.match.Outcomes)
	for i, step := range t.recording.Steps {
		if step.Kind == arena.CallStep && t.isBroken(step.Target) {
			outcomes[i].Result, outcomes[i].Fault = arena.StepOutcome{}.Result, problem.New("trying.broken")
		}
	}
	return outcomes, nil
}

// isBroken reports whether the code of a call's target does not compile, so that a stand-in has its seat.
func (t *table) isBroken(target int) bool {
	return t.entrants[min(max(target, 0), len(t.entrants)-1)].checked.Class == ""
}

// examine needs live objects, which no history has. So like the debugger it plays a second copy of the match.
func (t *table) examine(job *host.Job, spot protocol.ArenaSpot) (found protocol.ArenaExamined, err error) {
	match, err := t.newPlayback()
	if err == nil {
		err = match.Construct(job.Yield)
	}
	if err == nil {
		err = match.play(spot.Round, spot.Again, job.Yield)
	}
	if err != nil {
		return found, err
	}
	found.Objects, found.Constructors = match.Objects(spot.Cell, spot.German), match.Constructors()
	if slices.ContainsFunc(found.Objects, func(o arena.Object) bool { return t.isBroken(o.Target) }) {
		return found, problem.New("trying.broken")
	}
	return found, nil
}
