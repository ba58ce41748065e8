package life

import "testing"

func TestTheMiniaturesGunFiresForGood(t *testing.T) {
	board := newTerrarium()
	for range 120 {
		board.step()
	}
	before := board.path()
	if board.step(); board.path() == before {
		t.Fatal("nothing moves")
	}
	for range 30*20 - 1 {
		board.step()
	}
	if board.path() != before {
		t.Error("the picture does not repeat every 30 generations")
	}
}
