package host

import (
	"slices"
	"time"

	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// reportGap is the least time between two progress reports of a job.
const reportGap = 100 * time.Millisecond

// Job is one request in progress.
type Job struct {
	host       *Host
	id         int
	resume     func() (struct{}, bool)
	suspend    func(struct{}) bool
	cancelled  bool
	lane       *Lane
	reported   time.Time
	afterwards func()
}

// Yield lets other requests run if the slice is used up. It fails with
// protocol.Cancelled once the job is cancelled. It reads the browser's clock,
// which takes about a microsecond: call it every 0.1 to 1 ms of work.
func (j *Job) Yield() error {
	if h := j.host; !j.cancelled && !h.Now().Before(h.deadline) {
		h.ready = append(h.ready, j)
		j.suspend(struct{}{})
	}
	return j.Err()
}

// Afterwards has some work done once the job's answer is on its way, while the page is busy with that.
func (j *Job) Afterwards(work func()) { j.afterwards = work }

// Cancel makes the job's Yield fail from now on.
func (j *Job) Cancel() { j.cancelled = true }

// Err returns the problem protocol.Cancelled if the job is cancelled, or else nil.
func (j *Job) Err() error {
	if j.cancelled {
		return problem.New(protocol.Cancelled)
	}
	return nil
}

// Report tells the page how far the job is, in a value of the call's own
// choosing. Reports that follow each other within 100 ms are dropped.
func (j *Job) Report(progress any) { j.ReportWith(func() any { return progress }) }

// ReportWith is Report for a value that is too dear to make only to be dropped.
func (j *Job) ReportWith(progress func() any) {
	if now := j.host.Now(); now.Sub(j.reported) >= reportGap {
		j.reported = now
		_ = j.host.answer(j.id, protocol.Progress, progress()) // the result matters, a report does not
	}
}

// Lane lets jobs take turns at state that they change. The zero Lane is free.
type Lane struct {
	jobs []*Job // the holder, then those waiting
}

// Enter waits until the jobs that entered earlier have ended, and holds the
// lane until this job ends. It fails if the job was cancelled by then. A job
// enters at most one lane.
func (l *Lane) Enter(j *Job) error {
	j.lane = l
	l.jobs = append(l.jobs, j)
	if len(l.jobs) > 1 {
		j.suspend(struct{}{})
	}
	return j.Err()
}

// Cancel cancels the job that holds the lane and all that wait for it.
func (l *Lane) Cancel() {
	for _, job := range l.jobs {
		job.Cancel()
	}
}

// Busy reports whether a job holds the lane.
func (l *Lane) Busy() bool { return len(l.jobs) > 0 }

// LeaveLane lets the next job in before this one ends.
func (j *Job) LeaveLane() {
	if l := j.lane; l != nil {
		j.lane = nil
		shift(&l.jobs)
		if l.Busy() {
			j.host.ready = slices.Insert(j.host.ready, 0, l.jobs[0])
		}
	}
}
