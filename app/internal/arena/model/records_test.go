package model

import (
	"os"
	"strings"
	"testing"
	"time"

	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tab/tabtest"
)

// storedTexts returns the files of all stored records of some kinds, also those in the waste basket.
func (u *user) storedTexts(kinds ...store.Kind) string {
	var texts strings.Builder
	answered := false
	u.page.Tab.Store.Everything(func(records []*store.Record, _ []store.Unreadable) {
		for _, r := range records {
			for _, kind := range kinds {
				for i := 0; r.Kind == kind && i < len(r.Files); i++ {
					texts.Write(r.Files[i].Data)
				}
			}
		}
		answered = true
	})
	for !answered && u.page.Step() {
	}
	return texts.String()
}

func record(kind store.Kind, id, name, file, text string, notes map[string]string) *store.Record {
	return &store.Record{ID: id, Kind: kind, Name: name, Notes: notes, Files: []store.File{{Name: file, Data: []byte(text)}}}
}

// arriveWith opens the arena in a browser that has stored one rover, one map, and line-ups from the oldest to the newest.
func arriveWith(t *testing.T, lineups ...*store.Record) *user {
	browser := tabtest.NewBrowser(t)
	earlier := browser.Open()
	s := earlier.Tab.Store
	s.Save(record(store.Rover, "r1", "Eins (2)", "Eins.java", "class Eins extends Rover { }",
		map[string]string{"class": "Eins", "author": "pupil-07", "mission": "maze"}))
	s.Save(record(store.Map, "m1", "Feld", "Feld.map", ">.G\n", map[string]string{}))
	for _, l := range lineups {
		s.Save(l)
	}
	settings := map[string]string{"arena-passed-maze": "1", "arena-trails": "0", "arena-speed": "60", "arena-author": "pupil-07"}
	for name, value := range settings {
		s.SetSetting(name, value)
	}
	earlier.Wait(time.Second)
	return openTab(t, browser, "#/arena")
}

// These records have been stored. They must be read for good.
func TestRecordsOfStorageFormat1(t *testing.T) {
	own := record(store.Lineup, "l1", "Alt", "match.arena",
		`{"v":1,"kind":"match","map":{"name":"Alt","text":">"},"rules":"greenfoot","numbers":{"drive-cost":7},"seed":"9","rovers":[`+
			`{"class":"Alt","files":[{"name":"Alt.java"}]},{"class":"Scout"},{"class":"Gone","files":[{"name":"Gone.java"}]},`+
			`{"class":"Guest","files":[{"name":"Guest.java","text":"class Guest { }"}]}]}`,
		map[string]string{"seats": "r1,,r2,", "map": "m1", "mission": ""})
	mission := record(store.Lineup, "l2", "maze", "match.arena",
		`{"v":1,"kind":"match","map":{"name":"maze","text":">G"},"rules":"standard","seed":"1",`+
			`"rovers":[{"class":"Eins","files":[{"name":"Eins.java"}]}]}`,
		map[string]string{"seats": "r1", "mission": "maze"})
	u := arriveWith(t, own, mission)
	u.expectSeats("Eins (2)")
	r := u.Lineup().Seats[0]
	u.expect("the mission and its rover", []string{u.Lineup().Mission, r.Mission, r.Author}, "[maze maze pupil-07]")
	u.expect("the settings", []any{u.Missions.PassedCount(u.Library.Courses()[0]), u.Player.View.Trails, u.Player.Speed, u.Rovers.LastAuthor()},
		"[1 false 6 pupil-07]")

	u.ShowTab(CodeTab)
	u.reload()
	u.Missions.Leave()
	u.expectSeats("Eins (2),Scout,Guest")
	l := u.Lineup()
	u.expect("the terms", []any{l.Map.Text, l.Map.Record.ID, l.Rules.Name, l.Rules.DriveCost, l.Seed},
		[]any{">.G\n", "m1", "greenfoot", 7, 9})
}

// arriveWithFrozen takes a state that has been stored. It must be read for good.
func arriveWithFrozen(t *testing.T, name string) *user {
	frozen, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return arriveWith(t, record(store.Lineup, "l1", "", "screen.json", string(frozen), map[string]string{"changed": "1"}))
}

func TestRecordingOfVersion1(t *testing.T) {
	u := arriveWithFrozen(t, "screen-1-recording.json")
	u.watch()
	u.expectTried("1,,true", 1)
	u.expect("the typed lines", u.Lineup().Recording.Input, "[typed]")
	u.Undo()
	u.watch()
	u.expectTried("1", 1)
}

func TestStateOfVersion1(t *testing.T) {
	u := arriveWithFrozen(t, "screen-1.json")
	u.expectSeats("Eins (2)")
	u.expect("the place", []any{u.Lineup().Mission, u.Tab(), u.Editor.Rover().Class, u.Editor.Breakpoints()}, "[maze code Eins [1]]")
	u.expect("the forms", []any{u.Painter.Brush(), u.Painter.Water(), u.Maps.Landscape().Hills, u.Sharing.TaskText()},
		"[1 80 30 {Title Brief}]")
	u.Undo()
	u.expectSeats("Eins (2),Scout,Guest")
	u.Redo()
	u.Missions.Leave()
	u.expectSeats("Eins (2),Scout,Guest")
	u.expect("the terms", []any{u.Lineup().Map.Record.ID, u.Lineup().Rules.DriveCost, u.Lineup().Seed}, "[m1 7 9]")
}

func TestAStateThatCannotBeReadStaysUntouched(t *testing.T) {
	for _, text := range []string{``, `{"v":2,"from":"a later release"}`, `{"v":1,"terms":[]}`, `{"v":1,"terms":[{}]}`} {
		u := arriveWith(t, record(store.Lineup, "l1", "", "screen.json", text, map[string]string{}))
		u.expectRefusal("arena.screen.unreadable")
		u.Match.SetSeed(2)
		u.reload()
		u.expect("the seed", u.Lineup().Seed, 2)
		if !strings.Contains(u.storedTexts(store.Lineup), text) {
			t.Errorf("%s was overwritten", text)
		}
	}
}
