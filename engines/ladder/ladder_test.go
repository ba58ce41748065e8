package ladder

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/problem"
)

func mustNew(t *testing.T, height, arcs int, seed uint64) Ladder {
	t.Helper()
	l, err := New(height, arcs, seed)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestPicture(t *testing.T) {
	for frame, want := range map[Frame]string{
		{Height: 3}:                      "\\      /\n \\    /\n  \\  /\n   ¯¯",
		{Height: 3, Row: 2, Arc: `_/¯\`}: "\\      /\n \\_/¯\\/\n  \\  /\n   ¯¯",
		{Height: 1, Row: 1, Arc: `/\`}:   "\\/\\/\n ¯¯",
	} {
		if got := frame.String(); got != want {
			t.Errorf("%+v is\n%s\nwant\n%s", frame, got, want)
		}
	}
}

// legalArcs tries every string of the four characters against the rule of the unbroken line.
func legalArcs(row int) []string {
	lines := []string{""}
	for range 2 * row {
		var longer []string
		for _, line := range lines {
			longer = append(longer, line+"_", line+"/", line+"¯", line+`\`)
		}
		lines = longer
	}
	return slices.DeleteFunc(lines, func(arc string) bool {
		line := []rune(`\` + arc + `/`)
		for i, c := range line[1:] {
			if strings.ContainsRune("¯/", line[i]) != strings.ContainsRune(`¯\`, c) {
				return true
			}
		}
		return false
	})
}

func TestExactlyTheLegalArcsOccurEquallyOften(t *testing.T) {
	const height, lives = 4, 40_000
	l := mustNew(t, height, 0, 7)
	for row := 1; row <= height; row++ {
		seen := map[string]int{}
		for life := range lives {
			seen[l.Frame(life*(height+1)+row).Arc]++
		}
		legal := legalArcs(row)
		if len(legal) != 1<<(2*row-1) || len(seen) != len(legal) {
			t.Errorf("row %d: %d arcs occur and %d are legal", row, len(seen), len(legal))
		}
		for _, arc := range legal {
			expectAbout(t, arc, seen[arc], lives/len(legal))
		}
	}
}

func TestAnArcIsIndependentOfTheOneBelow(t *testing.T) {
	const lives = 32_000
	l := mustNew(t, 2, 0, 3)
	pairs := map[string]int{}
	for life := range lives {
		pairs[l.Frame(3*life+1).Arc+" "+l.Frame(3*life+2).Arc]++
	}
	for _, low := range legalArcs(1) {
		for _, high := range legalArcs(2) {
			expectAbout(t, low+" "+high, pairs[low+" "+high], lives/16)
		}
	}
}

func expectAbout(t *testing.T, what string, got, mean int) {
	t.Helper()
	if math.Abs(float64(got-mean)) > 4.5*math.Sqrt(float64(mean)) {
		t.Errorf("%s occurs %d times, want about %d", what, got, mean)
	}
}

func TestLivesClimbAndRepeat(t *testing.T) {
	looping, endless := mustNew(t, 6, 3, 1), mustNew(t, 6, 0, 1)
	if looping.Len() != 21 || endless.Len() != 0 {
		t.Fatalf("lengths %d and %d", looping.Len(), endless.Len())
	}
	for i := range 21 {
		frame := looping.Frame(i)
		if frame.Row != i%7 || frame != looping.Frame(i+21) || frame != endless.Frame(i) {
			t.Errorf("frame %d: %+v, then %+v, endless %+v", i, frame, looping.Frame(i+21), endless.Frame(i))
		}
	}
	if endless.Frame(6) == endless.Frame(27) {
		t.Error("the endless ladder repeats")
	}
}

// Shared links show these arcs for good.
func TestSeedsArePinned(t *testing.T) {
	var got []string
	for _, index := range []int{1, 2, 3, 6, 13, 7_000_004} {
		got = append(got, mustNew(t, 6, 0, 1).Frame(index).Arc)
	}
	if want := `__ /\/\ /\____ /\/¯¯\/\/¯¯\ /¯¯\__/\/\/\ /\____/\`; strings.Join(got, " ") != want {
		t.Errorf("got %s", strings.Join(got, " "))
	}
}

func TestLimits(t *testing.T) {
	for args, code := range map[[2]int]problem.Code{
		{0, 1}: "ladder.bad-height", {201, 1}: "ladder.bad-height", {1, -1}: "ladder.bad-arcs", {1, 10_001}: "ladder.bad-arcs",
	} {
		if _, err := New(args[0], args[1], 0); !errors.Is(err, problem.New(code)) {
			t.Errorf("New%v: %v, want %s", args, err, code)
		}
	}
	if top := mustNew(t, MaxHeight, MaxArcs, 0).Frame(MaxHeight); len([]rune(top.Arc)) != 2*MaxHeight {
		t.Errorf("the top arc is %q", top.Arc)
	}
}
