package strips

import "math"

// round is one round under way.
type round struct {
	*Runner
	generations int
	odd         bool
	yield       func() error
	// work is the number of vectors that all cores have stepped.
	work int
	// paused is the milliseconds that the caller's own strip has spent in yields.
	paused float64
}

// cut copies a member's strip into the crew's memory, and returns what is to be done with it.
func (r *round) cut(m *member) Task {
	c := r.crew
	strip := c.shape.strip(m.inner, r.generations)
	room := r.cells.Room(strip.Len())
	copy(c.memory[copy(c.memory, r.format.Ends):], r.format.Wall)
	if r.cells.Cut(c.memory, strip); m.helper == nil {
		clear(c.memory[room.Carried:room.Size])
	}
	c.calls = r.format.schedule(c.calls[:0], c.shape, room, m.inner, r.generations, r.odd)
	return Task{r.format.Module, c.calls, c.memory[:room.Carried], room.Size}
}

func (r *round) paste(m *member) {
	c := r.crew
	strip := c.shape.strip(m.inner, r.generations)
	if m.helper != nil {
		m.helper.Collect(c.memory[:r.cells.Room(strip.Len()).Carried])
	}
	r.cells.Paste(c.memory, strip, m.inner)
}

// run makes the calls of a task on the caller's own core, until they are done or have stepped enough vectors.
func (r *round) run(task Task, enough int, yield func() error) (work int, err error) {
	yielded := 0
	for _, call := range task.Calls {
		work += int(task.Module.Call(int(call.Function), r.crew.memory[:task.Size], call.A, call.B, call.C))
		if work >= enough {
			break
		}
		if (work-yielded)*r.format.Weight >= effortPerYield {
			if yielded, err = work, yield(); err != nil {
				break
			}
		}
	}
	return work, err
}

// alone takes the whole grid as one strip.
func (r *round) alone() (err error) {
	c, own := r.crew, r.crew.own()
	c.team, own.inner = append(c.team[:0], own), Span{0, c.shape.Columns()}
	if r.work, err = r.run(r.cut(own), math.MaxInt, r.yield); err == nil {
		r.paste(own)
	}
	return err
}

// timed runs the caller's own strip, and also returns the milliseconds for each vector.
func (r *round) timed(enough int) (work int, cost float64, err error) {
	now, task := r.crew.helpers.Now, r.cut(r.crew.own())
	began := now()
	r.paused = 0
	work, err = r.run(task, enough, func() error {
		left := now()
		err := r.yield()
		r.paused += now() - left
		return err
	})
	// A strip in which little moves says nothing about the cost of a vector.
	if work*r.format.Weight < effortPerYield {
		return work, 0, err
	}
	return work, (now() - began - r.paused) / float64(work), err
}

// together shares the grid among the team, whose helpers have so many milliseconds.
func (r *round) together(patience float64) error {
	c, now := r.crew, r.crew.helpers.Now
	c.divide()
	if r.gain.wantsProbe() {
		_, cost, err := r.timed(probeEffort / r.format.Weight)
		if err != nil {
			return err
		}
		r.gain.probed(cost)
	}
	began, helping := now(), c.team[:len(c.team)-1]
	for _, m := range helping {
		m.helper.Start(r.cut(m))
		m.finish = now() - began
	}
	work, cost, err := r.timed(math.MaxInt)
	if r.work, c.own().finish = work, now()-began; err == nil {
		err = r.await(now() + patience)
	}
	if err != nil {
		return err
	}
	r.paste(c.own())
	for _, m := range helping {
		r.paste(m)
		work, took := m.helper.Outcome()
		if r.work, m.finish = r.work+work, m.finish+took; cost == 0 && work > 0 {
			cost = took / float64(work)
		}
	}
	c.rebalance()
	r.gain.note(r.usefulWork(), cost, now()-began-r.paused)
	return nil
}

// await returns once all helpers of the team have finished.
func (r *round) await(deadline float64) error {
	c := r.crew
	for c.anyIs(Busy) {
		if c.helpers.Now() > deadline {
			return errLost
		}
		c.helpers.Wait()
		if err := r.yield(); err != nil {
			return err
		}
	}
	if c.anyIs(Gone) {
		return errLost
	}
	return nil
}

// usefulWork estimates the work that was not spent on halos. On average they are half as wide as at first.
func (r *round) usefulWork() int {
	columns := r.crew.shape.Columns()
	return r.work * columns / (columns + len(r.crew.team)*(r.generations/ColumnWidth+1))
}
