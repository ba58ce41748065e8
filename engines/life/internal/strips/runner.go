package strips

import "errors"

// Effort is counted in instructions.
const (
	// leastEffort is two or three milliseconds. A shorter round is not worth its messages.
	leastEffort = 20_000_000
	// copyEffort is what must be at stake for each byte of the grid that a round carries.
	copyEffort     = 4
	effortPerYield = 3_000_000
	// A helper is given up for this round after the time that one slow core would need for all of it.
	leastPatience       = 250
	slowEffortPerMillis = 1_000_000
	// cacheSize is the bytes of a grid from which a round in chunks pays even on one core.
	cacheSize = 3 << 20
)

// WarmUpVectors is how many a function must have stepped for a browser to find it worth optimising.
const WarmUpVectors = 8192

// errLost ends a round whose helper has died or is too late.
var errLost = errors.New("strips: a helper has not answered")

// Runner runs the rounds of one kind of cells.
type Runner struct {
	crew   *Crew
	cells  Cells
	format Format
	// bytes is about how much a round carries, and chunked is set if one pays without helpers.
	bytes   int
	chunked bool
	gain    gain
}

// Chunked reports whether cells that have a Format.Chunk gain from rounds on one core, given the bytes of a strip with all of them.
func Chunked(size int) bool { return size >= cacheSize }

// Runner returns a runner for cells of the crew's grid.
func (c *Crew) Runner(cells Cells, format Format) *Runner {
	whole := cells.Room(c.shape.Widest(1))
	return &Runner{
		crew: c, cells: cells, format: format, bytes: whole.Carried, gain: newGain(),
		chunked: format.Chunk > 0 && Chunked(whole.Size) && whole.Size <= len(c.memory),
	}
}

// WarmUp has each core of a new crew step a little of the cells, and drops the result.
// By the first round, a browser has then optimised the module and provided the memory.
func (r *Runner) WarmUp() {
	p, own := &round{Runner: r, generations: ShortestRound}, r.crew.own()
	own.inner = Span{0, 1}
	clear(r.crew.memory)
	task := p.cut(own)
	for _, m := range r.crew.members[:len(r.crew.members)-1] {
		m.helper.Start(task)
	}
	_, _ = p.run(task, WarmUpVectors, func() error { return nil })
}

// Round is what a call of Advance has done.
type Round struct {
	// Generations is 0 if there was no round. The caller then steps one generation itself.
	Generations int
	// Work is the mean number of vectors that were stepped in a generation, without the halos.
	Work int
	// Cores is how many took part.
	Cores int
}

// Advance goes through up to so many generations, if that is likely to pay for
// cells of which so many vectors are stepped in each. It yields meanwhile, with the cells as they were.
func (r *Runner) Advance(most, work int, odd bool, yield func() error) (Round, error) {
	// The generations are divided evenly, which leaves no round too short.
	c, generations := r.crew, most/(1+(most-1)/longestRound)&^1
	effort := generations * work * r.format.Weight
	if generations < ShortestRound || effort < leastEffort+copyEffort*r.bytes {
		return Round{}, nil
	}
	p := &round{Runner: r, generations: generations, odd: odd, yield: yield}
	var err error
	switch {
	case r.gain.rest <= 0 && c.gather():
		err = p.together(leastPatience + float64(effort)/slowEffortPerMillis)
	case r.chunked:
		r.gain.rest -= generations
		err = p.alone()
	default:
		r.gain.rest--
		return Round{}, nil
	}
	if errors.Is(err, errLost) {
		r.gain.pause()
		return Round{}, nil
	} else if err != nil {
		return Round{}, err
	}
	return Round{generations, p.usefulWork() / generations, len(c.team)}, nil
}
