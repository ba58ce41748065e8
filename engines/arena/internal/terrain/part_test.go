package terrain

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

// outcomes returns the different boards that many seeds make of a map, with slashes between the rows.
func outcomes(m *Map) string {
	seen := map[string]bool{}
	for seed := range uint64(60) {
		var picture []byte
		for i, cell := range m.Board(seed).Cells {
			if i > 0 && i%m.width == 0 {
				picture = append(picture, '/')
			}
			picture = append(picture, ".HGM"[slices.Index([]bool{cell.Hill, cell.Rock, cell.Mark}, true)+1])
		}
		seen[string(picture)] = true
	}
	return strings.Join(slices.Sorted(maps.Keys(seen)), " ")
}

func TestPartsAndSpaces(t *testing.T) {
	for text, want := range map[string]string{
		".[G ]":                                ".. .G",
		".[ G]":                                ".. .G",
		". ( G ) [\u00a0H]":                    ".G. .GH",
		".{a}.\nHHH\n{a}\nG.\n.M":              ".G./H.M",
		".{A}.\r\n...\r\n\r\n {a} \r\nGG\r\nM": ".GG/.M.",
		"..{a}\n...\n{a}\nGGG\nHHH\nMMM":       "..G/..H",
		".[{a}{b}].\n{a}\nGG\n{b}\nHM":         ".GG .HM",
		".{a}.\n{a}\n{b}\u200b.\n{b}\n[GH]M":   ".GM .HM",
		".{a}...\n{a}\nG{a}":                   ".GGGG",
		".{a}\n{a}\n{a}.":                      "..",
		".{a}\n{a}":                            "..",
		"({a})\n.\n{a}\n.\nG":                  "./G",
	} {
		m, warnings, err := Parse(text)
		if err != nil || len(warnings) > 0 {
			t.Fatalf("%q: %v %v", text, err, warnings)
		}
		again, _, err := Parse(m.String())
		if err != nil || outcomes(m) != want || outcomes(again) != want {
			t.Errorf("%q, written as %q: got %s, want %s (%v)", text, m, outcomes(m), want, err)
		}
	}
}

func TestMistakesWithParts(t *testing.T) {
	if _, warnings, err := Parse("..\n.{Wald}{wald}"); err != nil || len(warnings) != 1 || warnings[0].Error() != "2:2: arena.map.no-part(wald)" {
		t.Errorf("got %v, %v", warnings, err)
	}
	if _, _, err := Parse(".\n{a}\nG\n{A}\nH"); err == nil || err.Error() != "4:1: arena.map.part-twice(a)" {
		t.Errorf("got %v", err)
	}
}
