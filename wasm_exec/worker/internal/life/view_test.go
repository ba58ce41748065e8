package life

import (
	"bytes"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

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
	v.do(protocol.LifeCopy)
	sight.Shove, sight.StampAt = nil, new(protocol.LifeCellAt(1, 1))
	expect(t, v.sketch(sight), "....|....|OOO.|..HH")
}

func TestNoCellVanishesFromAfar(t *testing.T) {
	v := visitWith(t, "o!", "")
	far := new(big.Int).Lsh(big.NewInt(3), 90)
	must(v, protocol.LifeDraw, protocol.LifeStroke{State: 1, Path: []protocol.LifeCell{{X: far, Y: new(big.Int).Neg(far)}}})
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
		expect(t, []any{fate.State, fate.Args[0], fate.Verdict}, want)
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

func TestEveryStateHasItsOwnColour(t *testing.T) {
	v := visit(t)
	status := v.open(protocol.LifeSource{Rule: "LifeSuper"})
	for state := range status.Rule.States {
		must(v, protocol.LifeDraw, protocol.LifeStroke{State: uint8(state), Path: path(int64(state)-20, 0)})
	}
	picture := must(v, protocol.LifeLook, sightOf(40, 1))
	for state, want := range status.Rule.Palette {
		if got := picture.Palette[4*int(picture.Tones[state]):][:3]; !bytes.Equal(got, []byte{want.Colour.R, want.Colour.G, want.Colour.B}) {
			t.Errorf("state %d is %v, want %v", state, got, want.Colour)
		}
	}
	expect(t, len(status.Rule.Palette), "26")
}

func TestAHexagonIsShownWhereThePointerFindsIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := visit(t)
		v.open(protocol.LifeSource{Rule: "B2/S34H", Soup: new(50)})
		number := func(name string) int64 { return rapid.Int64Range(-5000, 5000).Draw(t, name) }
		sight := sightOf(rapid.IntRange(20, 60).Draw(t, "width"), rapid.IntRange(20, 60).Draw(t, "height"))
		sight.View = protocol.LifeView{Centre: protocol.LifeCellAt(number("x"), number("y")), Zoom: rapid.Float64Range(0, 5).Draw(t, "zoom")}
		sight.GridLines = true
		picture := must(v, protocol.LifeLook, sight)
		lens := picture.View.Lens(picture.Canvas)
		for i, tone := range picture.Tones {
			cell := lens.CellAt(float64(i%picture.Raster.Columns)+0.5, float64(i/picture.Raster.Columns)+0.5)
			if want := protocol.ToneDead + v.board.player.Universe.Cell(cell.X, cell.Y).State; tone != want && tone != protocol.ToneLine {
				t.Fatalf("pixel %d has the tone %d, but cell %v has %d", i, tone, cell, want)
			}
		}
	})
}
