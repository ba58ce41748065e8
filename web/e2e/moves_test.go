package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// A handle is an element's data-testid.
func selector(handle string) string { return `[data-testid="` + handle + `"]` }

// waitFor waits until a JavaScript function returns something truthy. It outlasts reloads.
func (v *visitor) waitFor(what, condition string, args ...any) {
	v.t.Helper()
	v.eventually(what, func() bool {
		result, err := v.page.Timeout(patience).Eval(`async (...args) => !!(await (`+condition+`)(...args))`, args...)
		return err == nil && result.Value.Bool()
	})
}

// eventually waits until holds returns true.
func (v *visitor) eventually(what string, holds func() bool) {
	v.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		v.mu.Lock()
		faulty := len(v.faults) > 0
		v.mu.Unlock()
		if faulty || time.Now().After(deadline) {
			v.screenshot("failed-" + filepath.Base(v.t.Name()))
			v.t.Fatalf("waited in vain for %s; the page's error is %q", what, v.refusal())
		}
	}
}

// refusal returns the text of the page's error message, or "".
func (v *visitor) refusal() string {
	result, err := v.page.Timeout(time.Second).Eval(`() => document.querySelector('[data-testid="error"]')?.textContent ?? ""`)
	if err != nil {
		return ""
	}
	return result.Value.Str()
}

// el waits for the first element with a handle.
func (v *visitor) el(handle string) *rod.Element {
	v.t.Helper()
	return v.find(selector(handle))
}

// find waits for the first element that a CSS selector matches.
func (v *visitor) find(css string) *rod.Element {
	v.t.Helper()
	v.waitFor(css, `css => document.querySelector(css)`, css)
	return v.page.Timeout(patience).MustElement(css).WithPanic(func(err any) { v.t.Helper(); v.t.Fatal(css, ": ", err) })
}

// count returns how many elements have a handle now.
func (v *visitor) count(handle string) int {
	v.t.Helper()
	return v.page.MustEval(`css => document.querySelectorAll(css).length`, selector(handle)).Int()
}

// value returns a handle's data-value.
func (v *visitor) value(handle string) string {
	v.t.Helper()
	return v.el(handle).MustEval(`() => this.dataset.value ?? ""`).Str()
}

// text returns a handle's text.
func (v *visitor) text(handle string) string {
	v.t.Helper()
	return v.el(handle).MustEval(`() => this.textContent`).Str()
}

// until waits until an element with the handle has a data-value.
func (v *visitor) until(handle, value string) {
	v.t.Helper()
	v.waitFor(handle+" = "+value, `(css, value) => [...document.querySelectorAll(css)].some(e => e.dataset.value === value)`, selector(handle), value)
}

// untilText waits until an element with the handle contains a text.
func (v *visitor) untilText(handle, part string) {
	v.t.Helper()
	v.waitFor(handle+" to say "+part, `(css, part) => [...document.querySelectorAll(css)].some(e => e.textContent.includes(part))`, selector(handle), part)
}

// untilGone waits until no element has the handle.
func (v *visitor) untilGone(handle string) {
	v.t.Helper()
	v.waitFor(handle+" to go", `css => !document.querySelector(css)`, selector(handle))
}

// press activates a control once it is enabled, even inside a closed menu.
func (v *visitor) press(handle string) {
	v.t.Helper()
	v.waitFor(handle+" to be enabled", `css => { const e = document.querySelector(css); e?.click(); return e }`, selector(handle)+":not(:disabled)")
}

// box waits until an element is laid out and at rest, and returns where it is.
func (v *visitor) box(css string) (box proto.DOMRect) {
	v.t.Helper()
	v.eventually(css+" to be laid out", func() bool {
		result, err := v.page.Eval(`async css => {
			const place = () => JSON.stringify(document.querySelector(css).getBoundingClientRect()), before = place();
			await new Promise(requestAnimationFrame);
			return place() === before ? JSON.parse(before) : null;
		}`, css)
		return err == nil && result.Value.Unmarshal(&box) == nil && !result.Value.Nil() && box.Width > 0
	})
	return box
}

// reach waits until nothing covers or moves an element, and returns its middle.
func (v *visitor) reach(css string) (at proto.Point) {
	v.t.Helper()
	v.eventually(css+" to be in reach", func() bool {
		result, err := v.page.Eval(`async css => {
			const control = document.querySelector(css), place = () => JSON.stringify(control.getBoundingClientRect());
			control.scrollIntoView({block: "nearest", inline: "nearest"});
			const before = place();
			await new Promise(requestAnimationFrame);
			const box = control.getClientRects()[0], x = box.x + box.width / 2, y = box.y + box.height / 2;
			return place() === before && control.contains(document.elementFromPoint(x, y)) ? {x, y} : null;
		}`, css)
		if err != nil || result.Value.Nil() {
			return false
		}
		at = proto.Point{X: result.Value.Get("x").Num(), Y: result.Value.Get("y").Num()}
		return true
	})
	return at
}

// click clicks or taps a control as a person does, so it must be in sight.
func (v *visitor) click(handle string) {
	v.t.Helper()
	v.clickOn(selector(handle) + ":not(:disabled)")
}

// clickOn is click for the first element that a CSS selector matches.
func (v *visitor) clickOn(css string) {
	v.t.Helper()
	if at := v.reach(css); v.device.touch {
		v.page.Touch.MustTap(at.X, at.Y)
	} else {
		v.page.Mouse.MustMoveTo(at.X, at.Y).MustClick(proto.InputMouseButtonLeft)
	}
}

