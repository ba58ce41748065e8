package mapped_test

import (
	"testing"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/life/internal/rule/ruletest"
)

func TestLifeAsAMap(t *testing.T) {
	r, err := families.Parse("MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA")
	life := families.Life()
	if err != nil || r.Automaton.(rule.Boolean).Table(false) != life.Automaton.(rule.Boolean).Table(false) || r.Traits != life.Traits {
		t.Errorf("got %v with %+v, %v", r, r.Traits, err)
	}
}

// Only the second bit of each table is set, so only the cell that is read last gives birth.
func TestWhichCellIsReadLast(t *testing.T) {
	for text, last := range map[string][2]int{
		"MAPQAAAAA": {0, 1}, "MAPQAAAAAAAAAAAAAAAAAAAAA": {0, -1},
		"MAPQAAAAAAAAAAAAAAAAAAAAA/3": {1, 1}, "MAPQAAAAAAAAAAAAAAAAAAAAAHistory": {1, 1},
	} {
		r, err := families.Parse(text)
		if err != nil || r.String() != text || len(r.Motions()) != 2 {
			t.Fatalf("%s reads as %v, %v", text, r, err)
		}
		next := ruletest.Next(r, rule.Parity{}, func(dx, dy int) uint8 { return rule.Aged(0, [2]int{dx, dy} == last, 2) })
		if next != 1 {
			t.Errorf("under %s the cell at %v gives no birth", text, last)
		}
	}
}
