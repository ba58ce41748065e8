package life

import (
	"math/big"
	"strings"
	"testing"

	"tickwerk/wasm_exec/protocol"
)

func TestPictures(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Width: 4, Height: 4})
	v.draw(-2, 0, 0, 0)
	sight := sightOf(8, 6)
	expect(t, v.sketch(sight), "        |  ....  |  ....  |  OOO.  |  ....  |        ")
	sight.Copies = true
	expect(t, v.sketch(sight), ",,,,,,,,|,,....,,|,,....,,|o,OOO.oo|,,....,,|,,,,,,,,")

	sight = sightOf(4, 4)
	sight.Overlay = protocol.LifeFates
	expect(t, v.sketch(sight), "....|.+..|xOx.|.+..")

	sight.Overlay = protocol.LifeAges
	v.sketch(sight)
	v.goTo(4)
	expect(t, v.sketch(sight), "....|....|141.|....")
	v.goTo(2)
	must(v, protocol.LifeSurvey, protocol.None{})
	expect(t, v.sketch(sight), "....|....|131.|....")

	sight = sightOf(4, 4)
	v.selectCells(-2, 0, -1, 0)
	sight.Shove = new(protocol.LifeCellAt(1, -2))
	expect(t, v.sketch(sight), ".HH.|....|..O.|....")
	v.do(protocol.LifeLift)
	sight.Shove, sight.StampAt = nil, new(protocol.LifeCellAt(1, 1))
	expect(t, v.sketch(sight), "....|....|OOO.|..HH")
}

func TestNoCellVanishesFromAfar(t *testing.T) {
	v := visitWith(t, "o!", "")
	far := new(big.Int).Lsh(big.NewInt(3), 90)
	v.edit(protocol.LifeChange{Op: protocol.LifeDraw, State: 1, Path: []protocol.LifeCell{{X: far, Y: new(big.Int).Neg(far)}}})
	sight := sightOf(40, 30)
	sight.Framing = protocol.LifeFitPattern
	expect(t, strings.Count(v.sketch(sight), "O"), "2")
}

func TestAFateLooksAcrossTheSeam(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Width: 10, Height: 10})
	v.draw(4, -1, 4, 1)
	for at, want := range map[[2]int64]string{{-5, 0}: "[0 3 life.fate.born]", {4, 0}: "[1 2 life.fate.survives]", {4, 1}: "[1 1 life.fate.too-few]"} {
		sight := sightOf(1, 1)
		sight.Probe = new(protocol.LifeCellAt(at[0], at[1]))
		fate := must(v, protocol.LifeLook, sight).Fate
		expect(t, []any{fate.State, fate.Alive, fate.Verdict}, want)
	}
}

func TestTheViewFollowsASpaceship(t *testing.T) {
	for _, rule := range []string{"B3/S23", "B3/S23:T20,16"} {
		v := visitWith(t, "#CXRLE Pos=-1,-1\nx = 3, y = 3\n"+glider, rule)
		v.selectCells(-3, -3, 3, 3)
		ship := must(v, protocol.LifeIdentify, protocol.LifeQuery{Quick: true})
		expect(t, []any{ship.Kind, ship.Code, ship.Pattern}, "[life.kind.spaceship xq4_153 glider]")
		sight := sightOf(5, 5)
		before := v.sketch(sight)
		sight.Drift = &protocol.LifeDrift{Way: protocol.LifeCellAt(ship.DX, ship.DY), Period: ship.Period, Since: ship.Since}
		v.goTo(3924)
		expect(t, v.sketch(sight), before)
	}
}

func TestACensusLeadsToItsObjects(t *testing.T) {
	v := visitWith(t, rPentomino, "")
	census := must(v, protocol.LifeCount, protocol.LifeQuery{})
	blocks := census.Objects[0]
	expect(t, []any{census.Generation, census.Population, blocks.Count, blocks.Pattern, blocks.Thumbnail}, "[1103 116 8 block {2 2 M0 0h2v1H0zM0 1h2v1H0z}]")
	v.goTo(1103)
	v.edit(protocol.LifeChange{Op: protocol.LifeSelect, Area: &blocks.Places[7]})
	expect(t, must(v, protocol.LifeIdentify, protocol.LifeQuery{}).Code, "xs4_33")
}
