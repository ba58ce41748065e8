// Package search runs Catagolue's soups, and the collisions of two objects, to
// their end under a rule of the package life.
//
// It is a package of its own so that only the programs that search link SHA-256.
package search

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tickwerk/engines/life"
	"tickwerk/engines/life/internal/analysis"
	"tickwerk/engines/life/internal/format"
	"tickwerk/engines/life/internal/hashlife"
	"tickwerk/engines/life/internal/hashsoup"
	"tickwerk/engines/life/internal/library"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/life/internal/settle"
	"tickwerk/engines/problem"
)

// Ending is how the run of a soup or a collision ended.
type Ending = settle.Ending

// The endings.
const (
	Settled   = settle.Settled   // into objects that never meet, or nothing
	Grows     = settle.Grows     // it was given up while it grew
	Unsettled = settle.Unsettled // it was given up otherwise
)

// Remains is what a soup or a collision leaves.
type Remains struct {
	Ending Ending
	// Lifespan is the generation at which it settled or was given up. For a soup, that is within 12 generations.
	Lifespan int
	// Codes has the apgcode of each object. As in Catagolue, one that is too large for a code has "ov_" and its period.
	Codes []string
}

// Symmetries returns Catagolue's names for the ways to lay out a soup.
func Symmetries() []string { return hashsoup.Names() }

// Search runs many small patterns to their end under one rule of two states, on
// the plane. What it says of a pattern does not depend on those before.
type Search struct {
	rule    life.Rule
	options life.Options
	// fast is nil for a rule that reaches further than one cell, whose soups get a census each.
	fast  *settle.Searcher
	plane *hashlife.Plane
	cells []analysis.Point
	codes []string
}

// searchMemory is for the engine that only runs single objects.
const searchMemory = 16 << 20

// New returns a search under a rule, without its grid and its History. The yield
// functions of its methods are as in the package life, but must not be nil.
func New(r life.Rule, options life.Options) (*Search, error) {
	if plain, err := r.WithHistory(false); err == nil {
		r = plain
	}
	r, err := r.WithGrid(life.Grid{})
	if err != nil || r.States() != 2 {
		return nil, cmp.Or(err, error(problem.New("life.search.states", r, r.States())))
	}
	inner, err := automatonOf(r)
	if err != nil {
		return nil, err
	}
	s := &Search{rule: r, options: options}
	if settle.Serves(inner) {
		s.plane = hashlife.New(inner, searchMemory, options.Linker)
		s.fast = settle.New(inner, s.plane, options.Linker)
	}
	return s, nil
}

// automatonOf reads a rule again, as the engines take it.
func automatonOf(r life.Rule) (rule.Rule, error) {
	written, ok := r.Table()
	if !ok {
		return families.Parse(r.String())
	}
	table, err := format.ReadTable([]byte(written.Source()), func() error { return nil })
	if err != nil {
		return rule.Rule{}, err
	}
	return rule.Of(table), nil
}

// Rule returns the rule that is searched.
func (s *Search) Rule() life.Rule { return s.rule }

// Close releases the engines.
func (s *Search) Close() {
	if s.fast != nil {
		s.fast.Close()
		s.plane.Close()
	}
}

// Symmetry returns the usual spelling of one of Symmetries, if it suits the rule.
func (s *Search) Symmetry(name string) (string, error) {
	symmetry, err := hashsoup.Find(name, s.rule.Lattice())
	if err != nil {
		return "", err
	}
	return symmetry.String(), nil
}

// Soup returns Catagolue's soup of a name.
func Soup(name, symmetry string) (life.Pattern, error) {
	cells, err := appendSoup(nil, name, symmetry, life.Square)
	p := patternOf(cells, life.Rule{})
	p.Name = name
	return p, err
}

func appendSoup(cells []analysis.Point, name, symmetry string, lattice life.Lattice) ([]analysis.Point, error) {
	layout, err := hashsoup.Find(symmetry, lattice)
	if err == nil {
		layout.Each(name, func(x, y int) { cells = append(cells, analysis.Point{X: x, Y: y}) })
	}
	return cells, err
}

// Run runs the soup of a name. The next call reuses the slice of codes.
func (s *Search) Run(name, symmetry string, yield func() error) (_ Remains, err error) {
	if s.cells, err = appendSoup(s.cells[:0], name, symmetry, s.rule.Lattice()); err != nil {
		return Remains{}, err
	}
	if s.fast == nil {
		return s.census(patternOf(s.cells, s.rule), yield)
	}
	outcome, err := s.fast.Run(s.cells, yield)
	return s.remainsOf(outcome), err
}

