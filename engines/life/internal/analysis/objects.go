package analysis

import (
	"slices"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
)

// maxDividedReach is the greatest reach at which a pattern is taken apart. The
// work for each cell grows with its square.
const maxDividedReach = 16

// touching returns the distance within which two cells share a neighbour.
func (s *search) touching() int { return 2 * s.Rule.Reach }

// A clump is given up beyond this many cells, or if widening it would look at
// this many places in each quarter around them.
const maxClump, maxWidening = 4096, 40_000

// sighting is an object at a place.
type sighting struct {
	*species
	at point
}

// cellsAfter returns the object's cells some generations later or earlier. One
// whose phases are not listed stays in its first.
func (s sighting) cellsAfter(generations int) []cell {
	periods, phase := divide(generations, s.Period)
	return shifted(s.phases[phase%len(s.phases)], s.at.plus(point{periods * s.DX, periods * s.DY}))
}

func (s sighting) boundsAfter(generations int) pattern.Rect {
	low, high := corners(s.cellsAfter(generations))
	return pattern.NewRect(int64(low.x), int64(low.y), int64(high.x-low.x+1), int64(high.y-low.y+1))
}

// field is a board that is being divided into clumps.
type field struct {
	*search
	cells []cell
	index map[point]int32
	// owner holds the number of each cell's clump, from 1.
	owner  []int32
	clumps []clump
}

// clump is cells that lie close together. Their places are as seen from the
// first of them, so they run on across a seam.
type clump struct {
	cells []cell
	// circles is set if the clump may meet itself around the grid.
	circles bool
	objects []sighting
}

func (s *search) newField(p pattern.Pattern, limit int) (*field, bool) {
	cells, ok := listed(p, limit)
	f := &field{search: s, cells: cells, index: map[point]int32{}, owner: make([]int32, len(cells))}
	for i, c := range cells {
		if f.index[c.point] = int32(i); i%64 == 0 && !s.spend(1) {
			return nil, false
		}
	}
	return f, ok
}

// begin starts a clump with one cell.
func (f *field) begin(first int) *clump {
	f.clumps = append(f.clumps, clump{cells: []cell{f.cells[first]}})
	f.owner[first] = int32(len(f.clumps))
	return &f.clumps[len(f.clumps)-1]
}

// gather adds to the newest clump the cells within a distance of those that it
// has, and then all that lie within chain of one another. It takes them from
// earlier clumps too.
func (f *field) gather(distance, chain int) {
	number := int32(len(f.clumps))
	c := &f.clumps[number-1]
	had := len(c.cells)
	for next := 0; next < len(c.cells) && len(c.cells) <= maxClump && f.spend(1+distance*distance/16); next++ {
		if next == had {
			distance = chain
		}
		from := c.cells[next].point
		for y := from.y - distance; y <= from.y+distance; y++ {
			for x := from.x - distance; x <= from.x+distance; x++ {
				place, onGrid := f.fold(point{x, y})
				i, occupied := f.index[place]
				if !onGrid || !occupied || f.owner[i] == number {
					continue
				}
				if earlier := f.owner[i]; earlier > 0 {
					f.clumps[earlier-1].objects = nil
				}
				f.owner[i], c.cells = number, append(c.cells, cell{point{x, y}, f.cells[i].state})
			}
		}
	}
	low, high := corners(c.cells)
	c.circles = f.grid.Width > 0 && high.x-low.x >= f.grid.Width-f.touching() || f.grid.Height > 0 && high.y-low.y >= f.grid.Height-f.touching()
}

// objects takes a moment apart into objects that would each be periodic if left
// alone, or reports that it found no way to.
func (s *search) objects(now moment) ([]sighting, bool) {
	// An object is tried out away from its place, where triangles could point the other way.
	if s.Rule.Reach > maxDividedReach || s.Rule.Lattice == rule.Triangular {
		return nil, false
	}
	f, ok := s.newField(now.cells, maxListed)
	if !ok {
		return nil, false
	}
	for first := range f.cells {
		if f.owner[first] == 0 && !f.growClump(first, now.time) {
			return nil, false
		}
	}
	sightings := []sighting{}
	for _, c := range f.clumps {
		sightings = append(sightings, c.objects...)
	}
	return sightings, s.err == nil
}

// growClump widens a clump around a cell until it is periodic, and reports
// whether it came to be. The parts of one object can lie far apart, as a shuttle
// and its blocks do.
func (f *field) growClump(first, time int) bool {
	c, tried := f.begin(first), 0
	for _, distance := range [...]int{2, 3, 4, 6, 8, 12, 16, 16, 16} {
		if tried == len(f.cells) || tried*distance*distance > maxWidening {
			break
		}
		if f.gather(distance*f.Rule.Reach, f.touching()); len(c.cells) > maxClump || f.err != nil {
			break
		}
		if len(c.cells) > tried {
			if c.objects = f.identifyClump(c, time); c.objects != nil {
				return true
			}
		}
		tried = len(c.cells)
	}
	return false
}

// identifyClump tries a clump on the plane, and then where it is: at an edge it
// may lean on the wall, or on itself.
func (s *search) identifyClump(c *clump, time int) []sighting {
	if !c.circles {
		if objects := s.resolve(c.cells, time); objects != nil {
			return objects
		}
	}
	if s.nearEdge(c.cells) {
		if found := s.species(s.Board, moment{s.folded(c.cells), time}, s.longestPeriod); found != nil {
			return []sighting{{species: found}}
		}
	}
	return nil
}

// resolve returns the objects that cells on the plane consist of, or nil if they are not periodic.
func (s *search) resolve(cells []cell, time int) []sighting {
	shape, key, corner := normalised(cells)
	key = append(key, byte(time%s.stride()))
	objects, known := s.known[string(key)]
	if !known {
		if whole := s.species(s.Plane, moment{assemble(shape), time}, s.longestPeriod); whole != nil {
			objects = s.parts(whole, time)
		}
		if s.err == nil {
			s.known[string(key)] = objects
		}
	}
	objects = slices.Clone(objects)
	for i := range objects {
		objects[i].at = objects[i].at.plus(corner)
	}
	return objects
}

// parts returns the independent objects within a periodic one, such as the four
// blinkers of a traffic light.
func (s *search) parts(whole *species, time int) (objects []sighting) {
	pieces := s.split(whole)
	for _, piece := range pieces {
		var part []sighting
		if len(pieces) > 1 {
			part = s.resolve(piece, time)
		}
		if part == nil {
			return []sighting{{species: whole}}
		}
		objects = append(objects, part...)
	}
	return objects
}

// unwrappings returns the ways in which a small pattern on a grid may be meant
// on the plane: as it lies, or in one piece across the seams.
func (s *search) unwrappings(p pattern.Pattern) (ways [][]cell) {
	f, ok := s.newField(p, maxClump)
	if !ok || len(f.cells) == 0 {
		return nil
	}
	ways = append(ways, f.cells)
	c := f.begin(0)
	for distance := 1; distance <= 16 && len(c.cells) < len(f.cells); distance *= 2 {
		f.gather(distance, distance)
	}
	_, asItLies, _ := normalised(f.cells)
	if _, joined, _ := normalised(c.cells); len(c.cells) == len(f.cells) && !slices.Equal(joined, asItLies) {
		ways = append(ways, c.cells)
	}
	return ways
}
