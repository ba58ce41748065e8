package life

import (
	"errors"
	"math/big"
	"time"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/picture"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

const (
	quickSearch = 700 * time.Millisecond
	mostKinds   = 60  // of a census that are listed
	mostPlaces  = 100 // of each kind
)

// examiner answers the calls that find out what cells are.
type examiner struct{ *board }

func (e examiner) identify(job *host.Job, query protocol.LifeQuery) (protocol.LifeIdentity, error) {
	cells, err := e.snapshot(job)
	if err != nil {
		return protocol.LifeIdentity{}, err
	}
	selected, line, yield := e.selection.area(e.rule().Grid()) != nil, e.player.Line.Clone(), job.Yield
	if selected {
		cells = space.OnPlane(e.selection.cells(cells))
	}
	if query.Quick {
		yield = e.hurried(job, quickSearch)
	}
	found, err := life.Identify(cells, e.memory.scratchOptions(), yield)
	identity := identityOf(found, cells.Rule())
	if err == nil && hadSettled(found, cells) {
		if identity.Already = true; !selected && !query.Quick {
			err = e.lookBack(&identity, line, yield)
		}
	}
	if err == nil {
		err = e.describe(&identity, cells, !query.Quick, yield)
	}
	if errors.Is(err, errOutOfTime) {
		return protocol.LifeIdentity{Kind: protocol.LifeUnsettled}, nil
	}
	return identity, err
}

// describe adds where the cells are, and perhaps the details of a periodic object.
func (e examiner) describe(identity *protocol.LifeIdentity, cells life.Pattern, inDetail bool, yield func() error) error {
	frame, some, err := space.Frame(cells, yield)
	if err != nil || !some {
		return err
	}
	identity.Since, identity.Area = cells.Generation(), &frame
	if !inDetail || identity.Period == 0 || identity.Kind == protocol.LifeUnsettled {
		return nil
	}
	if cells, _, err = space.Unrolled(cells, yield); err != nil {
		return err
	}
	details, ok, err := life.Measure(cells, int(identity.Period), e.memory.scratchOptions(), yield)
	if ok {
		identity.Details = new(protocol.LifeDetails(details))
	}
	return err
}

// hadSettled reports whether cells had settled when the search began, and had had time to do so earlier.
func hadSettled(found life.Identity, cells life.Pattern) bool {
	return found.Kind == life.Settles && found.Generation.Cmp(cells.Generation()) <= 0 && cells.Generation().Sign() > 0
}

// lookBack finds when a board really settled, by searching again from its last edit.
func (e examiner) lookBack(identity *protocol.LifeIdentity, line *timeline.Line, yield func() error) error {
	edited := line.LastEdit(identity.Generation)
	if edited.Cmp(identity.Generation) == 0 {
		return nil
	}
	cells, err := e.boardAt(line, edited, yield)
	if err != nil {
		return err
	}
	found, err := life.Identify(cells, e.memory.scratchOptions(), yield)
	if err == nil && found.Kind == life.Settles && found.Generation.Cmp(identity.Generation) <= 0 {
		identity.Generation, identity.Population, identity.Already = found.Generation, found.Population, hadSettled(found, cells)
	}
	return err
}

func (e examiner) boardAt(line *timeline.Line, generation *big.Int, yield func() error) (life.Pattern, error) {
	if cells := line.Known(generation); cells != nil {
		return *cells, nil
	}
	player := timeline.NewPlayer(line, e.memory.scratchOptions())
	defer player.Close()
	if err := player.Seek(generation, yield); err != nil {
		return life.Pattern{}, err
	}
	return player.Universe.Capture(yield)
}

func identityOf(found life.Identity, rule life.Rule) protocol.LifeIdentity {
	return protocol.LifeIdentity{
		Kind: kindOf(found.Kind), Period: int64(found.Period), DX: int64(found.DX), DY: int64(found.DY), Gain: found.Gain,
		Code: found.Code, Pattern: found.Classic, Name: life.ObjectName(found.Code, rule),
		Generation: found.Generation, Population: found.Population,
	}
}

func kindOf(kind life.Kind) protocol.LifeKind { return protocol.LifeKind("life.kind." + kind) }

// census counts what playing on would lead to, so that the objects are there when the user goes to see them.
func (e examiner) census(job *host.Job, _ protocol.LifeQuery) (census protocol.LifeCensus, err error) {
	cells, err := e.snapshot(job)
	line := e.player.Line.Clone()
	if edited := line.LastEdit(line.Last()); err == nil && edited.Cmp(cells.Generation()) > 0 {
		cells, err = e.boardAt(line, edited, job.Yield)
	}
	if err != nil {
		return census, err
	}
	found, err := life.TakeCensus(cells, e.memory.scratchOptions(), job.Yield)
	if err != nil {
		return census, err
	}
	census.LifeIdentity, census.At, census.Others = identityOf(found.Identity, cells.Rule()), found.Generation, max(0, len(found.Objects)-mostKinds)
	for _, object := range found.Objects[:len(found.Objects)-census.Others] {
		listed := protocol.LifeObject{
			LifeIdentity: identityOf(object.Identity, cells.Rule()), Count: object.Count, Thumbnail: picture.Thumbnail(object.Cells),
		}
		for _, place := range object.Places[:min(mostPlaces, len(object.Places))] {
			listed.Places = append(listed.Places, space.AreaOf(place))
		}
		census.Objects = append(census.Objects, listed)
	}
	if census.Already = hadSettled(found.Identity, cells); census.Already {
		err = e.lookBack(&census.LifeIdentity, line, job.Yield)
	}
	return census, err
}
