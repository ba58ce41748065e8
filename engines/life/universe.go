package life

import (
	"iter"
	"math/big"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

// Options sets up a Universe.
type Options struct {
	// Memory is how many bytes the plane's engine or a bounded grid may use; 0 means 512 MB.
	Memory int
	// Linker may be nil.
	Linker Linker
	// Helpers, if not nil, lets a large bounded grid use more cores. They run the Linker's modules.
	Helpers Helpers
}

// Universe is cells that advance under a rule. It is not safe for concurrent use.
type Universe struct {
	options Options
	rule    Rule
	space   space
	// previewer is nil until the first Preview.
	previewer rule.Stepper
	// notes holds the name, author and comments of what was loaded.
	notes Pattern
}

// New returns an empty plane under B3/S23.
func New(options Options) *Universe {
	if options.Memory <= 0 {
		options.Memory = 512 << 20
	}
	return &Universe{options: options, space: vacuum{}}
}

// Close releases the universe's memory and modules, and leaves it as New made it.
func (u *Universe) Close() {
	u.release()
	*u = *New(u.options)
}

// release lets go of all that was made for the rule.
func (u *Universe) release() {
	if u.space.Close(); u.previewer != nil {
		u.previewer.Close()
		u.previewer = nil
	}
}

// Load replaces cells, rule, grid, generation and notes by those of a pattern.
// Cells that stick out of the grid are moved inside together, and a pattern that
// is too large for it is refused. After an error the universe is as it was.
func (u *Universe) Load(p Pattern, yield func() error) error {
	if p.Generation().Sign() < 0 {
		return problem.New("life.file.generation", p.generation)
	}
	cells, _, err := inside(p.cells, p.rule.Grid())
	if err != nil {
		return err
	}
	if err := u.load(p.rule, cells, p.Generation(), yield); err != nil {
		return err
	}
	u.notes = Pattern{Name: p.Name, Author: p.Author, Comments: p.Comments}
	return nil
}

func (u *Universe) load(r Rule, cells pattern.Pattern, generation *big.Int, yield func() error) error {
	if r.Equal(u.rule) && u.space != (vacuum{}) {
		return u.space.Load(cells, generation, orIdle(yield))
	}
	fresh := newSpace(r, u.options)
	if err := fresh.Load(cells, generation, orIdle(yield)); err != nil {
		fresh.Close()
		return err
	}
	u.release()
	u.rule, u.space = r, fresh
	return nil
}

// Snapshot returns all that Load needs to bring back this moment.
func (u *Universe) Snapshot() Pattern {
	p, _ := u.Capture(nil) // only a yield can make it fail
	return p
}

// Capture is Snapshot for a universe that may be large and crowded, and so take long to read.
func (u *Universe) Capture(yield func() error) (Pattern, error) {
	cells, err := u.space.Snapshot(orIdle(yield))
	p := u.notes
	p.cells, p.rule, p.generation = cells, u.rule, u.Generation()
	return p, err
}

// SetRule changes rule and grid and keeps the cells. If they lie outside the
// new grid, they move to its middle.
func (u *Universe) SetRule(r Rule, yield func() error) error {
	p, err := u.Capture(yield)
	if err != nil {
		return err
	}
	p = p.WithRule(r)
	if _, moved, _ := inside(p.cells, r.Grid()); moved {
		p = p.Centred()
	}
	return u.Load(p, yield)
}

// Rule returns the rule and the grid.
func (u *Universe) Rule() Rule { return u.rule }

// Generation returns the current generation. Read inside yield, it is the progress of Advance.
func (u *Universe) Generation() *big.Int { return u.space.Generation() }

// Population counts cells as Pattern.Population does.
func (u *Universe) Population() *big.Int { return u.space.Population() }

// Bounds returns the smallest rectangle around the cells, or false if there are none.
func (u *Universe) Bounds() (Rect, bool) { return u.space.Bounds() }

// Advance goes forward by a number of generations.
func (u *Universe) Advance(generations *big.Int, yield func() error) error {
	return u.AdvanceTo(new(big.Int).Add(u.Generation(), generations), yield)
}

// AdvanceTo goes forward to a generation. After an error the universe is at the
// last generation that it reached.
func (u *Universe) AdvanceTo(generation *big.Int, yield func() error) error {
	if generation.Cmp(u.Generation()) < 0 {
		return problem.New("life.cells.backwards", generation, u.Generation())
	}
	if err := u.start(); err != nil {
		return err
	}
	return u.space.AdvanceTo(generation, orIdle(yield))
}

// Prepare does what the first step would otherwise begin with, such as compiling the rule. That
// takes some hundredths of a second, once. It must not be called inside yield.
func (u *Universe) Prepare() { prepare(u.space) }

// start gives a universe that was never loaded its engine.
func (u *Universe) start() error {
	if u.space == (vacuum{}) {
		return u.Load(Pattern{}, nil)
	}
	return nil
}

// Cell returns the cell at a place. Outside a bounded grid it is dead.
func (u *Universe) Cell(x, y *big.Int) Cell { return Cell{x, y, u.space.State(x, y)} }

// Cells yields the cells that are not dead when it is called, in no particular order.
func (u *Universe) Cells() iter.Seq[Cell] { return u.Snapshot().Cells() }

// Walk yields every cell of a rectangle, dead ones too, row by row.
func (u *Universe) Walk(r Rect) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		if r.Empty() {
			return
		}
		right, bottom := new(big.Int).Add(r.X, r.Width), new(big.Int).Add(r.Y, r.Height)
		for y := r.Y; y.Cmp(bottom) < 0; y = plus(y, 1) {
			for x := r.X; x.Cmp(right) < 0; x = plus(x, 1) {
				if !yield(u.Cell(x, y)) {
					return
				}
			}
		}
	}
}

