//go:build bench

package e2e

import (
	"fmt"
	"math"
	"strconv"
	"testing"
)

const leagueEntrants = 30

// leagueRun is the cost of one league, from pressing Start to the last result.
type leagueRun struct {
	seconds      float64
	page, worker float64 // megabytes of WebAssembly memory: the page's, and the largest worker's
	sheet        string
}

// league is a teacher's tab with so many entrants.
type league struct {
	*visitor
	entrants int
}

func leagueTeacher(t *testing.T, entrants int, more ...file) league {
	v := watchedVisitor(t)
	v.open("#/tournament", "tournament-builtins")
	v.upload("tournament-open", tournamentClass(entrants-len(more), more...))
	v.untilText("tournament-status", fmt.Sprint(entrants, " entrants"))
	return league{v, entrants}
}

func (v league) runLeague(workers, seeds int) leagueRun {
	v.enter("tournament-seed", "2") // a change goes on with a copy that has no results
	v.enter("tournament-seed", "1")
	v.enter("tournament-seeds", strconv.Itoa(seeds))
	v.tournamentWorkers(workers)
	v.until("tournament-status", "planned")
	v.find(selector("tournament-start") + ":enabled")
	figures := v.page.Timeout(10*patience).MustEval(`(start, finished) => new Promise(done => {
		let worker = 0;
		memoryChannel.onmessage = ({data}) => { worker = Math.max(worker, data) };
		const asking = setInterval(() => memoryChannel.postMessage("?"), 200), began = performance.now();
		new MutationObserver((_, observer) => {
			if (!document.querySelector(finished)) return;
			done([(performance.now() - began) / 1e3, goMemory.buffer.byteLength / 1e6, worker / 1e6]);
			observer.disconnect();
			clearInterval(asking);
		}).observe(document.body, {childList: true, attributes: true, subtree: true});
		document.querySelector(start).click();
	})`, selector("tournament-start"), selector("tournament-status")+`[data-value="finished"]`).Arr()
	run := leagueRun{figures[0].Num(), figures[1].Num(), figures[2].Num(), v.tournamentSheet()}
	v.t.Logf("%5d duels, %d workers: %5.1f s; page %.0f MB, a worker %.0f MB", seeds*v.entrants*(v.entrants-1), workers, run.seconds, run.page, run.worker)
	return run
}

// During a tab's first league the browser's optimising compiler takes a core
// for some seconds, so the workers are compared in later ones.
func TestBenchLeague(t *testing.T) {
	v := leagueTeacher(t, leagueEntrants)
	t.Logf("the first league takes %.1f s (target: about 10)", v.runLeague(2, 1).seconds)
	var runs []leagueRun
	for _, length := range []struct{ seeds, repeats int }{{1, 3}, {10, 1}} {
		one, two := leagueRun{seconds: math.Inf(1)}, leagueRun{seconds: math.Inf(1)}
		for range length.repeats {
			for workers, best := range []*leagueRun{&one, &two} {
				if run := v.runLeague(workers+1, length.seeds); run.seconds < best.seconds {
					*best = run
				}
			}
		}
		if one.sheet != two.sheet {
			t.Error("one worker and two give different standings")
		}
		t.Logf("two workers are %.2f times as fast as one (target: 1.6)", one.seconds/two.seconds)
		runs = append(runs, two)
	}
	short, long := runs[0], runs[1]
	t.Logf("ten times the duels take %.1f times as long, %+.0f MB in the page and %+.0f MB in a worker",
		long.seconds/short.seconds, long.page-short.page, long.worker-short.worker)
}

func TestBenchLeagueWithABurner(t *testing.T) {
	leagueTeacher(t, leagueEntrants, file{"burner/Burner.java", `public class Burner extends Rover {
		public void act() { drehe("links"); while (true) { } } }`}).runLeague(2, 1)
}

// This one is never cut off, and so is out only after all the steps of a match.
func TestBenchLeagueWithAGlutton(t *testing.T) {
	leagueTeacher(t, leagueEntrants, file{"glutton/Glutton.java", `public class Glutton extends Rover { int sum;
		public void act() { drehe("links"); for (int i = 0; i < 200000; i++) sum += i; } }`}).runLeague(2, 1)
}

// The memory of WebAssembly never shrinks, so the size at the end is the peak.
func TestBenchLeagueMemoryWithRogues(t *testing.T) {
	var rogues []file
	for i, act := range []string{
		`while (true) { try { while (true) { } } catch (Throwable e) { } }`,
		`act();`,
		`long[][] all = new long[100000][100000];`,
		`String text = "x"; while (true) text += text;`,
		`drehe("links"); for (int i = 0; i < 50; i++) kept.add(new int[100000]);`,
		`drehe("links"); for (int i = 0; i < 20000; i++) kept.add(i);`,
		`while (true) System.out.println("hallo hallo hallo hallo");`,
	} {
		class := fmt.Sprint("Rogue", i)
		rover := arenaRover(class, "java.util.List<Object> kept = new java.util.ArrayList<>(); public void act() { "+act+" }")
		rogues = append(rogues, file{class + "/" + rover.name, rover.content})
	}
	leagueTeacher(t, 13, rogues...).runLeague(2, 1)
}
