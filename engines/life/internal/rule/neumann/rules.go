package neumann

import "math/bits"

// construction gives what the ground state and each sensitized state become
// without and with a pulse.
var construction = [...][2]uint8{
	ground:     {ground, sensitized},
	sensitized: {s0, s1},
	s0:         {s00, s01},
	s1:         {s10, s11},
	s00:        {s000, ordinary + west},
	s01:        {ordinary + south, special + east},
	s10:        {special + north, special + west},
	s11:        {special + south, confluent},
	s000:       {ordinary + east, ordinary + north},
}

// constructed returns what a cell that is being built becomes, given the pulses that count.
func (v view) constructed(pulses sides) uint8 { return construction[v.centre][min(pulses, 1)] }

func (v view) nextOfVonNeumann() uint8 {
	switch {
	case v.centre < ordinary:
		return v.constructed(v.excited)
	case isArrow(v.centre):
		return v.transmitted()
	case v.isAttacked():
		return ground
	}
	return v.delayed()
}

// nextOfNobili differs for confluent cells. One with an input and an output in
// both its row and its column is a crossing, and one without outputs keeps its pulses.
func (v view) nextOfNobili() uint8 {
	inBoth := func(s sides) bool { return s&row != 0 && s&column != 0 }
	switch {
	case v.centre < confluent || v.isAttacked():
		return v.nextOfVonNeumann()
	case inBoth(v.ordinary) && inBoth(v.outputs):
		return v.crossed()
	case v.centre < crossingRow && v.outputs == 0 && !v.allInputsFire():
		return v.centre
	}
	return v.delayed()
}

func (v view) nextOfHutton() uint8 {
	switch {
	case v.centre < ordinary:
		return v.constructedByWriter()
	case isSpecial(v.centre):
		return v.nextOfSpecialTip()
	case v.isAttacked():
		return ground
	case isArrow(v.centre):
		return v.nextOfOrdinaryTip()
	case v.centre >= crossingRow,
		v.centre == confluent && bits.OnesCount8(uint8(v.ordinary|v.special)) == 2 && bits.OnesCount8(uint8(v.outputs)) == 2:
		return v.crossed()
	}
	return v.delayed()
}

// writer returns, at rest, the excited arrow that points at the centre.
func (v view) writer() (arrow uint8, ok bool) {
	for _, toward := range [...]uint8{west, south, east, north} {
		if side := sides(1) << toward; v.excited&v.special&side != 0 {
			return special + (toward+back)%4, true
		} else if v.excited&side != 0 {
			return ordinary + (toward+back)%4, true
		}
	}
	return 0, false
}

// constructedByWriter is Hutton's construction. Only ordinary pulses count as bits,
// and a new arrow is turned as the writer is: what would point east points forward.
func (v view) constructedByWriter() uint8 {
	writer, written := v.writer()
	next := v.constructed(v.excited & v.ordinary)
	switch {
	case next == ground && written:
		return ordinary + direction(writer)
	case !isArrow(next):
		return next
	// The definition leaves the next two cases open: a cell that is finished by
	// nobody, or by two writers at once. These are the states that Golly gives.
	case !written:
		return [...]uint8{s01: s11, s10: special + east, s11: ordinary + excited + west, s000: s000}[v.centre]
	case next == special+forward && isSpecial(writer):
		return confluent + direction(writer)
	}
	return next - direction(next) + (direction(next)+direction(writer))%4
}

// keepsBuilding reports whether the cell ahead of an excited arrow will be sensitized next.
func (v view) keepsBuilding() bool {
	return v.ahead <= s1 || v.ahead == s00 && isSpecial(v.centre)
}

// nextOfOrdinaryTip is Hutton's ordinary arrow. At the tip of a wire it
// retracts when the cell ahead is finished.
func (v view) nextOfOrdinaryTip() uint8 {
	pulse := isExcited(v.centre)
	finishesArrow := v.ahead == s000 || v.ahead == s00 && pulse || v.ahead == s01 && !pulse
	finishesConfluent := v.ahead == s11 && pulse
	switch fed := v.isFed(); {
	case fed && finishesConfluent:
		return sensitized
	case fed && (finishesArrow || v.ahead == special), finishesConfluent:
		return ground
	case !fed && pulse && v.keepsBuilding():
		return special + excited + direction(v.centre)
	}
	return v.transmitted()
}

// isMark reports whether a special arrow stands in for the tip of an ordinary wire
// that writes a 0. So the cell ahead always has an excited writer to take its direction from.
func (v view) isMark() bool {
	return isSpecial(v.centre) && isExcited(v.centre) && isSensitized(v.ahead) && v.ordinary != 0
}

// nextOfSpecialTip is Hutton's special arrow.
func (v view) nextOfSpecialTip() uint8 {
	toward, bit := direction(v.centre), v.excited&v.ordinary != 0
	switch mark := v.isMark(); {
	case mark && v.keepsBuilding() && bit:
		return ordinary + excited + toward
	case mark && v.keepsBuilding():
		return v.centre
	case mark && !bit:
		return ordinary + toward
	case isExcited(v.centre) && v.ahead == ground && v.excited&v.special != 0:
		return v.centre
	case isExcited(v.centre) && v.ahead == ground:
		return resting(v.centre)
	}
	return v.transmitted()
}
