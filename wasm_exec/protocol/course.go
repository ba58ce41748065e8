package protocol

import "tickwerk/engines/arena"

const (
	// CourseTakeGoals returns a task's trials with the values that its solution achieves.
	CourseTakeGoals Call[arena.Task, []arena.Trial] = "course.take-goals"
	// CourseCheck tries rovers in a task, also on unseen seeds. Each report ends with the first failure.
	CourseCheck Call[CourseAnswers, []arena.Report] = "course.check"
)

// CourseAnswers are some pupils' rovers for one task of the teacher's own copy.
type CourseAnswers struct {
	Task   arena.Task
	Secret uint64 // of its course
	Rovers []arena.Rover
}
