package graph

import (
	"bytes"
	"math/big"
	"testing"
)

func TestColumnsJoinThePoints(t *testing.T) {
	for _, bits := range []uint{0, 3000} {
		n := func(small int64) *big.Int { return new(big.Int).Lsh(big.NewInt(small), bits) }
		var g Graph
		g.Note(n(40), n(0))
		g.Note(n(0), n(20))
		g.Note(n(20), n(7))
		g.Note(n(20), n(100))
		if got, want := g.Columns(n(0), n(40), 5), []byte{51, 153, 255, 128, 0}; !bytes.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		g.CutAfter(n(20))
		if g.Knows(n(20), n(40)) || !g.Knows(n(0), n(20)) {
			t.Errorf("after the cut the points are %v", g.points)
		}
	}
}

func TestALongRunKeepsItsShapeInFewPoints(t *testing.T) {
	var g Graph
	for generation := range int64(100_001) {
		g.Note(big.NewInt(generation), big.NewInt(min(generation, 100_000-generation)))
	}
	got := g.Columns(big.NewInt(0), big.NewInt(100_000), 3)
	if len(g.points) > most || got[0] != 0 || got[1] < 254 || got[2] != 0 {
		t.Errorf("%d points give %v", len(g.points), got)
	}
}
