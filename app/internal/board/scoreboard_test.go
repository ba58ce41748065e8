package board

import (
	"slices"
	"testing"

	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

func TestLabelsTellRoversApart(t *testing.T) {
	got := Labels([]string{"MyRover", "MyRover", "Scout", "Scout", "Saver"}, []string{"pupil-01", "pupil-02"})
	if want := []string{"pupil-01 (MyRover)", "pupil-02 (MyRover)", "Scout #3", "Scout #4", "Saver"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestARoverThatIsOutKeepsItsAuthor(t *testing.T) {
	out := problem.New("arena.out.idle", 8)
	s := Scoreboard{
		State:   &arena.State{Rovers: []arena.RoverState{{Name: "MyRover", Out: out}, {Name: "MyRover"}, {Name: "Miner", Out: out}}},
		Authors: []string{"pupil-01", "pupil-02", "pupil-03"},
	}
	for seat, want := range [][2]string{
		{"pupil-01", "MyRover · out: idle for 8 rounds"}, {"pupil-02", "MyRover"}, {"Miner", "pupil-03 · out: idle for 8 rounds"},
	} {
		if name, remark := s.caption(seat); [2]string{name, remark} != want {
			t.Errorf("seat %d has %q and %q", seat, name, remark)
		}
	}
}
