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

// timedInArena runs a workload as a rover in a fresh tab. The time is all from
// pressing Finish to the result: the referee, the page and the browser's warming up count too.
func timedInArena(t *testing.T, name string) (sum string, took time.Duration) {
	source, err := os.ReadFile(filepath.Join(workloadFolder, name+".java"))
	if err != nil {
		t.Fatal(err)
	}
	v := visit(t, desktop)
	defer v.page.MustClose()
	v.arenaSeat(arenaField, file{name + ".java", string(source)}, arenaRover("Worker", fmt.Sprintf(`%s work = new %[1]s(); int n; long sum;
		public void act() {
			if (n == %d) return;
			drehe("links");
			sum += work.round(n++);
			if (n == %[2]d) System.out.print(sum);
		}`, name, javaRounds)))
	v.untilArenaSeats("Worker")
	v.waitFor("Finish to be enabled", `css => !document.querySelector(css).disabled`, selector("arena-finish"))
	milliseconds := v.page.MustEval(`(finish, result) => new Promise(done => {
		const began = performance.now();
		new MutationObserver(() => document.querySelector(result) && done(performance.now() - began))
			.observe(document.body, { childList: true, attributes: true, subtree: true });
		document.querySelector(finish).click();
	})`, selector("arena-finish"), selector("arena-result")).Num()
	return v.download("arena-save-console").content, time.Duration(milliseconds * float64(time.Millisecond))
}

func TestBenchJava(t *testing.T) {
	product := 1.0
	for _, name := range javaWorkloads {
		want, jvm := timedOnJVM(t, name)
		got, arena := timedInArena(t, name)
		if got != want {
			t.Errorf("%s sums to %q, on the JVM to %s", name, got, want)
		}
		ratio := arena.Seconds() / jvm.Seconds()
		product *= ratio
		t.Logf("%-6s %5d ms, java -Xint %5d ms: %.2f times its time", name, arena.Milliseconds(), jvm.Milliseconds(), ratio)
	}
	t.Logf("geometric mean: %.2f times the time of java -Xint (target: at most 4)", math.Pow(product, 1/float64(len(javaWorkloads))))
}

// longRover returns a rover of at least 500 lines, as dense as the workloads are.
func longRover(t *testing.T) string {
	var classes strings.Builder
	for n := 0; strings.Count(classes.String(), "\n") < 500; n++ {
		name := javaWorkloads[n%len(javaWorkloads)]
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
