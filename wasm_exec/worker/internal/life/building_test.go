package life

import (
	"math/big"
	"testing"
	"time"

	"tickwerk/wasm_exec/protocol"
)

func TestOneGliderIsRephasedInPlace(t *testing.T) {
	v := visitWith(t, "#CXRLE Pos=0,0\nx = 5, y = 5\nbo$2bo$3o$3b2o$3b2o!", "B3/S23:T30,30")
	v.selectCells(0, 0, 2, 2)
	for range 24 { // it passes over the block
		expect(t, must(v, protocol.LifeAdvance, big.NewInt(1)).Generation, "0")
	}
	v = v.reload()
	v.move(4, 4)
	v.expectCells("3 3, 4 3, 3 4, 4 4, 11 10, 12 11, 10 12, 11 12, 12 12")
	refused(v, protocol.LifeAdvance, big.NewInt(-1), "life.advance.backwards")
}

func TestTheStampAdvancesUnderTheBoardsRule(t *testing.T) {
	v := visitWith(t, "3o!", "B3/S23")
	v.do(protocol.LifeCopy)
	expect(t, must(v, protocol.LifeAdvanceStamp, big.NewInt(1)).Stamp.Size, "{1 3}")
	v.setRule("B/S")
	refused(v, protocol.LifeAdvanceStamp, big.NewInt(1), noCells)
}

func TestPasteModes(t *testing.T) {
	for mode, want := range map[protocol.LifePasteMode]string{
		protocol.LifePasteOr:   "-5 0, 0 0, 3 0, 4 0",
		protocol.LifePasteXor:  "-5 0, 0 0, 4 0",
		protocol.LifePasteAnd:  "0 0, 3 0",
		protocol.LifePasteCopy: "-5 0, 0 0, 3 0",
	} {
		v := visitWith(t, "#CXRLE Pos=0,0\nx = 5, y = 1\no2b2o!", "B3/S23:T10,10")
		must(v, protocol.LifeHold, text("obo!"))
		must(v, protocol.LifeSetPasteMode, mode)
		must(v, protocol.LifePutStamp, protocol.LifeCellAt(4, 0)) // across the edge
		v.reload().expectCells(want)
	}
}

func TestClearOutside(t *testing.T) {
	v := visitWith(t, "#CXRLE Pos=-5,0\nx = 10, y = 1\n10o!", "B3/S23:T10,10")
	v.selectCells(4, 0, 6, 0)
	v.do(protocol.LifeClearOutside)
	v.expectCells("-5 0, -4 0, 4 0")
}

func TestPlayingKeepsToItsStep(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Pattern: "gosper-glider-gun"})
	v.tick = time.Millisecond
	for frame := range 12 {
		leap := protocol.LifeLeap{Step: big.NewInt(30), Continues: true}
		if frame%2 == 0 {
			leap.Generations = big.NewInt(60)
		}
		before := v.status().Generation.Int64()
		if after := must(v, protocol.LifePlay, leap).Generation.Int64(); after <= before || after%30 != 0 {
			t.Fatalf("from generation %d to %d", before, after)
		}
	}
}

func TestIdentifyGivesDetailsAndNames(t *testing.T) {
	v := visitWith(t, glider, "B3/S23:T9,9")
	v.goTo(17) // across the corner
	details := must(v, protocol.LifeIdentify, protocol.LifeQuery{}).Details
	expect(t, []any{details.Width, details.Heat, details.Mod}, "[3 4 2]")
	v.open(text("xs14_69bqic"))
	expect(t, must(v, protocol.LifeIdentify, protocol.LifeQuery{}).Name, "Paperclip")
}
