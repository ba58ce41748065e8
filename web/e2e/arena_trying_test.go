package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

var arenaWalker = arenaRover("Walker", `private int walked;
int[] seen = {1, 2};
int walk(int cells) {
for (int i = 0; i < cells; i++) { fahre(); walked++; }
return walked;
}
int share(int among) { return walked / among; }
public void act() { drehe("rechts"); }`)

func (v *visitor) arenaPractise() {
	v.t.Helper()
	v.open("#/arena?rovers=&rules=practice", "arena-board")
	v.upload("arena-open", file{"Feld.map", ">.......\n...G....\n........\n"}, arenaWalker)
	v.el("arena-pad")
}

// untilResults waits until the code pad's calls have these values, and the board has played them all.
func (v *visitor) untilResults(values string) {
	v.t.Helper()
	v.waitFor("the results "+values, `want => !document.querySelector(".arena-pad .ahead") &&
		[...document.querySelectorAll('[data-testid="arena-pad-result"]')].map(r => r.dataset.value).join() === want`, values)
}

func TestArenaTryingByTouch(t *testing.T) {
	t.Parallel()
	v := visit(t, tablet.inGerman())
	v.arenaPractise()
	v.arenaStroke(0, 0, 0, 0)
	v.untilText("arena-dialog", "int[] seen = int[2] {1, 2}")
	v.screenshot("arena-methods")
	v.checkAccess()
	v.clickOn(selector("arena-method") + `[data-value="walk"]`)
	v.enter("arena-argument", "1 + 2")
	v.untilResults("3")

	v.click("arena-place")
	v.click("arena-place-hill")
	v.arenaStroke(6, 0, 6, 0)
	v.untilText("arena-pad-results", "Hügel auf (6, 0) gesetzt")
	v.click("arena-place-move")
	v.arenaStroke(6, 0, 4, 0)
	v.untilText("arena-pad-results", "Hügel von (6, 0) nach (4, 0) verschoben")
	v.enter("arena-pad", `huegelVorhanden("vorne")`)
	v.enter("arena-pad", "share(0)")
	v.untilResults("3,true,")
	v.screenshot("arena-placing")
	v.checkAccess()
	v.click("arena-pad-fault")
	v.inEditor(".cm-activeLine", "walked / among")

	v.untilStored("share(0)")
	v.open("#/arena", "arena-pad")
	v.untilResults("3,true,")
	v.click("arena-pad-undo")
	v.untilResults("3,true")
}

func TestArenaTryingByKeyboard(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.arenaPractise()
	v.goOffline()
	v.enter("arena-pad", "int n = 2")
	v.enter("arena-pad", "walk(n)")
	v.page.Keyboard.MustType(input.ArrowUp, input.Enter)
	v.untilResults("void,2,4")

	v.enter("arena-pad", `while (true) drehe("links");`)
	v.waitFor("the call to run", `() => document.querySelector('[data-testid="arena-round"]').dataset.value > 4`)
	v.key("arena-pad-stop")
	v.untilText("arena-pad-results", "The call was stopped.")

	v.tabTo("#arena-field")
	v.page.Keyboard.MustType(input.ArrowLeft, input.ArrowRight, input.Enter)
	v.untilText("arena-dialog", "int walked = 4")
	v.key("arena-method")
	v.untilFocusOn(selector("arena-argument"))
	v.page.Keyboard.MustType(input.Digit0, input.Enter)
	v.untilResults("void,2,4,,4")
	v.untilFocusOn("#arena-field")

	v.key("arena-place")
	v.key("arena-place-rock")
	v.tabTo("#arena-field")
	v.page.Keyboard.MustType(input.ArrowDown, input.Enter)
	v.untilText("arena-pad-results", "Rock put on (4, 1)")

	v.enter("arena-pad", `""`)
	v.until("arena-pad-result", "")
	v.enter("arena-pad", `" a "`)
	v.until("arena-pad-result", " a ")

	v.choose("arena-rules", "Standard")
	v.untilGone("arena-pad")
}
