package arena

import "testing"

// Steps decide cut-offs and the clock, and so what a link replays. These counts include the classes of the arena.
func TestBuiltinRoversTakeTheirPinnedSteps(t *testing.T) {
	pinned := map[string]int64{
		"Bumper": 12410, "Wanderer": 14138, "Saver": 6551, "Scout": 63491, "Mapper": 56944, "Pathfinder": 635641,
	}
	setup, compiler := Setup{Seed: 7}, NewCompiler(nil)
	setup.Rules, _ = Rules("standard")
	setup.Map, _, _ = ParseMap(BuiltinMaps()[0].Text)
	for _, rover := range BuiltinRovers() {
		program, _ := compiler.Compile(rover)
		setup.Seats = append(setup.Seats, program)
	}
	m, err := NewMatch(setup)
	if err != nil || m.Finish(nil) != nil {
		t.Fatal(err)
	}
	for seat, program := range setup.Seats {
		if got, want := m.Machine(seat).Steps(), pinned[program.Class()]; got != want {
			t.Errorf("%s takes %d steps, and %d are pinned", program.Class(), got, want)
		}
	}
}
