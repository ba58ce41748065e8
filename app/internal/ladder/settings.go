package ladder

import (
	"cmp"
	"math"
	"strconv"

	"tickwerk/app/internal/link"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/ladder"
)

// The limits of a frame's duration, and the steps of the slider between them.
const (
	minMillis, maxMillis = 30, 2000
	speedSteps           = 40
)

// settings is all that a link says about the ladder.
type settings struct {
	height, arcs, millis int
	seed                 uint64
	loop                 bool
}

// readSettings takes the default for each bad value, and returns the first one's problem.
func readSettings(l link.Link) (settings, error) {
	height, badHeight := l.Int("h", 1, ladder.MaxHeight, 6)
	arcs, badArcs := l.Int("n", 0, ladder.MaxArcs, 3)
	seed, badSeed := l.Seed(link.FreshSeed())
	millis, badMillis := l.Int("ms", minMillis, maxMillis, 120)
	loop, badLoop := l.Bool("loop", true)
	return settings{height, arcs, millis, seed, loop}, cmp.Or(badHeight, badArcs, badSeed, badMillis, badLoop)
}

func (s settings) link() link.Link {
	return link.To("/ladder").With("h", strconv.Itoa(s.height)).With("n", strconv.Itoa(s.arcs)).
		With("seed", strconv.FormatUint(s.seed, 10)).With("ms", strconv.Itoa(s.millis)).
		With("loop", cmp.Or(widget.When(s.loop, "1"), "0"))
}

func (s settings) ladder() ladder.Ladder {
	l, _ := ladder.New(s.height, s.arcs, s.seed) // links and fields let only valid values in
	return l
}

// speed returns the slider's step. Each step is faster than the last by one factor.
func (s settings) speed() int {
	return int(math.Round(speedSteps * math.Log(maxMillis/float64(s.millis)) / math.Log(float64(maxMillis)/minMillis)))
}

func millisAt(speed int) int {
	return int(math.Round(maxMillis * math.Pow(float64(minMillis)/maxMillis, float64(speed)/speedSteps)))
}
