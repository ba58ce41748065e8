package neumann

import "tickwerk/engines/life/internal/rule"

// sides has a bit for each direction, seen from the centre.
type sides uint8

const (
	row    sides = 1<<east | 1<<west
	column sides = 1<<north | 1<<south
)

// view is all that matters about a cell and its four neighbours.
type view struct {
	centre uint8
	// ordinary and special are the arrows that point at the centre, and excited those of them with a pulse.
	ordinary, special, excited sides
	// outputs are the arrows that point elsewhere.
	outputs sides
	// firing are the confluent cells that send a pulse this way.
	firing sides
	// ahead is what an arrow in the centre points at. All resting special arrows
	// count as special, and all other finished cells as ordinary.
	ahead uint8
}

func viewOf(w rule.Window) (v view) {
	for depth, cell := range order {
		v = v.with(depth, w.At(cell%3-1, cell/3-1))
	}
	return v
}

// with adds the state of the cell order[depth].
func (v view) with(depth int, state uint8) view {
	if depth == 0 {
		return view{centre: state}
	}
	toward := uint8(depth - 1)
	side := sides(1) << toward
	switch {
	case isArrow(state) && direction(state) != (toward+back)%4:
		v.outputs |= side
	case isArrow(state):
		if isSpecial(state) {
			v.special |= side
		} else {
			v.ordinary |= side
		}
		if isExcited(state) {
			v.excited |= side
		}
	case state == confluent+firing, state == confluent+firing+loaded, state == crossingBoth,
		state == crossingRow && side&row != 0, state == crossingColumn && side&column != 0:
		v.firing |= side
	}
	if isArrow(v.centre) && direction(v.centre) == toward {
		if v.ahead = min(state, ordinary); isSpecial(state) && !isExcited(state) {
			v.ahead = special
		}
	}
	return v
}

// isAttacked reports whether a pulse arrives that destroys an arrow or a confluent cell.
func (v view) isAttacked() bool {
	if isSpecial(v.centre) {
		return v.excited&v.ordinary != 0
	}
	return v.excited&v.special != 0
}

// isFed reports whether a pulse reaches an arrow from any side but the one that it points to.
func (v view) isFed() bool { return (v.excited|v.firing)&^(1<<direction(v.centre)) != 0 }

// allInputsFire reports whether there are ordinary arrows that point here, and each has a pulse.
func (v view) allInputsFire() bool { return v.ordinary != 0 && v.ordinary&^v.excited == 0 }

// transmitted returns the next state of an arrow that only passes pulses on.
func (v view) transmitted() uint8 {
	switch {
	case v.isAttacked():
		return ground
	case v.isFed():
		return resting(v.centre) + excited
	}
	return resting(v.centre)
}

// delayed returns the next state of a confluent cell that is no crossing.
func (v view) delayed() uint8 {
	next := uint8(confluent)
	if v.centre == confluent+loaded || v.centre == confluent+loaded+firing {
		next += firing
	}
	if v.allInputsFire() {
		next += loaded
	}
	return next
}

// crossed returns the next state of a crossing.
func (v view) crossed() uint8 {
	switch pulses := v.excited & v.ordinary; {
	case pulses == 0:
		return confluent
	case pulses&column == 0:
		return crossingRow
	case pulses&row == 0:
		return crossingColumn
	}
	return crossingBoth
}
