package life

import (
	"math/big"
	"slices"

	"tickwerk/engines/life/internal/analysis"
	"tickwerk/engines/life/internal/rule/marked"
)

// Kind is a kind of pattern.
type Kind string

// The kinds that a search finds.
const (
	Empty      Kind = "empty"
	StillLife  Kind = "still-life"
	Oscillator Kind = "oscillator"
	Spaceship  Kind = "spaceship"
	Settles    Kind = "settles" // into periodic objects that never meet
	DiesOut    Kind = "dies-out"
	Unsettled  Kind = "unsettled" // within the search
)

// The further kinds that the library has.
const (
	Gun        Kind = "gun"
	Puffer     Kind = "puffer"
	Methuselah Kind = "methuselah"
	Other      Kind = "other"
)

// Identity says what some cells are.
type Identity struct {
	Kind Kind
	// Periodic cells return after Period generations, moved by (DX, DY).
	Period, DX, DY int
	// Gain, if above 0, is the number of cells by which an Unsettled pattern was
	// seen to grow in every Period generations, as a gun does.
	Gain int
	// Code is the canonical apgcode. There is none on triangles, for very large
	// objects, and for those that need walls or the edges of their grid.
	Code string
	// Classic is the id of these cells in the Library, if they are there.
	Classic string
	// Generation is when the cells settle or die out, or when the search ended.
	// Population is that of then.
	Generation, Population *big.Int
}

// Identify finds out what a pattern is, apart from any trails and marks.
// The search takes some seconds at most,
// and half of the options' memory.
func Identify(p Pattern, options Options, yield func() error) (Identity, error) {
	census, err := examine(p, options, yield, analysis.Identify)
	return census.Identity, err
}

// searcher is analysis.Identify or analysis.Census.
type searcher func(analysis.Subject, func() error) (analysis.Result, error)

func examine(p Pattern, options Options, yield func() error, search searcher) (Census, error) {
	if p.rule.inner().OddAlive {
		return examineMarked(p, options, yield, search)
	}
	cells, _, err := inside(p.cells, p.rule.Grid())
	if err != nil {
		return Census{}, err
	}
	if cells.Root == nil {
		return Census{Identity: Identity{Kind: Empty, Generation: p.Generation(), Population: new(big.Int)}}, nil
	}
	options = New(options).options
	options.Memory /= 2
	plane := newSpace(p.rule.onPlane(), options)
	defer plane.Close()
	board := plane
	if p.rule.Grid().Bounded() {
		board = newSpace(p.rule, options)
		defer board.Close()
	}
	result, err := search(analysis.Subject{Cells: cells, Rule: p.rule.inner(), Generation: p.Generation(), Board: board, Plane: plane}, orIdle(yield))
	if err != nil {
		return Census{}, err
	}
	return Census{identityOf(result, p), objectsOf(result, p.rule)}, nil
}

// examineMarked examines a pattern under a History or Super rule as the live cells
// that it has, since a spaceship with a trail never repeats. If there are walls, an
// Investigator rule stands in, which has the same walls and no trails.
func examineMarked(p Pattern, options Options, yield func() error, search searcher) (Census, error) {
	base, _ := p.rule.base()
	plain := p
	plain.cells = p.cells.Mapped(marked.Unmarked)
	walls := new(big.Int).Sub(plain.cells.Population(), p.Population())
	var variant *marked.Variant
	if walls.Sign() > 0 {
		variant = marked.Investigator
	}
	var err error
	if plain.rule, err = p.rule.with(base, variant); err != nil {
		return Census{}, err
	}
	census, err := examine(plain, options, yield, search)
	if err != nil || variant == nil {
		return census, err
	}
	if census.Code, census.Population = "", walls.Sub(census.Population, walls); census.Population.Sign() == 0 && census.Kind == Settles {
		census.Kind = DiesOut
	}
	for i := range census.Objects {
		o := &census.Objects[i]
		if o.Cells = (Pattern{cells: o.Cells.cells.Mapped(marked.Remarked), rule: p.rule.onPlane()}); o.Cells.cells.TopState() > 1 {
			o.Code, o.Population = "", o.Cells.Population()
		}
	}
	census.Objects = slices.DeleteFunc(census.Objects, func(o Object) bool { return o.Population.Sign() == 0 })
	return census, nil
}

func identityOf(result analysis.Result, p Pattern) Identity {
	var id Identity
	switch {
	case result.Outcome == analysis.Repeats:
		id = periodic(result.Cycle, result.Code, p.rule)
	case result.Outcome == analysis.Unsettled:
		id = Identity{Kind: Unsettled, Period: result.Period, Gain: result.Gain}
	case result.Cells.Root == nil:
		id.Kind = DiesOut
	default:
		id.Kind = Settles
	}
	if id.Classic == "" {
		id.Classic = classicWithCells(p)
	}
	id.Generation, id.Population = result.Generation, result.Cells.Population()
	return id
}

func periodic(c analysis.Cycle, code string, r Rule) Identity {
	id := Identity{Kind: Oscillator, Period: c.Period, DX: c.DX, DY: c.DY, Code: code, Classic: classicWithCode(code, r)}
	switch {
	case c.DX != 0 || c.DY != 0:
		id.Kind = Spaceship
	case c.Period == 1:
		id.Kind = StillLife
	case c.Period == 0:
		id.Kind = Settles // what a census could not take apart
	}
	return id
}
