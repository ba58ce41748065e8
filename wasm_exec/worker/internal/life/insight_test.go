package life

import (
	"testing"

	"tickwerk/wasm_exec/protocol"
)

func TestACensusLeadsToItsObjects(t *testing.T) {
	v := visitWith(t, rPentomino, "")
	census := must(v, protocol.LifeCount, protocol.LifeQuery{})
	blocks := census.Objects[0]
	expect(t, []any{census.Generation, census.Population, blocks.Count, blocks.Pattern, blocks.Thumbnail}, "[1103 116 8 block {2 2 M0 0h2v1H0zM0 1h2v1H0z []}]")
	v.goTo(1103)
	must(v, protocol.LifeSelect, &blocks.Places[7])
	expect(t, must(v, protocol.LifeIdentify, protocol.LifeQuery{}).Code, "xs4_33")
}

func TestABoardSettlesWhenItReallyDid(t *testing.T) {
	v := visitWith(t, rPentomino, "")
	v.goTo(2000)
	identity, census := must(v, protocol.LifeIdentify, protocol.LifeQuery{}), must(v, protocol.LifeCount, protocol.LifeQuery{})
	expect(t, []any{identity.Generation, identity.Already, census.Generation, census.Already, census.At}, "[1103 false 1103 false 2000]")

	v.open(text(v.export(protocol.LifeRLE))) // of which nobody knows the past
	identity = must(v, protocol.LifeIdentify, protocol.LifeQuery{})
	expect(t, []any{identity.Generation, identity.Already}, "[2000 true]")
}

func TestACensusCountsWithTheEditsAhead(t *testing.T) {
	v := visitWith(t, rPentomino, "B3/S23:T60,60")
	v.goTo(30)
	v.do(protocol.LifeClear)
	v.draw(29, 5, 29, 7) // a blinker that reaches across the edge
	v.draw(0, 0, 2, 0, 2, 1)
	v.goTo(0)
	census := must(v, protocol.LifeCount, protocol.LifeQuery{})
	v.goTo(census.At.Int64())
	for _, object := range census.Objects {
		must(v, protocol.LifeSelect, &object.Places[0])
		expect(t, must(v, protocol.LifeIdentify, protocol.LifeQuery{}).Code, object.Code)
	}
	expect(t, len(census.Objects), "2")
}
