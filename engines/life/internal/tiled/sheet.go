package tiled

import (
	"errors"
	"math/big"
	"math/bits"
	"slices"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
)

// errFull says that the tiles have used up their memory.
var errFull = errors.New("tiled: no memory is left")

// About how many bytes a tile takes without its cells, and each of its pieces.
const (
	tileBytes  = 512
	pieceBytes = 64
)

// sheet is the tiles of a space. Its places are those of the grid, and along an
// open side they count from (x, y).
type sheet struct {
	grid        rule.Grid
	reach, side int
	x, y        *big.Int
	tiles       map[place]*tile
	// now is the layer, 0 or 1, that holds this generation. The other holds the one before.
	now int
	// changing lists the tiles in which either layer has a changed box, and due those of the step under way.
	changing, due []*tile
	limit, used   int // bytes
	// pruneAt is the number of tiles at which to look for empty ones.
	pruneAt int
}

// place is the top-left cell of a tile.
type place struct{ x, y int }

type tile struct {
	// box is where the tile lies. At the edge of a grid it may be less than a square.
	box    rule.Box
	layers [2]layer
	// pieces make up the tile and the cells that it sees. They are nil until needed.
	pieces []piece
	// isChanging and isDue say which lists of the sheet the tile is in.
	isChanging, isDue bool
}

// layer is a tile in the even or in the odd generations.
type layer struct {
	// cells has the sheet's side as its stride. It is nil until a cell is not dead.
	cells []uint8
	// changed holds all cells that differ from two generations before.
	changed rule.Box
	// live holds all cells that are not dead.
	live rule.Box
	// summary and leaves are nil until they are asked for, and after each change.
	summary *summary
	leaves  []*pattern.Node
}

// piece is places whose cells are those of one tile, moved.
type piece struct {
	rule.Piece
	source *tile
}

// corner returns the place of the tile that holds a cell. Tiles are counted from the grid's top-left cell.
func (s *sheet) corner(x, y int) place {
	left, top := s.grid.Corner()
	return place{x - (x-left)&(s.side-1), y - (y-top)&(s.side-1)}
}

// tileAt returns the tile that holds a cell, and makes it if need be.
func (s *sheet) tileAt(x, y int) *tile {
	at := s.corner(x, y)
	t := s.tiles[at]
	if t == nil {
		t = &tile{box: s.grid.Clip(rule.Box{Left: at.x, Top: at.y, Right: at.x + s.side, Bottom: at.y + s.side})}
		s.tiles[at] = t
		s.used += tileBytes
	}
	return t
}

// offset returns where a cell is in the layers of its tile.
func (s *sheet) offset(t *tile, x, y int) int { return (y-t.box.Top)*s.side + x - t.box.Left }

// piecesOf returns what a tile sees, cut at the edges of the grid and of other tiles.
func (s *sheet) piecesOf(t *tile) []piece {
	if t.pieces != nil {
		return t.pieces
	}
	for whole := range s.grid.Pieces(t.box.Grown(s.reach)) {
		seen := whole.Moved(whole.DX, whole.DY)
		first := s.corner(seen.Left, seen.Top)
		for y := first.y; y < seen.Bottom; y += s.side {
			for x := first.x; x < seen.Right; x += s.side {
				source, part := s.tileAt(x, y), whole
				part.Box = seen.Within(source.box).Moved(-whole.DX, -whole.DY)
				t.pieces = append(t.pieces, piece{part, source})
			}
		}
	}
	s.used += pieceBytes * len(t.pieces)
	return t.pieces
}

// provide sees to it that a layer has cells.
func (s *sheet) provide(l *layer) error {
	if l.cells == nil {
		if s.used+s.side*s.side > s.limit {
			return errFull
		}
		l.cells = make([]uint8, s.side*s.side)
		s.used += len(l.cells)
	}
	return nil
}

// change notes that a box in a layer of a tile changes.
func (s *sheet) change(t *tile, which int, box rule.Box) {
	l := &t.layers[which]
	l.changed, l.live, l.summary, l.leaves = l.changed.Joined(box), l.live.Joined(box), nil, nil
	if !t.isChanging {
		t.isChanging, s.changing = true, append(s.changing, t)
	}
}

// edit returns the cells from the top left of a box within one tile on, to be
// written. It takes two steps until both layers follow from each other again.
func (s *sheet) edit(box rule.Box) ([]uint8, error) {
	t := s.tileAt(box.Left, box.Top)
	box = box.Within(t.box)
	if err := s.provide(&t.layers[s.now]); err != nil {
		return nil, err
	}
	s.change(t, s.now, box)
	t.layers[1-s.now].changed = t.layers[1-s.now].changed.Joined(box)
	return t.layers[s.now].cells[s.offset(t, box.Left, box.Top):], nil
}

// load adds the cells of a node whose top-left cell is (x, y), which is a corner of a tile or of a leaf within one.
func (s *sheet) load(n *pattern.Node, x, y int, yield func() error) error {
	if n == nil {
		return nil
	}
	if n.Level() == pattern.TileLevel {
		var used rule.Box
		for row := range pattern.TileSize {
			if cells := n.Occupied(row); cells != 0 {
				used = used.Joined(rule.Box{Left: bits.TrailingZeros64(cells), Top: row, Right: bits.Len64(cells), Bottom: row + 1})
			}
		}
		if _, err := s.edit(used.Moved(x, y)); err != nil {
			return err
		}
		t := s.tileAt(x, y)
		n.Bytes(t.layers[s.now].cells[s.offset(t, x, y):], s.side)
		return nil
	}
	half := 1 << (n.Level() - 1)
	for i := range 4 {
		if err := s.load(n.Child(i), x+i&1*half, y+i>>1*half, yield); err != nil {
			return err
		}
	}
	if n.Level() == pattern.TileLevel+2 {
		return yield()
	}
	return nil
}

// forgetBefore frees the layer of the generation before. The cells then count as just edited.
func (s *sheet) forgetBefore() {
	for _, t := range s.tiles {
		s.used -= len(t.layers[1-s.now].cells)
		if t.layers[1-s.now] = (layer{}); t.layers[s.now].cells != nil {
			_, _ = s.edit(t.box) // only a layer without cells needs memory
		}
	}
}

// prune drops the tiles that cells have left, so that a spaceship takes no more
// memory as it goes. Their neighbours find their pieces anew.
func (s *sheet) prune() {
	s.used = 0
	for at, t := range s.tiles {
		for i := range t.layers {
			if l := &t.layers[i]; l.cells != nil && !t.isChanging && s.summarise(t, i).bounds.Empty() {
				*l = layer{}
			}
		}
		t.pieces = nil
		if cells := len(t.layers[0].cells) + len(t.layers[1].cells); cells > 0 || t.isChanging {
			s.used += tileBytes + cells
		} else {
			delete(s.tiles, at)
		}
	}
	// A tile that changes brings eight around it back at once.
	s.pruneAt = 2*len(s.tiles) + 8*len(s.changing) + 64
	s.due = slices.Delete(s.due, 0, len(s.due))
}
