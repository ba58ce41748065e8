package e2e

import (
	"archive/zip"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

// frozenBackup holds a rover with a helper and an earlier version, two patterns, a deleted map and the language German.
func frozenBackup(t *testing.T) file {
	t.Helper()
	data, err := os.ReadFile("../../app/internal/store/testdata/backup-1.zip")
	if err != nil {
		t.Fatal(err)
	}
	return file{"backup.zip", string(data)}
}

// unzipped returns the contents of a zip's files, by their paths.
func unzipped(t testing.TB, archive file) map[string]string {
	t.Helper()
	r, err := zip.NewReader(strings.NewReader(archive.content), int64(len(archive.content)))
	if err != nil {
		t.Fatal(err)
	}
	contents := map[string]string{}
	for _, f := range r.File {
		data, err := fs.ReadFile(r, f.Name)
		if err != nil {
			t.Fatal(err)
		}
		contents[f.Name] = string(data)
	}
	return contents
}

func (v *visitor) untilCount(handle string, want int) {
	v.t.Helper()
	v.waitFor("the right number of "+handle, `(css, want) => document.querySelectorAll(css).length === want`, selector(handle), want)
}

// inDatabase runs a function with the app's object store, and returns what its request yields, as JSON.
func (v *visitor) inDatabase(request string) string {
	v.t.Helper()
	return v.page.MustEval(`() => new Promise(done => {
		const opening = indexedDB.open("tickwerk");
		opening.onsuccess = () => {
			const transaction = opening.result.transaction("records", "readwrite");
			const request = (` + request + `)(transaction.objectStore("records"));
			transaction.oncomplete = () => done(JSON.stringify(request.result));
			opening.result.close();
		};
	})`).Str()
}

var keptRover = file{"Meiner.java", "public class Meiner extends Rover { public void act() { fahre(); } } // Hügel"}

func TestThingsMoveToAnotherDeviceInABackup(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/things", "things-empty")
	v.follow("#/arena?rovers=")
	v.upload("arena-open", keptRover)
	v.until("arena-seat", "Meiner")
	v.follow("#/things")
	v.until("thing", "Meiner")
	backup := v.download("things-backup")
	if got := unzipped(t, backup)["rovers/Meiner/Meiner.java"]; got != keptRover.content {
		t.Errorf("the backup holds %q", got)
	}

	other := v.site.visitor(t, phone)
	other.open("#/things?lang=en", "things")
	other.upload("things-restore", file{"notes.zip", "PK but no zip"})
	other.untilText("error", "notes.zip: This is not a Tickwerk backup")
	other.upload("things-restore", backup)
	other.until("thing", "Meiner")
	other.upload("things-restore", backup)
	other.untilText("news", "already here")
	other.screenshot("things-phone")
	other.click("thing-open")
	other.until("arena-seat", "Meiner")
}

func TestThingsComeFromABackupThatMacOSZippedAgain(t *testing.T) {
	t.Parallel()
	var packed strings.Builder
	w := zip.NewWriter(&packed)
	for name, content := range map[string]string{
		"tickwerk.json": `{"format": 1, "things": [{"id": "m", "kind": "map", "name": "Hügel", "files": [{"name": "a"}], "paths": ["Hügel/a"]}]}`,
		"Hu\u0308gel/a": ">.G",
	} {
		f, _ := w.Create(name)
		_, _ = f.Write([]byte(content))
	}
	_ = w.Close()
	v := visit(t, desktop)
	v.open("#/things", "things")
	v.upload("things-restore", file{"backup.zip", packed.String()})
	v.until("thing", "Hügel")
}

func TestThingsHaveAWasteBasketAndVersions(t *testing.T) {
	t.Parallel()
	v := visit(t, tablet.inDark())
	v.open("#/things?lang=en", "things")
	v.upload("things-restore", frozenBackup(t))
	v.untilCount("thing", 3)
	v.untilCount("deleted-thing", 1)
	v.screenshot("things")
	v.checkAccess()

	v.click("thing-delete")
	v.untilCount("deleted-thing", 2)
	v.click("things-undo")
	v.until("thing", "Sammler")

	v.click("thing-versions")
	v.el("version-revert")
	v.checkAccess()
	v.click("version-revert")
	v.untilGone("version-revert")
	if got := v.download("thing-download"); got != (file{"Sammler.java", "class Sammler {}"}) {
		t.Errorf("the rover is now %+v", got)
	}
	v.click("thing-versions")
	v.untilCount("version-revert", 2)
	v.click("dialog-close")

	v.press("things-empty-basket")
	v.click("things-confirm")
	v.untilGone("deleted-thing")
	v.open("#/things", "things")
	if v.count("thing") != 3 || v.count("deleted-thing") != 0 {
		t.Errorf("after a reload there are %d things, and %d in the basket", v.count("thing"), v.count("deleted-thing"))
	}
}

func TestThingsCanBeRenamedRightBeforeAReload(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/things?lang=en", "things")
	v.upload("things-restore", frozenBackup(t))
	v.click("thing-rename")
	v.enter("things-rename-name", " ")
	v.untilText("error", "Enter a name")
	v.screenshot("things-rename")
	v.checkAccess()
	// From here on the database never answers, so only the journal can keep the name.
	v.page.MustEval(`() => { IDBDatabase.prototype.transaction = () => ({addEventListener() {}, objectStore: () => ({get: () => new EventTarget()})}) }`)
	v.enter("things-rename-name", "<b>Gleiter</b>")
	v.untilGone("things-rename")
	v.open("#/things", "things")
	v.waitFor("the new name", `css => [...document.querySelectorAll(css)].some(a => a.textContent === "<b>Gleiter</b>")`, selector("thing-open"))
	v.waitFor("an empty journal", `() => !Object.keys(localStorage).some(key => key.startsWith("tickwerk.journal."))`)
}

func TestThingsCanBeRemovedFromASharedComputer(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/life?soup=30&seed=1&w=64&h=64&run=1", "life-population")
	other := v.newTab()
	other.open("#/things", "things")
	other.upload("things-restore", frozenBackup(t))
	other.until("thing", "Sammler")
	other.click("things-remove")
	other.click("things-confirm")
	other.el("things-empty")
	v.el("things-empty")
	if left := other.inDatabase(`records => records.getAllKeys()`); left != "[]" {
		t.Errorf("still stored: %s", left)
	}
}

func TestThingsThatAreDamagedOrNewerStayUntouched(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/things?lang=en", "things")
	v.upload("things-restore", frozenBackup(t))
	v.untilCount("thing", 3)
	v.inDatabase(`records => {
		records.put("no record at all", "rubbish");
		records.put({format: 99, kind: "rover", saved: 2e12, head: "from the future"}, "future");
		const glider = records.get("p1");
		glider.onsuccess = () => { glider.result.files[0][0] ^= 1; records.put(glider.result, "p1") };
		return glider;
	}`)
	stored := func() string {
		return v.inDatabase(`records => records.get("future")`) + v.inDatabase(`records => records.get("p1")`)
	}
	before := stored()

	v.open("#/arena?lang=en", "arena-seat")
	v.untilText("news", "kept untouched")
	v.follow("#/things?lang=en")
	v.untilText("things-unreadable", "2 stored things are damaged")
	v.untilText("things-unreadable", "1 stored thing comes from a newer version")
	v.until("thing", "Sammler")
	v.upload("things-restore", frozenBackup(t)) // brings the glider back beside the damaged one
	v.untilText("news", "1 thing restored")
	if after := stored(); after != before {
		t.Errorf("they changed from\n%s\nto\n%s", before, after)
	}
	if got := unzipped(t, v.download("things-backup"))["unreadable/1/part-1.txt"]; got != "from the future" {
		t.Errorf("the backup holds %q of the newer record", got)
	}
}

func TestThingsSurviveStorageThatIsFull(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	origin := strings.TrimSuffix(v.site.url, sitePath)
	v.openNeighbour()
	v.must(proto.StorageOverrideQuotaForOrigin{Origin: origin, QuotaSize: new(1.0)}.Call(v.page))
	v.workWithoutStorage("storage is full", func() { v.must(proto.StorageOverrideQuotaForOrigin{Origin: origin}.Call(v.page)) })
}

func TestThingsSurviveStorageThatIsForbidden(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.beforeEachLoad(`for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
		const real = window[name];
		Object.defineProperty(window, name, {configurable: true, get() {
			if (window.allowed) return real;
			throw new DOMException("denied", "SecurityError");
		}});
	}`)
	v.workWithoutStorage("does not let Tickwerk save", func() { v.page.MustEval(`() => { window.allowed = true }`) })
}

// The browser's own setting also forbids locks, caches and the service worker.
func TestThingsWorkInABrowserThatBlocksSiteData(t *testing.T) {
	t.Parallel()
	browser, stop, err := startChromium(`{"profile": {"default_content_setting_values": {"cookies": 2}}}`)
	t.Cleanup(stop)
	if err != nil {
		t.Fatal(err)
	}
	v := newSite(t).visitorIn(t, browser, desktop)
	v.open("#/life?pattern=gosper-glider-gun&gen=60", "life-population")
	v.lifeCells(46)
	v.follow("#/arena?rovers=")
	v.rescueWork("does not let Tickwerk save")
	v.press("arena-finish")
	v.el("arena-result")
	v.follow("#/things")
	v.until("thing", "Meiner")
}

// rescueWork opens a rover in the arena, and expects a message and a download that holds it.
func (v *visitor) rescueWork(message string) {
	v.t.Helper()
	v.upload("arena-open", keptRover)
	v.until("arena-seat", "Meiner")
	v.untilText("cannot-save", message)
	if got := unzipped(v.t, v.download("banner-backup"))["rovers/Meiner/Meiner.java"]; got != keptRover.content {
		v.t.Errorf("the download holds %q", got)
	}
}

// workWithoutStorage expects that work can be rescued, and is saved after all once storage is mended.
func (v *visitor) workWithoutStorage(message string, mend func()) {
	v.t.Helper()
	v.open("#/arena?rovers=", "arena-board")
	v.rescueWork(message)
	mend()
	v.follow("#/things")
	v.until("thing", "Meiner")
	v.untilGone("cannot-save")
	v.untilStored("Hügel")
}

func TestThingsWithoutABackupEarnAReminder(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/arena?rovers=", "arena-board")
	v.upload("arena-open", keptRover)
	v.untilStored("Hügel")
	if v.count("backup-due") > 0 {
		t.Error("the reminder comes at once")
	}
	v.beforeEachLoad(`const Real = Date, shift = 3600e3;
		window.Date = class extends Real {
			constructor(...args) { super(...(args.length ? args : [Real.now() + shift])) }
			static now() { return Real.now() + shift }
		}`)
	v.open("#/things", "backup-due")
	v.download("banner-backup")
	v.untilGone("backup-due")
}