// touch reports where all fingers are now.
func (v *visitor) touch(kind proto.InputDispatchTouchEventType, fingers ...proto.Point) {
	v.t.Helper()
	points := []*proto.InputTouchPoint{}
	for i, finger := range fingers {
		points = append(points, &proto.InputTouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(i))})
	}
	v.must(proto.InputDispatchTouchEvent{Type: kind, TouchPoints: points}.Call(v.page))
}

// enter replaces a field's text and presses Enter.
func (v *visitor) enter(handle, text string) {
	v.t.Helper()
	v.find(selector(handle) + ":not(:disabled)").MustSelectAllText().MustInput(text)
	v.page.Keyboard.MustType(input.Enter)
}

// choose picks the entry of a list that has a label.
func (v *visitor) choose(handle, label string) {
	v.t.Helper()
	v.waitFor(handle+" to offer "+label, `(css, label) => {
		const list = document.querySelector(css), index = [...list.options].findIndex(o => o.text.includes(label));
		if (index < 0) return false;
		list.selectedIndex = index;
		return list.dispatchEvent(new Event("change", {bubbles: true}));
	}`, selector(handle)+":not(:disabled)", label)
}

// file is a file of the user's.
type file struct{ name, content string }

// upload gives files to a file input.
func (v *visitor) upload(handle string, files ...file) {
	v.t.Helper()
	var paths []string
	for _, f := range files {
		path := filepath.Join(v.t.TempDir(), f.name)
		v.must(os.WriteFile(path, []byte(f.content), 0o600))
		paths = append(paths, path)
	}
	v.find(selector(handle) + ":not(:disabled)").MustSetFiles(paths...)
}

// download presses a control and returns the file that the browser then saves.
func (v *visitor) download(handle string) (saved file) {
	v.t.Helper()
	v.press(handle)
	v.eventually("the download from "+handle, func() bool {
		entries, err := os.ReadDir(v.downloads)
		if err != nil || len(entries) != 1 || strings.HasSuffix(entries[0].Name(), ".crdownload") || entries[0].Name()[0] == '.' {
			return false
		}
		saved.name = entries[0].Name()
		return true
	})
	path := filepath.Join(v.downloads, saved.name)
	data, err := os.ReadFile(path)
	v.must(err)
	v.must(os.Remove(path))
	saved.content = string(data)
	return saved
}

// shareLink presses Share and returns the link.
func (v *visitor) shareLink() string {
	v.t.Helper()
	v.press("share")
	return v.offeredLink()
}

// offeredLink waits for the link in the share card, and returns it.
func (v *visitor) offeredLink() string {
	v.t.Helper()
	v.waitFor("a link to share", `css => document.querySelector(css).value`, selector("share-link"))
	return v.el("share-link").MustProperty("value").Str()
}

// untilStored waits until a stored record holds a text in its name, notes or files.
func (v *visitor) untilStored(part string) {
	v.t.Helper()
	v.waitFor("a stored record with "+part, `part => new Promise(done => {
		const opening = indexedDB.open("tickwerk");
		opening.onsuccess = () => {
			const all = opening.result.transaction("records").objectStore("records").getAll();
			all.onsuccess = () => done(all.result.some(r => (r.head + r.files?.map(f => new TextDecoder().decode(f))).includes(part)));
			opening.result.close();
		};
	})`, part)
}

// trackWorkers runs before each page, and lists the workers that it starts.
const trackWorkers = `window.startedWorkers = [];
	window.Worker = class extends Worker {
		constructor(...args) { super(...args); startedWorkers.push(new WeakRef(this)) }
	}`

// killWorkers ends the tab's workers without a word, as a browser that is short of memory may.
func (v *visitor) killWorkers() {
	v.t.Helper()
	if v.page.MustEval(`() => startedWorkers.splice(0).map(worker => worker.deref()?.terminate()).length`).Int() == 0 {
		v.t.Fatal("there is no worker to kill")
	}
}

// checkAccess fails the test for whatever axe finds on the screen, and if the page scrolls sideways.
func (v *visitor) checkAccess() {
	v.t.Helper()
	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	v.must(err)
	if !v.page.MustEval(`() => "axe" in window`).Bool() {
		_, err = proto.RuntimeEvaluate{Expression: string(axe)}.Call(v.page)
		v.must(err)
	}
	for _, fault := range v.page.MustEval(`async () => {
		const faults = (await axe.run({preload: false, resultTypes: ["violations"]})).violations.map(f => f.id + " at " + f.nodes[0].target + ": " + f.nodes[0].failureSummary);
		const wide = [document.documentElement, document.querySelector("main")].some(e => e.scrollWidth > innerWidth);
		return wide ? [...faults, "the page scrolls sideways"] : faults;
	}`).Arr() {
		v.t.Errorf("%s on %+v: %s", v.page.MustEval(`() => location.hash.slice(0, 40)`).Str(), v.device, fault.Str())
	}
}

// screenshot saves the screen as NAME.png in the folder $SCREENSHOTS, if that is set.
func (v *visitor) screenshot(name string) {
	v.t.Helper()
	if folder := os.Getenv("SCREENSHOTS"); folder != "" {
		v.page.MustScreenshot(filepath.Join(folder, name+".png"))
	}
}
