package arena

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/problem"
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

// The answers follow Greenfoot 3's Actor and World.
func TestActorsAndWorldsAnswerAsInGreenfoot(t *testing.T) {
	const thing = `String name = "";
		Thing() { }
		Thing(String name, World w, int x, int y) { this.name = name; w.addObject(this, x, y); }
		public String toString() { return name; }
		String at() { return getX() + "," + getY() + "/" + getRotation(); }
		void say(Object o) { System.out.print(o + " "); }`
	for _, c := range []struct{ size, code, want string }{
		{"9, 9, 50", `setRotation(30); move(3); say(at()); turn(-120); move(9); say(at()); say(isAtEdge());`, "7,5/30 7,0/270 true"},
		{"9, 9, 50", `turnTowards(6, 3); say(at()); turnTowards(1, 5); say(at()); setRotation(725); say(at());`, "4,4/334 4,4/161 4,4/5"},
		{"9, 9, 50, false", `move(-6); say(at()); say(isAtEdge()); say(new Thing("a", w, 20, -1).at());`, "-2,4/0 true 20,-1/0"},
		{"9, 9, 50", `new Thing("a", w, 4, 4); new Thing("b", w, 5, 4); new Thing("c", w, 5, 5); new Thing("d", w, 6, 4);
			say(getIntersectingObjects(null)); say(getObjectsAtOffset(0, 0, Thing.class)); say(getOneObjectAtOffset(0, 0, null));
			say(getNeighbours(1, false, null)); say(getNeighbours(1, true, null)); say(getObjectsInRange(1, null));
			removeTouching(Thing.class); say(isTouching(Actor.class)); say(w.numberOfObjects());`,
			"[a] [me, a] a [b] [b, c] [a, b] false 4"},
		{"9, 9, 50", `Thing wide = new Thing("wide", w, 6, 4); wide.setImage(new GreenfootImage(250, 50));
			say(isTouching(null)); say(w.getObjectsAt(8, 4, null)); wide.turn(90); say(isTouching(null)); say(w.getObjectsAt(6, 2, null));`,
			"true [wide] false [wide]"},
		{"99, 99, 1", `setImage(new GreenfootImage(10, 10)); Thing bar = new Thing("bar", w, 24, 24);
			bar.setImage(new GreenfootImage(60, 2)); say(intersects(bar)); bar.turn(45); say(intersects(bar)); bar.turn(90); say(intersects(bar));
			bar.setImage((GreenfootImage) null); bar.setLocation(7, 7); say(intersects(bar));`, "false true false true"},
		{"9, 9, 50", `w.removeObject(this); say(getWorld()); setLocation(1, 1);
			try { getX(); } catch (IllegalStateException e) { say("gone"); } w.addObject(this, 99, 2); w.addObject(this, 0, 0); say(at());`,
			"null gone 8,2/0"},
		{"9, 9, 50", `new Thing("a", w, 0, 0) { }; new Thing("b", w, 0, 0); w.setPaintOrder(Rover.class); say(w.getObjects(null));
			say(getWorldOfType(Planet.class) == w);`, "[a, b, me] true"},
		{"9, 9, 50", `java.awt.Color old = new Color(0, 2, 200).brighter(); getImage().setColor(old); say(getImage().getColor());
			getImage().setFont(new java.awt.Font("Serif", java.awt.Font.BOLD, 9)); say(getImage().getFont().deriveFont(12f).isBold());`,
			"java.awt.Color[r=0,g=4,b=255] true"},
	} {
		m := runOf(t, projectOf(
			`class Rover extends Thing { Rover() { name = "me"; } void probe(World w) { `+c.code+` } }`, actor("Thing", thing),
			planet(c.size, "Rover r = new Rover(); addObject(r, 4, 4); r.probe(this);"),
		), "")
		if got := strings.TrimSpace(m.Console(0, 0)); got != c.want {
			t.Errorf("%s\n got %s %s\nwant %s", c.code, got, troublesOf(m), c.want)
		}
	}
}

