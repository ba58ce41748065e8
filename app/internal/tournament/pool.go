package tournament

import (
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/tournament/internal/contest"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
)

const (
	workersSetting = "tournament.workers"
	maxWorkers     = 16

	// A batch should take about so long: little traffic, yet live standings.
	batchTime = 150 * time.Millisecond
	maxBatch  = 200
	// Each worker has its next batch already, so it never waits for a busy page.
	batchesAhead = 2
	// A dead worker is replaced, but not for ever: a match may be what kills it.
	maxDeaths = 3
)

// workers returns the size of the pool: the teacher's choice, or what suits the device.
func workers() int {
	if chosen, err := strconv.Atoi(page.Tab().Store.Setting(workersSetting)); err == nil && chosen >= 1 {
		return min(chosen, maxWorkers)
	}
	cores := 2
	if count := app.Window().Get("navigator").Get("hardwareConcurrency"); count.Truthy() {
		cores = count.Int()
	}
	if cores > 3 {
		cores-- // for the page
	}
	if browser.Touch() {
		return min(cores, 4) // tablets run out of memory first
	}
	return min(cores, 8)
}

// pool plays a contest's pending matches. A worker takes its next batch when
// it has finished one, so a slow rover holds up only the worker that runs it.
type pool struct {
	contest *contest.Contest
	queue   []int // matches that no worker has
	hands   []*hand
	deaths  int
	closed  bool
	ended   func(error)
}

// hand is one worker of a pool.
type hand struct {
	worker.Client
	batch int       // matches in its next batch
	since time.Time // when it began the batch that it is playing
}

func startPool(c *contest.Contest, size int, ended func(error)) *pool {
	p := &pool{contest: c, queue: c.Pending(), ended: ended}
	for range min(size, len(p.queue)) {
		h := &hand{Client: *page.Tab().Workers.New(), batch: 1}
		h.OnDeath = func(cause error) { p.replace(h, cause) }
		p.hands = append(p.hands, h)
		p.enlist(h)
	}
	return p
}

func (p *pool) enlist(h *hand) {
	worker.Do(&h.Client, protocol.TournamentLoad, &p.contest.Tournament, func(_ protocol.None, err error) {
		if p.goesOn(err) {
			h.since = time.Now()
			for range batchesAhead {
				p.feed(h)
			}
		}
	})
}

// goesOn reports whether a worker's answer can be used. A refusal ends the pool.
func (p *pool) goesOn(err error) bool {
	if !p.closed && err != nil && !worker.IsDeath(err) {
		p.ended(err)
	}
	return !p.closed && err == nil
}

func (p *pool) feed(h *hand) {
	// Batches shrink towards the end, so that all workers finish together.
	size := min(h.batch, 1+len(p.queue)/(2*batchesAhead*len(p.hands)), len(p.queue))
	if size == 0 {
		return
	}
	batch := p.queue[:size]
	p.queue = p.queue[size:]
	worker.Do(&h.Client, protocol.TournamentPlay, batch, func(outcomes []arena.Outcome, err error) {
		if !p.goesOn(err) {
			p.queue = slices.Concat(batch, p.queue)
			return
		}
		took := max(time.Since(h.since), time.Millisecond)
		h.batch, h.since = min(1+int(time.Duration(size)*batchTime/took), 2*h.batch, maxBatch), time.Now()
		p.feed(h)
		for i, outcome := range outcomes {
			p.contest.Add(batch[i], outcome)
		}
		if p.contest.Finished() {
			p.ended(nil)
		}
	})
}

func (p *pool) replace(h *hand, cause error) {
	if p.closed {
		return
	}
	if p.deaths++; p.deaths > maxDeaths*len(p.hands) {
		p.ended(cause)
		return
	}
	h.batch = 1
	p.enlist(h)
}

// close ends the workers, and with them their memory.
func (p *pool) close() {
	p.closed = true
	for _, h := range p.hands {
		h.Close()
	}
}
