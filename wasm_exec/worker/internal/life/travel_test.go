package life

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"testing"
	"time"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host/hosttest"
)

func TestRewindShowsEveryGenerationAsItWas(t *testing.T) {
	for _, rule := range []string{"B3/S23", "B3/S23:K48*,40", "345/2/4:T32,32", "B013568/S01"} {
		v, random := visitWith(t, rPentomino, rule), rand.New(rand.NewPCG(1, 1))
		v.tick = 4 * time.Millisecond // so that checkpoints are taken
		var boards []string
		for generation := range int64(120) {
			if generation%37 == 20 {
				v.draw(-5, generation/10, 3, 2)
			}
			boards = append(boards, v.export(protocol.LifeRLE))
			must(v, protocol.LifeTravel, protocol.LifeJourney{Way: protocol.LifePlay, Generation: big.NewInt(1), Continues: true})
		}
		for range 40 {
			generation := random.Int64N(120)
			v.goTo(generation)
			expect(t, v.export(protocol.LifeRLE), boards[generation])
		}
	}
}

func TestARegularPatternAtFullSpeedLeavesNoMoreCheckpoints(t *testing.T) {
	v := visitWith(t, glider, "")
	v.tick = time.Millisecond
	play := func(frames int) (moment protocol.LifeMoment) {
		for range frames {
			moment = must(v, protocol.LifeTravel, protocol.LifeJourney{Way: protocol.LifePlay, Continues: true})
		}
		return moment
	}
	cruising := play(200).Generation
	marks := len(v.line.marks)
	if end := play(200).Generation; marks < 2 || cruising.BitLen() <= longestGait || len(v.line.marks) != marks {
		t.Errorf("%d marks at generation %v, and %d at %v", marks, cruising, len(v.line.marks), end)
	}
	expect(t, v.goTo(cruising.Int64()+1).Population, "5")
}

func TestTimeLine(t *testing.T) {
	v := visitWith(t, "#CXRLE Gen=100\nx = 3, y = 3\n"+rPentomino, "")
	travel := func(journey protocol.LifeJourney, want string) {
		t.Helper()
		moment := must(v, protocol.LifeTravel, journey)
		expect(t, []any{moment.First, moment.Generation, moment.Last, moment.Share}, want)
	}
	v.goTo(300)
	travel(protocol.LifeJourney{Way: protocol.LifeScrub, Share: 0.25}, "[100 150 300 0.25]")
	travel(protocol.LifeJourney{Way: protocol.LifeBy, Generation: big.NewInt(-70)}, "[100 100 300 0]")
	refused(v, protocol.LifeTravel, protocol.LifeJourney{Generation: big.NewInt(99)}, "life.time.before-start")
	v.goTo(200)
	expect(t, v.draw(50, 50).Last, "200")
	travel(protocol.LifeJourney{Way: protocol.LifeReset}, "[100 100 100 1]")
	v.expectCells("1 0, 2 0, 0 1, 1 1, 1 2")
	expect(t, v.do(protocol.LifeUndo).Generation, "200")
}

func TestASurveyFillsInTheGraphOfAJump(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{File: []byte("6bo$2o$bo3b3o!"), IsFile: true}) // it dies out after 130 generations
	v.goTo(protocol.LifeGraphColumns - 1)
	must(v, protocol.LifeSurvey, protocol.None{})
	if graph := must(v, protocol.LifeLook, sightOf(1, 1)).Graph; graph[129] == 0 || graph[130] != 0 || graph[0] >= graph[90] {
		t.Errorf("the graph is %v", graph)
	}
}

func TestAJumpIsSeenAndCanBeCancelled(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Soup: new(40), Seed: 1, Rule: "B2/S:T256,256"}) // which never settles
	jump := hosttest.Start(v.page, protocol.LifeTravel, protocol.LifeJourney{Generation: big.NewInt(1 << 40)})
	v.tick = 2 * time.Millisecond
	for len(jump.Frames()) == 0 {
		v.page.Host.Work()
	}
	seen := must(v, protocol.LifeLook, sightOf(8, 8))
	jump.Cancel()
	if _, err := jump.Wait(); !errors.Is(err, problem.New(protocol.Cancelled)) || seen.Generation.Sign() == 0 {
		t.Fatalf("saw generation %v, and the jump ended with %v", seen.Generation, err)
	}
	status := v.do(protocol.LifeNothing)
	if status.Generation.Cmp(seen.Generation) < 0 || status.Last.Cmp(status.Generation) != 0 {
		t.Errorf("stopped at %+v", status.LifeMoment)
	}
	expect(t, v.do(protocol.LifeUndo).Generation, "0")
}

func TestFullSpeedGathersPace(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Pattern: "gosper-glider-gun"})
	v.tick = 200 * time.Microsecond
	var moment protocol.LifeMoment
	for range 30 {
		moment = must(v, protocol.LifeTravel, protocol.LifeJourney{Way: protocol.LifePlay})
	}
	if moment.Generation.BitLen() < 16 {
		t.Errorf("thirty frames reached only generation %v", moment.Generation)
	}
}

func TestTimeLineAndHistoryKeepToTheirMemory(t *testing.T) {
	cells, _ := life.Soup(life.NewRect(0, 0, 64, 64), 50, 1, nil)
	at := func(generation int64) *life.Pattern { return new(cells.WithGeneration(big.NewInt(generation))) }
	line := newTimeline(at(0), nil)
	var past history
	for generation := range int64(200) {
		line.note(big.NewInt(generation), cells.Population())
		line.add(mark{cells: at(generation), edit: generation == 70})
		line.trim(10*cells.Size(), big.NewInt(generation))
		past.undo = append(past.undo, state{cells: at(generation)})
		past.trim(10 * cells.Size())
	}
	expect(t, []any{len(line.marks), line.first(), line.lastEdit(big.NewInt(199)).generation()}, "[10 0 70]")
	expect(t, []any{len(past.undo), past.undo[9].cells.Generation()}, "[10 199]")

	line.trim(0, big.NewInt(199))
	past.trim(0)
	expect(t, []any{len(line.marks), line.first(), len(past.undo)}, "[1 70 1]")
}