func TestWhoActsWhen(t *testing.T) {
	printer := func(name, more string) string {
		return actor(name, `public void act() { System.out.print("`+name+`"); `+more+` }`)
	}
	const world = `public class Planet extends World { int passes;
		public Planet() { super(5, 5, 50); addObject(new A(), 0, 0); addObject(new B(), 0, 0); addObject(new C(), 0, 0); %s }
		public void started() { System.out.print("<"); }
		public void stopped() { System.out.print(">"); }
		public void act() { System.out.print("|"); if (++passes == 3) Greenfoot.stop(); } }`
	for _, c := range []struct{ order, inA, want string }{
		{"", "", "<|ABC|ABC|ABC>"},
		{"setActOrder(C.class);", "", "<|CAB|CAB|CAB>"},
		{"setPaintOrder(A.class, B.class);", "", "<|CBA|CBA|CBA>"},
		{"setPaintOrder(A.class, B.class); setActOrder(B.class);", "sleepFor(1);", "<|BAC|BC|BAC>"},
		{"", "getWorld().removeObjects(getWorld().getObjects(B.class)); getWorld().addObject(new C(), 0, 0);", "<|AC|ACC|ACCC>"},
		{"", "Greenfoot.setWorld(new World(2, 2, 9) { public void act() { Greenfoot.stop(); } });", "<|A"},
	} {
		m := runOf(t, projectOf(fmt.Sprintf(world, c.order), printer("A", c.inA), printer("B", ""), printer("C", "")), "")
		if got := m.Console(0, MaxRounds); got != c.want {
			t.Errorf("%s %s: got %s, want %s", c.order, c.inA, got, c.want)
		}
	}
}

func TestTextBecomesABubbleAndPicturesAreTheProjects(t *testing.T) {
	r := projectOf(
		planet("9, 9, 50", `addObject(new Sign(), 1, 1); addObject(new Tree(), 2, 2); addObject(new Bush(), 3, 3); showText("Go", 4, 4);`),
		actor("Sign", `Sign() { setImage(new GreenfootImage(90, 20)); }
			public void act() {
				getImage().drawString("1", 0, 9); getImage().drawString("2", 0, 9);
				getImage().drawImage(new GreenfootImage("rocks", 9, null, null), 30, 0); Greenfoot.delay(1);
				getImage().clear(); getWorld().showText(null, 4, 4); Greenfoot.stop();
			}`),
		actor("Tree", ""), actor("Bush", `Bush() { setImage("missing.png"); }`),
	)
	r.Project.Pictures = []Picture{{Path: "images/oak.png", Width: 40, Height: 60, Classes: []string{"Tree"}}}
	m := runOf(t, r, "")
	for round, want := range []string{
		"Sign 1,1; Tree 2,2; Bush 3,3; 4,4 Go", "Sign 1,1 2 rocks; Tree 2,2; Bush 3,3; 4,4 Go", "Sign 1,1; Tree 2,2; Bush 3,3",
	} {
		if got := sceneOf(m, round); got != want {
			t.Errorf("round %d shows %s, want %s", round, got, want)
		}
	}
	if a := m.At(0).Scene.Actors; a[0].Look != UnseenLook || a[1].Look != PictureLook || a[1].Height != 60 || a[2].Look != TileLook {
		t.Errorf("got %+v", a)
	}
	if log := m.Log(1); len(log) != 1 || log[0].Args != "2 rocks" {
		t.Errorf("the log is %+v", log)
	}
}

func TestWhichRoverIsCalled(t *testing.T) {
	r := projectOf(
		actor("Rover", "Rover(World w, int x) { w.addObject(this, x, x); }"), actor("FastRover", ""),
		planet("4, 3, 50", "addObject(new FastRover(), 3, 2);"),
	)
	for chosen, want := range map[string]string{"": "FastRover 3,2", "Rover": "FastRover 3,2; Rover 1,1"} {
		r.Project = &Project{Rover: chosen}
		m := runOf(t, r, "")
		if s := m.At(0).Scene; sceneOf(m, 0) != want || s.Called != s.Actors[len(s.Actors)-1].ID {
			t.Errorf("with %q chosen: got %+v", chosen, s)
		}
	}
}

func TestAFloorLiesBeneathTheHills(t *testing.T) {
	m := runOf(t, projectOf(
		planet("3, 3, 50", "Actor late = new Bird(); addObject(new Floor(), 0, 0); addObject(new Huegel(), 0, 0); addObject(late, 0, 0);"),
		actor("Floor", ""), actor("Huegel", ""), actor("Bird", ""),
	), "")
	if a := m.At(0).Scene.AboveGround().Actors; len(a) != 2 || a[0].Class != "Floor" || !a[0].Beneath || a[1].Beneath {
		t.Errorf("got %+v", a)
	}
}

func TestOfTooManyActorsTheRoverIsStillDrawn(t *testing.T) {
	m := runOf(t, projectOf(
		actor("Rover", ""), actor("Dot", ""),
		planet("600, 400, 1", "addObject(new Rover(), 0, 0); for (int i = 0; i < 2500; i++) addObject(new Dot(), i % 600, i / 600);"),
	), "")
	state := m.At(0)
	if s := state.Scene.AboveGround(); len(s.Actors) != 2000 || s.Undrawn != 501 || s.Actors[0].Class != "Rover" || state.Board.Width != 20 {
		t.Errorf("%d are drawn on %d columns, beginning with %+v", len(s.Actors), state.Board.Width, s.Actors[0])
	}
}

