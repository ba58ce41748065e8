package model

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tab/tabtest"
	"tickwerk/engines/arena"
)

func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "50", "rapid.steps": "40", "rapid.nofailfile": "true"} {
		_ = flag.Set(name, value)
	}
}

// session is a browser with the arena open in one or two tabs, and all that has been made in them.
type session struct {
	browser *tabtest.Browser
	tabs    []*user
	u       *user // in front
	failing bool
	typed   []string // each line of code that was typed; no command here takes one back
	made    int
}

func (s *session) fresh(prefix string) string {
	s.made++
	return prefix + strconv.Itoa(s.made)
}

func pick[T any](t *rapid.T, from []T) T {
	if len(from) == 0 {
		t.Skip("there is none")
	}
	return from[rapid.IntRange(0, len(from)-1).Draw(t, "index")]
}

// editable opens the Code tab, and returns its rover unless that is built in.
func (s *session) editable(t *rapid.T) *lineup.Rover {
	r := pick(t, slices.DeleteFunc(s.u.Editor.Choices(), func(r *lineup.Rover) bool { return r.Builtin }))
	s.u.Editor.Open(r)
	s.u.Editor.OpenFile(r, rapid.IntRange(0, len(r.Files)-1).Draw(t, "file"))
	return r
}

// setupCommands are those that Undo takes back.
func (s *session) setupCommands() map[string]func(*rapid.T) {
	small := rapid.IntRange(0, 3)
	return map[string]func(*rapid.T){
		"seat":    func(t *rapid.T) { s.u.Match.Seat(pick(t, append(s.u.Library.Rovers(), s.u.Library.Builtin[0]))) },
		"unseat":  func(t *rapid.T) { s.u.Match.Unseat(small.Draw(t, "seat")) },
		"move up": func(t *rapid.T) { s.u.Match.MoveUp(small.Draw(t, "seat")) },
		"rules":   func(t *rapid.T) { s.u.Match.SetRules(pick(t, append(arena.RuleSetNames(), "chess"))) },
		"number":  func(t *rapid.T) { s.u.Match.SetNumber(small.Draw(t, "number"), 40*small.Draw(t, "value")) },
		"seed":    func(t *rapid.T) { s.u.Match.SetSeed(uint64(small.Draw(t, "seed"))) },
		"map":     func(t *rapid.T) { s.u.Maps.Choose(pick(t, s.u.Library.Maps())) },
		"new map": func(*rapid.T) { s.u.Maps.New() },
		"resize":  func(t *rapid.T) { s.u.Maps.Resize(2+small.Draw(t, "width"), 2+small.Draw(t, "height")) },
		"paint": func(t *rapid.T) {
			s.u.Painter.SetBrush(small.Draw(t, "brush"))
			s.u.paint(small.Draw(t, "x"), 1+small.Draw(t, "y"))
		},
		"delete map":   func(*rapid.T) { s.u.Maps.Delete() },
		"delete rover": func(t *rapid.T) { s.u.Rovers.Delete(pick(t, s.u.Library.Rovers())) },
		"mission":      func(t *rapid.T) { s.u.startMission(pick(t, []string{"first-rock", "duel", "to-the-hill"})) },
		"trial":        func(t *rapid.T) { s.u.Missions.ShowTrial(pick(t, []int{0, 2})) },
		"leave":        func(*rapid.T) { s.u.Missions.Leave() },
		"practise":     func(*rapid.T) { s.u.Missions.Practise() },
		"call": func(t *rapid.T) {
			s.u.Trying.Enter(pick(t, []string{"fahre()", "int n = getX()", "n +", "new Scanner(System.in).next()", `for (;;) drehe("links")`}))
		},
		"place": func(t *rapid.T) {
			s.u.Placing.Pick(pick(t, []Tool{
				{Kind: arena.PutStep, Thing: arena.HillThing}, {Kind: arena.PutStep, Thing: arena.RoverThing}, {Kind: arena.MoveStep}, {Kind: arena.RemoveStep},
			}))
			if s.u.Placing.Tap(arena.Point{X: small.Draw(t, "x")}); s.u.Placing.Lifted != nil {
				s.u.Placing.Tap(arena.Point{X: small.Draw(t, "x"), Y: 1})
			}
		},
		"type line":    func(*rapid.T) { s.u.Trying.Type("word") },
		"stop call":    func(*rapid.T) { s.u.Trying.Stop() },
		"start afresh": func(*rapid.T) { s.u.Trying.Clear() },
	}
}

