package life

import (
	"errors"
	"math/big"
	"time"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/undo"
	"tickwerk/wasm_exec/worker/internal/helpers"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/graph"
	"tickwerk/wasm_exec/worker/internal/life/internal/picture"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
	"tickwerk/wasm_exec/worker/internal/linker"
)

var errOutOfTime = errors.New("out of time")

// board is the state that all calls share.
type board struct {
	now     func() time.Time
	lane    host.Lane // of the requests that change the board
	surveys host.Lane
	memory  memory

	player    *timeline.Player
	about     protocol.LifeAbout
	selection selection
	history   undo.History[state]
	opened    int // counts the boards; the emptiness before the first is none

	stamp     *stamp
	pasteMode protocol.LifePasteMode
	pen       pen
	pace      pace
	ages      picture.Ages
	copies    bool               // the last picture showed faded copies round a torus
	warnings  []*problem.Problem // about the request that has its turn

	revision    int
	revisedRule life.Rule // as of that revision
}

func newBoard(now func() time.Time, endSlice func()) *board {
	b := &board{now: now}
	b.memory = memory{board: b, setting: defaultMemory, inUse: b.memory.liveBytes, linker: linker.New()}
	b.memory.helpers = helpers.New(endSlice, func() int { return b.memory.setting })
	b.history.Limit = mostUndos
	start, _ := timeline.NewStart(life.Pattern{}, nil, nil) // only a yield can make it fail
	b.player = timeline.NewPlayer(timeline.New(start), b.memory.engineOptions(start))
	b.player.OptionsFor = b.memory.engineOptions
	b.player.Advance = func(generation *big.Int, yield func() error) error {
		return b.ages.Advance(b.player.Universe, generation, yield)
	}
	b.player.Loaded = func() {
		b.surveys.Cancel()
		b.ages.Forget()
		b.pace.stride = 0
	}
	return b
}

func (b *board) rule() life.Rule { return b.player.Universe.Rule() }

func (b *board) warn(code problem.Code, args ...any) {
	b.warnings = append(b.warnings, problem.New(code, args...))
}

// freeze returns the board as it is now, for a job that has its turn.
func (b *board) freeze(yield func() error) (*life.Pattern, error) {
	return b.player.Freeze(b.memory.watched(yield))
}

// snapshot returns the board for a job that only reads it. Unless the board is
// on the move, it is read with pauses, since a crowded one takes a second or more.
func (b *board) snapshot(job *host.Job) (life.Pattern, error) {
	if b.lane.Busy() {
		return *b.player.Snapshot(), nil
	}
	defer job.LeaveLane()
	err := b.lane.Enter(job)
	if err == nil {
		_, err = b.freeze(job.Yield)
	}
	if err != nil {
		return life.Pattern{}, err
	}
	return *b.player.Snapshot(), nil
}

// replay returns a player for the time line as it is now. The caller closes it.
func (b *board) replay() *timeline.Player {
	return timeline.NewPlayer(b.player.Line.Clone(), b.memory.scratchOptions())
}

// hurried returns a job's Yield, but for failing with errOutOfTime after a while.
func (b *board) hurried(job *host.Job, limit time.Duration) func() error {
	deadline := b.now().Add(limit)
	return func() error {
		if b.now().After(deadline) {
			return errOutOfTime
		}
		return job.Yield()
	}
}

func (b *board) moment() protocol.LifeMoment {
	if rule := b.rule(); !rule.Equal(b.revisedRule) { // as after playing across a change of rule
		b.revision, b.revisedRule = b.revision+1, rule
	}
	generation := b.player.Generation()
	first, last := b.player.Line.First(), later(b.player.Line.Last(), generation)
	return protocol.LifeMoment{
		Generation: generation, Population: b.player.Universe.Population(),
		First: first, Last: last, Share: graph.Share(generation, first, last),
		CanUndo: b.history.CanUndo(), CanRedo: b.history.CanRedo(),
		Revision: b.revision,
	}
}

func (b *board) status() protocol.LifeStatus {
	rule := b.rule()
	status := protocol.LifeStatus{
		LifeMoment: b.moment(), Edition: b.player.Line.Edition(),
		Rule: describeRule(rule), Grid: describeGrid(rule.Grid()),
		Selection: b.selection.describe(rule.Grid()), Stamp: b.stamp.describe(b.pasteMode),
		About: b.about, Warnings: b.warnings,
	}
	if edges, closed := space.Edges(rule.Grid()); closed {
		status.Edges = &edges
	}
	return status
}

func later(a, b *big.Int) *big.Int {
	if a.Cmp(b) > 0 {
		return a
	}
	return b
}

func earlier(a, b *big.Int) *big.Int {
	if a.Cmp(b) < 0 {
		return a
	}
	return b
}

func plus(n *big.Int, small int64) *big.Int { return new(big.Int).Add(n, big.NewInt(small)) }

func minus(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }
