package grid

import (
	"math"

	"tickwerk/engines/life/internal/sparse"
	"tickwerk/engines/life/internal/strips"
)

// scatter decides when a field hands its cells over to package sparse, and when
// it takes them back. Meanwhile the field's own plane is a copy for reading,
// which catchUp brings up to date. An edit takes the cells back.
type scatter struct {
	// open makes the sparse field. It is nil if there can be none.
	open   func() (*sparse.Field, error)
	sparse *sparse.Field

	// away is set while the cells are there, and behind while the copy is out of date.
	away, behind bool
	// stay counts the steps there, and busy the blocks in the last of them. From limit blocks on it does not pay.
	stay, busy, limit int
	// wait counts down the steps to the next try, from a pause that doubles while tries fail.
	wait, pause int
}

const (
	// Handing the cells over and back costs about scatterSteps steps of all tiles,
	// and the first time leastScatterWork tiles more.
	scatterSteps     = 24
	leastScatterWork = 20_000
	// Reading the cells from there costs about readSteps steps of all tiles.
	readSteps  = 6
	firstPause = 64
)

// share returns the part of a tile's blocks that cost as much there as the whole tile does here.
func (f *field) share() float64 {
	return float64(f.program.Weight()) / float64(sparse.Weight(len(f.program.Phases()[0].Gates), f.agePlanes))
}

// runSparse is run while the cells are away.
func (f *field) runSparse(odd bool, most, coming int, yield func() error) (steps, tiles int, err error) {
	round, err := f.runSparseStrips(odd, most, yield)
	if err != nil {
		return 0, 0, err
	}
	f.behind = true
	if round.Generations == 0 {
		settled := f.sparse.Settled()
		round = strips.Round{Generations: 1, Work: f.sparse.Step(odd), Cores: 1}
		if !settled {
			return 1, f.tiles(), nil
		}
	}
	steps, f.busy, f.stay = round.Generations, round.Work, f.stay+round.Generations
	blocks := f.busy + f.sparse.Overhead()
	if blocks <= f.limit {
		f.sparse.Review(round, coming-steps)
	} else {
		if f.pause *= 2; f.stay > f.pause {
			f.pause = 0
		}
		f.gatherBack()
	}
	return steps, int(float64(steps*blocks) / (slabs * f.share())), nil
}

// expect takes the cells back before a jump that is too short to pay for reading them at its end.
func (f *field) expect(generations int) {
	if f.away && float64(generations*(f.limit-f.busy)) < readSteps*float64(f.tiles())*slabs*f.share() {
		f.gatherBack()
	}
}

// considerScattering hands the cells over if the tiles that are awake are likely to have few busy blocks.
func (f *field) considerScattering(coming int) {
	if f.awake*coming < scatterSteps*f.tiles()+leastScatterWork {
		return
	}
	// A tile sleeps if all of its blocks do, and those of a soup have nothing to do with each other.
	asleep := 1 - float64(f.awake)/float64(f.tiles())
	if asleep >= math.Pow(1-f.share(), slabs) {
		f.handOver(int(1.2 * float64(f.awake) * slabs * f.share()))
	}
}

// openSparse makes the sparse field if there is to be one, and reports whether there is.
func (f *field) openSparse() bool {
	if f.sparse == nil && f.open != nil {
		var err error
		if f.sparse, err = f.open(); err != nil {
			f.open = nil // the kernel goes on without it
		}
	}
	return f.sparse != nil
}

func (f *field) handOver(limit int) {
	if f.openSparse() {
		f.sparse.Load(f.folded())
		f.away, f.stay, f.busy, f.limit = true, 0, 0, limit
	}
}

func (f *field) folded() sparse.Folded {
	return sparse.Folded{Planes: f.planes(), Stride: f.layout.Stride}
}

// catchUp makes the field's plane show the cells, wherever they are.
func (f *field) catchUp() {
	if f.behind {
		f.behind = false
		f.sparse.Store(f.folded())
		f.mend()
	}
}

// gatherBack lets the kernel step the cells again. Its other plane is long out of date, so all tiles are due twice.
func (f *field) gatherBack() {
	if !f.away {
		return
	}
	f.catchUp()
	for set := range 2 {
		f.layout.Set(f.memory, set).Fill(f.tiles())
	}
	f.pause = max(f.pause, firstPause)
	f.away, f.wait, f.blind, f.stretch, f.seam.heat = false, f.pause, 0, 0, fullHeat
}
