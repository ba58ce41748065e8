package diagram

import "slices"

// The room between boxes, and around all of them, is for the arrows and the names of variables.
const (
	gap     = 4 * grid
	rowGap  = 5 * grid
	margin  = 3 * grid
	topRoom = 4 * grid
)

// block is some boxes that have been placed relative to each other, within a rectangle at the origin.
type block struct {
	boxes         []*box
	width, height int
}

// put moves another block to a point and makes it part of this one.
func (k *block) put(other block, x, y int) {
	for _, b := range other.boxes {
		b.X, b.Y = b.X+x, b.Y+y
	}
	k.boxes = append(k.boxes, other.boxes...)
	k.width, k.height = max(k.width, x+other.width), max(k.height, y+other.height)
}

// place gives each box its position, and returns the size of the whole.
func place(boxes []*box, room int) (width, height int) {
	room -= 2 * margin
	var roots []*box
	var trees []block
	for _, b := range boxes {
		if root := b.root(); !slices.Contains(roots, root) {
			roots, trees = append(roots, root), append(trees, chain(root, room))
		}
	}
	var all block
	all.put(inRows(trees, room, 1, gap), margin, topRoom)
	return all.width + margin, all.height + margin
}

// inRows lays blocks side by side. When the room is used up, a row that has the least number of them is followed by a new one.
func inRows(blocks []block, room, least, between int) (rows block) {
	x, y, count := 0, 0, 0
	for _, k := range blocks {
		if count >= least && x+k.width > room {
			x, y, count = 0, rows.height+rowGap, 0
		}
		rows.put(k, x, y)
		x, count = x+k.width+between, count+1
	}
	return rows
}

// chain places a box and the list that follows it.
func chain(first *box, room int) block {
	var links []block
	for b := first; b != nil; b = b.next {
		links = append(links, family(b, room))
	}
	return inRows(links, room, 2, gap)
}

// family places a box with what lies beside and below it.
func family(b *box, room int) (k block) {
	own := block{boxes: []*box{b}, width: b.Width, height: b.Height}
	var children []block
	for _, child := range b.below {
		children = append(children, chain(child, room))
	}
	least, between := 1, gap
	if b.keepsRow {
		least, between = len(children), gap/2
	}
	row := inRows(children, room, least, between)
	k.put(own, max(0, row.width-b.Width)/2/grid*grid, 0)
	if len(children) > 0 {
		k.put(row, max(0, b.Width-row.width)/2/grid*grid, b.Height+rowGap)
	}
	x, y := k.width+gap+len(b.beside)/2*grid, 0
	for _, child := range b.beside {
		next := chain(child, room-x)
		k.put(next, x, y)
		y += next.height + gap
	}
	return k
}
