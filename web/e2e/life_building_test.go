package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestLifeForBuilders(t *testing.T) {
	lifeStories(t, desktop, lifeBuilding, lifeFigures, lifePublishing)
}

func lifeBuilding(v *visitor) {
	v.lifeNear(lifeEmpty, 0)
	v.lifeDrag(-5, 0, -3, 0)
	v.lifeDrag(5, 5)
	v.click("life-select")
	v.lifeDrag(-6, -2, -2, 2)
	v.until("life-selection", "5x5")
	if v.count("life-advance") > 0 {
		v.t.Error("the builders' tools show unasked")
	}
	v.lifeChord(input.ControlLeft, input.Space)
	v.lifeExpect("-4 -1", "-4 0", "-4 1", "5 5")
	v.click("life-more")
	v.click("life-shrink")
	v.until("life-selection", "1x3")
	v.checkAccess()
	v.click("life-clear-outside")
	v.lifeCells(3)

	v.click("life-duplicate")
	v.choose("life-paste-mode", "xor")
	v.enter("life-advance", "5")
	v.untilText("life-stamp", "3 × 1")
	v.lifeDrag(-4, 0)
	v.lifeExpect("-4 -1", "-5 0", "-3 0", "-4 1")
}

func lifeFigures(v *visitor) {
	v.lifeFollow("#/life?apg=xp15_4r4z4r4", 12)
	v.click("life-identify")
	v.untilText("life-details", "Heat22.40")
	v.click("life-step-by-period")
	v.click("life-step")
	v.until("life-generation", "15")
}

func lifePublishing(v *visitor) {
	v.lifeFollow(lifeGlider, 5)
	clipboard := func(part string) string {
		v.waitFor(part+" on the clipboard", `async part => (await navigator.clipboard.readText()).includes(part)`, part)
		return v.page.MustEval(`() => navigator.clipboard.readText()`).Str()
	}
	v.shareLink()
	v.click("share-others")
	v.click("life-share-forum")
	clipboard("3o!\n[/code]")
	v.click("life-share-frame")
	address := strings.ReplaceAll(strings.Split(clipboard("<iframe"), `"`)[1], "&amp;", "&")

	reader := v.site.visitor(v.t, device{width: 560, height: 400, pixelRatio: 1})
	reader.open(address, "life-canvas")
	reader.lifeCells(5)
	reader.click("life-step")
	reader.until("life-generation", "1")
	reader.checkAccess()
	reader.screenshot("life-embedded")
	traces := reader.page.MustEval(`async () => {
		const wheel = new WheelEvent("wheel", {deltaY: 100, cancelable: true});
		document.querySelector("canvas").dispatchEvent(wheel);
		await new Promise(done => setTimeout(done, 1500));
		const stored = [await indexedDB.databases(), await caches.keys(), await navigator.serviceWorker.getRegistrations(), localStorage];
		return [wheel.defaultPrevented, location.hash.includes("embed=1"), ...stored.map(list => list.length)].join();
	}`).Str()
	if traces != "false,true,0,0,0,0" {
		v.t.Errorf("the wheel, the address and the four kinds of storage give %s", traces)
	}
	reader.follow(reader.el("life-whole-app").MustProperty("hash").Str())
	reader.el("life-library")
	reader.untilStored("T20,16")
}
