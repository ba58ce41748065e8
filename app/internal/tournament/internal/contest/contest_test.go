package contest

import (
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/arena"
)

func threeEntrants() *Contest {
	return New("9a", 7).Revised(func(c *Contest) {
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
		seats := c.schedule.At(number).Seats
		c.Add(number, arena.Outcome{Minerals: []int{100 * seats[0], 100 * seats[1]}})
	}
}

func TestResultsBelongToOneDefinition(t *testing.T) {
	c := threeEntrants()
	play(c, 4, 1, 1)
	if !slices.Equal(c.Pending(), []int{0, 2, 3, 5}) || c.Played() != 2 || len(c.Bracket().Stages) != 0 {
		t.Fatalf("%d played, %v pending", c.Played(), c.Pending())
	}
	revised := c.Revised(func(c *Contest) { c.Entrants[0].Benched = true })
	if revised.Played() != 0 || revised.Total() != 2 || c.Entrants[0].Benched || c.Played() != 2 {
		t.Errorf("the revision has %d of %d played, the original %d", revised.Played(), revised.Total(), c.Played())
	}
}

func TestStoredProgress(t *testing.T) {
	const frozen = `{"version":1,"spare":[{"name":"own","text":"G."}],"outcomes":[null,{"m":[100,200]},null,null,{"m":[100,0]},null]}`
	c := threeEntrants()
	c.Choose(arena.File{Name: "own", Text: "G."}, false)
	play(c, 4, 1)
	if got := string(c.Progress()); got != frozen {
		t.Errorf("stored %s", got)
	}
	back, err := Restore(c.Encode(), []byte(frozen))
	if err != nil || !slices.Equal(back.Standings(), c.Standings()) || len(back.Choices(nil)) != len(arena.BuiltinMaps())+1 {
		t.Errorf("restored %+v, %v", back, err)
	}
	for _, damaged := range []string{"", frozen[:40], `{"version":1,"outcomes":[{"m":[1]}]}`} {
		if back, err := Restore(c.Encode(), []byte(damaged)); err != nil || back.Played() != 0 || len(back.Entrants) != 3 {
			t.Errorf("with the results %q: %+v, %v", damaged, back, err)
		}
	}
	if _, err := Restore(c.Encode(), []byte(`{"version":2}`)); err == nil {
		t.Error("newer results are accepted, and would be overwritten")
	}
}

func TestSheets(t *testing.T) {
	c := threeEntrants()
	play(c, c.Pending()...)
	standings := strings.Split(arena.DecodeFile("", c.StandingsSheet()).Text, "\n")
	if got, want := standings[2], "2\t'=Blau\tR\t4\t2\t0\t4\t100\t0\t0\t0\t\t2"; got != want || len(standings) != 5 {
		t.Errorf("the second place is %q, want %q", got, want)
	}
	matches := strings.Split(arena.DecodeFile("", c.MatchesSheet()).Text, "\n")
	if got, want := matches[2], "1\tcrater\t7\t2\t'=Blau\t100"; got != want || len(matches) != 14 {
		t.Errorf("the second row is %q, want %q", got, want)
	}
}
