package model

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tab/tabtest"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// Soups on hexagons settle within a few generations, which keeps the tests quick.
const quick = "#/life?search=C1&prefix=k_t&rule=B2/S34H"

func openSoups(p *tabtest.Page, address string, workers int) *Soups {
	return OpenSoups(p.Tab, link.Parse(address), workers, func() {})
}

func searched(t *testing.T, address string, workers int) *Soups {
	p := tabtest.NewBrowser(t).Open()
	s := openSoups(p, address, workers)
	p.Settle()
	return s
}

func wantRefusal(t *testing.T, p *tabtest.Page, code problem.Code) {
	t.Helper()
	if refusal := p.Tab.Notices.Refusal(); refusal == nil || !errors.Is(refusal.Cause, problem.New(code)) {
		t.Errorf("the refusal is %v, want %s", refusal, code)
	}
}

func TestTheTableDoesNotDependOnWorkersOrInterruptions(t *testing.T) {
	want := searched(t, quick+"&soups=60", 1).Tally()
	if want.Soups != 60 || len(want.Finds) < 3 || len(want.Longest) != protocol.LifeMaxLongest {
		t.Fatalf("the tally is %+v", want)
	}
	b := tabtest.NewBrowser(t)
	address, counted := quick+"&soups=60", 0
	for workers := 3; workers > 0; workers-- {
		p := b.Open()
		s := openSoups(p, address, workers)
		for !s.Ready() && p.Step() {
			continue
		}
		if s.Tally().Soups != counted {
			t.Fatalf("a reload left %d of %d soups", s.Tally().Soups, counted)
		}
		for s.Tally().Soups < 60-20*(workers-1) && p.Step() {
			continue
		}
		if s.Stop(); !s.Finished() {
			s.Start()
		}
		if address, counted = p.Address, s.Tally().Soups; p.Leave() {
			t.Error("leaving needs consent")
		}
		if workers == 1 && !reflect.DeepEqual(s.Tally(), want) {
			t.Errorf("got %+v\nwant %+v", s.Tally(), want)
		}
	}
}

func TestMergingDoesNotDependOnTheCuts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var whole, pieces, piece protocol.LifeTally
		for soup, n := range rapid.SliceOf(rapid.IntRange(0, 6)).Draw(t, "soups") {
			one := func() protocol.LifeTally {
				samples := protocol.LifeSamples{Count: n + 1, Soups: []int{soup}}
				return protocol.LifeTally{
					Soups: 1, Longest: []protocol.LifeLifespan{{Soup: soup, Generations: n}},
					Finds: []protocol.LifeFind{{LifeSpecimen: protocol.LifeSpecimen{Code: fmt.Sprint(n % 3)}, LifeSamples: samples}},
				}
			}
			whole.Merge(one())
			if piece.Merge(one()); rapid.Bool().Draw(t, "cut") {
				pieces.Merge(piece)
				piece = protocol.LifeTally{}
			}
		}
		if pieces.Merge(piece); !reflect.DeepEqual(pieces, whole) {
			t.Errorf("got %+v\nwant %+v", pieces, whole)
		}
	})
}

func TestEachPlanKeepsItsOwnSearch(t *testing.T) {
	p := tabtest.NewBrowser(t).Open()
	s := openSoups(p, quick+"&soups=5", 1)
	p.Settle()
	s.SetPrefix("-other")
	if p.Settle(); s.Tally().Soups != 0 || s.Running() || !strings.Contains(p.Address, "prefix=-other") {
		t.Errorf("other names show %d soups at %s", s.Tally().Soups, p.Address)
	}
	s.Start()
	p.Settle()
	s.DownloadCSV()
	if file := string(p.Downloads[0].Data); !strings.Contains(file, "apgcode,name,count,samples,rule,symmetry,soups\nx") || !strings.Contains(file, ",'-other1 -other2") {
		t.Errorf("the table is\n%s", file)
	}
	s.SetPrefix("k_t")
	if p.Settle(); s.Tally().Soups != 5 {
		t.Errorf("the first search has %d soups", s.Tally().Soups)
	}
	for code, change := range map[problem.Code]func(){
		"life.search.states": func() { s.SetRule("/2/3") }, "life.search.lattice": func() { s.SetSymmetry("D8_1") },
		"life.search.prefix": func() { s.SetPrefix("a/b") }, "link.number": func() { s.SetLimit("many") }, "life.table.missing": func() { s.SetRule("Marsh") },
	} {
		change()
		p.Settle()
		if wantRefusal(t, p, code); s.Plan().Prefix != "k_t" || s.Tally().Soups != 5 {
			t.Errorf("after %s the plan is %v", code, s.Plan())
		}
	}
}

func TestABadLinkLeadsToAFormThatWorks(t *testing.T) {
	p := tabtest.NewBrowser(t).Open()
	s := openSoups(p, "#/life?search=C7", 1)
	p.Settle()
	if wantRefusal(t, p, "life.search.symmetry"); !s.Ready() || s.Running() || s.Plan().Prefix == "" {
		t.Errorf("the plan is %v", s.Plan())
	}
}

func TestADeadWorkerStopsTheSearchAndLosesNothing(t *testing.T) {
	p := tabtest.NewBrowser(t).Open()
	s := openSoups(p, quick+"&soups=30", 2)
	for s.Tally().Soups < 3 && p.Step() {
		continue
	}
	p.KillWorkers()
	p.Settle()
	wantRefusal(t, p, "worker.died")
	s.Start()
	if p.Settle(); !reflect.DeepEqual(s.Tally(), searched(t, quick+"&soups=30", 1).Tally()) {
		t.Errorf("the tally is %+v", s.Tally())
	}
}

func TestAStoredSearchOfVersion1CarriesOn(t *testing.T) {
	data, err := os.ReadFile("testdata/search-1.json")
	if err != nil {
		t.Fatal(err)
	}
	p, r := tabtest.NewBrowser(t).Open(), store.New(store.Search, "Mine")
	r.Files = []store.File{{Name: searchFileName, Data: data}}
	p.Tab.Store.Save(r)
	s := openSoups(p, "#/life?search=&thing="+r.ID, 1)
	if p.Settle(); s.Running() || s.Tally().Soups != 5 {
		t.Fatalf("it opens with %d soups", s.Tally().Soups)
	}
	s.SetLimit("12")
	s.Start()
	if p.Settle(); !reflect.DeepEqual(s.Tally(), searched(t, quick+"&soups=12", 1).Tally()) {
		t.Errorf("the tally is %+v", s.Tally())
	}
}

func TestCollisions(t *testing.T) {
	p := tabtest.NewBrowser(t).Open()
	c := OpenCollisions(p.Tab, CollideLink("Life").With("with", "2o$2o!").With(CollideParam, "glider"), func() {})
	p.Settle()
	groups, done := c.Groups()
	count := 0
	for _, group := range groups {
		count += len(group.Collisions)
	}
	if !done || count != 6 || groups[0].Leaves != nil || len(groups[0].Collisions) != 3 {
		t.Errorf("a glider meets a block in %d ways: %+v", count, groups)
	}
	c.SetObject(0, "xp2_7")
	p.Settle()
	if wantRefusal(t, p, "life.collide.still"); !strings.Contains(p.Address, "collide=xp2_7") {
		t.Errorf("the address is %s", p.Address)
	}
}