func (s *Search) remainsOf(outcome settle.Outcome) Remains {
	s.codes = s.codes[:0]
	for _, o := range outcome.Objects {
		s.codes = append(s.codes, codeOrPeriod(o.Code, o.Period))
	}
	return Remains{outcome.Ending, outcome.Lifespan, s.codes}
}

func codeOrPeriod(code string, period int) string {
	if code == "" {
		return "ov_p" + strconv.Itoa(period)
	}
	return code
}

func (s *Search) census(p life.Pattern, yield func() error) (Remains, error) {
	census, err := life.TakeCensus(p, s.options, yield)
	if err != nil {
		return Remains{}, err
	}
	remains := Remains{Lifespan: int(census.Generation.Int64())}
	if census.Kind == life.Unsettled {
		if remains.Ending = Unsettled; census.Gain > 0 || census.Population.Int64() > 100*p.Population().Int64() {
			remains.Ending = Grows
		}
	}
	for _, o := range census.Objects {
		remains.Codes = append(remains.Codes, slices.Repeat([]string{codeOrPeriod(o.Code, o.Period)}, o.Count)...)
	}
	return remains, nil
}

func patternOf(cells []analysis.Point, r life.Rule) life.Pattern {
	file := []byte("#Life 1.06\n")
	for _, c := range cells {
		file = fmt.Appendln(file, c.X, c.Y)
	}
	p, _, _ := life.Read(file, nil) // small coordinates are never refused
	return p.WithRule(r)
}

// Object returns the cells of an apgcode under the rule, and the id that they have in the library, if any.
func (s *Search) Object(code string) (p life.Pattern, classic string, ok bool) {
	for e := range library.Entries() {
		if e.Claim("code") == code && s.isRuleOf(e) {
			classic = e.ID
		}
	}
	p, _, err := life.Read([]byte(code), nil)
	return p.WithRule(s.rule), classic, err == nil
}

func (s *Search) isRuleOf(e library.Entry) bool { return cmp.Or(e.Rule, "B3/S23") == s.rule.String() }

// Colliders returns the apgcodes of the objects that the library has for the rule, spaceships first.
func (s *Search) Colliders() (codes []string) {
	for e := range library.Entries() {
		if code := e.Claim("code"); code != "" && s.isRuleOf(e) {
			codes = append(codes, code)
		}
	}
	slices.SortStableFunc(codes, func(a, b string) int { return strings.IndexByte("qsp", a[1]) - strings.IndexByte("qsp", b[1]) })
	return codes
}

// Collision is one way in which two objects meet.
type Collision struct {
	// Start shows them shortly before. The Lifespan counts from their first contact.
	Start life.Pattern
	Remains
}

// Collide tries each orientation, lane and phase in which two objects meet, of
// which one at least must move. Collisions that are images of one another count once.
// It reports how many of them it has run.
func (s *Search) Collide(a, b life.Pattern, progress func(done, all int), yield func() error) ([]Collision, error) {
	if s.fast == nil {
		return nil, problem.New("life.collide.rule", s.rule)
	}
	first, errFirst := s.collider(a, 1, yield)
	second, errSecond := s.collider(b, 2, yield)
	if err := cmp.Or(errFirst, errSecond); err != nil {
		return nil, err
	}
	if first.DX == 0 && first.DY == 0 && second.DX == 0 && second.DY == 0 {
		return nil, problem.New("life.collide.still")
	}
	ways, err := s.fast.Collisions(first, second, yield)
	if err != nil {
		return nil, err
	}
	var collisions []Collision
	for i, way := range ways {
		progress(i, len(ways))
		outcome, err := s.fast.Collide(way, yield)
		if err = cmp.Or(err, yield()); err != nil {
			return nil, err
		}
		remains := s.remainsOf(outcome)
		remains.Codes, remains.Lifespan = slices.Clone(remains.Codes), remains.Lifespan-way.Contact
		slices.Sort(remains.Codes)
		collisions = append(collisions, Collision{patternOf(way.Cells, s.rule), remains})
	}
	return collisions, nil
}

func (s *Search) collider(p life.Pattern, number int, yield func() error) (*settle.Object, error) {
	const mostCells, furthest = 2000, 1000
	p = p.Centred()
	var cells []analysis.Point
	if bounds, ok := p.Bounds(); ok && pattern.Clamp(p.Population(), 0, mostCells) < mostCells &&
		max(pattern.Clamp(bounds.Width, 0, furthest), pattern.Clamp(bounds.Height, 0, furthest)) < furthest {
		for c := range p.Cells() {
			cells = append(cells, analysis.Point{X: int(c.X.Int64()), Y: int(c.Y.Int64())})
		}
		if o, err := s.fast.Examine(cells, yield); o != nil || err != nil {
			return o, err
		}
	}
	return nil, problem.New("life.collide.periodic", number, s.rule)
}
