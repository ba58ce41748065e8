package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

// folder writes files into a new folder, and returns its path.
func (v *visitor) folder(files ...file) string {
	v.t.Helper()
	root := filepath.Join(v.t.TempDir(), "class")
	for _, f := range files {
		path := filepath.Join(root, f.name)
		v.must(os.MkdirAll(filepath.Dir(path), 0o700))
		v.must(os.WriteFile(path, []byte(f.content), 0o600))
	}
	return root
}

// drop lets go of files or folders over the stage.
func (v *visitor) drop(paths ...string) {
	v.t.Helper()
	data := &proto.InputDragData{Items: []*proto.InputDragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, step := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		v.must(proto.InputDispatchDragEvent{Type: step, X: 200, Y: 300, Data: data}.Call(v.page))
	}
}

// projects returns a Greenfoot project for each of some pupils. Each has a rover and a helper of the same names.
func projects(from, to int) (files []file) {
	for n := from; n <= to; n++ {
		folder := fmt.Sprintf("pupil-%02d/RoverArena/", n)
		files = append(files,
			file{folder + "Mine.java", `public class Mine extends Rover { public void act() { if (getX() < Punkt.X) fahre(); } }`},
			file{folder + "Punkt.java", fmt.Sprintf("class Punkt { static int X = %d; }", n)},
			file{folder + "Rover.java", "import greenfoot.*; public class Rover extends Actor { Referee referee; }"},
			file{folder + "project.greenfoot", "#Greenfoot project file"},
		)
	}
	return files
}

func TestTournamentTakesFoldersAndOwnRovers(t *testing.T) {
	v := visit(t, desktop)
	v.arenaSeat(arenaMiner)
	v.untilStored("class Miner")
	v.follow("#/tournament")
	v.find(selector("tournament-folder") + ":enabled").MustSetFiles(v.folder(projects(1, 4)...))
	v.untilText("tournament-status", "4 entrants")
	v.until("tournament-entrant", "pupil-03")
	v.drop(v.folder(projects(5, 39)...))
	v.untilText("tournament-status", "39 entrants")
	v.until("tournament-entrant", "pupil-39")
	v.click("tournament-own")
	v.until("tournament-entrant", "Miner")

	// There are more entrants than a match has seats.
	v.click("tournament-format-heats")
	v.enter("tournament-heat-size", "32")
	v.click("tournament-start")
	v.untilText("tournament-status", "All 40 matches")
	v.enter("tournament-title", "Big cup")
	v.untilStored("Big cup")
	sheet := v.tournamentSheet()

	v.press("tournament-new")
	v.untilGone("tournament-standing")
	v.open("#/things", "things")
	v.find(selector("thing") + `[data-value="Big cup"] a`).MustEval(`() => this.click()`)
	v.untilText("tournament-status", "All 40 matches")
	if again := v.tournamentSheet(); again != sheet {
		t.Errorf("opened from My things, the standings are\n%s\nand not\n%s", again, sheet)
	}
}

func TestArenaTakesADroppedProject(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/arena?rovers=", "arena-board")
	v.drop(v.folder(append(projects(2, 2), arenaField)...))
	v.untilArenaSeats("Mine")
	v.press("arena-finish")
	v.waitFor("the helper's column", `() => document.querySelector(".scoreboard").textContent.includes("Column 2, row 0")`)
}
