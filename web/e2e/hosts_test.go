package e2e

import (
	"net/http"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-rod/rod/lib/proto"
)

const gliderLink = "#/life?rle=bo$2bo$3o!"

// quirks are the ways in which real hosts differ from GitHub Pages.
var quirks = map[string]func(pages http.Handler) http.Handler{
	"Go's file server, which redirects index.html": func(http.Handler) http.Handler {
		return http.StripPrefix(strings.TrimSuffix(sitePath, "/"), http.FileServer(http.Dir(dist)))
	},
	"redirects to names without .html, as Cloudflare does": func(pages http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if name, isPage := strings.CutSuffix(r.URL.Path, ".html"); isPage {
				http.Redirect(w, r, strings.TrimSuffix(name, "index"), http.StatusPermanentRedirect)
				return
			}
			if strings.Contains(r.URL.Path, "/help/") {
				r.URL.Path += ".html"
			}
			pages.ServeHTTP(w, r)
		})
	},
	"does not know WebAssembly's media type": func(pages http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if path.Ext(r.URL.Path) == ".wasm" {
				w.Header().Set("Content-Type", "application/octet-stream")
			}
			pages.ServeHTTP(w, r)
		})
	},
}

func TestHostsServeASecondVisitOffline(t *testing.T) {
	t.Parallel()
	for name, quirk := range quirks {
		t.Run(name, func(t *testing.T) {
			v := newSiteBehind(t, quirk).visitor(t, desktop)
			v.open("#/help?page=links", "manual")
			v.untilOfflineReady()
			v.site.down.Store(true)
			v.must(proto.NetworkClearBrowserCache{}.Call(v.page))
			v.open(gliderLink, "life-population")
			v.until("life-population", "5")
			v.follow("#/help?page=ladder")
			v.untilText("manual", "asciicast")
		})
	}
}

func TestDownloadsThatBreakOffAreTriedAgainPastTheCache(t *testing.T) {
	t.Parallel()
	v := newSiteBehind(t, func(pages http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if path.Ext(r.URL.Path) != ".wasm" || r.Header.Get("Pragma") == "no-cache" {
				pages.ServeHTTP(w, r)
				return
			}
			w.Header().Set("Content-Type", "application/wasm")
			w.Header().Set("Content-Length", "1000000")
			_, _ = w.Write([]byte("\x00asm"))
		})
	}).visitor(t, desktop)
	v.open(gliderLink, "life-population")
	v.until("life-population", "5")
	v.untilOfflineReady()
	v.takeFaults() // the browser's complaints about the broken downloads
}

func TestHostsThatLackAFileGetAMessage(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop.inGerman())
	whole := snapshot(t, os.DirFS(dist))
	cutShort := snapshot(t, os.DirFS(dist))
	for name, file := range cutShort {
		if path.Base(name) == "boot.js" {
			file.Data = file.Data[:len(file.Data)/2]
		}
	}
	for _, c := range []struct {
		site  fstest.MapFS
		cause string
	}{
		{without(whole, "boot.js"), "boot.js did not load"},
		{cutShort, "boot.js did not load"},
		{fstest.MapFS{"index.html": whole["index.html"]}, "boot.js did not load"},
		{without(whole, "de.txt"), "de.txt: status 404"},
		{without(whole, "app.wasm"), "app.wasm: status 404"},
	} {
		v.must(proto.NetworkClearBrowserCache{}.Call(v.page))
		v.site.deploy(c.site)
		v.page.MustNavigate("about:blank").MustNavigate(v.site.url + "#/things")
		v.page.Timeout(patience).MustElement(selector("crash") + ":not([hidden])")
		shown := v.page.MustEval(`() => document.body.innerText`).Str()
		if !strings.HasPrefix(shown, "Tickwerk konnte nicht starten\n") || !strings.HasSuffix(shown, c.cause) {
			t.Errorf("want a message that ends in %q, got %q", c.cause, shown)
		}
	}
	v.takeFaults() // the browser's complaints about the broken files
	v.site.deploy(whole)
	v.clickOn("#crash-reload")
	v.el("things")
}

func TestHostsThatLackAScreenLeaveTheLastOne(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	whole := without(snapshot(t, os.DirFS(dist)), "sw.js")
	v.site.deploy(without(whole, "app-life.wasm"))
	v.open("#/things", "things")
	v.clickOn(`nav a[href="#/life"]`)
	v.page.Timeout(patience).MustElementR(selector("error"), "app-life.wasm: status 404")
	v.takeFaults() // the browser's complaint about the file
	v.el("things")

	v.site.deploy(whole)
	v.must(proto.NetworkClearBrowserCache{}.Call(v.page))
	v.follow(gliderLink)
	v.until("life-population", "5")
}

func TestHostsKeepTheStorageOfOtherApps(t *testing.T) {
	t.Parallel()
	const looksExpired = `{"value":1,"expiresAt":"2020-01-01T00:00:00Z"}`
	v := visit(t, desktop)
	v.openNeighbour()
	v.page.MustEval(`entry => localStorage.setItem("session", entry)`, looksExpired)
	v.open("#/things", "things")
	if got := v.page.MustEval(`() => localStorage.getItem("session")`).Str(); got != looksExpired {
		t.Errorf("the other app's entry is %q", got)
	}
}
