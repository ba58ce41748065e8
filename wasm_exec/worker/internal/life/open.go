package life

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

const (
	// openSoupSide is how far a random fill reaches where the grid has no edge. Links rely on it.
	openSoupSide = 128
	// shownComments bounds the bytes of comments in a status. Saved files keep them all.
	shownComments = 16 << 10
)

// soup is the recipe for a random fill of a whole grid.
type soup struct {
	percent int
	seed    uint64
}

func (r soup) cells(rule life.Rule, yield func() error) (life.Pattern, error) {
	cells, err := life.Soup(rectOf(extent(rule.Grid(), square(openSoupSide))), float64(r.percent), r.seed, yield)
	return cells.WithRule(rule), err
}

// opening is a board that has been read and is not yet in use.
type opening struct {
	cells    life.Pattern
	recipe   *soup
	warnings []*problem.Problem
}

func (s *service) open(job *host.Job, source protocol.LifeSource) (protocol.LifeStatus, error) {
	if err := s.lane.Enter(job); err != nil {
		return protocol.LifeStatus{}, err
	}
	if len(source.Shared) > 0 {
		return s.openLink(source.Shared, job.Yield)
	}
	read, err := readSource(source, job.Yield)
	read.cells.Name = cmp.Or(read.cells.Name, source.Title)
	about := protocol.LifeAbout{Source: source.Name, Pattern: source.Pattern}
	if err == nil && source.Hold {
		var held stamp
		if held, err = newStamp(read.cells, about); err == nil {
			s.stamp = held
		}
	} else if err == nil {
		err = s.begin(read.cells, about, read.recipe, source.Roomy, job.Yield)
	}
	if err != nil {
		return protocol.LifeStatus{}, problem.From(err).In(source.Name)
	}
	status := s.status()
	status.Warnings = read.warnings
	return status, nil
}

func readSource(source protocol.LifeSource, yield func() error) (read opening, err error) {
	var rule life.Rule
	if source.Rule != "" {
		if rule, err = life.ParseRule(source.Rule); err != nil {
			return read, err
		}
	}
	switch {
	case source.Pattern != "" && !source.IsFile:
		if read.cells, err = classic(source.Pattern); err == nil && source.Rule != "" {
			read.cells = read.cells.WithRule(rule).Centred()
		}
	case !source.IsFile:
		read.cells = read.cells.WithRule(rule)
	case source.Rule != "":
		read.cells, read.warnings, err = life.ReadAs(source.File, source.Rule, yield)
	default:
		read.cells, read.warnings, err = life.Read(source.File, yield)
	}
	if err == nil && source.Width > 0 {
		rule, err = read.cells.Rule().WithGrid(life.Grid{Shape: life.Torus, Width: source.Width, Height: source.Height})
		read.cells = read.cells.WithRule(rule).Centred()
	}
	if err == nil && source.Soup != nil {
		read.recipe = &soup{*source.Soup, source.Seed}
		read.cells, err = read.recipe.cells(read.cells.Rule(), yield)
	}
	return read, err
}

// begin makes cells the start of a new time line.
func (s *service) begin(cells life.Pattern, about protocol.LifeAbout, recipe *soup, roomy bool, yield func() error) error {
	if roomy {
		cells = cells.Fitted()
	}
	before := s.state()
	if err := s.load(&cells, yield); err != nil {
		return withOffer(err, cells)
	}
	s.record(before)
	about.Name, about.Author, about.Comments = clip(cells.Name), clip(cells.Author), nil
	for room, i := shownComments, 0; room > 0 && i < len(cells.Comments); i++ {
		about.Comments = append(about.Comments, clip(cells.Comments[i]))
		room -= len(cells.Comments[i]) + 1
	}
	s.opened++
	about.Serial = s.opened
	s.about, s.selection, s.line, s.pace = about, nil, newTimeline(&cells, recipe), pace{}
	return nil
}

func clip(text string) string {
	const longest = 2000
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}

// withOffer adds the grid that would fit to a refusal to crop cells.
func withOffer(err error, cells life.Pattern) error {
	refusal, ok := errors.AsType[*problem.Problem](err)
	if !ok || refusal.Code != protocol.LifeTooSmall {
		return err
	}
	_, grid := spelling(cells.Fitted().Rule())
	offer := *refusal
	offer.Args = append(slices.Clone(refusal.Args), grid)
	return &offer
}
