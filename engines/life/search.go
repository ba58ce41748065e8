package life

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tickwerk/engines/life/internal/analysis"
	"tickwerk/engines/life/internal/hashsoup"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/search"
	"tickwerk/engines/problem"
)

// Ending is how the run of a soup or a collision ended.
type Ending = search.Ending

// The endings.
const (
	EndsSettled   = search.Settled   // into objects that never meet, or nothing
	EndsGrowing   = search.Grows     // it was given up while it grew
	EndsUnsettled = search.Unsettled // it was given up otherwise
)

// Remains is what a soup or a collision leaves.
type Remains struct {
	Ending Ending
	// Lifespan is the generation at which it settled or was given up. For a soup, that is within 12 generations.
	Lifespan int
	// Codes has the apgcode of each object. As in Catagolue, one that is too large for a code has "ov_" and its period.
	Codes []string
}

// SoupSymmetries returns Catagolue's names for the ways to lay out a soup.
func SoupSymmetries() []string { return hashsoup.Names() }

// Search runs many small patterns to their end under one rule of two states, on
// the plane. What it says of a pattern does not depend on those before.
type Search struct {
	rule    Rule
	options Options
	// fast is nil for a rule that reaches further than one cell, whose soups get a census each.
	fast  *search.Searcher
	plane space
	cells []analysis.Point
	codes []string
}

// searchMemory is for the engine that only runs single objects.
const searchMemory = 16 << 20

// NewSearch returns a search under a rule, without its grid and its History.
func NewSearch(r Rule, options Options) (*Search, error) {
	if plain, err := r.WithHistory(false); err == nil {
		r = plain
	}
	if r = r.onPlane(); r.States() != 2 {
		return nil, problem.New("life.search.states", r, r.States())
	}
	s := &Search{rule: r, options: options}
	if search.Serves(r.inner()) {
		s.plane = newSpace(r, New(Options{Memory: searchMemory, Linker: options.Linker}).options)
		s.fast = search.New(r.inner(), s.plane, options.Linker)
	}
	return s, nil
}

// Rule returns the rule that is searched.
func (s *Search) Rule() Rule { return s.rule }

// Close releases the engines.
func (s *Search) Close() {
	if s.fast != nil {
		s.fast.Close()
		s.plane.Close()
	}
}

// Symmetry returns the usual spelling of one of SoupSymmetries, if it suits the rule.
func (s *Search) Symmetry(name string) (string, error) {
	symmetry, err := hashsoup.Find(name, s.rule.Lattice())
	if err != nil {
		return "", err
	}
	return symmetry.String(), nil
}

// Soup runs Catagolue's soup of a name. The next call reuses the slice of codes.
func (s *Search) Soup(name, symmetry string, yield func() error) (Remains, error) {
	layout, err := hashsoup.Find(symmetry, s.rule.Lattice())
	if err != nil {
		return Remains{}, err
	}
	s.cells = s.cells[:0]
	layout.Each(name, func(x, y int) { s.cells = append(s.cells, analysis.Point{X: x, Y: y}) })
	if s.fast == nil {
		return s.census(s.patternOf(s.cells), yield)
	}
	outcome, err := s.fast.Run(s.cells, orIdle(yield))
	return s.remainsOf(outcome), err
}

func (s *Search) remainsOf(outcome search.Outcome) Remains {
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

func (s *Search) census(p Pattern, yield func() error) (Remains, error) {
	census, err := TakeCensus(p, s.options, yield)
	if err != nil {
		return Remains{}, err
	}
	remains := Remains{Lifespan: int(census.Generation.Int64())}
	if census.Kind == Unsettled {
		if remains.Ending = EndsUnsettled; census.Gain > 0 || census.Population.Int64() > 100*p.Population().Int64() {
			remains.Ending = EndsGrowing
		}
	}
	for _, o := range census.Objects {
		remains.Codes = append(remains.Codes, slices.Repeat([]string{codeOrPeriod(o.Code, o.Period)}, o.Count)...)
	}
	return remains, nil
}

func (s *Search) patternOf(cells []analysis.Point) Pattern {
	var b pattern.Builder
	for _, c := range cells {
		b.Set(int64(c.X), int64(c.Y), 1)
	}
	return Pattern{cells: b.Pattern(), rule: s.rule}
}

// Object returns the cells of an apgcode under the rule, and the id that they have in the Library, if any.
func (s *Search) Object(code string) (p Pattern, classic string, ok bool) {
	p, _, err := Read([]byte(code), nil)
	return p.WithRule(s.rule), classicWithCode(code, s.rule), err == nil
}

// Colliders returns the apgcodes of the objects that the Library has for the rule, spaceships first.
func (s *Search) Colliders() (codes []string) {
	for _, c := range Library() {
		if code := c.entry.Claim("code"); code != "" && c.Rule.Equal(s.rule) {
			codes = append(codes, code)
		}
	}
	slices.SortStableFunc(codes, func(a, b string) int { return strings.IndexByte("qsp", a[1]) - strings.IndexByte("qsp", b[1]) })
	return codes
}

// Collision is one way in which two objects meet.
type Collision struct {
	// Start shows them shortly before. The Lifespan counts from their first contact.
	Start Pattern
	Remains
}

// Collide tries each orientation, lane and phase in which two objects meet, of
// which one at least must move. Collisions that are images of one another count once.
// It reports how many of them it has run.
func (s *Search) Collide(a, b Pattern, progress func(done, all int), yield func() error) ([]Collision, error) {
	if s.fast == nil {
		return nil, problem.New("life.collide.rule", s.rule)
	}
	yield = orIdle(yield)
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
		collisions = append(collisions, Collision{s.patternOf(way.Cells), remains})
	}
	return collisions, nil
}

func (s *Search) collider(p Pattern, number int, yield func() error) (*search.Object, error) {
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
