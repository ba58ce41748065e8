package hashlife

import (
	"math/big"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/turmite"
)

const (
	// Working out a future takes about as long as movesPerFuture moves of a turmite.
	movesPerFuture = 16
	// Leaps get one part in leapShare of the time, in which they can notice that a trail has become regular.
	leapShare = 16
	// A walk pays from shortestWalk generations on, and one more for each cellsPerMove cells among which its head must be found.
	shortestWalk, cellsPerMove = 1 << 12, 4
	// The longest shows no progress for about a second.
	longestWalk = 1 << 26
	// walkShare is the part of the memory that its tiles may take besides.
	walkShare = 32
)

// walks decides, during one AdvanceTo, when package turmite takes over from leaps.
type walks struct {
	// total is the work of all leaps so far. Work and generations are those of the leaps since the last walk.
	total, work, generations int
	// refused is set once it is known that there is no lone turmite.
	refused bool
}

// note counts a leap, and reports whether a walk is due on a way of which so many generations are left.
// Leaps may yet get much faster, so it waits until walking all the way would take no more than leapShare times what they have taken.
func (w *walks) note(exponent, work, left int) bool {
	w.total, w.work, w.generations = w.total+work, w.work+work, w.generations+1<<min(exponent, 40)
	const movesEarned = leapShare * movesPerFuture
	return !w.refused && left >= shortestWalk && w.work*movesPerFuture > w.generations &&
		w.total*movesEarned >= left && w.work*movesEarned >= min(left, longestWalk)
}

// walk advances by up to so many generations if the pattern is a lone turmite. After an error it has gone none.
func (p *Plane) walk(w *walks, generations int, yield func() error) error {
	moves := p.leaves.turmite()
	if w.refused = moves == nil || pattern.Clamp(p.Population(), 0, longestWalk*cellsPerMove) > (generations-shortestWalk)*cellsPerMove; w.refused {
		return nil
	}
	cells, err := p.Snapshot(yield)
	if err != nil {
		return err
	}
	cells, went, err := moves.Walk(cells, generations, p.limit/walkShare/turmite.TileBytes, yield)
	if w.work, w.generations, w.refused = 0, 0, went == 0; w.refused {
		return err
	}
	return p.Load(cells, new(big.Int).Add(p.generation, big.NewInt(int64(went))), yield)
}
