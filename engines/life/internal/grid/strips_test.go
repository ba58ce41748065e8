package grid

import (
	"errors"
	"flag"
	"fmt"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/internal/wasm/wasmtest"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/life/internal/rule/ruletest"
	"tickwerk/engines/life/internal/sparse"
	"tickwerk/engines/life/internal/strips"
	"tickwerk/engines/life/internal/strips/stripstest"
)

// soupBoard returns a board that is half full, with the same cells for the same size.
func soupBoard(t failer, text string, linker wasm.Linker, helpers strips.Helpers) *Board {
	return soupBoardWithin(t, text, 1<<30, linker, helpers)
}

func soupBoardWithin(t failer, text string, memory int, linker wasm.Linker, helpers strips.Helpers) *Board {
	r, err := families.Parse(text)
	if err != nil {
		t.Fatalf("%v", err)
	}
	width, height := soupSide(r.Grid.Width), soupSide(r.Grid.Height)
	s, leaves := random.New(uint64(width), uint64(height)), map[pattern.Place]*pattern.Node{}
	for y := range ceilDiv(height, pattern.TileSize) {
		for x := range ceilDiv(width, pattern.TileSize) {
			var tile pattern.Tile
			for row := range tile {
				tile[row] = s.Uint64()
			}
			leaves[pattern.Place{X: int64(x), Y: int64(y)}] = pattern.Leaf(tile)
		}
	}
	cells, _ := new(pattern.Pool).Assemble(leaves, idle)
	left, top := r.Grid.Corner()
	cells = cells.Crop(pattern.NewRect(0, 0, int64(width), int64(height))).Moved(number(left), number(top))
	b := New(r, memory, linker, helpers)
	if err := b.Load(cells, new(big.Int), idle); err != nil {
		t.Fatalf("%v", err)
	}
	return b
}

// shareEagerly gives a board of any size a crew, which takes every round that it is offered.
func shareEagerly(t failer, b *Board, helpers *stripstest.Helpers, chunk int) {
	const heavy = 1 << 24
	f := b.field
	shape, _ := shapeOf(b.rule.Grid, f)
	cores := min(helpers.Count, shape.Columns())
	cells := newFoldedStrips(f, shape, shape.Widest(cores))
	size := max(cells.room.Size, sparse.StripSize(shape, b.rule.States, shape.Widest(cores)))
	folded, err := b.program.StripFormat(cells.layout, f.bands, cells.seam, b.linker)
	if err != nil || !f.openSparse() {
		t.Fatalf("no module: %v", err)
	}
	blocks := f.sparse.Format()
	folded.Weight, blocks.Weight, blocks.Chunk = heavy, heavy, chunk
	f.crew, f.module = strips.NewCrew(shape, helpers, cores, size, size), folded.Module
	f.foldedRunner, f.sparseRunner = f.crew.Runner(cells, folded), f.crew.Runner(f.sparse, blocks)
}

func TestStripsGiveTheCellsOfOneCore(t *testing.T) {
	linker, tasks := wasmtest.Linker(t), 0
	_ = flag.Set("rapid.checks", "50")
	defer func() { _ = flag.Set("rapid.checks", "100") }()
	rapid.Check(t, func(t *rapid.T) {
		s := random.New(rapid.Uint64().Draw(t, "case"))
		text := []string{"Life", "tlife", "B2-a/S12", "23/3/3", "B013568/S01", ruletest.Rule(s), ruletest.Rule(s)}[s.IntN(7)]
		side := func() int { return []int{16 * (2 + s.IntN(10)), 64 * (1 + s.IntN(2)), 17 + s.IntN(150)}[s.IntN(3)] }
		shapes := []string{":T%[1]d,%[2]d", ":T%[1]d,%[2]d", ":P%[1]d,%[2]d", ":P%[1]d,%[2]d", ":T0,%[2]d", ":T%[1]d,0"}
		text += fmt.Sprintf(shapes[s.IntN(len(shapes))], side(), side())
		shared, plain := soupBoard(t, text, linker, nil), soupBoard(t, text, nil, nil)
		defer shared.Close()
		helpers := &stripstest.Helpers{Count: 2 + s.IntN(3)}
		shareEagerly(t, shared, helpers, s.IntN(5))
		for jump := range 4 {
			if f := shared.field; jump == 1 || jump == 2 && !f.away {
				f.gatherBack()
				f.handOver(1 << 30)
			} else if jump == 3 {
				f.gatherBack()
			}
			steps := 20 + s.IntN(50)
			// What is read during a round is a generation that the board has really reached.
			err := shared.AdvanceTo(plus(shared.Generation(), steps), func() error {
				if s.IntN(40) == 0 {
					err := plain.AdvanceTo(shared.Generation(), idle)
					if err != nil || shared.Population().Cmp(plain.Population()) != 0 {
						return errors.Join(err, errors.New("the population is wrong in a pause"))
					}
				}
				return nil
			})
			if err = errors.Join(err, plain.AdvanceTo(shared.Generation(), idle)); err != nil || !shared.Pattern().Equal(plain.Pattern()) {
				t.Fatalf("%s on %d cores differs in generation %v: %v", text, helpers.Count, shared.Generation(), err)
			}
		}
		tasks += helpers.Hired[0].Tasks
	})
	if tasks < 100 {
		t.Errorf("the helpers had only %d tasks", tasks)
	}
}

func TestLargeBoardOutlivesItsHelperAndACancel(t *testing.T) {
	const text = "B34/S34:T1100,1000"
	helpers, stop := &stripstest.Helpers{Count: 8}, errors.New("stop")
	shared, plain := soupBoard(t, text, wasmtest.Linker(t), helpers), soupBoard(t, text, nil, nil)
	if len(helpers.Hired) != 1 {
		t.Fatalf("a million cells have %d helpers", len(helpers.Hired))
	}
	helper := helpers.Hired[0]
	helpers.Wait()
	helper.Tasks = 0 // it has warmed up
	err := shared.AdvanceTo(number(1000), func() error {
		if helper.Tasks == 2 {
			return stop
		}
		return nil
	})
	if !errors.Is(err, stop) || shared.Generation().Int64() < firstStretch {
		t.Fatalf("got %v in generation %v", err, shared.Generation())
	}
	helpers.Wait()
	helpers.Doomed = true
	advance(t, shared, 128)
	if advance(t, plain, int(shared.Generation().Int64())); !shared.Pattern().Equal(plain.Pattern()) || helper.Tasks != 3 {
		t.Errorf("the cells differ, or there were %d tasks", helper.Tasks)
	}
}

func TestHelpersAreHiredOnlyWhereTheyFit(t *testing.T) {
	linker := wasmtest.Linker(t)
	for _, c := range []struct {
		grid             string
		megabytes, hired int
	}{
		{":T2048", 100, 3}, {":P2048", 100, 3}, {":T2048", 15, 1}, {":T2048", 5, 0}, {":T512", 100, 0},
		{":T2048+1,2048", 100, 0}, {":K2048*,2048", 100, 0}, {":C2048", 100, 0}, {":S2048", 100, 0},
	} {
		helpers := &stripstest.Helpers{Count: 4}
		b := soupBoardWithin(t, c.grid, c.megabytes<<20, linker, helpers)
		b.field.assemble()
		if b.Close(); len(helpers.Hired) != c.hired {
			t.Errorf("%s in %d MB has %d helpers, want %d", c.grid, c.megabytes, len(helpers.Hired), c.hired)
		}
		for _, helper := range helpers.Hired {
			if helper.State() != strips.Gone {
				t.Errorf("%s has left a helper running", c.grid)
			}
		}
	}
}
