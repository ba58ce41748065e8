package settle

import (
	"math"
	"slices"
	"strconv"

	"tickwerk/engines/life/internal/analysis"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

const (
	// maxColliding is the largest width or height of an object that is collided, and
	// maxPlacings the largest number of ways to put one next to the other.
	maxColliding = 100
	maxPlacings  = 2 << 20
	// approach is the least number of generations from the start of a collision to its first contact.
	approach = 12
)

// Collision is one way in which two objects meet.
type Collision struct {
	// Cells shows them shortly before, in an even generation.
	Cells []point
	// Contact is the last generation in which both are as they would be alone.
	Contact int
}

// Examine returns the object that some cells are, or nil if they are not periodic.
func (s *Searcher) Examine(cells []point, yield func() error) (*Object, error) {
	parts, err := s.resolver.Whole(cells, yield)
	if err != nil || parts == nil {
		return nil, err
	}
	o := newObject(parts[0])
	if max(o.high[0]-o.low[0], o.high[1]-o.low[1]) >= maxColliding {
		return nil, problem.New("life.collide.size", maxColliding)
	}
	return o, nil
}

// Collisions lists the ways in which a can meet b from afar, with b in any of its
// orientations. Those that are images of one another count once.
//
// Each is found at its first contact: a phase of either object and an offset at
// which they interact, and at which they did not in any generation before.
func (s *Searcher) Collisions(a, b *Object, yield func() error) ([]Collision, error) {
	motions := s.rule.Motions()
	span := func(axis int) float64 { return a.high[axis] - a.low[axis] + b.high[axis] - b.low[axis] + 2*sharing + 1 }
	if float64(a.Period*b.Period*len(motions))*span(0)*span(1) > maxPlacings {
		return nil, problem.New("life.collide.many")
	}
	var collisions []Collision
	seen := map[string]bool{}
	for _, m := range motions {
		turned := b.turned(m)
		if a.DX*b.Period == turned.DX*a.Period && a.DY*b.Period == turned.DY*a.Period {
			continue
		}
		for phases := range a.Period * b.Period {
			p := pair{s, [2]sighting{{Object: a.later(phases / b.Period)}, {Object: turned.later(phases % b.Period)}}, phases / b.Period % 2}
			// Under a flashing rule both must be in a generation of the same parity.
			if !s.rule.Flashes {
				p.parity = 0
			} else if p.parity != phases%2 {
				continue
			}
			for _, offset := range p.offsets() {
				if err := yield(); err != nil {
					return nil, err
				}
				if p.objects[1].at = offset; !p.isFirstContact() {
					continue
				}
				if shape := strconv.Itoa(p.parity) + analysis.ShapeOf(p.cells(0), s.rule); !seen[shape] {
					seen[shape], collisions = true, append(collisions, Collision{p.cells(-approach - p.parity), approach + p.parity})
				}
			}
		}
	}
	return collisions, nil
}

// Collide is Run with the exact lifespan.
func (s *Searcher) Collide(c Collision, yield func() error) (Outcome, error) {
	outcome, err := s.Run(c.Cells, yield)
	if err == nil && outcome.Ending == Settled && s.escapedPopulation == 0 {
		// Two objects that come through unchanged look like their own ash until they meet.
		outcome.Lifespan = s.exactLifespan(c.Cells, max(outcome.Lifespan-beat, c.Contact+1))
	}
	return outcome, err
}

func (o *Object) turned(m rule.Motion) *Object {
	part := analysis.Part{Cycle: o.Cycle, Code: o.Code}
	part.DX, part.DY = m.Apply(o.DX, o.DY)
	for _, cells := range o.Phases {
		cells = slices.Clone(cells)
		for i := range cells {
			cells[i].X, cells[i].Y = m.Apply(cells[i].X, cells[i].Y)
		}
		part.Phases = append(part.Phases, cells)
	}
	return newObject(part)
}

// later returns the object as it is some generations on.
func (o *Object) later(generations int) *Object {
	part := analysis.Part{Cycle: o.Cycle, Code: o.Code}
	for time := range o.Period {
		part.Phases = append(part.Phases, sighting{Object: o}.cells(generations+time))
	}
	return newObject(part)
}

// cells is after, with the cells moved.
func (s sighting) cells(generations int) []point {
	cells, by := s.after(generations)
	cells = slices.Clone(cells)
	for i := range cells {
		cells[i] = plus(cells[i], by)
	}
	return cells
}

// pair is two objects in a generation of some parity, which is time 0.
type pair struct {
	*Searcher
	objects [2]sighting
	parity  int
}

// offsets returns the places of the second object at which it shares a neighbour with the first.
func (p pair) offsets() (offsets []point) {
	seen := map[point]bool{}
	for _, a := range p.objects[0].Phases[0] {
		for _, b := range p.objects[1].Phases[0] {
			const side = 2*sharing + 1
			for i := range side * side {
				if offset := (point{X: a.X - b.X + i%side - sharing, Y: a.Y - b.Y + i/side - sharing}); !seen[offset] {
					seen[offset], offsets = true, append(offsets, offset)
				}
			}
		}
	}
	return offsets
}

func (p pair) cells(time int) []point {
	return append(p.objects[0].cells(time), p.objects[1].cells(time)...)
}

func (p pair) isFirstContact() bool {
	first, _ := nearness(p.objects[0], p.objects[1])
	for time := int(math.Floor(first)); time < 0; time++ {
		if p.interact(time) {
			return false
		}
	}
	return p.interact(0)
}

// interact reports whether the generation after a time is other than both objects would make it alone.
func (p pair) interact(time int) bool {
	nines := map[point][2]uint{}
	for which, object := range p.objects {
		for _, c := range object.cells(time) {
			for i := range 9 {
				at := point{X: c.X + 1 - i%3, Y: c.Y + 1 - i/3}
				if both, near := nines[at]; near || which == 0 {
					both[which] |= 1 << i
					nines[at] = both
				}
			}
		}
	}
	next := &p.table[(p.parity+time)&1]
	for _, both := range nines {
		a, b := next.Next(both[0]), next.Next(both[1])
		if a && b || next.Next(both[0]|both[1]) != (a || b) {
			return true
		}
	}
	return false
}
