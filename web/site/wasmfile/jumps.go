package wasmfile

import "slices"

// straightenJumps rewrites a dispatcher so that few jumps go round its loop. Those are slow, and a browser takes
// each round for a sign of hot code, and so spends a core on optimising functions that only ran at the start.
//
// A forward jump becomes a branch out of the block that its target follows. An inner loop becomes a loop of
// its own, with a table of its own if it can be entered in the middle. A table leads only where it has to.
//
// deferReturn is the function at whose call a goroutine goes on after it has recovered from a panic.
func straightenJumps(code []instruction, deferReturn int) []instruction {
	d, ok := readDispatcher(code)
	if !ok {
		return code
	}
	w := writer{layout: newLayout(d, deferReturn), code: slices.Clone(d.head)}
	w.openFunction()
	for i := range d.parts {
		w.writePart(i)
	}
	w.close()
	return append(w.code, d.tail...)
}

// layout is what is known of each part of a dispatcher before it is written anew.
type layout struct {
	dispatcher
	// loops has the inner loop around a part, or nil.
	loops []*span
	// byOuter marks the parts that the function's table leads to, and byInner those that a loop's table would.
	byOuter, byInner []bool
	goesRound        bool
}

func newLayout(d dispatcher, deferReturn int) layout {
	n := len(d.parts)
	l := layout{dispatcher: d, loops: make([]*span, n), byOuter: make([]bool, n+1), byInner: make([]bool, n+1)}
	for _, loop := range d.innerLoops() {
		for i := loop.first; i <= loop.last; i++ {
			l.loops[i] = &loop
		}
	}
	enter := func(part int) { l.byOuter[part], l.byInner[part] = true, true }
	enter(0)
	for i, p := range d.parts {
		if slices.Contains(body{code: p.code}.callees(), deferReturn) {
			enter(i)
		}
		for _, e := range p.exits {
			switch {
			case !e.isJump && e.depth == 0: // After a call within a condition, a function starts again or never goes on.
				enter(i + 1)
			case !e.isJump:
			case e.target <= i && !l.inOneLoop(i, e.target):
				enter(e.target)
				l.goesRound = true
			case e.target <= i || !l.inOneLoop(i, e.target):
				l.byInner[e.target] = true
			}
		}
	}
	return l
}

func (l *layout) inOneLoop(a, b int) bool { return l.loops[a] != nil && l.loops[a] == l.loops[b] }

// start returns the first part of the loop around a part, or without one the part itself.
func (l *layout) start(part int) int {
	if loop := l.loops[part]; loop != nil {
		return loop.first
	}
	return part
}

// hasTable reports whether a part lies in a loop that can be entered in the middle.
func (l *layout) hasTable(part int) bool {
	loop := l.loops[part]
	return loop != nil && slices.Contains(l.byInner[loop.first+1:loop.last+1], true)
}

// label names a construct by the part that a branch to it leads to.
type label struct {
	kind labelKind
	part int
}

type labelKind int

const (
	outerLoop labelKind = iota
	outerBlock
	innerLoop
	innerBlock
)

// writer writes a function in its new layout.
type writer struct {
	layout
	code   []instruction
	opened []label
}

func (w *writer) write(code ...instruction) { w.code = append(w.code, code...) }

func (w *writer) open(op byte, l label) {
	w.write(instruction{op, noResult})
	w.opened = append(w.opened, l)
}

func (w *writer) close() {
	w.write(instruction{opEnd})
	w.opened = w.opened[:len(w.opened)-1]
}

func (w *writer) depthOf(l label) int { return len(w.opened) - 1 - slices.Index(w.opened, l) }

var getPlace = newInstruction(opLocalGet, 0)

func (w *writer) setPlace(place int) { w.write(constant(place), newInstruction(opLocalSet, 0)) }

// writeTable writes a branch table for the places of some parts. One that is never asked for repeats the entry before it.
func (w *writer) writeTable(parts []int, wanted []bool, labelOf func(part int) label) {
	operands, depth := []int{len(parts) - 1}, 0
	for _, part := range parts {
		if wanted[part] {
			depth = w.depthOf(labelOf(part))
		}
		operands = append(operands, depth)
	}
	w.write(newInstruction(opBranchTable, operands...))
}

func (w *writer) openFunction() {
	if w.goesRound {
		w.open(opLoop, label{kind: outerLoop})
	} else {
		w.open(opBlock, label{kind: outerLoop})
	}
	for part := len(w.parts) - 1; part >= 0; part-- {
		if w.start(part) == part {
			w.open(opBlock, label{outerBlock, part})
		}
	}
	w.write(getPlace)
	w.writeTable(w.partAt, w.byOuter, func(part int) label { return label{outerBlock, w.start(part)} })
}

// openLoop begins an inner loop. For its table, the place 0 stands for its first part.
func (w *writer) openLoop(loop span) {
	w.open(opLoop, label{innerLoop, loop.first})
	for part := loop.last; part >= loop.first; part-- {
		w.open(opBlock, label{innerBlock, part})
	}
	if w.hasTable(loop.first) {
		first, last := slices.Index(w.partAt, loop.first), slices.Index(w.partAt, loop.last)
		w.write(getPlace, instruction{opI32IsZero}, newInstruction(opBranchIf, 0), getPlace, constant(first), instruction{opI32Sub})
		w.writeTable(w.partAt[first:last+1], w.byInner, func(part int) label { return label{innerBlock, part} })
	}
	w.close()
}

func (w *writer) writePart(part int) {
	loop, code, done := w.loops[part], w.parts[part].code, 0
	opensLoop := loop != nil && loop.first == part
	if opensLoop && w.hasTable(part) && part > 0 {
		w.setPlace(0) // for whoever comes from the part before
	}
	if w.close(); opensLoop {
		w.openLoop(*loop)
	}
	for _, e := range w.parts[part].exits {
		if e.isJump {
			w.write(code[done : e.at-2]...)
			w.write(newInstruction(opBranch, e.depth+w.depthOf(w.prepareJump(part, e))))
		} else {
			w.write(code[done:e.at]...)
			w.write(newInstruction(code[e.at].op(), e.depth+len(w.opened)))
		}
		done = e.at + 1
	}
	if w.write(code[done:]...); loop != nil && loop.last == part {
		w.close()
	}
}

// prepareJump sets the place if a table will ask for it, and returns where to branch.
func (w *writer) prepareJump(from int, e exit) label {
	within, start := w.inOneLoop(from, e.target), w.start(e.target)
	switch {
	case within && e.target > from:
		return label{innerBlock, e.target}
	case !within && e.target <= from:
		w.setPlace(e.place)
		return label{kind: outerLoop}
	case w.hasTable(start) && e.target == start:
		w.setPlace(0)
	case w.hasTable(start):
		w.setPlace(e.place)
	}
	if within {
		return label{innerLoop, start}
	}
	return label{outerBlock, start}
}
