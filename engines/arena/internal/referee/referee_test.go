package referee

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/problem"
)

// script drives a rover from Go.
type script struct {
	rover *Rover
	act   func(r *Rover, round int)
}

func (s script) Position() problem.Position { return problem.Position{File: "S.java", Line: 1} }

func (s script) Turn(yield func() error) error {
	if err := yield(); err != nil {
		return err
	}
	s.act(s.rover, s.rover.game.round)
	return nil
}

func idle(*Rover, int) {}

// in gives commands in one round only.
func in(round int, commands func(r *Rover)) func(*Rover, int) {
	return func(r *Rover, now int) {
		if now == round {
			commands(r)
		}
	}
}

func start(t *testing.T, rules, mapText string, acts ...func(*Rover, int)) *Game {
	t.Helper()
	m, _, err := terrain.Parse(mapText)
	if err != nil {
		t.Fatal(err)
	}
	set, _ := Rules(rules)
	classes := strings.Split(strings.Repeat("S", len(acts)), "")
	g, err := NewGame(m, set, 1, classes)
	if err != nil {
		t.Fatal(err)
	}
	Keep(g)
	for seat, act := range acts {
		g.Rovers[seat].Driver = script{g.Rovers[seat], act}
	}
	return g
}

func finish(g *Game) *Game {
	for g.End == nil {
		_ = g.Step(nil)
	}
	return g
}

