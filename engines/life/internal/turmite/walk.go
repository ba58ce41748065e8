package turmite

import (
	"math/big"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
)

const (
	side = pattern.TileSize
	// TileBytes is what a walk takes for each tile that it visits.
	TileBytes = side * side
	// highestLevel keeps the places of cells within 64 bits.
	highestLevel = 60

	movesPerYield = 1 << 16
	tilesPerYield = 32
)

type tile [TileBytes]uint8

// walk is a head on its way. Places count from the top-left corner of the pattern that it set out on.
type walk struct {
	start   pattern.Pattern
	visited map[pattern.Place]*tile
	// order lists the keys of visited, and room is how many there may be.
	order []pattern.Place
	room  int

	place pattern.Place
	x, y  int // within the tile there
}

// Walk advances a pattern by up to so many generations, and returns how many it went. That is none unless
// there is just one head. It stops early where that does more than move, or has visited so many tiles.
func (r *Rule) Walk(cells pattern.Pattern, generations, tiles int, yield func() error) (after pattern.Pattern, went int, err error) {
	if cells.Root == nil || cells.Root.Level() > highestLevel {
		return cells, 0, nil
	}
	s := search{colours: r.colours, known: map[*pattern.Node]heads{}, yield: yield}
	head := s.square(cells.Root)
	if s.err != nil || head.count != 1 {
		return cells, 0, s.err
	}
	w := &walk{
		start: cells, visited: map[pattern.Place]*tile{}, room: tiles,
		place: pattern.Place{X: head.x / side, Y: head.y / side}, x: int(head.x % side), y: int(head.y % side),
	}
	for going := true; going && went < generations; {
		wanted := min(movesPerYield, generations-went)
		made := w.move(&r.moves, wanted)
		if going, went, err = made == wanted, went+made, yield(); err != nil {
			return cells, 0, err
		}
	}
	if after, err = w.result(yield); err != nil {
		return cells, 0, err
	}
	return after, went, nil
}

// move makes up to so many moves, and returns their number.
func (w *walk) move(moves *[rule.MaxStates]move, most int) (made int) {
	cells := w.enter(0, 0)
	head := cells[w.y*side+w.x]
	for made < most && moves[head].becomes != nil && len(w.order) < w.room {
		var more int
		head, w.x, w.y, more = cells.cross(moves, head, w.x, w.y, most-made)
		if made += more; uint(w.x|w.y) >= side {
			cells, w.x, w.y = w.enter(w.x>>pattern.TileLevel, w.y>>pattern.TileLevel), w.x&(side-1), w.y&(side-1)
			head = moves[head].becomes[cells[w.y*side+w.x]]
		}
	}
	cells[w.y*side+w.x] = head
	return made
}

// cross makes up to so many moves within a tile. If the last one leads out of it, the head has yet to arrive.
func (t *tile) cross(moves *[rule.MaxStates]move, head uint8, x, y, most int) (_ uint8, _, _, made int) {
	for m := &moves[head]; made < most && m.becomes != nil; m = &moves[head] {
		t[(y*side+x)&(TileBytes-1)] = m.leaves
		if x, y, made = x+m.dx, y+m.dy, made+1; uint(x|y) >= side {
			break
		}
		head = m.becomes[t[(y*side+x)&(TileBytes-1)]]
	}
	return head, x, y, made
}

// enter goes on by some tiles, and returns the one there.
func (w *walk) enter(dx, dy int) *tile {
	w.place = pattern.Place{X: w.place.X + int64(dx), Y: w.place.Y + int64(dy)}
	cells := w.visited[w.place]
	if cells == nil {
		cells = new(tile)
		if n := w.start.Root; isWithin(n.Level(), w.place) {
			for level := n.Level(); level > pattern.TileLevel; level-- {
				n = n.Child(quadrant(level, w.place))
			}
			n.Bytes(cells[:], side)
		}
		w.visited[w.place], w.order = cells, append(w.order, w.place)
	}
	return cells
}

// result returns the pattern with the tiles as they are now.
func (w *walk) result(yield func() error) (pattern.Pattern, error) {
	var pool pattern.Pool
	var corner pattern.Place
	root, level := w.start.Root, w.start.Root.Level()
	for i, place := range w.order {
		within := func() pattern.Place { return pattern.Place{X: place.X - corner.X, Y: place.Y - corner.Y} }
		for ; !isWithin(level, within()); level++ {
			var children [4]*pattern.Node
			left, up, tiles := within().X>>63&1, within().Y>>63&1, int64(1)<<(level-pattern.TileLevel)
			children[2*up+left] = root
			root, corner = pool.Branch(children), pattern.Place{X: corner.X - left*tiles, Y: corner.Y - up*tiles}
		}
		root = withLeaf(root, level, within(), pool.Intern(pattern.LeafOfBytes(w.visited[place][:], side)))
		if i%tilesPerYield == 0 {
			if err := yield(); err != nil {
				return pattern.Pattern{}, err
			}
		}
	}
	return pattern.Pattern{Root: root, X: w.start.X, Y: w.start.Y}.Moved(big.NewInt(corner.X*side), big.NewInt(corner.Y*side)), nil
}

// isWithin reports whether a square of a level has a tile.
func isWithin(level int, place pattern.Place) bool {
	return uint64(place.X|place.Y)>>(level-pattern.TileLevel) == 0
}

// quadrant returns in which child of a square of a level a tile lies.
func quadrant(level int, place pattern.Place) int {
	shift := level - 1 - pattern.TileLevel
	return int(place.Y>>shift&1<<1 | place.X>>shift&1)
}

// withLeaf returns a square of a level with one of its tiles replaced.
func withLeaf(n *pattern.Node, level int, place pattern.Place, leaf *pattern.Node) *pattern.Node {
	if level == pattern.TileLevel {
		return leaf
	}
	children, i := [...]*pattern.Node{n.Child(0), n.Child(1), n.Child(2), n.Child(3)}, quadrant(level, place)
	children[i] = withLeaf(children[i], level-1, place, leaf)
	return pattern.Branch(children[0], children[1], children[2], children[3])
}
