// Package pool plays the pending matches of a contest in several workers at once.
package pool

import (
	"slices"
	"time"

	"tickwerk/app/internal/clock"
	"tickwerk/app/internal/tab"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
)

const (
	// A batch should take about so long: little traffic, yet live standings.
	batchTime = 150 * time.Millisecond
	maxBatch  = 200
	// Each worker has its next batch already, so it never waits for a busy page.
	batchesAhead = 2
	// A dead worker is replaced, but not for ever: a match may be what kills it.
	maxDeaths = 3
)

// Pool is a running league. A worker takes its next batch when it has finished
// one, so a slow rover holds up only the worker that runs it.
type Pool struct {
	contest *contest.Contest
	clock   clock.Clock
	queue   []int // matches that no worker has
	members []*member
	deaths  int
	closed  bool
	ended   func(error)
}

// member is one worker of a pool.
type member struct {
	client *worker.Client
	batch  int       // matches in its next batch
	since  time.Time // when it began the batch that it is playing
}

// Start adds the outcomes of the pending matches to c. It calls ended after the last one, or with what stopped it.
func Start(t *tab.Tab, c *contest.Contest, size int, ended func(error)) *Pool {
	p := &Pool{contest: c, clock: t.Clock, queue: c.Pending(), ended: ended}
	for range min(size, len(p.queue)) {
		m := &member{client: t.Workers.New(), batch: 1}
		m.client.OnDeath = func(cause error) { p.replace(m, cause) }
		p.members = append(p.members, m)
		p.load(m)
	}
	return p
}

func (p *Pool) load(m *member) {
	worker.Do(m.client, protocol.TournamentLoad, &p.contest.Tournament, func(_ protocol.None, err error) {
		if p.goesOn(err) {
			m.since = p.clock.Now()
			for range batchesAhead {
				p.feed(m)
			}
		}
	})
}

// goesOn reports whether a worker's answer can be used. A refusal ends the pool.
func (p *Pool) goesOn(err error) bool {
	if !p.closed && err != nil && !worker.IsDeath(err) {
		p.ended(err)
	}
	return !p.closed && err == nil
}

func (p *Pool) feed(m *member) {
	// Batches shrink towards the end, so that all workers finish together.
	size := min(m.batch, 1+len(p.queue)/(2*batchesAhead*len(p.members)), len(p.queue))
	if size == 0 {
		return
	}
	batch := p.queue[:size]
	p.queue = p.queue[size:]
	worker.Do(m.client, protocol.TournamentPlay, batch, func(outcomes []arena.Outcome, err error) {
		if !p.goesOn(err) {
			p.queue = slices.Concat(batch, p.queue)
			return
		}
		now := p.clock.Now()
		took := max(now.Sub(m.since), time.Millisecond)
		m.batch, m.since = min(1+int(time.Duration(size)*batchTime/took), 2*m.batch, maxBatch), now
		p.feed(m)
		for i, outcome := range outcomes {
			p.contest.Add(batch[i], outcome)
		}
		if p.contest.Finished() {
			p.ended(nil)
		}
	})
}

func (p *Pool) replace(m *member, cause error) {
	if p.closed {
		return
	}
	if p.deaths++; p.deaths > maxDeaths*len(p.members) {
		p.ended(cause)
		return
	}
	m.batch = 1
	p.load(m)
}

// Close ends the workers, and with them their memory.
func (p *Pool) Close() {
	p.closed = true
	for _, m := range p.members {
		m.client.Close()
	}
}
