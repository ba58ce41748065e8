package life

import (
	"math/big"
	"testing"
)

func TestFormsKeepGridAndHistory(t *testing.T) {
	r := ruleFrom(t, "B2-a7/S12History:T20,10")
	form, ok := r.Form()
	if !ok || form.Birth != [9]string{2: "2-a", 7: "7"} {
		t.Fatalf("got %+v, %v", form, ok)
	}
	form.Neighbourhood, form.Survival[3] = Hexagon, "3"
	if changed, err := r.WithForm(form); err != nil || changed.String() != "B2/S123HHistory:T20,10" {
		t.Errorf("got %v, %v", changed, err)
	}
	if _, ok := ruleFrom(t, "W30").Form(); ok {
		t.Error("a Wolfram rule has a form")
	}
}

func TestHistorySwitch(t *testing.T) {
	for text, want := range map[string]string{
		"Life:P9,9": "LifeHistory:P9,9", "HighLifeSuper": "B36/S23", "/2/3": "", "W30": "", "B01/S2V": "", "LifeInvestigator": "",
		"MAPQAAAAAAAAAAAAAAAAAAAAA": "MAPAAAAAIAAAAAAAAAAAAAAAAHistory",
	} {
		on, possible := ruleFrom(t, text).History()
		if got, err := ruleFrom(t, text).WithHistory(!on); possible != (err == nil) || possible != (want != "") || possible && got.String() != want {
			t.Errorf("%s becomes %v, %v, want %q", text, got, err, want)
		}
	}
}

func TestStatesKeepTheirMeaningUnderAnotherRule(t *testing.T) {
	for _, c := range [][4]string{
		{"LifeHistory", "ABCDEF!", "Life", "obobo!"},
		{"LifeHistory", "ABCDEF!", "LifeSuper", "ABCDEF!"},
		{"LifeHistory", "ABCDEF!", "LifeInvestigator", "A.A.AC!"},
		{"LifeSuper", "FGHIJMN!", "LifeHistory", "FCDABA!"},
		{"23/3/8", "ABCF!", "LifeHistory", "A3B!"},
		{"23/3/8", "ABCF!", "23/3/4", "AB2C!"},
	} {
		if got := typed(t, c[0], c[1], 0, 0).WithRule(ruleFrom(t, c[2])); !got.Equal(typed(t, c[2], c[3], 0, 0)) {
			t.Errorf("%v: got %s", c, spell(t, got))
		}
	}
}

// Turning and then running is running and then turning, if the turn keeps neighbours together.
func TestTurnedHexagonsEvolveAlike(t *testing.T) {
	frame := NewRect(3, -7, 9, 6)
	p, err := Soup(frame, 40, 1, nil)
	must(t, err)
	p = p.WithRule(ruleFrom(t, "B2o/S2m34H"))
	later := func(p Pattern) Pattern {
		u := New(Options{})
		must(t, u.Load(p, nil))
		must(t, u.Advance(big.NewInt(3), nil))
		return u.Snapshot()
	}
	for turn, circle := range [...]int{Clockwise: 6, Anticlockwise: 6, HalfTurn: 2, FlipLeftRight: 2, FlipTopBottom: 2} {
		want, _, err := later(p).Turned(Turn(turn), frame)
		must(t, err)
		turned, at := p, frame
		for i := range circle {
			turned, at, err = turned.Turned(Turn(turn), at)
			must(t, err)
			if i == 0 && !later(turned).Equal(want) || !turned.Crop(at).Equal(turned) || turned.Equal(p) != (i == circle-1) {
				t.Errorf("turn %d of kind %d gives %s", i+1, turn, spell(t, turned))
			}
		}
	}
}
