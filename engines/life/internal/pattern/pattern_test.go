package pattern

import (
	"errors"
	"flag"
	"maps"
	"math/big"
	"os"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// model is the plain form of a pattern.
type model map[[2]int64]uint8

func modelOf(p Pattern) model {
	m := model{}
	for cell := range p.Cells() {
		m[[2]int64{cell.X.Int64(), cell.Y.Int64()}] = cell.State
	}
	return m
}

var coordinate = rapid.Int64Range(-200, 200)

// drawPattern returns a pattern whose tree lies at an arbitrary offset, and its model.
func drawPattern(t *rapid.T) (Pattern, model) {
	dx, dy, m := coordinate.Draw(t, "dx"), coordinate.Draw(t, "dy"), model{}
	for range rapid.IntRange(0, 12).Draw(t, "runs") {
		x, y, state := coordinate.Draw(t, "x"), coordinate.Draw(t, "y"), rapid.Uint8Min(1).Draw(t, "state")
		for i := range rapid.Int64Range(1, 90).Draw(t, "length") {
			m[[2]int64{x + i, y}] = state
		}
	}
	var b Builder
	for at, state := range m {
		b.Set(at[0]-dx, at[1]-dy, state)
	}
	return b.Pattern().Moved(big.NewInt(dx), big.NewInt(dy)), m
}

func check(t *rapid.T, what string, p Pattern, want model) {
	if got := modelOf(p); !maps.Equal(got, want) || p.Population().Int64() != int64(len(want)) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func TestEditsFollowTheModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, m := drawPattern(t)
		check(t, "built", p, m)
		x, y, w, h := coordinate.Draw(t, "x"), coordinate.Draw(t, "y"), coordinate.Draw(t, "w")+100, coordinate.Draw(t, "h")+100
		inside, outside := model{}, model{}
		var top uint8
		for at, state := range m {
			if top = max(top, state); at[0] >= x && at[0] < x+w && at[1] >= y && at[1] < y+h {
				inside[at] = state
			} else {
				outside[at] = state
			}
		}
		cropped, erased := p.Crop(NewRect(x, y, w, h)), p.Erase(NewRect(x, y, w, h))
		check(t, "cropped", cropped, inside)
		check(t, "erased", erased, outside)
		q, above := drawPattern(t)
		if !cropped.Overlay(erased).Equal(p) || p.Equal(q) != maps.Equal(m, above) || p.TopState() != top {
			t.Fatal("Equal or TopState is wrong")
		}
		maps.Copy(m, above)
		check(t, "overlaid", p.Overlay(q), m)
	})
}

func TestOrientationsFollowTheModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, m := drawPattern(t)
		o, want := Orientation(rapid.IntRange(0, 7).Draw(t, "orientation")), model{}
		for at, state := range m {
			r := o.Rect(NewRect(at[0], at[1], 1, 1))
			want[[2]int64{r.X.Int64(), r.Y.Int64()}] = state
		}
		check(t, "oriented", p.Oriented(o), want)
	})
}

func TestBoundsAndRuns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, m := drawPattern(t)
		r, ok := p.Bounds()
		if ok != (len(m) > 0) {
			t.Fatalf("Bounds says %v of %d cells", ok, len(m))
		} else if !ok {
			return
		}
		var b Builder
		var last Run
		left, top, right := r.Width.Int64(), r.Height.Int64(), int64(0)
		for run := range p.Square(r.X, r.Y, LevelFor(r)).Runs() {
			if run.Y < last.Y || run.Y == last.Y && run.X < last.X+last.Length {
				t.Fatalf("%v follows %v", run, last)
			}
			b.Run(run.X, run.Y, run.Length, run.State)
			last, left, top, right = run, min(left, run.X), min(top, run.Y), max(right, run.X+run.Length)
		}
		check(t, "runs", b.Pattern().Moved(r.X, r.Y), m)
		if left != 0 || top != 0 || right != r.Width.Int64() || last.Y+1 != r.Height.Int64() {
			t.Fatalf("the bounds %v are not tight", r)
		}
	})
}

func TestRasterShowsEveryCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, m := drawPattern(t)
		if p.Root == nil {
			return
		}
		v := View{big.NewInt(coordinate.Draw(t, "x")), big.NewInt(coordinate.Draw(t, "y")), rapid.IntRange(0, 9).Draw(t, "scale"), 150, 70}
		got, want := make([]byte, 150*70), make([]byte, 150*70)
		p.Raster(v, got)
		left, top := v.Sample(p.X, p.Y)
		for at, state := range m {
			i, j := left.Int64()+(at[0]-p.X.Int64())>>v.Scale, top.Int64()+(at[1]-p.Y.Int64())>>v.Scale
			if v.Scale > 0 {
				state = 1
			}
			if i >= 0 && i < 150 && j >= 0 && j < 70 {
				want[j*150+i] = state
			}
		}
		if string(got) != string(want) {
			t.Fatal("the picture differs")
		}
	})
}

func TestSharedNodesAreNeverExpanded(t *testing.T) {
	const level = 200
	n := Leaf(Tile{1})
	for n.Level() < level {
		n = Branch(n, n, n, n)
	}
	p := Pattern{n, new(big.Int), new(big.Int)}
	if want := power(2 * (level - TileLevel)); p.Population().Cmp(want) != 0 {
		t.Errorf("population %v, want %v", p.Population(), want)
	}
	both := p.Overlay(p.Moved(big.NewInt(3), big.NewInt(-5)))
	if both.Population().Cmp(power(2*(level-TileLevel)+1)) != 0 || both.Size() > 1<<20 {
		t.Errorf("two copies have %v cells in %d bytes", both.Population(), both.Size())
	}
	far := power(level - 1)
	if got := both.Crop(Rect{far, far, big.NewInt(128), big.NewInt(128)}).Population(); got.Int64() != 8 || p.State(far, far) != 1 {
		t.Errorf("a far corner has %v cells, want 8", got)
	}
}

func TestMappedReplacesEveryState(t *testing.T) {
	cells := func(last int) Pattern {
		var b Builder
		for state := range 256 {
			b.Set(int64(state), 0, uint8(min(state, last)))
		}
		return b.Pattern()
	}
	for last := 1; last < 256; last++ {
		if !cells(255).Mapped(func(state uint8) uint8 { return min(state, uint8(last)) }).Equal(cells(last)) {
			t.Errorf("wrong states below %d", last)
		}
	}
}

func TestBuilderCountsEveryPlane(t *testing.T) {
	var low, high Builder
	low.Set(0, 0, 1)
	high.Set(0, 0, 255)
	if high.Size() != maxPlanes*low.Size() {
		t.Errorf("%d bytes for eight planes, %d for one", high.Size(), low.Size())
	}
}

func TestBranchesOfScatteredCellsCanBeRefused(t *testing.T) {
	var b Builder
	for i := range uint64(500) {
		b.Set(int64(i*0x9e3779b97f4a7c15>>4), int64(i*i*0xc2b2ae3d27d4eb4f>>4), 1)
	}
	limit, full := 2*b.Size(), errors.New("full")
	_, err := b.Finish(func() error {
		if b.Size() > limit {
			return full
		}
		return nil
	})
	if !errors.Is(err, full) || b.Size() > 2*limit {
		t.Errorf("got %v at %d bytes, with a limit of %d", err, b.Size(), limit)
	}
}
