package life

import (
	"bytes"
	"encoding/hex"
	"encoding/xml"
	"image/png"
	"math/big"
	"strings"
	"testing"
	"time"

	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host/hosttest"
)

func TestALinkAndASaveAreTheSameBoard(t *testing.T) {
	far := new(big.Int).Lsh(big.NewInt(-5), 100)
	view := protocol.LifeView{Centre: protocol.LifeCell{X: far, Y: big.NewInt(3 << 20)}, Zoom: -2.5}
	for name, prepare := range map[string]func(*visitor){
		"a soup": func(v *visitor) { v.open(protocol.LifeSource{Soup: new(35), Seed: 1 << 63, Rule: "345/2/4:K40,30*"}) },
		"an edited soup": func(v *visitor) {
			v.open(protocol.LifeSource{Soup: new(35), Width: 30, Height: 30})
			v.draw(0, 0, 5, 5)
		},
		"a flashing rule": func(v *visitor) {
			v.open(text("x = 3, y = 3, rule = B013568/S01\n" + rPentomino))
		},
		"an empty board": func(v *visitor) { v.open(protocol.LifeSource{Rule: "B3/S23:S9"}) },
		"a run too long to redo": func(v *visitor) {
			v.open(text(rPentomino))
			v.tick = 4 * time.Millisecond
			v.goTo(3000)
		},
	} {
		v, friend := visit(t), visit(t)
		prepare(v)
		for _, generation := range []int64{0, 33} {
			v.goTo(generation)
			board := v.export(protocol.LifeRLE)
			status := friend.open(protocol.LifeSource{Shared: must(v, protocol.LifeShare, view).Data})
			if got := friend.export(protocol.LifeRLE); got != board || !status.View.Centre.Equal(view.Centre) || status.View.Zoom != view.Zoom {
				t.Errorf("%s: the link shows %v of\n%s\nwant\n%s", name, status.View, got, board)
			}
			friend.open(text(v.export(protocol.LifeText)))
			expect(t, friend.export(protocol.LifeRLE), board)
		}
	}
}

func TestALinkToARunHoldsOnlyItsStart(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Soup: new(50), Seed: 7, Width: 300, Height: 300})
	v.goTo(20)
	if payload := must(v, protocol.LifeShare, near).Data; len(payload) > 30 {
		t.Errorf("the payload has %d bytes", len(payload))
	}
}

func TestFrozenLinksStillOpen(t *testing.T) {
	for payload, want := range map[string]string{
		"01e0010706c8010109123a543430302c3330300303060641a1": "[B3/S23 T400,300 100 121 {{-2048 1536} 3.5}]",
		"02e001070614460e4233362f533233":                     "[B36/S23  10 4630 {{-2048 1536} 3.5}]",
	} {
		v := visit(t)
		data, _ := hex.DecodeString(payload)
		status := v.open(protocol.LifeSource{Shared: data})
		expect(t, []any{status.Rule.Text, status.Grid.Text, status.Generation, status.Population, *status.View}, want)

		for cut := 1; cut < len(data); cut++ {
			if _, err := hosttest.Do(v.page, protocol.LifeOpen, protocol.LifeSource{Shared: data[:cut]}); err != nil && strings.Contains(err.Error(), "problem.internal") {
				t.Errorf("the first %d bytes: %v", cut, err)
			}
		}
	}
	refused(visit(t), protocol.LifeOpen, protocol.LifeSource{Shared: []byte{99, 0, 0, 0, 0}}, "link.newer")
}

func TestAHugeBoardSavesAsMacrocell(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Pattern: "gosper-glider-gun"})
	v.goTo(1 << 50)
	file := must(v, protocol.LifeExport, protocol.LifeOrder{Format: protocol.LifeText})
	status := visit(t).open(text(string(file.Data)))
	expect(t, []any{file.Format, status.Generation, status.Population}, "[mc 1125899906842624 "+v.status().Population.String()+"]")
}

func TestStillPictures(t *testing.T) {
	v := visitWith(t, glider, "")
	v.selectCells(0, 0, 3, 2)
	order := protocol.LifeOrder{Format: protocol.LifePNG, Selection: true, Colours: colours}
	picture, err := png.Decode(bytes.NewReader(must(v, protocol.LifeExport, order).Data))
	if err != nil {
		t.Fatal(err)
	}
	expect(t, []any{picture.Bounds().Max, picture.At(16, 16), picture.At(48, 16)}, "[(128,96) {0 0 0 255} {0 255 0 255}]")

	order.Format = protocol.LifeSVG
	var svg struct {
		Box  string `xml:"viewBox,attr"`
		Path struct {
			Fill string `xml:"fill,attr"`
			D    string `xml:"d,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal(must(v, protocol.LifeExport, order).Data, &svg); err != nil {
		t.Fatal(err)
	}
	expect(t, svg, "{0 0 4 3 {#00ff00 M1 0h1v1H1zM2 1h1v1H2zM0 2h3v1H0z}}")
}

func TestAPatternIsKeptWithItsPicturesUnlessItIsEmpty(t *testing.T) {
	v := visitWith(t, glider, "")
	kept := must(v, protocol.LifeKeep, protocol.LifeKeeping{Name: "Mine", Colours: colours})
	picture, err := png.DecodeConfig(bytes.NewReader(kept.Picture))
	expect(t, []any{strings.Contains(string(kept.Data), "#N Mine"), kept.Thumbnail.Width, picture.Width, err}, "[true 3 126 <nil>]")
	v.selectCells(-9, -6, -5, -5)
	refused(v, protocol.LifeKeep, protocol.LifeKeeping{}, noCells)
}
