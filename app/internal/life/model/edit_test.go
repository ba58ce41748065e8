package model_test

import (
	"strings"
	"testing"

	"tickwerk/app/internal/store"
	"tickwerk/wasm_exec/protocol"
)

func TestASelectionFloatsOverOtherCells(t *testing.T) {
	v := newSite(t).visit(empty)
	v.draw(-4, 0, -3, 0, -4, 1, -3, 1, 1, 0, 2, 0, 1, 1, 2, 1)
	v.choose(-4, 0, -3, 1)
	for range 5 {
		v.Cursor.Push(1, 0)
	}
	v.expect(0, 4)
	v = v.reload()
	for range 3 {
		v.Cursor.Push(1, 0)
	}
	v.expect(0, 8)
}

func TestCopyAndCutClaimTheClipboardWithinTheGesture(t *testing.T) {
	v := newSite(t).visit(glider)
	v.Editor.Copy()
	same(t, "claims before any answer", v.screen.claims, 1)
	v.rest()
	same(t, "the glider is copied", strings.Contains(v.screen.clipboard, "bo$2bo$3o!"), true)

	v.choose(-1, 1, 1, 1)
	v.Editor.Cut()
	same(t, "claims before any answer", v.screen.claims, 2)
	v.expect(0, 2)
	same(t, "the row is copied", strings.Contains(v.screen.clipboard, "\n3o!"), true)

	v.Editor.Cut() // of nothing but dead cells
	v.rest()
	same(t, "the clipboard is left alone", strings.Contains(v.screen.clipboard, "\n3o!"), true)
}

func TestARefusedGridOffersAnEmptyBoardAndALargerGrid(t *testing.T) {
	v := newSite(t).visit("#/life")
	narrow := func() {
		v.Rules.ChangeGrid(func(g *protocol.LifeGrid) { g.Width = 20 })
		v.rest()
		same(t, "the grid after the refusal", v.Board.Status().Grid.Text, "T76,48")
	}
	narrow()
	v.press("life-empty-grid")
	v.expect(0, 0)
	same(t, "the grid", v.Board.Status().Grid.Text, "T20,48")

	v.Editor.Undo()
	v.expect(0, 36)
	narrow()
	v.press("life-roomy")
	v.expect(0, 36)
	if width := v.Board.Status().Grid.Width; width < 36 || width >= 76 {
		t.Errorf("the grid is %d wide", width)
	}
}

func TestQuickChangesOfRuleAndGridAddUp(t *testing.T) {
	v := newSite(t).visit(glider)
	v.Rules.ChangeCounts(func(c *protocol.LifeCounts) { c.Birth.Toggle(6) })
	v.Rules.ChangeCounts(func(c *protocol.LifeCounts) { c.Survival.Toggle(8) })
	v.Rules.ChangeGrid(func(g *protocol.LifeGrid) { g.Width = 31 })
	v.Rules.ChangeGrid(func(g *protocol.LifeGrid) { g.Height = 17 })
	v.rest()
	same(t, "the rule", v.Board.Status().FullRule(), "B36/S238:T31,17")
}

func TestTheRuleTextSaysAllAndBackToTheStartKeepsIt(t *testing.T) {
	v := newSite(t).visit(glider)
	v.goTo("8")
	v.Rules.SetText("B36/S23")
	v.Player.Reset()
	v.expect(0, 5)
	same(t, "the rule", v.Board.Status().FullRule(), "B36/S23")
}

func TestAnAnswerBelongsToWhatIsSelected(t *testing.T) {
	v := newSite(t).visit(empty)
	v.draw(-6, 0, -5, 0, -6, 1, -5, 1, 3, 0, 4, 0, 5, 0)
	v.choose(-7, -1, -4, 2)
	v.Insight.Identify()
	v.rest()
	same(t, "the object", v.Insight.Identity().Code, "xs4_33")
	v.choose(2, -1, 6, 1)
	same(t, "the answer about the block", v.Insight.Identity(), nil)

	v.Insight.Identify()
	v.choose(-7, -1, -4, 2) // before the answer
	v.rest()
	same(t, "the answer about the blinker", v.Insight.Identity(), nil)

	v.Insight.TakeCensus()
	v.rest()
	v.Editor.Select(nil)
	v.rest()
	same(t, "kinds of objects", len(v.Insight.Census().Objects), 2)
	v.draw(0, 5)
	same(t, "the census after an edit", v.Insight.Census(), nil)
}

func TestSettlingIsCountedFromTheStart(t *testing.T) {
	v := newSite(t).visit("#/life?pattern=r-pentomino&gen=2000")
	v.Insight.Identify()
	v.rest()
	same(t, "the generation", v.Insight.Identity().Generation.String(), "1103")
}

func TestACensusFindsItsObjectsBeyondAnEdit(t *testing.T) {
	v := newSite(t).visit(empty)
	v.draw(-6, 0, -5, 0, -6, 1, -5, 1)
	v.goTo("5")
	v.draw(-6, 0, -5, 0, -6, 1, -5, 1, 3, 0, 4, 0, 5, 0)
	v.goTo("0")
	v.Insight.TakeCensus()
	v.rest()
	object := v.Insight.Census().Objects[0]
	v.Insight.Find(object)
	v.rest()
	v.Insight.Identify()
	v.rest()
	same(t, "what is selected", v.Insight.Identity().Code, object.Code)
}

func TestOnlyCellsCanBeKeptAsAPattern(t *testing.T) {
	v := newSite(t).visit(empty)
	v.Library.Keep("Nothing")
	v.rest()
	same(t, "a refusal", v.page.Tab.Notices.Refusal() != nil, true)
	v.draw(0, 0)
	v.Library.Keep("Dot")
	v.rest()
	same(t, "the patterns", v.names(store.Pattern), "Dot")
}

func TestASharedLinkShowsTheSameBoard(t *testing.T) {
	v := newSite(t).visit(glider)
	v.goTo("1.1e1")
	v.Exporter.Share()
	v.rest()
	same(t, "the friend's board", newSite(t).visit(v.screen.shared.String()).cells(), v.cells())
	v.expect(11, 5)
}
