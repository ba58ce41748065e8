package model_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/store"
	"tickwerk/wasm_exec/protocol"
)

// A command is one thing that a visitor does, with random arguments. It waits for no answer.
type command func(*rapid.T, *visitor)

func anyCell(t *rapid.T) protocol.LifeCell {
	return protocol.LifeCellAt(rapid.Int64Range(-5, 5).Draw(t, "x"), rapid.Int64Range(-4, 4).Draw(t, "y"))
}

func oneOf[T any](t *rapid.T, choices ...T) T { return rapid.SampledFrom(choices).Draw(t, "choice") }

// edits change the cells, the rule or the grid, in at most one step of Undo.
var edits = map[string]command{
	"stroke": func(t *rapid.T, v *visitor) {
		middle := anyCell(t)
		v.Tools.Stroke([]protocol.LifeCell{anyCell(t), middle}, true)
		v.Tools.Stroke([]protocol.LifeCell{middle, anyCell(t)}, false)
	},
	"turn": func(t *rapid.T, v *visitor) {
		v.Editor.Turn(oneOf(t, protocol.LifeClockwise, protocol.LifeFlipLeftRight))
	},
	"move":          func(t *rapid.T, v *visitor) { v.Editor.Move(anyCell(t)) },
	"advance":       func(t *rapid.T, v *visitor) { v.Editor.Advance(oneOf(t, "1", "3", "soon")) },
	"clear outside": func(_ *rapid.T, v *visitor) { v.Editor.ClearOutside() },
	"rule": func(t *rapid.T, v *visitor) {
		v.Rules.SetText(oneOf(t, "B36/S23:T24,20", "B3/S23", "345/2/4:T30,30", "B2/S34H:T30,30", "B3/S23:T3,3", "nonsense/"))
	},
	"width": func(t *rapid.T, v *visitor) {
		width := oneOf(t, 2, 25, 31)
		v.Rules.ChangeGrid(func(g *protocol.LifeGrid) {
			*g = protocol.LifeGrid{Shape: protocol.LifeTorus, Width: width, Height: 24}
		})
	},
}

// moves leave the board's edits as they are, or replace the board.
var moves = map[string]command{
	"select":   func(t *rapid.T, v *visitor) { v.Tools.Frame(new(protocol.LifeSpan(anyCell(t), anyCell(t))), true) },
	"unselect": func(_ *rapid.T, v *visitor) { v.Editor.Select(nil) },
	"cut":      func(_ *rapid.T, v *visitor) { v.Editor.Cut() },
	"step":     func(t *rapid.T, v *visitor) { v.Player.Step(oneOf[int64](t, -1, 1)) },
	"go to":    func(t *rapid.T, v *visitor) { v.Player.GoTo(strconv.Itoa(rapid.IntRange(0, 12).Draw(t, "generation"))) },
	"scrub": func(t *rapid.T, v *visitor) {
		v.Player.Scrub(oneOf(t, 0, 0.5, 1))
		v.Player.EndScrub()
	},
	"play": func(_ *rapid.T, v *visitor) {
		v.Player.Toggle()
		v.page.Wait(150 * time.Millisecond)
		v.Player.Toggle()
	},
	"reset": func(_ *rapid.T, v *visitor) { v.Player.Reset() },
	"undo":  func(_ *rapid.T, v *visitor) { v.Editor.Undo() },
	"redo":  func(_ *rapid.T, v *visitor) { v.Editor.Redo() },
	"empty": func(_ *rapid.T, v *visitor) { v.Opener.OpenEmpty() },
	"paste": func(t *rapid.T, v *visitor) { v.Opener.OpenText(oneOf(t, "3o!", "2o$2o!", "no pattern")) },
	"link":  func(t *rapid.T, v *visitor) { v.follow(oneOf(t, glider, empty, "#/life", "#/life?w=0")) },
	"name":  func(t *rapid.T, v *visitor) { v.Keeper.Rename(oneOf(t, "Mine", " ")) },
}

func anyOf(t *rapid.T, commands map[string]command) command {
	return commands[rapid.SampledFrom(slices.Sorted(maps.Keys(commands))).Draw(t, "command")]
}

