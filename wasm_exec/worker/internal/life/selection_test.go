package life

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"tickwerk/wasm_exec/protocol"
)

func TestASelectionFloatsUntilItIsPutDown(t *testing.T) {
	v := visitWith(t, "#CXRLE Pos=0,0\nx = 7, y = 2\n2o3b2o$2o3b2o!", "B3/S23:T20,15")
	v.selectCells(0, 0, 1, 1)
	for step := range 8 {
		if v.move(1, 0); step == 4 { // just over the other block
			v = v.reload()
		}
	}
	v.expectCells("5 0, 6 0, 8 0, 9 0, 5 1, 6 1, 8 1, 9 1")

	expect(t, v.move(-3, 0).Selection.Floating, "true")
	v.do(protocol.LifeClear) // takes only what floats
	v.expectCells("5 0, 6 0, 5 1, 6 1")
	v.do(protocol.LifeUndo)
	expect(t, v.selectCells(5, 0, 6, 1).Selection.Floating, "false")
	expect(t, v.move(0, 3).Population, "4")
}

func TestMovesAndTurnsThatCancelOutLeaveTheBoardAsItWas(t *testing.T) {
	rules := []string{"B3/S23", "B3/S23:T16,14", "B3/S23:T16+5,14", "B3/S23:T16,14-3", "B3/S23:T0,14", "B2/S34H", "345/2/4H:T16,14"}
	opposite := map[protocol.LifeTurning]protocol.LifeTurning{
		protocol.LifeClockwise: protocol.LifeAnticlockwise, protocol.LifeAnticlockwise: protocol.LifeClockwise,
		protocol.LifeFlipLeftRight: protocol.LifeFlipLeftRight, protocol.LifeFlipTopBottom: protocol.LifeFlipTopBottom,
	}
	rapid.Check(t, func(t *rapid.T) {
		number := func(least, most int64) int64 { return rapid.Int64Range(least, most).Draw(t, "n") }
		v := visit(t)
		v.open(protocol.LifeSource{Rule: rapid.SampledFrom(rules).Draw(t, "rule"), Soup: new(40), Seed: uint64(number(0, 99))})
		before := v.export(protocol.LifeRLE)
		x, y := number(-8, 7), number(-7, 6)
		v.selectCells(x, y, x+number(2, 5), y+number(2, 5))
		if _, err := try(v, protocol.LifeCopy, protocol.None{}); err != nil {
			t.Skip("the frame is empty")
		}
		var back []func()
		for range number(1, 8) {
			if turning := protocol.LifeTurning(number(0, 6)); turning <= protocol.LifeFlipTopBottom {
				must(v, protocol.LifeTurn, turning)
				back = append(back, func() { must(v, protocol.LifeTurn, opposite[turning]) })
			} else {
				dx, dy := number(-20, 20), number(-20, 20)
				v.move(dx, dy)
				back = append(back, func() { v.move(-dx, -dy) })
			}
		}
		for i := range back {
			back[len(back)-1-i]()
		}
		expect(t, v.export(protocol.LifeRLE), before)
	})
}

func TestAFullCircleOfTurnsSwallowsNothing(t *testing.T) {
	for rule, turns := range map[string]int{"B3/S23": 4, "B2/S34H": 6} {
		v := visitWith(t, "#CXRLE Pos=0,0\nx = 5, y = 3\n5o$b2o$b2o!", rule)
		before := v.export(protocol.LifeRLE)
		v.selectCells(0, 0, 4, 0)
		for turn := range turns {
			if must(v, protocol.LifeTurn, protocol.LifeClockwise); (v.export(protocol.LifeRLE) == before) != (turn%(turns/2) == turns/2-1) {
				t.Errorf("%s after %d turns:\n%s", rule, turn+1, v.export(protocol.LifeRLE))
			}
		}
	}
}

// A glider that has flown for any time lies across every kind of seam sooner or later.
func TestNothingIsTornWhenTheGridChanges(t *testing.T) {
	for _, grid := range []string{"T10,9", "T10+3,9", "T10,9-2", "K10*,9", "K10,9*", "K10*+1,9", "T0,9"} {
		v := visitWith(t, glider, "B3/S23:"+grid)
		for generation := range int64(90) {
			v.goTo(generation)
			other := []string{"B3/S23:T30,20", "B3/S23:T0,20", "B3/S23:P30,30"}[generation%3]
			v.setRule(other)
			if status := v.do(protocol.LifeShrink); fmt.Sprint(status.Selection.Area.Size(), status.Population) != "{3 3} 5" {
				t.Fatalf("from %s to %s at generation %d:\n%s", grid, other, generation, v.export(protocol.LifeRLE))
			}
			v.do(protocol.LifeUndo)
		}
	}
}

func TestCellsAwayFromTheSeamKeepTheirPlacesOnALargerTorus(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Width: 20, Height: 20})
	v.draw(-10, -5)
	v.draw(9, 5)
	v.setRule("B3/S23:T30,30")
	v.expectCells("-10 -5, 9 5")
}

func TestAGliderAcrossTheEdgeIsOneThing(t *testing.T) {
	v := visitWith(t, "#CXRLE Pos=7,0\nx = 3, y = 3\n"+glider, "B3/S23:T20,15")
	v.selectCells(7, 0, 9, 2)
	v.move(1, 0)
	must(v, protocol.LifeSelect, nil)
	expect(t, fmt.Sprint(v.do(protocol.LifeCopy).Stamp.Size, v.do(protocol.LifeShrink).Selection.Parts), "{3 3} [{{8 0} {10 3}} {{-10 0} {-9 3}}]")
	v.move(-8, 0)
	v.expectCells("1 0, 2 1, 0 2, 1 2, 2 2")
}
