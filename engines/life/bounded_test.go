package life

import "testing"

func TestTheDetourTakesOnlyMemoryThatAGridOfBitsCanSpare(t *testing.T) {
	for _, c := range []struct {
		rule         string
		memory, want int // in MB
	}{
		{"B3/S23:T4096", 128, 16}, {"B3/S23:T4096", 1024, 64}, {"LifeHistory:T16384", 128, 16},
		{"B3/S23:T16384", 100, 4}, {"B3/S23:T16384", 70, 0}, {"B3/S23:T0,4096", 128, 0},
	} {
		r, err := ParseRule(c.rule)
		if err != nil {
			t.Fatal(err)
		}
		s := newSpace(r, Options{Memory: c.memory << 20}).(*bounded)
		if got := s.options.Memory >> 20; got != c.want {
			t.Errorf("%s leaves the detour %d MB of %d, want %d", c.rule, got, c.memory, c.want)
		}
	}
}
