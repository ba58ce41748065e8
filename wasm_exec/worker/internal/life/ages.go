package life

import (
	"math/big"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
)

// watchedSteps is how many generations at the end of a stride are watched one
// by one. A cell that lives through all of them counts as having lived through
// the stride, which tells still lifes from the common oscillators at any speed.
const watchedSteps = 6

// ages counts for how many generations each sample of a lens has been alive.
// The engine knows no ages, so they are kept for the picture only, and only
// while it shows them. The zero value keeps none.
type ages struct {
	lens    protocol.LifeLens
	counts  []byte
	samples []byte
}

func (a *ages) wanted() bool { return a.counts != nil }

func (a *ages) forget() { clear(a.counts) }

// aim moves to another lens and keeps the counts that both show.
func (a *ages) aim(lens protocol.LifeLens) {
	old := a.lens
	alike := a.wanted() && old.Shift == lens.Shift
	if alike && old.Origin.Equal(lens.Origin) && old.Columns == lens.Columns && old.Rows == lens.Rows {
		return
	}
	counts := make([]byte, lens.Columns*lens.Rows)
	if alike {
		column, row := lens.Sample(old.Origin)
		shared := windowOf(lens, old.Area())
		for y := shared.Min.Y; y < shared.Max.Y; y++ {
			copy(counts[y*lens.Columns+shared.Min.X:][:shared.Dx()], a.counts[(y-row)*old.Columns+shared.Min.X-column:])
		}
	}
	a.lens, a.counts = lens, counts
}

// observe adds a number of generations to the cells that are alive now.
func (a *ages) observe(universe *life.Universe, generations int) {
	a.samples = sized(a.samples, len(a.counts))
	universe.Raster(viewOf(a.lens, protocol.LifeCellAt(0, 0)), a.samples)
	for i, state := range a.samples {
		if state == 1 {
			a.counts[i] = byte(min(protocol.ToneRamp, int(a.counts[i])+generations))
		} else {
			a.counts[i] = 0
		}
	}
}

// advance takes a universe to a later generation and keeps the counts up.
func (a *ages) advance(universe *life.Universe, target *big.Int, yield func() error) error {
	for a.wanted() && universe.Generation().Cmp(target) < 0 {
		from := universe.Generation()
		next := later(plus(from, 1), plus(target, -watchedSteps))
		if err := universe.AdvanceTo(next, yield); err != nil {
			return err
		}
		if a.wanted() { // a picture painted meanwhile may have turned them off
			a.observe(universe, int(earlier(minus(next, from), big.NewInt(protocol.ToneRamp)).Int64()))
		}
	}
	return universe.AdvanceTo(target, yield)
}
