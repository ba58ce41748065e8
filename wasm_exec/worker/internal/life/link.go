package life

import (
	"encoding/binary"
	"math"
	"math/big"
	"time"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// The payload of a link is, in this order:
//
//	a byte    its kind, which is also its version
//	a number  the zoom, in steps of 1/zoomSteps
//	2 numbers the centre of the view, without its last coarseness(zoom) bits
//	a number  the generations to run after loading
//	the rest  for linkCells, the engine's packed pattern;
//	          for linkSoup, the percentage and the seed as numbers, then the rule as text
//
// A number is the zigzag varint of encoding/binary, at any length.
const (
	linkCells = 1
	linkSoup  = 2

	zoomSteps = 32
	// quickRun is the most work that a link leaves to its reader in order to be shorter.
	quickRun = 500 * time.Millisecond
)

// coarseness drops what is finer than half a cell, or from afar than a pixel.
func coarseness(zoom int64) uint { return uint(protocol.LifeFineBits - 1 + max(0, -zoom/zoomSteps)) }

// link returns the shorter of two payloads: the cells as they are, or the board
// as it was last edited with the generations since, which also lets the reader rewind.
func (s *service) link(view protocol.LifeView, yield func() error) ([]byte, error) {
	now := mark{cells: s.snapshot()}
	starts := []mark{now}
	start := s.line.lastEdit(s.line.last)
	if !s.line.edited && s.line.effort < quickRun && start.generation().Cmp(now.generation()) <= 0 {
		if starts = []mark{start}; start.soup == nil && start.generation().Cmp(now.generation()) != 0 {
			starts = append(starts, now)
		}
	}
	var shortest []byte
	for _, start := range starts {
		payload, err := writeLink(start, minus(now.generation(), start.generation()), view, yield)
		if err != nil {
			return nil, err
		}
		if shortest == nil || len(payload) < len(shortest) {
			shortest = payload
		}
	}
	return shortest, nil
}

func writeLink(start mark, run *big.Int, view protocol.LifeView, yield func() error) ([]byte, error) {
	zoom := int64(math.Ceil(view.Zoom*zoomSteps - 1e-6))
	coarse := func(n *big.Int) *big.Int { return new(big.Int).Rsh(n, coarseness(zoom)) }
	payload := appendNumbers([]byte{linkCells}, big.NewInt(zoom), coarse(view.Centre.X), coarse(view.Centre.Y), run)
	if recipe := start.soup; recipe != nil {
		payload[0] = linkSoup
		payload = appendNumbers(payload, big.NewInt(int64(recipe.percent)), new(big.Int).SetUint64(recipe.seed))
		return append(payload, start.cells.Rule().String()...), nil
	}
	cells := *start.cells
	cells.Author, cells.Comments = "", nil
	packed, err := cells.Pack(yield)
	return append(payload, packed...), err
}

func (s *service) openLink(payload []byte, yield func() error) (protocol.LifeStatus, error) {
	read, run, view, err := readLink(payload, yield)
	if err == nil {
		err = s.begin(read.cells, protocol.LifeAbout{}, read.recipe, false, yield)
	}
	if err != nil {
		return protocol.LifeStatus{}, err
	}
	began := s.now()
	err = s.universe.Advance(run, yield)
	s.account(s.now().Sub(began))
	s.line.note(s.universe.Generation(), s.universe.Population())
	status := s.status()
	status.View = &view
	if err != nil { // the board is open all the same, at an earlier generation
		status.Warnings = []*problem.Problem{problem.From(err)}
	}
	return status, nil
}

func readLink(payload []byte, yield func() error) (read opening, run *big.Int, view protocol.LifeView, err error) {
	kind, rest := payload[0], numbers{bytes: payload[1:]}
	if kind != linkCells && kind != linkSoup {
		return read, nil, view, problem.New("link.newer")
	}
	zoom, x, y, run := rest.next(), rest.next(), rest.next(), rest.next()
	if kind == linkSoup {
		read.recipe = &soup{percent: int(rest.next().Int64()), seed: rest.next().Uint64()}
	}
	view.Zoom = float64(zoom.Int64()) / zoomSteps
	if rest.short || run.Sign() < 0 || view.Zoom < protocol.LifeFarthestZoom-16 || view.Zoom > protocol.LifeNearestZoom+16 {
		return read, nil, view, problem.New("link.damaged")
	}
	bits := coarseness(zoom.Int64())
	view.Centre = protocol.LifeCell{X: x.Lsh(x, bits), Y: y.Lsh(y, bits)}
	if kind == linkCells {
		read.cells, err = life.Unpack(rest.bytes, yield)
		return read, run, view, err
	}
	rule, err := life.ParseRule(string(rest.bytes))
	if err == nil {
		read.cells, err = read.recipe.cells(rule, yield)
	}
	return read, run, view, err
}

func appendNumbers(payload []byte, all ...*big.Int) []byte {
	for _, n := range all {
		zigzag := new(big.Int).Lsh(n, 1)
		if n.Sign() < 0 {
			zigzag.Not(zigzag)
		}
		for ; !zigzag.IsUint64(); zigzag.Rsh(zigzag, 7) {
			payload = append(payload, byte(zigzag.Bits()[0])|0x80)
		}
		payload = binary.AppendUvarint(payload, zigzag.Uint64())
	}
	return payload
}

// numbers reads what appendNumbers wrote.
type numbers struct {
	bytes []byte
	short bool // a number had no end
}

func (r *numbers) next() *big.Int {
	const longest = 1 << 14 // bytes
	n := new(big.Int)
	for i, b := range r.bytes[:min(longest, len(r.bytes))] {
		n.Or(n, new(big.Int).Lsh(big.NewInt(int64(b&0x7f)), uint(7*i)))
		if b < 0x80 {
			r.bytes = r.bytes[i+1:]
			if n.Bit(0) == 1 {
				n.Not(n)
			}
			return n.Rsh(n, 1)
		}
	}
	r.short = true
	return n
}
