package terrain

import (
	"tickwerk/engines/internal/random"
	"tickwerk/engines/problem"
)

// The random streams of a seed that this package draws from. The referee uses higher numbers.
const (
	streamCell = iota + 1
	streamStart
	streamLandscape
)

// Facing is a heading. Turning right adds one.
type Facing uint8

// The headings, clockwise.
const (
	East Facing = iota
	South
	West
	North
)

// String returns "E", "S", "W" or "N".
func (f Facing) String() string { return "ESWN"[f%4:][:1] }

// Degrees returns 0 for east, 90 for south, 180 for west and 270 for north.
func (f Facing) Degrees() int { return int(f%4) * 90 }

// Point is a column and a row, counted from 0 at the top left.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Next returns the neighbour of p in a direction.
func (p Point) Next(f Facing) Point {
	switch f % 4 {
	case East:
		p.X++
	case South:
		p.Y++
	case West:
		p.X--
	default:
		p.Y--
	}
	return p
}

// Nobody is the owner of a mark that the map placed.
const Nobody = -1

// Cell is what lies on one square.
type Cell struct {
	Hill  bool  `json:"hill,omitempty"`
	Rock  bool  `json:"rock,omitempty"`
	Mark  bool  `json:"mark,omitempty"`
	Owner int8  `json:"owner,omitempty"` // the seat that placed the mark, or -1
	Water int32 `json:"water,omitempty"` // in the rock
}

// Board is the ground at one moment.
type Board struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Cells  []Cell `json:"cells"` // row by row
}

// Contains reports whether p is on the board.
func (b Board) Contains(p Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < b.Width && p.Y < b.Height
}

// Blocked reports whether p is a hill or beyond the edge.
func (b Board) Blocked(p Point) bool {
	return !b.Contains(p) || b.Cells[p.Y*b.Width+p.X].Hill
}

// Start is where a rover begins.
type Start struct {
	Point
	Facing Facing
}

// Board returns what a seed makes of the map.
func (m *Map) Board(seed uint64) Board {
	board, _ := m.settle(seed)
	return board
}

func (m *Map) settle(seed uint64) (Board, []Start) {
	board := Board{Width: m.width, Height: m.height, Cells: make([]Cell, len(m.tokens))}
	var starts []Start
	tokens := make([]*token, len(m.tokens))
	for i := range tokens {
		tokens[i] = &m.tokens[i]
	}
	for i := range tokens {
		at := Point{i % m.width, i / m.width}
		chance := random.New(seed, streamCell, uint64(at.X), uint64(at.Y))
		var p plot
		tokens[i].settle(&p, chance)
		// A part's first cell may name a part again, even the same one, so the chain is cut short.
		for depth := 0; depth < maxNesting && m.lay(p.part, at, tokens); depth++ {
			p.part = ""
			tokens[i].settle(&p, chance)
		}
		if p.Mark {
			p.Owner = Nobody
		}
		if board.Cells[i] = p.Cell; p.start {
			starts = append(starts, Start{at, p.facing})
		}
	}
	return board, starts
}

// Lay returns the board of a seed and a start for each seat: the map's start
// cells in reading order, then seeded ones.
func Lay(m *Map, seed uint64, seats int) (Board, []Start, error) {
	board, starts := m.settle(seed)
	if len(starts) >= seats {
		return board, starts[:seats], nil
	}
	taken := make([]bool, len(board.Cells))
	for _, s := range starts {
		taken[s.Y*board.Width+s.X] = true
	}
	reach := reachesRock(board)
	for seat := len(starts); seat < seats; seat++ {
		cells := bestCells(board, reach, taken)
		if len(cells) == 0 {
			return Board{}, nil, problem.New("arena.map.full")
		}
		chance := random.New(seed, streamStart, uint64(seat))
		i := cells[chance.IntN(len(cells))]
		taken[i] = true
		starts = append(starts, Start{Point{i % board.Width, i / board.Width}, Facing(chance.IntN(4))})
	}
	return board, starts, nil
}

// bestCells returns the cells that suit a start best. Being empty counts most,
// then a way to a rock, then having the cell to oneself.
func bestCells(board Board, reach, taken []bool) []int {
	var cells []int
	best := 0
	for i, cell := range board.Cells {
		if cell.Hill {
			continue
		}
		merit := 0
		if !cell.Rock && !cell.Mark {
			merit += 4
		}
		if reach[i] {
			merit += 2
		}
		if !taken[i] {
			merit++
		}
		if merit > best {
			best, cells = merit, cells[:0]
		}
		if merit == best {
			cells = append(cells, i)
		}
	}
	return cells
}

// reachesRock tells for each cell whether a rover can drive from it to a rock.
func reachesRock(board Board) []bool {
	reach := make([]bool, len(board.Cells))
	var open []Point
	visit := func(p Point) {
		if i := p.Y*board.Width + p.X; !board.Blocked(p) && !reach[i] {
			reach[i], open = true, append(open, p)
		}
	}
	for i, cell := range board.Cells {
		if cell.Rock {
			visit(Point{i % board.Width, i / board.Width})
		}
	}
	for i := 0; i < len(open); i++ {
		for f := range Facing(4) {
			visit(open[i].Next(f))
		}
	}
	return reach
}
