package e2e

import (
	"image/gif"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

const lifeAcorn = "#N Acorn\n#O Team Rot\n#C <b>grows</b> for long\nx = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!"

func TestLifeBoards(t *testing.T) {
	lifeStories(t, desktop, lifeLinks, lifeFiles, lifeEditors, lifeLongJumps, lifeSavedPatterns, lifeHarmfulMotion)
}

func TestLifeWorkbench(t *testing.T) { lifeStories(t, desktop.inDark(), lifeCensus, lifeEvening) }

func lifeLinks(v *visitor) {
	v.lifeFollow(lifeGlider, 5)
	v.until("life-setup", "B3/S23:T20,16")
	for _, c := range []struct{ link, setup, population string }{
		{"rle=3o!&rule=b36s23", "B36/S23", "3"},
		{"pattern=gosper-glider-gun&w=100&h=100&gen=60", "B3/S23:T100,100", "46"},
		{"apg=xq4_6frc&rule=B3/S23:T30+5,20&what=ever", "B3/S23:T30+5,20", "12"},
		{"soup=100&w=7&h=3", "B3/S23:T7,3", "21"},
	} {
		v.follow("#/life?" + c.link)
		v.until("life-setup", c.setup)
		v.until("life-population", c.population)
	}
	for link, named := range map[string]string{
		"rle=3o!&w=0": "w=0", "rle=3o!&rule=Marsh": "rule=Marsh", "pattern=nobody": "pattern=nobody", "gen=-1": "gen=-1", "s=AAAAz": "cut short",
	} {
		v.follow("#/life?" + link)
		v.untilText("error", named)
		v.lifeCells(21)
	}
	v.follow("#/life?rle=9o!&w=4&h=4")
	v.click("life-roomy")
	v.lifeCells(9)
}

func lifeFiles(v *visitor) {
	v.lifeFollow(lifeGlider, 5)
	v.upload("life-open", file{"letter.txt", "Dear class,\nthis is no pattern."})
	v.untilText("error", "letter.txt")
	v.lifeCells(5)

	v.upload("life-open", file{"acorn.rle", lifeAcorn})
	v.until("life-source", "acorn.rle")
	v.untilGone("error")
	v.untilText("life-about", "By Team Rot<b>grows</b> for long")
	if saved := v.download("life-save-rle"); saved.name != "acorn.rle" || !strings.Contains(saved.content, "#O Team Rot") {
		v.t.Errorf("saved %+v", saved)
	}

	v.page.MustEval(`() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["OOO"], "blinker.cells"));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`)
	v.until("life-source", "blinker.cells")
	v.press("life-film")
	if film, err := gif.DecodeAll(strings.NewReader(v.download("life-save-gif").content)); err != nil || len(film.Image) != 2 {
		v.t.Errorf("the GIF is %v, %v", film, err)
	}
	v.click("life-undo")
	v.until("life-source", "acorn.rle")
}

func lifeEditors(v *visitor) {
	v.lifeFollow(lifeGlider, 5)
	v.lifeUnfold()
	for _, step := range []struct {
		do    func()
		setup string
	}{
		{func() { v.click("life-birth-6") }, "B36/S23:T20,16"},
		{func() { v.enter("life-width", "31") }, "B36/S23:T31,16"},
		{func() { v.choose("life-preset", "Seeds") }, "B2/S:T31,16"},
		{func() { v.enter("life-states", "3") }, "/2/3:T31,16"},
		{func() { v.choose("life-shape", "Klein") }, "/2/3:K31*,16"},
		{func() { v.choose("life-shape", "Endless") }, "/2/3"},
		{func() { v.enter("life-rule", "b2-a/s12:s9") }, "B2-a/S12:S9"},
	} {
		step.do()
		v.until("life-setup", step.setup)
	}
	v.enter("life-memory", "100")
	v.untilStored(`"value":"100"`)
	v.lifeCells(5)
	v.checkAccess()
}

func lifeLongJumps(v *visitor) {
	v.lifeFollow("#/life?rle=2o$2bo!&w=400&h=400&rule=B2/S", 3)
	v.enter("life-goto", "1e12")
	v.click("cancel")
	v.untilGone("cancel")
	v.follow("#/life?pattern=gosper-glider-gun")
	v.lifeCells(36)
	v.enter("life-goto", "2^100")
	v.until("life-generation", "1267650600228229401496703205376")
}

// A hobbyist's evening: paste a gun, aim it at an eater, rewind, identify, share.
func lifeEvening(v *visitor) {
	v.lifeNear("#/life?rule=B3/S23", 0)
	v.lifePaste("From the forum:\n\nx = 36, y = 9, rule = B3/S23\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!")
	v.el("life-stamp")
	v.lifeDrag(0, -10)
	v.lifeCells(36)

	v.click("life-library")
	v.el("life-search").MustInput("eater")
	v.el("life-stamp-eater")
	v.screenshot("life-library")
	v.checkAccess()
	v.click("life-stamp-eater")
	v.el("life-stamp")
	at := v.lifeAt(19, 10)
	v.click("life-clockwise")
	v.click("life-flip-left-right")
	v.page.Mouse.MustMoveTo(at.X, at.Y)
	v.lifeShows(at, "held")
	v.screenshot("life-stamp")
	v.lifeDrag(19, 10)
	v.lifeCells(43)

	v.lifeGoTo("300")
	v.click("life-back")
	v.until("life-generation", "299")
	v.click("life-identify")
	v.untilText("life-identity", "oscillator with period 30")
	v.click("life-overlay-1")
	v.screenshot("life-evening")

	friend := v.site.visitor(v.t, tablet)
	friend.open(v.shareLink(), "life-canvas")
	friend.until("life-generation", "299")
	friend.until("life-population", v.value("life-population"))
	friend.untilText("life-summary", "Generation 299")
	friend.screenshot("life-tablet")
}

func lifeCensus(v *visitor) {
	v.lifeFollow("#/life?pattern=r-pentomino", 5)
	v.click("life-census")
	v.untilText("life-census-result", "generation 1,103, with 116 cells")
	v.clickOn(`[data-value="6 xq4_153"]`)
	v.until("life-selection", "3x3")
	v.screenshot("life-census")
	v.checkAccess()

	v.page.Keyboard.MustType(input.KeyT, input.Digit6)
	v.untilGone("life-selection")
	v.lifeGoTo("5103")
	v.click("life-select")
	v.lifeDrag(-3, -3, 3, 3)
	v.click("life-identify-selection")
	v.until("life-identity", "xq4_153")
}

func lifeHarmfulMotion(v *visitor) {
	v.lifeFollow("#/life?rle=3o!&rule=B013568/S01&run=1", 3)
	v.untilText("news", "flash")
	calm := desktop
	calm.reducedMotion = true
	v.use(calm)
	v.follow(lifeGlider + "&run=1")
	v.untilText("news", "less motion")
	v.find(selector("life-play") + `[aria-label="Play"]`)
	v.until("life-generation", "0")
}

func TestLifeOnAPhoneInGerman(t *testing.T) {
	t.Parallel()
	v := visit(t, phone.inDark().inGerman())
	v.open("#/life", "life-canvas")
	v.waitFor("the first visit's board to run", `() => document.querySelector('[data-testid="life-generation"]').dataset.value > 3`)
	v.screenshot("life-phone")
	v.click("life-play")
	v.click("panel")
	v.lifeUnfold()
	v.screenshot("life-phone-sheet")
	v.checkAccess()
	for _, dialog := range []string{"life-film", "life-keep"} {
		v.press(dialog)
		v.el("dialog-close")
		v.checkAccess()
		v.click("dialog-close")
		v.untilGone("dialog-close")
	}
}
