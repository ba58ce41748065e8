package model

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tickwerk/app/internal/intake"
	"tickwerk/app/internal/tab/tabtest"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/engines/arena"
)

// command lets the teacher do one thing at random, without waiting for its effect.
func command(t *rapid.T, v *teacher) {
	number := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "number") }
	entrant := func(do func(int)) func() {
		return func() {
			if n := len(v.Contest().Entrants); n > 0 {
				do(number(0, n-1))
			}
		}
	}
	commands := []func(){
		v.League.Start, v.Final.WatchNext, v.Final.Skip, v.Undo, v.Redo, v.League.Stop,
		v.League.PlayAgain, v.Final.Close, v.Files.New,
		func() { v.Plan.SetSeeds(number(1, 2)) },
		func() { v.Plan.SetHeats(number(0, 1) == 1) },
		func() { v.Plan.SetFinalists(2 * number(0, 2)) },
		func() { v.Plan.SetTitle(fmt.Sprint("Cup ", number(1, 3))) },
		func() {
			v.Roster.TakeFiles([]intake.File{handIn(fmt.Sprint("pupil-", number(1, 2)), miner(number(1, 2)))})
		},
		entrant(v.Roster.Remove),
		entrant(func(i int) { v.Roster.SetPlays(i, number(0, 1) == 1) }),
		entrant(func(i int) { v.Roster.Relabel(i, fmt.Sprint("Team ", number(1, 3))) }),
	}
	commands[number(0, len(commands)-1)]()
}

// progress is how far each plan has ever been seen to be played.
type progress map[string]int

func (p progress) note(c *contest.Contest) {
	plan := fmt.Sprint(c.HeatSize, c.Seed, c.Seeds, c.Maps)
	for _, i := range c.Players() {
		plan += c.Entrants[i].Rover.Files[0].Text
	}
	p[plan] = max(p[plan], c.Played())
	final := fmt.Sprint(plan, len(c.Bracket().Stages))
	p[final] = max(p[final], c.Legs())
}

// Whatever two tabs do, whenever they are reloaded and whenever the storage fails,
// each result that was ever shown is in a stored tournament outside the waste basket.
func TestNoResultIsEverLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, seen, failing := tabtest.NewBrowser(t), progress{}, false
		first := class(b)
		if rapid.Bool().Draw(t, "played") {
			first.League.Start()
		}
		first.page.Wait(time.Second)
		tabs := []*teacher{first}
		for range rapid.IntRange(1, 25).Draw(t, "steps") {
			v := rapid.SampledFrom(tabs).Draw(t, "tab")
			switch rapid.IntRange(0, 11).Draw(t, "what") {
			case 8:
				for range rapid.IntRange(1, 12).Draw(t, "events") {
					v.page.Step()
				}
			case 9:
				// While nothing can be written, the browser asks and the teacher stays.
				if failing && v.page.Tab.Store.Leave() {
					continue
				}
				v.reload()
			case 10:
				failing = !failing
				b.FailStorage(failing)
			case 11:
				if len(tabs) == 1 {
					tabs = append(tabs, visit(b))
				} else {
					v.page.KillWorkers()
				}
			default:
				if command(t, v); rapid.Bool().Draw(t, "wait") {
					v.page.Wait(time.Second)
				}
			}
			seen.note(v.Contest())
		}
		b.FailStorage(false)
		for _, v := range tabs {
			v.page.Leave()
		}
		kept := progress{}
		for _, record := range visit(b).stored() {
			c, err := decode(record)
			if err != nil {
				t.Fatal(err)
			}
			kept.note(c)
		}
		for plan, played := range seen {
			if kept[plan] < played {
				t.Fatalf("%d were played, and %d are kept of %s", played, kept[plan], plan)
			}
		}
	})
}

// In one tab, Undo and Redo invert each other, and a reload shows what was on screen.
func TestWhatIsShownIsWhatIsStored(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := class(tabtest.NewBrowser(t))
		for range rapid.IntRange(1, 12).Draw(t, "steps") {
			command(t, v)
			v.page.Settle()
			shown := v.Files.file().Data
			if v.CanUndo() && rapid.Bool().Draw(t, "undo and redo") {
				v.Undo()
				v.Redo()
			}
			if rapid.IntRange(0, 3).Draw(t, "reload") == 3 {
				v.reload()
			}
			if again := v.Files.file().Data; !bytes.Equal(again, shown) {
				t.Fatalf("shown was\n%s\nand then\n%s", shown, again)
			}
		}
	})
}

func TestAHandInOnItsWayHoldsThePage(t *testing.T) {
	v := visit(tabtest.NewBrowser(t))
	v.Roster.TakeBuiltins()
	if !v.page.Tab.Store.AtRisk() || v.League.CanStart() {
		t.Error("the page can be left, or the league started, while rovers are checked")
	}
	if v.page.Settle(); v.page.Tab.Store.AtRisk() || len(v.Contest().Entrants) != len(arena.BuiltinRovers()) {
		t.Errorf("afterwards there are %d entrants", len(v.Contest().Entrants))
	}
}
