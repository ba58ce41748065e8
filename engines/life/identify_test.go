package life

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"tickwerk/engines/internal/random"

	"tickwerk/engines/problem"
)

// typed reads an RLE body whose top-left cell is at (x, y), wrapped onto a torus.
func typed(t *testing.T, ruleText, body string, x, y int64) Pattern {
	t.Helper()
	r, err := ParseRule(ruleText)
	if err != nil {
		t.Fatal(err)
	}
	p, _, err := ReadAs([]byte("x = 0, y = 0\n"+body), r.onPlane().String(), nil)
	if err != nil {
		t.Fatal(err)
	}
	p.rule = r
	if p.cells, err = wrapped(p.Moved(big.NewInt(x), big.NewInt(y)).cells, r.Grid()); err != nil {
		t.Fatal(err)
	}
	return p
}

func describe(id Identity) string {
	text := fmt.Sprint(id.Kind, " p", id.Period, " (", id.DX, ",", id.DY, ") ", id.Code, " ", id.Classic)
	if id.Gain > 0 {
		text += fmt.Sprint(" +", id.Gain)
	} else if id.Period == 0 {
		text += fmt.Sprint(" at ", id.Generation, " with ", id.Population)
	}
	return strings.Join(strings.Fields(text), " ")
}

func TestIdentify(t *testing.T) {
	const glider = "bo$2bo$3o!"
	for _, c := range []struct {
		name, rule, body string
		x, y             int64
		want             string
	}{
		{"nothing", "B3/S23", "!", 0, 0, "empty p0 (0,0) at 0 with 0"},
		{"one cell", "B3/S23", "o!", 0, 0, "dies-out p0 (0,0) at 1 with 0"},
		{"almost a block", "B3/S23", "2o$o!", 0, 0, "settles p0 (0,0) at 1 with 4"},
		{"another phase, turned", "B3/S23", "2o$obo$o!", 1 << 60, -5, "spaceship p4 (-1,-1) xq4_153 glider"},
		{"two blocks", "B3/S23", "2ob2o$2ob2o!", 0, 0, "still-life p1 (0,0) xs8_rr"},
		{"a long gap", "B3/S23", "2o41b2o$2o41b2o!", 0, 0, "still-life p1 (0,0) xs8_33yzw33"},
		{"two periods", "B3/S23", "2bo4bo12b3o$2ob4ob2o$2bo4bo!", 0, 0, "oscillator p30 (0,0) xp30_4evy2ve4y67"},
		{"a glider leaves a block", "B3/S23", "2o$2o5$6bo$7bo$5b3o!", 0, 0, "settles p0 (0,0) at 0 with 9"},
		{"a glider hits a far block", "B3/S23", "bo$2bo$3o1000$1003b2o$1003b2o!", 0, 0, "dies-out p0 (0,0) at 4001 with 0"},
		{"on a torus", "B3/S23:T20,15", glider, 0, 0, "spaceship p4 (1,1) xq4_153 glider"},
		{"across two seams", "B3/S23:T20,15", glider, 9, 6, "spaceship p4 (1,1) xq4_153 glider"},
		{"between walls", "B3/S23:P20,15", glider, 0, 0, "spaceship p4 (1,1) xq4_153 glider"},
		{"a ring round a torus", "B3/S23:T8,2", "8o!", -4, -1, "still-life p1 (0,0)"},
		{"leaning on a wall", "B3/S23:P10,10", "4o$o2bo!", -2, -5, "still-life p1 (0,0)"},
		{"hexagonal, upright", "B2/S34H", "o$o!", 0, 0, "oscillator p2 (0,0) xp2_3"},
		{"dying cells are a layer", "/2/3", "2A$2B!", 0, 0, "spaceship p1 (0,-1) xq1_03_3 brians-brain-ship"},
		{"their ages are more", "/2/4", "2A$2B$2C!", 0, 0, "spaceship p1 (0,-1) xq1_11_66_22"},
		{"a trail is no part of it", "LifeHistory", "BAD$2BC$AEA!", 0, 0, "spaceship p4 (1,1) xq4_153 glider"},
		{"only a trail", "LifeSuper", "2B!", 0, 0, "empty p0 (0,0) at 0 with 0"},
		{"a wall kills", "LifeHistory", "2AF$2A!", 0, 0, "dies-out p0 (0,0) at 2 with 0"},
		{"a blinking state", "LifeInvestigator", "J!", 0, 0, "oscillator p2 (0,0) xp2_0_1_0_1"},
		{"a rule with one mirror", "MAPQAAAAA", "o3$o!", 0, 0, "spaceship p1 (0,-1) xq1_9"},
		{"hexagonal", "B2/S34H", "o$bo!", 0, 0, "oscillator p2 (0,0) xp2_3"},
	} {
		id, err := Identify(typed(t, c.rule, c.body, c.x, c.y), Options{}, nil)
		if got := describe(id); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func TestGunIsSeenToGrow(t *testing.T) {
	id, err := Identify(classic(t, "gosper-glider-gun"), Options{}, nil)
	if got, want := describe(id), "unsettled p30 (0,0) gosper-glider-gun +5"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestCodeReadsBackAsTheSameObject(t *testing.T) {
	for _, c := range Library() {
		if code := c.entry.Claim("code"); code != "" && c.Rule.States() == 2 {
			p, _, err := ReadAs([]byte(code), c.Rule.String(), nil)
			if id, _ := Identify(p, Options{}, nil); err != nil || id.Code != code {
				t.Errorf("%s reads back as %q, %v", code, id.Code, err)
			}
		}
	}
}

func tally(census Census) string {
	var parts []string
	for _, o := range census.Objects {
		parts = append(parts, fmt.Sprint(o.Count, " ", o.Classic))
	}
	return fmt.Sprint(census.Generation, " ", census.Population, ": ", strings.Join(parts, ", "))
}

// checkCensus makes sure that the objects are where the census says, and that they are all there is.
func checkCensus(t *testing.T, p Pattern, census Census) {
	t.Helper()
	u := New(Options{})
	if err := u.Load(runFor(t, p, int(new(big.Int).Sub(census.Generation, p.Generation()).Int64())), nil); err != nil {
		t.Fatal(err)
	}
	if u.Population().Cmp(census.Population) != 0 {
		t.Errorf("population %v, but the census says %v", u.Population(), census.Population)
	}
	covered, grid := map[string]bool{}, p.Rule().Grid()
	for _, o := range census.Objects {
		if len(o.Places) != o.Count || o.Period == 0 {
			t.Errorf("%d places for %d of %s", len(o.Places), o.Count, describe(o.Identity))
		}
		for _, place := range o.Places {
			for cell := range u.Walk(place) {
				x, y, _ := grid.Wrap(int(cell.X.Int64()), int(cell.Y.Int64()))
				covered[fmt.Sprint(x, y)] = true
			}
		}
	}
	for cell := range u.Cells() {
		if !covered[fmt.Sprint(cell.X, cell.Y)] && grid.Shape != Sphere {
			t.Fatalf("no object covers (%v, %v)", cell.X, cell.Y)
		}
	}
}

func TestCensusOfKnownMethuselahs(t *testing.T) {
	for id, want := range map[string]string{
		"r-pentomino": "1110 116: 8 block, 6 glider, 4 blinker, 4 beehive, 1 boat, 1 ship, 1 loaf",
		"acorn":       "5213 633: 41 blinker, 34 block, 30 beehive, 13 glider, 8 boat, 5 loaf, 3 ship, 2 barge, 2 pond, 1 mango",
	} {
		p := classic(t, id).WithGeneration(big.NewInt(7))
		census, err := TakeCensus(p, Options{}, nil)
		if got := tally(census); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", id, got, err, want)
		}
		checkCensus(t, p, census)
	}
}

func TestCensusKeepsObjectsWhole(t *testing.T) {
	var p Pattern
	for i, id := range []string{"queen-bee-shuttle", "pulsar", "aircraft-carrier", "beacon", "pentadecathlon", "gun-and-eater", "weekender"} {
		p.cells = p.cells.Overlay(runFor(t, classic(t, id), 7).Moved(big.NewInt(int64(60*i)), new(big.Int)).cells)
	}
	p.cells = p.cells.Overlay(typed(t, "B3/S23", "2ob2o$2ob2o!", 0, 50).cells)
	census, err := TakeCensus(p, Options{}, nil)
	want := ": 2 block, 1 pentadecathlon, 1 beacon, 1 queen-bee-shuttle, 1 gun-and-eater, 1 pulsar, 1 weekender, 1 aircraft-carrier"
	if got := tally(census); err != nil || !strings.HasSuffix(got, want) || census.Generation.Sign() != 0 {
		t.Errorf("got %q, %v", got, err)
	}
	checkCensus(t, p, census)
}

// On a closed grid, settling means entering a cycle, which plain stepping finds too.
func TestCensusOnEveryGrid(t *testing.T) {
	for _, ruleText := range []string{
		"B3/S23:T40,30", "B3/S23:T7,6", "B3/S23:T40+3,30", "B3/S23:P40,30", "B3/S23:K40*,30", "B3/S23:C40,30", "B3/S23:S32",
		"B36/S23:T32,32", "B2-a/S12:T30,30", "B017/S1:T24,24", "23/3/3:T30,30", "B2/S34H:T12,12",
	} {
		for seed := range uint64(2) {
			p := scatteredOver(t, ruleText, seed)
			t.Run(fmt.Sprint(ruleText, " ", seed), func(t *testing.T) {
				census, err := TakeCensus(p, Options{}, nil)
				if want := cycleEntry(t, p); err != nil || census.Kind == Unsettled || census.Generation.Int64() != want {
					t.Fatalf("got %s, %v; want generation %d", describe(census.Identity), err, want)
				}
				checkCensus(t, p, census)
			})
		}
	}
}

func scatteredOver(t *testing.T, ruleText string, seed uint64) Pattern {
	r, _ := ParseRule(ruleText)
	source, g := random.New(seed), r.Grid()
	var body strings.Builder
	for range g.Height {
		for range g.Width {
			body.WriteByte("bbo"[source.IntN(3)])
		}
		body.WriteByte('$')
	}
	x, y := g.Corner()
	return typed(t, ruleText, body.String()+"!", int64(x), int64(y))
}

// cycleEntry returns the first generation whose cells come again.
func cycleEntry(t *testing.T, p Pattern) int64 {
	u, g := New(Options{}), p.Rule().Grid()
	if err := u.Load(p, nil); err != nil {
		t.Fatal(err)
	}
	x, y := g.Corner()
	seen, samples := map[string]int64{}, make([]byte, g.Width*g.Height+1)
	for generation := range int64(50_000) {
		u.Raster(View{X: big.NewInt(int64(x)), Y: big.NewInt(int64(y)), Width: g.Width, Height: g.Height}, samples)
		if p.Rule().Flashes() {
			samples[len(samples)-1] = byte(generation % 2)
		}
		if first, ok := seen[string(samples)]; ok {
			return first
		}
		seen[string(samples)] = generation
		if err := u.Advance(big.NewInt(1), nil); err != nil {
			t.Fatal(err)
		}
	}
	return -1
}

func TestSpaceshipsLeaveAlongATube(t *testing.T) {
	census, err := TakeCensus(typed(t, "B3/S23:T0,20", "bo2bo15b2o$o19bo$o3bo$4o!", 0, 0), Options{}, nil)
	if got, want := tally(census), "1 16: 1 lightweight-spaceship, 1 block"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestSearchCanBeCancelledAnywhere(t *testing.T) {
	p, cancelled := classic(t, "b-heptomino"), errors.New("cancelled")
	for patience := 1; ; patience += 1 + patience/3 {
		yields := 0
		census, err := TakeCensus(p, Options{}, func() error {
			if yields++; yields == patience {
				return cancelled
			}
			return nil
		})
		if yields < patience {
			if err != nil || census.Generation.Int64() != 148 || patience < 10 {
				t.Errorf("after %d yields: %s, %v", yields, describe(census.Identity), err)
			}
			return
		}
		if !errors.Is(err, cancelled) {
			t.Fatalf("cancelling at yield %d gave %v", patience, err)
		}
	}
}

func TestExplosionEndsTheSearchWhenMemoryDoes(t *testing.T) {
	p := scatteredOver(t, "B2/S:T860,860", 1)
	id, err := Identify(p.WithRule(p.Rule().onPlane()), Options{Memory: 1}, nil)
	if err != nil || id.Kind != Unsettled {
		t.Errorf("got %s, %v", describe(id), err)
	}
}

func TestLayeredApgcodesOpen(t *testing.T) {
	for code, want := range map[string]string{"xq1_3_03/g3b2s": "AB$AB!", "xq1_3_033_03/g4b2s": "ABC$ABC!", "xp2_0_1_0_1/LifeInvestigator": "J!"} {
		p, _, err := Read([]byte(code), nil)
		if err != nil || !p.Centred().Equal(typed(t, p.Rule().String(), want, 0, 0).Centred()) {
			t.Errorf("%s opens as %s, %v", code, spell(t, p), err)
		}
	}
	for _, code := range []string{"xq1_3_03", "xq1_3_3/g3b2s", "xq1_3_033_03/g3b2s"} {
		if _, _, err := Read([]byte(code), nil); err == nil || problem.From(err).Code != "life.apgcode.layers" {
			t.Errorf("%s gives %v", code, err)
		}
	}
}

func TestCensusLeavesOutWalls(t *testing.T) {
	census, err := TakeCensus(typed(t, "LifeHistory", "2A5.3F$2A3$3B!", 0, 0), Options{}, nil)
	if err != nil || len(census.Objects) != 1 || census.Objects[0].Code != "xs4_33" || census.Population.Int64() != 4 {
		t.Errorf("got %+v, %v", census, err)
	}
}
