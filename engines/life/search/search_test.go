package search

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/internal/wasm/wasmtest"
	"tickwerk/engines/life"
	"tickwerk/engines/problem"
)

// flashing is Day & Night with every other generation inverted, so its soups settle.
const flashing = "B01245/S0125"

func idle() error { return nil }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantCode(t *testing.T, err error, code problem.Code) {
	t.Helper()
	if !errors.Is(err, problem.New(code)) {
		t.Errorf("got %v, want %s", err, code)
	}
}

func classic(t *testing.T, id string) life.Pattern {
	c, ok := life.FindClassic(id)
	if !ok {
		t.Fatal("the library lacks ", id)
	}
	return c.Pattern()
}

func soup(t *testing.T, name, symmetry string) life.Pattern {
	p, err := Soup(name, symmetry)
	must(t, err)
	return p
}

func searchFor(t testing.TB, rule string, linker life.Linker) *Search {
	t.Helper()
	r, err := life.ParseRule(rule)
	must(t, err)
	s, err := New(r, life.Options{Linker: linker})
	must(t, err)
	t.Cleanup(s.Close)
	return s
}

func soupOf(t *testing.T, s *Search, name, symmetry string) Remains {
	t.Helper()
	remains, err := s.Run(name, symmetry, idle)
	must(t, err)
	remains.Codes = slices.Sorted(slices.Values(remains.Codes))
	return remains
}

func TestSoupsHaveTheirSymmetry(t *testing.T) {
	top, _, _ := life.Read([]byte("ob3obo2b4o!"), nil) // the digest begins with ba 78
	if !soup(t, "abc", "C1").Crop(life.NewRect(0, 0, 16, 1)).Equal(top) {
		t.Error("the first row of a soup is not the start of its digest")
	}
	for _, name := range Symmetries() {
		p := soup(t, "k_test1", name).Centred()
		images, frame := 0, life.NewRect(-200, -200, 400, 400)
		for _, turn := range []life.Turn{life.Clockwise, life.Clockwise, life.Clockwise, life.FlipLeftRight, life.Clockwise, life.Clockwise, life.Clockwise, life.FlipLeftRight} {
			var err error
			p, _, err = p.Turned(turn, frame)
			if must(t, err); p.Centred().Equal(soup(t, "k_test1", name).Centred()) {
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
			if got.Ending == Settled && got.Lifespan > 500 {
				continue // a census of that takes long
			}
			want, err := s.census(soup(t, name, c.symmetry).WithRule(s.Rule()), nil)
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
	if got := soupOf(t, searchFor(t, "B2/S", nil), "k_test0", "C1"); got.Ending != Grows {
		t.Errorf("a soup under Seeds gives %v", got)
	}
	_, err := New(classic(t, "brians-brain-ship").Rule(), life.Options{})
	wantCode(t, err, "life.search.states")
	if s := searchFor(t, "LifeHistory:T20,20", nil); s.Rule().String() != "B3/S23" {
		t.Errorf("the search runs %v", s.Rule())
	}
}

func TestSoupsUnderALongerReach(t *testing.T) {
	s := searchFor(t, "R2,C0,M1,S13..25,B13..25,NM", nil)
	if got := soupOf(t, s, "k_test1", "C1"); got.Ending != Settled || got.Lifespan == 0 {
		t.Errorf("got %v", got)
	}
	_, err := s.Collide(life.Pattern{}, life.Pattern{}, nil, idle)
	wantCode(t, err, "life.collide.rule")
}

func TestTwoGlidersCollideIn71Ways(t *testing.T) {
	s, glider := searchFor(t, "B3/S23", nil), classic(t, "glider")
	collisions, err := s.Collide(glider, glider, func(_, _ int) {}, idle)
	must(t, err)
	counts := map[string]int{}
	for _, c := range collisions {
		counts[strings.Join(c.Codes, " ")]++
		if c.Lifespan > 60 {
			continue
		}
		want, err := s.census(c.Start, nil)
		if must(t, err); want.Lifespan != c.Lifespan+12 {
			t.Errorf("%s settles %d after contact, but a census says at %d", c.Codes, c.Lifespan, want.Lifespan)
		}
	}
	if len(collisions) != 71 || counts[""] != 28 || counts["xs4_33"] != 6 || counts["xq4_153"] != 2 || counts["xs7_178c"] != 1 {
		t.Errorf("%d collisions leave %v", len(collisions), counts)
	}
	_, err = s.Collide(classic(t, "block"), classic(t, "blinker"), nil, idle)
	wantCode(t, err, "life.collide.still")
	_, err = s.Collide(glider, classic(t, "acorn"), nil, idle)
	wantCode(t, err, "life.collide.periodic")
}

func BenchmarkSoups(b *testing.B) {
	s := searchFor(b, "B3/S23", nil)
	for i := 0; b.Loop(); i++ {
		_, err := s.Run(fmt.Sprint("k_example", i), "C1", idle)
		must(b, err)
	}
}
