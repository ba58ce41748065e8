package life

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/internal/wasm/wasmtest"
)

// flashing is Day & Night with every other generation inverted, so its soups settle.
const flashing = "B01245/S0125"

func searchFor(t testing.TB, rule string, linker Linker) *Search {
	t.Helper()
	r, err := ParseRule(rule)
	must(t, err)
	s, err := NewSearch(r, Options{Linker: linker})
	must(t, err)
	t.Cleanup(s.Close)
	return s
}

func soupOf(t *testing.T, s *Search, name, symmetry string) Remains {
	t.Helper()
	remains, err := s.Soup(name, symmetry, nil)
	must(t, err)
	remains.Codes = slices.Sorted(slices.Values(remains.Codes))
	return remains
}

func TestSoupsHaveTheirSymmetry(t *testing.T) {
	wantCells(t, patternFrom(t, "https://catagolue.hatsya.com/hashsoup/C1/abc/b3s23").Crop(NewRect(0, 0, 16, 1)), "0,0 ob3obo2b4o!") // ba 78
	for _, name := range SoupSymmetries() {
		p := patternFrom(t, "hashsoup/"+name+"/k_test1").Centred()
		images, frame := 0, NewRect(-200, -200, 400, 400)
		for _, turn := range []Turn{Clockwise, Clockwise, Clockwise, FlipLeftRight, Clockwise, Clockwise, Clockwise, FlipLeftRight} {
			var err error
			p, _, err = p.Turned(turn, frame)
			if must(t, err); p.Centred().Equal(patternFrom(t, "hashsoup/"+name+"/k_test1").Centred()) {
				images++
			}
		}
		want := map[bool]int{true: int(name[1] - '0'), false: 1}[strings.Contains(name, "_")]
		if name == "1x256" {
			want = 2
		}
		if images != want {
			t.Errorf("%s has %d symmetries, want %d", name, images, want)
		}
	}
}

func TestSoupsLeaveWhatACensusFinds(t *testing.T) {
	for _, c := range []struct {
		rule, symmetry string
		soups          int
	}{
		{"B3/S23", "C1", 16}, {"B3/S23", "D8_1", 4}, {"B36/S23", "C2_2", 3}, {"B2/S34H", "C1", 4}, {"B3/S2-i34q", "D2_x", 4},
		{"B0123478/S01234678", "C1", 2}, {flashing, "C1", 4},
	} {
		s := searchFor(t, c.rule, nil)
		for i := range c.soups {
			name := fmt.Sprint("k_test", i)
			got := soupOf(t, s, name, c.symmetry)
			if got.Ending == EndsSettled && got.Lifespan > 500 {
				continue // a census of that takes long
			}
			want, err := s.census(patternFrom(t, "hashsoup/"+c.symmetry+"/"+name).WithRule(s.Rule()), nil)
			must(t, err)
			if slices.Sort(want.Codes); got.Ending != want.Ending || !slices.Equal(got.Codes, want.Codes) || got.Lifespan > want.Lifespan+12 {
				t.Errorf("%v, soup %s:\n got %v\nwant %v", c, name, got, want)
			}
		}
	}
}

func TestEmittedSearchAgreesWithPlainGo(t *testing.T) {
	linker := wasmtest.Linker(t)
	for _, rule := range []string{"B3/S23", flashing, "B2-a/S12"} {
		plain, emitted := searchFor(t, rule, nil), searchFor(t, rule, linker)
		for i := range 2 {
			name := fmt.Sprint("k_test", i)
			if got, want := fmt.Sprint(soupOf(t, emitted, name, "C1")), fmt.Sprint(soupOf(t, plain, name, "C1")); got != want {
				t.Errorf("%s, soup %s:\n got %s\nwant %s", rule, name, got, want)
			}
		}
	}
}

func TestSoupsThatDoNotSettle(t *testing.T) {
	if got := soupOf(t, searchFor(t, "B2/S", nil), "k_test0", "C1"); got.Ending != EndsGrowing {
		t.Errorf("a soup under Seeds gives %v", got)
	}
	_, err := NewSearch(ruleFrom(t, "/2/3"), Options{})
	wantCode(t, err, "life.search.states")
	if s := searchFor(t, "LifeHistory:T20,20", nil); s.Rule().String() != "B3/S23" {
		t.Errorf("the search runs %v", s.Rule())
	}
}

func TestSoupsUnderALongerReach(t *testing.T) {
	s := searchFor(t, "R2,C0,M1,S13..25,B13..25,NM", nil)
	if got := soupOf(t, s, "k_test1", "C1"); got.Ending != EndsSettled || got.Lifespan == 0 {
		t.Errorf("got %v", got)
	}
	_, err := s.Collide(Pattern{}, Pattern{}, nil, nil)
	wantCode(t, err, "life.collide.rule")
}

func TestTwoGlidersCollideIn71Ways(t *testing.T) {
	s, glider := searchFor(t, "B3/S23", nil), classic(t, "glider")
	collisions, err := s.Collide(glider, glider, func(_, _ int) {}, nil)
	must(t, err)
	counts := map[string]int{}
	for _, c := range collisions {
		counts[strings.Join(c.Codes, " ")]++
		if c.Lifespan > 60 {
			continue
		}
		want, err := s.census(c.Start, nil)
		if must(t, err); want.Lifespan != c.Lifespan+12 {
			t.Errorf("%s settles %d after contact, but a census says at %d", spell(t, c.Start), c.Lifespan, want.Lifespan)
		}
	}
	if len(collisions) != 71 || counts[""] != 28 || counts["xs4_33"] != 6 || counts["xq4_153"] != 2 || counts["xs7_178c"] != 1 {
		t.Errorf("%d collisions leave %v", len(collisions), counts)
	}
	_, err = s.Collide(classic(t, "block"), classic(t, "blinker"), nil, nil)
	wantCode(t, err, "life.collide.still")
	_, err = s.Collide(glider, classic(t, "acorn"), nil, nil)
	wantCode(t, err, "life.collide.periodic")
}

func BenchmarkSoups(b *testing.B) {
	s := searchFor(b, "B3/S23", nil)
	for i := 0; b.Loop(); i++ {
		_, err := s.Soup(fmt.Sprint("k_example", i), "C1", nil)
		must(b, err)
	}
}
