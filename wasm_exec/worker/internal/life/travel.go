package life

import (
	"cmp"
	"math/big"
	"slices"
	"time"

	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/graph"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

const (
	playTime      = 14 * time.Millisecond  // of one LifePlay
	noteGap       = 240 * time.Millisecond // between two reports of a jump
	playGap       = 60 * time.Millisecond  // the least work between two checkpoints while playing
	jumpGap       = time.Second            // and during a jump
	thrift        = 50                     // the work between two checkpoints is at least this many times their cost
	backSteps     = 32                     // a rewind leaves a checkpoint this far back, for the steps that tend to follow
	longestStride = 40                     // full speed goes in strides of at most 2^40 generations
)

// pace is what has been learnt about the speed of the board.
type pace struct {
	stride         uint          // playing goes in steps of 2^stride generations
	work           time.Duration // since the last checkpoint
	checkpointCost time.Duration
}

// traveller answers the calls that move through the generations.
type traveller struct{ *board }

func (t traveller) goTo(job *host.Job, generation *big.Int) error {
	if first := t.player.Line.First(); generation.Cmp(first) < 0 {
		return problem.New("life.time.before-start", generation, first)
	}
	return t.travel(job, generation, false)
}

func (t traveller) goBy(job *host.Job, leap protocol.LifeLeap) error {
	return t.travel(job, t.after(leap.Generations), leap.Continues)
}

func (t traveller) scrub(job *host.Job, place protocol.LifeScrubbing) error {
	return t.travel(job, t.player.Line.At(place.Share), place.Continues)
}

// after returns the generation so many from here, but none before the start.
func (t traveller) after(generations *big.Int) *big.Int {
	return later(t.player.Line.First(), new(big.Int).Add(t.player.Generation(), generations))
}

func (t traveller) travel(job *host.Job, target *big.Int, continues bool) error {
	if target.Cmp(t.player.Generation()) == 0 {
		return nil
	}
	if err := t.setOut(continues, job.Yield); err != nil {
		return err
	}
	return t.jump(job, target)
}

// reset goes to the start and forgets what came after it. The rule and the grid are settings, and stay.
func (t traveller) reset(job *host.Job, _ protocol.None) error {
	line, rule := t.player.Line, t.rule()
	first := line.First()
	if line.Last().Cmp(first) == 0 {
		return nil
	}
	err := t.setOut(false, job.Yield)
	if err == nil {
		err = t.jump(job, first)
	}
	if err != nil {
		return err
	}
	dropsCells := slices.ContainsFunc(line.EditsAfter(first), func(edit timeline.Edit) bool {
		_, setting := edit.(timeline.SetRule)
		return !setting
	})
	if !t.rule().Equal(rule) {
		edit, _, err := t.ruleEdit(rule, protocol.LifeEnlarge, job.Yield)
		if err == nil {
			err = t.player.Edit(edit, job.Yield)
		}
		if err != nil {
			return err
		}
		if grid := t.rule().Grid(); grid != rule.Grid() {
			t.warn("life.time.grid-enlarged")
		}
	}
	if line.Cut(first); dropsCells {
		t.warn(protocol.LifeEditsDropped)
	}
	t.revision++
	return nil
}

// setOut prepares for leaving the present generation, to which Undo will return unless this continues a run.
func (t traveller) setOut(continues bool, yield func() error) error {
	t.surveys.Cancel()
	if !continues || t.history.CanRedo() {
		before, err := t.state(yield)
		if err != nil {
			return err
		}
		t.record(before)
		if here := t.player.Generation(); t.player.Line.LastEdit(here).Cmp(here) == 0 {
			_ = t.checkpoint(yield) // it is free, since the board has just been read
		}
	}
	if t.selection.floating != nil {
		t.selection.floating = nil
		t.revision++
	}
	return nil
}

// arrive takes a board that has just been loaded to its generation. If that fails,
// it warns and reports false: the board is there all the same, at an earlier one.
func (t traveller) arrive(job *host.Job, target *big.Int) bool {
	err := t.jump(job, target)
	if err != nil {
		t.warnings = append(t.warnings, problem.From(err))
	}
	return err == nil
}

// jump goes to a generation in as few calls of the engine as the edits on the way
// allow, so that it chooses its own steps. The time line is kept up from its pauses.
func (t traveller) jump(job *host.Job, target *big.Int) error {
	backwards := target.Cmp(t.player.Generation()) < 0
	defer t.note()
	if err := t.player.Approach(target, job.Yield); err != nil {
		return err
	}
	from, noted := t.player.Generation(), t.now()
	defer func() { t.account(t.now().Sub(noted)) }()
	yield := func() error {
		if worked := t.now().Sub(noted); worked >= noteGap {
			job.Report(graph.Share(t.player.Generation(), from, target))
			t.account(worked)
			if t.checkpointAfter(jumpGap, job.Yield) {
				t.note()
			}
			noted = t.now()
		}
		return job.Yield()
	}
	if shortOf := plus(target, -backSteps); backwards && shortOf.Cmp(plus(from, backSteps)) > 0 {
		if err := t.player.Seek(shortOf, yield); err != nil {
			return err
		}
		_ = t.checkpoint(job.Yield) // the way on notices if the job has been cancelled
	}
	return t.player.Seek(target, yield)
}

func (t traveller) play(job *host.Job, leap protocol.LifeLeap) (protocol.LifeMoment, error) {
	err := t.lane.Enter(job)
	if err == nil {
		err = t.setOut(leap.Continues, job.Yield)
	}
	if err == nil {
		var limit *big.Int
		if leap.Generations != nil {
			limit = t.after(leap.Generations)
		}
		err = t.playFrame(job, cmp.Or(leap.Step, big.NewInt(1)), limit)
		t.note()
	}
	return t.moment(), err
}

// playFrame advances for about one animation frame, and no further than limit if
// there is one. Its strides are the step times a power of two, which suits
// HashLife, and grow for as long as several of them fit into the frame.
func (t traveller) playFrame(job *host.Job, step, limit *big.Int) error {
	began, strides := t.now(), 0
	for ; strides == 0 || t.now().Sub(began) < playTime; strides++ {
		target := new(big.Int).Lsh(step, t.pace.stride)
		target.Add(target, t.player.Generation())
		if limit != nil {
			if limit.Cmp(t.player.Generation()) == 0 {
				break
			}
			target = earlier(target, limit)
		}
		if err := t.player.Seek(target, job.Yield); err != nil {
			return err
		}
	}
	worked := t.now().Sub(began)
	if strides >= 4 {
		t.pace.stride = min(longestStride, t.pace.stride+1)
	} else if worked > 4*playTime {
		t.pace.stride -= min(1, t.pace.stride)
	}
	t.account(worked)
	// At the longest stride any generation is a few leaps away, and checkpoints would only pile up.
	if t.pace.stride < longestStride {
		t.checkpointAfter(playGap, job.Yield)
	}
	return nil
}

func (t traveller) note() { t.player.Line.Note(t.player.Generation(), t.player.Universe.Population()) }

func (t traveller) account(work time.Duration) {
	t.pace.work += work
	t.player.Line.Effort += work
}

// checkpointAfter adds one if enough work has been done since the last. One that fails is left out.
func (t traveller) checkpointAfter(gap time.Duration, yield func() error) (added bool) {
	due := func() bool { return t.pace.work >= max(gap, thrift*t.pace.checkpointCost) }
	if !due() {
		return false
	}
	if t.pace.checkpointCost = max(t.pace.checkpointCost, t.readingTime()); !due() {
		return false
	}
	began := t.now()
	err := t.checkpoint(yield)
	t.pace.work, t.pace.checkpointCost = 0, t.now().Sub(began)
	return err == nil
}

// readingTime estimates what a snapshot of a closed grid takes, so that even the first on a
// crowded one is made no sooner than it is worth. All cells near a live one are read.
func (t traveller) readingTime() time.Duration {
	const cellsNear, cellTime = 32, 2 * time.Nanosecond
	g := t.rule().Grid()
	if g.Width == 0 || g.Height == 0 {
		return 0
	}
	return cellTime * time.Duration(min(int64(g.Width*g.Height), cellsNear*t.player.Universe.Population().Int64()))
}

func (t traveller) checkpoint(yield func() error) error {
	if err := t.player.Checkpoint(t.memory.watched(yield)); err != nil {
		return err
	}
	t.player.Line.Trim(t.memory.budget(), t.player.Generation())
	return nil
}
