package model

import (
	"time"

	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

const (
	// A batch is sized to take about batchTime. Each worker has a second one waiting, so it never idles.
	batchTime        = 300 * time.Millisecond
	batchesPerWorker = 2
	largestBatch     = 20_000
	// mostWaiting bounds the batches that are done while an earlier one is not.
	mostWaiting = 256
)

// run hands out batches of soups to workers, and adds their tallies in the order of the soups.
type run struct {
	soups   *Soups
	helpers []*helper
	// next is the first soup that no worker has.
	next int
	// waiting holds finished batches by their first soup.
	waiting map[int]protocol.LifeTally

	began      time.Time
	firstSoups int
	speed      float64
}

// helper is one worker of a run.
type helper struct {
	client     *worker.Client
	requests   []*worker.Request
	size       int
	lastAnswer time.Time
}

func startRun(s *Soups) *run {
	now := s.tab.Clock.Now()
	r := &run{soups: s, next: s.tally.Soups, waiting: map[int]protocol.LifeTally{}, began: now, firstSoups: s.tally.Soups}
	for i := range max(1, s.Workers) {
		h := &helper{client: s.client, size: 1, lastAnswer: now}
		if i > 0 {
			h.client = s.tab.Workers.New()
		}
		r.helpers = append(r.helpers, h)
	}
	r.handOut()
	return r
}

func (r *run) handOut() {
	s := r.soups
	for _, h := range r.helpers {
		for len(h.requests) < batchesPerWorker && len(r.waiting) < mostWaiting && (s.limit == 0 || r.next < s.limit) {
			batch := protocol.LifeSoupBatch{Plan: s.plan, First: r.next, End: r.next + h.size}
			if s.limit > 0 {
				batch.End = min(batch.End, s.limit)
			}
			r.next = batch.End
			h.requests = append(h.requests, worker.Do(h.client, protocol.LifeSearchSoups, batch, func(tally protocol.LifeTally, err error) {
				if s.run == r {
					r.receive(h, batch.First, tally, err)
				}
			}))
		}
	}
}

func (r *run) receive(h *helper, first int, tally protocol.LifeTally, err error) {
	s, now := r.soups, r.soups.tab.Clock.Now()
	if err != nil {
		s.Stop()
		s.tab.Notices.Refuse(err)
		s.changed()
		return
	}
	fitting := tally.Soups * int(batchTime/time.Millisecond) / max(1, int(now.Sub(h.lastAnswer)/time.Millisecond))
	h.requests, h.size, h.lastAnswer = h.requests[1:], max(1, min(fitting, 4*h.size, largestBatch)), now
	r.waiting[first] = tally
	for later, ok := r.waiting[s.tally.Soups]; ok; later, ok = r.waiting[s.tally.Soups] {
		delete(r.waiting, s.tally.Soups)
		s.tally.Merge(later)
	}
	if elapsed := now.Sub(r.began).Seconds(); elapsed > 0 {
		r.speed = float64(s.tally.Soups-r.firstSoups) / elapsed
	}
	r.handOut()
	s.counted()
}

// close keeps the first worker, which the visit needs.
func (r *run) close() {
	for _, request := range r.helpers[0].requests {
		request.Cancel()
	}
	for _, h := range r.helpers[1:] {
		h.client.Close()
	}
}
