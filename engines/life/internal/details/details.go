// Package details measures a periodic object, in the terms that Life's literature uses.
package details

import (
	"image"
	"maps"
	"math/big"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/lifelike"
)

const (
	// mostCells limits the cells of all phases together, and so the time that measuring takes.
	mostCells = 1 << 20
	// highestLevel keeps the places of cells within an int.
	highestLevel = 30
)

// Details describes a still life, an oscillator or a spaceship.
type Details struct {
	// Width and Height are those of the box round all phases. That of a spaceship flies along.
	Width, Height int
	// Fewest and Most are the range of the population.
	Fewest, Most int
	// Heat is the mean number of cells that change in a generation.
	Heat float64
	// Volatility is the share of all cells that ever change. A spaceship's is 1.
	Volatility float64
	// Mod is the number of generations after which the object is back, perhaps turned or flipped.
	Mod int
	// LeastRule and MostRule bound the isotropic rules in which the object does
	// the same. They are empty unless its own rule is one of those.
	LeastRule, MostRule string
}

// phase is the cells of one generation.
type phase map[image.Point]uint8

// Measure follows an object through one period. Next returns its following
// generation on the plane. The result is false if the object is not back by then, or too large.
func Measure(first pattern.Pattern, r rule.Rule, period int, next func() (pattern.Pattern, error)) (Details, bool, error) {
	origin, some := first.Bounds()
	if !some {
		return Details{}, false, nil
	}
	room := mostCells
	start, ok := listed(first, origin, &room)
	m := measurement{rule: r, start: start, used: map[image.Point]bool{}}
	now := start
	for time := 1; ok && time <= period; time++ {
		cells, err := next()
		if err != nil {
			return Details{}, false, err
		}
		var after phase
		if after, ok = listed(cells, origin, &room); ok {
			m.observe(now, after, time)
			now = after
		}
	}
	if !ok || !maps.Equal(now.moved(rule.Motion{XX: 1, YY: 1}), start) {
		return Details{}, false, nil
	}
	return m.result(period, now.box() != start.box()), true, nil
}

// listed returns cells from the corner of origin on, if there is room for them.
func listed(p pattern.Pattern, origin pattern.Rect, room *int) (phase, bool) {
	if *room -= pattern.Clamp(p.Population(), 1, mostCells+1); *room < 0 || p.Root == nil || p.Root.Level() > highestLevel {
		return nil, false
	}
	left, top := new(big.Int).Sub(p.X, origin.X).Int64(), new(big.Int).Sub(p.Y, origin.Y).Int64()
	cells := phase{}
	for run := range p.Root.Runs() {
		for i := range run.Length {
			cells[image.Pt(int(left+run.X+i), int(top+run.Y))] = run.State
		}
	}
	return cells, true
}

func (p phase) box() (box image.Rectangle) {
	for at := range p {
		box = box.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	}
	return box
}

// moved returns the cells after a motion, with the corner of their box at (0, 0).
func (p phase) moved(m rule.Motion) phase {
	turned, placed := phase{}, phase{}
	for at, state := range p {
		turned[image.Pt(m.Apply(at.X, at.Y))] = state
	}
	corner := turned.box().Min
	for at, state := range turned {
		placed[at.Sub(corner)] = state
	}
	return placed
}

// measurement is what has been seen so far.
type measurement struct {
	Details
	rule    rule.Rule
	start   phase
	box     image.Rectangle      // round all phases where they lie
	used    map[image.Point]bool // every cell that was there, and whether it has changed
	changes int
	seen    [512]bool // the arrangements of nine cells
}

// observe takes in one step.
func (m *measurement) observe(now, after phase, time int) {
	population, box := 0, now.box()
	for at, state := range now {
		if !m.rule.OddAlive || state%2 == 1 {
			population++
		}
		if m.used[at] = m.used[at] || after[at] != state; after[at] != state {
			m.changes++
		}
	}
	for at := range after {
		if now[at] == 0 {
			m.used[at], m.changes = true, m.changes+1
		}
	}
	if m.Most = max(m.Most, population); time == 1 || population < m.Fewest {
		m.Fewest = population
	}
	m.box, m.Width, m.Height = m.box.Union(box), max(m.Width, box.Dx()), max(m.Height, box.Dy())
	m.noteArrangements(now)
	if m.Mod == 0 && len(after) == len(m.start) && (!m.rule.Flashes || time%2 == 0) {
		for _, motion := range m.rule.Motions() {
			if maps.Equal(after.moved(motion), m.start) {
				m.Mod = time
			}
		}
	}
}

// noteArrangements notes what each cell in or beside a phase sees. A dying cell takes no notice of that.
func (m *measurement) noteArrangements(cells phase) {
	nines := map[image.Point]uint{}
	for at, state := range cells {
		for i := 0; i < 9 && state == 1; i++ {
			nines[at.Sub(image.Pt(i%3-1, i/3-1))] |= 1 << i
		}
	}
	for at, nine := range nines {
		m.seen[nine] = m.seen[nine] || cells[at] <= 1
	}
}

func (m *measurement) result(period int, flies bool) Details {
	d, changing := m.Details, 0
	for _, changed := range m.used {
		if changed {
			changing++
		}
	}
	d.Heat, d.Volatility = float64(m.changes)/float64(period), 1
	if !flies {
		d.Width, d.Height, d.Volatility = m.box.Dx(), m.box.Dy(), float64(changing)/float64(len(m.used))
	}
	if automaton, isotropic := m.rule.Automaton.(lifelike.Automaton); isotropic {
		if least, most, ok := automaton.Range(&m.seen); ok {
			d.LeastRule, d.MostRule = least, most
		}
	}
	return d
}
