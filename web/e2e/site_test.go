package e2e

import (
	"math"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

// siteScreens are all screens, each with a handle that shows it is ready.
var siteScreens = [][2]string{
	{"#/", "home"}, {"#/ladder", "ladder"}, {"#/life", "life-population"}, {"#/arena", "arena-seat"},
	{"#/tournament", "tournament-status"}, {"#/things", "things"}, {"#/help?page=arena", "manual"},
}

func (v *visitor) untilOfflineReady() {
	v.t.Helper()
	v.waitFor("the service worker", `() => navigator.serviceWorker.controller?.state === "activated"`)
}

func TestSiteWorksOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.openNeighbour()
	v.page.MustEval(`() => caches.open("neighbour").then(() => null)`)
	v.open("#/help?page=links", "manual")
	v.untilOfflineReady()
	v.site.down.Store(true)
	v.must(proto.NetworkClearBrowserCache{}.Call(v.page))

	v.open(v.site.url+"index.html?from=mail#/life?pattern=gosper-glider-gun&w=100&h=100&gen=60", "life-population")
	v.until("life-population", "46")
	v.follow("#/arena")
	v.press("arena-finish")
	v.el("arena-result")
	v.follow("#/help?page=ladder")
	v.untilText("manual", "asciicast")
	v.follow("#/ladder?h=2&n=1")
	if gif := v.download("ladder-save-gif"); !strings.HasPrefix(gif.content, "GIF89a") {
		t.Errorf("%s is no GIF", gif.name)
	}
	if link := v.shareLink(); !strings.HasPrefix(link, v.site.url+"#/ladder?") {
		t.Errorf("the link %s does not name the site's folder", link)
	}
	if !v.page.MustEval(`() => caches.has("neighbour")`).Bool() {
		t.Error("another app's cache is gone")
	}
}

func TestSiteIsInstallable(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/things", "things")
	report, err := proto.PageGetInstallabilityErrors{}.Call(v.page)
	v.must(err)
	for _, fault := range report.InstallabilityErrors {
		if fault.ErrorID != "in-incognito" {
			t.Errorf("not installable: %s", fault.ErrorID)
		}
	}
}

func TestSiteSurvivesAnyAddress(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/ladder?h=5%", "ladder")
	v.untilText("error", "h=5%")
	for _, c := range [][2]string{
		{"#/nowhere%zz%2", "no page “/nowhere%zz%2”"},
		{"#/<img src=x id=injected>", "<img src=x id=injected>"},
		{"#/?lang=fr", "lang=fr"},
		{"#/help?page=../../x", "no page “../../x”"},
		{"#/ladder?seed=" + strings.Repeat("9", 100_000), "seed=999"},
	} {
		v.follow(c[0])
		v.untilText("error", c[1])
	}
	v.follow("#/ladder?unknown=1")
	v.untilGone("error")
	if v.page.MustEval(`() => !!document.getElementById("injected")`).Bool() {
		t.Error("an address became markup")
	}
}

func TestSiteGoesBackAndForward(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/", "home")
	v.clickOn(`.home-exhibit[href="#/ladder"]`)
	v.enter("ladder-height", "9")
	v.clickOn(`nav a[href="#/things"]`)
	v.el("things")
	v.page.MustEval(`() => history.back()`)
	v.waitFor("the ladder as it was left", `() => document.querySelector('[data-testid="ladder-height"]').value === "9"`)
	v.page.MustEval(`() => history.back()`)
	v.el("home")
	v.page.MustEval(`() => history.forward()`)
	v.el("ladder")
}

func TestSiteLanguageFollowsLinkThenChoiceThenBrowser(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop.inGerman())
	speaks := func(language, heading string) {
		t.Helper()
		v.untilText("things", heading)
		if got := v.page.MustEval(`() => document.documentElement.lang`).Str(); got != language {
			t.Errorf("the page's language is %s, want %s", got, language)
		}
	}
	v.open("#/things", "things")
	speaks("de", "Meine Sachen")
	v.click("language")
	speaks("en", "My things")
	v.untilStored(`"value":"en"`)
	v.open("#/things", "things")
	speaks("en", "My things")
	v.follow("#/things?lang=de")
	speaks("de", "Meine Sachen")
	v.follow("#/help?page=java")
	v.untilText("manual", "Java")
}