func (s *session) otherCommands() map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"new rover": func(*rapid.T) { s.u.must(s.u.Rovers.New(s.fresh("Rover"), "")) },
		"copy":      func(t *rapid.T) { s.u.must(s.u.Rovers.Copy(s.editable(t), s.fresh("Copy"), "pupil-01")) },
		"helper":    func(t *rapid.T) { s.u.must(s.u.Rovers.AddHelper(s.editable(t), s.fresh("Helper"))) },
		"rename": func(t *rapid.T) {
			s.u.must(s.u.Rovers.RenameFile(s.editable(t), s.u.Editor.FileIndex(), s.fresh("Renamed")))
		},
		"remove helper": func(t *rapid.T) {
			if r := s.editable(t); s.u.Editor.FileIndex() > 0 {
				s.u.Rovers.RemoveHelper(r, s.u.Editor.FileIndex())
			}
		},
		"type": func(t *rapid.T) {
			s.editable(t)
			line := s.fresh("// line ") + ".\n"
			s.typed = append(s.typed, line)
			s.u.Editor.Type(s.u.Editor.File().Text + line)
		},
		"breakpoint": func(t *rapid.T) {
			s.editable(t)
			s.u.Editor.SetBreakpoints([]int{rapid.IntRange(1, 3).Draw(t, "line")})
		},
		"type map": func(t *rapid.T) { s.u.Maps.Type(pick(t, []string{">G", ">.G\nH", ">[", ""})) },
		"tab":      func(t *rapid.T) { s.u.ShowTab(pick(t, Tabs)) },
		"run":      func(*rapid.T) { s.u.Run(func() {}) },
		"scrub":    func(t *rapid.T) { s.u.Player.Jump(rapid.IntRange(0, 3).Draw(t, "round")) },
		"undo":     func(*rapid.T) { s.u.Undo() },
		"redo":     func(*rapid.T) { s.u.Redo() },
		"notice": func(t *rapid.T) {
			board := s.u.page.Tab.Notices
			shown := slices.DeleteFunc([]*notice.Message{board.Refusal(), board.News()}, func(m *notice.Message) bool { return m == nil })
			action := pick(t, pick(t, shown).Actions)
			board.Clear()
			board.Hush()
			action.Do()
		},
	}
}

func (s *session) events() map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"events": func(t *rapid.T) {
			for range rapid.IntRange(1, 6).Draw(t, "events") {
				s.u.page.Step()
			}
		},
		"wait":    func(*rapid.T) { s.u.page.Wait(450 * time.Millisecond) },
		"storage": func(t *rapid.T) { s.setFailing(rapid.Bool().Draw(t, "fails")) },
		"link": func(t *rapid.T) {
			s.u.goTo(pick(t, []string{"#/arena", "#/arena?rovers=Bumper", "#/arena?mission=1", "#/arena?map=venus"}))
		},
		"other tab": func(t *rapid.T) {
			if len(s.tabs) == 1 {
				s.tabs = append(s.tabs, openTab(t, s.browser, "#/arena"))
			}
			s.u = pick(t, s.tabs)
		},
		"reload": s.reload,
	}
}

func (s *session) setFailing(fail bool) {
	s.failing = fail
	s.browser.FailStorage(fail)
}

// reload checks that the same screen comes back. If storage fails, the user heeds the prompt and stays.
func (s *session) reload(t *rapid.T) {
	if s.failing && s.u.page.Tab.Store.Leave() {
		return
	}
	before, sure := s.u.screenful(), len(s.tabs) == 1 && s.u.touched
	if s.u.reload(); sure {
		s.u.expect("after a reload", s.u.screenful(), before)
	}
}

// screenful says all that a reload must bring back.
func (u *user) screenful() string {
	text := fmt.Sprintln(describe(u.Lineup()), MapTitle(u.Lineup().Map), u.Tab(), u.Maps.Text(), u.Editor.seatedBreakpoints())
	if aside := u.state.Aside; aside != nil {
		text += fmt.Sprintln("aside:", describe(u.Library.WithoutDeleted(aside.WithLatestMap())))
	}
	if u.Tab() == CodeTab {
		text += fmt.Sprintln(u.Editor.File(), u.Editor.Breakpoints())
	}
	return text + u.things()
}

