package settle

import (
	"encoding/binary"
	"math"
	"slices"

	"tickwerk/engines/life/internal/analysis"
)

type point = analysis.Point

// Object is a still life, an oscillator or a spaceship.
type Object struct {
	analysis.Part
	// low and high bound all its phases, in a frame that travels with it.
	low, high [2]float64
	speed     [2]float64
}

func newObject(part analysis.Part) *Object {
	o := &Object{Part: part, low: [2]float64{math.Inf(1), math.Inf(1)}, high: [2]float64{math.Inf(-1), math.Inf(-1)}}
	o.speed = [2]float64{float64(o.DX) / float64(o.Period), float64(o.DY) / float64(o.Period)}
	for time, cells := range part.Phases {
		for _, c := range cells {
			for axis, at := range [...]int{c.X, c.Y} {
				inFrame := float64(at) - o.speed[axis]*float64(time)
				o.low[axis], o.high[axis] = min(o.low[axis], inFrame), max(o.high[axis], inFrame)
			}
		}
	}
	return o
}

func (o *Object) moves() bool { return o.DX != 0 || o.DY != 0 }

// sighting is an object whose cells are moved to a place.
type sighting struct {
	*Object
	at point
}

// after returns the cells some generations later or earlier, and by how much to move them.
func (s sighting) after(generations int) (cells []point, by point) {
	phase := (generations%s.Period + s.Period) % s.Period
	periods := (generations - phase) / s.Period
	return s.Phases[phase], point{X: s.at.X + periods*s.DX, Y: s.at.Y + periods*s.DY}
}

func plus(p, q point) point { return point{X: p.X + q.X, Y: p.Y + q.Y} }

// sharing is the distance within which two cells have a neighbour in common.
const sharing = 2

// gap returns between which two distances a must have gained on b for them to be near on an axis.
func gap(a, b sighting, axis int) (from, to float64) {
	const slack = sharing + 1e-6
	offset := float64([...]int{b.at.X - a.at.X, b.at.Y - a.at.Y}[axis])
	return offset + b.low[axis] - a.high[axis] - slack, offset + b.high[axis] - a.low[axis] + slack
}

// staysApart is a quick test that two objects are not near on an axis, and come no closer.
func staysApart(a, b sighting, axis int) bool {
	from, to := gap(a, b, axis)
	return from > 0 && a.speed[axis] <= b.speed[axis] || to < 0 && a.speed[axis] >= b.speed[axis]
}

// nearness returns between which times two objects may be close enough to
// interact. The first is above the last if they never are, and both are endless
// if they stay side by side.
func nearness(a, b sighting) (first, last float64) {
	first, last = math.Inf(-1), math.Inf(1)
	for axis := range 2 {
		from, to := gap(a, b, axis)
		if speed := a.speed[axis] - b.speed[axis]; speed != 0 {
			first, last = max(first, min(from/speed, to/speed)), min(last, max(from/speed, to/speed))
		} else if from > 0 || to < 0 {
			return 1, 0
		}
	}
	return first, last
}

const (
	// maxClump is the largest number of cells that is tried as one clump.
	maxClump = 2048
	// maxRemembered bounds the cells, over all phases, of the clumps that are remembered.
	maxRemembered = 1 << 19
)

// divider takes cells apart into objects. It groups cells that lie close together
// into clumps, and looks each up among those that it has met. The few new ones go
// through the sieve to the resolver. A clump that is not periodic may be a piece of a wider object.
type divider struct {
	sieve      sieve
	resolver   *analysis.Resolver
	known      map[string][]*Object
	remembered int

	// These hold an entry for each cell. A clump is a chain of next, from its first cell.
	first, next []int32
	// owners has the place in found of the objects to which a cell belongs, or -1.
	owners []int32
	found  []foundClump
	key    []byte
}

type foundClump struct {
	objects []*Object
	at      point
	taken   bool
}

// divide takes cells in reading order. It returns the objects, and the cells that are in none.
func (d *divider) divide(cells []place, yield func() error) (sightings []sighting, loose []place, err error) {
	d.found, d.owners = d.found[:0], d.owners[:0]
	for range cells {
		d.owners = append(d.owners, -1)
	}
	for _, distance := range [...]int{sharing, 3, 4, 6, 10, 16} {
		d.group(cells, distance)
		complete := true
		for i := range cells {
			if d.first[i] == int32(i) {
				ok, err := d.identify(cells, int32(i), yield)
				if err != nil {
					return nil, nil, err
				}
				complete = complete && ok
			}
		}
		if complete {
			break
		}
	}
	sightings = make([]sighting, 0, len(d.found)+8)
	for i, owner := range d.owners {
		if owner < 0 {
			loose = append(loose, cells[i])
		} else if c := &d.found[owner]; !c.taken {
			c.taken = true
			for _, o := range c.objects {
				sightings = append(sightings, sighting{o, c.at})
			}
		}
	}
	return sightings, loose, nil
}

// group makes clumps of the cells that lie within a distance of one another.
func (d *divider) group(cells []place, distance int) {
	d.first, d.next = slices.Grow(d.first[:0], len(cells))[:len(cells)], slices.Grow(d.next[:0], len(cells))[:len(cells)]
	first := d.first
	root := func(i int32) int32 {
		for first[i] != i {
			first[i], i = first[first[i]], first[i]
		}
		return i
	}
	for i, c := range cells {
		first[i], d.next[i] = int32(i), -1
		for j := i - 1; j >= 0 && c.y()-cells[j].y() <= distance; j-- {
			if dx := c.x() - cells[j].x(); dx <= distance && -dx <= distance {
				a, b := root(int32(i)), root(int32(j))
				first[max(a, b)] = min(a, b)
			}
		}
	}
	for i := int32(len(cells)) - 1; i >= 0; i-- {
		if first[i] = root(i); first[i] != i {
			d.next[i], d.next[first[i]] = d.next[first[i]], i
		}
	}
}

// identify finds the objects of a clump, unless all of its cells have theirs, and reports whether they have now.
func (d *divider) identify(cells []place, first int32, yield func() error) (bool, error) {
	d.key = d.key[:0]
	owned := true
	for i := first; i >= 0; i = d.next[i] {
		d.key = binary.LittleEndian.AppendUint32(d.key, uint32(cells[i]-cells[first]))
		owned = owned && d.owners[i] >= 0
	}
	if owned || len(d.key) > 4*maxClump {
		return owned, nil
	}
	at := cells[first].point()
	objects, known := d.known[string(d.key)]
	if !known {
		var points []point
		for i := first; i >= 0; i = d.next[i] {
			points = append(points, point{X: cells[i].x() - at.X, Y: cells[i].y() - at.Y})
		}
		parts, err := d.resolve(points, yield)
		if err != nil {
			return false, err
		}
		if d.remembered > maxRemembered {
			d.remembered = 0
			clear(d.known)
		}
		d.remembered += len(points) + 16
		for _, part := range parts {
			objects, d.remembered = append(objects, newObject(part)), d.remembered+part.Period*len(part.Phases[0])
		}
		d.known[string(d.key)] = objects
	}
	if objects == nil {
		return false, nil
	}
	for i := first; i >= 0; i = d.next[i] {
		d.owners[i] = int32(len(d.found))
	}
	d.found = append(d.found, foundClump{objects: objects, at: at})
	return true, nil
}

// resolve returns the objects of a new clump, or nil if it is not periodic.
func (d *divider) resolve(cells []point, yield func() error) ([]analysis.Part, error) {
	if !d.sieve.mayReturn(cells) {
		return nil, yield()
	}
	return d.resolver.Parts(cells, yield)
}
