package strips

import "slices"

const (
	// A core gets at least so many columns and so many cells, or the halos and the messages outweigh it.
	leastColumns = 32
	leastCells   = 1 << 19
	// helperOverhead is about what a browser takes for a worker, in bytes.
	helperOverhead = 6 << 20
	// mostReplacements is how often a helper that is gone gets a successor.
	mostReplacements = 2
	// mostHalo is the number of columns on both sides of a strip together.
	mostHalo = 2 * (longestRound/ColumnWidth + 1)
)

// MostCores returns among how many cores it may pay to divide a grid.
func (s Shape) MostCores(helpers Helpers) int {
	if helpers == nil {
		return 1
	}
	return max(1, min(helpers.Cores(), s.Columns()/leastColumns, s.Width*s.Height/leastCells))
}

// share returns the most columns for one of so many cores. A fast one may take half as much again as the others.
func (s Shape) share(cores int) int { return min(s.Columns(), 3*s.Columns()/(2*cores)+1) }

// Widest returns the most columns, with the halo, of a strip for one of so many cores.
func (s Shape) Widest(cores int) int { return s.share(cores) + mostHalo }

// HelperSize returns the bytes that a helper takes for strips of some size: its memory, and the message on its way.
func HelperSize(stripSize int) int { return 2*stripSize + helperOverhead }

// Crew is the cores that work on one grid: some helpers, and the caller's own.
type Crew struct {
	shape   Shape
	helpers Helpers
	// helperSize is the bytes that each helper may take.
	helperSize int
	// members ends with the caller's own core, which has no helper.
	members []*member
	// most is the most inner columns of a strip.
	most int
	// memory holds the caller's own strip, and each of the others on its way out and back.
	memory []byte
	calls  []Call
	// team is the members that take part in a round.
	team []*member
}

// member is one core.
type member struct {
	helper       Helper
	replacements int
	// pace is in proportion to the columns that it should get.
	pace float64
	// inner is its columns in this round, and finish the milliseconds after which it was done with them.
	inner  Span
	finish float64
}

// NewCrew hires helpers for strips of up to stripSize bytes, so that there are so many cores.
// The caller's own strip may have ownSize. Helpers may be nil for one core.
func NewCrew(shape Shape, helpers Helpers, cores, stripSize, ownSize int) *Crew {
	c := &Crew{shape: shape, helpers: helpers, helperSize: HelperSize(stripSize), most: shape.share(cores), memory: make([]byte, ownSize)}
	for range cores - 1 {
		c.members = append(c.members, &member{helper: helpers.Hire(c.helperSize), pace: 1})
	}
	c.members = append(c.members, &member{pace: 1})
	return c
}

// Close dismisses the helpers.
func (c *Crew) Close() {
	for _, m := range c.members[:len(c.members)-1] {
		m.helper.Dismiss()
	}
}

func (c *Crew) own() *member { return c.members[len(c.members)-1] }

// gather makes a team of the members that are idle, and reports whether they are enough to share the grid.
func (c *Crew) gather() bool {
	c.team = c.team[:0]
	for _, m := range c.members {
		if m.helper == nil || m.helper.State() == Idle {
			c.team = append(c.team, m)
		} else if m.helper.State() == Gone && m.replacements < mostReplacements {
			m.helper.Dismiss()
			m.helper, m.replacements = c.helpers.Hire(c.helperSize), m.replacements+1
		}
	}
	return len(c.team) > 1 && len(c.team)*c.most >= c.shape.Columns()
}

// divide gives each member of the team its columns.
func (c *Crew) divide() {
	var paces float64
	for _, m := range c.team {
		paces += m.pace
	}
	first := 0
	for i, m := range c.team {
		left, others := c.shape.Columns()-first, len(c.team)-1-i
		wanted := min(c.most, int(float64(left)*m.pace/paces+0.5))
		m.inner = Span{first, first + min(left-others, max(1, wanted, left-others*c.most))}
		first, paces = m.inner.End, paces-m.pace
	}
}

// rebalance gives fewer columns to those that finished late, be it for a slow core or for busy cells.
// It does so gently, since one round may have been disturbed.
func (c *Crew) rebalance() {
	var mean float64
	for _, m := range c.team {
		mean += m.finish / float64(len(c.team))
	}
	for _, m := range c.team {
		const tick = 0.1 // keeps a coarse clock from dividing by zero
		change := min(1.15, max(0.85, (1+(mean+tick)/(m.finish+tick))/2))
		m.pace = max(0.1, float64(m.inner.Len()*len(c.team))/float64(c.shape.Columns())*change)
	}
}

// anyIs reports whether a helper of the team is in a state.
func (c *Crew) anyIs(state State) bool {
	return slices.ContainsFunc(c.team, func(m *member) bool { return m.helper != nil && m.helper.State() == state })
}
