// Package link writes and reads the payload of a Life link.
//
// It holds, in this order:
//
//	a byte    its kind, which is also its version
//	a number  the zoom, in steps of 1/zoomSteps
//	2 numbers the centre of the view, without its last coarseness(zoom) bits
//	a number  the generations to run after loading
//	the rest  for kindCells, the engine's packed pattern, with the rule's table if it has one;
//	          for kindSoup, the percentage and the seed as numbers, then the rule as text
//
// Package wire says what a number is.
package link

import (
	"math"
	"math/big"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
	"tickwerk/wasm_exec/worker/internal/life/internal/wire"
)

const (
	kindCells = 1
	kindSoup  = 2

	zoomSteps = 32
)

// Link is what a payload says.
type Link struct {
	Cells life.Pattern
	Soup  *timeline.Soup // the recipe for the cells, if they are a random fill
	Run   *big.Int
	View  protocol.LifeView
}

// coarseness drops what is finer than half a cell, or from afar than a pixel.
func coarseness(zoom int64) uint { return uint(protocol.LifeFineBits - 1 + max(0, -zoom/zoomSteps)) }

// Write returns the payload. Of the cells' notes it keeps only the name.
func (l Link) Write(yield func() error) ([]byte, error) {
	zoom := int64(math.Ceil(l.View.Zoom*zoomSteps - 1e-6))
	coarse := func(n *big.Int) *big.Int { return new(big.Int).Rsh(n, coarseness(zoom)) }
	w := wire.Writer{kindCells}
	w.Number(big.NewInt(zoom), coarse(l.View.Centre.X), coarse(l.View.Centre.Y), l.Run)
	// The text of a rule would leave its table behind.
	if _, hasTable := l.Cells.Rule().Table(); l.Soup != nil && !hasTable {
		w[0] = kindSoup
		w.Int(l.Soup.Percent)
		w.Uint64(l.Soup.Seed)
		return append(w, l.Cells.Rule().String()...), nil
	}
	l.Cells.Author, l.Cells.Comments = "", nil
	packed, err := l.Cells.Pack(yield)
	return append(w, packed...), err
}

// Read reads a payload, which is not empty.
func Read(payload []byte, yield func() error) (l Link, err error) {
	kind, r := payload[0], wire.Reader{Rest: payload[1:]}
	if kind != kindCells && kind != kindSoup {
		return l, problem.New("link.newer")
	}
	zoom, centre := r.Number().Int64(), r.Cell()
	if l.Run = r.Number(); kind == kindSoup {
		l.Soup = &timeline.Soup{Percent: r.Int(100), Seed: r.Uint64()}
	}
	l.View.Zoom = float64(zoom) / zoomSteps
	if r.Damaged || l.Run.Sign() < 0 || l.View.Zoom < protocol.LifeFarthestZoom-16 || l.View.Zoom > protocol.LifeNearestZoom+16 {
		return l, problem.New("link.damaged")
	}
	bits := coarseness(zoom)
	l.View.Centre = protocol.LifeCell{X: centre.X.Lsh(centre.X, bits), Y: centre.Y.Lsh(centre.Y, bits)}
	if kind == kindCells {
		l.Cells, err = life.Unpack(r.Rest, yield)
		return l, err
	}
	rule, err := life.ParseRule(string(r.Rest))
	if err == nil {
		l.Cells, err = l.Soup.Cells(rule, yield)
	}
	return l, err
}
