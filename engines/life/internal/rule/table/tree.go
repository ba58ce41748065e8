package table

import (
	"strings"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

// The order in which a tree asks for the cells, by the number of neighbours.
var (
	orderOfFour  = []int{north, west, east, south, centre}
	orderOfEight = []int{nw, ne, sw, se, north, west, east, south, centre}
)

// treeReader reads a @TREE section: three settings, then a node a line. A node is
// its level and one entry for each state. The entries at level 1 are next states,
// and those above are the numbers of earlier nodes one level down.
type treeReader struct {
	states, count int
	tree          rule.Tree
	levels        []uint8
	lastLine      int
}

func (t *Table) readTree(s section, yield func() error) error {
	r := treeReader{lastLine: s.heading}
	if err := s.read(yield, r.readLine); err != nil {
		return err
	}
	refusal := r.checkSettings()
	switch {
	case refusal != nil:
	case len(r.levels) != r.count:
		refusal = problem.New("life.tree.count", len(r.levels), r.count)
	case int(r.levels[r.count-1]) != len(r.tree.Order):
		refusal = problem.New("life.tree.root", len(r.tree.Order))
	default:
		r.tree.Root = uint32((r.count - 1) * r.states)
		if next := r.tree.Next(rule.Window{Cells: make([]uint8, 9), Centre: centre, Stride: 3}); next != 0 {
			refusal = problem.New("life.table.fills-space", next)
		}
	}
	if refusal != nil {
		return refusal.At(r.lastLine, 0)
	}
	tree := r.tree
	t.states, t.neighbourhood, t.tree = r.states, moore, func() *rule.Tree { return &tree }
	if len(tree.Order) == len(orderOfFour) {
		t.neighbourhood = vonNeumann
	}
	return nil
}

func (r *treeReader) readLine(number int, line string) *problem.Problem {
	r.lastLine = number
	if key, value, ok := strings.Cut(line, "="); ok {
		return r.readSetting(strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value))
	}
	if refusal := r.checkSettings(); refusal != nil {
		return refusal
	}
	numbers := leadingNumbers(line)
	if len(numbers) != 1+r.states || numbers[0] < 1 || numbers[0] > len(r.tree.Order) {
		return problem.New("life.tree.node", rule.Excerpt(line), len(r.tree.Order), r.states)
	}
	level := numbers[0]
	for _, entry := range numbers[1:] {
		switch {
		case level == 1 && entry >= r.states:
			return problem.New("life.table.state", entry, r.states-1)
		case level > 1 && (entry >= len(r.levels) || int(r.levels[entry]) != level-1):
			return problem.New("life.tree.child", entry, level-1)
		case level > 1:
			entry *= r.states
		}
		r.tree.Nodes = append(r.tree.Nodes, uint32(entry))
	}
	r.levels = append(r.levels, uint8(level))
	return nil
}

func (r *treeReader) readSetting(key, value string) *problem.Problem {
	n, _ := parseNumber(value)
	switch {
	case len(r.levels) > 0:
		return problem.New("life.table.setting-twice", rule.Excerpt(key))
	case key == "num_states" && (n < 2 || n > rule.MaxStates):
		return problem.New("life.rule.states", rule.Excerpt(value), rule.MaxStates)
	case key == "num_states":
		r.states = n
	case key == "num_neighbors" && n == 4:
		r.tree.Order = orderOfFour
	case key == "num_neighbors" && n == 8:
		r.tree.Order = orderOfEight
	case key == "num_nodes" && n > 0:
		r.count = n
	default:
		return problem.New("life.tree.setting", rule.Excerpt(key+"="+value))
	}
	return nil
}

func (r *treeReader) checkSettings() *problem.Problem {
	switch {
	case r.states == 0:
		return problem.New("life.table.setting-missing", "num_states")
	case r.tree.Order == nil:
		return problem.New("life.table.setting-missing", "num_neighbors")
	case r.count == 0:
		return problem.New("life.table.setting-missing", "num_nodes")
	}
	return nil
}
