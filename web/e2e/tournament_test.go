package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"tickwerk/engines/arena"
)

// tournamentRover is a built-in rover as a pupil's copy, which a comment makes their own.
func tournamentRover(strength int, pupil string) file {
	r := arena.BuiltinRoversIn("de")[strength]
	return file{r.Files[0].Name, "// " + pupil + "\n" + r.Files[0].Text}
}

func tournamentZip(files ...file) file {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for _, f := range files {
		entry, _ := w.Create(f.name)
		_, _ = entry.Write([]byte(f.content))
	}
	_ = w.Close()
	return file{"hand-ins.zip", b.String()}
}

// tournamentClass is a hand-in with a folder for each pupil, whose rovers are the built-ins in turn.
func tournamentClass(pupils int, more ...file) file {
	var files []file
	for i := range pupils {
		pupil := fmt.Sprintf("pupil-%02d", i+1)
		r := tournamentRover(i%len(arena.BuiltinRovers()), pupil)
		files = append(files, file{pupil + "/" + r.name, r.content})
	}
	return tournamentZip(append(files, more...)...)
}

func (v *visitor) tournamentSheet() string {
	v.t.Helper()
	return arena.DecodeFile("", []byte(v.download("tournament-save-standings").content)).Text
}

func (v *visitor) tournamentWorkers(n int) {
	v.t.Helper()
	v.page.MustEval(`css => { document.querySelector(css).closest("details").open = true }`, selector("tournament-workers"))
	v.enter("tournament-workers", fmt.Sprint(n))
}

func TestTournamentTheTeachersPath(t *testing.T) {
	v := visit(t, desktop)
	v.open("#/tournament", "tournament-builtins")
	v.checkAccess()
	const sample = "public class Demo extends Rover { }"
	v.upload("tournament-open", tournamentClass(4,
		file{"pupil-01/Demo.java", sample}, file{"pupil-02/Demo.java", sample},
		file{"pupil-02/Planet.java", "public class Planet extends World { }"},
		file{"__MACOSX/pupil-01/._Demo.java", "\x00"},
		file{"pupil-05/Typo.java", "public class Typo extends Rover {\n public void act() { fahre() }\n}"},
		file{"=cmd<b id=bold>/Loop.java", "public class Loop extends Rover { public void act() { while (true) { } } }"},
		file{"pupil-07/work.zip", "cut short"},
	))
	v.untilText("tournament-status", "5 entrants, 20 matches")
	v.untilText("tournament-fault", "Typo.java, line 2")
	v.untilText("tournament-note", "pupil-07")
	if n := v.count("tournament-entrant"); n != 7 {
		t.Errorf("%d entrants are listed, want 7", n)
	}
	v.checkAccess()

	v.enter("tournament-seed", "5")
	v.choose("tournament-finalists", "best 2")
	v.click("tournament-start")
	v.until("tournament-status", "finished")
	v.checkAccess()
	sheet := v.tournamentSheet()
	if !strings.Contains(sheet, "\n5\t'=cmd<b id=bold>\tLoop\t8\t0\t0\t0\t0\t0\t8\t") || v.page.MustHas("#bold") {
		t.Errorf("the standings are\n%s", sheet)
	}
	winner := v.value("tournament-standing")

	v.click("tournament-view-meetings")
	v.checkAccess()
	v.clickOn("td.met")
	v.checkAccess()
	score := strings.Fields(v.find(".tournament-matches .won").MustText())[1]
	v.click("tournament-replay")
	v.press("arena-finish")
	v.untilText("arena-result", score)
	v.page.MustEval(`() => history.back()`)

	v.click("tournament-projector")
	v.untilText("tournament-wall", winner)
	v.checkAccess()
	for range 2 {
		v.click("tournament-next")
		v.press("tournament-finish")
	}
	v.el("tournament-winner")
	v.checkAccess()
	v.click("tournament-winner")
	v.click("tournament-winner")
	champion := v.value("tournament-champion")
	v.page.Keyboard.MustType(input.Escape)
	v.checkAccess()
	v.enter("tournament-title", "Class cup")
	v.untilStored("Class cup")
	v.open("#/tournament", "tournament-again")
	v.click("tournament-view-final")
	v.until("tournament-champion", champion)

	colleague := visit(t, desktop)
	colleague.open("#/tournament", "tournament-builtins")
	colleague.upload("tournament-open", v.download("tournament-save-file"))
	colleague.until("tournament-champion", champion)
	colleague.until("tournament-status", "finished")
	colleague.tournamentWorkers(1)
	colleague.press("tournament-start")
	colleague.untilGone("tournament-champion")
	colleague.until("tournament-status", "finished")
	if again := colleague.tournamentSheet(); again != sheet {
		t.Errorf("run again with one worker, the standings are\n%s\nand not\n%s", again, sheet)
	}
}

func TestTournamentLosesNothing(t *testing.T) {
	v := visit(t, desktop)
	v.open("#/tournament", "tournament-builtins")
	v.click("tournament-builtins")
	v.untilText("tournament-status", "6 entrants")
	v.enter("tournament-seeds", "1000")
	v.click("tournament-start")
	v.until("tournament-status", "running")
	if v.count("tournament-notice-undo") > 0 {
		t.Error("an Undo from before the start is still offered")
	}
	played := func() float64 { return v.find(".tournament-progress progress").MustProperty("value").Num() }
	v.eventually("the first results", func() bool { return played() > 0 })

	v.killWorkers()
	before := played()
	v.eventually("new workers to play on", func() bool { return played() > before+100 })
	v.click("tournament-stop")
	v.until("tournament-status", "stopped")
	stopped := v.text("tournament-status")

	v.click("tournament-format-heats")
	v.until("tournament-status", "planned")
	v.open("#/tournament", "tournament-status")
	v.until("tournament-status", "planned")
	v.click("tournament-undo")
	v.untilText("tournament-status", stopped)
	v.enter("tournament-title", "Team Rot's cup")
	v.untilStored("Team Rot's cup")
	v.open("#/tournament", "tournament-status")
	v.untilText("tournament-status", stopped)

	v.press("tournament-view-entrants")
	v.upload("tournament-open", file{"other.json", "{}"})
	v.untilText("error", "not a tournament file")
	v.untilText("tournament-status", stopped)
}

func TestTournamentTakesLinksOnAPhone(t *testing.T) {
	v := visit(t, phone.inDark().inGerman())
	v.open("#/arena?rovers=", "arena-board")
	v.upload("arena-open", tournamentRover(2, "pupil-07"))
	v.el("arena-seat")
	address := v.shareLink()

	v.follow("#/tournament")
	v.click("tournament-paste")
	v.el("tournament-links").MustInput("pupil-07: " + address)
	v.checkAccess()
	v.click("tournament-add-links")
	v.until("tournament-entrant", "pupil-07")
	v.click("tournament-builtins")
	v.untilText("tournament-status", "7 Teilnehmer")
	v.checkAccess()
	v.click("panel")
	v.click("tournament-format-heats")
	v.checkAccess()
	v.click("tournament-start")
	v.untilText("tournament-status", "Alle 7 Partien")
	v.checkAccess()
}
