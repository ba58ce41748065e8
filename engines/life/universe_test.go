package life

import (
	"errors"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/problem"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantCode(t *testing.T, err error, code problem.Code) {
	t.Helper()
	if err == nil || problem.From(err).Code != code {
		t.Errorf("got %v, want %s", err, code)
	}
}

func tableRows(t testing.TB, path string) (rows [][]string) {
	data, err := os.ReadFile(path)
	must(t, err)
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

func patternFrom(t testing.TB, file string) Pattern {
	t.Helper()
	p, _, err := Read([]byte(file), nil)
	must(t, err)
	return p
}

func universeOf(t testing.TB, file string) *Universe {
	t.Helper()
	u := New(Options{})
	must(t, u.Load(patternFrom(t, file), nil))
	return u
}

func ruleFrom(t testing.TB, text string) Rule {
	t.Helper()
	r, err := ParseRule(text)
	must(t, err)
	return r
}

// placedRLE returns a file with the body's corner at (x, y).
func placedRLE(x, y int, rule, body string) string {
	return fmt.Sprintf("#CXRLE Pos=%d,%d\nx = 0, y = 0, rule = %s\n%s", x, y, rule, body)
}

// spell returns position and body of a pattern, as in "-1,-1 bo$2bo$3o!".
func spell(t testing.TB, p Pattern) string {
	t.Helper()
	file, err := p.Write(RLE, nil)
	must(t, err)
	_, rest, _ := strings.Cut(string(file), "\nx = ")
	_, body, _ := strings.Cut(rest, "\n")
	body, _, _ = strings.Cut(body, "@RULE")
	return strings.TrimPrefix(strings.Fields(string(file))[1], "Pos=") + " " + strings.ReplaceAll(body, "\n", "")
}

func wantCells(t *testing.T, p Pattern, want string) {
	t.Helper()
	if got := spell(t, p); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

const (
	gliderBody = "bo$2bo$3o!"
	gunBody    = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
)

func ExampleUniverse_Walk() {
	p, _, _ := Read([]byte("x = 3, y = 3, rule = B3/S23:T6,6\nbo$2bo$3o!"), nil)
	u := New(Options{})
	if err := errors.Join(u.Load(p, nil), u.Advance(big.NewInt(8), nil)); err != nil {
		fmt.Println(err)
	}
	for cell := range u.Walk(NewRect(-3, -3, 6, 6)) {
		fmt.Print(map[bool]string{false: ".", true: "O"}[cell.State == 1])
		if cell.X.Int64() == 2 {
			fmt.Println()
		}
	}
	// Output:
	// O...OO
	// ......
	// ......
	// ......
	// .....O
	// O.....
}

func TestNewUniverseIsAnEmptyPlane(t *testing.T) {
	u, far := New(Options{}), new(big.Int).Lsh(big.NewInt(1), 80)
	if _, ok := u.Bounds(); ok || u.Population().Sign() != 0 || u.Rule().String() != "B3/S23" {
		t.Error("not empty")
	}
	must(t, u.Set(far, far, 1))
	if cells := slices.Collect(u.Cells()); len(cells) != 1 || cells[0].X.Cmp(far) != 0 || cells[0].State != 1 {
		t.Errorf("got %v", cells)
	}
}

func TestSnapshotBringsAllBack(t *testing.T) {
	u := universeOf(t, "#N Glider\n"+placedRLE(0, 0, "HighLife:K20*,20", gliderBody))
	must(t, u.Advance(big.NewInt(4), nil))
	saved := u.Snapshot()
	must(t, u.Load(Pattern{}, nil))
	must(t, u.Load(saved, nil))
	wantCells(t, u.Snapshot(), "1,1 "+gliderBody)
	if got := fmt.Sprint(u.Rule(), u.Generation(), " ", u.Snapshot().Name); got != "B36/S23:K20*,20 4 Glider" {
		t.Errorf("got %s", got)
	}
}

func TestRefusalsLeaveTheUniverseAlone(t *testing.T) {
	u, zero := universeOf(t, placedRLE(0, 0, ":P9,9", gliderBody)), new(big.Int)
	wantCode(t, u.SetRule(ruleFrom(t, ":T2,9"), nil), "life.grid.too-small")
	wantCode(t, u.Set(big.NewInt(5), zero, 1), "life.grid.outside")
	wantCode(t, u.Set(zero, zero, 2), "life.cells.state")
	wantCode(t, u.Paste(patternFrom(t, "9o!"), nil), "life.grid.sticks-out")
	wantCode(t, u.Advance(big.NewInt(-1), nil), "life.cells.backwards")
	stop := errors.New("stop")
	if err := u.Load(Pattern{}.WithRule(ruleFrom(t, ":T5")), func() error { return stop }); !errors.Is(err, stop) {
		t.Errorf("got %v", err)
	}
	if wantCells(t, u.Snapshot(), "0,0 "+gliderBody); u.Rule().String() != "B3/S23:P9,9" {
		t.Errorf("the rule is %v", u.Rule())
	}
}

func TestChangingRuleOrGridKeepsTheCells(t *testing.T) {
	u := universeOf(t, placedRLE(100, 100, "345/2/5", "ABCD!"))
	for _, step := range [][2]string{{"/2/4", "100,100 AB2C!"}, {"/2/4:T300", "100,100 AB2C!"}, {"Life:S4", "-2,0 4o!"}, {"Life", "-2,0 4o!"}} {
		must(t, u.SetRule(ruleFrom(t, step[0]), nil))
		wantCells(t, u.Snapshot(), step[1])
	}
}

func TestFittedOffersAGrid(t *testing.T) {
	for _, c := range [][3]string{
		{":T5,5", "7o!", ":T15,5"}, {":S5", "7o!", ":S15"}, {":T0,2", gliderBody, ":T0,11"}, {":K5*,5", "5o!", ":K5*,5"},
		{":P5,5", "16000o!", ":P16384,5"}, {":T5,5", "20000o!", ""},
	} {
		p := patternFrom(t, placedRLE(0, 0, c[0], c[1]))
		fitted := p.Fitted()
		if must(t, New(Options{}).Load(fitted, nil)); fitted.Rule().Grid().String() != c[2] || !fitted.Centred().Equal(p.Centred()) {
			t.Errorf("%v: got %v", c, fitted.Rule())
		}
	}
}

func TestCopyClearPaste(t *testing.T) {
	for _, grid := range []string{"", ":T10,10"} {
		u := universeOf(t, placedRLE(0, 0, "Life"+grid, gliderBody))
		part := u.Copy(NewRect(1, 1, 5, 5))
		must(t, u.Clear(NewRect(1, 1, 5, 5), nil))
		wantCells(t, u.Snapshot(), "0,0 bo2$o!")
		must(t, u.Paste(part.Moved(big.NewInt(1), big.NewInt(0)), nil))
		wantCells(t, u.Snapshot(), "0,0 bo$3bo$ob2o!")
	}
}

func TestPasteWrapsOnATorus(t *testing.T) {
	u := universeOf(t, placedRLE(0, 0, ":T5,4", "!"))
	must(t, u.Paste(patternFrom(t, placedRLE(12, -3, "Life", gliderBody)), nil))
	wantCells(t, u.Snapshot(), "-2,-2 bo$2o2bo2$o!")
}

func TestTurns(t *testing.T) {
	p, frame := patternFrom(t, placedRLE(10, 20, "Life", "3o$o!")), NewRect(10, 20, 3, 2)
	for turn, want := range []string{Clockwise: "10,20 2o$bo$bo!", Anticlockwise: "10,20 o$o$2o!", HalfTurn: "10,20 2bo$3o!", FlipLeftRight: "10,20 3o$2bo!", FlipTopBottom: "10,20 o$3o!"} {
		turned, at, err := p.Turned(Turn(turn), frame)
		must(t, err)
		wantCells(t, turned, want)
		for range 3 {
			turned, at, err = turned.Turned(Turn(turn), at)
			must(t, err)
		}
		if !turned.Equal(p) {
			t.Errorf("four turns of kind %d end at %s", turn, spell(t, turned))
		}
	}
}

func TestFates(t *testing.T) {
	for _, c := range []struct {
		rule, body string
		want       string
	}{
		{"Life", "3o!", "born [3] 1"}, {"Life", "2o!", "stays-dead [2] 0"}, {"Life", "2o$bo!", "survives [2] 1"},
		{"Life", "o$bo!", "too-few [1] 0"}, {"Life", "3o$2o!", "too-many [4] 0"}, {"B3/S13", "2o$bo!", "dies [2] 0"},
		{"B3/S2-a", "2o$bo!", "dies [2] 0"}, {"23/3/4", "A$.A!", "too-few [1] 2"}, {"23/3/4", "3A$.C!", "fades [3] 0"},
	} {
		if got := universeOf(t, placedRLE(-1, -1, c.rule, c.body)).Fate(new(big.Int), new(big.Int)); fmt.Sprint(got) != "{life.fate."+c.want+"}" {
			t.Errorf("%s %s: got %+v, want %+v", c.rule, c.body, got, c.want)
		}
	}
}

func TestNeighboursAcrossSeams(t *testing.T) {
	for rule, want := range map[string]string{
		"B2/S1V:T5,5":  "-2,2 2,-2 -1,-2 -2,-1 ",
		"B2/S1V:K5*,5": "2,2 2,-2 -1,-2 -2,-1 ",
		"Life:P5,5":    "-1,-2 -2,-1 -1,-1 ",
		"B2/S1H:T0,5":  "-3,2 -2,2 -3,-2 -1,-2 -2,-1 -1,-1 ",
	} {
		got := ""
		for _, cell := range universeOf(t, placedRLE(0, 0, rule, "!")).Neighbours(big.NewInt(-2), big.NewInt(-2)) {
			got += fmt.Sprintf("%v,%v ", cell.X, cell.Y)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", rule, got, want)
		}
	}
}

func TestPreviewAndFateForetellTheStep(t *testing.T) {
	for seed := range uint64(40) {
		u := universeOf(t, newTrial(seed).file)
		must(t, u.Advance(big.NewInt(int64(seed%2)), nil))
		v := View{X: big.NewInt(int64(seed) - 35), Y: big.NewInt(-30), Width: 50, Height: 60}
		foretold, got := make([]byte, 50*60), make([]byte, 50*60)
		u.Preview(v, foretold)
		left, top := u.Rule().Grid().Corner()
		x, y := big.NewInt(int64(left)), big.NewInt(int64(top))
		fate := u.Fate(x, y)
		must(t, u.Advance(big.NewInt(1), nil))
		if u.Raster(v, got); string(got) != string(foretold) || u.Cell(x, y).State != fate.Next {
			t.Errorf("%v turns out otherwise", u.Rule())
		}
	}
}

func TestDetourAgreesWithTheBoard(t *testing.T) {
	for grid, corner := range map[string]int{":T400,380": 150, ":T400+7,380": -10, ":P380,400": -10, ":S390": -10} {
		file := placedRLE(corner, corner, grid, gunBody)
		u, board := universeOf(t, file), universeOf(t, file)
		// Readers and cancelling work in the middle of a detour too.
		stop := errors.New("stop")
		if err := u.AdvanceTo(big.NewInt(4001), func() error {
			if u.Generation().Int64() > 200 && u.Population().Int64() > 36 {
				if _, sticksOut, _ := inside(u.Snapshot().cells, u.Rule().Grid()); sticksOut {
					t.Errorf("%s: cells show outside the grid", grid)
				}
				return stop
			}
			return nil
		}); !errors.Is(err, stop) || u.space.(*bounded).plane == nil {
			t.Fatalf("%s: no detour was cancelled: %v", grid, err)
		}
		must(t, u.AdvanceTo(big.NewInt(4001), nil))
		must(t, board.space.(*bounded).board.AdvanceTo(big.NewInt(4001), orIdle(nil)))
		if !u.Snapshot().Equal(board.Snapshot()) {
			t.Errorf("%s: %v cells, want %v", grid, u.Population(), board.Population())
		}
	}
}

func TestCrowdedGridPausesAndCancels(t *testing.T) {
	r := ruleFrom(t, "/2/256:T1500")
	soup, err := Soup(NewRect(-700, -750, 1400, 1500), 50, 1, nil)
	must(t, err)
	u, stop, calls := New(Options{}), errors.New("stop"), 0
	must(t, u.Load(soup.WithRule(r), nil))
	third := func() error {
		if calls++; u.Population().Cmp(soup.Population()) != 0 {
			t.Errorf("%v cells show at a pause", u.Population())
		}
		if calls%3 == 0 {
			return stop
		}
		return nil
	}
	_, errCapturing := u.Capture(third)
	errLoading := u.Load(soup.Crop(NewRect(0, 0, 500, 500)).WithRule(r), third)
	if !errors.Is(errCapturing, stop) || !errors.Is(errLoading, stop) {
		t.Errorf("got %v and %v", errCapturing, errLoading)
	}
	if after, err := u.Capture(nil); err != nil || !after.Equal(soup) {
		t.Errorf("%v cells are left, %v", after.Population(), err)
	}
}

func TestCrowdedPlanePausesAndCancels(t *testing.T) {
	soup, err := Soup(NewRect(0, 0, 1500, 1500), 50, 1, nil)
	must(t, err)
	u, twin, stop := New(Options{}), New(Options{}), errors.New("stop")
	for _, each := range []*Universe{u, twin} {
		must(t, each.Load(soup, nil))
		must(t, each.Advance(big.NewInt(1), nil))
	}
	want := twin.Snapshot()
	if _, err := u.Capture(func() error { return stop }); !errors.Is(err, stop) {
		t.Errorf("cancelling gives %v", err)
	}
	pauses := 0
	got, err := u.Capture(func() error {
		if pauses++; pauses == 3 && !u.Snapshot().Equal(want) {
			t.Error("other cells show at a pause")
		}
		return nil
	})
	if err != nil || pauses < 3 || !got.Equal(want) {
		t.Errorf("after %d pauses there are %v cells, want %v: %v", pauses, got.Population(), want.Population(), err)
	}
}

func TestGridKeepsToTheMemorySetting(t *testing.T) {
	u := New(Options{Memory: 256 << 20})
	wantCode(t, u.SetRule(ruleFrom(t, "/2/256:T16384"), nil), "life.grid.memory")
	if u.Rule() != (Rule{}) {
		t.Errorf("the rule became %v", u.Rule())
	}
}

func TestRuleEditing(t *testing.T) {
	_, err := Rule{}.WithGrid(Grid{Shape: Torus, Width: MaxSide + 1, Height: 1})
	wantCode(t, err, "life.grid.size")
	if NamedRules()[0] != (Rule{}) || ruleFrom(t, "23/36:T9").Name() != "HighLife" {
		t.Error("names are wrong")
	}
}

func TestSoupsNeverChange(t *testing.T) {
	p, err := Soup(NewRect(-3, 2, 12, 3), 35, 7, nil)
	must(t, err)
	wantCells(t, p, "-3,2 o4bo2bo$2bo2bo2b2o$o2b2o!")
	for percent, want := range map[float64]int64{0: 0, 0.5: 92, 35: 6963, 50: 10030, 100: 200 * 100} {
		large, err := Soup(NewRect(-3, 2, 200, 100), percent, 7, nil)
		if must(t, err); large.Population().Int64() != want {
			t.Errorf("%v%% gives %v cells, want %d", percent, large.Population(), want)
		}
		if percent == 35 && !large.Crop(NewRect(-3, 2, 12, 3)).Equal(p) {
			t.Error("a larger soup must contain the smaller")
		}
	}
	_, err = Soup(NewRect(0, 0, 1, 1), 101, 7, nil)
	wantCode(t, err, "life.soup.percent")
	_, err = Soup(NewRect(0, 0, 1<<40, 1), 50, 7, nil)
	wantCode(t, err, "life.soup.size")
}
