package hashlife

import (
	"bytes"
	"errors"
	"flag"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/problem"
)

const plenty = 16 << 20

func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "8", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// place draws a coordinate that is near the origin or very far from it.
func place(t *rapid.T, label string) *big.Int {
	far := big.NewInt(rapid.Int64Range(-1, 1).Draw(t, label+" far"))
	return far.Lsh(far, 90).Add(far, big.NewInt(rapid.Int64Range(-200, 200).Draw(t, label)))
}

func expect(t failer, p *Plane, want pattern.Pattern) {
	t.Helper()
	if !p.Pattern().Equal(want) {
		t.Fatal("the cells differ at generation ", p.Generation())
	}
	population := want.Population()
	if p.rule.OddAlive {
		population = want.OddPopulation()
	}
	if got := p.Population(); got.Cmp(population) != 0 {
		t.Fatal("population ", got, ", want ", population)
	}
	got, gotAny := p.Bounds()
	box, wantAny := want.Bounds()
	if gotAny != wantAny || gotAny && (got.X.Cmp(box.X) != 0 || got.Y.Cmp(box.Y) != 0 || got.Width.Cmp(box.Width) != 0 || got.Height.Cmp(box.Height) != 0) {
		t.Fatal("bounds ", got, ", want ", box)
	}
}

func TestEveryKindOfRuleAgreesWithTheReference(t *testing.T) {
	for _, text := range []string{
		"B3/S23", "B1/S012345678", "B/S", "B2-a/S12", "B2/S34H", "B13/S012V", "B013568/S01", "B0123478/S01234678", "B01/S2V",
		"/2/3", "345/2/4", "45678/2478/25", "23/2-a3/5", "3/2/256", "W110", "MAPCmrMgQ/5", "LifeHistory", "B1/S2VHistory", "B2/S34HSuper", "B36/S23Investigator",
		"WireWorld", "Banks-I", "Langtons-Ant",
	} {
		r := parse(t, text)
		bothWays(t, r, plenty, func(t *testing.T, p *Plane) {
			rapid.Check(t, func(t *rapid.T) {
				steps := rapid.SliceOfN(rapid.SampledFrom([]int{1, 2, 3, 8, 13, 32, 49}), 1, 2).Draw(t, "steps")
				cells := soup(rapid.SampledFrom([]int{40, 17, 5}).Draw(t, "side"), steps[0]+steps[len(steps)-1]+1, r.States, rapid.Uint64().Draw(t, "seed"))
				x, y, generation := place(t, "x"), place(t, "y"), rapid.IntRange(0, 3).Draw(t, "generation")
				must(t, p.Load(cells.pattern(x, y), big.NewInt(int64(generation)), carryOn))
				p.Prepare()
				p.pace = rapid.IntRange(0, 6).Draw(t, "pace")
				for _, step := range steps {
					cells = cells.after(r, generation, step)
					generation += step
					must(t, p.AdvanceTo(big.NewInt(int64(generation)), carryOn))
					expect(t, p, cells.pattern(x, y))
				}
			})
		})
	}
}

// Once it has filled its own box, the gun gains a glider every 30 generations.
func TestGunIsExactAtAnyGeneration(t *testing.T) {
	bothWays(t, families.Life(), plenty, func(t *testing.T, p *Plane) {
		must(t, p.Load(gosperGun(), new(big.Int), carryOn))
		farthest, _ := new(big.Int).SetString(strings.Repeat("9", maxDigits), 10)
		for _, generation := range []*big.Int{power(100), farthest} {
			gliders, phase := new(big.Int).DivMod(generation, big.NewInt(30), new(big.Int))
			near := New(families.Life(), plenty, nil)
			must(t, near.Load(gosperGun(), new(big.Int), carryOn))
			must(t, near.AdvanceTo(phase.Add(phase, big.NewInt(30)), carryOn))
			want := gliders.Mul(gliders, big.NewInt(5)).Add(gliders, near.Population()).Sub(gliders, big.NewInt(5))

			must(t, p.AdvanceTo(generation, carryOn))
			if got := p.Population(); got.Cmp(want) != 0 || p.Generation().Cmp(generation) != 0 {
				t.Fatalf("population %v at generation %v, want %v", got, p.Generation(), want)
			}
			expect(t, p, p.Pattern())
			for _, scale := range []int{0, 3, 40, 93, generation.BitLen() - 7, 4000} {
				expectPicture(t, p, p.Pattern(), pattern.View{X: big.NewInt(-3), Y: big.NewInt(-9), Scale: scale, Width: 50, Height: 40})
			}
		}
		if err := p.AdvanceTo(new(big.Int).Lsh(farthest, 8), carryOn); !errors.Is(err, problem.New("life.plane.far")) {
			t.Errorf("a longer jump gave %v", err)
		}
	})
}

