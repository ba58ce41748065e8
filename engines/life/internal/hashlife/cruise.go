package hashlife

const (
	// A pattern cruises once it has taken cruiseLeaps equal leaps of at least 2^cruiseExponent generations.
	cruiseExponent = 32
	cruiseLeaps    = 64
	// cruiseWork is the least work between two collections, some 20 MB of squares.
	cruiseWork = 1 << 18
	// cruiseThrift is how many times the cost of starting afresh lies between them.
	cruiseThrift = 8
)

// cruise watches for a regular pattern, such as a gun, that plays at full speed.
// Its leaps leave squares behind that never come back. They would fill all the
// memory allowed, which a browser does not take back, so they are collected early.
type cruise struct {
	exponent, leaps int
	// work is that of all its leaps, and warmUp that of the first cruiseLeaps.
	work, warmUp int
}

// note counts a leap, and reports whether it is time to collect.
func (c *cruise) note(exponent, work int) bool {
	if exponent != c.exponent {
		*c = cruise{exponent: exponent}
	}
	c.work += work
	if c.leaps++; c.leaps <= cruiseLeaps {
		c.warmUp = c.work
	}
	if exponent < cruiseExponent || c.work < max(cruiseWork, cruiseThrift*c.warmUp) {
		return false
	}
	*c = cruise{}
	return true
}
