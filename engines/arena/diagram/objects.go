package diagram

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/java/vm/debug"
)

// The most characters of a slot's name and value, and of the variables' names above a box.
const (
	maxName  = 16
	maxValue = 20
	maxNames = 28
)

// node is an object with its box.
type node struct {
	debug.Object
	box
	onward []debug.Slot // the fields that lead on through a list or a tree, be they null or not
}

// Objects draws a debugger's graph. A list runs from left to right, a tree grows downwards,
// and what any other object or an array refers to is stacked on its right.
func Objects(objects []debug.Object, options Options) (Diagram, error) {
	nodes, boxes := make([]*node, len(objects)), make([]*box, len(objects))
	backward := backwardFields(objects)
	for i, o := range objects {
		n := &node{Object: o}
		for _, slot := range o.Slots {
			if slot.Recursive && !backward[slot.Name] {
				n.onward = append(n.onward, slot)
			}
		}
		nodes[i], boxes[i] = n, &n.box
	}
	for _, n := range nodes {
		n.adoptOnward(nodes)
	}
	for _, n := range nodes {
		n.adoptOthers(nodes)
	}
	var links []link
	for _, n := range nodes {
		links = append(links, n.fill(nodes, options.Width)...)
	}
	// The arrows of the forest choose their ways first.
	var ordered []link
	for _, inForest := range []bool{true, false} {
		for _, l := range links {
			if (l.to.parent == l.from) == inForest {
				ordered = append(ordered, l)
			}
		}
	}
	return draw(boxes, ordered, options)
}

// backwardFields returns the names of the fields that lead back in a list or up in a tree. Pupils mostly
// call them so. Failing that, of two fields by which objects refer to each other it is the later one.
func backwardFields(objects []debug.Object) map[string]bool {
	backward := map[string]bool{}
	for _, o := range objects {
		for _, slot := range o.Slots {
			for prefix := range strings.FieldsSeq("prev pred back before parent vor vater eltern") {
				backward[slot.Name] = backward[slot.Name] || strings.HasPrefix(strings.ToLower(slot.Name), prefix)
			}
		}
	}
	for i, o := range objects {
		for s, slot := range o.Slots {
			if !slot.Recursive || slot.Target < 0 || o.IsGap || objects[slot.Target].IsGap || backward[slot.Name] {
				continue
			}
			for t, answer := range objects[slot.Target].Slots {
				if answer.Recursive && answer.Target == i && t > s && answer.Name != slot.Name {
					backward[answer.Name] = true
				}
			}
		}
	}
	return backward
}

func (n *node) isTree() bool { return len(n.onward) > 1 && !n.IsGap }

// adoptOnward follows a list to its end, so that a ring is cut at the arrow back to where it was entered.
func (n *node) adoptOnward(nodes []*node) {
	for _, slot := range n.onward {
		if slot.Target < 0 || !n.canAdopt(&nodes[slot.Target].box) || !n.isTree() && n.next != nil {
			continue
		}
		child := nodes[slot.Target]
		if child.parent = &n.box; !n.isTree() {
			n.next = &child.box
			child.adoptOnward(nodes)
		}
	}
}

// adoptOthers takes what a node refers to and nobody has yet, and gives all its children their places.
func (n *node) adoptOthers(nodes []*node) {
	var children []*box
	for _, slot := range n.Slots {
		if slot.Target < 0 {
			if n.isTree() && slices.Contains(n.onward, slot) {
				children = append(children, &box{Box: Box{Width: 3 * gap}}) // keeps an only child on its side
			}
			continue
		}
		child := &nodes[slot.Target].box
		if !slot.Recursive && n.canAdopt(child) {
			child.parent = &n.box
		}
		if child.parent == &n.box && child != n.next && !slices.Contains(children, child) {
			children = append(children, child)
		}
	}
	switch {
	case len(n.onward) > 0:
		if slices.ContainsFunc(children, func(child *box) bool { return child.parent != nil }) {
			n.below, n.keepsRow = children, true
		}
	case len(children) == 1:
		n.next = children[0]
	default:
		n.beside = children
	}
}

