package model

import (
	"archive/zip"
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arenalink"
	"tickwerk/engines/arena"
)

// header is as much of a PNG of 40 by 30 pixels as gives its size.
const header = "\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR\x00\x00\x00\x28\x00\x00\x00\x1e"

// projectFiles are a project with two worlds and two rovers. It was last run on the moon.
func projectFiles() []arena.File {
	class := func(name, rest string) arena.File {
		return arena.File{Name: "Mars/" + name + ".java", Text: "import greenfoot.*;\npublic class " + name + " extends " + rest + "\n"}
	}
	return []arena.File{
		class("Moon", "World { public Moon() { super(5, 4, 50); addObject(new Tree(), 3, 3); } }"),
		class("Planet", "World { public Planet() { super(7, 3, 50); addObject(new Rover(), 1, 1); } }"),
		class("Rover", "Actor { public void act() { turn(90); Greenfoot.stop(); }\npublic void tanze() { } }"),
		class("Scout", "Rover { }"),
		class("Tree", "Actor { }"),
		{Name: "Mars/project.greenfoot", Text: "class.Tree.image=tree.png\r\nproject.charset=windows-1252\r\nworld.lastInstantiated=Moon\r\n"},
		{Name: "Mars/images/tree.png", Text: header},
		{Name: "Mars/Rover.class", Text: "\xca\xfe\xba\xbe"},
	}
}

// spelt writes rovers out whole, as a link holds them.
func spelt(rovers ...arena.Rover) string {
	return string(arenalink.Marshal(arenalink.Payload{Rovers: rovers}))
}

// groundInForce asserts that a project is alone, and returns the map that the worker must have.
func (u *user) groundInForce() string {
	l := u.Lineup()
	if slices.ContainsFunc(l.Seats, func(r *lineup.Rover) bool { return r.Project != nil }) {
		u.expect("a project's seats, rules and mission", []any{len(l.Seats), l.Rules.Name, l.Mission}, []any{1, lineup.Practice, ""})
		if !l.OnMap {
			return ""
		}
	}
	return l.Map.Text
}

func (s *session) addProjectCommands(actions map[string]func(*rapid.T)) {
	actions["open project"] = func(*rapid.T) { s.u.openFiles(projectFiles()...) }
	actions["own world"] = s.checkedForUndo(func(*rapid.T) { s.u.Projects.UseOwnWorld() })
	actions["cast"] = func(t *rapid.T) {
		s.u.Projects.UseWorld(pick(t, []string{"Moon", "Planet"}))
		s.u.Projects.UseRover(pick(t, []string{"Rover", "Scout"}))
	}
}

func (u *user) expectWorld(want string) {
	u.t.Helper()
	u.page.Settle()
	state := u.Player.State
	got := []any{state.Scene.World, state.Board.Width}
	for _, a := range state.Scene.Actors {
		got = append(got, a.Class, a.Width)
	}
	u.expect("the world", got, "["+want+"]")
}

func TestAProjectOpensAloneAndGivesTheMatchBack(t *testing.T) {
	u := arrive(t, "#/arena?rovers=Bumper,Scout")
	u.openFiles(projectFiles()...)
	u.expectSeats("Mars")
	u.expectWorld("Moon 5 Tree 40 Rover 0")
	u.expect("questions and remarks", len(u.Files.Textbook)+len(u.Files.Account), 0)
	u.expect("the files", len(u.Lineup().Project().Files), 5)

	u.Projects.UseWorld("Planet")
	u.Projects.UseRover("Scout")
	u.reload()
	u.expectWorld("Planet 7 Rover 0 Scout 0")
	u.openFiles(arena.File{Name: "small.map", Text: ">.."})
	u.expectWorld("Planet 3 Scout 0")
	u.Projects.UseOwnWorld()
	u.expectWorld("Planet 7 Rover 0 Scout 0")

	u.Missions.Leave()
	u.expectSeats("Bumper,Scout")
	u.Undo()
	u.Match.Seat(u.Library.Builtin[0])
	u.expect("with a rover in its place", []any{len(u.Lineup().Seats), u.Lineup().Rules.Name}, []any{1, lineup.Standard})
}

func TestAProjectTravelsWhole(t *testing.T) {
	u := arrive(t, emptyArena)
	u.openFiles(projectFiles()...)
	u.Projects.UseWorld("Planet")
	project := u.Lineup().Project()
	parcel, err := u.Sharing.HandIn(project, "pupil-01")
	u.must(err)

	for _, address := range []string{u.linkTo(parcel), u.linkTo(u.Sharing.Match())} {
		other := arrive(t, address)
		other.Match.SetSeed(2)
		other.reload()
		other.expectWorld("Planet 7 Rover 0")
		other.expect("the guest", spelt(other.Lineup().Project().Rover), spelt(project.Rover))
	}

	archive, err := zip.NewReader(bytes.NewReader(parcel.Data), int64(len(parcel.Data)))
	u.must(err)
	for name, want := range map[string]string{
		"Mars/project.greenfoot": "class.Tree.image=tree.png\nproject.charset=UTF-8\nworld.lastInstantiated=Planet\n",
		"Mars/images/tree.png":   header,
		"Mars/Tree.java":         projectFiles()[4].Text,
	} {
		file, err := archive.Open(name)
		u.must(err)
		data, _ := io.ReadAll(file)
		u.expect(name, string(data), want)
	}
	u.openFiles(fileOf(parcel))
	u.expect("the projects after opening the download", len(u.Library.Rovers()), 1)
}

func TestAProjectOffersAnArenaRover(t *testing.T) {
	u := arrive(t, emptyArena)
	u.openFiles(projectFiles()...)
	u.Projects.MakeRover()
	u.page.Settle()
	u.Files.KeepTextbook(false)
	u.expectSeats("MeinRover")
	u.expect("the pupil's method", strings.Contains(u.Editor.File().Text, "tanze"), true)
	u.expect("the rules and the things", []any{u.Lineup().Rules.Name, len(u.Library.Rovers())}, []any{lineup.Standard, 2})
}

func TestAClassThatIsDroppedOnAProjectsCodeJoinsIt(t *testing.T) {
	u := arrive(t, emptyArena)
	u.openFiles(projectFiles()...)
	u.ShowTab(CodeTab)
	u.openFiles(arena.File{Name: "Moon.java", Text: strings.Replace(projectFiles()[0].Text, "new Tree()", "new Rover()", 1)})
	u.expectWorld("Moon 5 Rover 0")
}

func TestTheDebuggerGoesStraightToAProjectsAct(t *testing.T) {
	u := arrive(t, emptyArena)
	files := projectFiles()
	files[4].Text = "class Tree extends greenfoot.Actor { public void act() { } }"
	u.openFiles(files...)
	u.ShowTab(CodeTab)
	stop := func(want string) {
		t.Helper()
		u.Editor.StepThrough()
		u.page.Settle()
		u.expect("the stop", u.Player.Debugger.Stop.Stack[0].Method, want)
	}
	stop("Rover.act")
	u.Editor.OpenFile(u.Editor.Rover(), u.Editor.Rover().FileIndex("Moon.java"))
	u.Editor.SetBreakpoints([]int{2})
	u.Watch(u.Player.Rewind)
	stop("new Moon")
}
