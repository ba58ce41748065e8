package grid

import (
	"tickwerk/engines/life/internal/kernel"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/sparse"
	"tickwerk/engines/life/internal/stitch"
	"tickwerk/engines/life/internal/strips"
)

// equip shares out the memory that a new field leaves: first to a sparse field, then to as many
// cores as it suffices for. It only says how they are made, since most boards never need them.
func (b *Board) equip(f *field, wrap stitch.Wrapping) {
	if b.linker == nil {
		return
	}
	g, states := b.rule.Grid, b.rule.States
	shape, straight := shapeOf(g, f)
	spare := b.memory - len(f.memory)
	if size := sparse.Size(shape, states); size <= spare {
		spare -= size
		f.open = func() (*sparse.Field, error) {
			return sparse.New(shape, wrap, states, b.program.Phases(), spare, b.linker)
		}
	}
	if straight {
		spare -= b.planCrew(f, shape, spare)
	}
}

// shapeOf returns the shape of a field on a grid, and whether its edges are such that it can be cut into strips.
func shapeOf(g rule.Grid, f *field) (shape strips.Shape, straight bool) {
	torus := g.Shape == rule.Torus
	shape = strips.Shape{Width: f.width, Height: f.height, WrapsX: torus && g.Width > 0, WrapsY: torus && g.Height > 0}
	return shape, g.Shape == rule.Walled || torus && g.ShiftX == 0 && g.ShiftY == 0
}

// planCrew finds the most cores for whose strips there is room, and returns the bytes that they take.
func (b *Board) planCrew(f *field, shape strips.Shape, spare int) int {
	// The board's own strip must also leave room for a second field, which a change of rule needs.
	fits := func(own, helping int) bool { return own+max(helping, len(f.memory)) <= spare }
	sparseSize := func(cores int) int {
		if f.open == nil {
			return 0
		}
		return sparse.StripSize(shape, b.rule.States, shape.Widest(cores))
	}
	for cores := shape.MostCores(b.helpers); cores > 1; cores-- {
		cells := newFoldedStrips(f, shape, shape.Widest(cores))
		size := max(cells.room.Size, sparseSize(cores))
		helping, own := (cores-1)*strips.HelperSize(size), size
		if whole := sparseSize(1); strips.Chunked(whole) && fits(whole, helping) {
			own = max(own, whole)
		}
		if !fits(own, helping) {
			continue
		}
		f.hire = func() {
			f.crew = strips.NewCrew(shape, b.helpers, cores, size, own)
			if format, err := b.program.StripFormat(cells.layout, f.bands, cells.seam, b.linker); err == nil {
				f.module, f.foldedRunner = format.Module, f.crew.Runner(cells, format)
			}
		}
		return helping + own
	}
	if whole := sparseSize(1); strips.Chunked(whole) && fits(whole, 0) {
		f.hire = func() { f.crew = strips.NewCrew(shape, nil, 1, 0, whole) }
		return whole
	}
	return 0
}

// worthPreparing reports whether a pattern is so crowded that its field is likely to need
// all that it may have, and that is so little that it can have it at once.
func (b *Board) worthPreparing(f *field, p pattern.Pattern) bool {
	const crowded = 1 << 17
	return b.linker != nil && 16*len(f.memory) <= b.memory && pattern.Clamp(p.Population(), 0, crowded) == crowded
}

// prepare gets an empty field ready for a long jump. Helpers take a while to start, and a
// browser optimises a function only some time after it has run; both happen while the cells are loaded and shown.
func (f *field) prepare() {
	clear(f.memory[:f.layout.Sets]) // the first touch of memory is slow too
	due := f.dueTiles()
	due.Fill(min(f.tiles(), strips.WarmUpVectors/tileHeight))
	for variant := range 4 {
		f.kernel().Step(f.memory, kernel.Step{From: f.plane(0), To: f.plane(1), Due: f.due, Odd: variant >= 2, Watch: variant%2 == 0})
	}
	clear(due)
	if f.openSparse() {
		f.sparse.WarmUp()
	}
	if f.assemble() && f.foldedRunner != nil {
		f.foldedRunner.WarmUp()
	}
}

// shed lets go of all but the cells. It is made again when it is needed.
func (f *field) shed() {
	if f.sparse != nil {
		f.gatherBack()
		f.sparse.Close()
	}
	if f.crew != nil {
		f.crew.Close()
	}
	if f.module != nil {
		f.module.Close()
	}
	f.sparse, f.sharing = nil, sharing{hire: f.hire}
}

func (f *field) close() {
	f.away = false // the cells are not wanted back
	f.shed()
	if f.linked != nil {
		f.linked.Close()
	}
}
