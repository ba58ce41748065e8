package league

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/internal/random"
	"tickwerk/engines/internal/text"
)

func sample(entrants int) *Tournament {
	t := &Tournament{Title: "9a", Maps: []source.File{{Name: "a", Text: ">G<"}, {Name: "b", Text: ".G."}}, Seed: 7, Seeds: 2, Finalists: 4}
	t.Rules, _ = referee.Rules(referee.Standard)
	for i := range entrants {
		_, _ = t.Enter(Entrant{Rover: source.Rover{Class: "R", Files: []source.File{{Name: "R.java", Text: fmt.Sprint("// ", i)}}}})
	}
	return t
}

func TestEverybodyHasEverySeatEquallyOften(t *testing.T) {
	for _, c := range []struct{ heat, matches, seats int }{{0, 4 * 42, 2}, {3, 4 * 7, 3}, {32, 4 * 7, 7}} {
		event := sample(8)
		event.Entrants[2].Benched, event.HeatSize = true, c.heat
		s, err := NewSchedule(event)
		if err != nil || s.Len() != c.matches {
			t.Fatalf("heats of %d: %d matches, %v", c.heat, s.Len(), err)
		}
		counts, distinct := map[string]int{}, map[string]bool{}
		for i := range s.Len() {
			f := s.At(i)
			distinct[fmt.Sprint(f)] = true
			if slices.Contains(f.Seats, 2) || len(slices.Compact(slices.Sorted(slices.Values(f.Seats)))) != c.seats {
				t.Fatalf("heats of %d: seats %v", c.heat, f.Seats)
			}
			for seat, entrant := range f.Seats {
				counts[fmt.Sprint(f.Map, f.Seed, seat, entrant)]++
			}
		}
		if len(distinct) != c.matches || len(counts) != 4*c.seats*7 {
			t.Fatalf("heats of %d: %d distinct matches, %d distinct seatings", c.heat, len(distinct), len(counts))
		}
		for seating, n := range counts {
			if n != c.matches/4/7 {
				t.Errorf("heats of %d: seating %s occurs %d times", c.heat, seating, n)
			}
		}
	}
}

// Saved tournaments run again only while this stays as it is.
func TestWhatASeedDecides(t *testing.T) {
	event := sample(6)
	duels, _ := NewSchedule(event)
	event.HeatSize = 3
	heats, _ := NewSchedule(event)
	if got := fmt.Sprint(duels.At(0), duels.At(100), heats.At(0), heats.At(20)); got != "{0 7 [0 1]} {1 8 [4 0]} {0 7 [1 3 5]} {1 8 [4 2 1]}" {
		t.Errorf("got %s", got)
	}
}

func TestLimits(t *testing.T) {
	event := sample(MaxEntrants)
	if _, err := event.Enter(Entrant{Rover: source.Rover{Class: "More"}}); err == nil || len(event.Entrants) != MaxEntrants {
		t.Errorf("one entrant too many gives %v", err)
	}
	if _, err := NewSchedule(event); fmt.Sprint(err) != "tournament.limit.matches(159200, 100000)" {
		t.Errorf("too many matches give %v", err)
	}
	if _, err := NewSchedule(sample(1)); fmt.Sprint(err) != "tournament.plan.few" {
		t.Errorf("one entrant gives %v", err)
	}
}

