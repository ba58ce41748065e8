package picture

import (
	"math/big"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
)

// OldestAge is the number of generations from which all cells look equally old.
const OldestAge = 24

// watchedSteps is how many generations at the end of a stride are watched one
// by one. A cell that lives through all of them counts as having lived through
// the stride, which tells still lifes from the common oscillators at any speed.
const watchedSteps = 6

// Ages counts for how many generations each sample of a lens has been alive.
// The engine knows no ages, so they are kept for the picture only, and only
// while it shows them. The zero value keeps none.
type Ages struct {
	lens    protocol.LifeLens
	counts  []byte
	samples []byte
}

// Wanted reports whether ages are being kept.
func (a *Ages) Wanted() bool { return a.counts != nil }

// Forget makes all cells newborn.
func (a *Ages) Forget() { clear(a.counts) }

// Fresh returns ages for the same samples that have not counted anything yet.
func (a *Ages) Fresh() Ages { return Ages{lens: a.lens, counts: make([]byte, len(a.counts))} }

// Aim moves to another lens and keeps the counts that both show.
func (a *Ages) Aim(lens protocol.LifeLens) {
	old := a.lens
	alike := a.Wanted() && old.Shift == lens.Shift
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

// Observe adds a number of generations to the cells that are alive now.
func (a *Ages) Observe(universe *life.Universe, generations int) {
	a.samples = sized(a.samples, len(a.counts))
	universe.Raster(viewOf(a.lens, protocol.LifeCellAt(0, 0)), a.samples)
	for i, state := range a.samples {
		if state == 1 {
			a.counts[i] = byte(min(OldestAge, int(a.counts[i])+generations))
		} else {
			a.counts[i] = 0
		}
	}
}

// Advance takes a universe to a later generation and keeps the counts up.
func (a *Ages) Advance(universe *life.Universe, target *big.Int, yield func() error) error {
	for a.Wanted() && universe.Generation().Cmp(target) < 0 {
		from := universe.Generation()
		next := new(big.Int).Sub(target, big.NewInt(watchedSteps))
		if next.Cmp(from) <= 0 {
			next.Add(from, big.NewInt(1))
		}
		if err := universe.AdvanceTo(next, yield); err != nil {
			return err
		}
		if a.Wanted() { // a picture painted meanwhile may have turned them off
			generations := OldestAge
			if way := new(big.Int).Sub(next, from); way.Cmp(big.NewInt(OldestAge)) < 0 {
				generations = int(way.Int64())
			}
			a.Observe(universe, generations)
		}
	}
	return universe.AdvanceTo(target, yield)
}
