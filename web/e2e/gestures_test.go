package e2e

import (
	"errors"
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

// driver is the little that the tests for all three browser engines need of each.
type driver interface {
	navigate(address string) error
	// evaluate returns the string that a JavaScript expression yields or promises.
	evaluate(expression string) (string, error)
	// click clicks with the real mouse, near the window's top left corner.
	click() error
}

// scriptMoves are what the scripts for a driver are written in.
const scriptMoves = `
	const el = id => document.querySelector('[data-testid="' + id + '"]');
	const until = async (what, holds) => {
		for (const deadline = Date.now() + 50000; !await holds(); await new Promise(go => setTimeout(go, 20))) {
			if (el("error")) throw new Error(el("error").textContent);
			if (!el("crash").hidden) throw new Error(el("crash").textContent);
			if (Date.now() > deadline) throw new Error("waited in vain for " + what + " on " + JSON.stringify(document.body.innerText));
		}
	};
	const shows = (id, value) => until(id + " = " + value, () => el(id)?.dataset.value === value);
	const enabled = id => until(id, () => el(id) && !el(id).disabled);
	const press = async id => { await enabled(id); el(id).click() };
	const type = key => document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true, cancelable: true}));
	const give = async (id, name, text) => {
		await enabled(id);
		const parcel = new DataTransfer();
		parcel.items.add(new File([text], name));
		el(id).files = parcel.files;
		el(id).dispatchEvent(new Event("change", {bubbles: true}));
	};
`

func runScript(browser driver, script string) error {
	outcome, err := browser.evaluate(`new Promise(done => {
		setTimeout(done, 55000, "the script did not end");
		(async () => {` + scriptMoves + script + `})().then(() => "ok", String).then(done);
	})`)
	if err == nil && outcome != "ok" {
		return errors.New(outcome)
	}
	return err
}

func reload(browser driver, address string) error {
	return errors.Join(browser.navigate("about:blank"), browser.navigate(address))
}

// watchGuardedCalls notes each call that a browser allows only in answer to the user.
// No browser under test has a share sheet, so one stands in.
const watchGuardedCalls = `
	Object.assign(navigator, {share: async () => {}, canShare: () => true});
	window.guardedCalls = [];
	for (const [owner, name] of [
		[navigator.clipboard, "write"], [navigator.clipboard, "writeText"], [navigator.clipboard, "readText"],
		[navigator, "share"], [Element.prototype, "requestFullscreen"],
	]) {
		const real = owner[name];
		owner[name] = function (...args) {
			const result = real.apply(this, args);
			guardedCalls.push({name, inTime: window.handlingClick, result});
			return result;
		};
	}`

// onRealClick covers the page with a button that runs a script while a real click is being handled.
// That reaches a control wherever the layout has put it.
const onRealClick = `
	const cover = document.createElement("dialog");
	Object.assign(cover.style, {width: "100vw", height: "100vh", maxWidth: "none", maxHeight: "none", margin: 0});
	for (const type of ["pointerdown", "focusin"]) cover.addEventListener(type, event => event.stopPropagation());
	cover.onclick = () => {
		cover.remove();
		window.handlingClick = true;
		%s;
		window.handlingClick = false;
	};
	document.body.append(cover);
	cover.showModal();`

const (
	selectedGlider = `await shows("life-population", "5"); type("a"); await enabled("life-cut");`
	sharedLadder   = `await press("share"); await until("the link", () => el("share-link").value);`
)

// gestures are the controls that make such a call. Safari is the strictest: it wants the call before the handler returns.
var gestures = []struct{ name, link, before, control, call, after string }{
	{name: "copy a link", link: "#/ladder", before: sharedLadder, control: "share-copy", call: "writeText"},
	{name: "send a link", link: "#/ladder", before: sharedLadder, control: "share-send", call: "share"},
	{name: "copy cells", link: gliderLink, before: selectedGlider, control: "life-copy", call: "write"},
	{
		name: "cut cells", link: "#/life?rle=5o!", before: selectedGlider, control: "life-cut", call: "write",
		after: `await shows("life-population", "0");`,
	},
	{
		name: "paste them", link: gliderLink, before: `await shows("life-population", "5");`, control: "life-paste", call: "readText",
		after: `if (!result.includes("5o!")) throw new Error("the clipboard holds " + result);`,
	},
	{
		name: "send a rover", link: "#/arena?rovers=", control: "arena-form-accept", call: "share",
		before: `await give("arena-open", "Gast.java", "public class Gast extends Rover { public void act() {} }");
			await shows("arena-seat", "Gast");
			for (const id of ["arena-tab-code", "arena-rover-menu", "arena-send"]) await press(id);
			await enabled("arena-author");
			el("arena-author").value = "pupil-07";
			el("arena-author").dispatchEvent(new Event("input", {bubbles: true}));`,
	},
	{
		name: "fill the screen", link: "#/tournament", before: `await press("tournament-builtins"); await press("tournament-start");`,
		control: "tournament-projector", call: "requestFullscreen", after: `await document.exitFullscreen();`,
	},
}

func checkGestures(t *testing.T, host *site, browser driver) {
	t.Helper()
	for _, g := range gestures {
		err := reload(browser, host.url+g.link)
		if err == nil {
			click := fmt.Sprintf(onRealClick, fmt.Sprintf("el(%q).click()", g.control))
			err = runScript(browser, watchGuardedCalls+g.before+fmt.Sprintf("await enabled(%q);", g.control)+click)
		}
		if err == nil {
			err = browser.click()
		}
		if err == nil {
			err = runScript(browser, fmt.Sprintf(`
				await until("the call", () => guardedCalls.length);
				const [call] = guardedCalls;
				if (call.name !== %q || !call.inTime) throw new Error(JSON.stringify(call));
				const result = await call.result;`, g.call)+g.after)
		}
		if err != nil {
			t.Errorf("%s: %v", g.name, err)
		}
	}
}

type chromiumDriver struct{ *visitor }

func (c chromiumDriver) navigate(address string) error {
	return errors.Join(c.page.Navigate(address), c.page.WaitLoad())
}

func (c chromiumDriver) evaluate(expression string) (string, error) {
	result, err := c.page.Timeout(patience).Eval("() => " + expression)
	if err != nil {
		return "", err
	}
	return result.Value.Str(), nil
}

func (c chromiumDriver) click() error {
	return errors.Join(c.page.Mouse.MoveTo(proto.Point{X: 100, Y: 100}), c.page.Mouse.Click(proto.InputMouseButtonLeft, 1))
}

// This test runs by itself, because all tests share the browser's clipboard.
func TestGesturesMakeTheirCallsInTime(t *testing.T) {
	v := visit(t, desktop)
	checkGestures(t, v.site, chromiumDriver{v})
}
