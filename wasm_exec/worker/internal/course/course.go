// Package course is the worker's side of the teacher's courses: it takes goals from a solution, and checks a class's answers.
package course

import (
	"reflect"

	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/linker"
)

type service struct {
	lane     host.Lane
	compiler *arena.Compiler
	// The examiner of the last task is kept, since drawing its unseen trials costs as much as several pupils.
	examiner *arena.Examiner
	examines protocol.CourseAnswers
}

// Register makes h answer the calls about courses.
func Register(h *host.Host) {
	s := &service{compiler: arena.NewCompiler(linker.New())}
	host.Handle(h, protocol.CourseTakeGoals, s.takeGoals)
	host.Handle(h, protocol.CourseCheck, s.check)
}

func (s *service) takeGoals(job *host.Job, task arena.Task) ([]arena.Trial, error) {
	if err := s.lane.Enter(job); err != nil {
		return nil, err
	}
	return arena.NewExaminer(s.compiler, task).TakeGoals(job.Yield)
}

func (s *service) check(job *host.Job, in protocol.CourseAnswers) ([]arena.Report, error) {
	if err := s.lane.Enter(job); err != nil {
		return nil, err
	}
	if task := (protocol.CourseAnswers{Task: in.Task, Secret: in.Secret}); !reflect.DeepEqual(task, s.examines) {
		examiner := arena.NewExaminer(s.compiler, in.Task)
		if err := examiner.DrawUnseen(in.Secret, job.Yield); err != nil {
			return nil, err
		}
		s.examiner, s.examines = examiner, task
	}
	reports := make([]arena.Report, len(in.Rovers))
	for i, rover := range in.Rovers {
		var err error
		if reports[i], err = s.examiner.Check(rover, true, job.Yield); err != nil {
			return nil, err
		}
	}
	return reports, nil
}
