package arena

import (
	"encoding/json"
	"strings"
	"testing"
)

// firstRound plays one round of a rover beside an idle one.
func firstRound(t *testing.T, rules, act string) *Match {
	t.Helper()
	m := matchOf(t, rules, ">....G\n.G...^", roverOf("A", "", act), roverOf("B", "", ""))
	if err := m.Step(nil); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestSightFollowsTheRules(t *testing.T) {
	const act = `System.out.print(getWorld().getObjects(Gestein.class).size() + " " + Referee.COSTS_MOVE + " " + Referee.ENERGY_DRAIN_MAX);
		for (Rover r : getWorld().getObjects(Rover.class)) System.out.print(r == this ? " me" : " " + r.getRotation() + "/" + r.getEnergie());
		System.out.print(" " + getObjectsInRange(3, Actor.class).size());`
	for rules, want := range map[string]string{
		"standard": "0 4 10 0", "greenfoot": "2 4 250 270/1000 me 1", "practice": "2 4 10 270/1000 me 1",
	} {
		if got := firstRound(t, rules, act).Console(0, 1); got != want {
			t.Errorf("%s: got %q, want %q", rules, got, want)
		}
	}
}

func TestTheOriginalCountsFoulsByKind(t *testing.T) {
	for fouls, cells := range map[string]int{
		"":                                       2,
		"setEnergie(1); setWasser(2);":           1,
		"move(1); turn(90); setLocation(3, 1);":  1,
		"setMineralien(5); setRotation(90);":     0,
		"turn(90); turn(-90); setEnergie(1000);": 2,
		"move(-1); turnTowards(4, 0);":           2,
		"fahre(); setWasser(9);":                 1,

		"getWorld().addObject(new Gestein(), 0, 0); removeTouching(Huegel.class); new Huegel().move(1);": 2,
	} {
		if got := firstRound(t, "greenfoot", fouls+"fahre(); fahre();").Course(0)[1]; int(got.X) != cells || got.Water != 0 {
			t.Errorf("after %s the rover is at %+v, want %d cells further", fouls, got, cells)
		}
	}
}

func TestAFoulAfterTheLastCommandIsForgottenInTheNextRound(t *testing.T) {
	m := firstRound(t, "greenfoot", "fahre(); fahre(); setWasser(9);")
	if err := m.Step(nil); err != nil || m.Course(0)[2].X != 4 {
		t.Errorf("got %+v, %v", m.Course(0), err)
	}
}

func TestPracticeDoesNotRationMarks(t *testing.T) {
	const act = `for (int i = 0; i < 12; i++) { setzeMarke(); fahre(); }
		System.out.print(getWorld().getObjects(Marke.class).size()); drehe("links"); drehe("links");
		for (int i = 0; i < 12; i++) { fahre(); entferneMarke(); }
		System.out.print(" " + getWorld().getObjects(Marke.class).size());`
	m := finished(t, matchOf(t, "practice", ">"+strings.Repeat(".", 12), roverOf("A", "", act)))
	if got := m.Console(0, m.Round()); got != "12 0" {
		t.Errorf("got %q", got)
	}
}

func TestStoredRulesWithoutSightTakeItFromTheirName(t *testing.T) {
	for stored, want := range map[string]int{`{"name":"greenfoot"}`: 1, `{"name":"standard"}`: 0, `{"name":"greenfoot","farSight":0}`: 0} {
		var rules RuleSet
		if err := json.Unmarshal([]byte(stored), &rules); err != nil || rules.FarSight != want {
			t.Errorf("%s: got %+v, %v", stored, rules, err)
		}
	}
}

func TestIgnoredCommandsAreATroubleOnce(t *testing.T) {
	m := finished(t, matchOf(t, "standard", ">..", roverOf("A", "", `for (int i = 0; i < 5; i++) drehe("links");`)))
	if got := m.Troubles(); len(got) != 1 || got[0].Kind != Ignored || got[0].Why.Error() != "A.java:3: arena.why.too-many(3, 2)" {
		t.Errorf("got %+v", got)
	}
}
