package grid

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/big"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/internal/wasm/wasmtest"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/life/internal/rule/ruletest"
	"tickwerk/engines/problem"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func number(n int) *big.Int { return big.NewInt(int64(n)) }

// naive is the reference: a list of cells, stepped one by one.
type naive map[[2]int]uint8

func (cells naive) step(r rule.Rule, odd bool) naive {
	table := r.Automaton.(rule.Boolean).Table(odd)
	left, top := r.Grid.Corner()
	right, bottom := left+r.Grid.Width, top+r.Grid.Height
	for at := range cells {
		if r.Grid.Width == 0 {
			left, right = min(left, at[0]-1), max(right, at[0]+2)
		} else if r.Grid.Height == 0 {
			top, bottom = min(top, at[1]-1), max(bottom, at[1]+2)
		}
	}
	stride := right - left + 2
	alive := make([]uint, stride*(bottom-top+2))
	for i := range alive {
		if x, y, ok := r.Grid.Wrap(left-1+i%stride, top-1+i/stride); ok && cells[[2]int{x, y}] == 1 {
			alive[i] = 1
		}
	}
	next := naive{}
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			var nine uint
			for i := range 9 {
				nine |= alive[(y-top+i/3)*stride+x-left+i%3] << i
			}
			if state := rule.Aged(cells[[2]int{x, y}], table.Next(nine), r.States); state != 0 {
				next[[2]int{x, y}] = state
			}
		}
	}
	return next
}

func (cells naive) pattern() pattern.Pattern {
	var b pattern.Builder
	for at, state := range cells {
		b.Set(int64(at[0]), int64(at[1]), state)
	}
	return b.Pattern()
}

type failer interface{ Fatalf(string, ...any) }

func load(t failer, text string, cells naive, linker wasm.Linker) *Board {
	r, err := families.Parse(text)
	if err != nil {
		t.Fatalf("%v", err)
	}
	b := New(r, 1<<30, linker, nil)
	if err := b.Load(cells.pattern(), new(big.Int), idle); err != nil {
		t.Fatalf("%v", err)
	}
	return b
}

func advance(t failer, b *Board, steps int) {
	if err := b.AdvanceTo(plus(b.Generation(), steps), idle); err != nil {
		t.Fatalf("%v", err)
	}
}

// compare checks all that can be read from a board.
func compare(t failer, b *Board, cells naive) {
	want := cells.pattern()
	if !b.Pattern().Equal(want) || b.Population().Int64() != int64(len(cells)) {
		t.Fatalf("%v differs in generation %v: %v cells, want %d", b.rule, b.Generation(), b.Population(), len(cells))
	}
	if got, want := fmt.Sprint(b.Bounds()), fmt.Sprint(want.Bounds()); got != want {
		t.Fatalf("%v has the bounds %s, want %s", b.rule, got, want)
	}
	for scale := range 6 {
		v := pattern.View{X: plus(b.x, (scale-2)<<scale), Y: plus(b.y, (2-scale)<<scale), Scale: scale, Width: 37, Height: 29}
		got, expected := make([]byte, 37*29), make([]byte, 37*29)
		b.Raster(v, got)
		pattern.Pattern{Root: want.Square(b.x, b.y, pattern.LevelFor(pattern.NewRect(0, 0, int64(b.field.width), int64(b.field.height)))), X: b.x, Y: b.y}.Raster(v, expected)
		if string(got) != string(expected) {
			t.Fatalf("%v draws wrongly at scale %d", b.rule, scale)
		}
	}
}

