package format

import (
	"math/bits"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
)

// treeCoder codes a quadtree depth first. A node is empty, a repeat of an
// earlier one, or new. A leaf goes plane by plane: each 8 by 8 block is empty or
// not, and each cell of the others is predicted from those before it.
type treeCoder struct {
	*coder
	level, planes int
	// width and height are the frame's, as far as they matter for skipping what lies outside.
	width, height int
	// verbatim stores the rows of leaves in rows, and does not predict cells.
	verbatim bool
	rows     []byte

	pool    pattern.Pool
	earlier map[int][]*pattern.Node // by level
	index   map[*pattern.Node]int
	size    int

	occupied, repeated [3]odds
	blocks             [8][4]odds
	cells              [8][64]odds

	yield func() error
	work  int
	err   error
}

// clippedLevel is the highest level of a tree that is coded only within its frame.
const clippedLevel = 30

func newTreeCoder(c *coder, frame pattern.Rect, r rule.Rule, yield func() error) *treeCoder {
	return &treeCoder{
		coder: c, level: pattern.LevelFor(frame), planes: bits.Len(uint(r.States - 1)), yield: yield,
		width: pattern.Clamp(frame.Width, 0, 1<<clippedLevel), height: pattern.Clamp(frame.Height, 0, 1<<clippedLevel),
		earlier: map[int][]*pattern.Node{}, index: map[*pattern.Node]int{},
	}
}

// code writes a root, or reads one if it is given nil.
func (t *treeCoder) code(root *pattern.Node) *pattern.Node {
	if !t.decoding {
		root = t.pool.Intern(root)
	}
	return t.fresh(root, t.level, t.width, t.height)
}

// fresh codes a node of which only width by height cells lie within the frame.
func (t *treeCoder) fresh(n *pattern.Node, level, width, height int) *pattern.Node {
	if level == pattern.TileLevel {
		return t.leaf(n, min(width, pattern.TileSize), min(height, pattern.TileSize))
	}
	half := 0
	if t.level <= clippedLevel {
		half = 1 << (level - 1)
	}
	var children [4]*pattern.Node
	for i := range children {
		if w, h := width-i&1*half, height-i>>1*half; w > 0 && h > 0 && t.proceed(8) {
			children[i] = t.child(n.Child(i), level-1, w, h)
		}
	}
	if t.decoding {
		return pattern.Branch(children[0], children[1], children[2], children[3])
	}
	return n
}

func (t *treeCoder) child(n *pattern.Node, level, width, height int) *pattern.Node {
	context := min(level-pattern.TileLevel, len(t.occupied)-1)
	if !t.flag(&t.occupied[context], n != nil) {
		return nil
	}
	index, known := t.index[n]
	if earlier := t.earlier[level]; len(earlier) > 0 && t.flag(&t.repeated[context], known) {
		if index = int(t.plain(bits.Len(uint(len(earlier)-1)), uint64(index))); index < len(earlier) {
			return earlier[index]
		}
		t.err = damaged()
		return nil
	}
	t.size += 128
	n = t.fresh(n, level, width, height)
	if !t.decoding {
		t.index[n] = len(t.earlier[level])
	}
	t.earlier[level] = append(t.earlier[level], n)
	return n
}

// proceed accounts for some work, and reports whether to go on.
func (t *treeCoder) proceed(work int) bool {
	if t.work += work; t.err == nil && t.work >= bytesPerYield {
		t.work, t.err = 0, t.yield()
	}
	if t.err == nil && t.overrun() {
		t.err = damaged()
	}
	if p := checkMemory(t.size + t.pool.Size()); t.err == nil && t.decoding && p != nil {
		t.err = p
	}
	return t.err == nil
}

func (t *treeCoder) leaf(n *pattern.Node, width, height int) *pattern.Node {
	var planes [8]pattern.Tile
	var lower pattern.Tile // the cells that have a bit in an earlier plane
	for plane := range t.planes {
		tile := &planes[plane]
		if *tile = n.Tile(plane); t.verbatim {
			t.verbatimTile(plane, tile)
			continue
		}
		t.predictedTile(plane, tile, &lower, width, height)
		for y := range lower {
			lower[y] |= tile[y]
		}
	}
	if t.decoding {
		return t.pool.Leaf(planes[:t.planes]...)
	}
	return n
}

func (t *treeCoder) verbatimTile(plane int, tile *pattern.Tile) {
	var previous uint64
	for y, cells := range tile {
		if previous = t.bit(&t.blocks[plane][previous], min(cells, 1)); previous != 0 {
			tile[y] = t.row(cells)
		}
	}
	t.proceed(pattern.TileSize)
}

func (t *treeCoder) predictedTile(plane int, tile, lower *pattern.Tile, width, height int) {
	var above uint64 // a bit for each block in the row above that is not empty
	for top := 0; top < height; top += 8 {
		var columns, blocks uint64
		for _, cells := range tile[top : top+8] {
			columns |= cells
		}
		for i := 0; 8*i < width; i++ {
			context := blocks<<1>>i&1 | above>>i&1<<1
			blocks |= t.bit(&t.blocks[plane][context], min(columns>>(8*i)&0xff, 1)) << i
		}
		for y := top; y < min(top+8, height) && blocks != 0; y++ {
			var north uint64
			if y > 0 {
				north = tile[y-1]
			}
			tile[y] = t.predictedRow(&t.cells[plane], tile[y], north, lower[y], blocks, width)
		}
		above = blocks
		t.proceed(8 + 64*bits.OnesCount64(blocks))
	}
}

func (t *treeCoder) predictedRow(model *[64]odds, cells, north, lower, blocks uint64, width int) (coded uint64) {
	for x := range width {
		if blocks>>(x/8)&1 != 0 {
			context := coded<<2>>x&3 | north<<1>>x&7<<2 | lower>>x&1<<5
			coded |= t.bit(&model[context], cells>>x&1) << x
		}
	}
	return coded
}
