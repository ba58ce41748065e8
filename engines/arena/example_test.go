package arena_test

import (
	"fmt"

	"tickwerk/engines/arena"
)

func Example() {
	files := []arena.File{{Name: "Miner.java", Text: `
		public class Miner extends Rover {
			public void act() {
				if (onRock()) analyzeRock(); else drive();
				convertWater(getWater(), "minerals");
			}
		}`}}
	program, _ := arena.NewCompiler(nil).Compile(arena.SortFiles(files).Rovers[0])
	ground, _, _ := arena.ParseMap(">.G(80)")
	rules, _ := arena.Rules("standard")

	match, _ := arena.NewMatch(arena.Setup{Map: ground, Rules: rules, Seed: 1, Seats: []*arena.Program{program}})
	_ = match.Finish(nil)
	winner := match.Result().Places[0]
	fmt.Println(winner.Name, winner.Minerals)
	// Output: Miner 160
}
