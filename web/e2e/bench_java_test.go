//go:build bench

package e2e

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// javaRounds is as long as a rover can turn on the spot and stay within a match's steps.
const javaRounds = 400

var javaWorkloads = []string{"Search", "Sort", "Words"}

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
