package tournament

import (
	"reflect"
	"testing"

	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host/hosttest"
)

func newWorker() *hosttest.Page {
	page := hosttest.New()
	Register(page.Host)
	return page
}

func TestReadAndCheck(t *testing.T) {
	page := newWorker()
	d, err := hosttest.Do(page, protocol.TournamentRead, protocol.TournamentUploads{Files: []arena.Upload{
		{Path: "A.java", Data: []byte("class A extends Rover { }")},
		{Path: "B.java", Data: []byte("class B extends Rover {\nint x = true; }")},
	}})
	if err != nil || len(d.Entries) != 2 {
		t.Fatalf("read %+v, %v", d, err)
	}
	faults, err := hosttest.Do(page, protocol.TournamentCheck, []arena.Rover{d.Entries[0].Rover, d.Entries[1].Rover})
	if err != nil || faults[0] != nil || faults[1].File != "B.java" || faults[1].Line != 2 {
		t.Errorf("faults %v, %v", faults, err)
	}
}

func TestAnOutcomeDoesNotDependOnWhatItsWorkerPlayedBefore(t *testing.T) {
	event := &arena.Tournament{Maps: arena.BuiltinMaps()[:1], Seed: 3, Seeds: 1}
	event.Rules, _ = arena.Rules("standard")
	for _, r := range arena.BuiltinRovers()[1:4] {
		_, _ = event.Enter(arena.Entrant{Rover: r})
	}
	play := func(matches ...int) []arena.Outcome {
		page := newWorker()
		if _, err := hosttest.Do(page, protocol.TournamentPlay, matches); err == nil {
			t.Error("a worker plays before it has a tournament")
		}
		if _, err := hosttest.Do(page, protocol.TournamentLoad, event); err != nil {
			t.Fatal(err)
		}
		outcomes, err := hosttest.Do(page, protocol.TournamentPlay, matches)
		if err != nil {
			t.Fatal(err)
		}
		return outcomes
	}
	all, alone := play(0, 1, 2, 3, 4, 5), play(5)
	if !reflect.DeepEqual(all[5:], alone) || alone[0].Minerals[0] == 0 {
		t.Errorf("after the others %v, by itself %v", all[5], alone)
	}
}
