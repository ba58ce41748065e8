package tiled

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/internal/wasm/wasmtest"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/life/internal/rule/ruletest"
	"tickwerk/engines/problem"
)

const plenty = 64 << 20

func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "150", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t rapid.TB, text string) rule.Rule {
	t.Helper()
	r, err := families.Parse(text)
	must(t, err)
	return r
}

func number(n int) *big.Int { return big.NewInt(int64(n)) }

// lopsided is an automaton that looks far, and to a side that depends on the place and the generation.
type lopsided struct {
	rule.Automaton
	reach int
}

func (a lopsided) Traits() rule.Traits { return rule.Traits{States: 3, Reach: a.reach, Flashes: true} }

func (a lopsided) Next(w rule.Window) uint8 {
	if w.OddPlace != w.OddGeneration {
		return (w.At(a.reach, -1) + w.At(0, 0)) % 3
	}
	return w.At(-a.reach, a.reach) * w.At(1, -a.reach) % 3
}

// naive is the reference: a list of cells, stepped one by one.
type naive map[place]uint8

func (cells naive) step(r rule.Rule, odd bool) naive {
	next, seen := naive{}, map[place]bool{}
	for at := range cells {
		for i := range (2*r.Reach + 1) * (2*r.Reach + 1) {
			x, y, ok := r.Grid.Wrap(at.x+i%(2*r.Reach+1)-r.Reach, at.y+i/(2*r.Reach+1)-r.Reach)
			if !ok || seen[place{x, y}] {
				continue
			}
			seen[place{x, y}] = true
			next.set(place{x, y}, ruletest.Next(r, rule.Parity{OddGeneration: odd, OddPlace: r.Grid.OddPlace(x, y)}, func(dx, dy int) uint8 {
				if x, y, ok := r.Grid.Wrap(x+dx, y+dy); ok {
					return cells[place{x, y}]
				}
				return 0
			}))
		}
	}
	return next
}

func (cells naive) set(at place, state uint8) {
	if cells[at] = state; state == 0 {
		delete(cells, at)
	}
}

func (cells naive) pattern() pattern.Pattern {
	var b pattern.Builder
	for at, state := range cells {
		b.Set(int64(at.x), int64(at.y), state)
	}
	return b.Pattern()
}

// somewhere returns a place on the grid, most often near a corner of it or of a tile.
func somewhere(source *random.Source, g rule.Grid) place {
	along := func(side int) int {
		if at := source.IntN(10) - 5 + source.IntN(2)*128; side > 0 {
			return (at+5*side)%side - side/2
		}
		return source.IntN(10) - source.IntN(2)*128
	}
	return place{along(g.Width), along(g.Height)}
}

func expect(t rapid.TB, s *Space, cells naive, source *random.Source) {
	t.Helper()
	want := cells.pattern()
	population := want.Population()
	if s.rule.OddAlive {
		population = want.OddPopulation()
	}
	if !s.Pattern().Equal(want) || s.Population().Cmp(population) != 0 || fmt.Sprint(s.Bounds()) != fmt.Sprint(want.Bounds()) {
		t.Fatalf("%v differs at generation %v", s.rule, s.Generation())
	}
	v := pattern.View{X: number(source.IntN(80) - 90), Y: number(source.IntN(80) - 90), Width: 1 + source.IntN(150), Height: 1 + source.IntN(150)}
	for _, v.Scale = range []int{0, 1, 3, 7, 100} {
		got, wanted := make([]byte, v.Width*v.Height), make([]byte, v.Width*v.Height)
		s.Raster(v, got)
		// The snapshot's squares lie as the tiles do, as long as they are no larger.
		if s.Pattern().Raster(v, wanted); v.Scale <= pattern.TileLevel && !bytes.Equal(got, wanted) {
			t.Fatalf("%v is drawn wrongly in %v", s.rule, v)
		}
	}
}

func TestEveryGridAgreesWithTheReference(t *testing.T) {
	linker := wasmtest.Linker(t)
	rules := []rule.Rule{
		parse(t, "LifeHistory"), parse(t, "B2/S34HInvestigator"), parse(t, "B013568/S01"), parse(t, "345/2/4"),
		parse(t, "WireWorld"), parse(t, "Banks-I"),
	}
	rapid.Check(t, func(t *rapid.T) {
		source := random.New(rapid.Uint64().Draw(t, "seed"))
		r, sides := rules[source.IntN(len(rules))], []int{1, 2, 7, 20, 128, 129, 260}
		width, height := sides[source.IntN(len(sides))], sides[source.IntN(len(sides))]
		r.Grid = parse(t, ruletest.Grid(source, width, height)).Grid
		if source.IntN(6) == 0 {
			r = rule.Of(lopsided{r.Automaton, 2 + source.IntN(4)})
			r.Grid = []rule.Grid{{}, {Shape: rule.Torus, Width: width, Height: height}, {Shape: rule.Walled, Width: width, Height: height}}[source.IntN(3)]
		}
		cells, s := naive{}, New(r, plenty, nil)
		if source.IntN(2) == 0 {
			s = New(r, plenty, linker)
		}
		defer s.Close()
		for range 120 {
			cells.set(somewhere(source, r.Grid), uint8(max(source.IntN(2), source.IntN(3)/2*source.IntN(r.States))))
		}
		generation := source.IntN(2)
		must(t, s.Load(cells.pattern(), number(generation), idle))
		for range 4 {
			for range source.IntN(8 - r.Reach) {
				cells, generation = cells.step(r, generation%2 == 1), generation+1
			}
			must(t, s.AdvanceTo(number(generation), idle))
			expect(t, s, cells, source)
			if source.IntN(4) == 0 {
				s.forgetBefore()
			}
			at, state := somewhere(source, r.Grid), uint8(source.IntN(r.States))
			cells.set(at, state)
			must(t, s.Set(number(at.x), number(at.y), state))
		}
	})
}

