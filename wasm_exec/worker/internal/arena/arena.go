// Package arena is the worker's side of the arena exhibit.
//
// It holds one current match. The match is played to its end as soon as the
// page asks, however slowly the user watches it: the engine remembers every
// round, so playing, rewinding and scrubbing only choose which round to show.
// The debugger needs the rovers' live variables, which no history has, so it
// plays a second copy of the match up to the round in question.
package arena

import (
	"bytes"
	"slices"

	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/linker"
)

type service struct {
	compiler *arena.Compiler
	loading  host.Lane
	table    *table
	console  console
}

// Register makes the host answer the arena's calls.
func Register(h *host.Host) {
	s := &service{compiler: arena.NewCompiler(linker.New())}
	s.console.compiler = s.compiler
	s.console.register(h)
	host.Handle(h, protocol.WarmUp, s.warmUp)
	host.Handle(h, protocol.ArenaClasses, drawClasses)
	host.Handle(h, protocol.ArenaObjects, s.drawObjects)
	host.Handle(h, protocol.ArenaCheck, s.check)
	host.Handle(h, protocol.ArenaComplete, s.complete)
	host.Handle(h, protocol.ArenaLoad, s.load)
	host.Handle(h, protocol.ArenaClose, s.close)
	host.Handle(h, protocol.ArenaRun, atTable(s, (*table).run))
	host.Handle(h, protocol.ArenaShow, atTable(s, (*table).show))
	host.Handle(h, protocol.ArenaTrace, atTable(s, (*table).trace))
	host.Handle(h, protocol.ArenaConsole, atTable(s, (*table).console))
	host.Handle(h, protocol.ArenaDebug, atTable(s, (*table).debug))
	host.Handle(h, protocol.ArenaInspect, atTable(s, (*table).inspect))
	host.Handle(h, protocol.ArenaTry, atTable(s, (*table).try))
	host.Handle(h, protocol.ArenaExamine, atTable(s, (*table).examine))
}

// atTable serves a call from the current match.
func atTable[In, Out any](s *service, serve func(*table, *host.Job, In) (Out, error)) func(*host.Job, In) (Out, error) {
	return func(job *host.Job, in In) (out Out, err error) {
		if s.table == nil {
			return out, problem.New("arena.screen.no-match")
		}
		return serve(s.table, job, in)
	}
}

func (s *service) load(job *host.Job, in protocol.ArenaSetup) ([]protocol.ArenaChecked, error) {
	s.loading.Cancel()
	if err := s.loading.Enter(job); err != nil {
		return nil, err
	}
	terrain, _, err := arena.ParseMap(in.Map)
	if ownWorld := in.Map == "" && len(in.Rovers) == 1 && in.Rovers[0].Project != nil; err != nil && !ownWorld {
		return nil, err
	}
	t := &table{setup: arena.Setup{Map: terrain, Rules: in.Rules, Seed: in.Seed}, recording: in.Recording}
	if in.Task != nil && len(in.Rovers) > 0 && len(in.Recording.Steps) == 0 { // nothing done by hand is judged
		t.exercise = &exercise{examiner: arena.NewExaminer(s.compiler, *in.Task), trial: in.Task.Trials[in.Trial], index: in.Trial}
	}
	var known []entrant
	if s.table != nil {
		known = s.table.entrants
	}
	var checked []protocol.ArenaChecked
	for _, rover := range in.Rovers {
		e := s.enter(rover, slices.Concat(t.entrants, known))
		t.entrants = append(t.entrants, e)
		t.setup.Seats = append(t.setup.Seats, e.program)
		checked = append(checked, e.checked)
		if err := job.Yield(); err != nil {
			return nil, err
		}
	}
	if t.match, err = t.newPlayback(); err != nil {
		return nil, err
	}
	if len(in.Rovers) == 1 && in.Rovers[0].Project != nil { // it has no board to show before its world is built
		if err := t.match.Construct(job.Yield); err != nil {
			return nil, err
		}
	}
	s.replace(t)
	return checked, nil
}

func (s *service) close(*host.Job, protocol.None) (protocol.None, error) {
	s.loading.Cancel()
	s.replace(nil)
	return protocol.None{}, nil
}

func (s *service) replace(t *table) {
	if s.table != nil {
		s.table.leave()
	}
	s.table = t
}

// table is the current match and what it was made from.
type table struct {
	setup     arena.Setup
	recording arena.Recording
	entrants  []entrant
	exercise  *exercise // nil unless the match is a trial of a task

	playing host.Lane
	match   *playback

	debugging host.Lane
	replay    *replay
}

func (t *table) leave() {
	t.playing.Cancel()
	t.debugging.Cancel()
}

// finish plays the match to its end, calling act() anew until that has happened again times.
func (t *table) finish(job *host.Job, again int) error {
	if err := t.playing.Enter(job); err != nil {
		return err
	}
	return t.match.play(toTheEnd, again, func() error {
		job.Report(t.match.Round())
		return job.Yield()
	})
}

func (t *table) run(job *host.Job, in protocol.ArenaRunRequest) (protocol.ArenaOutcome, error) {
	if err := t.finish(job, in.Again); err != nil {
		return protocol.ArenaOutcome{}, err
	}
	outcome := protocol.ArenaOutcome{Result: t.match.result(), Troubles: t.match.Troubles()}
	for seat := range t.entrants {
		outcome.Courses = append(outcome.Courses, condense(t.match.Course(seat)))
	}
	if t.exercise != nil {
		return t.exercise.judge(t.entrants[0].rover, outcome, job.Yield)
	}
	return outcome, nil
}

func (t *table) trace(job *host.Job, _ protocol.None) (protocol.ArenaText, error) {
	if err := t.finish(job, 0); err != nil {
		return protocol.ArenaText{}, err
	}
	var trace bytes.Buffer
	err := t.match.WriteTrace(&trace)
	return protocol.ArenaText{Bytes: trace.Bytes()}, err
}

func (t *table) console(job *host.Job, _ protocol.None) (protocol.ArenaText, error) {
	if err := t.finish(job, 0); err != nil {
		return protocol.ArenaText{}, err
	}
	return protocol.ArenaText{Bytes: []byte(t.match.Console(-1, t.match.Round()))}, nil
}
