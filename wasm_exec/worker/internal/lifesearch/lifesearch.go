// Package lifesearch is the worker's side of the soup search and the collision
// explorer. It keeps the engine of the last rule, and nothing of any result.
package lifesearch

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tickwerk/engines/life"
	"tickwerk/engines/life/search"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/linker"
)

const (
	// memory is for each worker of a search, of which there is one for each core.
	memory    = 64 << 20
	maxPrefix = 60
)

type service struct {
	lane        host.Lane // the page sends the next batch early; it waits here
	search      *search.Search
	rule, table string
	specimens   map[string]protocol.LifeSpecimen
}

// Register makes h answer the calls of both searches.
func Register(h *host.Host) {
	s := &service{}
	host.Handle(h, protocol.LifeSearchCheck, s.check)
	host.Handle(h, protocol.LifeSearchSoups, s.soups)
	host.Handle(h, protocol.LifeSearchSoup, soup)
	host.Handle(h, protocol.LifeSearchCollide, s.collide)
}

func soup(job *host.Job, plan protocol.LifeSearchPlan) (string, error) {
	p, err := search.Soup(plan.Prefix, plan.Symmetry)
	if err != nil {
		return "", err
	}
	file, err := p.Write(life.RLE, job.Yield)
	return string(file), err
}

// begin waits for the job's turn, and sets up the engine for a rule.
func (s *service) begin(job *host.Job, ruleText, source string) error {
	if err := s.lane.Enter(job); err != nil || s.search != nil && s.rule == ruleText && s.table == source {
		return err
	}
	var table life.Table
	var err error
	if source != "" {
		if table, err = life.ReadTable([]byte(source), job.Yield); err != nil {
			return err
		}
	}
	r, err := life.ParseRule(ruleText, table)
	if err != nil {
		return err
	}
	next, err := search.New(r, life.Options{Memory: memory, Linker: linker.New()})
	if err != nil {
		return err
	}
	if s.search != nil {
		s.search.Close()
	}
	s.search, s.rule, s.table, s.specimens = next, ruleText, source, map[string]protocol.LifeSpecimen{}
	return nil
}

func (s *service) check(job *host.Job, plan protocol.LifeSearchPlan) (checked protocol.LifeSearchChecked, err error) {
	if err := s.begin(job, plan.Rule, plan.Table); err != nil {
		return checked, err
	}
	foreign := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.", r)
	}
	if len(plan.Prefix) > maxPrefix || strings.ContainsFunc(plan.Prefix, foreign) {
		return checked, problem.New("life.search.prefix", maxPrefix)
	}
	if plan.Symmetry, err = s.search.Symmetry(plan.Symmetry); err != nil {
		return checked, err
	}
	plan.Rule = s.search.Rule().String()
	checked.Plan, s.rule = plan, plan.Rule
	for _, name := range search.Symmetries() {
		if _, err := s.search.Symmetry(name); err == nil {
			checked.Symmetries = append(checked.Symmetries, name)
		}
	}
	for _, code := range s.search.Colliders() {
		checked.Colliders = append(checked.Colliders, s.specimen(code))
	}
	return checked, nil
}

func (s *service) soups(job *host.Job, batch protocol.LifeSoupBatch) (tally protocol.LifeTally, err error) {
	if err := s.begin(job, batch.Plan.Rule, batch.Plan.Table); err != nil {
		return tally, err
	}
	places := map[string]int{}
	for soup := batch.First; soup < batch.End; soup++ {
		remains, err := s.search.Run(batch.Plan.Prefix+strconv.Itoa(soup), batch.Plan.Symmetry, job.Yield)
		if err = cmp.Or(err, job.Yield()); err != nil {
			return protocol.LifeTally{}, err
		}
		switch tally.Soups++; remains.Ending {
		case search.Grows:
			tally.Growing.Add(soup)
		case search.Unsettled:
			tally.Unsettled.Add(soup)
		default:
			tally.AddLifespan(protocol.LifeLifespan{Soup: soup, Generations: remains.Lifespan})
		}
		for _, code := range remains.Codes {
			place, known := places[code]
			if !known {
				place, places[code] = len(tally.Finds), len(tally.Finds)
				tally.Finds = append(tally.Finds, protocol.LifeFind{LifeSpecimen: s.specimen(code)})
			}
			tally.Finds[place].Add(soup)
		}
	}
	return tally, nil
}

// specimen describes the object of an apgcode.
func (s *service) specimen(code string) protocol.LifeSpecimen {
	const largestPicture = 64
	if known, ok := s.specimens[code]; ok {
		return known
	}
	specimen := protocol.LifeSpecimen{Code: code, Name: life.ObjectName(code, s.search.Rule())}
	p, classic, ok := s.search.Object(code)
	if bounds, _ := p.Bounds(); ok && max(bounds.Width.Int64(), bounds.Height.Int64()) <= largestPicture {
		specimen.Width, specimen.Height = int(bounds.Width.Int64()), int(bounds.Height.Int64())
		var path []byte
		for c := range p.Cells() {
			path = fmt.Appendf(path, "M%d %dh1v1h-1z", c.X.Int64()-bounds.X.Int64(), c.Y.Int64()-bounds.Y.Int64())
		}
		specimen.Picture = string(path)
	}
	if specimen.Classic = classic; len(s.specimens) < protocol.LifeMaxKinds {
		s.specimens[code] = specimen
	}
	return specimen
}

func (s *service) collide(job *host.Job, in protocol.LifeCollide) (groups []protocol.LifeCollisionGroup, err error) {
	if err := s.begin(job, in.Rule, in.Table); err != nil {
		return nil, err
	}
	var objects [2]life.Pattern
	for i, text := range [...]string{in.First, in.Second} {
		if classic, ok := life.FindClassic(text); ok {
			objects[i] = classic.Pattern()
		} else if objects[i], _, err = life.ReadAs([]byte(text), "B3/S23", job.Yield); err != nil {
			return nil, err
		}
	}
	progress := func(done, all int) { job.Report(float64(done) / float64(all)) }
	collisions, err := s.search.Collide(objects[0], objects[1], progress, job.Yield)
	if err != nil {
		return nil, err
	}
	// The simplest outcomes come first, and among equal ones the quickest.
	byOutcome := func(a, b search.Collision) int {
		return cmp.Or(int(a.Ending)-int(b.Ending), len(a.Codes)-len(b.Codes), slices.Compare(a.Codes, b.Codes))
	}
	slices.SortStableFunc(collisions, func(a, b search.Collision) int { return cmp.Or(byOutcome(a, b), a.Lifespan-b.Lifespan) })
	for i, c := range collisions {
		if i == 0 || byOutcome(collisions[i-1], c) != 0 {
			groups = append(groups, s.groupOf(c.Remains))
		}
		start, err := c.Start.Centred().Write(life.RLE, job.Yield)
		if err != nil {
			return nil, err
		}
		group := &groups[len(groups)-1]
		group.Collisions = append(group.Collisions, protocol.LifeCollision{Start: string(start), Generations: c.Lifespan})
	}
	return groups, nil
}

func (s *service) groupOf(remains search.Remains) protocol.LifeCollisionGroup {
	group := protocol.LifeCollisionGroup{Growing: remains.Ending == search.Grows, Unsettled: remains.Ending == search.Unsettled}
	for i, code := range remains.Codes {
		if i == 0 || code != remains.Codes[i-1] {
			group.Leaves = append(group.Leaves, protocol.LifeFind{LifeSpecimen: s.specimen(code)})
		}
		group.Leaves[len(group.Leaves)-1].Count++
	}
	return group
}