// The rules have bugs, and births that need several columns. The cells straddle the corner of four tiles, or the edges of the grid.
func TestCellsOfARangeRuleAreFoundAsFarAsTheySpread(t *testing.T) {
	for i, text := range []string{
		"R5,C0,M1,S34..58,B34..45,NM", "R2,C0,M1,S7..13,B7..10,NM:T40,30", "R3,C4,M1,S14..26,B14..19,NM:P30,30", "R3,C2,S5-12,B7-10,NN", "R2,C2,S8-20,B9-14,NL",
	} {
		r, source, cells := parse(t, text), random.New(uint64(i)), naive{}
		for at := range 14 * 14 {
			if x, y, ok := r.Grid.Wrap(at%14-7+r.Grid.Width*2/5, at/14-7); ok {
				cells.set(place{x, y}, uint8(source.IntN(2)))
			}
		}
		s := New(r, plenty, nil)
		must(t, s.Load(cells.pattern(), new(big.Int), idle))
		for generation := 1; generation <= 12; generation++ {
			cells = cells.step(r, generation%2 == 0)
			must(t, s.AdvanceTo(number(generation), idle))
			if !s.Pattern().Equal(cells.pattern()) || s.Population().Int64() != int64(len(cells)) {
				t.Fatalf("%v differs at generation %d", r, generation)
			}
		}
		if s.spread >= s.reach || len(cells) == 0 {
			t.Errorf("%v spreads by %d and leaves %d cells, which tests nothing", r, s.spread, len(cells))
		}
	}
}

func glider() naive { return naive{{1, 0}: 1, {2, 1}: 1, {0, 2}: 1, {1, 2}: 1, {2, 2}: 1} }

func TestSpaceshipTakesNoMoreMemoryAsItGoes(t *testing.T) {
	far := new(big.Int).Lsh(number(-3), 100)
	s := New(parse(t, "Life"), 1<<19, nil)
	must(t, s.Load(glider().pattern().Moved(far, far), new(big.Int), idle))
	must(t, s.AdvanceTo(number(40_000), idle))
	if !s.Pattern().Equal(glider().pattern().Moved(plus(far, 10_000), plus(far, 10_000))) {
		t.Error("the glider is lost")
	}
	if err := s.Set(number(0), number(0), 1); !errors.Is(err, problem.New("life.cells.far")) {
		t.Errorf("a cell 2^100 away gave %v", err)
	}
}

func TestRepeatingCellsReachAnyGeneration(t *testing.T) {
	s, generation := New(parse(t, "LifeInvestigator:T10,10"), plenty, nil), new(big.Int).Lsh(number(40), 80)
	must(t, s.Load(glider().pattern(), new(big.Int), idle))
	must(t, s.AdvanceTo(generation, idle))
	if !s.Pattern().Equal(glider().pattern()) || s.Generation().Cmp(generation) != 0 {
		t.Errorf("the glider is elsewhere at generation %v", s.Generation())
	}
}

func TestStoppedStepsLeaveAWholeGeneration(t *testing.T) {
	r, start := parse(t, "B1/S"), naive{{0, 0}: 1}.pattern()
	s, unhurried, cancelled := New(r, 1<<20, nil), New(r, plenty, nil), errors.New("cancelled")
	must(t, s.Load(start, new(big.Int), idle))
	must(t, unhurried.Load(start, new(big.Int), idle))
	yields, err := 0, cancelled
	for errors.Is(err, cancelled) {
		err = s.AdvanceTo(number(1000), func() error {
			if yields++; yields%40 == 0 {
				return cancelled
			}
			return nil
		})
		must(t, unhurried.AdvanceTo(s.Generation(), idle))
		if !s.Pattern().Equal(unhurried.Pattern()) {
			t.Fatalf("generation %v differs after %v", s.Generation(), err)
		}
	}
	if !errors.Is(err, problem.New("life.plane.memory")) || yields < 80 {
		t.Errorf("ended with %v after %d yields", err, yields)
	}
}