func logOf(g *Game, round int) string {
	var lines []string
	for _, e := range g.Record.Log(round) {
		line := fmt.Sprint(e.Kind, " ", e.Command, "(", e.Args, ") ", e.Cost, " ×", e.Count)
		if e.Why != nil {
			line += " " + strings.TrimPrefix(string(e.Why.Code), "arena.")
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

func word(text string) Word { return Word{Text: text} }

func TestCommands(t *testing.T) {
	for _, c := range []struct {
		name, rules, ground string
		commands            func(r *Rover)
		want                string
	}{
		{"a third action", Standard, ">....", func(r *Rover) { r.Drive(); r.Drive(); r.Drive(); r.PlaceMark(); r.Drive() },
			"done fahre() 8 ×2; ignored fahre() 0 ×2 why.third; ignored setzeMarke() 0 ×1 why.third"},
		{"failures use actions", Standard, ">H", func(r *Rover) { r.Drive(); r.Analyse(); r.PlaceMark() },
			"failed fahre() 0 ×1 why.hill; failed analysiereGestein() 0 ×1 why.no-rock; ignored setzeMarke() 0 ×1 why.third"},
		{"too poor", Standard, ">.", func(r *Rover) { r.Energy = 3; r.Drive(); r.Turn(word("left")) },
			`failed fahre() 0 ×1 why.energy; done drehe("left") 2 ×1`},
		{"an unknown direction pays and warns once", Standard, ">", func(r *Rover) { r.Turn(Word{Null: true}); r.Turn(Word{Null: true}) },
			"warning () 0 ×1 why.side; done drehe(null) 4 ×2"},
		{"an unknown product", Standard, ">.", func(r *Rover) { r.Convert(1, word("gold")); r.Drive(); r.Drive() },
			`warning () 0 ×1 why.product; failed konvertiereWasser(1, "gold") 0 ×1 why.no-product; done fahre() 4 ×1; ignored fahre() 0 ×1 why.third`},
		{"energy is free", Standard, ">..", func(r *Rover) { r.Water = 50; r.Drive(); r.Drive(); r.Convert(99, word("energy")) },
			`done fahre() 8 ×2; done konvertiereWasser(99, "energy") -8 ×1`},
		{"minerals need energy", Standard, ">", func(r *Rover) {
			r.Water, r.Energy = 50, 7
			r.Convert(99, word("minerals"))
			r.Convert(9, word("minerals"))
		}, `done konvertiereWasser(99, "minerals") 7 ×1; failed konvertiereWasser(9, "minerals") 0 ×1 why.energy`},
		{"a drain into the void", Greenfoot, ">..", func(r *Rover) { r.Drain(); r.Drive(); r.Drive() },
			"failed entzieheEnergie() 0 ×1 why.nobody-ahead; done fahre() 8 ×2"},
		{"fouls use actions", Standard, ">..", func(r *Rover) { r.Foul("move", "arena.why.cheat"); r.Look(terrain.Point{X: 2}); r.Drive() },
			"foul move() 0 ×1 why.cheat; foul () 0 ×1 why.far; ignored fahre() 0 ×1 why.third"},
		{"practice costs nothing", Practice, ">..", func(r *Rover) { r.Look(terrain.Point{X: 2}); r.Drive() },
			"done fahre() 0 ×1"},
	} {
		g := start(t, c.rules, c.ground, in(1, c.commands))
		_ = g.Step(nil)
		if got := logOf(g, 1); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestCommandsBeforeRoundOneDoNothing(t *testing.T) {
	g := finish(start(t, Standard, ">.", in(0, func(r *Rover) { r.Drive() })))
	if got := logOf(g, 0); g.Rovers[0].At.X != 0 || got != "warning () 0 ×1 why.early" {
		t.Errorf("the rover is at %v, and the log has %s", g.Rovers[0].At, got)
	}
}

func TestDrainTakesWhatIsLeftFromTheEarliestSeat(t *testing.T) {
	var took [2]bool
	g := start(t, Standard, "><<", in(2, func(r *Rover) { took = [2]bool{r.Drain(), r.Drain()} }), idle, in(1, (*Rover).Drive))
	g.Rovers[0].Energy, g.Rovers[1].Energy = 998, 7
	finish(g)
	if got := fmt.Sprint(took, g.Rovers[0].Energy, g.Rovers[1].Energy, g.Rovers[2].Energy); got != "[true false] 1000 0 996" {
		t.Errorf("got %s", got)
	}
}

func TestHowMatchesEnd(t *testing.T) {
	spin := func(r *Rover, _ int) { r.Energy = 1000; r.Turn(word("left")) }
	cut := func(r *Rover, round int) {
		if spin(r, round); round > 0 {
			r.Fail(problem.New("arena.why.spin", 2), nil, true)
		}
	}
	for _, c := range []struct {
		rules string
		act   func(*Rover, int)
		want  string
	}{
		{Standard, idle, "9 arena.end.out arena.out.idle(8)"},
		{Standard, func(r *Rover, _ int) { r.Turn(word("left")); r.Turn(word("left")) }, "251 arena.end.out arena.out.energy(4)"},
		{Standard, cut, "10 arena.end.out arena.out.limits(10)"},
		{Standard, spin, "500 arena.end.stalemate(500) <nil>"},
		{Greenfoot, spin, "10000 arena.end.rounds(10000) <nil>"},
		{Practice, idle, "1 arena.end.returned <nil>"},
	} {
		g := finish(start(t, c.rules, ">", c.act))
		if got := fmt.Sprint(g.Completed(), g.End, g.Rovers[0].Out); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestOrderWithinARound(t *testing.T) {
	for rules, want := range map[string]string{Standard: "012 012 120 201 ", Greenfoot: "012 012 012 012 "} {
		say := func(r *Rover, _ int) { r.Print(fmt.Sprint(r.Seat)) }
		g := finish(start(t, rules, ">>>", say, say, say))
		got, all := "", g.Record.Console(-1, 3)
		for ; all != ""; all = all[3:] {
			got += all[:3] + " "
		}
		if got != want || g.Record.Console(1, 2) != "111" {
			t.Errorf("%s: turns %q, want %q", rules, got, want)
		}
	}
}

func TestPlacesAreSharedAndNeedMinerals(t *testing.T) {
	g := start(t, Standard, ">>>", idle, idle, idle)
	if p := g.Result().Places[2]; p.Rank != 1 || p.Winner {
		t.Errorf("without minerals: %+v", p)
	}
	g.Rovers[1].Minerals, g.Rovers[2].Minerals = 5, 5
	if got := fmt.Sprint(g.Result().Places); got != "[{1 1 S S 5 true} {2 1 S S 5 true} {0 3 S S 0 false}]" {
		t.Errorf("got %s", got)
	}
}

func TestRecordReturnsToAnyRound(t *testing.T) {
	g := start(t, Standard, ">.G(9)", func(r *Rover, round int) {
		switch round {
		case 1:
			r.Drive()
			r.Drive()
		case 2:
			r.Analyse()
			r.Rename("Two")
			r.Say("found")
		}
	})
	var live []string
	for g.End == nil {
		_ = g.Step(nil)
		live = append(live, fmt.Sprint(g.Record.Now()))
	}
	for i, want := range live {
		if got := fmt.Sprint(g.Record.At(i + 1)); got != want {
			t.Errorf("round %d is %s, but was %s", i+1, got, want)
		}
	}
	first, second := g.Record.At(1), g.Record.At(2)
	if !first.Board.Cells[2].Rock || first.Rovers[0].Name != "S" || second.Rovers[0].Says != "found" || len(g.Record.Trail(0, 1)) != 3 {
		t.Errorf("rounds 1 and 2 are %+v and %+v", first, second)
	}
}

func TestBeingCancelledChangesNothing(t *testing.T) {
	roam := func(r *Rover, _ int) { r.Drive(); r.Drain(); r.Turn(word("left")) }
	var whole, cut strings.Builder
	_ = finish(start(t, Greenfoot, ">..<", roam, roam)).Record.WriteTrace(&whole)
	g, calls := start(t, Greenfoot, ">..<", roam, roam), 0
	for g.End == nil {
		_ = g.Step(func() error {
			if calls++; calls%2 == 0 {
				return errors.New("cancelled")
			}
			return nil
		})
	}
	if _ = g.Record.WriteTrace(&cut); cut.String() != whole.String() || !strings.Contains(cut.String(), "1\tS#2\t") {
		t.Errorf("got\n%s\nwant\n%s", &cut, &whole)
	}
}

func TestATurnsLogHasACap(t *testing.T) {
	g := start(t, Standard, ">", in(1, func(r *Rover) {
		for i := range 1000 {
			r.Say(fmt.Sprint(i))
		}
		r.PlaceMark()
	}))
	_ = g.Step(nil)
	if got := logOf(g, 1); !strings.HasSuffix(got, "said (19) 0 ×1; ignored () 0 ×980 why.more; done setzeMarke() 1 ×1") {
		t.Errorf("got %s", got)
	}
}

func TestRuleSetsAreValidated(t *testing.T) {
	rules, _ := Rules(Standard)
	for _, n := range rules.Numbers() {
		kept := *n.Value
		for _, *n.Value = range []int{n.Min - 1, n.Max + 1} {
			if rules.Validate() == nil {
				t.Errorf("%s may be %d", n.Key, *n.Value)
			}
		}
		*n.Value = kept
	}
	if err := rules.Validate(); err != nil {
		t.Error(err)
	}
	if rules.DrainMin = 11; rules.Validate() == nil {
		t.Error("the least drain may exceed the most")
	}
}
