package hashlife

import (
	"math/big"
	"testing"

	"tickwerk/engines/life/internal/pattern"
)

// antAfter runs an ant that starts northwards at (0, 0), with a turn for each colour.
func antAfter(turns string, generations int) pattern.Pattern {
	colours, at, heading := map[[2]int64]int{}, [2]int64{}, 0
	for range generations {
		if heading = (heading + 1) % 4; turns[colours[at]] == 'L' {
			heading = (heading + 2) % 4
		}
		colours[at] = (colours[at] + 1) % len(turns)
		at = [2]int64{at[0] + [...]int64{0, 1, 0, -1}[heading], at[1] + [...]int64{-1, 0, 1, 0}[heading]}
	}
	colours[at] = len(turns) + 4*colours[at] + heading
	var b pattern.Builder
	for place, state := range colours {
		b.Set(place[0], place[1], uint8(state))
	}
	return b.Pattern()
}

func TestAChaoticAntWalksMostOfTheWay(t *testing.T) {
	// With little memory, a walk has room for four tiles.
	for _, memory := range []int{plenty, minMemory} {
		p := New(parse(t, "LangtonsAnt_RLR"), memory, nil)
		must(t, p.Load(antAfter("RLR", 0), new(big.Int), carryOn))
		for _, generation := range []int{100_003, 300_000} {
			must(t, p.AdvanceTo(big.NewInt(int64(generation)), carryOn))
			expect(t, p, antAfter("RLR", generation))
		}
		if memory == plenty && p.work > 10_000 {
			t.Errorf("leaps worked out %d futures", p.work)
		}
	}
}

// From about generation 10,000 on, Langton's ant leaves 12 more cells every 104 generations.
func TestAnAntOnItsHighwayLeaps(t *testing.T) {
	const near, periods = 20_000, 1e15
	p := New(parse(t, "Langtons-Ant"), plenty, nil)
	must(t, p.Load(antAfter("RL", 0), new(big.Int), carryOn))
	must(t, p.AdvanceTo(big.NewInt(near+104*periods), carryOn))
	if want := antAfter("RL", near).Population().Int64() + 12*periods; p.Population().Int64() != want {
		t.Errorf("%v cells, want %d", p.Population(), want)
	}
}