// follow runs both kernels beside the reference, with edits between the steps.
// Each patch of soup, of that side, begins anywhere and wraps round the edges.
func follow(t *rapid.T, linker wasm.Linker, text string, patchSide, rounds, longestRun int) {
	s := random.New(rapid.Uint64().Draw(t, "soup"))
	boards := []*Board{load(t, text, nil, nil), load(t, text, nil, linker)}
	defer boards[1].Close()
	r, cells := boards[0].rule, naive{}
	left, top := r.Grid.Corner()
	width, height := soupSide(r.Grid.Width), soupSide(r.Grid.Height)
	for round := range rounds {
		edits, x, y := naive{}, s.IntN(width), s.IntN(height)
		for i := range patchSide * patchSide {
			state := uint8(s.IntN(2))
			if s.IntN(8) == 0 {
				state = uint8(s.IntN(r.States))
			}
			edits[[2]int{left + (x+i%patchSide)%width, top + (y+i/patchSide)%height}] = state
		}
		maps.Copy(cells, edits)
		maps.DeleteFunc(cells, func(_ [2]int, state uint8) bool { return state == 0 })
		steps, generation := 1+s.IntN(longestRun), int(boards[0].Generation().Int64())
		for _, b := range boards {
			var err error
			if round%3 == 0 {
				err = b.Load(cells.pattern(), b.Generation(), idle)
			}
			for at, state := range edits {
				err = errors.Join(err, b.Set(number(at[0]), number(at[1]), state))
			}
			if err != nil {
				t.Fatal(err)
			}
			compare(t, b, cells)
			// Now and then the sparse field takes over, for some steps or all, and is read meanwhile.
			if b.field.openSparse() && s.IntN(2) == 0 {
				b.field.handOver(b.field.tiles() * s.IntN(2*slabs))
				for range steps {
					if _, _, err := b.field.run(b.Generation().Bit(0) == 1, 1, 1, idle); err != nil {
						t.Fatal(err)
					}
					if b.steps, b.leaves = b.steps+1, nil; s.IntN(3) == 0 {
						b.Population()
					}
				}
				continue
			}
			advance(t, b, steps)
		}
		for i := range steps {
			cells = cells.step(r, (generation+i)%2 == 1)
		}
		compare(t, boards[0], cells)
		compare(t, boards[1], cells)
	}
	for _, b := range boards {
		advance(t, b, s.IntN(4))
		if b.field.clear(); slices.Max(b.field.memory[:b.field.layout.Offsets]) != 0 {
			t.Fatalf("%v keeps cells after clearing", r)
		}
	}
}

// soupSide returns the stretch of a side on which soup is put.
func soupSide(side int) int {
	if side == 0 {
		return 20
	}
	return side
}

func TestBothKernelsFollowTheReference(t *testing.T) {
	linker := wasmtest.Linker(t)
	rapid.Check(t, func(t *rapid.T) {
		s := random.New(rapid.Uint64().Draw(t, "rule"))
		width, height := rapid.IntRange(1, 70).Draw(t, "width"), rapid.IntRange(1, 70).Draw(t, "height")
		follow(t, linker, ruletest.Rule(s)+ruletest.Grid(s, width, height), 25, 2, 6)
	})
}

func TestSleepingTilesWakeInTime(t *testing.T) {
	linker := wasmtest.Linker(t)
	_ = flag.Set("rapid.checks", "25")
	defer func() { _ = flag.Set("rapid.checks", "100") }()
	rapid.Check(t, func(t *rapid.T) {
		s := random.New(rapid.Uint64().Draw(t, "rule"))
		calm := []string{"Life", "Life", "HighLife", "tlife", "23/3/3", "1234/3/6", "B013568/S01", "B2/S34H"}[s.IntN(8)]
		follow(t, linker, calm+ruletest.Grid(s, 40+s.IntN(90), 60+s.IntN(80)), 7, 5, 30)
	})
}

func TestEveryWidthAndHeight(t *testing.T) {
	linker := wasmtest.Linker(t)
	for side := 1; side <= 130; side++ {
		s, cells := random.New(uint64(side)), naive{}
		width, height := side, 131-side
		for range width * height / 2 {
			cells[[2]int{s.IntN(width) - width/2, s.IntN(height) - height/2}] = 1
		}
		b := load(t, fmt.Sprintf(":T%d,%d", width, height), cells, linker)
		advance(t, b, 2)
		compare(t, b, cells.step(b.rule, false).step(b.rule, true))
		b.Close()
	}
}

func glider(x, y int) naive {
	return naive{{x + 1, y}: 1, {x + 2, y + 1}: 1, {x, y + 2}: 1, {x + 1, y + 2}: 1, {x + 2, y + 2}: 1}
}

func TestQuietTilesAreSkipped(t *testing.T) {
	cells := glider(100, 100)
	maps.Copy(cells, naive{{0, 0}: 1, {1, 0}: 1, {2, 0}: 1})
	b := load(t, ":T1024,1024", cells, nil)
	advance(t, b, 8)
	if visited := b.field.step(false); visited == 0 || visited > 6 {
		t.Errorf("a glider and a blinker keep %d tiles awake", visited)
	}
}

func TestWatchingResumesAfterABusyTime(t *testing.T) {
	s, cells := random.New(3), naive{}
	for range 3000 {
		cells[[2]int{s.IntN(200) - 100, s.IntN(70) - 35}] = 1
	}
	b := load(t, "B3/S2:T200,70", cells, nil) // nearly all dies
	advance(t, b, 3)
	if b.field.blind == 0 {
		t.Fatal("a soup is stepped tile by tile")
	}
	advance(t, b, firstStretch+5)
	for range firstStretch + 8 {
		cells = cells.step(b.rule, false)
	}
	compare(t, b, cells)
	if b.field.blind != 0 {
		t.Error("the ash is still stepped blindly")
	}
}