func expectPicture(t failer, p *Plane, cells pattern.Pattern, v pattern.View) {
	t.Helper()
	got, want := make([]byte, v.Width*v.Height), make([]byte, v.Width*v.Height)
	p.Raster(v, got)
	if cells.Raster(v, want); v.Scale >= cells.Root.Level() {
		// The plane's four quadrants may fall into different samples.
		if bytes.Count(got, []byte{1}) < bytes.Count(want, []byte{1}) {
			t.Fatal("the pattern vanishes in ", v)
		}
	} else if !bytes.Equal(got, want) {
		t.Fatal("the pictures differ in ", v)
	}
}

func TestRasterAgreesWithThePattern(t *testing.T) {
	for _, text := range []string{"Life", "23/3/200", "LifeInvestigator"} {
		r := parse(t, text)
		p, tile := New(r, plenty, nil), soup(100, 0, r.States, 1)
		var cells pattern.Pattern
		for i := range int64(9) {
			cells = cells.Overlay(tile.pattern(big.NewInt(i%3*512), big.NewInt(i/3*128)))
		}
		must(t, p.Load(cells, new(big.Int), carryOn))
		for scale := range 9 {
			rapid.Check(t, func(t *rapid.T) {
				corner := rapid.Int64Range(-20<<scale, 300)
				expectPicture(t, p, cells, pattern.View{
					X: big.NewInt(corner.Draw(t, "x")), Y: big.NewInt(corner.Draw(t, "y")), Scale: scale,
					Width: 700 - rapid.IntRange(0, 699).Draw(t, "width"), Height: 200 - rapid.IntRange(0, 199).Draw(t, "height"),
				})
			})
		}
	}
}

func TestSetChangesOneCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := New(parse(t, rapid.SampledFrom([]string{"/2/7", "LifeSuper"}).Draw(t, "rule")), plenty, nil)
		var want pattern.Pattern
		for range 8 {
			x, y, state := place(t, "x"), place(t, "y"), rapid.Uint8Range(0, 6).Draw(t, "state")
			must(t, p.Set(x, y, 5))
			must(t, p.Set(x, y, state))
			one := big.NewInt(1)
			want = want.Erase(pattern.Rect{X: x, Y: y, Width: one, Height: one}).Overlay(board{1, []uint8{state}}.pattern(x, y))
			if got := p.State(x, y); got != state || p.State(power(200), y) != 0 {
				t.Fatalf("state %d, want %d", got, state)
			}
			expect(t, p, want)
		}
	})
}

func soupAfter(t *testing.T, r rule.Rule, side int, generation int64) (start, end pattern.Pattern) {
	start = soup(side, 0, r.States, 3).pattern(new(big.Int), new(big.Int))
	p, _ := emittedPlane(t, r, 4*plenty)
	must(t, p.Load(start, new(big.Int), carryOn))
	must(t, p.AdvanceTo(big.NewInt(generation), carryOn))
	return start, p.Pattern()
}

func TestGarbageIsCollectedWithinTheLimit(t *testing.T) {
	for text, generation := range map[string]int64{"B3/S23": 2500, "345/2/4": 330, "B013568/S01": 1501} {
		r := parse(t, text)
		start, end := soupAfter(t, r, 160, generation)
		bothWays(t, r, minMemory, func(t *testing.T, p *Plane) {
			must(t, p.Load(start, new(big.Int), carryOn))
			must(t, p.AdvanceTo(big.NewInt(generation), carryOn))
			expect(t, p, end)
			if p.used > minMemory || p.work < minMemory/slotBytes {
				t.Errorf("took %d bytes for %d futures; want more futures than fit in %d", p.used, p.work, minMemory)
			}
		})
	}
}