func TestStandings(t *testing.T) {
	table := NewTable(sample(3))
	table.Add(Fixture{Seats: []int{0, 1}}, Outcome{Minerals: []int{10, 30}, Faulty: []int{0}})
	table.Add(Fixture{Seats: []int{1, 2}}, Outcome{Minerals: []int{10, 10}})
	table.Add(Fixture{Seats: []int{2, 0}}, Outcome{Minerals: []int{0, 0}})
	got := table.Standings()
	if math.Abs(got[0].Margin-127.06) > 0.01 {
		t.Errorf("the margin of 10 and 30 is %v", got[0].Margin)
	}
	for i := range got {
		got[i].Margin = 0
	}
	want := []Standing{
		{Entrant: 1, Rank: 1, Played: 2, Wins: 1, Draws: 1, Points: 3, Mean: 20},
		{Entrant: 2, Rank: 2, Played: 2, Draws: 1, Points: 1, Mean: 5},
		{Entrant: 0, Rank: 3, Played: 2, Faults: 1, Mean: 5},
	}
	if !slices.Equal(got, want) || table.Between(0, 1) != (Meetings{Behind: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestStandingsIgnoreTheOrderOfOutcomes(t *testing.T) {
	event := sample(9)
	s, _ := NewSchedule(event)
	order := make([]int, s.Len())
	for i := range order {
		order[i] = i
	}
	var results [2][]Standing
	for run := range results {
		table := NewTable(event)
		for _, i := range order {
			chance := random.New(uint64(i))
			table.Add(s.At(i), Outcome{Minerals: []int{chance.IntN(math.MaxInt32), chance.IntN(math.MaxInt32)}})
		}
		results[run] = table.Standings()
		random.Shuffle(random.New(1), order)
	}
	if !slices.Equal(results[0], results[1]) {
		t.Errorf("%v\ndiffers from\n%v", results[0], results[1])
	}
}

func TestBracket(t *testing.T) {
	event := sample(5)
	event.Finalists = 16
	standings := NewTable(event).Standings()
	minerals := []int{5, 5, 5, 9, 0} // by entrant
	var legs []Outcome
	var played []string
	b := NewBracket(event, standings, legs)
	for ; b.Next != nil; b = NewBracket(event, standings, legs) {
		if b.Champion != Undecided {
			t.Fatalf("%d is champion before the end", b.Champion)
		}
		played = append(played, fmt.Sprint(*b.Next))
		legs = append(legs, Outcome{Minerals: []int{minerals[b.Next.Seats[0]], minerals[b.Next.Seats[1]]}})
	}
	const want = "{0 9 [0 3]} {0 9 [3 0]} {0 9 [1 2]} {0 9 [2 1]} {1 10 [1 3]} {1 10 [3 1]}"
	if got := strings.Join(played, " "); got != want || b.Champion != 3 || b.Stages[1][0].Minerals != [2]int{10, 18} {
		t.Errorf("played %s, ending in %+v", got, b)
	}
}

func TestTheFrozenFileStillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/version-1.json")
	if err != nil {
		t.Fatal(err)
	}
	got, err := Decode(data)
	if err != nil || !reflect.DeepEqual(got, File{Tournament: *sample(2)}) {
		t.Errorf("got %+v, %v", got, err)
	}
	for damage, want := range map[[2]string]string{
		{`"version": 1`, `"version": 3`}:   "tournament.file.newer",
		{`"format"`, `"other"`}:            "tournament.file.unknown",
		{`"seeds": 2`, `"seeds": "many"`}:  "63: tournament.file.damaged",
		{`"heatSize": 0`, `"heatSize": 1`}: "tournament.plan.heat(1, 32)",
		{`.G.`, `[`}:                       "b:1:1: arena.map.unclosed([, ])",
	} {
		if _, err := Decode(bytes.Replace(data, []byte(damage[0]), []byte(damage[1]), 1)); fmt.Sprint(err) != want {
			t.Errorf("with %s: %v, want %s", damage[1], err, want)
		}
	}
}

func TestSpreadsheetCellsStayText(t *testing.T) {
	data := Spreadsheet([][]string{{"Grün", "12"}, {"=1+1", " @x", "\t-2", `a;"b"`, "c\r\n=d"}})
	if got := text.Decode(data); data[0] != 0xff || got != "Grün\t12\n'=1+1\t'@x\t'-2\t\"a;\"\"b\"\"\"\tc  =d\n" {
		t.Errorf("got %q", got)
	}
}
