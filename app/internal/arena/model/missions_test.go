package model

import (
	"testing"

	"tickwerk/app/internal/arenalink"
	"tickwerk/engines/arena"
)

func TestAPupilWorksThroughACourseAndHandsItIn(t *testing.T) {
	rules, _ := arena.Rules("practice")
	toTheEnd := func(text string, x int) arena.Trial {
		return arena.Trial{Map: text, Goals: []arena.Goal{{Kind: arena.EndOn, Cells: []arena.Point{{X: x}}}}}
	}
	c := arena.Course{ID: "c", Title: "Week 1", Tasks: []arena.Task{
		{ID: "a", Title: "Go", Starter: arena.Template("Go", "en"), Rules: rules, Trials: []arena.Trial{toTheEnd(">.", 1), toTheEnd(">..", 2)}},
		{ID: "b", Title: "Stay", Starter: arena.Template("Stay", "en"), Rules: rules, Trials: []arena.Trial{toTheEnd(">.", 0)}},
	}}
	u := arrive(t, "#/arena")
	handOut := func() { u.goTo(u.linkTo(Parcel{Payload: arenalink.Payload{Kind: arenalink.Course, Course: c}})) }
	handOut()
	u.openFiles(roverFile("Once", "drive();"))
	u.finish()
	u.expect("what is missing", u.Player.Outcome.Missing, "course.missing.other-map(2)")
	u.Missions.ShowTrial(1)
	u.reload()
	u.expect("the place", []any{u.Lineup().Mission, u.Lineup().Map.Text, u.Missions.IsPassed("c/a")}, "[c/a >.. false]")

	u.openFiles(roverFile("Loop", `while (!hillAt("front")) drive();`))
	u.finish()
	c.Tasks[1].Title = "Rest"
	handOut()
	u.expect("the next task of a new edition", []any{u.Missions.Briefing().Title, len(u.Library.Courses())}, "[2. Rest 2]")

	parcel, err := u.Missions.HandIn(c, "Ahorn")
	u.must(err)
	answers := parcel.Payload.Answers
	u.expect("the hand-in", []any{answers.Author, len(answers.Rovers), answers.Rovers["a"].Class}, "[Ahorn 1 Loop]")
}
