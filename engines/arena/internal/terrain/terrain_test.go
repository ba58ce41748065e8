package terrain

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/internal/random"
)

func mustParse(t *testing.T, text string) *Map {
	t.Helper()
	m, _, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestParseGivesTheCanonicalText(t *testing.T) {
	for text, want := range map[string]string{
		"h g m\nr<^v":                  "HGM.\n><^V\n",
		"// a note\n\n  // more\n.#oz": "...Z\n",
		"g( 120 )G(GM)[.gg]":           "G(120)G(GM)[.GG]\n",
		"[G(5)(HM)>]":                  "[G(5)(HM)>]\n",
		"\ufeff>\t.\u00a0G\r\n.\r.":    ">.G\n...\n...\n",
	} {
		m, warnings, err := Parse(text)
		if err != nil || len(warnings) > 0 || m.String() != want {
			t.Errorf("Parse(%q) = %q, %v, %v; want %q", text, m, warnings, err, want)
		}
	}
}

func TestParseNamesCauseAndPlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "arena.map.empty",
		"// only a note":           "arena.map.empty",
		"HH\n[HH](GH)":             "arena.map.full",
		"..\n\n. [.G":              "3:3: arena.map.unclosed([, ])",
		"ä(GM]":                    "1:2: arena.map.unclosed((, ))",
		".G(12":                    "1:3: arena.map.unclosed((, ))",
		".[]":                      "1:2: arena.map.hollow([, ])",
		"G()":                      "1:2: arena.map.hollow((, ))",
		"G(-5)":                    "1:2: arena.map.water(-5, 1000000000)",
		"G(99999999999999999999)":  "1:2: arena.map.water(99999999999999999999, 1000000000)",
		strings.Repeat("[", 50):    "1:9: arena.map.nesting(8)",
		strings.Repeat(".", 101):   "1:101: arena.map.wide(100)",
		strings.Repeat(".\n", 101): "101:1: arena.map.tall(100)",
		strings.Repeat(" ", 2<<20): "arena.map.bytes(1)",
	} {
		if _, _, err := Parse(text); err == nil || err.Error() != want {
			t.Errorf("Parse(%.30q) fails with %v, want %s", text, err, want)
		}
	}
}

func TestUnknownCharactersAreEmptyAndWarnOnce(t *testing.T) {
	m, warnings, _ := Parse(".x\nx]")
	if got, want := fmt.Sprint(m, warnings), "..\n..\n [1:2: arena.map.character(x) 2:2: arena.map.character(])]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSetAndResize(t *testing.T) {
	m := mustParse(t, ">.\n.H")
	if err := m.Set(1, 0, "g(7)"); err != nil {
		t.Fatal(err)
	}
	for _, bad := range []string{"", "GG", "x", "["} {
		if m.Set(0, 0, bad) == nil {
			t.Errorf("Set accepts %q", bad)
		}
	}
	if resized, _ := m.Resized(3, 1); resized.String() != ">G(7).\n" {
		t.Errorf("resized to %q", resized)
	}
	if _, err := m.Resized(0, 101); err == nil {
		t.Error("Resized accepts 0 × 101")
	}
}

func TestChanceFollowsTheTable(t *testing.T) {
	m := mustParse(t, "[.GG]ZG")
	const seeds = 6000
	var rocks, hills int
	least, most := int32(1000), int32(0)
	for seed := range uint64(seeds) {
		cells := m.Board(seed).Cells
		if cells[0].Rock {
			rocks++
		}
		if cells[1].Hill {
			hills++
		}
		least, most = min(least, cells[2].Water), max(most, cells[2].Water)
	}
	if rocks < 3850 || rocks > 4150 || hills < 1380 || hills > 1620 || least != 50 || most != 300 {
		t.Errorf("of %d seeds: %d rocks, %d hills, water %d to %d", seeds, rocks, hills, least, most)
	}
}

func TestSeatsWithoutAStartCell(t *testing.T) {
	m := mustParse(t, "..H...\n..H.G^")
	for seed := range uint64(50) {
		_, starts, _ := Lay(m, seed, 5)
		var cells []Point
		for _, s := range starts {
			if s.X < 3 || s.Point == (Point{4, 1}) || slices.Contains(cells, s.Point) {
				t.Fatalf("seed %d: starts %v are not on empty cells of their own beside the rock", seed, starts)
			}
			cells = append(cells, s.Point)
		}
		if starts[0] != (Start{Point{5, 1}, North}) {
			t.Fatalf("the first seat starts at %v", starts[0])
		}
	}
	if _, starts, err := Lay(mustParse(t, "H."), 1, 3); err != nil || starts[2].X != 1 {
		t.Errorf("three seats on one cell: %v, %v", starts, err)
	}
}

func TestGeneratedMapsAreConnected(t *testing.T) {
	chance := random.New(1)
	for seed := range uint64(400) {
		l := Landscape{
			Width: 1 + chance.IntN(24), Height: 1 + chance.IntN(24), Hills: chance.IntN(61), Rocks: 1 + chance.IntN(60),
			Starts: chance.IntN(5), Symmetric: seed%2 == 0, Seed: seed,
		}
		m, err := Generate(l)
		if err != nil {
			t.Fatal(err)
		}
		board := mustParse(t, m.String()).Board(1)
		if mirrored := slices.Clone(board.Cells); l.Symmetric {
			if slices.Reverse(mirrored); !slices.Equal(mirrored, board.Cells) {
				t.Fatalf("%+v is not symmetric:\n%s", l, m)
			}
		}
		first := slices.IndexFunc(board.Cells, func(c Cell) bool { return !c.Hill })
		for i := range board.Cells {
			board.Cells[i].Rock = i == first
		}
		for i, reached := range reachesRock(board) {
			if !reached && !board.Cells[i].Hill {
				t.Fatalf("%+v: cell %d is walled in:\n%s", l, i, m)
			}
		}
	}
}

// Links replay only while these stay as they are.
func TestWhatASeedDecides(t *testing.T) {
	board, starts, _ := Lay(mustParse(t, "ZZZZ\nG[.H].."), 7, 2)
	m, _ := Generate(Landscape{Width: 8, Height: 4, Hills: 25, Rocks: 10, Starts: 2, Symmetric: true, Seed: 7})
	const want = `{4 2 [{false false false 0 0} {false true false 0 115} {false false true -1 0} {false false false 0 0} ` +
		`{false true false 0 127} {true false false 0 0} {false false false 0 0} {false false false 0 0}]}
[{{2 1} N} {{3 1} N}]
..G(163).HHHH
..V...G(140).
.G(140)...^..
HHHH.G(163)..
`
	if got := fmt.Sprintf("%v\n%v\n%s", board, starts, m); got != want {
		t.Errorf("got\n%s", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(">.G(80)[.G(MH)]\n// x\nZ")
	f.Fuzz(func(t *testing.T, text string) {
		m, _, err := Parse(text)
		if err != nil {
			return
		}
		if again := mustParse(t, m.String()); !slices.Equal(again.Board(1).Cells, m.Board(1).Cells) {
			t.Errorf("%q is written as %q, which is another map", text, m)
		}
	})
}
