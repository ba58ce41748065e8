//go:build bench

package e2e

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// javaRounds is as long as a rover can turn on the spot and stay within a match's steps.
const javaRounds = 400

var javaWorkloads = []string{"Search", "Sort", "Words", "Letters", "Tables", "Recursion", "Orbits", "Streams"}

const workloadFolder = "../../engines/arena/java/testdata/workloads"

// timedOnJVM returns the sum of a workload's rounds, and their time without the JVM's start.
func timedOnJVM(t *testing.T, name string) (sum string, took time.Duration) {
	dir := t.TempDir()
	main := filepath.Join(dir, "Main.java")
	err := os.WriteFile(main, fmt.Appendf(nil, `public class Main { public static void main(String[] args) {
		long began = System.nanoTime(), sum = 0;
		%s work = new %[1]s();
		for (int n = 0; n < %d; n++) sum += work.round(n);
		System.out.print(sum + " " + (System.nanoTime() - began));
	} }`, name, javaRounds), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("javac", "-d", dir, main, filepath.Join(workloadFolder, name+".java")).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	out, err := exec.Command("java", "-Xint", "-cp", dir, "Main").Output()
	if err != nil {
		t.Fatal(err)
	}
	sum, nanoseconds, _ := strings.Cut(string(out), " ")
	n, err := strconv.Atoi(nanoseconds)
	if err != nil {
		t.Fatal(err)
	}
	return sum, time.Duration(n)
}

// timeAnswers is for a worker. It adds to each message the name of the request, and the milliseconds since that came.
const timeAnswers = `{
	const requests = new Map(), post = self.postMessage;
	addEventListener("message", ({ data }) => requests.set(data.id, { request: data.name, began: performance.now() }));
	self.postMessage = (message, transfer) => {
		const { request, began } = requests.get(message.id) ?? {};
		post.call(self, { ...message, request, took: performance.now() - began }, transfer);
	};
};`

// timingVisitor has the global workerTimes, with the time that a worker has taken for the latest request of each name.
func timingVisitor(t *testing.T) *visitor {
	files := without(snapshot(t, os.DirFS(dist)), "sw.js")
	for name, file := range files {
		if strings.HasSuffix(name, "/worker.js") {
			file.Data = append([]byte(timeAnswers), file.Data...)
		}
	}
	v := visit(t, desktop)
	v.site.deploy(files)
	v.beforeEachLoad(`window.workerTimes = {};
		window.Worker = class extends Worker {
			constructor(...args) { super(...args); this.addEventListener("message", ({ data }) => { workerTimes[data.request] = data.took }) }
		}`)
	return v
}

// timedInArena runs a workload as a rover. The time is all that the worker takes for the match.
// So it includes the referee, checking the library's methods, and compiling and translating all code.
func (v *visitor) timedInArena(name, class, turn string) (sum string, took time.Duration) {
	source, err := os.ReadFile(filepath.Join(workloadFolder, name+".java"))
	v.must(err)
	v.page.MustEval(`() => { location.hash = "#/arena?rovers=&seed=1" }`)
	v.untilArenaSeats("")
	v.upload("arena-open", arenaField, file{name + ".java", string(source)}, arenaRover(class, fmt.Sprintf(`%s work = new %[1]s(); int n; long sum;
		public void act() {
			if (n == %d) return;
			%s
			sum += work.round(n++);
			if (n == %[2]d) System.out.print(sum);
		}`, name, javaRounds, turn)))
	v.untilArenaSeats(class)
	v.press("arena-finish")
	v.el("arena-result")
	milliseconds := v.page.MustEval(`() => workerTimes["arena.run"]`).Num()
	return v.download("arena-save-console").content, time.Duration(milliseconds * float64(time.Millisecond))
}

// Each workload runs in a fresh tab, while the browser still compiles the page and the worker. Then it runs there
// again as another rover, like a pupil's next try. That one's code differs, so nothing of its translation is cached.
func TestBenchJava(t *testing.T) {
	tries := []struct{ what, class, turn string }{
		{"a tab's first match", "First", `drehe("links");`},
		{"its second", "Second", `if (n >= 0) drehe("rechts");`},
	}
	products := []float64{1, 1}
	for _, name := range javaWorkloads {
		want, jvm := timedOnJVM(t, name)
		line := fmt.Sprintf("%-9s java -Xint %4d ms", name, jvm.Milliseconds())
		v := timingVisitor(t)
		v.open("#/arena?rovers=", "arena-board")
		for i, try := range tries {
			got, arena := v.timedInArena(name, try.class, try.turn)
			if got != want {
				t.Errorf("%s sums to %q, on the JVM to %s", name, got, want)
			}
			ratio := arena.Seconds() / jvm.Seconds()
			products[i] *= ratio
			line += fmt.Sprintf("; %s %4d ms, %.2f times that", try.what, arena.Milliseconds(), ratio)
		}
		v.page.MustClose()
		t.Log(line)
	}
	for i, try := range tries {
		t.Logf("geometric mean for %s: %.2f (target: each below 1)", try.what, math.Pow(products[i], 1/float64(len(javaWorkloads))))
	}
}

// longRover returns a rover of at least 500 lines, as dense as the workloads are.
func longRover(t *testing.T) string {
	var classes strings.Builder
	for n := 0; strings.Count(classes.String(), "\n") < 500; n++ {
		name := [...]string{"Search", "Sort", "Words"}[n%3]
		source, err := os.ReadFile(filepath.Join(workloadFolder, name+".java"))
		if err != nil {
			t.Fatal(err)
		}
		_, class, _ := strings.Cut(string(source), "class "+name)
		fmt.Fprintf(&classes, "static class Part%d%s", n, strings.ReplaceAll(class, name+"(", fmt.Sprintf("Part%d(", n)))
	}
	return "import java.util.*;\n" + arenaRover("Long500", "public void act() { }\n"+classes.String()).content
}

// The time runs from the page's request to the worker's answer. The editor waits for a pause in typing before it asks.
func TestBenchJavaKeystroke(t *testing.T) {
	v := visit(t, desktop)
	v.beforeEachLoad(`{
		window.checkTimes = [];
		const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (request, transfer) {
			const began = performance.now();
			if (request.name === "arena.check") this.addEventListener("message", ({ data }) => {
				if (data.id === request.id) checkTimes.push(performance.now() - began);
			});
			post.call(this, request, transfer);
		};
	}`)
	source := longRover(t)
	v.arenaSeat(arenaField, file{"Long500.java", source})
	v.press("arena-edit")
	v.el("arena-fine")
	v.inEditor(".cm-content", "").MustFocus()
	var times []float64
	for range 15 {
		before := v.page.MustEval(`() => checkTimes.length`).Int()
		v.page.MustInsertText(" ")
		v.waitFor("the check", `n => checkTimes.length > n`, before)
		times = append(times, v.page.MustEval(`() => checkTimes.at(-1)`).Num())
	}
	v.el("arena-fine")
	first := times[0]
	slices.Sort(times)
	t.Logf("checking %d lines after a keystroke: first %.0f ms, median %.0f ms, slowest %.0f ms",
		strings.Count(source, "\n"), first, times[len(times)/2], times[len(times)-1])
}
