package families_test

import (
	"math/bits"
	"strings"
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/life/internal/rule/names"
	"tickwerk/engines/life/internal/rule/ruletest"
	"tickwerk/engines/problem"
)

func parse(t testing.TB, text string) rule.Rule {
	t.Helper()
	r, err := families.Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return r
}

func tableOf(r rule.Rule, odd bool) *rule.Table {
	table := r.Automaton.(rule.Boolean).Table(odd)
	return &table
}

func TestSpellings(t *testing.T) {
	for canonical, spellings := range map[string]string{
		"B3/S23":                           "b3s23|S23/B3|s23b3|23/3|B3_S23|B33/S32|B3/23| B3 / S23 |Life|conway’s life|23/3/2|B3/S23:T0,0|B3/S23:P0",
		"B23/S3":                           "3/23|B2-3/S3-",
		"LifeHistory:T0,68":                "B3/S23History:T0,68|life history:t0,68",
		"B36/S23Super":                     "HighLifeSuper|23/36super",
		"LifeInvestigator":                 "StateInvestigator",
		"MAPSMAlC6DkpPICBBCkEyEokAHistory": "MAPSMAlC6DkpPICBBCkEyEokA==History",
		"B2o/S2m34H":                       "b2-mp/s2m3omp4h",
		"B2n3/S23-q":                       "LeapLife",
		"W110":                             "w110|W 0110",
		"MAPCmrMgQ/5":                      "mapCmrMgQ==/5|MAPCmrMgR/5",
		"MAPC/rM/Q":                        "MAPC/rM/Q==|MAPC/rM/Q/2",
		"B36/S23":                          "HighLife|high life",
		"B2/S":                             "B2|/2|b2s|Seeds",
		"B/S23":                            "S23|23/",
		"B234/S":                           "B234",
		"B3678/S34678":                     "Day & Night|DayAndNight",
		"/2/3":                             "B2/S/3|B2/S/C3|B2/S/G3|g3b2s|C3/B2/S|Brian's Brain|BriansBrain",
		"345/2/4H:T40,40":                  "345/2/4H:T40|B2/S345/C4h:t40x40",
		"2-a/3i/256":                       "B3i/S2ceikn/256",
		"B2-a/S12":                         "B2ceikn/S1ce2|b2-as12|B2-a_S12|JustFriends",
		"B2ace/S4aceijkn":                  "B2-ikn/S4-qrtwyz|B2e2a2c/S4nkjieca",
		"B13/S012V":                        "012/13v",
		"B3/S23:P14,14":                    "Life:p14|:P14",
		"B3/S23:T30+5,20":                  "B3/S23:T30+35,20|B3/S23 : T30+5, 20",
		"B3/S23:T30,20-5":                  "b3s23:t30+0,20-5",
		"B3/S23:K30,20*":                   "B3/S23:K30,20",
		"B3/S23:K30*+1,20":                 "B3/S23:K30*+7,20|B3/S23:K30*-1,20",
		"B3/S23:K31*,20":                   "B3/S23:K31*+1,20",
		"B3/S23:S30":                       "B3/S23:S30,30",
		"B3/S23:T0,68":                     "Life:T0,68",
	} {
		for spelling := range strings.SplitSeq(canonical+"|"+spellings, "|") {
			if got := parse(t, spelling); got.String() != canonical || !got.Equal(parse(t, canonical)) {
				t.Errorf("%q reads as %v, want %s", spelling, got, canonical)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for code, texts := range map[problem.Code]string{
		"life.rule.empty":          "| ",
		"life.rule.unknown":        "23|B|B3/S23/|B3/B4|B3/S23/4/5|B3/S23x|no such rule",
		"life.table.missing":       "MarshFire7|History|Sea|Maple|Worm-1040512",
		"life.rule.map":            "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDog|MAPCmrMg?|MAPCmrMgQ5",
		"life.rule.wolfram":        "W31|W256|W99999999999999999999",
		"life.rule.marks":          "/2/3History|B013568/S01Super",
		"life.rule.count":          "B9/S23|B5/S2V|B2/S7H",
		"life.rule.letter":         "B1a/S23|B3/S8c|B2a/S23H|B2o/S23",
		"life.rule.letters":        "B2a/S23V",
		"life.rule.states":         "23/3/1|23/3/257|23/3/99999999999999999999",
		"life.rule.generations-b0": "23/03/4|MAPgmrMgQ/5",
		"life.grid.syntax":         "Life:|Life:X5|Life:T|Life:T5,|Life:T5*,5|Life:K5*,5*|Life:T-5,5|Life:T5,5,5",
		"life.grid.size":           "Life:T16385,5|Life:P2000000000",
		"life.grid.open":           "Life:K0*,5|Life:C5,0|Life:S0",
		"life.grid.sphere":         "Life:S5,6",
		"life.grid.shift":          "Life:T5+1,5+1|Life:T0,5+1|Life:P5+1,5|Life:K6*,6+1|Life:C6+1,6",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if r, err := families.Parse(text); err == nil || problem.From(err).Code != code {
				t.Errorf("%q gives %v, %v, want %s", text, r, err, code)
			}
		}
	}
}

func TestNamedRulesAreCanonical(t *testing.T) {
	for canonical, name := range names.All() {
		if r := parse(t, name); r.String() != canonical || names.Of(r.String()) != name {
			t.Errorf("%s is %v, named %q, want %s", name, r, names.Of(r.String()), canonical)
		}
	}
}

func TestLettersShareOutTheArrangements(t *testing.T) {
	claims := map[uint]int{}
	for count, letters := range []string{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce"} {
		for _, letter := range letters {
			table, found := tableOf(parse(t, "B"+string(rune('0'+count))+string(letter)), false), 0
			for nine := range uint(512) {
				if table.Next(nine) && bits.OnesCount(nine) == count {
					claims[nine]++
					found++
				}
			}
			if found == 0 || 8%found != 0 {
				t.Errorf("%d%c has %d arrangements", count, letter, found)
			}
		}
	}
	if len(claims) != 254 {
		t.Errorf("the letters cover %d arrangements, want all but the empty and the full one", len(claims))
	}
}

func TestB0WithS8RunsAsItsInverse(t *testing.T) {
	anti := parse(t, "B0123478/S01234678")
	if anti.Flashes || *tableOf(anti, false) != *tableOf(families.Life(), false) || *tableOf(anti, true) != *tableOf(families.Life(), true) {
		t.Error("the holes of AntiLife must follow Life")
	}
}

func TestCircuitsEqualTheirTables(t *testing.T) {
	for seed := range uint64(60) {
		r := parse(t, ruletest.Rule(random.New(seed)))
		table := tableOf(r, seed%2 == 1)
		c := table.Circuit()
		for nine := range uint(512) {
			values := make([]uint64, c.Values())
			for i := range 9 {
				values[1+i] = uint64(nine >> i & 1)
			}
			if c.Run(values, 1); (values[c.Outputs[0]] != 0) != table.Next(nine) {
				t.Fatalf("%v is wrong for %09b", r, nine)
			}
		}
	}
}

func TestCircuitsStaySmall(t *testing.T) {
	for name, most := range map[string]int{"Life": 29, "HighLife": 31, "Day & Night": 36, "B13/S012V": 13, "tlife": 52} {
		if gates := len(tableOf(parse(t, name), false).Circuit().Gates); gates > most {
			t.Errorf("%s takes %d gates, want at most %d", name, gates, most)
		}
	}
}

func FuzzParse(f *testing.F) {
	for seed := range uint64(20) {
		s := random.New(seed)
		f.Add(ruletest.Rule(s) + ruletest.Grid(s, 30, 21))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := families.Parse(text); err == nil && !parse(t, r.String()).Equal(r) {
			t.Errorf("%q is written as %v, which is another rule", text, r)
		}
	})
}
