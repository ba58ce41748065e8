package life

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"tickwerk/wasm_exec/protocol"
)

// onEveryGrid runs a test on an empty plane, torus and tube.
func onEveryGrid(t *testing.T, test func(*visitor)) {
	for _, rule := range []string{"B3/S23", "B3/S23:T40,30", "B3/S23:T0,30"} {
		t.Run(rule, func(t *testing.T) {
			v := visit(t)
			v.open(protocol.LifeSource{Rule: rule})
			test(v)
		})
	}
}

func TestAStrokeHasNoGapsAndIsOneStepOfUndo(t *testing.T) {
	onEveryGrid(t, func(v *visitor) {
		v.draw(2, 0, -2, -2)
		must(v, protocol.LifeDrawOn, path(-2, -2, -2, 0))
		const stroke = "-2 -2, -2 -1, -1 -1, 0 -1, -2 0, 1 0, 2 0"
		v.expectCells(stroke)
		v.draw(2, 0, 0, 0) // it starts on a live cell
		v.expectCells("-2 -2, -2 -1, -1 -1, 0 -1, -2 0")
		v.do(protocol.LifeUndo)
		v.expectCells(stroke)
		if status := v.do(protocol.LifeUndo); status.Population.Sign() != 0 || status.CanUndo {
			v.t.Errorf("after two undos: %+v", status.LifeMoment)
		}
		v.do(protocol.LifeRedo)
		v.expectCells(stroke)
	})
}

func TestAStrokeOnHexagonsHasNoGaps(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Rule: "B2/S34H"})
	v.draw(0, 0, 2, -2, 3, -1)
	v.expectCells("2 -2, 1 -1, 2 -1, 3 -1, 0 0, 1 0")
}

func TestAStrokeTakenBackLeavesNoTrace(t *testing.T) {
	v := visitWith(t, "o!", "")
	v.draw(3, 3, 5, 3)
	if status := v.do(protocol.LifeTakeBack); status.CanUndo || status.CanRedo {
		t.Errorf("got %+v", status.LifeMoment)
	}
	v.expectCells("0 0")
}

func TestDrawingOnAFadedCopyChangesTheOriginal(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Rule: "B3/S23:T10+3,6"})
	if v.draw(0, 3).CanUndo {
		t.Error("a stroke beside the board became a step of Undo")
	}
	sight := sightOf(4, 4)
	sight.Copies = true
	v.sketch(sight)
	v.draw(0, 3)
	v.expectCells("3 -3")
}

func TestAnEndlessStrokeIsRefused(t *testing.T) {
	v := visitWith(t, glider, "")
	refused(v, protocol.LifeDraw, protocol.LifeStroke{State: 1, Path: path(0, 0, 1<<40, 0)}, "life.draw.too-far")
}

func TestSelection(t *testing.T) {
	onEveryGrid(t, func(v *visitor) {
		v.draw(0, 0, 2, 0, 2, 1)
		v.draw(9, 9)
		v.selectCells(0, -1, 2, 1)
		must(v, protocol.LifeTurn, protocol.LifeClockwise)
		v.expectCells("1 -1, 1 0, 0 1, 1 1, 9 9")
		must(v, protocol.LifeTurn, protocol.LifeFlipLeftRight)
		v.move(-5, 2)
		v.expectCells("-4 1, -4 2, -4 3, -3 3, 9 9")
		expect(v.t, v.do(protocol.LifeShrink).Selection.Area, "{{-4 1} {-2 4}}")

		v.do(protocol.LifeCopy)
		v.do(protocol.LifeClear)
		must(v, protocol.LifeTurnStamp, protocol.LifeFlipTopBottom)
		must(v, protocol.LifePutStamp, protocol.LifeCellAt(5, 5))
		v.expectCells("4 4, 5 4, 4 5, 4 6, 9 9")
		expect(v.t, must(v, protocol.LifeFill, protocol.LifeSoup{Percent: 100}).Population, "11")
	})
}

func TestAMoveThroughAWallLosesNothing(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Rule: "B3/S23:P10,10"})
	v.draw(0, 0, 2, 0)
	v.selectCells(0, 0, 2, 0)
	refused(v, protocol.LifeMove, protocol.LifeCellAt(4, 0), "life.grid.sticks-out")
	v.expectCells("0 0, 1 0, 2 0")
	expect(t, v.status().Selection.Area, "{{0 0} {3 1}}")
}

func TestUndoCoversRunsResizingAndOpening(t *testing.T) {
	v := visitWith(t, rPentomino, "B3/S23:T64,64")
	var boards []string
	for _, step := range []func(){
		func() { v.goTo(50) },
		func() { v.setRule("B3/S23:P90,70") },
		func() { must(v, protocol.LifePickRule, "HighLife") },
		func() {
			must(v, protocol.LifePlay, protocol.LifeLeap{Generations: big.NewInt(5)})
		},
		func() { v.open(protocol.LifeSource{Soup: new(30), Seed: 1, Width: 9, Height: 9}) },
	} {
		boards = append(boards, v.export(protocol.LifeRLE))
		step()
	}
	if !strings.Contains(boards[4], "B36/S23:P90,70") {
		t.Errorf("a rule that was picked did not keep the grid:\n%s", boards[4])
	}
	for _, board := range slices.Backward(boards) {
		v.do(protocol.LifeUndo)
		expect(t, v.export(protocol.LifeRLE), board)
	}
}

func TestAGridThatIsTooSmallIsRefusedWithAnOffer(t *testing.T) {
	v := visitWith(t, glider, "")
	source := files("acorn.rle", "x = 7, y = 3, rule = B3/S23:T5,5\nbo$3bo$2o2b3o!")
	refusal := refused(v, protocol.LifeOpen, source, protocol.LifeTooSmall)
	expect(t, v.status().Population, "5")
	source.Misfit = protocol.LifeEnlarge
	status := v.open(source).LifeStatus
	expect(t, []any{status.Population, status.Grid.Text, refusal.File}, "[7 "+refusal.Args[len(refusal.Args)-1]+" acorn.rle]")

	change := protocol.LifeRuleChange{Text: "B3/S23:P4,4"}
	refusal = refused(v, protocol.LifeSetRule, change, protocol.LifeTooSmall)
	change.Misfit = protocol.LifeEnlarge
	status = must(v, protocol.LifeSetRule, change)
	expect(t, []any{status.Population, status.Grid.Text}, "[7 "+refusal.Args[len(refusal.Args)-1]+"]")

	change.Misfit = protocol.LifeStartEmpty
	empty := must(v, protocol.LifeSetRule, change)
	expect(t, []any{empty.Population, empty.Grid.Text, empty.About.Serial - status.About.Serial}, "[0 P4,4 1]")
}

func TestAPastedPatternCanBecomeTheBoard(t *testing.T) {
	v := visitWith(t, glider, "")
	status := must(v, protocol.LifeHold, text("#N Bar\n#O Team Rot\n#C a comment\nx = 3, y = 1, rule = B36/S23\n3o!")).LifeStatus
	expect(t, []any{status.Population, *status.Stamp}, "[5 {{3 1} B36/S23 0}]")
	status = must(v, protocol.LifeOpenStamp, protocol.LifeRefuse)
	expect(t, []any{status.Population, status.Rule.Text, status.About}, "[3 B36/S23 {2   Bar Team Rot [a comment]}]")
}
