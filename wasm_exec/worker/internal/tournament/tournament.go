// Package tournament is the worker's side of a tournament: it reads hand-ins,
// checks entries and plays the matches that the page assigns to it. It keeps
// the compiled entrants and nothing of any match.
package tournament

import (
	"slices"

	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/linker"
)

type service struct {
	lane     host.Lane // the page sends the next batch early; it waits here
	compiler *arena.Compiler
	schedule arena.Schedule
	runner   *arena.Runner
}

// Register makes h answer the tournament's calls.
func Register(h *host.Host) {
	s := &service{compiler: arena.NewCompiler(linker.New())}
	host.Handle(h, protocol.TournamentRead, read)
	host.Handle(h, protocol.TournamentCheck, s.check)
	host.Handle(h, protocol.TournamentLoad, s.load)
	host.Handle(h, protocol.TournamentPlay, s.play)
}

func read(job *host.Job, in protocol.TournamentUploads) (arena.Delivery, error) {
	if in.Projects {
		return arena.ReadProjects(in.Files, job.Yield)
	}
	return arena.ReadHandIns(in.Files, job.Yield)
}

func (s *service) check(job *host.Job, rovers []arena.Rover) ([]*problem.Problem, error) {
	faults := make([]*problem.Problem, len(rovers))
	for i, rover := range rovers {
		if err := job.Yield(); err != nil {
			return nil, err
		}
		_, diagnostics := s.compiler.Compile(rover)
		if first := slices.IndexFunc(diagnostics, func(d arena.Diagnostic) bool { return !d.Warning }); first >= 0 {
			faults[i] = &diagnostics[first].Problem
		}
	}
	return faults, nil
}

func (s *service) load(job *host.Job, t *arena.Tournament) (none protocol.None, err error) {
	if err := s.lane.Enter(job); err != nil {
		return none, err
	}
	if s.schedule, err = arena.NewSchedule(t); err != nil {
		return none, err
	}
	s.runner, err = arena.NewRunner(s.compiler, t)
	return none, err
}

func (s *service) play(job *host.Job, matches []int) ([]arena.Outcome, error) {
	if err := s.lane.Enter(job); err != nil {
		return nil, err
	}
	outcomes := make([]arena.Outcome, len(matches))
	for i, match := range matches {
		if s.runner == nil || match < 0 || match >= s.schedule.Len() {
			return nil, problem.New(problem.Internal, "no such match")
		}
		var err error
		if outcomes[i], err = s.runner.Play(s.schedule.At(match), job.Yield); err != nil {
			return nil, err
		}
	}
	return outcomes, nil
}