// cells describes the board by its rule, its generation and its cells where they are.
func (v *visitor) cells() string {
	var lines []string
	for line := range strings.Lines(v.rle()) {
		if !strings.HasPrefix(line, "#") || strings.HasPrefix(line, "#CXRLE") {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return fmt.Sprint(v.Board.Moment().Generation, lines)
}

// shown describes what the screen says of the board.
func (v *visitor) shown() string {
	status := v.Board.Status()
	return fmt.Sprint(status.FullRule(), status.Generation, status.Population, status.First)
}

// checkScreen fails unless a screen that has come to rest shows what is in force.
func (v *visitor) checkScreen(t *rapid.T) {
	now, frame, status := v.Board.Moment(), v.screen.frame, v.Board.Status()
	same(t, "the picture's moment", fmt.Sprint(frame.Generation, frame.Population), fmt.Sprint(now.Generation, now.Population))
	same(t, "the picture's lattice", frame.Canvas.Hexagonal, status.Rule.Hexagonal)
	same(t, "a selection is drawn", len(frame.Selection) > 0, status.Selection != nil)
	if rle := v.rle(); !strings.Contains(rle, "rule = "+status.FullRule()+"\n") {
		t.Fatalf("the screen says %s of\n%s", status.FullRule(), rle)
	}
}

func TestUndoAndRedoInvert(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := newSite(t).visit(glider)
		for range rapid.IntRange(1, 8).Draw(t, "rounds") {
			anyOf(t, moves)(t, v)
			v.rest()
			before, edition := v.cells(), v.Board.Status().Edition
			anyOf(t, edits)(t, v)
			v.rest()
			v.checkScreen(t)
			after := v.cells()
			if v.Board.Status().Edition == edition {
				same(t, "the board after an edit that did nothing", after, before)
				continue
			}
			v.Editor.Undo()
			v.rest()
			same(t, "the board after Undo", v.cells(), before)
			v.Editor.Redo()
			v.rest()
			same(t, "the board after Redo", v.cells(), after)
		}
	})
}

// ledger notes the boards that a visitor has drawn on, as they last saw them.
type ledger map[string]bool

// watch notes what do makes of a visitor's board. It may end in another visitor, after a reload.
func (l ledger) watch(v *visitor, do func() (same *visitor)) *visitor {
	before, was := v.cells(), *v.Board.Status()
	next := do()
	next.rest()
	now := next.Board.Status()
	if next == v && now.About.Serial != was.About.Serial {
		return next
	}
	drawn := next == v && now.Edition != was.Edition && now.Population.Sign() > 0
	if after := next.cells(); after != before && (l[before] || drawn) {
		delete(l, before)
		l[after] = true
	}
	return next
}

func TestNothingMadeIsLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, made := newSite(t), ledger{}
		tabs, failing := []*visitor{s.visit(empty)}, false
		inAnyTab := func(do func(*visitor) *visitor) {
			i := rapid.IntRange(0, len(tabs)-1).Draw(t, "tab")
			tabs[i] = made.watch(tabs[i], func() *visitor { return do(tabs[i]) })
			tabs[i].checkScreen(t)
		}
		give := func(commands map[string]command) func(*rapid.T) {
			return func(t *rapid.T) {
				inAnyTab(func(v *visitor) *visitor {
					anyOf(t, commands)(t, v)
					return v
				})
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"edit": give(edits), "edit more": give(edits), "move": give(moves), "move more": give(moves),
			"second tab": func(t *rapid.T) {
				if len(tabs) == 1 {
					tabs = append(tabs, s.visit(oneOf(t, "#/life", glider)))
				}
			},
			"storage fails or works": func(*rapid.T) {
				failing = !failing
				s.FailStorage(failing)
			},
			"worker dies": func(t *rapid.T) {
				inAnyTab(func(v *visitor) *visitor {
					before := v.cells()
					v.page.KillWorkers()
					v.rest()
					same(t, "the board after its worker has died", v.cells(), before)
					return v
				})
			},
			"reload": func(t *rapid.T) {
				i := rapid.IntRange(0, len(tabs)-1).Draw(t, "tab")
				if v := tabs[i]; !v.page.Tab.Store.Leave() { // a visitor who is asked stays
					tabs[i] = v.reload()
				}
			},
		})

		s.FailStorage(false)
		for _, v := range tabs {
			v.page.Tab.Store.SaveAll(func() {})
			v.rest()
		}
		reader := s.visit("#/life")
		for _, record := range reader.things(store.Board) {
			reader.follow("#/life?thing=" + record.ID)
			delete(made, reader.cells())
		}
		if len(made) > 0 {
			t.Fatalf("these boards are not among the things: %q", slices.Collect(maps.Keys(made)))
		}
	})
}

// Whenever the page is left, either the browser asks first, or what the screen showed comes back.
func TestAReloadAtAnyPointKeepsWhatWasShown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := newSite(t).visit(glider)
		for range rapid.IntRange(1, 6).Draw(t, "reloads") {
			anyOf(t, moves)(t, v)
			v.rest()
			v.draw(7, 7) // so that the link has left the address bar
			edition := v.Board.Status().Edition
			anyOf(t, edits)(t, v)
			for range rapid.IntRange(0, 12).Draw(t, "events") {
				v.page.Step()
			}
			if v.page.Tab.Store.AtRisk() {
				v.page.Settle()
			} else if v.Board.Status().Edition == edition {
				v.page.Settle()
				same(t, "the edition after an edit that nobody was warned of", v.Board.Status().Edition, edition)
			}
			shown := v.shown()
			v = v.reload()
			same(t, "the board after a reload", v.shown(), shown)
			same(t, "the dialog", v.Layout.Dialog(), model.NoDialog)
		}
	})
}
