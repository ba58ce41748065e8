package arena

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

const walker = `private int walked; int[] seen = {1, 2};
	int walk(int cells) { for (int i = 0; i < cells; i++) { fahre(); walked++; } return walked; }`

func playbackOf(t *testing.T, ground string, r Recording, rovers ...Rover) *Playback {
	t.Helper()
	setup := Setup{Seed: 1}
	setup.Map, _, _ = ParseMap(ground)
	setup.Rules, _ = Rules("practice")
	for _, rover := range rovers {
		setup.Seats = append(setup.Seats, compile(t, rover))
	}
	p, err := NewPlayback(setup, r)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// playedOut plays to the end, and is cancelled at every other yield.
func playedOut(p *Playback) *Playback {
	yields := 0
	yield := func() error {
		if yields++; yields%2 == 1 {
			return errors.New("cancelled")
		}
		return nil
	}
	for more := true; more; {
		more, _ = p.Advance(0, yield)
	}
	return p
}

func calls(codes ...string) (r Recording) {
	for _, code := range codes {
		r.Steps = append(r.Steps, &Step{Kind: CallStep, Code: code})
	}
	return r
}

// expectOutcomes takes for each step its rounds, and its result or the code of its fault.
func expectOutcomes(t *testing.T, p *Playback, want ...string) {
	t.Helper()
	var got []string
	for _, o := range p.Outcomes {
		text := o.Result.Text
		if o.Fault != nil {
			text = string(o.Fault.Code)
		}
		got = append(got, strings.TrimSpace(fmt.Sprintf("%d-%d %s", o.Start, o.End, text)))
	}
	if strings.Join(got, "\n") != strings.Join(want, "\n") {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestCallsTakeRoundsAndActGoesOnAfterThem(t *testing.T) {
	r := calls("walk(5)", "int n = walked", "drehe(links)", "1 / (n - 5)", "while (true) n++;", "n > 5", `while (true) drehe("links");`, "getX()")
	p := playedOut(playbackOf(t, ">.......", r, roverOf("Walker", walker, "System.out.print(walk(1));")))
	expectOutcomes(t, p, "0-3 5", "3-4", "4-4 arena.rover.bare-word", "4-5 java.run.zero", "5-6 java.run.steps", "6-7 true",
		"7-2007 trying.endless", "2007-2008 5")
	if got := fmt.Sprint(p.At(1).Rovers[0].X, p.At(2009).Rovers[0].X, p.Round(), " ", p.Console(0, 2009)); got != "2 6 2009 6" {
		t.Errorf("got %q", got)
	}
}

func TestEndlessCallsDoNotPutTheRoverOut(t *testing.T) {
	r := calls(append(strings.Split(strings.Repeat("for (;;) {}|", 11), "|"), "1")...)
	if p := playedOut(playbackOf(t, ">.", r, roverOf("Idle", "", ""))); p.Outcomes[12].Result.Text != "1" {
		t.Errorf("got %+v", p.Outcomes[12])
	}
}

func TestACallCutsActShortWhileOtherRoversRest(t *testing.T) {
	r := calls("walked", "walk(9)", "walked")
	r.Steps[0].Before, r.Steps[1].Limit, r.Steps[2].Before = Run{Rounds: 1}, 2, Run{Whole: true, Again: 1}
	rover := roverOf("Walker", walker, "walk(4);")
	p := playedOut(playbackOf(t, ">"+strings.Repeat(".", 20)+"\n>"+strings.Repeat(".", 20), r, rover, rover))
	expectOutcomes(t, p, "1-2 2", "2-4 trying.stopped", "8-9 14")
	if x := p.At(4).Rovers[1].X; x != 2 {
		t.Errorf("the other rover is at %d", x)
	}
}

func TestThingsArePlacedByHand(t *testing.T) {
	at := func(x int) Point { return Point{X: x} }
	p := playedOut(playbackOf(t, ">G(77)...\n>....", Recording{Steps: []*Step{
		{Kind: PutStep, Thing: HillThing, To: at(3)},
		{Kind: PutStep, Thing: HillThing, To: at(0)},
		{Kind: MoveStep, From: at(1), To: at(3)},
		{Kind: MoveStep, From: at(1), To: at(2)},
		{Kind: RemoveStep, From: at(1)},
		{Kind: PutStep, Thing: MarkThing, To: at(5)},
		{Kind: CallStep, Target: 1, Code: "1"},
		{Kind: MoveStep, From: at(0), To: at(2)},
		{Kind: CallStep, Code: `analysiereGestein(); getWasser() + " " + huegelVorhanden("vorne")`},
		{Kind: JoinStep, Target: 1, To: at(1)},
		{Kind: CallStep, Target: 1, Code: `roverVorhanden("vorne")`},
		{Kind: RemoveStep, From: at(2)},
		{Kind: CallStep, Target: 1, Code: `roverVorhanden("vorne")`},
	}}, roverOf("A", "", ""), roverOf("B", "", "")))
	expectOutcomes(t, p, "0-1", "1-1 trying.taken", "1-1 trying.taken", "1-2", "2-2 trying.nothing-there", "2-2 trying.outside", "2-2 trying.gone",
		"2-3", "3-4 77 true", "4-5", "5-6 true", "6-7", "7-8 false")
	if got := fmt.Sprint(p.At(0).Rovers[1].Off, p.At(5).Rovers[1].Off, p.At(7).Rovers[0].Off, p.At(0).Board.Cells[3].Hill); got != "true false true false" {
		t.Errorf("got %s", got)
	}
}

func TestTypedLinesBelongToTheCallOrRunThatAsked(t *testing.T) {
	const ask = `System.out.print("? "); return new java.util.Scanner(System.in).nextLine();`
	rover := roverOf("Asker", "String ask() { "+ask+" }", "ask(); ask();")
	r := calls("ask()", "ask()")
	r.Steps[1].Input, r.Input = []string{"a"}, []string{"b"}
	p := playedOut(playbackOf(t, ">.", r, rover))
	expectOutcomes(t, p, "0-1 trying.stopped", "1-2 a")
	if got := p.Console(0, p.Round()); got != "? ? a\n? b\n? " || p.Result().End.Code != EndInput {
		t.Errorf("got %q, %v", got, p.Result().End)
	}
	if p := playedOut(playbackOf(t, ">.", calls("ask()"), rover)); !p.Outcomes[0].Waits || p.Round() != 1 {
		t.Errorf("got %+v", p.Outcomes)
	}
	if why := errorIn(finished(t, matchOf(t, "practice", ">.", rover))); why == nil || why.Code != "java.run.unavailable" {
		t.Errorf("without a user, reading gives %v", why)
	}
}

func TestOnlyPracticeTakesARecording(t *testing.T) {
	setup := Setup{Seats: []*Program{compile(t, roverOf("A", "", ""))}}
	setup.Map, _, _ = ParseMap(">.")
	for _, name := range []string{"standard", "greenfoot"} {
		setup.Rules, _ = Rules(name)
		if _, err := NewPlayback(setup, calls("fahre()")); err == nil {
			t.Errorf("the %s rules take a call", name)
		}
	}
}

func TestARoverListsItsFieldsAndMethods(t *testing.T) {
	p := playbackOf(t, ">..", calls("walk(2)"), roverOf("Walker", walker, ""))
	o := playedOut(p).Objects(&Point{X: 2}, false)[0]
	if got := fmt.Sprint(o.Fields); got != `[{String name "Walker"} {int walked 2} {int[] seen int[2] {1, 2}}]` {
		t.Errorf("got %s", got)
	}
	var got string
	for _, m := range o.Methods {
		got += fmt.Sprint(m.Owner, ".", m.Name, m.Params, " ")
	}
	if !strings.HasPrefix(got, "Walker.walk[int cells] Walker.act[] Rover.drive[] Rover.turn[String direction] ") ||
		!strings.HasSuffix(got, " Actor.getRotation[] ") || strings.Contains(got, "set") {
		t.Errorf("got %s", got)
	}
}
