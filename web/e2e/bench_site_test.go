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

// startTimes returns the median milliseconds from navigation to a handle, with an empty profile and on later visits.
func startTimes(t *testing.T, s *site, link, ready string) (cold, warm float64) {
	const runs = 5
	var colds, warms []float64
	for range runs {
		v := s.visitor(t, desktop)
		v.beforeEachLoad(`window.started = new Promise(done => new MutationObserver((_, observer) => {
			if (document.querySelector('` + selector(ready) + `')) { done(performance.now()); observer.disconnect() }
		}).observe(document, {childList: true, subtree: true, attributes: true}))`)
		start := func() float64 {
			v.page.MustNavigate("about:blank").MustNavigate(s.url + link).MustWaitLoad()
			ms := v.page.MustEval(`() => started`).Num()
			time.Sleep(1500 * time.Millisecond) // for the caches to fill
			return ms
		}
		colds, warms = append(colds, start()), append(warms, start())
		v.page.MustClose()
	}
	return slices.Sorted(slices.Values(colds))[runs/2], slices.Sorted(slices.Values(warms))[runs/2]
}

func TestBenchSiteStart(t *testing.T) {
	hello := helloSite(t)
	fmt.Printf("download, gzipped: %.2f MB (hello world %.2f MB)\n", float64(gzippedSize(t, os.DirFS(dist)))/1e6, float64(gzippedSize(t, *hello.files.Load()))/1e6)
	peerCold, peerWarm := startTimes(t, hello, "", "hello")
	fmt.Printf("start of hello world: cold %.0f ms, warm %.0f ms\n", peerCold, peerWarm)
	for _, screen := range siteScreens[:4] {
		cold, warm := startTimes(t, newSite(t), screen[0], screen[1])
		fmt.Printf("start of %-9s cold %.0f ms (%.2fx), warm %.0f ms (%.2fx)\n", screen[0], cold, cold/peerCold, warm, warm/peerWarm)
	}
}

// watchMemory makes a script's WebAssembly memory the global goMemory, and tells its size to whoever asks.
const watchMemory = `{
	const instantiate = WebAssembly.instantiateStreaming;
	WebAssembly.instantiateStreaming = async (...args) => {
		const result = await instantiate(...args);
		self.goMemory = result.instance.exports.mem;
		self.memoryChannel = new BroadcastChannel("memory");
		if (!self.document) memoryChannel.onmessage = ({data}) => data === "?" && memoryChannel.postMessage(goMemory.buffer.byteLength);
		return result;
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
