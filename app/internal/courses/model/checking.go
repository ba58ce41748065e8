package model

import (
	"slices"
	"time"

	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

const (
	// batchSize is how many answers a worker gets at once.
	batchSize = 10
	// While answers are checked, the table is drawn and saved only so often: the page shares the processor.
	drawInterval = time.Second
	drawsPerSave = 5
)

// run is the check of all answers that are unchecked.
type run struct {
	queue     []batch
	clients   []*worker.Client
	open      int // batches that a worker has
	stopTimer func()
}

// batch is some pupils' answers to one task.
type batch struct {
	task   int
	pupils []Pupil
}

// Checking reports whether answers are being checked.
func (c *Class) Checking() bool { return c.run != nil }

// Check tries every unchecked answer against the course as it is now.
func (c *Class) Check() {
	if c.Checking() {
		return
	}
	r := &run{}
	for task := range c.m.now.course.Tasks {
		pending := slices.DeleteFunc(slices.Clone(c.Pupils()), func(p Pupil) bool {
			state, _ := c.Cell(p, task)
			return state != Unchecked
		})
		for pupils := range slices.Chunk(pending, batchSize) {
			r.queue = append(r.queue, batch{task, pupils})
		}
	}
	if len(r.queue) == 0 {
		return
	}
	c.run = r
	c.drawLater(1)
	for range min(c.workers, len(r.queue)) {
		client := c.m.tab.Workers.New()
		r.clients = append(r.clients, client)
		c.feed(r, client)
	}
}

func (c *Class) drawLater(count int) {
	c.run.stopTimer = c.m.tab.Clock.After(drawInterval, func() {
		if count%drawsPerSave == 0 {
			c.m.save()
		}
		c.drawLater(count + 1)
		c.m.Changed()
	})
}

func (c *Class) feed(r *run, client *worker.Client) {
	if len(r.queue) == 0 {
		if r.open == 0 {
			c.Stop()
			c.m.Changed()
		}
		return
	}
	b, own := r.queue[0], c.m.now.course
	r.queue, r.open = r.queue[1:], r.open+1
	task := own.Tasks[b.task]
	answers := protocol.CourseAnswers{Task: task, Secret: own.Secret}
	for _, p := range b.pupils {
		answers.Rovers = append(answers.Rovers, p.Answers[task.ID])
	}
	worker.Do(client, protocol.CourseCheck, answers, func(reports []arena.Report, err error) {
		if r.open--; c.run != r {
			return
		}
		for i, report := range reports {
			b.pupils[i].Checks[task.ID] = check{c.edition(b.task), report}
		}
		switch {
		case err == nil:
		case len(b.pupils) > 1: // try each alone, so that one answer cannot fail the others
			for pupils := range slices.Chunk(b.pupils, 1) {
				r.queue = append(r.queue, batch{b.task, pupils})
			}
		default: // its cell stays unchecked
			c.m.Refuse(problem.From(err).In(b.pupils[0].Label + ", " + task.Title))
		}
		c.feed(r, client)
	})
}

// Stop ends the check. What has been checked stays.
func (c *Class) Stop() {
	if c.Checking() {
		c.halt()
		c.m.save()
	}
}

// halt is Stop without saving.
func (c *Class) halt() {
	if r := c.run; r != nil {
		c.run = nil
		r.stopTimer()
		for _, client := range r.clients {
			client.Close()
		}
	}
}
