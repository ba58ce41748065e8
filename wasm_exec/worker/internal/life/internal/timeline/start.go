package timeline

import (
	"hash/crc32"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/wire"
)

const (
	// storedVersion is that of the stored form. Version 1 is a pattern file alone.
	storedVersion = 2
	// openSoupSide is how far a random fill reaches where the grid has no edge. Links and stored boards rely on it.
	openSoupSide = 128
)

func damaged() error { return problem.New("life.stored.damaged") }

// Soup is the recipe for a random fill.
type Soup struct {
	Percent int
	Seed    uint64
}

// Cells returns the fill of a rule's whole grid.
func (s Soup) Cells(rule life.Rule, yield func() error) (life.Pattern, error) {
	area := space.Extent(rule.Grid(), space.Square(openSoupSide))
	cells, err := life.Soup(space.Rect(area), float64(s.Percent), s.Seed, yield)
	return cells.WithRule(rule), err
}

func (s Soup) write(w *wire.Writer) {
	w.Int(s.Percent)
	w.Uint64(s.Seed)
}

func readSoup(r *wire.Reader) Soup { return Soup{r.Int(100), r.Uint64()} }

// Start is the board at the beginning of a time line. It never changes.
type Start struct {
	Cells *life.Pattern
	Soup  *Soup // the recipe for the cells, if they are a random fill

	data []byte // the stored form
	sum  uint32
	size int // of the cells and the stored form
}

// NewStart returns a start with its stored form.
func NewStart(cells life.Pattern, soup *Soup, yield func() error) (*Start, error) {
	w, packable := wire.Writer{storedVersion}, cells
	if w.Bool(soup != nil); soup != nil {
		soup.write(&w)
		packable = space.Emptied(cells)
	}
	packed, err := packable.Pack(yield)
	w = append(w, packed...)
	return &Start{Cells: &cells, Soup: soup, data: w, sum: crc32.ChecksumIEEE(w), size: cells.Size() + len(w)}, err
}

// Size returns about how many bytes the start takes.
func (s *Start) Size() int { return s.size }

func readStart(data []byte, yield func() error) (*Start, error) {
	if len(data) > 0 && data[0] > storedVersion {
		return nil, problem.New(Newer)
	}
	if len(data) == 0 || data[0] != storedVersion {
		return nil, damaged()
	}
	start, r := &Start{data: data, sum: crc32.ChecksumIEEE(data)}, &wire.Reader{Rest: data[1:]}
	if r.Bool() {
		start.Soup = new(readSoup(r))
	}
	cells, err := life.Unpack(r.Rest, yield)
	if notes := cells; err == nil && start.Soup != nil {
		cells, err = start.Soup.Cells(cells.Rule(), yield)
		cells = space.WithNotes(cells, notes)
	}
	start.Cells, start.size = &cells, cells.Size()+len(data)
	return start, err
}
