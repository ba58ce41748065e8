package life

import (
	"math"
	"math/bits"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/problem"
)

// soupBits is the precision of a soup's density.
const soupBits = 16

// Soup fills a rectangle at random, each cell being alive with a chance in per
// cent. A seed gives the same cells for good, and a larger soup contains a smaller one.
func Soup(area Rect, percent float64, seed uint64, yield func() error) (Pattern, error) {
	if !(percent >= 0 && percent <= 100) {
		return Pattern{}, problem.New("life.soup.percent", percent)
	}
	if area.Empty() {
		return Pattern{}, nil
	}
	width, height := pattern.Clamp(area.Width, 0, MaxSide+1), pattern.Clamp(area.Height, 0, MaxSide+1)
	if max(width, height) > MaxSide {
		return Pattern{}, problem.New("life.soup.size", area.Width, area.Height, MaxSide)
	}
	chance := uint(math.Round(percent / 100 * (1 << soupBits)))
	yield, leaves := orIdle(yield), map[pattern.Place]*pattern.Node{}
	for top := 0; top < height; top += pattern.TileSize {
		for left := 0; left < width; left += pattern.TileSize {
			source := random.New(seed, uint64(left/pattern.TileSize), uint64(top/pattern.TileSize))
			var tile pattern.Tile
			for y := range min(pattern.TileSize, height-top) {
				tile[y] = randomCells(source, chance) & (1<<min(pattern.TileSize, width-left) - 1)
			}
			leaves[pattern.Place{X: int64(left / pattern.TileSize), Y: int64(top / pattern.TileSize)}] = pattern.Leaf(tile)
		}
		if err := yield(); err != nil {
			return Pattern{}, err
		}
	}
	cells, err := new(pattern.Pool).Assemble(leaves, yield)
	return Pattern{cells: cells.Moved(area.X, area.Y)}, err
}

// randomCells returns 64 bits, each set with a chance in 2^soupBits. Each binary
// digit of the chance, lowest first, halves the odds of a live or of a dead cell.
func randomCells(source *random.Source, chance uint) (cells uint64) {
	if chance == 1<<soupBits {
		return math.MaxUint64
	}
	for digit := bits.TrailingZeros(chance); digit < soupBits; digit++ {
		if chance>>digit&1 != 0 {
			cells |= source.Uint64()
		} else {
			cells &= source.Uint64()
		}
	}
	return cells
}