// fill writes a node's box, and returns its references.
func (n *node) fill(nodes []*node, room int) (links []link) {
	n.Style, n.Label = "object", n.Title
	if n.IsGap {
		n.Style = "gap"
	}
	n.addRow(shorten(n.Title, maxNames), "title", 0)
	n.addNames()
	refer := func(slot debug.Slot, start point, straight bool) {
		if slot.Target >= 0 {
			links = append(links, link{from: &n.box, to: &nodes[slot.Target].box, style: refers, start: start, straight: straight})
		}
	}
	if len(n.Slots) > 0 {
		n.addRule()
	}
	if n.IsSequence && !slices.ContainsFunc(n.Slots, func(s debug.Slot) bool { return s.Target >= 0 || s.Value == "null" }) {
		n.addCells(room - 2*margin)
		return nil
	}
	var atBottom []debug.Slot
	for _, slot := range n.Slots {
		hangs := slot.Target >= 0 && slices.Contains(n.below, &nodes[slot.Target].box)
		if hangs || n.isTree() && slices.Contains(n.onward, slot) {
			atBottom = append(atBottom, slot)
		} else {
			refer(slot, point{n.sideFor(slot, nodes), n.addSlot(slot)}, false)
		}
	}
	for i, middle := range n.addBottomCells(atBottom) {
		slot := atBottom[i]
		refer(slot, point{middle, n.Height}, slot.Target >= 0 && nodes[slot.Target].parent == &n.box && n.isTree())
	}
	return links
}

// sideFor lets the arrows of a list leave in its direction, even where it goes on in another row.
func (n *node) sideFor(slot debug.Slot, nodes []*node) int {
	switch {
	case slot.Target >= 0 && nodes[slot.Target].parent == &n.box:
		return rightSide
	case slot.Target >= 0 && nodes[slot.Target].next == &n.box:
		return leftSide
	}
	return eitherSide
}

// addNames writes the variables that refer to the object above its box.
func (n *node) addNames() {
	x := 0
	for i, names := range [][]string{n.Names, n.OuterNames} {
		if text := shorten(strings.Join(names, ", "), maxNames); text != "" {
			n.Texts = append(n.Texts, Text{X: x, Y: -grid, Text: text, Style: [...]string{"name", "name outer"}[i]})
			n.Label, n.tagWidth = text+": "+n.Label, x+columns(text)*charWidth
			x = n.tagWidth + charWidth
		}
	}
	n.Width = max(n.Width, roundUp(n.tagWidth, 2*grid))
}

// addSlot adds a row. A reference leaves room for "null", so that the box keeps its width while a list is being rebuilt.
func (n *node) addSlot(slot debug.Slot) (middle int) {
	text := shorten(slot.Name, maxName)
	if n.IsSequence && text != "" {
		text = "[" + text + "]"
	}
	switch {
	case slot.Target >= 0 && !n.IsGap:
		n.Width = max(n.Width, widthFor(columns(text+" = null")))
	case slot.Target >= 0:
	case text == "":
		text = slot.Value
	default:
		text += " = " + shorten(slot.Value, maxValue)
	}
	n.Label += ", " + text
	return n.addRow(text, "", 0)
}

// addBottomCells divides a last row among the fields that point downwards, and returns the middle of each.
func (n *node) addBottomCells(slots []debug.Slot) (middles []int) {
	if len(slots) == 0 {
		return nil
	}
	width := roundUp(n.Width/len(slots), 2*grid)
	for _, slot := range slots {
		width = max(width, widthFor(columns(shorten(slot.Name, maxName))))
	}
	n.addRule()
	for i, slot := range slots {
		style := ""
		if slot.Target < 0 {
			style = "note null"
		}
		middles = append(middles, i*width+width/2)
		n.addCentred(shorten(slot.Name, maxName), style, point{middles[i], n.Height + grid})
		if i > 0 {
			n.rules = append(n.rules, [2]point{{i * width, n.Height}, {i * width, n.Height + rowHeight}})
		}
	}
	n.Width, n.Height = max(n.Width, width*len(slots)), n.Height+rowHeight
	return middles
}

// addCells draws plain values side by side, each below its index, in as many rows as the room demands.
func (n *node) addCells(room int) {
	width := max(3*grid, roundUp(n.Width/max(1, len(n.Slots)), grid))
	for _, slot := range n.Slots {
		width = max(width, roundUp(columns(shorten(slot.Value, maxValue))*charWidth+padding, grid))
	}
	for row := range slices.Chunk(n.Slots, max(2, room/width)) {
		n.addRule()
		for i, slot := range row {
			n.addCentred(slot.Name, "note", point{i*width + width/2, n.Height + grid})
			n.addCentred(shorten(slot.Value, maxValue), "", point{i*width + width/2, n.Height + 3*grid})
			if edge := (i + 1) * width; i+1 < len(n.Slots) {
				n.rules = append(n.rules, [2]point{{edge, n.Height}, {edge, n.Height + 2*rowHeight}})
			}
			n.Label += ", " + shorten(slot.Value, maxValue)
		}
		n.Width, n.Height = max(n.Width, len(row)*width), n.Height+2*rowHeight
	}
}
