package life

import (
	"bytes"
	"math/big"
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule/ruletest"
)

// anyRule returns a rule of some family, on the plane or on a grid that the family allows.
func anyRule(t *testing.T, s *random.Source) Rule {
	t.Helper()
	table, err := ReadTable([]byte(ruletest.Table(s, "Random")), nil)
	must(t, err)
	texts := []string{
		"Random", ruletest.Ranged(s), ruletest.Ranged(s), "LifeHistory", "B2/S34HInvestigator", "W110", "MAPCmrMgQ/5",
		"R1,C3,S2-4,B3,NW123401321", "R1,C2,S1,B0-1,NN", "R1,C4,S3-6,B4-5,NW121201212,0120",
	}
	r, err := ParseRule(texts[s.IntN(len(texts))], table)
	must(t, err)
	if bounded, err := r.WithGrid(ruleFrom(t, ruletest.Grid(s, 12+s.IntN(20), 12+s.IntN(20))).Grid()); err == nil && s.IntN(3) > 0 {
		return bounded
	}
	return r
}

// Whichever space runs a rule, and however fast, it must do what the rule says of each cell.
func TestEverySpaceFollowsTheFates(t *testing.T) {
	for seed := range uint64(120) {
		s := random.New(seed)
		r, u := anyRule(t, s), New(Options{})
		var cells pattern.Builder
		for i := range int64(12 * 12) {
			cells.Set(i%12-6, i/12-6, uint8(max(s.IntN(2), s.IntN(4)/3*s.IntN(r.States()))))
		}
		must(t, u.Load(Pattern{cells: cells.Pattern(), rule: r}, nil))
		must(t, u.Advance(big.NewInt(int64(s.IntN(4))), nil))
		v := View{X: big.NewInt(-17), Y: big.NewInt(-9), Width: 30, Height: 26}
		fates, preview, next := make([]byte, 0, 30*26), make([]byte, 30*26), make([]byte, 30*26)
		for cell := range u.Walk(NewRect(-17, -9, 30, 26)) {
			fates = append(fates, u.Fate(cell.X, cell.Y).Next)
		}
		u.Preview(v, preview)
		must(t, u.Advance(big.NewInt(1), nil))
		if u.Raster(v, next); !bytes.Equal(next, fates) || !bytes.Equal(next, preview) || u.Population().Cmp(u.Snapshot().Population()) != 0 {
			t.Errorf("seed %d: %v turns out otherwise", seed, r)
		}
	}
}

// Under this rule a block lives on as long as no other cell is within two of it.
func TestCensusKeepsItsDistanceUnderARangedRule(t *testing.T) {
	census, err := TakeCensus(typed(t, "R2,C2,S3,B9", "2o4b2o9bo$2o4b2o!", 0, 0), Options{}, nil)
	if err != nil || describe(census.Identity) != "settles p0 (0,0) at 1 with 8" || len(census.Objects) != 1 ||
		census.Objects[0].Count != 2 || census.Objects[0].Code != "xs4_33" {
		t.Errorf("got %s with %+v, %v", describe(census.Identity), census.Objects, err)
	}
}
