package arena

import (
	"fmt"
	"slices"
	"testing"
)

func builtinLeague(seeds int) *Tournament {
	t := &Tournament{Maps: BuiltinMaps(), Seed: 1, Seeds: seeds}
	t.Rules, _ = Rules("standard")
	for _, r := range BuiltinRovers() {
		_, _ = t.Enter(Entrant{Rover: r})
	}
	return t
}

func playAll(t testing.TB, event *Tournament) []Standing {
	t.Helper()
	schedule, err := NewSchedule(event)
	if err != nil {
		t.Fatal(err)
	}
	runner, _ := NewRunner(compiler(), event)
	table := NewTable(event)
	for i := range schedule.Len() {
		outcome, err := runner.Play(schedule.At(i), nil)
		if err != nil {
			t.Fatal(err)
		}
		table.Add(schedule.At(i), outcome)
	}
	return table.Standings()
}

func TestALeagueProvesTheOrderOfTheBuiltins(t *testing.T) {
	event := builtinLeague(3)
	standings := playAll(t, event)
	slices.Reverse(standings)
	var points []int
	for i, s := range standings {
		t.Logf("%s %+v", event.Entrants[s.Entrant].Label, s)
		if s.Entrant != i || s.Faults > 0 || i > 0 && s.Mean <= standings[i-1].Mean {
			t.Errorf("%s is number %d from the bottom", event.Entrants[s.Entrant].Label, i+1)
		}
		points = append(points, s.Points, int(s.Mean))
	}
	// Links name built-in rovers and maps, and so replay only while this stays as it is.
	if got := fmt.Sprint(points); got != "[58 727 72 944 104 1110 212 1749 280 2706 354 4057]" {
		t.Errorf("points and mean minerals are %s", got)
	}
}

func TestBuiltinsPlayCleanlyAndAlikeInBothLanguages(t *testing.T) {
	// The rovers count their actions by the standard rules, so under others a command may come too late.
	isFault := func(e Entry) bool { return e.Kind != Ignored }
	for _, rules := range []string{"standard", "greenfoot"} {
		for _, ground := range []string{BuiltinMaps()[0].Text, ".", "H>H\n.G."} {
			english := finished(t, matchOf(t, rules, ground, append(BuiltinRovers(), Template("T", "en"))...))
			german := finished(t, matchOf(t, rules, ground, append(BuiltinRoversIn("de"), Template("T", "de"))...))
			if traceOf(english) != traceOf(german) || slices.ContainsFunc(english.Troubles(), isFault) {
				t.Errorf("under %s rules the languages differ, or there is trouble: %s", rules, troublesOf(english))
			}
		}
	}
	for _, r := range BuiltinRovers() {
		if _, warnings := compiler().Compile(r); len(warnings) > 0 {
			t.Errorf("%s: %v", r.Class, warnings)
		}
	}
}

func TestARunnerAgreesWithAWatchedMatch(t *testing.T) {
	event := builtinLeague(1)
	runner, _ := NewRunner(compiler(), event)
	outcome, err := runner.Play(Fixture{Seed: 1, Seats: []int{2, 5}}, nil)
	m := finished(t, matchOf(t, "standard", event.Maps[0].Text, event.Entrants[2].Rover, event.Entrants[5].Rover))
	if end := m.Now().Rovers; err != nil || !slices.Equal(outcome.Minerals, []int{end[0].Minerals, end[1].Minerals}) {
		t.Errorf("the runner has %v, %v; the match has %+v", outcome, err, end)
	}
}

func BenchmarkLeague(b *testing.B) {
	for b.Loop() {
		playAll(b, builtinLeague(1))
	}
}
