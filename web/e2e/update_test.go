package e2e

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"io/fs"
	"maps"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"
)

func snapshot(t *testing.T, site fs.FS) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		files[name] = new(fstest.MapFile)
		files[name].Data, err = fs.ReadFile(site, name)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func without(site fstest.MapFS, base string) fstest.MapFS {
	site = maps.Clone(site)
	maps.DeleteFunc(site, func(name string, _ *fstest.MapFile) bool { return path.Base(name) == base })
	return site
}

// nextRelease returns the site as a later build has it: in the folder "next", with the hashes to match.
func nextRelease(t *testing.T) fstest.MapFS {
	t.Helper()
	old := snapshot(t, os.DirFS(dist))
	boots, _ := fs.Glob(old, "*/boot.js")
	folder := path.Dir(boots[0])
	hash := func(data []byte) string {
		sum := sha256.Sum256(data)
		return base64.StdEncoding.EncodeToString(sum[:])
	}
	next := fstest.MapFS{}
	for name, file := range old {
		next[strings.Replace(name, folder, "next", 1)] = &fstest.MapFile{Data: file.Data}
	}
	changes := []string{folder, "next", `"id":"`, `"id":"next`}
	for _, name := range []string{"index.html", "manifest.webmanifest"} {
		next[name].Data = bytes.ReplaceAll(old[name].Data, []byte(folder), []byte("next"))
		changes = append(changes, hash(old[name].Data), hash(next[name].Data))
	}
	next["sw.js"].Data = []byte(strings.NewReplacer(changes...).Replace(string(old["sw.js"].Data)))
	return next
}

// lookForUpdate checks the host as the browser does by itself, and returns the state in which the new version ends up.
func (v *visitor) lookForUpdate() string {
	return v.page.Timeout(patience).MustEval(`async () => {
		const found = (await (await navigator.serviceWorker.ready).update()).installing;
		while (found.state === "installing") await new Promise(changed => found.onstatechange = changed);
		return found.state;
	}`).Str()
}

const runsNextRelease = `() => tickwerk.assets.endsWith("/next/") && document.querySelector(".screen")`

func TestUpdateIsOfferedAndEveryTabSavesAndReloads(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/things", "things")
	v.untilOfflineReady()
	other := v.newTab()
	other.open("#/life?rle=bo$2bo$3o!&w=20&h=15", "life-population")
	other.until("life-population", "5")

	v.site.deploy(nextRelease(t))
	v.lookForUpdate()
	v.open("#/things", "update") // a plain reload keeps the old version, and still makes the offer
	if v.page.MustEval(`() => tickwerk.assets.endsWith("/next/")`).Bool() {
		t.Fatal("the new version took over unasked")
	}
	other.enter("life-goto", "41")
	other.until("life-generation", "41")
	v.press("update")
	v.waitFor("the new version", runsNextRelease)
	other.waitFor("the new version in the other tab", runsNextRelease)
	other.until("life-generation", "41")
	v.waitFor("the old cache to go", `async () => (await caches.keys()).length === 1`)
}

func TestUpdateThatIsHalfUploadedChangesNothing(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/things", "things")
	v.untilOfflineReady()
	cutShort := nextRelease(t)
	cutShort["next/life.wasm"].Data = cutShort["next/life.wasm"].Data[:1000]
	for _, broken := range []fstest.MapFS{without(nextRelease(t), "style.css"), cutShort} {
		v.site.deploy(broken)
		if state := v.lookForUpdate(); state != "redundant" {
			t.Errorf("the broken deploy is %s", state)
		}
	}
	v.open("#/life?rle=3o!&w=9&h=9", "life-population")
	v.until("life-population", "3")
	if v.count("update") > 0 {
		t.Error("the broken deploy is on offer")
	}
}