// Raster draws a view into its Width*Height samples, at a cost that follows their number.
func (u *Universe) Raster(v View, samples []byte) { raster(v, samples, u.space.Raster) }

// Set changes one cell.
func (u *Universe) Set(x, y *big.Int, state uint8) error {
	if int(state) >= u.rule.States() {
		return problem.New("life.cells.state", state, u.rule, u.rule.States()-1)
	}
	if !onGrid(u.rule.Grid(), x, y) {
		return problem.New("life.grid.outside", x, y)
	}
	if err := u.start(); err != nil {
		return err
	}
	return u.space.Set(x, y, state)
}

func onGrid(g Grid, x, y *big.Int) bool {
	one := big.NewInt(1)
	dx, _ := shiftInside(x, one, g.Width)
	dy, _ := shiftInside(y, one, g.Height)
	return dx.Sign() == 0 && dy.Sign() == 0
}

// Copy returns the cells inside a rectangle, with rule and generation but without notes.
func (u *Universe) Copy(r Rect) Pattern {
	return Pattern{cells: u.space.Pattern().Crop(r), rule: u.rule, generation: u.Generation()}
}

// Clear kills the cells inside a rectangle.
func (u *Universe) Clear(r Rect, yield func() error) error {
	return u.edit(func(cells pattern.Pattern) pattern.Pattern { return cells.Erase(r) }, yield)
}

func (u *Universe) edit(change func(pattern.Pattern) pattern.Pattern, yield func() error) error {
	p, err := u.Capture(yield)
	if err != nil {
		return err
	}
	return u.load(u.rule, change(p.cells), p.generation, yield)
}

// Paste adds the cells of a pattern at their own places, under the universe's
// rule. On a plain torus they wrap; other grids refuse cells that stick out.
func (u *Universe) Paste(p Pattern, yield func() error) error {
	cells, err := wrapped(converted(p.cells, p.rule, u.rule), u.rule.Grid())
	if err != nil {
		return err
	}
	return u.edit(func(below pattern.Pattern) pattern.Pattern { return below.Overlay(cells) }, yield)
}
