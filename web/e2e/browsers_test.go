//go:build browsers

package e2e

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// tour visits all three exhibits. Each stop loads the page afresh.
var tour = []struct{ name, link, script string }{
	{"ladder", "#/ladder?h=4&n=1&seed=1", `
		await until("an arc", () => el("ladder")?.textContent.includes(String.raw` + "`\\/\\/\\/`" + `));
		await until("the font", () => [...document.fonts].some(font => font.status === "loaded"));`},
	{"torus", "#/life?pattern=gosper-glider-gun&w=100&h=100&gen=60", `
		await shows("life-population", "46");
		await press("life-play");
		await until("it to play", () => el("life-generation").dataset.value > 70);`},
	{"large torus", "#/life?soup=50&seed=1&w=2048&h=2048&rule=B3/S2-i34q&gen=1000", `await shows("life-population", "86979");`},
	{"plane", "#/life?rle=bo$3bo$2o2b3o!&gen=1048576", `await shows("life-population", "633");`},
	{"arena", "#/arena?seed=1", `
		await give("arena-open", "Gast.java", "public class Gast extends Rover { public void act() { name = \"Nr. \" + java.util.List.of(4, 2); } }");
		await until("the seat", () => document.querySelector('[data-testid="arena-seat"][data-value="Gast"]'));
		await press("arena-finish");
		await until("the result", () => el("arena-result")?.textContent.includes("Nr. [4, 2]"));`},
	{"things", "#/things", `
		await until("the stored rover", () => document.querySelector('[data-testid="thing"][data-value="Gast"]'));
		await until("the service worker", () => navigator.serviceWorker.controller);`},
}

func TestBrowsers(t *testing.T) {
	for name, start := range map[string]func(t *testing.T, downloads string) otherBrowser{"firefox": startFirefox, "webkit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			downloads := t.TempDir()
			host, browser := newSite(t), start(t, downloads)
			t.Run("tour", func(t *testing.T) { checkTour(t, host, browser, name) })
			t.Run("back button", func(t *testing.T) { checkBackButton(t, host, browser) })
			t.Run("gestures", func(t *testing.T) { checkGestures(t, host, browser) })
			t.Run("longest link", func(t *testing.T) { checkLongestLink(t, host, browser) })
			t.Run("download", func(t *testing.T) { checkDownload(t, host, browser, downloads) })
			agent, _ := browser.evaluate("navigator.userAgent")
			t.Log(agent)
		})
	}
}

func checkTour(t *testing.T, host *site, browser otherBrowser, name string) {
	t.Helper()
	for _, stop := range tour {
		if err := errors.Join(reload(browser, host.url+stop.link), runScript(browser, stop.script)); err != nil {
			t.Errorf("%s: %v", stop.name, err)
		}
		if folder := os.Getenv("SCREENSHOTS"); folder != "" {
			png, err := browser.picture()
			if err = errors.Join(err, os.WriteFile(filepath.Join(folder, name+"-"+stop.name+".png"), png, 0o644)); err != nil {
				t.Error(err)
			}
		}
	}
}

// checkBackButton leaves a page with a change that is not yet stored, which browsers then keep frozen.
// The next page must be able to use the database, and so must the first when it is back.
func checkBackButton(t *testing.T, host *site, browser otherBrowser) {
	t.Helper()
	const addRover = `
		await give("arena-open", "%[1]s.java", "public class %[1]s extends Rover { public void act() {} }");
		await shows("arena-seat", "%[1]s");`
	const listsRover = `await until("%[1]s", () => document.querySelector('[data-testid="thing"][data-value="%[1]s"]'));`
	err := errors.Join(
		reload(browser, host.url+"#/arena?rovers="), runScript(browser, fmt.Sprintf(addRover, "Eilig")),
		browser.navigate(host.url+"?next#/things"), runScript(browser, fmt.Sprintf(listsRover, "Eilig")),
		browser.back(), runScript(browser, `
			await shows("arena-seat", "Eilig");
			location.hash = "#/things";`+fmt.Sprintf(listsRover, "Eilig")+`
			await until("no complaint about storage", () => !el("cannot-save"));
			const copies = document.querySelectorAll('[data-testid="thing"][data-value^="Eilig"]').length;
			if (copies > 1) throw new Error(copies + " copies");`),
	)
	if err != nil {
		t.Errorf("back button: %v", err)
	}
}

func checkLongestLink(t *testing.T, host *site, browser driver) {
	t.Helper()
	script := `await enabled("ladder-play");
		location.href = location.href.replace(/#.*/, () => "` + gliderLink + `&unknown=").padEnd(2 ** 20 - 512, "x");
		await shows("life-population", "5");
		history.replaceState(null, "", "#/life");`
	if err := errors.Join(reload(browser, host.url+"#/ladder"), runScript(browser, script)); err != nil {
		t.Errorf("a link of nearly 1 MiB: %v", err)
	}
}

// checkDownload saves a file that a worker makes, so that it is offered only after the click has been handled.
func checkDownload(t *testing.T, host *site, browser driver, folder string) {
	t.Helper()
	script := `await shows("life-population", "5"); await enabled("life-save-rle");` + fmt.Sprintf(onRealClick, `el("life-save-rle").click()`)
	if err := errors.Join(reload(browser, host.url+gliderLink), runScript(browser, script), browser.click()); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		if paths, _ := filepath.Glob(folder + "/*.rle"); len(paths) > 0 {
			if data, _ := os.ReadFile(paths[0]); strings.Contains(string(data), "bo$2bo$3o!") {
				return
			}
		}
	}
	t.Error("the board was not downloaded")
}