func TestGunAtFullSpeedLeavesMostMemoryAlone(t *testing.T) {
	const leaps, memory = 100_000, 256 << 20
	p, direct := New(families.Life(), memory, nil), New(families.Life(), memory, nil)
	must(t, p.Load(gosperGun(), new(big.Int), carryOn))
	for range leaps {
		must(t, p.AdvanceTo(new(big.Int).Add(p.Generation(), power(40)), carryOn))
	}
	if p.used > memory/4 || p.work < 4*cruiseWork {
		t.Errorf("took %d MB for %d futures", p.used>>20, p.work)
	}
	must(t, direct.Load(gosperGun(), new(big.Int), carryOn))
	must(t, direct.AdvanceTo(p.Generation(), carryOn))
	expect(t, p, direct.Pattern())
}

// Cancelling at every few yields hits the recursion, the table's growth, marking and sweeping.
func TestEveryYieldIsReadableAndCanCancel(t *testing.T) {
	const generation = 3000
	start, end := soupAfter(t, families.Life(), 256, generation)
	bothWays(t, families.Life(), 2<<20, func(t *testing.T, p *Plane) {
		must(t, p.Load(start, new(big.Int), carryOn))
		cancelled, cancels := errors.New("cancelled"), 0
		populations := map[int64]int64{}
		for patience := 1; p.Generation().Int64() < generation; patience++ {
			yields := 0
			err := p.AdvanceTo(big.NewInt(generation), func() error {
				population := p.Pattern().Population().Int64()
				if earlier, ok := populations[p.Generation().Int64()]; ok && earlier != population || population != p.Population().Int64() {
					t.Fatalf("the population changed within generation %v", p.Generation())
				}
				populations[p.Generation().Int64()] = population
				if yields++; yields == patience {
					return cancelled
				}
				return nil
			})
			if errors.Is(err, cancelled) {
				cancels++
			} else {
				must(t, err)
			}
		}
		if expect(t, p, end); cancels < 10 {
			t.Errorf("only %d cancels", cancels)
		}
	})
}

func TestPatternThatOutgrowsMemoryStopsAtAGoodGeneration(t *testing.T) {
	r := parse(t, "B2/S")
	start := soup(400, 0, 2, 3).pattern(new(big.Int), new(big.Int))
	p, _ := emittedPlane(t, r, minMemory)
	must(t, p.Load(start, new(big.Int), carryOn))
	if err := p.AdvanceTo(power(40), carryOn); !errors.Is(err, problem.New("life.plane.memory")) {
		t.Fatalf("got %v", err)
	}
	reached := p.Generation().Int64()
	_, want := soupAfter(t, r, 400, reached)
	if expect(t, p, want); reached < 50 {
		t.Errorf("gave up at generation %d", reached)
	}

	tooLarge := soup(1200, 0, 2, 1).pattern(new(big.Int), new(big.Int))
	if err := p.Load(tooLarge, new(big.Int), carryOn); !errors.Is(err, problem.New("life.plane.memory")) {
		t.Fatalf("loading gave %v", err)
	}
	expect(t, p, want)

	must(t, p.Load(start, new(big.Int), carryOn))
	must(t, p.AdvanceTo(big.NewInt(10), carryOn))
	_, want = soupAfter(t, r, 400, 10)
	expect(t, p, want)
}

// With eight planes, the least memory holds hardly more leaves than one batch makes.
func TestAStepForWhichNoCollectionMakesRoomEnds(t *testing.T) {
	r := parse(t, "23/3/256")
	p, _ := emittedPlane(t, r, minMemory)
	must(t, p.Load(soup(440, 0, r.States, 3).pattern(new(big.Int), new(big.Int)), new(big.Int), carryOn))
	yields := 0
	err := p.AdvanceTo(big.NewInt(3), func() error {
		if yields++; yields > 10_000 {
			return errors.New("it goes round in circles")
		}
		return nil
	})
	if !errors.Is(err, problem.New("life.plane.memory")) {
		t.Errorf("got %v", err)
	}
}

type refusingLinker struct{}

func (refusingLinker) Link([]byte) (wasm.Instance, error) { return nil, errors.New("no SIMD") }

func TestGoTakesOverWhenTheModuleIsRefused(t *testing.T) {
	p := newPlane(families.Life(), plenty, refusingLinker{}, fromHeap)
	must(t, p.Load(picture(".oo", "oo", ".o"), new(big.Int), carryOn))
	must(t, p.AdvanceTo(big.NewInt(1103), carryOn))
	if got := p.Population().Int64(); got != 116 {
		t.Errorf("the R-pentomino left %d cells", got)
	}
}
