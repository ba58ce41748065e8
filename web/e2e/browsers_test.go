//go:build browsers

package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

// tourMoves are what the scripts of the tour are written in.
const tourMoves = `
	const el = id => document.querySelector('[data-testid="' + id + '"]');
	const until = async (what, holds) => {
		for (const deadline = Date.now() + 60000; !await holds(); await new Promise(go => setTimeout(go, 20))) {
			if (el("error")) throw new Error(el("error").textContent);
			if (!el("crash").hidden) throw new Error(el("crash").textContent);
			if (Date.now() > deadline) throw new Error("waited in vain for " + what);
		}
	};
	const shows = (id, value) => until(id + " = " + value, () => el(id)?.dataset.value === value);
	const press = async id => { await until(id, () => el(id) && !el(id).disabled); el(id).click() };
	const give = async (id, name, text) => {
		await until(id, () => el(id) && !el(id).disabled);
		const parcel = new DataTransfer();
		parcel.items.add(new File([text], name));
		el(id).files = parcel.files;
		el(id).dispatchEvent(new Event("change", {bubbles: true}));
	};
`

// tour visits all three exhibits. Each stop loads the page afresh.
var tour = []struct{ name, link, script string }{
	{"ladder", "#/ladder?h=4&n=1&seed=1", `
		await until("an arc", () => el("ladder")?.textContent.includes(String.raw` + "`\\/\\/\\/`" + `));
		await until("the font", () => [...document.fonts].some(font => font.status === "loaded"));`},
	{"torus", "#/life?pattern=gosper-glider-gun&w=100&h=100&gen=60", `
		await shows("life-population", "46");
		await press("life-play");
		await until("it to play", () => el("life-generation").dataset.value > 70);`},
	{"plane", "#/life?rle=bo$3bo$2o2b3o!&gen=1048576", `await shows("life-population", "633");`},
	{"arena", "#/arena?seed=1", `
		await give("arena-open", "Gast.java", "public class Gast extends Rover { public void act() { name = \"Nr. \" + java.util.List.of(4, 2); } }");
		await until("the seat", () => document.querySelector('[data-testid="arena-seat"][data-value="Gast"]'));
		await press("arena-finish");
		await until("the result", () => el("arena-result")?.textContent.includes("Nr. [4, 2]"));
		await new Promise(go => setTimeout(go, 1500));`},
	{"things", "#/things", `
		await until("the stored rover", () => document.querySelector('[data-testid="thing"][data-value="Gast"]'));
		await until("the service worker", () => navigator.serviceWorker.controller);`},
}

func TestBrowsers(t *testing.T) {
	for name, start := range map[string]func(*testing.T) driver{"firefox": startFirefox, "webkit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			host, browser := newSite(t), start(t)
			for _, stop := range tour {
				err := errors.Join(browser.navigate("about:blank"), browser.navigate(host.url+stop.link))
				outcome, failure := browser.evaluate(`(async () => {` + tourMoves + stop.script + `})().then(() => "ok", String)`)
				if err = errors.Join(err, failure); err != nil || outcome != "ok" {
					t.Errorf("%s: %s (%v)", stop.name, outcome, err)
				}
				if folder := os.Getenv("SCREENSHOTS"); folder != "" {
					png, err := browser.picture()
					if err = errors.Join(err, os.WriteFile(filepath.Join(folder, name+"-"+stop.name+".png"), png, 0o644)); err != nil {
						t.Error(err)
					}
				}
			}
			agent, _ := browser.evaluate("navigator.userAgent")
			t.Log(agent)
		})
	}
}
