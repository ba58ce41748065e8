package hashlife

import (
	"errors"
	"math/big"
	"unsafe"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/problem"
)

const (
	// maxDigits is the length of the longest generation number. It keeps the
	// depth of the tree within what a browser's stack can recurse through.
	maxDigits = 600
	maxLevel  = 2048

	// A slice of the recursion works out this many futures, in well under a millisecond.
	goFuel      = 128
	emittedFuel = 8192
	// linkAfter is the work after which writing and compiling a module pays.
	linkAfter = 64

	firstPace = 4
	// A step of less work than this is too short to be worth showing.
	cheapStep = 1 << 16
	// Even dear steps double once they are 2^-patience of the way so far.
	patience = 3
	// A step that collects garbage this often works out the same futures again
	// and again, and one that does so hopelessly often is given up.
	thrashing, hopeless = 3, 24
)

// effort is what a step took.
type effort struct {
	work, collections int
	// collectedAt is the plane's work at the last collection.
	collectedAt int
}

// AdvanceTo runs up to a generation. After an error the plane is at the last
// generation that it reached.
//
// It goes in steps of powers of two, which double for as long as they are cheap
// and slowly after that. That costs next to nothing over one great leap, since
// the leap would work out the same futures, and it gives progress to show.
// A lone turmite on which the leaps are slow walks instead (walk.go).
func (p *Plane) AdvanceTo(generation *big.Int, yield func() error) error {
	if generation.Cmp(p.generation) <= 0 {
		return nil
	}
	distance := new(big.Int).Sub(generation, p.generation)
	if distance.BitLen() > maxDigits && len(distance.String()) > maxDigits {
		return problem.New("life.plane.far", maxDigits)
	}
	var walks walks
	for left := new(big.Int).Set(distance); left.Sign() > 0; {
		if p.root.quads == [4]ref{} {
			p.generation = new(big.Int).Set(generation)
			break
		}
		exponent := p.nextExponent(left)
		took, err := p.leap(exponent, yield)
		if errors.Is(err, errFull) && exponent > 0 {
			p.pace = exponent - 1 - exponent/8
			continue
		} else if err != nil {
			return p.explain(err)
		}
		left.Sub(generation, p.generation)
		longWay := new(big.Int).Sub(distance, left).BitLen() > exponent+patience
		if took.collections >= thrashing {
			p.pace = max(0, exponent-1)
		} else if exponent == p.pace && took.collections == 0 && (took.work < cheapStep || longWay) {
			p.pace++
		}
		if p.cruise.note(exponent, took.work) {
			if _, err := p.collectAround(empty, nodeKind, nil, yield); err != nil {
				return err
			}
		}
		if way := pattern.Clamp(left, 0, 1<<60); walks.note(exponent, took.work, way) {
			if err := p.walk(&walks, min(way, longestWalk), yield); err != nil {
				return err
			}
			left.Sub(generation, p.generation)
		}
		if left.Sign() > 0 {
			if err := yield(); err != nil {
				return err
			}
		}
	}
	return nil
}

// nextExponent takes the low bits of the way first, so that the long steps come
// last and fit exactly. A flashing rule leaps only from even generations, which
// makes a full future the same whenever it is asked for.
func (p *Plane) nextExponent(left *big.Int) int {
	if p.rule.Flashes {
		if p.generation.Bit(0) == 1 || left.BitLen() == 1 {
			return 0
		}
		left = new(big.Int).SetBit(left, 0, 0)
		return min(int(left.TrailingZeroBits()), p.pace)
	}
	return min(int(left.TrailingZeroBits()), p.pace)
}

// leap advances by 2^exponent generations, or not at all.
func (p *Plane) leap(exponent int, yield func() error) (took effort, err error) {
	if p.root.level > maxLevel {
		return took, problem.New("life.plane.wide", maxDigits)
	}
	// The future of a square is half as wide, and must hold all that the cells can reach.
	var padded root
	var square ref
	err = p.build(yield, func(b *builder) {
		padded = b.doubled(b.doubled(p.root))
		for padded.level < exponent+3 {
			padded = b.doubled(padded)
		}
		square = b.join(padded.quads)
	})
	if err != nil {
		return took, err
	}
	p.beginStep(exponent)
	before := p.work
	for {
		future := p.slice(square, padded.level, false)
		if future != none {
			padded.quads, padded.level = p.node(future).quads, padded.level-1
			p.moveTo(padded, new(big.Int).Add(p.generation, power(exponent)))
			took.work = p.work - before
			return took, nil
		}
		if err := p.makeRoom(square, padded.level, &took, yield); err != nil {
			return took, err
		}
		if took.collections >= hopeless && exponent > 0 {
			return took, errFull
		}
		if err := yield(); err != nil {
			return took, err
		}
	}
}

func (p *Plane) beginStep(exponent int) {
	p.prepareLeaves()
	p.step, p.fullLevel = uint32(2*(exponent+1)), uint32(exponent+2)
	p.generations = 1 << min(exponent, p.baseExponent())
	if p.rule.Flashes {
		p.step += uint32(p.generation.Bit(0))
	}
}

// slice works on the future of a square for a moment, and returns none if there
// is more to do. A retrace goes only as far as the first unfinished future.
func (p *Plane) slice(square ref, level int, retrace bool) ref {
	if p.linker != nil && p.work >= linkAfter {
		p.link()
	}
	fuel := int32(goFuel)
	if p.module != nil {
		fuel = int32(emittedFuel / p.leafSlots)
	}
	if retrace {
		fuel = 0
	}
	p.fuel = fuel
	var future ref
	if p.module != nil {
		shared := unsafe.Slice((*byte)(unsafe.Pointer(p.registers)), unsafe.Sizeof(registers{}))
		future = ref(p.module.Call(entryFunction, shared, uint32(square), uint32(level), 0))
	} else {
		future = p.future(square, uint32(level))
	}
	// Filling the store takes some hundreds of epochs, whatever its size.
	epochWork, before := p.limit/slotBytes/512, p.work
	if p.work += int(fuel - p.fuel); !retrace && p.work/epochWork != before/epochWork && p.used > p.limit/2 {
		p.tick()
	}
	return future
}

// makeRoom sees to it that the next slice finds free slots.
func (p *Plane) makeRoom(square ref, level int, took *effort, yield func() error) error {
	k, starving := p.starving()
	if !starving {
		return nil
	}
	if grown, err := p.grow(k, yield); grown || err != nil {
		return err
	}
	if took.collections > 0 && took.collectedAt == p.work {
		return errFull // what the last collection freed did not last for one batch
	}
	// Retracing in a new epoch singles out the futures that this step still needs.
	p.tick()
	p.slice(square, level, true)
	took.collections, took.collectedAt = took.collections+1, p.work
	enough, err := p.collectAround(square, k, p.recentAges(), yield)
	if err == nil && !enough {
		return errFull
	}
	return err
}
