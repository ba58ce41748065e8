package model_test

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"
	"time"

	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/store"
)

const acorn = "#N Acorn\n#C [[ ZOOM 4 ]]\nx = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!"

func TestAPlayedBoardKeepsItsStartAndItsEdits(t *testing.T) {
	v := newSite(t).visit(empty)
	v.draw(0, 0, 1, 0)
	v.goTo("10")
	v.draw(-1, 3, 0, 3, 1, 3)
	v.goTo("20")

	v = v.reload()
	v.expect(20, 3)
	v.goTo("0")
	v.expect(0, 2)
	v.goTo("9")
	v.expect(9, 0)
	v.goTo("10")
	v.expect(10, 3)
}

func TestAnEditAsksBeforeLeavingUntilItIsStored(t *testing.T) {
	v := newSite(t).visit(empty)
	v.Cursor.Use()
	same(t, "at risk before the answer", v.page.Tab.Store.AtRisk(), true)
	v.page.Settle()
	v.reload().expect(0, 1)
}

func TestADrawingOnALargeSoupSurvivesAReloadAtOnce(t *testing.T) {
	v := newSite(t).visit("#/life?soup=50&seed=1&w=2048&h=2048")
	v.draw(0, 0, 5, 5, 9, 9)
	shown := v.shown()
	same(t, "the board", v.reload().shown(), shown)
}

func TestARunIsStoredWhileItGoesOn(t *testing.T) {
	v := newSite(t).visit(glider)
	v.Player.Toggle()
	v.page.Wait(4 * time.Second)
	if generation := v.reload().Board.Moment().Generation.Int64(); generation < 15 {
		t.Errorf("after 4 seconds at 15 a second, the stored generation is %d", generation)
	}
}

func TestNoDrawingExpiresAndNothingElsePilesUp(t *testing.T) {
	s := newSite(t)
	v := s.visit(empty)
	v.draw(0, 0)
	for i := range 40 {
		v.open(fmt.Sprint("row", i, ".rle"), fmt.Sprint(i+1, "o!"))
	}
	v.open("row7.rle", "8o!")
	for _, address := range []string{glider, "#/life?pattern=acorn", "#/life?soup=20&seed=3"} {
		other := s.visit(address)
		other.goTo("3")
		v.follow(address)
	}
	same(t, "boards", len(v.things(store.Board)), 1+40+1)
	same(t, "the drawing is there", strings.HasPrefix(v.names(store.Board), "Drawing 1, Random fill, 20%, row0.rle"), true)
}

func TestBoardsHaveNamesAndPictures(t *testing.T) {
	v := newSite(t).visit(empty)
	same(t, "the name before a stroke", v.Keeper.Name(), "Your board")
	v.draw(0, 0)
	v.Opener.OpenEmpty()
	v.rest()
	v.draw(1, 1)
	same(t, "the name", v.Keeper.Name(), "Drawing 2")
	v.Keeper.Rename(" Diode ")
	v.Keeper.Rename("")
	v.rest()
	v.rle()
	same(t, "the download", v.page.Downloads[0].Name, "Diode.rle")
	v.open("acorn.rle", acorn)
	same(t, "the names", v.names(store.Board), "Acorn, Diode, Drawing 1")
	for _, record := range v.things(store.Board) {
		if _, err := png.Decode(bytes.NewReader(record.File(store.PictureFile))); err != nil || record.Files[0].Name[0] == '.' {
			t.Errorf("%s begins with %s, and its picture gives %v", record.Name, record.Files[0].Name, err)
		}
	}
}

func TestANameFromMyThingsKeepsABoardThatWasOnlyLookedAt(t *testing.T) {
	v := newSite(t).visit(glider)
	v.Detach()
	v.page.Tab.Store.Rename(v.things(store.Board)[0], "Gleiter")
	v.follow("#/life")
	same(t, "the name", v.Keeper.Name(), "Gleiter")
	v.follow("#/life?pattern=acorn")
	same(t, "the names", v.names(store.Board), "Acorn, Gleiter")
}