func (u *user) things() string {
	var lines []string
	for _, r := range u.Library.Rovers() {
		lines = append(lines, r.Name()+" "+spelt(r.Rover))
	}
	for _, m := range u.Library.Maps() {
		lines = append(lines, fmt.Sprintf("%q", m.File))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

// checkInForce asserts that the player, the painter and the editor all show what the set-up says.
func (u *user) checkInForce() {
	l, p := u.Lineup(), u.Player
	u.checkConsole()
	if !p.Stale {
		u.expect("the player's match", spelt(p.Setup.Rovers...), spelt(l.ForWorker().Rovers...))
	}
	u.expect("the player's terms", []any{p.Setup.Map, p.Setup.Rules, p.Setup.Seed, p.Setup.Task != nil},
		[]any{u.groundInForce(), l.Rules, l.Seed, l.IsJudged()})
	u.expect("the player's recording", p.Setup.Recording.Equal(l.Recording) && len(p.Tried) <= len(l.Recording.Steps), true)
	u.expect("a recording outside practice", l.Recording.IsEmpty() || l.TakesCalls(), true)
	terrain, _, err := arena.ParseMap(l.Map.Text)
	u.must(err)
	u.must(l.Rules.Validate())
	u.expect("the painter's map", u.Painter.terrain.String(), terrain.String())
	if record := l.Map.Record; record != nil {
		u.expect("the stored map", []any{lineup.MapOf(record).Text, record.Deleted}, []any{l.Map.Text, 0})
	}
	u.expect("a deleted rover has a seat", slices.ContainsFunc(l.Seats, (*lineup.Rover).IsDeleted), false)
	if r := u.Editor.Rover(); u.Tab() == CodeTab {
		u.expect("the editor has a file", r != nil && !r.IsDeleted() && u.Editor.FileIndex() < len(r.Files), true)
	}
	if mission, ok := u.Missions.Present(); ok {
		u.expect("the mission's terms", describe(l.WithoutRecording()), describe(u.Library.FromMission(mission, l.Trial, l.Seats[0])))
		u.expect("the pupil's rover is built in", l.Seats[0].Builtin, false)
	}
}

// checkedForUndo wraps a command so that Undo must take it back and Redo make it again, and so that it ends no mission in silence.
func (s *session) checkedForUndo(command func(*rapid.T)) func(*rapid.T) {
	return func(t *rapid.T) {
		u := s.u
		now := func() string { return describe(u.Lineup()) + fmt.Sprint(len(u.Library.Rovers())) }
		before, setup := now(), u.state.Setup
		if command(t); u.state.equal(setup) {
			return
		}
		if setup.Lineup.IsExercise() && !u.Lineup().IsExercise() {
			u.expectNews("You have left")
		}
		if len(setup.Lineup.Recording.Steps) > 0 && u.Lineup().Recording.IsEmpty() && setup.Lineup.Mission == u.Lineup().Mission {
			u.expect("steps were cleared in silence", u.page.Tab.Notices.News() == nil, false)
		}
		if !rapid.Bool().Draw(t, "undo and redo") {
			return
		}
		after, things := now(), u.things()
		u.Undo()
		u.expect("after Undo", now(), before)
		u.checkInForce()
		u.Redo()
		u.expect("after Redo", now()+u.things(), after+things)
	}
}

func TestRandomSessionsLoseNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := &session{browser: tabtest.NewBrowser(t)}
		s.u = openTab(t, s.browser, emptyArena)
		s.u.Maps.Type(">.G\n...\n")
		s.tabs = []*user{s.u}

		actions := s.otherCommands()
		maps.Copy(actions, s.consoleCommands())
		for name, command := range s.setupCommands() {
			actions[name] = s.checkedForUndo(command)
		}
		s.addProjectCommands(actions)
		for name, event := range s.events() {
			actions[name] = event
		}
		actions["type more"], actions["reload again"] = actions["type"], actions["reload"]
		actions["practise and call"] = func(t *rapid.T) {
			actions["practise"](t)
			actions["call"](t)
		}
		actions[""] = func(*rapid.T) { s.u.checkInForce() }
		t.Repeat(actions)

		s.setFailing(false)
		var maps []lineup.Map
		for _, u := range s.tabs {
			maps = append(maps, u.Library.Maps()...)
			u.storedTexts() // a write that failed is tried again
			u.expect("the leave prompt", u.page.Leave(), false)
		}
		stored := openTab(t, s.browser, emptyArena).storedTexts(store.Rover, store.Version, store.Map)
		for _, line := range s.typed {
			s.u.expect("kept "+line, strings.Contains(stored, line), true)
		}
		for _, m := range maps {
			s.u.expect("kept the map "+m.Text, len(s.tabs) > 1 || strings.Contains(stored, m.Text), true)
		}
	})
}
