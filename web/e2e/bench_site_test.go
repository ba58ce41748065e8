//go:build bench

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

// helloSite builds go-app's hello world behind the plainest loader.
func helloSite(t *testing.T) *site {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "app.wasm")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, "./testdata/hello")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if printed, err := build.CombinedOutput(); err != nil {
		t.Fatal(string(printed), err)
	}
	root, _ := exec.Command("go", "env", "GOROOT").Output()
	files := fstest.MapFS{"index.html": {Data: []byte(`<!doctype html><div></div><script src="wasm_exec.js"></script><script>
		const go = new Go();
		WebAssembly.instantiateStreaming(fetch("app.wasm"), go.importObject).then(({instance}) => go.run(instance));
	</script>`)}}
	for name, path := range map[string]string{"app.wasm": binary, "wasm_exec.js": strings.TrimSpace(string(root)) + "/lib/wasm/wasm_exec.js"} {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	s := newSite(t)
	s.deploy(files)
	return s
}

// start is the way from a link to a first screen.
type start struct {
	name       string
	site       *site
	link       string
	ready      string    // a CSS selector
	cold, warm []float64 // milliseconds, with an empty profile and on the next visit
}

func (s *start) measure(t *testing.T) {
	v := s.site.visitor(t, desktop)
	defer v.page.MustClose()
	v.beforeEachLoad(`window.started = new Promise(done => new MutationObserver((_, observer) => {
		if (document.querySelector('` + s.ready + `')) { done(performance.now()); observer.disconnect() }
	}).observe(document, {childList: true, subtree: true, attributes: true}))`)
	for _, times := range []*[]float64{&s.cold, &s.warm} {
		v.page.MustNavigate("about:blank")
		time.Sleep(500 * time.Millisecond) // for the browser to finish with the page before
		v.page.MustNavigate(s.site.url + s.link).MustWaitLoad()
		*times = append(*times, v.page.MustEval(`() => started`).Num())
		if times == &s.cold {
			time.Sleep(1500 * time.Millisecond) // for the caches to fill
		}
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// Life's Play waits for the worker. The arena's takes a press as soon as the ground is shown, and the rovers follow.
func TestBenchSiteStart(t *testing.T) {
	hello, ours := helloSite(t), newSite(t)
	ours.deploy(snapshot(t, os.DirFS(dist)))
	fmt.Printf("hello world weighs %.2f MB gzipped\n", megabytes(gzippedSizes(snapshot(t, *hello.files.Load()))))
	starts := []*start{
		{name: "hello world", site: hello, ready: selector("hello")},
		{name: "start page", site: ours, link: "#/", ready: selector("home")},
		{name: "ladder", site: ours, link: "#/ladder", ready: selector("ladder")},
		{name: "Life", site: ours, link: "#/life", ready: selector("life-play") + ":enabled"},
		{name: "arena", site: ours, link: "#/arena", ready: selector("arena-play") + ":enabled"},
		{name: "its rovers", site: ours, link: "#/arena", ready: selector("arena-board") + " .rover-hull"},
	}
	for range 9 {
		for _, s := range starts {
			s.measure(t)
		}
	}
	for _, s := range starts {
		cold, warm := median(s.cold), median(s.warm)
		fmt.Printf("%-11s cold %3.0f ms (%.2fx), warm %3.0f ms (%.2fx)\n", s.name, cold, cold/median(starts[0].cold), warm, warm/median(starts[0].warm))
	}
}

// watchMemory makes a script's WebAssembly memory the global goMemory, and tells its size to whoever asks.
const watchMemory = `{
	const instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = async (...args) => {
		const instance = await instantiate(...args);
		if (!instance.exports.mem) return instance; // a part of the page
		self.goMemory = instance.exports.mem;
		self.memoryChannel = new BroadcastChannel("memory");
		if (!self.document) memoryChannel.onmessage = ({data}) => data === "?" && memoryChannel.postMessage(goMemory.buffer.byteLength);
		return instance;
	};
};`

// watchedVisitor is on a site whose page and workers tell the size of their memory.
func watchedVisitor(t *testing.T) *visitor {
	files := without(snapshot(t, os.DirFS(dist)), "sw.js")
	for name, file := range files {
		if strings.HasSuffix(name, "/boot.js") || strings.HasSuffix(name, "/worker.js") {
			file.Data = append([]byte(watchMemory), file.Data...)
		}
	}
	v := visit(t, desktop)
	v.site.deploy(files)
	return v
}

// workerMemory returns the bytes of WebAssembly memory that a watched visitor's workers hold.
func (v *visitor) workerMemory() float64 {
	return v.page.MustEval(`() => new Promise(done => {
		let bytes = 0;
		memoryChannel.onmessage = ({data}) => { bytes += data };
		memoryChannel.postMessage("?");
		setTimeout(() => done(bytes), 500);
	})`).Num()
}

// footprint describes what the tab holds after a garbage collection.
func (v *visitor) footprint() string {
	v.must(proto.HeapProfilerCollectGarbage{}.Call(v.page))
	heap, err := proto.RuntimeGetHeapUsage{}.Call(v.page)
	v.must(err)
	dom, err := proto.MemoryGetDOMCounters{}.Call(v.page)
	v.must(err)
	return fmt.Sprintf("page %.0f MB, workers %.0f MB, JavaScript %.1f MB, %d nodes, %d listeners",
		v.page.MustEval(`() => goMemory.buffer.byteLength`).Num()/1e6, v.workerMemory()/1e6, heap.UsedSize/1e6, dom.Nodes, dom.JsEventListeners)
}

func TestBenchSiteSoak(t *testing.T) {
	for _, exhibit := range [][2]string{
		{"#/ladder?h=40&n=0&ms=30", "ladder"},
		{"#/life?soup=35&seed=1&w=512&h=512&run=1", "life-population"},
		{"#/life?pattern=gosper-glider-gun&run=1", "life-population"},
		{"#/arena?seed=1&run=1", "arena-seat"},
	} {
		v := watchedVisitor(t)
		v.open(exhibit[0], exhibit[1])
		v.page.MustEval(`() => {
			const speed = document.querySelector(".transport-speed input");
			speed.value = speed.max;
			speed.dispatchEvent(new Event("input"));
			setInterval(() => document.querySelector('.transport .play[aria-label="Play"]')?.click(), 500); // a match that has ended starts again
		}`)
		for third := 1; third <= 3; third++ {
			time.Sleep(20 * time.Second)
			fmt.Printf("%s after %d s: %s\n", exhibit[0], 20*third, v.footprint())
		}
		v.page.MustClose()
	}
}

func TestBenchSiteSwitching(t *testing.T) {
	v := watchedVisitor(t)
	v.open("#/", "home")
	for switches := 1; switches <= 200; switches++ {
		screen := siteScreens[switches%4]
		v.follow(screen[0])
		v.waitFor(screen[1], `css => document.querySelector(css)`, selector(screen[1]))
		if switches%40 == 0 {
			fmt.Printf("after %3d switches: %s\n", switches, v.footprint())
		}
	}
}
