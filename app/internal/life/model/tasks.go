package model

import (
	"slices"
	"time"

	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// TaskKind says what a task does. It is also a key of the catalogues.
type TaskKind string

const (
	openTask     TaskKind = "life.task.open"
	editTask     TaskKind = "life.task.edit"
	jumpTask     TaskKind = "life.task.jump"
	exportTask   TaskKind = "life.task.export"
	identifyTask TaskKind = "life.task.identify"
	censusTask   TaskKind = "life.task.census"
)

// taskDelay is how long a task may take unnoticed.
const taskDelay = 250 * time.Millisecond

// Task is a request that may take long. After a moment it shows its progress and can be cancelled.
type Task struct {
	Kind TaskKind
	Done float64 // from 0 to 1, or below 0 if that is not known

	request *worker.Request
	reports int
	shown   bool
}

// Tasks holds the tasks that are running, the oldest first.
type Tasks struct {
	m       *Model
	running []*Task
}

// run sends a call as a task.
func run[In, Out any](m *Model, kind TaskKind, call protocol.Call[In, Out], in In, done func(Out, error)) {
	task := &Task{Kind: kind, Done: -1}
	end := m.Tasks.begin(task)
	task.request = worker.Do(m.engine, call, in, func(out Out, err error) {
		end()
		done(out, err)
	})
	worker.OnProgress(task.request, func(share float64) { m.Tasks.report(task, share) })
}

func (t *Tasks) begin(task *Task) (end func()) {
	t.running = append(t.running, task)
	stop := t.m.tab.Clock.After(taskDelay, func() {
		task.shown = true
		t.m.render()
	})
	return func() {
		stop()
		t.running = slices.DeleteFunc(t.running, func(other *Task) bool { return other == task })
		if task.shown {
			t.m.render()
		}
	}
}

func (t *Tasks) report(task *Task, share float64) {
	if share > 0 {
		task.Done = share
	}
	// Each picture is taken from the time of the work that it shows.
	if task.reports++; task.reports%2 == 0 {
		t.m.View.repaint()
	}
	t.m.render()
}

// Shown returns the task whose progress is on the screen, or nil.
func (t *Tasks) Shown() *Task {
	if i := slices.IndexFunc(t.running, func(task *Task) bool { return task.shown }); i >= 0 {
		return t.running[i]
	}
	return nil
}

// CancelAll asks the worker to stop all tasks.
func (t *Tasks) CancelAll() {
	for _, task := range t.running {
		task.request.Cancel()
	}
}

func (t *Tasks) cancel(kinds ...TaskKind) {
	for _, task := range t.running {
		if slices.Contains(kinds, task.Kind) {
			task.request.Cancel()
		}
	}
}

// busy reports whether a task of one of the kinds is running.
func (t *Tasks) busy(kinds ...TaskKind) bool {
	return slices.ContainsFunc(t.running, func(task *Task) bool { return slices.Contains(kinds, task.Kind) })
}