func TestWhatGoesWrongInAProject(t *testing.T) {
	rover := func(act string) string { return actor("Rover", "public void act() { "+act+" }") }
	for _, c := range []struct {
		classes              []string
		scene, troubles, end string
	}{
		{[]string{rover(`Greenfoot.isKeyDown("a");`), planet("4, 3, 50", "")}, "Rover 1,1", "1 java.run.unavailable", "project-error"},
		{[]string{rover(`while (true) { }`), planet("4, 3, 50", "")}, "Rover 1,1", "1 java.run.steps", "project-error"},
		{[]string{rover(`Greenfoot.ask("Name?");`), planet("4, 3, 50", "")}, "Rover 1,1", "", "input"},
		{[]string{rover(""), planet("4, 3, 50", ""), "class Old { int x = ; }", "class Older extends Old { }"}, "Rover 1,1", "", "project-idle"},
		{[]string{rover(""), actor("Rock", ""), planet("4, 3, 50", `addObject(new Rock(), 1, 1); new java.io.File("a");`)},
			"Rock 1,1; Rover 0,1", "1 java.run.unavailable, 0 arena.project.unbuilt", "project-idle"},
		{[]string{rover(""), planet("0, 3, 50", "")}, "Rover 4,6", "1 java.run.exception, 0 arena.project.unbuilt", "project-idle"},
	} {
		m := runOf(t, projectOf(c.classes...), "")
		got := []string{sceneOf(m, 0), troublesOf(m), string(m.Result().End.Code)}
		if !slices.Equal(got, []string{c.scene, c.troubles, "arena.end." + c.end}) {
			t.Errorf("%s: got %q", c.classes, got)
		}
	}
	if p, said := compiler().Compile(projectOf(rover("new Old();"), "class Old { int x = ; }")); p != nil || said[0].File != "Old.java" {
		t.Errorf("a broken class that the rover needs gives %v", said)
	}
}

func TestAProjectForAnOldGreenfootImportsAllOfAWT(t *testing.T) {
	r := projectOf(planet("4, 3, 50", `getBackground().setColor(Color.red); System.out.print(new Font("", Font.BOLD, 3).isBold());`))
	r.Files[0].Text = "import java.awt.*; " + r.Files[0].Text
	if got := runOf(t, r, "").Console(0, 0); got != "true" {
		t.Errorf("got %q", got)
	}
}

func TestAProjectsSeedDecidesItsChance(t *testing.T) {
	program := compile(t, projectOf(planet("4, 3, 50", `System.out.print(Greenfoot.getRandomNumber(1000000) + " " + new Random().nextInt());`)))
	printed := func(seed uint64) string {
		m, _ := NewMatch(Setup{Seed: seed, Seats: []*Program{program}})
		return finished(t, m).Console(0, 0)
	}
	if first := printed(1); first != printed(1) || first == printed(2) {
		t.Errorf("the seeds 1 and 2 give %s and %s", first, printed(2))
	}
}

func TestProjectsGiveARoverInAMatchNoPowers(t *testing.T) {
	project := projectOf(actor("Rover", "public void act() { setLocation(4, 0); }"), planet("5, 1, 50", ""))
	runOf(t, project, "")

	m := firstRound(t, "standard", "setLocation(4, 0); getWorld().addObject(new Gestein(), 0, 0); Greenfoot.stop();")
	if state := m.At(1); state.Rovers[0].X != 0 || state.Board.Cells[0].Rock || m.Over() || state.Scene != nil {
		t.Errorf("a rover that tries what a project may comes to %+v", state)
	}
	for _, act := range []string{"Director.current.rover = this;", "new greenfoot.PlainWorld();", "x = 4;"} {
		if p, _ := compiler().Compile(roverOf("A", "", act)); p != nil {
			t.Errorf("%s compiles", act)
		}
	}

	refused := problem.New("arena.project.alone")
	ground, _ := NewMap(3, 3)
	rules, _ := Rules("practice")
	seats := []*Program{compile(t, project), compile(t, roverOf("A", "", ""))}
	if _, err := NewMatch(Setup{Map: ground, Rules: rules, Seats: seats}); !errors.Is(err, refused) {
		t.Errorf("beside a rover: %v", err)
	}
	runner, _ := NewRunner(compiler(), &Tournament{Entrants: []Entrant{{Rover: project}}, Maps: []File{{Text: ">."}}, Rules: rules})
	if _, err := runner.Play(Fixture{Seats: []int{0}}, nil); !errors.Is(err, refused) {
		t.Errorf("in a tournament: %v", err)
	}
	task := Task{Rules: rules, Trials: []Trial{{Map: ">."}}}
	if report, _ := NewExaminer(compiler(), task).Check(project, false, nil); !errors.Is(report.Fault, refused) {
		t.Errorf("in a task: %+v", report)
	}
}
