package life

import (
	"errors"
	"time"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

const (
	quickSearch = 700 * time.Millisecond
	mostKinds   = 60  // of a census that are listed
	mostPlaces  = 100 // of each kind
)

func (s *service) identify(job *host.Job, query protocol.LifeQuery) (protocol.LifeIdentity, error) {
	if err := s.prepare(job); err != nil {
		return protocol.LifeIdentity{}, err
	}
	cells, yield := s.selected(), job.Yield
	if s.selection != nil {
		cells = onPlane(cells)
	}
	if query.Quick {
		yield = s.hurried(job, quickSearch)
	}
	found, err := life.Identify(cells, s.scratchOptions(), yield)
	if errors.Is(err, errOutOfTime) {
		return protocol.LifeIdentity{Kind: protocol.LifeUnsettled}, nil
	}
	identity := identityOf(found)
	if bounds, some := cells.Bounds(); some {
		identity.Since, identity.Area = cells.Generation(), new(areaOf(bounds))
	}
	return identity, err
}

func identityOf(found life.Identity) protocol.LifeIdentity {
	return protocol.LifeIdentity{
		Kind: kindOf(found.Kind), Period: int64(found.Period), DX: int64(found.DX), DY: int64(found.DY), Gain: found.Gain,
		Code: found.Code, Pattern: found.Classic, Generation: found.Generation, Population: found.Population,
	}
}

func kindOf(kind life.Kind) protocol.LifeKind { return protocol.LifeKind("life.kind." + kind) }

func (s *service) census(job *host.Job, _ protocol.LifeQuery) (protocol.LifeCensus, error) {
	if err := s.prepare(job); err != nil {
		return protocol.LifeCensus{}, err
	}
	found, err := life.TakeCensus(*s.snapshot(), s.scratchOptions(), job.Yield)
	census := protocol.LifeCensus{LifeIdentity: identityOf(found.Identity), Others: max(0, len(found.Objects)-mostKinds)}
	for _, object := range found.Objects[:len(found.Objects)-census.Others] {
		listed := protocol.LifeObject{LifeIdentity: identityOf(object.Identity), Count: object.Count, Thumbnail: thumbnail(object.Cells)}
		for _, place := range object.Places[:min(mostPlaces, len(object.Places))] {
			listed.Places = append(listed.Places, areaOf(place))
		}
		census.Objects = append(census.Objects, listed)
	}
	return census, err
}

func library(_ *host.Job, classics bool) (shelves protocol.LifeLibrary, _ error) {
	for _, rule := range life.NamedRules() {
		shelves.Rules = append(shelves.Rules, protocol.LifePreset{Name: rule.Name(), Rule: rule.String()})
	}
	if !classics {
		return shelves, nil
	}
	for _, c := range life.Library() {
		listed := protocol.LifeClassic{Slug: c.ID, Kind: kindOf(c.Kind), Discoverer: c.Discoverer, Year: c.Year, Thumbnail: thumbnail(c.Pattern())}
		if c.Rule != (life.Rule{}) {
			listed.Rule = c.Rule.String()
		}
		shelves.Classics = append(shelves.Classics, listed)
	}
	return shelves, nil
}

func classic(slug string) (life.Pattern, error) {
	found, known := life.FindClassic(slug)
	if !known {
		return life.Pattern{}, problem.New("life.library.unknown")
	}
	return found.Pattern(), nil
}