func TestSettledSoupIsSteppedBlockByBlock(t *testing.T) {
	for _, text := range []string{"B2-a/S12:K700*,500", "12/34/3:T700,500"} {
		sparse, plain := soupBoard(t, text, wasmtest.Linker(t), nil), soupBoard(t, text, nil, nil)
		for _, steps := range [...]int{701, 300, 3} {
			advance(t, sparse, steps)
			advance(t, plain, steps)
			if !sparse.Pattern().Equal(plain.Pattern()) || steps == 701 && !sparse.field.away || steps == 3 && sparse.field.away {
				t.Errorf("%s: after %d more steps the cells differ, or are away: %v", text, steps, sparse.field.away)
			}
		}
	}
}

// The pulsars have period 3. The gliders run into some of them, and wake what had gone to sleep.
func TestOscillatorsOfLongerPeriodsSleep(t *testing.T) {
	cells := glider(-150, -120)
	for i := range 64 {
		for _, near := range [...]int{-1, 1, -6, 6} {
			for _, far := range [...]int{-2, -3, -4, 2, 3, 4} {
				x, y := i%8*19-20, i/8*17-10
				cells[[2]int{x + near, y + far}], cells[[2]int{x + far, y + near}] = 1, 1
			}
		}
	}
	sparse, plain := load(t, ":T333,300", cells, wasmtest.Linker(t)), load(t, ":T333,300", cells, nil)
	sparse.field.handOver(1 << 30)
	least, wasLong := 1<<30, false
	for range 12 {
		for range 101 {
			if _, _, err := sparse.field.run(false, 1, 1<<20, idle); err != nil {
				t.Fatal(err)
			}
			sparse.steps, sparse.leaves = sparse.steps+1, nil
		}
		if advance(t, plain, 101); !sparse.Pattern().Equal(plain.Pattern()) {
			t.Fatalf("the cells differ in generation %v", plain.Generation())
		}
		least, wasLong = min(least, sparse.field.busy), wasLong || !sparse.field.sparse.Divisible()
	}
	if !wasLong || least > 12 {
		t.Errorf("at least %d blocks stayed awake; the long period was tried: %v", least, wasLong)
	}
}

func TestRepeatingBoardReachesAnyGeneration(t *testing.T) {
	b := load(t, ":T20,15", glider(0, 0), nil)
	// The glider is back every 240 generations.
	far := new(big.Int).Lsh(number(240), 100)
	if err := b.AdvanceTo(plus(far, 8), idle); err != nil {
		t.Fatal(err)
	}
	if compare(t, b, glider(2, 2)); b.Generation().Cmp(plus(far, 8)) != 0 {
		t.Errorf("generation %v", b.Generation())
	}
}

func TestTubeFollowsItsPattern(t *testing.T) {
	for text, want := range map[string]naive{":T0,10": glider(5000, 0), ":T10,0": glider(0, 5000)} {
		b := load(t, text, glider(0, 0), nil)
		advance(t, b, 20_000)
		if compare(t, b, want); max(b.field.width, b.field.height) > 512 {
			t.Errorf("%s has grown to %d by %d", text, b.field.width, b.field.height)
		}
	}
}

func TestTubeRefusesTooLongAPattern(t *testing.T) {
	b := load(t, ":T0,10", glider(0, 0), nil)
	if err := b.Set(number(1<<21), number(0), 1); !errors.Is(err, problem.New("life.grid.tube-full")) {
		t.Errorf("got %v", err)
	}
	compare(t, b, glider(0, 0))
}

func TestCancellingKeepsTheGenerationReached(t *testing.T) {
	b, stop := load(t, ":T4000,4000", glider(0, 0), nil), errors.New("stop")
	if err := b.AdvanceTo(number(4000), func() error { return stop }); !errors.Is(err, stop) {
		t.Fatalf("got %v", err)
	}
	advance(t, b, 4000-int(b.Generation().Int64()))
	compare(t, b, glider(1000, 1000))
}

type refusing struct{}

func (refusing) Link([]byte) (wasm.Instance, error) { return nil, errors.New("no SIMD") }

func TestPlainKernelTakesOver(t *testing.T) {
	b := load(t, ":T20,15", glider(0, 0), refusing{})
	advance(t, b, 4)
	compare(t, b, glider(1, 1))
}
