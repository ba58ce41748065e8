//go:build bench

package e2e

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

const leagueEntrants = 30

// leagueRun is the cost of one league, from pressing Start to the last result.
type leagueRun struct {
	took      time.Duration
	megabytes int // the peak of the tab with its workers
	sheet     string
}

func runLeague(t *testing.T, workers, seeds int, more ...file) leagueRun {
	v := visit(t, desktop)
	defer v.page.MustClose()
	v.open("#/tournament", "tournament-builtins")
	v.upload("tournament-open", tournamentClass(leagueEntrants-len(more), more...))
	v.untilText("tournament-status", fmt.Sprint(leagueEntrants, " entrants"))
	v.enter("tournament-seed", "1")
	v.enter("tournament-seeds", strconv.Itoa(seeds))
	v.tournamentWorkers(workers)
	v.until("tournament-status", "planned")

	var run leagueRun
	began := time.Now()
	v.press("tournament-start")
	for poll := 0; v.value("tournament-status") != "finished"; poll++ {
		if refusal := v.refusal(); refusal != "" {
			t.Fatal(refusal)
		}
		if poll%5 == 0 {
			run.megabytes = max(run.megabytes, largestRenderer(t))
		}
		time.Sleep(100 * time.Millisecond)
	}
	run.took, run.sheet = time.Since(began), v.tournamentSheet()
	t.Logf("%5d duels, %d workers: %5.1f s, %d MB", seeds*leagueEntrants*(leagueEntrants-1), workers, run.took.Seconds(), run.megabytes)
	return run
}

// largestRenderer returns the resident megabytes of the browser's largest tab.
func largestRenderer(t *testing.T) (megabytes int) {
	browser, _ := chromium()
	info, err := proto.SystemInfoGetProcessInfo{}.Call(browser)
	if err != nil {
		t.Fatal(err)
	}
	var ids []string
	for _, process := range info.ProcessInfo {
		if process.Type == "renderer" {
			ids = append(ids, strconv.Itoa(process.ID))
		}
	}
	sizes, _ := exec.Command("ps", "-o", "rss=", "-p", strings.Join(ids, ",")).Output() // a tab may just have ended
	for _, size := range strings.Fields(string(sizes)) {
		kilobytes, _ := strconv.Atoi(size)
		megabytes = max(megabytes, kilobytes>>10)
	}
	return megabytes
}

// Each worker has to start and to compile every entrant, which weighs on a short league, so two lengths are measured.
func TestBenchLeague(t *testing.T) {
	var runs []leagueRun
	for _, seeds := range []int{1, 10} {
		one, two := runLeague(t, 1, seeds), runLeague(t, 2, seeds)
		if one.sheet != two.sheet {
			t.Error("one worker and two give different standings")
		}
		t.Logf("two workers are %.2f times as fast as one (target: 1.6)", one.took.Seconds()/two.took.Seconds())
		runs = append(runs, two)
	}
	short, long := runs[0], runs[1]
	t.Logf("870 duels take %.1f s (target: about 10); ten times as many take %.1f times as long, and %+d MB",
		short.took.Seconds(), long.took.Seconds()/short.took.Seconds(), long.megabytes-short.megabytes)
}

func TestBenchLeagueWithABurner(t *testing.T) {
	runLeague(t, 2, 1, file{"burner/Burner.java", `public class Burner extends Rover {
		public void act() { drehe("links"); while (true) { } } }`})
}
