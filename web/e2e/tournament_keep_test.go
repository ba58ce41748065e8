package e2e

import (
	"fmt"
	"testing"
)

func TestTournamentTakesAnEntryMendedInTheArena(t *testing.T) {
	v := visit(t, desktop)
	v.open("#/tournament", "tournament-builtins")
	const mended = "public class MyRover extends Rover { public void act() { fahre(); } }"
	v.upload("tournament-open", tournamentZip(
		file{"9a/Ahorn/MyRover.java", "public class MyRover extend Rover { public void act() { } }"},
		file{"9a/Birke/MyRover.txt", mended},
		file{"9b/Eiche/MyRover.docx", "x"},
	))
	v.untilText("tournament-fault", "extends")
	v.click("tournament-source-0")
	v.inEditor(".cm-content", "MyRover")
	v.replaceCode(mended)
	v.untilStored("fahre")
	v.follow("#/tournament")
	v.untilText("tournament-status", "2 entrants")
	v.untilText("tournament-entrant", "same code as Birke")
	v.click("tournament-start")
	v.until("tournament-status", "finished")

	v.open("#/things", "things")
	thing := selector("thing") + `[data-value="Rover cup"] `
	v.find(thing + selector("thing-download")).MustEval(`() => { this.dataset.testid = "the-download" }`)
	colleague := visit(t, desktop)
	colleague.open("#/tournament", "tournament-builtins")
	colleague.upload("tournament-open", v.download("the-download"))
	colleague.until("tournament-status", "finished")
	colleague.click("tournament-view-entrants")
	colleague.untilText("tournament-note", "Eiche, MyRover.docx")
}

func TestTournamentFitsAnOldProjector(t *testing.T) {
	projector := desktop
	projector.width, projector.height = 1024, 768
	v := visit(t, projector)
	v.open("#/tournament", "tournament-builtins")
	var files []file
	for i := range 30 {
		files = append(files, file{fmt.Sprintf("Özlem Yildirim %02d/R.java", i), "public class R extends Rover { }"})
	}
	v.upload("tournament-open", tournamentZip(files...))
	v.untilText("tournament-status", "30 entrants")
	v.click("tournament-format-heats")
	v.choose("tournament-finalists", "best 16")
	v.click("tournament-start")
	v.until("tournament-status", "finished")
	v.click("tournament-projector")
	const fits = `(names, count) => {
		const view = document.querySelector(".tournament-view"), all = [...document.querySelectorAll(names)];
		return all.length === count && all.every(name => name.scrollWidth <= name.clientWidth) &&
			view.scrollHeight <= view.clientHeight && view.scrollWidth <= view.clientWidth;
	}`
	v.waitFor("the whole class with whole names", fits, ".tournament-wall strong", 30)
	v.click("tournament-view-final")
	v.waitFor("all pairings with whole names", fits, ".tournament-tie .side > :first-child", 30)
}
