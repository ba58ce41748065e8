// Package debug stops a machine at breakpoints, steps through the user's code, and shows its variables.
package debug

import (
	"slices"

	"tickwerk/engines/arena/java/vm"
)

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
	probe       vm.Probe
	asked       []vm.Place // the breakpoints as they were set
	breakpoints map[vm.Place]bool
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

// Attach attaches a debugger to m. The machine runs at full speed while
// there is no breakpoint and no motion.
func Attach(m *vm.Machine) *Debugger {
	d := &Debugger{seen: -1}
	d.probe = m.Watch(d)
	return d
}

// SetBreakpoints replaces all breakpoints. One on a line without code stops at the next line with some.
func (d *Debugger) SetBreakpoints(places []vm.Place) {
	if slices.Equal(places, d.asked) {
		return
	}
	d.asked, d.breakpoints = append(d.asked[:0], places...), map[vm.Place]bool{}
	for _, place := range places {
		d.breakpoints[place] = true
		d.breakpoints[vm.Place{File: place.File, Line: d.probe.NextStop(place)}] = true
	}
}

// Step sets how far the next runs go. A motion that outlasts the host's call
// ends at the first line of the next one.
func (d *Debugger) Step(motion Motion) {
	d.motion, d.from = motion, position{depth: d.probe.Depth()}
}

// Armed implements [vm.Watcher].
func (d *Debugger) Armed() bool { return d.motion != Continue || len(d.breakpoints) > 0 }

// Suspended implements [vm.Watcher]. Calling a native again is no new line.
func (d *Debugger) Suspended() { d.seen = d.probe.Machine().Steps() }

// Restarted implements [vm.Watcher].
func (d *Debugger) Restarted() {
	d.lines, d.seen = d.lines[:0], -1
	if d.motion != Continue {
		d.motion, d.from = Into, position{}
	}
}

// StopsHere implements [vm.Watcher].
func (d *Debugger) StopsHere() bool {
	steps, depth := d.probe.Machine().Steps(), d.probe.Depth()
	if d.seen == steps {
		return false
	}
	d.seen = steps
	d.lines = d.lines[:min(len(d.lines), depth+1)]
	statement := d.probe.AtStatement()
	returned := d.motion != Continue && depth < d.from.depth
	if !statement && !returned {
		return false
	}
	method, pc, line := d.probe.Here()
	if !method.User || method.Hidden {
		// The library may call the user's code again, as a sort does, and that is a next line too.
		if returned && d.motion == Out {
			d.from.depth = depth
		}
		return false
	}
	here := position{depth, pc, line}
	fresh := d.beginsLine(here)
	stops := returned || fresh && (d.breakpoints[vm.Place{File: method.File, Line: line}] ||
		d.motion == Into || d.motion == Over && depth <= d.from.depth)
	if stops {
		d.motion = Continue
	}
	return stops
}

// beginsLine tells the first statement of a line, or the next turn of a loop, from a further one on the same line.
func (d *Debugger) beginsLine(here position) bool {
	d.lines = append(d.lines, make([]position, here.depth+1-len(d.lines))...)
	last := d.lines[here.depth]
	d.lines[here.depth] = here
	return here.line != last.line || here.pc <= last.pc
}
