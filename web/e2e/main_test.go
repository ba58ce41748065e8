// Package e2e tests the built site in a real browser, as its users meet it.
//
// The tests serve dist/ (make dist) below a path on loopback, as GitHub Pages
// would. They share one Chromium, and each visitor in it has an empty profile.
// The build tag "bench" adds the benchmarks, and "browsers" Firefox and WebKit.
package e2e

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"

	"tickwerk/web/site/pages"
)

const (
	dist     = "../../dist"
	sitePath = "/class/tickwerk/"
)

var stopChromium = func() {}

func TestMain(m *testing.M) {
	if _, err := os.Stat(dist + "/index.html"); err != nil {
		fmt.Fprintln(os.Stderr, `there is no built site: run "make dist"`)
		os.Exit(1)
	}
	code := m.Run()
	stopChromium()
	os.Exit(code)
}

// chromium starts the shared browser on first use.
var chromium = sync.OnceValues(func() (browser *rod.Browser, err error) {
	browser, stopChromium, err = startChromium("{}")
	return browser, err
})

// startChromium starts a browser with preferences in JSON. $CHROME names one that is not on the path.
func startChromium(preferences string) (browser *rod.Browser, stop func(), err error) {
	path, found := os.LookupEnv("CHROME")
	if !found {
		if path, found = launcher.LookPath(); !found {
			return nil, func() {}, fmt.Errorf("no Chrome or Chromium found: set CHROME")
		}
	}
	l := launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).Preferences(preferences).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update").
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	// Each new window would start renderers for an address bar that nobody sees, at two seconds of processor time.
	l.Append("disable-features", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI")
	address, err := l.Launch()
	if err != nil {
		return nil, func() {}, err
	}
	browser = rod.New().ControlURL(address).NoDefaultDevice()
	if err := browser.Connect(); err != nil {
		return nil, l.Kill, err
	}
	return browser, func() {
		if browser.Close() != nil {
			l.Kill()
		}
		l.Cleanup()
	}, nil
}

// site is a static host whose files can be swapped and whose network can fail.
type site struct {
	url   string // of the app's folder
	files atomic.Pointer[fs.FS]
	down  atomic.Bool
}

func newSite(t testing.TB) *site {
	return newSiteBehind(t, func(pages http.Handler) http.Handler { return pages })
}

// newSiteBehind returns a site whose requests go through a handler of the test's own.
func newSiteBehind(t testing.TB, front func(pages http.Handler) http.Handler) *site {
	s := new(site)
	s.deploy(os.DirFS(dist))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case s.down.Load():
			panic(http.ErrAbortHandler)
		case r.URL.Path == "/neighbour/":
			fmt.Fprint(w, "<!doctype html><title>Another app</title>")
		default:
			front(pages.Handler(*s.files.Load(), sitePath, pages.Lifetime)).ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	s.url = server.URL + sitePath
	return s
}

func (s *site) deploy(files fs.FS) { s.files.Store(&files) }
