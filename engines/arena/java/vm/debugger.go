package vm

import "slices"

// Place is a line of one of the user's files.
type Place struct {
	File string
	Line int
}

// Motion says how far a machine runs before the debugger stops it again.
type Motion uint8

// The motions. A breakpoint ends any of them.
const (
	Continue Motion = iota
	Into            // to the next line, in whatever method
	Over            // to the next line of this method or of a caller
	Out             // back to the caller
)

// Debugger stops a machine in the user's code and shows its state. It only
// watches: with it or without, a run takes the same steps to the same end.
type Debugger struct {
	machine     *Machine
	asked       []Place // the breakpoints as they were set
	breakpoints map[Place]bool
	motion      Motion
	from        position   // where the motion began
	lines       []position // by depth, the statement that each frame began last
	copy        *inspector
	seen        int64 // the step count at the last look, so that none is taken twice
}

// position is an instruction at a depth of calls.
type position struct {
	depth int
	pc    int32
	line  int
}

// NewDebugger attaches a debugger to m. The machine runs at full speed while
// there is no breakpoint and no motion.
func NewDebugger(m *Machine) *Debugger {
	m.debugger = &Debugger{machine: m, seen: -1}
	return m.debugger
}

// SetBreakpoints replaces all breakpoints. One on a line without code stops at the next line with some.
func (d *Debugger) SetBreakpoints(places []Place) {
	if slices.Equal(places, d.asked) {
		return
	}
	d.asked, d.breakpoints = append(d.asked[:0], places...), map[Place]bool{}
	for _, place := range places {
		d.breakpoints[place] = true
		d.breakpoints[Place{place.File, d.machine.program.NextStop(place)}] = true
	}
}

// Step sets how far the next runs go. A motion that outlasts the host's call
// ends at the first line of the next one.
func (d *Debugger) Step(motion Motion) {
	d.motion, d.from = motion, position{depth: d.machine.depth}
}

func (d *Debugger) armed() bool { return d.motion != Continue || len(d.breakpoints) > 0 }

// restart tells the debugger that the host has begun another call.
func (d *Debugger) restart() {
	d.lines, d.seen = d.lines[:0], -1
	if d.motion != Continue {
		d.motion, d.from = Into, position{}
	}
}

// stopsHere is asked before each instruction while the debugger is armed.
func (d *Debugger) stopsHere() bool {
	m := d.machine
	if d.seen == m.steps {
		return false
	}
	d.seen = m.steps
	d.lines = d.lines[:min(len(d.lines), m.depth+1)]
	statement := m.program.code[m.pc].Statement
	returned := d.motion != Continue && m.depth < d.from.depth
	if !statement && !returned {
		return false
	}
	method := m.program.methodAt(m.pc)
	if !method.User || method.Hidden {
		// The library may call the user's code again, as a sort does, and that is a next line too.
		if returned && d.motion == Out {
			d.from.depth = m.depth
		}
		return false
	}
	here := position{m.depth, m.pc, activation{method: method, pc: m.pc}.line()}
	fresh := d.beginsLine(here)
	stops := returned || fresh && (d.breakpoints[Place{method.File, here.line}] ||
		d.motion == Into || d.motion == Over && m.depth <= d.from.depth)
	if stops {
		d.motion = Continue
	}
	return stops
}

// beginsLine tells the first statement of a line, or the next turn of a loop, from a further one on the same line.
func (d *Debugger) beginsLine(here position) bool {
	d.lines = extend(d.lines, here.depth+1)
	last := d.lines[here.depth]
	d.lines[here.depth] = here
	return here.line != last.line || here.pc <= last.pc
}
