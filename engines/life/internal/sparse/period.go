package sparse

import "tickwerk/engines/life/internal/strips"

// A field has one of two numbers of planes. More let more oscillators sleep, but
// they fill the cache, and whatever moves keeps its blocks awake for longer.
const (
	shortPeriod = 2
	longPeriod  = 12
)

const (
	// reviewSteps is the number of generations between two reviews.
	reviewSteps = 96
	// Trying the long period costs about as much as stepping all blocks trialSteps times.
	trialSteps = 8
	// mostLongBytes keeps the planes of the long period within reach of the caches.
	mostLongBytes = 32 << 20
)

// review is what the field remembers for choosing its period.
type review struct {
	// spare is the number of bytes by which the field may grow.
	spare int
	// wait counts down the generations to the next review, and pause is added to it after a trial that has failed.
	wait, pause int
	// busy is the number of blocks in a step at the last review with the short period.
	busy int
	// cores is how many were at work then.
	cores int
}

// Review is called after each step or round, with the number of generations that are still to come.
// Once the work has stopped falling it is likely to go to oscillators, so the field
// tries the long period. It keeps that for as long as one core beats the short period with it.
func (f *Field) Review(last strips.Round, coming int) {
	r, busy := &f.review, last.Work
	if r.wait -= last.Generations; r.wait > 0 {
		return
	}
	r.wait = reviewSteps
	if f.period == longPeriod {
		if busy*(1+2*r.cores) > 2*r.busy {
			f.shorten()
			r.pause = max(8*reviewSteps, 4*r.pause)
			r.wait += r.pause
		}
		return
	}
	level := 20*busy >= 19*r.busy && r.busy > 0
	r.busy, r.cores = busy, last.Cores
	if level && busy > f.Overhead() && busy*coming >= 4*trialSteps*last.Cores*f.blocks*f.shape.Columns() && f.lengthen() {
		r.wait = 3 * longPeriod
	}
}

// lengthen goes over to the long period, if there is room. Repeating the two
// planes gives a history that is not the true one, but whose due sets are right.
func (f *Field) lengthen() bool {
	size := f.planes + longPeriod*f.planeBytes
	if size > len(f.memory) {
		if size > min(f.review.spare, mostLongBytes) {
			return false
		}
		f.memory = append(make([]byte, 0, size), f.memory...)[:size]
	}
	pair := f.memory[f.planes:][:shortPeriod*f.planeBytes]
	for at := f.planes + len(pair); at < size; at += len(pair) {
		copy(f.memory[at:], pair)
	}
	f.period = longPeriod
	return true
}

// shorten goes back to the short period.
func (f *Field) shorten() {
	copy(f.memory[f.planes:], f.memory[f.planes+f.now*f.planeBytes:][:f.planeBytes])
	f.restart()
}
