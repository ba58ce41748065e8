package table

import (
	"encoding/binary"
	"slices"

	"tickwerk/engines/life/internal/rule"
)

// A tree is made from transitions the way an automaton is made from regular
// expressions, by derivatives. A node stands for the transitions that still fit
// after the cells read so far, each cut down to what it demands of the others.
// Paths that leave the same list of such candidates share their node. A permuted
// transition is never spelt out: any of its demands can take the next cell.

// demandsID names a list of sets of states. The empty list is 0.
type demandsID uint32

// demands is a list: its first set and the rest.
type demands struct {
	first setID
	rest  demandsID
}

// candidate is a demandsID above the eight bits of the next state.
type candidate uint32

func newCandidate(id demandsID, next uint8) candidate { return candidate(id)<<8 | candidate(next) }
func (c candidate) demands() demandsID                { return demandsID(c >> 8) }
func (c candidate) next() uint8                       { return uint8(c) }

// The work is counted in candidates handled, and the limit is a fraction of a second.
// It also bounds the memory, since all that is kept is counted at about its size.
const (
	maxWork     = 48 << 20
	workPerList = 64
)

type compiler struct {
	*transitions
	members [][]uint8
	work    int

	lists []demands
	ids   map[demands]demandsID
	// always tells for each list whether any cells meet it.
	always []bool
	// choices holds for each list of a permuted table the ways to take one set out of it.
	choices map[demandsID][]demands
	// seen holds for each list the value of stamp when it was last met.
	seen  []uint32
	stamp uint32

	tree          rule.Tree
	grown, shared map[string]uint32
	// branches is room for the candidates of each state, at each depth.
	branches [maxInputs][rule.MaxStates][]candidate
	key      []byte
}

// compile returns nil if the tree takes too much time or memory.
func compile(t *transitions) *rule.Tree {
	c := &compiler{
		transitions: t, members: t.members(), tree: rule.Tree{Order: t.neighbourhood.cells},
		lists: []demands{{}}, always: []bool{true}, seen: []uint32{0},
		ids: map[demands]demandsID{}, choices: map[demandsID][]demands{}, grown: map[string]uint32{}, shared: map[string]uint32{},
	}
	if c.tree.Root = c.grow(0, c.candidates()); c.exhausted() {
		return nil
	}
	return &rule.Tree{Order: c.tree.Order, Nodes: c.tree.Nodes, Root: c.tree.Root}
}

func (c *compiler) exhausted() bool {
	return c.work > maxWork || len(c.tree.Nodes) > rule.MaxTreeEntries
}

// candidates returns all transitions in all arrangements, and last those that leave a cell as it is.
func (c *compiler) candidates() (all []candidate) {
	inputs := make([]setID, len(c.neighbourhood.cells))
	arrangements := c.neighbourhood.arrangements(c.symmetry)
	for _, tr := range c.list {
		for _, a := range arrangements {
			for place := range inputs {
				inputs[place] = tr.inputs[a[place]]
			}
			if c.symmetry.permutes {
				slices.Sort(inputs[1:])
			}
			all = append(all, newCandidate(c.listOf(inputs, 0), tr.next))
		}
		if c.work += 2 * len(inputs) * len(arrangements); c.exhausted() {
			return nil
		}
	}
	anything := slices.IndexFunc(c.members, func(states []uint8) bool { return len(states) == c.states })
	if anything < 0 {
		anything, c.members = len(c.members), append(c.members, nil)
		for state := range c.states {
			c.members[anything] = append(c.members[anything], uint8(state))
		}
	}
	for place := range inputs {
		inputs[place] = setID(anything)
	}
	for state := range c.states {
		inputs[0] = setID(state)
		all = append(all, newCandidate(c.listOf(inputs, 0), uint8(state)))
	}
	return all
}

// listOf returns the list that has some sets in front of another list.
func (c *compiler) listOf(sets []setID, rest demandsID) demandsID {
	for _, set := range slices.Backward(sets) {
		list := demands{set, rest}
		id, ok := c.ids[list]
		if !ok {
			id = demandsID(len(c.lists))
			c.ids[list], c.lists, c.seen = id, append(c.lists, list), append(c.seen, 0)
			c.always = append(c.always, c.always[rest] && len(c.members[set]) == c.states)
			c.work += workPerList
		}
		rest = id
	}
	return rest
}

// choicesOf returns each different set of a sorted list, together with the list of the others.
func (c *compiler) choicesOf(id demandsID) []demands {
	choices, ok := c.choices[id]
	if ok {
		return choices
	}
	var passed []setID
	for at := id; at != 0; at = c.lists[at].rest {
		list := c.lists[at]
		if !slices.Contains(passed, list.first) {
			choices = append(choices, demands{list.first, c.listOf(passed, list.rest)})
		}
		passed = append(passed, list.first)
	}
	c.choices[id] = choices
	c.work += workPerList
	return choices
}

// grow returns the node for the candidates that remain after so many cells.
func (c *compiler) grow(depth int, candidates []candidate) uint32 {
	if c.exhausted() {
		return 0
	}
	if depth == len(c.tree.Order) {
		return uint32(candidates[0].next())
	}
	candidates = c.simplify(candidates)
	c.key = c.key[:0]
	for _, cand := range candidates {
		c.key = binary.LittleEndian.AppendUint32(c.key, uint32(cand))
	}
	if node, ok := c.grown[string(c.key)]; ok {
		return node
	}
	key := string(c.key)
	c.work += len(key) + workPerList + 8*c.states
	children := make([]byte, 0, 4*c.states)
	for _, branch := range c.branch(depth, candidates) {
		children = binary.LittleEndian.AppendUint32(children, c.grow(depth+1, branch))
	}
	node, ok := c.shared[string(children)]
	if !ok {
		node = uint32(len(c.tree.Nodes))
		c.shared[string(children)] = node
		for state := range c.states {
			c.tree.Nodes = append(c.tree.Nodes, binary.LittleEndian.Uint32(children[4*state:]))
		}
	}
	c.grown[key] = node
	return node
}

// branch returns the candidates that remain for each state of the next cell.
func (c *compiler) branch(depth int, candidates []candidate) [][]candidate {
	branches := c.branches[depth][:c.states]
	for state := range branches {
		branches[state] = branches[state][:0]
	}
	for _, cand := range candidates {
		choices := c.lists[cand.demands():][:1]
		if c.symmetry.permutes && depth > 0 {
			choices = c.choicesOf(cand.demands())
		}
		for _, choice := range choices {
			for _, state := range c.members[choice.first] {
				branches[state] = append(branches[state], newCandidate(choice.rest, cand.next()))
			}
			c.work += 2 * len(c.members[choice.first])
		}
		if c.exhausted() {
			break
		}
	}
	return branches
}

// simplify drops the candidates that cannot matter and orders the others, so that
// lists which mean the same are more often equal.
func (c *compiler) simplify(candidates []candidate) []candidate {
	c.stamp++
	kept := candidates[:0]
	for _, cand := range candidates {
		id := cand.demands()
		if c.seen[id] == c.stamp {
			continue
		}
		c.seen[id] = c.stamp
		if c.always[id] {
			for len(kept) > 0 && kept[len(kept)-1].next() == cand.next() {
				kept = kept[:len(kept)-1]
			}
			kept = append(kept, cand)
			break
		}
		kept = append(kept, cand)
	}
	// Among candidates in a row that give the same state, it does not matter which fits first.
	for start, end := 0, 1; start < len(kept); end++ {
		if end == len(kept) || kept[end].next() != kept[start].next() {
			slices.Sort(kept[start:end])
			start = end
		}
	}
	return kept
}
