package e2e

import (
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
)

// patience is how long a test waits for anything before it fails. It is no speed limit.
const patience = 60 * time.Second

// device is what a visitor uses.
type device struct {
	width, height int
	pixelRatio    float64
	touch         bool
	dark          bool
	reducedMotion bool
	german        bool
}

var (
	desktop = device{width: 1280, height: 800, pixelRatio: 1}
	tablet  = device{width: 820, height: 1180, pixelRatio: 1, touch: true}
	phone   = device{width: 360, height: 740, pixelRatio: 2, touch: true}
)

func (d device) inDark() device   { d.dark = true; return d }
func (d device) inGerman() device { d.german = true; return d }

// visitor is one tab of one user. Its methods fail the test when they cannot
// do their job, and so do the Must methods of its page.
type visitor struct {
	t         testing.TB
	site      *site
	device    device
	profile   *rod.Browser
	page      *rod.Page
	downloads string

	mu     sync.Mutex
	faults []string // uncaught exceptions, panics and breaches of the content security policy
}

// visit returns a user with an empty profile, on a site of their own and a blank tab.
func visit(t testing.TB, d device) *visitor {
	t.Helper()
	return newSite(t).visitor(t, d)
}

// visitor returns another user of the site, who can open the first one's links.
func (s *site) visitor(t testing.TB, d device) *visitor {
	t.Helper()
	browser, err := chromium()
	if err != nil {
		t.Fatal(err)
	}
	return s.visitorIn(t, browser, d)
}

func (s *site) visitorIn(t testing.TB, browser *rod.Browser, d device) *visitor {
	t.Helper()
	profile := browser.WithPanic(func(err any) { t.Helper(); t.Fatal(err) }).MustIncognito()
	t.Cleanup(func() { _ = profile.Close() })
	v := &visitor{t: t, site: s, device: d, profile: profile, downloads: t.TempDir()}
	v.must(proto.BrowserSetDownloadBehavior{
		Behavior: proto.BrowserSetDownloadBehaviorBehaviorAllow, BrowserContextID: profile.BrowserContextID, DownloadPath: v.downloads,
	}.Call(profile))
	v.must(proto.BrowserGrantPermissions{
		BrowserContextID: profile.BrowserContextID,
		Permissions:      []proto.BrowserPermissionType{proto.BrowserPermissionTypeClipboardReadWrite, proto.BrowserPermissionTypeClipboardSanitizedWrite},
	}.Call(profile))
	return v.newTab()
}

// newTab returns the same user in a second tab.
func (v *visitor) newTab() *visitor {
	v.t.Helper()
	tab := &visitor{t: v.t, site: v.site, device: v.device, profile: v.profile, downloads: v.downloads}
	tab.page = v.profile.MustPage().WithPanic(func(err any) { v.t.Helper(); v.t.Fatal(err) })
	tab.use(v.device)
	tab.watchForFaults()
	tab.beforeEachLoad(trackWorkers)
	return tab
}

// use makes the tab behave like a device.
func (v *visitor) use(d device) {
	v.t.Helper()
	v.device = d
	pick := func(on bool, yes, no string) string {
		if on {
			return yes
		}
		return no
	}
	v.page.MustSetViewport(d.width, d.height, d.pixelRatio, d.touch)
	v.page.MustSetUserAgent(&proto.NetworkSetUserAgentOverride{
		UserAgent: v.page.MustEval(`() => navigator.userAgent`).Str(), AcceptLanguage: pick(d.german, "de-DE", "en-GB"),
	})
	v.must(proto.EmulationSetTouchEmulationEnabled{Enabled: d.touch}.Call(v.page))
	v.must(proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(v.page))
	v.must(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{
		{Name: "prefers-color-scheme", Value: pick(d.dark, "dark", "light")},
		{Name: "prefers-reduced-motion", Value: pick(d.reducedMotion, "reduce", "no-preference")},
	}}.Call(v.page))
}

func (v *visitor) watchForFaults() {
	note := func(fault string) {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.faults = append(v.faults, fault)
	}
	page, stop := v.page.WithCancel()
	crashed := false
	go page.EachEvent(
		func(e *proto.RuntimeExceptionThrown) {
			if e.ExceptionDetails.Exception != nil {
				note(e.ExceptionDetails.Exception.Description)
			}
		},
		func(e *proto.RuntimeConsoleAPICalled) {
			// Go prints a panic line by line, and all of it helps.
			if len(e.Args) > 0 {
				line := e.Args[0].Value.Str()
				if crashed = crashed || strings.HasPrefix(line, "panic:") || strings.HasPrefix(line, "fatal error:"); crashed {
					note(line)
				}
			}
		},
		func(e *proto.LogEntryAdded) {
			if e.Entry.Source == proto.LogLogEntrySourceSecurity {
				note(e.Entry.Text)
			}
		},
	)()
	v.t.Cleanup(func() {
		stop()
		if faults := v.takeFaults(); len(faults) > 0 {
			v.t.Errorf("the page reported:\n%s", strings.Join(faults[:min(len(faults), 40)], "\n"))
		}
	})
}

// takeFaults returns the faults so far, which then no longer fail the test.
func (v *visitor) takeFaults() []string {
	v.mu.Lock()
	defer v.mu.Unlock()
	faults := v.faults
	v.faults = nil
	return faults
}

// beforeEachLoad runs a script in the tab before the page's own, until stop is called.
// It spares the blank page between two loads, which has no origin and so no storage.
func (v *visitor) beforeEachLoad(script string) (stop func() error) {
	v.t.Helper()
	stop, err := v.page.EvalOnNewDocument(`if (location.href !== "about:blank") {` + script + "\n}")
	v.must(err)
	return stop
}

func (v *visitor) must(err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

// open loads the app afresh at a fragment or a whole address, and waits for the handle ready.
func (v *visitor) open(link, ready string) {
	v.t.Helper()
	if strings.HasPrefix(link, "#") {
		link = v.site.url + link
	}
	v.page.MustNavigate("about:blank")
	v.load(link)
	v.waitFor("the handle "+ready, `id => !!document.querySelector('[data-testid="' + id + '"]')`, ready)
}

func (v *visitor) load(address string) {
	v.t.Helper()
	_, err := proto.PageNavigate{URL: address}.Call(v.page)
	v.must(err)
}

// follow goes to a fragment within the running app, as a click on a link does.
func (v *visitor) follow(fragment string) {
	v.t.Helper()
	v.page.MustEval(`fragment => { location.hash = fragment }`, fragment)
}

// openNeighbour shows another app on the site's origin.
func (v *visitor) openNeighbour() {
	v.t.Helper()
	address, err := url.Parse(v.site.url)
	v.must(err)
	v.page.MustNavigate("http://" + address.Host + "/neighbour/").MustWaitLoad()
}
