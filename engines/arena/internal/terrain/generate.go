package terrain

import (
	"tickwerk/engines/internal/random"
	"tickwerk/engines/problem"
)

const (
	maxHillShare = 60
	maxRockShare = 60
	maxStarts    = 32
	longestRidge = 6
)

// Landscape describes a map to generate.
type Landscape struct {
	Width     int    `json:"width"`
	Height    int    `json:"height"`
	Hills     int    `json:"hills"`     // per cent of all cells, 0 to 60, before passes are cut
	Rocks     int    `json:"rocks"`     // per cent of all cells, 0 to 60
	Starts    int    `json:"starts"`    // start cells, 0 to 32; a symmetric map rounds up to pairs
	Symmetric bool   `json:"symmetric"` // the same after half a turn, water included
	Seed      uint64 `json:"seed,string"`
}

// Generate returns a map on which every cell without a hill can be reached from every other.
func Generate(l Landscape) (*Map, error) {
	m, err := New(l.Width, l.Height)
	switch {
	case err != nil:
		return nil, err
	case l.Hills < 0 || l.Hills > maxHillShare:
		return nil, problem.New("arena.map.hills", l.Hills, maxHillShare)
	case l.Rocks < 0 || l.Rocks > maxRockShare:
		return nil, problem.New("arena.map.rocks", l.Rocks, maxRockShare)
	case l.Starts < 0 || l.Starts > maxStarts:
		return nil, problem.New("arena.map.starts", l.Starts, maxStarts)
	}
	g := gardener{m, l.Symmetric, random.New(l.Seed, streamLandscape)}
	g.raiseRidges(len(m.tokens) * l.Hills / 100)
	g.cutPasses()
	g.scatter(l.Starts, (len(m.tokens)*l.Rocks+99)/100)
	return m, nil
}

// gardener shapes a map, and repeats each stroke on the opposite side if the map is symmetric.
type gardener struct {
	*Map
	symmetric bool
	chance    *random.Source
}

func (g gardener) opposite(i int) int { return len(g.tokens) - 1 - i }

// put returns the number of cells that it changed.
func (g gardener) put(i int, t, mirrored token) int {
	g.tokens[i] = t
	if !g.symmetric || g.opposite(i) == i {
		return 1
	}
	g.tokens[g.opposite(i)] = mirrored
	return 2
}

func (g gardener) raiseRidges(hills int) {
	hills = min(hills, len(g.tokens)-2) // a mirrored stroke must leave a free cell
	for hills > 0 {
		p := Point{g.chance.IntN(g.width), g.chance.IntN(g.height)}
		heading := Facing(g.chance.IntN(4))
		for n := 1 + g.chance.IntN(longestRidge); n > 0 && hills > 0 && g.contains(p.X, p.Y); n-- {
			if i := p.Y*g.width + p.X; g.tokens[i].symbol != hill {
				hills -= g.put(i, token{symbol: hill}, token{symbol: hill})
			}
			if g.chance.IntN(4) == 0 {
				heading++
			}
			p = p.Next(heading)
		}
	}
}

// cutPasses joins all free cells, each by a way over as few hills as possible.
func (g gardener) cutPasses() {
	free := g.emptyCells()
	from := g.cheapestWays(free[0])
	joined := make([]bool, len(g.tokens))
	for _, i := range free {
		for ; !joined[i]; i = from[i] {
			joined[i] = true
			g.put(i, token{symbol: empty}, token{symbol: empty})
		}
	}
}

// cheapestWays returns each cell's predecessor on a way from root that crosses the fewest hills.
func (g gardener) cheapestWays(root int) []int {
	from := make([]int, len(g.tokens))
	seen := make([]bool, len(g.tokens))
	from[root], seen[root] = root, true
	for level := []int{root}; len(level) > 0; {
		var overAHill []int
		for n := 0; n < len(level); n++ {
			for f := range Facing(4) {
				p := Point{level[n] % g.width, level[n] / g.width}.Next(f)
				i := p.Y*g.width + p.X
				if !g.contains(p.X, p.Y) || seen[i] {
					continue
				}
				from[i], seen[i] = level[n], true
				if g.tokens[i].symbol == hill {
					overAHill = append(overAHill, i)
				} else {
					level = append(level, i)
				}
			}
		}
		level = overAHill
	}
	return from
}

func (g gardener) emptyCells() []int {
	var cells []int
	for i, t := range g.tokens {
		if t.symbol == empty {
			cells = append(cells, i)
		}
	}
	return cells
}

// scatter places start cells and then rocks, as far as there is room.
func (g gardener) scatter(starts, rocks int) {
	cells := g.emptyCells()
	random.Shuffle(g.chance, cells)
	for _, i := range cells {
		switch {
		case g.tokens[i].symbol != empty:
		case starts > 0 && (!g.symmetric || g.opposite(i) != i):
			f := g.chance.IntN(4)
			starts -= g.put(i, token{symbol: startSymbols[f]}, token{symbol: startSymbols[(f+2)%4]})
		case rocks > 0:
			t := token{symbol: rock}
			if g.symmetric {
				t = token{symbol: exactRock, water: RockWater(g.chance)}
			}
			rocks -= g.put(i, t, t)
		}
	}
}
