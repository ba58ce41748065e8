package life

import (
	"math/big"

	"tickwerk/engines/life/internal/analysis"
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
	// Code is the canonical apgcode. There is none under a Generations rule, for
	// very large objects, and for those that need the edges of their grid.
	Code string
	// Classic is the id of these cells in the Library, if they are there.
	Classic string
	// Generation is when the cells settle or die out, or when the search ended.
	// Population is that of then.
	Generation, Population *big.Int
}

// Identify finds out what a pattern is. The search takes some seconds at most,
// and half of the options' memory.
func Identify(p Pattern, options Options, yield func() error) (Identity, error) {
	census, err := examine(p, options, yield, analysis.Identify)
	return census.Identity, err
}

func examine(p Pattern, options Options, yield func() error, search func(analysis.Subject, func() error) (analysis.Result, error)) (Census, error) {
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

func identityOf(result analysis.Result, p Pattern) Identity {
	var id Identity
	switch {
	case result.Outcome == analysis.Repeats:
		id = periodic(result.Cycle, result.Code, p.rule)
	case result.Outcome == analysis.Unsettled:
		id = Identity{Kind: Unsettled, Period: result.Period, Gain: result.Gain}
	case result.Population.Sign() == 0:
		id.Kind = DiesOut
	default:
		id.Kind = Settles
	}
	if id.Classic == "" {
		id.Classic = classicWithCells(p)
	}
	id.Generation, id.Population = result.Generation, result.Population
	return id
}

func periodic(c analysis.Cycle, code string, r Rule) Identity {
	id := Identity{Kind: Oscillator, Period: c.Period, DX: c.DX, DY: c.DY, Classic: classicWithCode(code, r)}
	switch {
	case c.DX != 0 || c.DY != 0:
		id.Kind = Spaceship
	case c.Period == 1:
		id.Kind = StillLife
	case c.Period == 0:
		id.Kind = Settles // what a census could not take apart
	}
	if r.States() == 2 {
		id.Code = code
	}
	return id
}
