package life

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"testing"
	"time"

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
			must(v, protocol.LifePlay, protocol.LifeLeap{Generations: big.NewInt(1), Continues: true})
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
			moment = must(v, protocol.LifePlay, protocol.LifeLeap{Continues: true})
		}
		return moment
	}
	cruising := play(200).Generation
	count := v.board.player.Line.Checkpoints()
	if end := play(200).Generation; count < 1 || cruising.BitLen() <= longestStride || v.board.player.Line.Checkpoints() != count {
		t.Errorf("%d checkpoints at generation %v, and %d at %v", count, cruising, v.board.player.Line.Checkpoints(), end)
	}
	expect(t, v.goTo(cruising.Int64()+1).Population, "5")
}

func TestASurveyFillsInTheGraphOfAJump(t *testing.T) {
	v := visit(t)
	v.open(text("6bo$2o$bo3b3o!")) // it dies out after 130 generations
	v.goTo(protocol.LifeGraphColumns - 1)
	must(v, protocol.LifeSurvey, protocol.None{})
	if graph := must(v, protocol.LifeLook, sightOf(1, 1)).Graph; graph[129] == 0 || graph[130] != 0 || graph[0] >= graph[90] {
		t.Errorf("the graph is %v", graph)
	}
}

func TestAJumpIsSeenAndCanBeCancelled(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Soup: new(40), Seed: 1, Rule: "B2/S:T256,256"}) // which never settles
	jump := hosttest.Start(v.page, protocol.LifeGoTo, big.NewInt(1<<40))
	v.tick = 2 * time.Millisecond
	for len(jump.Frames()) == 0 {
		v.page.Host.Work()
	}
	seen := must(v, protocol.LifeLook, sightOf(8, 8))
	jump.Cancel()
	if _, err := jump.Wait(); !errors.Is(err, problem.New(protocol.Cancelled)) || seen.Generation.Sign() == 0 {
		t.Fatalf("saw generation %v, and the jump ended with %v", seen.Generation, err)
	}
	status := v.status()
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
		moment = must(v, protocol.LifePlay, protocol.LifeLeap{})
	}
	if moment.Generation.BitLen() < 16 {
		t.Errorf("thirty frames reached only generation %v", moment.Generation)
	}
}

func TestTimeLine(t *testing.T) {
	v := visitWith(t, "#CXRLE Gen=100\nx = 3, y = 3\n"+rPentomino, "")
	place := func(s protocol.LifeStatus) []any { return []any{s.First, s.Generation, s.Last, s.Share} }
	v.goTo(300)
	expect(t, place(must(v, protocol.LifeScrub, protocol.LifeScrubbing{Share: 0.25})), "[100 150 300 0.25]")
	expect(t, place(must(v, protocol.LifeGoBy, protocol.LifeLeap{Generations: big.NewInt(-70)})), "[100 100 300 0]")
	refused(v, protocol.LifeGoTo, big.NewInt(99), "life.time.before-start")
	v.goTo(200)
	expect(t, v.draw(50, 50).Last, "200")
	status := v.do(protocol.LifeReset)
	expect(t, []any{place(status), status.Warnings}, "[[100 100 100 1] [life.time.edits-dropped]]")
	v.expectCells("1 0, 2 0, 0 1, 1 1, 1 2")
	expect(t, v.do(protocol.LifeUndo).Generation, "200")

	v.goTo(150)
	expect(t, v.draw(60, 60).Warnings, "[life.time.edits-dropped]")
}

func TestBackToTheStartKeepsRuleAndGrid(t *testing.T) {
	v := visitWith(t, "x = 9, y = 2\n2o6bo$2o!", "B3/S23:T30,30")
	v.goTo(20)
	v.setRule("B36/S23:T40,20")
	v.goTo(30)
	status := v.do(protocol.LifeReset)
	expect(t, []any{status.FullRule(), status.Generation, status.Population, status.Warnings}, "[B36/S23:T40,20 0 5 []]")

	v.goTo(1) // the lone cell is gone, so the rest fits a grid that the start does not
	v.setRule("B36/S23:T4,4")
	status = v.do(protocol.LifeReset)
	expect(t, []any{status.FullRule(), status.Population, status.Warnings}, "[B36/S23:T17,4 5 [life.time.grid-enlarged]]")
}