func TestUndoLeadsFromALinkToTheStoredBoardAndNoFurther(t *testing.T) {
	s := newSite(t)
	first := s.visit(empty)
	first.draw(0, 0, 1, 1)
	first.rest()

	v := s.visit(glider)
	for range 2 {
		v.Editor.Undo()
		v.expect(0, 2)
	}
	same(t, "Undo is possible", v.Editor.CanUndo(), false)
	v = v.reload()
	v.expect(0, 2)
	same(t, "the names", v.names(store.Board), "Drawing 1, Your board")
}

func TestTwoTabsOnOneBoardKeepBothVersions(t *testing.T) {
	s := newSite(t)
	one := s.visit(empty)
	one.draw(0, 0)
	one.rest()
	two := s.visit("#/life")
	one.draw(1, 1)
	one.rest()
	same(t, "boards while one tab only looks", len(one.things(store.Board)), 1)
	two.draw(2, 2, 3, 3)
	two.rest()
	same(t, "boards", len(one.things(store.Board)), 2)
}

func TestAStoreThatFailsSaysSoAndAsksBeforeLeaving(t *testing.T) {
	s := newSite(t)
	v := s.visit(empty)
	s.FailStorage(true)
	v.draw(0, 0)
	v.page.Wait(time.Minute)
	same(t, "a banner and a prompt", v.page.Tab.Store.Trouble() != nil && v.page.Tab.Store.AtRisk(), true)
	s.FailStorage(false)
	v.draw(1, 1)
	v.rest()
	v.reload().expect(0, 2)
}

func TestABoardThatCrashedItsTabIsNotOpenedUnasked(t *testing.T) {
	s := newSite(t)
	v := s.visit(empty)
	v.draw(0, 0)
	s.SetRestoring(v.things(store.Board)[0].ID)

	v = s.visit("#/life")
	same(t, "the dialog", v.Layout.Dialog(), model.CrashDialog)
	v.Opener.StartEmpty()
	v.expect(0, 0)
	v.Editor.Undo()
	v.expect(0, 1)
}

// The first storage format has one pattern file, which holds the board as it was last seen.
func TestBoardsAndPatternsOfStorageFormat1Open(t *testing.T) {
	s := newSite(t)
	page := s.Open()
	board, pattern := store.New(store.Board, "Acorn"), store.New(store.Pattern, "Blinker")
	board.Notes = map[string]string{"view": "512 -1024 3.5", "source": "acorn.rle", "pattern": "", "work": "1"}
	board.Files = []store.File{{Name: "acorn.rle", Data: []byte("#CXRLE Pos=-3,-1 Gen=100\n" + acorn)}}
	pattern.Notes["thumbnail"] = "3 1 M0 0h3v1h-3z"
	pattern.Files = []store.File{{Name: "Blinker.rle", Data: []byte("#N Blinker\nx = 3, y = 1, rule = B3/S23\n3o!")}}
	page.Tab.Store.Save(board)
	page.Tab.Store.Save(pattern)
	page.Wait(time.Second)

	v := s.visit("#/life")
	v.expect(100, 7)
	same(t, "the source", v.Board.Status().About.Source, "acorn.rle")
	same(t, "the view", fmt.Sprint(v.screen.frame.View.Centre), "{512 -1024}")
	same(t, "the record was left alone", v.things(store.Board)[0].Saved, board.Saved)
	same(t, "the comment is saved", strings.Contains(v.rle(), "[[ ZOOM 4 ]]"), true)

	v.draw(20, 20)
	v = v.reload()
	v.expect(100, 8)
	same(t, "the names", v.names(store.Board), "Acorn")

	v.Library.Show()
	v.Library.SetShelf(model.OwnShelf)
	v.rest()
	same(t, "the thumbnail", v.Library.Entries()[0].Thumbnail.Path, "M0 0h3v1h-3z")
	v.Library.Open(v.Library.Entries()[0])
	v.expect(0, 3)
}

func TestALargeBoardIsStoredWithoutDelay(t *testing.T) {
	s := newSite(t)
	v := s.visit(glider)
	v.Opener.OpenText("x = 1000, y = 300\n" + strings.Repeat("1000o$", 300) + "!")
	v.page.Settle()
	s.visit("#/life").expect(0, 300_000)
}
