package strips

// gain decides by the clock whether helpers pay. They may not: the other cores
// may be slow, or busy, or only be claimed by the browser and not be there.
//
// Each round is compared with what its work would have taken on one core. That
// is known from the caller's own strip. But helpers may slow that down as well,
// so now and then a probe steps a little of it while they are idle.
type gain struct {
	// credit goes up by the part of each round's time that the helpers have saved, and down by what they have cost.
	credit float64
	// rest counts down the generations that go without helpers, and lastRest is where it began.
	rest, lastRest int
	// probe is the milliseconds for a vector that the last probe took, or 0.
	probe float64
	// The rounds since that probe, and their milliseconds.
	rounds int
	spent  float64
}

const (
	// The bounds on credit and loss let a few disturbed rounds pass, but no more.
	firstCredit, mostCredit = 2, 4
	mostLoss                = 1
	// The rest doubles for as long as helpers fail.
	firstRest, longestRest = 1 << 9, 1 << 16

	// probeEffort is about three milliseconds, which a browser's coarse clock can still tell.
	probeEffort              = leastEffort
	probeRounds, probeMillis = 8, 150
)

func newGain() gain { return gain{credit: firstCredit} }

func (g *gain) wantsProbe() bool { return g.rounds >= probeRounds && g.spent >= probeMillis }

func (g *gain) probed(cost float64) { g.probe, g.rounds, g.spent = cost, 0, 0 }

// note takes a round that has stepped so many vectors in so many milliseconds, and the cost of a vector during it.
func (g *gain) note(work int, cost, took float64) {
	g.rounds, g.spent = g.rounds+1, g.spent+took
	if g.probe > 0 {
		cost = min(cost, g.probe)
	}
	if alone := cost * float64(work); alone > 0 {
		g.credit += max(-mostLoss, 1-took/alone)
	}
	if g.credit >= mostCredit {
		g.credit, g.lastRest = mostCredit, 0
	} else if g.credit < 0 {
		g.pause()
	}
}

// pause lets the helpers rest. Afterwards they have less credit than at first.
func (g *gain) pause() {
	g.lastRest = min(longestRest, max(firstRest, 2*g.lastRest))
	g.rest, g.credit = g.lastRest, firstCredit/2
}
