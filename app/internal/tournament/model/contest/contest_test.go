package contest

import (
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/arena"
)

func threeEntrants() *Contest {
	return New(7).Edited(func(c *Contest) {
		for _, label := range []string{"Rot", "=Blau", "Grün"} {
			r := arena.Template("R", "en")
			r.Author = label
			_, _ = c.Enter(arena.Entrant{Label: label, Rover: r})
		}
	})
}

// play lets the later entrant win.
func play(c *Contest, numbers ...int) {
	for _, number := range numbers {
		seats := c.league.schedule.At(number).Seats
		c.Add(number, arena.Outcome{Minerals: []int{100 * seats[0], 100 * seats[1]}})
	}
}

func TestResultsBelongToOneDefinition(t *testing.T) {
	c := threeEntrants()
	play(c, 4, 1, 1)
	if !slices.Equal(c.Pending(), []int{0, 2, 3, 5}) || c.Played() != 2 || len(c.Bracket().Stages) != 0 {
		t.Fatalf("%d played, %v pending", c.Played(), c.Pending())
	}
	revised := c.Edited(func(c *Contest) { c.Entrants[0].Benched = true })
	if revised.Played() != 0 || revised.Total() != 2 || c.Entrants[0].Benched || c.Played() != 2 {
		t.Errorf("the revision has %d of %d played, the original %d", revised.Played(), revised.Total(), c.Played())
	}
}

func TestResultsStayWhileTheyAreTrue(t *testing.T) {
	c := threeEntrants()
	play(c, c.Pending()...)
	c.AddLeg(arena.Outcome{Minerals: []int{1, 2}})
	benched := arena.Entrant{Label: "Gelb", Rover: arena.Template("S", "en"), Benched: true}
	for name, change := range map[string]func(*Contest){
		"a label":           func(c *Contest) { c.Relabel(0, "Rosa") },
		"one who is listed": func(c *Contest) { c.Entrants = slices.Insert(c.Entrants, 0, benched) },
		"a map on offer":    func(c *Contest) { c.Choose(arena.File{Name: "own", Text: "G."}, false) },
		"the same final":    func(c *Contest) { c.Finalists = 2 },
	} {
		if next := c.Edited(change); c.IsAheadOf(next) || next.Label(next.Standings()[0].Entrant) != "Grün" {
			t.Errorf("%s leaves %d matches and %d legs", name, next.Played(), next.Legs())
		}
	}
	if next := c.Edited(func(c *Contest) { c.Finalists = 0 }); !next.Finished() || next.Legs() != 0 || c.Legs() != 1 {
		t.Errorf("without a final there are %d matches and %d legs", next.Played(), next.Legs())
	}
}

func TestResultsThatDoNotFitAreStillToPlay(t *testing.T) {
	definition := threeEntrants().Encode("9a")
	for _, damaged := range []string{"", `{"version":1,"outc`, `{"version":1,"outcomes":[{"m":[1]}],"legs":[{"m":[1,2,3]}]}`} {
		if back, _, err := Decode(definition, []byte(damaged)); err != nil || back.Played()+back.Legs() != 0 || len(back.Entrants) != 3 {
			t.Errorf("with the results %q: %+v, %v", damaged, back, err)
		}
	}
	if _, _, err := Decode(definition, []byte(`{"version":2}`)); err == nil {
		t.Error("newer results are accepted, and would be overwritten")
	}
}

func TestSheets(t *testing.T) {
	c := threeEntrants()
	play(c, c.Pending()...)
	standings := strings.Split(arena.DecodeFile("", c.StandingsSheet()).Text, "\n")
	if got, want := standings[2], "2\t'=Blau\tR\t4\t2\t0\t4\t100\t0\t0\t0\t\t2\tFinal"; got != want || len(standings) != 5 {
		t.Errorf("the second place is %q, want %q", got, want)
	}
	matches := strings.Split(arena.DecodeFile("", c.MatchesSheet()).Text, "\n")
	if got, want := matches[2], "1\tcrater\t7\t2\t'=Blau\t100\t"; got != want || len(matches) != 14 {
		t.Errorf("the second row is %q, want %q", got, want)
	}
	c.AddLeg(arena.Outcome{Minerals: []int{1, 2}})
	c.AddLeg(arena.Outcome{Minerals: []int{5, 4}})
	if got := arena.DecodeFile("", c.StandingsSheet()).Text; !strings.Contains(got, "\t\t2\tChampion\n") {
		t.Errorf("the second has won the final, and the standings are\n%s", got)
	}
	if got := arena.DecodeFile("", c.MatchesSheet()).Text; !strings.HasSuffix(got, "8\tcrater\t8\t2\tGrün\t4\t\"Final, Second leg\"\n") {
		t.Errorf("the matches are\n%s", got)
	}
}