func TestSiteManualFindsEnglishHeadingsInGerman(t *testing.T) {
	t.Parallel()
	v := visit(t, phone.inGerman())
	showsHeading := func(text string) {
		t.Helper()
		v.waitFor("the heading "+text+" in sight", `text => [...document.querySelectorAll(".manual h2")].some(heading => {
			const {top, bottom} = heading.getBoundingClientRect();
			return heading.textContent.includes(text) && top >= 0 && bottom <= innerHeight;
		})`, text)
	}
	v.open("#/help?page=things&at=formats", "manual")
	showsHeading("Formate")
	v.follow("#/help?page=things.de&at=auf-dem-home-bildschirm")
	showsHeading("Home-Bildschirm")
	v.follow(`#/help?page=things&at="]\`)
	v.untilText("manual", "Sicherungen")
}

func TestSiteSaysWhereItHasCrashed(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop.inGerman())
	v.open("#/things", "things")
	v.page.MustEval(`() => { document.createElement = () => { throw new Error("broken on purpose") } }`)
	v.page.MustEval(`() => { location.hash = "#/ladder" }`)
	v.page.Timeout(patience).MustWait(`() => document.body.innerText.includes("Tickwerk ist abgestürzt")`)
	if cause := v.find("#crash-cause").MustText(); !regexp.MustCompile(`broken on purpose.*\.go:\d+`).MatchString(cause) {
		t.Errorf("the report is %q", cause)
	}
	v.clickOn("#crash-reload")
	v.page.Timeout(patience).MustElement(selector("ladder"))
	if len(v.takeFaults()) == 0 {
		t.Error("the crash left no trace in the console")
	}
}

func TestSiteScreensAreAccessible(t *testing.T) {
	t.Parallel()
	for _, d := range []device{desktop, phone.inDark().inGerman()} {
		d.reducedMotion = true
		v := visit(t, d)
		v.open("#/things", "things")
		for _, screen := range siteScreens {
			v.follow(screen[0])
			v.find(selector(screen[1]) + ":not(:empty)")
			v.checkAccess()
		}
		v.follow("#/ladder")
		v.shareLink()
		v.checkAccess()
		v.click("share-enlarge")
		v.el("dialog-close")
		v.checkAccess()
	}
}

// Go's runtime, our timers and our frames all come through these three functions.
const countWakeUps = `window.wakeUps = 0;
	for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
		const real = window[name];
		window[name] = (callback, ...rest) => real((...args) => { wakeUps++; callback(...args) }, ...rest);
	}`

func TestSiteRestsWhenPaused(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.beforeEachLoad(countWakeUps)
	v.open("#/", "home")
	for link, play := range map[string]string{
		"#/ladder": "ladder-play", "#/life?soup=30&seed=1&w=64&h=64&run=1": "life-play", "#/arena?seed=1&run=1": "arena-play",
	} {
		v.follow(link)
		v.find(selector(play) + `[aria-label="Pause"]`)
		v.press(play)
		v.find(selector(play) + `[aria-label="Play"]`)
		v.eventually(link+" to rest for a second", func() bool {
			before := v.page.MustEval(`() => wakeUps`).Int()
			time.Sleep(time.Second)
			return v.page.MustEval(`() => document.getAnimations().length + wakeUps`).Int() == before
		})
	}
}

func TestSiteShowsProgressWhileItLoads(t *testing.T) {
	t.Parallel()
	v := visit(t, phone)
	throttle := func(bytesASecond float64) {
		v.must(proto.NetworkEmulateNetworkConditions{DownloadThroughput: bytesASecond, UploadThroughput: -1}.Call(v.page))
	}
	v.must(proto.NetworkEnable{}.Call(v.page))
	throttle(200e3)
	v.load(v.site.url)
	v.waitFor("a painted page with a bar that has moved", `() => {
		const bar = document.getElementById("loading-bar");
		return bar.value > 0 && bar.value < bar.max && performance.getEntriesByName("first-contentful-paint").length;
	}`)
	throttle(-1)
	v.el("home")
}

func TestScreensThatWereLeftAreFreed(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/", "home")
	fewest := math.MaxInt
	for switches := 1; switches <= 48; switches++ {
		screen := siteScreens[switches%4]
		v.follow(screen[0])
		v.waitFor(screen[1], `css => !!document.querySelector(css)`, selector(screen[1])) // a handle would keep the screen
		if switches > 24 && switches%4 == 0 {                                             // by now Go has collected, which the browser must wait for
			v.must(proto.HeapProfilerCollectGarbage{}.Call(v.page))
			dom, err := proto.MemoryGetDOMCounters{}.Call(v.page)
			v.must(err)
			fewest = min(fewest, dom.Nodes)
		}
	}
	if fewest > 2500 {
		t.Errorf("at least %d nodes stay, where a screen has about 1,000", fewest)
	}
}
