package timeline

import (
	"math/big"

	"tickwerk/engines/life"
)

// Player keeps a universe at some moment of a line. Whenever one of its methods
// yields, the universe is at a moment of the line and may be read.
type Player struct {
	Line     *Line
	Universe *life.Universe
	// Advance, if set, takes the place of Universe.AdvanceTo.
	Advance func(generation *big.Int, yield func() error) error
	// Loaded, if set, is called after all cells have been replaced.
	Loaded func()
	// OptionsFor sets up the universe for a line's start. Only Switch, Revert and Rehouse need it.
	OptionsFor func(*Start) life.Options

	options life.Options
	steps   int           // of the line that the universe has been through
	begun   bool          // the universe has been loaded
	frozen  *life.Pattern // the latest snapshot, unless the board has been edited since
}

// NewPlayer returns a player that is nowhere until the first Seek. The caller closes it.
func NewPlayer(line *Line, options life.Options) *Player {
	return &Player{Line: line, Universe: life.New(options), options: options}
}

// Close releases the universe.
func (p *Player) Close() { p.Universe.Close() }

// Generation returns where the player is.
func (p *Player) Generation() *big.Int { return p.Universe.Generation() }

// Freeze returns the board as it is now, which is free until it changes. A crowded
// board takes a second or more to read; nothing else may change it while yield pauses that.
func (p *Player) Freeze(yield func() error) (*life.Pattern, error) {
	if !p.isFrozen() {
		cells, err := p.Universe.Capture(yield)
		if err != nil {
			return nil, err
		}
		p.frozen = &cells
	}
	return p.frozen, nil
}

func (p *Player) isFrozen() bool {
	return p.frozen != nil && p.frozen.Generation().Cmp(p.Generation()) == 0
}

// Snapshot is Freeze without pauses.
func (p *Player) Snapshot() *life.Pattern {
	cells, _ := p.Freeze(nil) // only a yield can make it fail
	return cells
}

func (p *Player) load(c checkpoint, yield func() error) error {
	return p.loadInto(p.Universe, c, yield)
}

// loadInto loads a checkpoint into the player's universe, or into a new one that then takes its place.
func (p *Player) loadInto(universe *life.Universe, c checkpoint, yield func() error) error {
	err := universe.Load(*c.cells, yield)
	if universe != p.Universe {
		if err == nil {
			universe, p.Universe = p.Universe, universe
		}
		universe.Close()
	}
	if err != nil {
		return err
	}
	p.steps, p.begun, p.frozen = c.steps, true, c.cells
	if p.Loaded != nil {
		p.Loaded()
	}
	return nil
}

// Rehouse moves the board into a new universe, with the options that OptionsFor gives now.
func (p *Player) Rehouse(yield func() error) error {
	options := p.OptionsFor(p.Line.start)
	if !p.begun {
		p.Universe, p.options = life.New(options), options
		return nil
	}
	cells, err := p.Freeze(yield)
	if err == nil {
		err = p.loadInto(life.New(options), checkpoint{cells: cells, steps: p.steps}, yield)
	}
	if err == nil {
		p.options = options
	}
	return err
}

// Approach loads the checkpoint from which Seek would set out for a generation, if it needs one.
func (p *Player) Approach(generation *big.Int, yield func() error) error {
	return p.approach(p.Line.upTo(generation), generation, yield)
}

func (p *Player) approach(steps int, generation *big.Int, yield func() error) error {
	const worthLoading = 1 << 10 // generations saved; loading costs HashLife its memory of results
	nearest, at := p.Line.nearest(steps, generation), p.Generation()
	beyond := at.Cmp(generation) > 0 || p.steps > steps
	shortcut := nearest.steps > p.steps || nearest.generation().Cmp(new(big.Int).Add(at, big.NewInt(worthLoading))) > 0
	if !p.begun || beyond || shortcut {
		if err := p.load(nearest, yield); err != nil {
			return err
		}
	}
	return p.catchUp(steps, yield)
}

// Seek goes to a generation, with all edits up to and including it. After an error it is at the last one that it reached.
func (p *Player) Seek(generation *big.Int, yield func() error) error {
	return p.seek(p.Line.upTo(generation), generation, yield)
}

