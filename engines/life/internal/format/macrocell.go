package format

import (
	"math/big"
	"math/bits"
	"strconv"
	"strings"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/problem"
)

// squareLevel is the level of the 8 by 8 squares that two-state files spell out.
const squareLevel = 3

// macroNode is a line of a macrocell file.
type macroNode struct {
	// parts holds the children's numbers, or at level 1 four states. A spelt-out
	// square has its cells in the first two, a byte a row.
	parts [4]uint32
	// node is set from the level of a tile on.
	node        *pattern.Node
	level       int32
	spelt, used bool
}

type macrocell struct {
	*reader
	nodes    []macroNode // from 1; node 0 is empty at any level
	pool     pattern.Pool
	planes   []pattern.Tile
	timeline bool
}

func (r *reader) readMacrocell() error {
	m := macrocell{reader: r, nodes: []macroNode{{used: true}}}
	r.inBody = true
	last := r.number
	for r.next() {
		var err error
		switch line := r.line; {
		case line == "":
			continue
		case line[0] == '#':
			err = m.readComment()
		case strings.Contains(".*$", line[:1]):
			err, last = m.readSquare(), r.number
		default:
			err, last = m.readNode(), r.number
		}
		if err != nil {
			return err
		}
	}
	root := &m.nodes[len(m.nodes)-1]
	root.used = true
	for _, n := range m.nodes {
		if !n.used && !m.timeline {
			return problem.New("life.macrocell.unreached").At(last, 0)
		}
	}
	if root.level > 0 {
		if root.level < pattern.TileLevel {
			root.node = m.leaf(root)
		}
		x, y := macrocellCorner(int(root.level))
		r.Cells = pattern.Pattern{Root: root.node, X: x, Y: y}
	}
	return nil
}

// macrocellCorner returns the top-left cell of a file whose last node has that level.
func macrocellCorner(level int) (x, y *big.Int) {
	x = new(big.Int).Lsh(big.NewInt(-1), uint(level-1))
	return x, new(big.Int).Add(x, big.NewInt(1))
}

func (m *macrocell) readComment() error {
	switch tag, content := cutWord(m.line); {
	case tag == "#R" && len(m.nodes) > 1 && len(m.planes) > 1:
		return m.refuse(problem.New("life.macrocell.late-rule"))
	case tag == "#R":
		return m.setRule(content)
	case tag == "#G":
		return m.setGeneration(content)
	case strings.HasPrefix(tag, "#FRAME"):
		m.timeline = true
		m.warn(problem.New("life.macrocell.timeline").At(m.number, 0))
	default:
		m.hashComment()
	}
	return nil
}

func (m *macrocell) readSquare() error {
	var cells uint64
	x, y := 0, 0
	for _, c := range m.line {
		switch {
		case c == '$':
			x, y = 0, y+1
			continue
		case c != '.' && c != '*' || x >= 8 || y >= 8:
			return m.refuse(problem.New("life.macrocell.square", excerpt(m.line)))
		case c == '*':
			cells |= 1 << (8*y + x)
		}
		x++
	}
	m.needPlanes(1)
	return m.add(macroNode{parts: [4]uint32{uint32(cells), uint32(cells >> 32)}, level: squareLevel, spelt: true})
}

func (m *macrocell) needPlanes(state uint8) {
	for len(m.planes) < bits.Len8(state) {
		m.planes = append(m.planes, pattern.Tile{})
	}
}

func (m *macrocell) readNode() error {
	var numbers [5]uint32
	rest := m.line
	for i := range numbers {
		if rest == "" {
			return m.refuse(problem.New("life.macrocell.incomplete"))
		}
		var word string
		word, rest = cutWord(rest)
		n, err := strconv.ParseUint(word, 10, 31)
		if err != nil || i == 4 && rest != "" {
			return m.refuse(problem.New("life.macrocell.node", excerpt(m.line)))
		}
		numbers[i] = uint32(n)
	}
	n := macroNode{parts: [4]uint32(numbers[1:]), level: int32(numbers[0])}
	if n.level < 1 || n.level > maxLevel {
		return m.refuse(problem.New("life.macrocell.level", n.level, maxLevel))
	}
	var children [4]*pattern.Node
	for i, part := range n.parts {
		switch {
		case n.level == 1:
			state, err := m.admit(int(part))
			if err != nil {
				return err
			}
			m.needPlanes(state)
			n.parts[i] = uint32(state)
		case int(part) >= len(m.nodes) || part != 0 && m.nodes[part].level != n.level-1:
			return m.refuse(problem.New("life.macrocell.child", part, n.level-1))
		default:
			m.nodes[part].used, children[i] = true, m.nodes[part].node
		}
	}
	if n.level == pattern.TileLevel {
		n.node = m.leaf(&n)
	} else if n.level > pattern.TileLevel {
		n.node = m.pool.Branch(children)
	}
	return m.add(n)
}

func (m *macrocell) add(n macroNode) error {
	m.nodes = append(m.nodes, n)
	if p := checkMemory(m.pool.Size() + 32*len(m.nodes)); p != nil {
		return m.refuse(p)
	}
	return nil
}

// leaf paints a node no larger than a tile into one.
func (m *macrocell) leaf(n *macroNode) *pattern.Node {
	clear(m.planes)
	m.paint(n, 0, 0)
	m.work(256 * len(m.planes))
	return m.pool.Leaf(m.planes...)
}

func (m *macrocell) paint(n *macroNode, x, y int) {
	if n.spelt {
		for row := range 8 {
			m.planes[0][y+row] |= uint64(n.parts[row/4]>>(row%4*8)&0xff) << x
		}
		return
	}
	for i, part := range n.parts {
		if part != 0 && n.level > 1 {
			m.paint(&m.nodes[part], x+i&1<<(n.level-1), y+i>>1<<(n.level-1))
			continue
		}
		for ; part != 0; part &= part - 1 {
			m.planes[bits.TrailingZeros32(part)][y+i>>1] |= 1 << (x + i&1)
		}
	}
}
