package rule

// Lattice is the shape of the cells. All are stored in columns and rows.
type Lattice uint8

// The lattices.
const (
	Square Lattice = iota
	// Hexagonal cells touch all of their eight neighbours but north-east and
	// south-west. They are drawn with each row half a cell further left than the one above.
	Hexagonal
	// Triangular cells point up and down in turn, by whether x+y is odd.
	Triangular
)

// Motion is a rotation or a reflection about cell (0, 0), as a matrix.
type Motion struct{ XX, XY, YX, YY int }

// Apply returns where a cell goes.
func (m Motion) Apply(x, y int) (movedX, movedY int) { return m.XX*x + m.XY*y, m.YX*x + m.YY*y }

// Motions returns all that map the lattice onto itself, beginning with the one
// that moves nothing. First come the rotations, clockwise, and then the same
// after a flip from left to right. Triangles only have that flip: their other
// motions are no matrices in columns and rows.
func (l Lattice) Motions() []Motion {
	turn, flip, turns := Motion{0, -1, 1, 0}, Motion{-1, 0, 0, 1}, 4
	switch l {
	case Hexagonal:
		turn, flip, turns = Motion{1, -1, 1, 0}, Motion{-1, 1, 0, 1}, 6
	case Triangular:
		turns = 1
	}
	var motions []Motion
	for _, m := range [...]Motion{{1, 0, 0, 1}, flip} {
		for range turns {
			motions = append(motions, m)
			m.XX, m.YX = turn.Apply(m.XX, m.YX)
			m.XY, m.YY = turn.Apply(m.XY, m.YY)
		}
	}
	return motions
}

// Symmetries has bit i set for motion i of a lattice. The first is taken as set,
// so an automaton without symmetries may leave it zero.
type Symmetries uint16

// Isotropic stands for all motions of any lattice.
const Isotropic = ^Symmetries(0)

// Keeping returns the motions of the lattice that pass a test.
func (l Lattice) Keeping(same func(Motion) bool) (s Symmetries) {
	for i, m := range l.Motions() {
		if same(m) {
			s |= 1 << i
		}
	}
	return s
}

// Motions returns the motions under which the automaton is the same.
func (t Traits) Motions() (motions []Motion) {
	for i, m := range t.Lattice.Motions() {
		if (t.Symmetries|1)>>i&1 != 0 {
			motions = append(motions, m)
		}
	}
	return motions
}
