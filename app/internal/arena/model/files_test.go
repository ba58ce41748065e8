package model

import (
	"errors"
	"strings"
	"testing"

	"tickwerk/app/internal/store"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

func TestADownloadComesBackWholeAndAsTheSameRover(t *testing.T) {
	for _, helpers := range [][]string{nil, {"Zebra", "NotCalledYet"}} {
		u := arrive(t, emptyArena)
		r := u.newRover("Mine", "drive();")
		for _, helper := range helpers {
			u.must(u.Rovers.AddHelper(r, helper))
		}
		parcel, err := u.Sharing.HandIn(r, "pupil-07")
		u.must(err)
		u.reload()
		u.openFiles(fileOf(parcel))
		u.expectSeats("Mine,Mine")
		u.expect("the user's rovers", len(u.Library.Rovers()), 1)

		friend := arrive(t, emptyArena)
		friend.openFiles(fileOf(parcel))
		opened := friend.Lineup().Seats[0]
		friend.expect("author, files and account", []any{opened.Author, len(opened.Files), friend.Files.Account},
			[]any{"pupil-07", 1 + len(helpers), "[]"})
	}
}

func TestADownloadIsRecognisedAfterWindowsHasSavedIt(t *testing.T) {
	u := arrive(t, emptyArena)
	parcel, err := u.Sharing.HandIn(u.newRover("Mine", "drive();"), "Gruppe Grün")
	u.must(err)
	u.openFiles(arena.File{Name: "Mine (1).java.txt", Text: "\ufeff" + strings.ReplaceAll(string(parcel.Data), "\n", "\r\n")})
	u.expectSeats("Mine,Mine")
}

func TestADownloadBearsTheNameOfWhoHandsItIn(t *testing.T) {
	u := arrive(t, emptyArena)
	file := roverFile("Passed", "drive();")
	file.Text += "// @author pupil-01\n"
	u.openFiles(file)
	original := u.Lineup().Seats[0]
	u.must(u.Rovers.Copy(original, "Copied", "pupil-02"))
	if text := u.Editor.File().Text; strings.Contains(text, "pupil-01") || !strings.Contains(text, "@author pupil-02") {
		t.Errorf("the copy is\n%s", text)
	}
	parcel, err := u.Sharing.HandIn(original, "pupil-03")
	if text := string(parcel.Data); err != nil || strings.Contains(text, "pupil-01") || strings.Count(text, "@author pupil-03") != 1 {
		t.Errorf("the download is\n%s%v", text, err)
	}
}

func TestHandingInNeedsANameAndWarnsOfAnError(t *testing.T) {
	u := arrive(t, emptyArena)
	r := u.newRover("Typo", "driv();")
	var prepared HandIn
	u.Sharing.PrepareHandIn(r, func(h HandIn) { prepared = h })
	u.page.Settle()
	if prepared.Fault == nil || prepared.Fault.Line != 3 {
		t.Errorf("the warning is %v", prepared.Fault)
	}
	if _, err := u.Sharing.HandIn(r, " \t"); !errors.Is(err, problem.New("arena.sharing.no-name")) {
		t.Errorf("without a name: %v", err)
	}
}

func TestOneBadFileKeepsNoOtherOut(t *testing.T) {
	u := arrive(t, emptyArena)
	u.openFiles(
		arena.File{Name: "Bad.map", Text: ".[G"}, arena.File{Name: "First.map", Text: ">G"}, roverFile("Good", ""),
		arena.File{Name: "notes.docx", Text: "PK"}, arena.File{Name: "Last.map", Text: ">.G"},
	)
	u.expectSeats("Good")
	u.expect("the map and the maps", []any{MapTitle(u.Lineup().Map), len(u.Library.Maps())}, []any{"Last", 2})
	for _, name := range []string{"Bad.map, line 1", "First", "notes.docx"} {
		if account := strings.Join(u.Files.Account, "\n"); !strings.Contains(account, name) {
			t.Errorf("nothing names %s in\n%s", name, account)
		}
	}
}

func TestAHelperThatIsReplacedOrRemovedCanBeHadBack(t *testing.T) {
	u := arrive(t, emptyArena)
	r := u.newRover("Mine", "")
	u.openFiles(arena.File{Name: "Point.java", Text: "class Point { int first; }"})
	u.openFiles(arena.File{Name: "Point.java", Text: "class Point { int second; }"})
	u.Rovers.RemoveHelper(r, 1)
	restore := u.expectNews("Point.java").Actions[0].Do
	u.Editor.Type(roverFile("Mine", "drive();").Text)
	restore()
	u.expect("the files", r.Files, []arena.File{roverFile("Mine", "drive();"), {Name: "Point.java", Text: "class Point { int second; }"}})

	u.reload()
	if stored := u.storedTexts(store.Version); !strings.Contains(stored, "int first") || !strings.Contains(stored, "int second") {
		t.Errorf("the earlier versions are\n%s", stored)
	}
}

func TestTheSameFileTwiceIsOneRoverInTwoSeats(t *testing.T) {
	u := arrive(t, emptyArena)
	u.openFiles(roverFile("Twin", ""), roverFile("Other", ""), roverFile("Twin", ""))
	u.expectSeats("Twin,Other,Twin")
}
