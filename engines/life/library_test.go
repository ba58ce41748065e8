package life

import (
	"cmp"
	"fmt"
	"math/big"
	"os"
	"strconv"
	"strings"
	"testing"

	"tickwerk/engines/life/internal/analysis"
)

// runFor returns a pattern some generations later.
func runFor(t *testing.T, p Pattern, generations int) Pattern {
	t.Helper()
	u := New(Options{})
	defer u.Close()
	if err := u.Load(p, nil); err != nil {
		t.Fatal(err)
	}
	if err := u.Advance(big.NewInt(int64(generations)), nil); err != nil {
		t.Fatal(err)
	}
	return u.Snapshot()
}

func classic(t *testing.T, id string) Pattern {
	t.Helper()
	c, ok := FindClassic(id)
	if !ok {
		t.Fatalf("no classic %q", id)
	}
	return c.Pattern()
}

func TestEveryClaimOfTheLibraryHolds(t *testing.T) {
	for _, c := range Library() {
		t.Run(c.ID, func(t *testing.T) {
			found := observe(t, c)
			for claim := range strings.FieldsSeq(c.entry.Claims) {
				key, want, _ := strings.Cut(claim, "=")
				if generation, population, ok := strings.Cut(want, ":"); ok && key == "at" {
					n, _ := strconv.Atoi(generation)
					want, found[key] = population, runFor(t, c.Pattern(), n).Population().String()
				}
				if found[key] != want {
					t.Errorf("claims %s, but it is %q", claim, found[key])
				}
			}
		})
	}
}

// observe runs a classic as its kind asks for, and returns what can be claimed of it.
func observe(t *testing.T, c Classic) map[string]string {
	p := c.Pattern()
	found := map[string]string{"cells": p.Population().String()}
	if c.entry.Claim("gain") != "" {
		observeGrowth(t, c, found)
	}
	if c.entry.Claim("code") == "" && c.Kind != Methuselah {
		return found
	}
	id, err := Identify(p, Options{}, nil)
	if err != nil || id.Classic != c.ID || id.Kind != c.Kind && c.Kind != Methuselah && c.Kind != Gun {
		t.Errorf("identified as %+v, %v", id, err)
	}
	found["settles"], found["leaves"] = id.Generation.String(), id.Population.String()
	if id.Period > 0 {
		found["period"], found["move"] = strconv.Itoa(id.Period), fmt.Sprint(id.DX, ",", id.DY)
		found["code"] = id.Code
		if c.Rule.States() > 2 {
			census, _ := TakeCensus(p, Options{}, nil)
			named, _ := FindClassic(census.Objects[0].Classic) // by its code alone
			found["code"] = named.entry.Claim("code")
		}
		if !runFor(t, p, id.Period).Equal(p.Moved(big.NewInt(int64(id.DX)), big.NewInt(int64(id.DY)))) {
			t.Errorf("it is not back after %d generations", id.Period)
		}
	}
	return found
}

// observeGrowth checks that the cells around a gun, or around a puffer's front,
// return after the claimed period, and counts what is gained meanwhile.
func observeGrowth(t *testing.T, c Classic, found map[string]string) {
	period, _ := strconv.Atoi(c.entry.Claim("period"))
	var dx, dy int64
	if _, err := fmt.Sscanf(cmp.Or(c.entry.Claim("move"), "0,0"), "%d,%d", &dx, &dy); err != nil {
		t.Fatal(err)
	}
	periods := 8000 / period
	early := runFor(t, c.Pattern(), periods*period)
	late := runFor(t, early, 3*period)
	gain := new(big.Int).Sub(late.Population(), early.Population())
	found["gain"] = strconv.FormatFloat(float64(gain.Int64())/3, 'f', -1, 64)

	around := NewRect(dx*int64(periods)-80, dy*int64(periods)-80, 160, 160)
	engine := early.Crop(around)
	back := runFor(t, early, period).Moved(big.NewInt(-dx), big.NewInt(-dy)).Crop(around)
	if engine.Population().Sign() > 0 && engine.Equal(back) {
		found["period"], found["move"] = c.entry.Claim("period"), c.entry.Claim("move")
	}
}

func TestReplicatorsCopyThemselves(t *testing.T) {
	for id, copies := range map[string]struct {
		generation int
		at         [][2]int64
	}{
		"highlife-replicator": {12, [][2]int64{{-2, -2}, {2, 2}}},
		"fredkin-replicator":  {8, [][2]int64{{-8, -8}, {0, -8}, {8, -8}, {-8, 0}, {8, 0}, {-8, 8}, {0, 8}, {8, 8}}},
	} {
		p := classic(t, id)
		var want Pattern
		for _, at := range copies.at {
			want.cells = want.cells.Overlay(p.Moved(big.NewInt(at[0]), big.NewInt(at[1])).cells)
		}
		if !runFor(t, p, copies.generation).Equal(want) {
			t.Errorf("%s does not copy itself", id)
		}
	}
}

func TestLibraryIsCompleteAndDescribed(t *testing.T) {
	kinds, shapes := map[Kind]int{}, map[string]string{}
	for _, c := range Library() {
		kinds[c.Kind]++
		shape := c.Rule.String() + analysis.Shape(c.Pattern().cells, c.Rule.inner())
		if first, _ := FindClassic(c.ID); shapes[shape] != "" || first.entry != c.entry {
			t.Errorf("%s is there twice", c.ID)
		}
		shapes[shape] = c.ID
	}
	if len(shapes) < 40 || len(kinds) != 7 {
		t.Errorf("%d classics of the kinds %v", len(shapes), kinds)
	}
	for _, language := range []string{"en", "de"} {
		catalogue, err := os.ReadFile("../../app/internal/i18n/" + language + "/life-classics.txt")
		if err != nil {
			t.Fatal(err)
		}
		for _, id := range shapes {
			for _, key := range []string{id, id + ".name"} {
				if !strings.Contains(string(catalogue), "\nlife.classic."+key+" = ") {
					t.Errorf("%s lacks %s", language, key)
				}
			}
		}
	}
}
