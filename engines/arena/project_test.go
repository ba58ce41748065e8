package arena

import (
	"fmt"
	"strings"
	"testing"
)

// projectOf makes a project of classes. Each is a file of its own, and the first is the project's.
func projectOf(classes ...string) Rover {
	r := Rover{Project: &Project{}}
	for _, class := range classes {
		_, rest, _ := strings.Cut(class, "class ")
		r.Files = append(r.Files, File{Name: strings.Fields(rest)[0] + ".java", Text: "import greenfoot.*; import java.util.*; " + class})
	}
	r.Class = strings.TrimSuffix(r.Files[0].Name, ".java")
	return r
}

func planet(size, body string) string {
	return "public class Planet extends World { public Planet() { super(" + size + "); " + body + " } }"
}

func actor(name, members string) string {
	return "class " + name + " extends Actor { " + members + " }"
}

// runOf plays a project to its end, in its own world unless there is a ground.
func runOf(t *testing.T, r Rover, ground string) *Match {
	t.Helper()
	setup := Setup{Seed: 1, Seats: []*Program{compile(t, r)}}
	if ground != "" {
		setup.Map, _, _ = ParseMap(ground)
	}
	m, err := NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	return finished(t, m)
}

// sceneOf describes the actors of a round, in the order of painting.
func sceneOf(m *Match, round int) string {
	var actors []string
	for _, a := range m.At(round).Scene.Actors {
		actors = append(actors, strings.TrimSpace(fmt.Sprint(a.Class, " ", a.X, ",", a.Y, " ", a.Says)))
	}
	return strings.Join(actors, "; ")
}

func TestADelayOrAPassEndsARound(t *testing.T) {
	m := runOf(t, projectOf(
		actor("Rover", "public void act() { move(1); if (getX() < 3) Greenfoot.delay(5); if (getX() == 4) Greenfoot.stop(); }"),
		planet("9, 3, 50", "Greenfoot.delay(1); addObject(new Rover(), 0, 1);"),
	), "")
	for round, want := range []string{"Rover 0,1", "Rover 1,1", "Rover 2,1", "Rover 3,1", "Rover 4,1"} {
		if got := sceneOf(m, round); got != want || int(m.Course(0)[round].X) != round {
			t.Errorf("round %d shows %s, want %s", round, got, want)
		}
	}
	if end := m.Result().End.Code; m.Round() != 4 || end != "arena.end.project-stopped" || len(m.Trail(0, 4)) != 5 {
		t.Errorf("it ends in round %d with %s", m.Round(), end)
	}
	if !m.Again() || sceneOf(finished(t, m), MaxRounds) != "Rover 8,1" || m.Round() != 108 {
		t.Errorf("it goes on to round %d and %v", m.Round(), m.Result().End)
	}
}

func TestAMapReplacesTheWorld(t *testing.T) {
	things := []string{actor("Huegel", ""), actor("Gestein", "Gestein(int water) { System.out.print(water); }")}
	for _, world := range []string{
		planet("9, 9, 50", "addObject(new Huegel(), 0, 0); addObject(new Rover(\"\"), 5, 5);"), planet("9, 9, 50", ""), "class Other { }",
	} {
		m := runOf(t, projectOf(append([]string{actor("Rover", "Rover(String name) { }"), world}, things...)...), "H.G(80)\n.^M")
		state := m.At(0)
		if got := sceneOf(m, 0); !strings.Contains(got, "Huegel 0,0; Gestein 2,0") || !strings.Contains(got, "Rover 1,1") ||
			len(state.Scene.Actors) != 3 || state.Rovers[0].Facing != North || len(state.Board.Cells) != 6 || !state.Board.Cells[2].Rock {
			t.Errorf("%s: got %s", world, got)
		}
		if got := troublesOf(m); m.Console(0, 0) != "80" || !strings.Contains(got, "arena.project.no-class-for") {
			t.Errorf("%s: it printed %q, and has the troubles %s", world, m.Console(0, 0), got)
		}
	}
}
