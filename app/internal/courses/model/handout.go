package model

import (
	"reflect"
	"slices"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/course"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// HandOut gives ready the course without its solutions, unless a task is unfit for pupils. It first
// tries each solution, since goals that were taken from it do not follow a later change of map, seed or rules.
func (m *Model) HandOut(ready func(arenalink.Payload)) {
	c := m.now.course
	if len(c.Tasks) == 0 {
		m.Refuse(problem.New("course.no-task"))
		return
	}
	solved := slices.Clone(c.Tasks)
	for i := range solved {
		if m.Course().IsOwn() {
			solved[i].Solution = m.Tasks.solutionOf(i)
		}
		if fault := solved[i].Unfit(); fault != nil {
			m.refuseTask(i, fault)
			return
		}
	}
	m.trySolutions(solved, func(task int, failure *problem.Problem) {
		payload := arenalink.Payload{Kind: arenalink.Course, Course: c.ForPupils()}
		if c.ID == arena.BuiltinCourseID {
			payload.Course.Tasks = nil // every pupil has them
		}
		switch {
		case !m.Ready() || !reflect.DeepEqual(m.now.course, c):
			m.Refuse(problem.New("course.changed-meanwhile"))
		case failure != nil:
			anyway := notice.Action{Label: i18n.T("course.hand-out.anyway"), TestID: "course-anyway", Do: func() { ready(payload) }}
			m.refuseTask(task, failure, anyway)
		default:
			if !reflect.DeepEqual(solved, c.Tasks) { // the class is checked with the solutions that are on show
				m.editCourse("", func(c *arena.Course) { c.Tasks = solved })
			}
			m.tab.Notices.Clear()
			ready(payload)
		}
	})
}

// refuseTask shows a task, and says what is wrong with it.
func (m *Model) refuseTask(index int, fault *problem.Problem, actions ...notice.Action) {
	m.Tasks.index, m.ShowsClass = index, false
	m.tab.Notices.Refuse(fault.In(course.Numbered(m.now.course, index)), actions...)
}

// trySolutions gives done the first task whose solution does not pass it, with the reason, or else no reason.
func (m *Model) trySolutions(tasks []arena.Task, done func(task int, failure *problem.Problem)) {
	client := m.tab.Workers.New()
	finish := func(task int, failure *problem.Problem) {
		client.Close()
		m.TriesSolutions = false
		done(task, failure)
		m.Changed()
	}
	var try func(task int)
	try = func(task int) {
		switch {
		case task == len(tasks):
			finish(0, nil)
		case tasks[task].Solution == nil:
			try(task + 1)
		default:
			in := protocol.CourseAnswers{Task: tasks[task].ForPupils(), Rovers: []arena.Rover{*tasks[task].Solution}}
			worker.Do(client, protocol.CourseCheck, in, func(reports []arena.Report, err error) {
				if err != nil {
					finish(task, problem.From(err))
				} else if why := reports[0].Failure(); why != nil {
					finish(task, problem.New("course.solution-fails", max(1, len(reports[0].Verdicts)), i18n.Message(why)))
				} else {
					try(task + 1)
				}
			})
		}
	}
	m.TriesSolutions = true
	try(0)
}

// DownloadHandOut downloads the course without its solutions.
func (m *Model) DownloadHandOut() {
	file := course.File(m.now.course.ForPupils())
	m.tab.Download(file.Name, "application/octet-stream", file.Data)
}