func (p *Player) seek(steps int, generation *big.Int, yield func() error) error {
	advance := p.Advance
	if advance == nil {
		advance = p.Universe.AdvanceTo
	}
	err := p.approach(steps, generation, yield)
	for err == nil && p.Generation().Cmp(generation) < 0 {
		next := generation
		if p.steps < steps {
			next = p.Line.steps[p.steps].generation
		}
		err = advance(next, yield)
		if failed := p.catchUp(steps, yield); failed != nil {
			return failed
		}
		if err == nil && p.Generation().Cmp(generation) < 0 {
			err = yield() // the engine need not, if it had little to do
		}
	}
	return err
}

// catchUp makes those of the first so many edits that are due. It pauses but
// cannot be cancelled, so that no generation is left with only some of its edits.
func (p *Player) catchUp(steps int, yield func() error) error {
	patient := func() error {
		_ = yield()
		return nil
	}
	for p.steps < steps && p.Line.steps[p.steps].generation.Cmp(p.Generation()) == 0 {
		if err := p.apply(p.Line.steps[p.steps].edit, nil, p.steps+1, patient); err != nil {
			return err
		}
		_ = patient()
	}
	return nil
}

// apply makes an edit on a board, or for nil on the present one, after which the universe has been through so many steps.
// After an error the universe is as it was.
func (p *Player) apply(edit Edit, board *life.Pattern, steps int, yield func() error) (err error) {
	rewrite, whole := edit.(Rewrite)
	if !whole {
		p.frozen = nil
		if err = edit.(Paint).paint(p.Universe); err == nil {
			p.steps = steps
		}
		return err
	}
	if board == nil {
		if board, err = p.Freeze(yield); err != nil {
			return err
		}
	}
	cells, err := rewrite.Apply(*board, yield)
	if err != nil {
		return err
	}
	return p.load(checkpoint{cells: &cells, steps: steps}, yield)
}

// Edit changes the board at its present generation, and forgets all that came after it.
func (p *Player) Edit(edit Edit, yield func() error) error { return p.edit(edit, nil, p.steps, yield) }

// Amend makes another edit in place of the last, given the board as it was before that.
func (p *Player) Amend(edit Rewrite, before *life.Pattern, yield func() error) error {
	return p.edit(edit, before, p.steps-1, yield)
}

// Collapse puts one edit in the place of all, to free their memory. The start and the present board stay as they are.
func (p *Player) Collapse(yield func() error) error {
	cells, err := p.Freeze(yield)
	if err != nil {
		return err
	}
	p.Line.Graph.CutAfter(p.Line.First())
	return p.edit(Replace{*cells}, cells, 0, yield)
}

// edit makes an edit as the step that follows so many others.
func (p *Player) edit(edit Edit, board *life.Pattern, after int, yield func() error) error {
	generation := p.Generation()
	data, err := encode(generation, edit, yield)
	if err == nil {
		err = p.apply(edit, board, after+1, yield)
	}
	if err != nil {
		return err
	}
	p.Line.Cut(generation)
	p.Line.keep(after)
	p.Line.add(generation, edit, data)
	p.Line.Note(generation, p.Universe.Population())
	return nil
}

// LastMove returns the last edit if that is a move at the present generation, with the board as it was before.
func (p *Player) LastMove(options life.Options, yield func() error) (move Move, before *life.Pattern, err error) {
	last := p.Line.head()
	if last == nil || p.steps != len(p.Line.steps) || last.generation.Cmp(p.Generation()) != 0 {
		return move, nil, nil
	}
	move, isMove := last.edit.(Move)
	if !isMove {
		return move, nil, nil
	}
	past := NewPlayer(p.Line, options)
	defer past.Close()
	if err = past.seek(last.index, last.generation, yield); err == nil {
		before, err = past.Freeze(yield)
	}
	return move, before, err
}

// Checkpoint makes the present moment one.
func (p *Player) Checkpoint(yield func() error) error {
	cells, err := p.Freeze(yield)
	if err == nil {
		p.Line.addCheckpoint(checkpoint{cells: cells, steps: p.steps})
	}
	return err
}

// Switch takes another line, and loads the last checkpoint on the way to a generation. After an error all is as it was.
func (p *Player) Switch(line *Line, generation *big.Int, yield func() error) error {
	universe, options := p.Universe, p.OptionsFor(line.start)
	if options.Memory != p.options.Memory {
		universe = life.New(options)
	}
	err := p.loadInto(universe, line.nearest(line.upTo(generation), generation), yield)
	if err == nil {
		p.Line, p.options = line, options
	}
	return err
}
