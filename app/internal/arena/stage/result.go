package stage

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/dialogs"
	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/course"
	"tickwerk/app/internal/course/goals"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// card is the one thing that most needs saying beside the board.
func card(v *view.View) app.UI {
	p := v.Player
	switch {
	case len(v.Lineup().Seats) == 0:
		return app.Div().Class("arena-card").Body(
			app.P().Text(i18n.T("arena.stage.empty")),
			widget.Row(view.Primary(i18n.T("arena.seats.add"), "plus", "", func() { dialogs.AddRover(v) })),
		)
	case p.Waiting():
		inSight := v.Tab() == model.CodeTab && (v.Wide || v.SheetOpen)
		return app.Div().Class("arena-card").DataSet("testid", "arena-waiting").Body(
			app.P().Text(headline(v)),
			widget.Row(view.Action(i18n.T("trying.to-console"), "code", "", func() { v.ShowTab(model.CodeTab) })).Hidden(inSight),
		)
	case p.AtEnd() && !p.Stale:
		return result(v)
	case p.View.Round > p.Played && p.Outcome == nil && p.Played > 0 && !p.Playing():
		return app.Div().Class("arena-card").Body(widget.Progress(i18n.T("arena.stage.working"), -1, func() { p.Jump(p.Played) }))
	}
	broken := brokenSeat(v)
	return app.Div().Class(widget.When(len(broken) > 0, "arena-card")).Hidden(len(broken) == 0).Body(broken...)
}

// brokenSeat names the first rover that does not compile, with the way to its error.
func brokenSeat(v *view.View) []app.UI {
	for seat, r := range v.Lineup().Seats {
		if fault := v.Player.CompileError(seat); fault != nil {
			show := func() { v.Editor.GoTo(r, fault.Position) }
			return []app.UI{
				app.P().DataSet("testid", "arena-broken").Text(i18n.T("arena.stage.broken", v.Names()[seat])),
				widget.Row(view.Action(i18n.T("arena.stage.show-error"), "warning", "arena-show-error", show)),
			}
		}
	}
	return nil
}

func headline(v *view.View) string {
	outcome, l, names := v.Player.Outcome, v.Lineup(), v.Names()
	var winners []string
	for _, place := range outcome.Result.Places {
		if place.Winner {
			winners = append(winners, names[place.Seat])
		}
	}
	switch {
	case outcome.Result.End.Code == arena.EndInput:
		return i18n.Message(outcome.Result.End)
	case l.IsJudged() && outcome.Missing == nil:
		return i18n.T("arena.result.passed")
	case l.IsJudged():
		return i18n.T("arena.result.not-yet")
	case l.Rules.Name == lineup.Practice:
		return i18n.T("arena.result.done")
	case len(winners) == 0:
		return i18n.T("arena.result.nobody")
	case len(winners) == 1:
		return i18n.T("arena.result.winner", winners[0])
	}
	return i18n.T("arena.result.tie", strings.Join(winners, ", "))
}

func result(v *view.View) app.UI {
	outcome, l, names := v.Player.Outcome, v.Lineup(), v.Names()
	var places []app.UI
	for _, place := range outcome.Result.Places {
		places = append(places, placeRow(place, names[place.Seat]))
	}
	passed := l.IsJudged() && outcome.Missing == nil
	why := i18n.T("arena.result.rounds", outcome.Result.Rounds) + " " + i18n.Message(outcome.Result.End)
	if outcome.Missing != nil {
		why = i18n.Problem(outcome.Missing)
	} else if mission, ok := v.Missions.Present(); ok && passed {
		why = i18n.T("arena.result.progress", v.Missions.PassedCount(mission.Course), len(mission.Course.Tasks))
	}
	alone := len(places) == 1 && (l.Mission != "" || l.Rules.Name == lineup.Practice)
	return app.Section().Class("arena-card arena-result", widget.When(passed, "passed"), widget.When(!alone, "ranked")).
		DataSet("testid", "arena-result").Aria("label", i18n.T("arena.result.title")).Body(
		app.H2().Text(headline(v)),
		app.Ol().Class("arena-places").Hidden(alone).TabIndex(0).Aria("label", i18n.T("arena.result.places")).Body(places...),
		widget.Note(why),
		verdicts(v),
		app.Div().Class("stack").Body(brokenSeat(v)...),
		widget.Row(nextSteps(v, passed)...),
	)
}

// verdicts shows each goal on each map, unless there is only one. A press on a map plays the rover there, or the call that it has failed.
func verdicts(v *view.View) app.UI {
	task := v.Player.Setup.Task
	return widget.Slot(task != nil && len(task.Trials)*len(task.Trials[0].Goals) > 1, func() app.UI {
		return goals.Verdicts(*task, v.Player.Outcome.Report, func(verdict arena.Verdict) {
			v.Missions.ShowTrial(verdict.Map)
			if !v.Trying.StartWith(verdict.FailedCall(*task)) {
				v.Watch(v.Player.Rewind)
				v.Watch(v.Player.Play)
			}
		})
	})
}

func placeRow(place arena.Place, name string) app.UI {
	return app.Li().Class(widget.When(place.Winner, "winner")).Body(
		app.Span().Text(strconv.Itoa(place.Rank)+". "), board.Badge(place.Seat),
		app.Span().Class("arena-place-name").Text(name+" "),
		app.Span().Class("amount minerals").Body(
			widget.Icon(board.Minerals.Icon()), app.Span().Class("unseen").Text(board.Minerals.Label()+" "),
			app.Text(i18n.Number(strconv.Itoa(place.Minerals))+" "),
		),
	)
}

// nextSteps offers what the user is likely to want at the end of a match.
func nextSteps(v *view.View, passed bool) []app.UI {
	outcome := v.Player.Outcome
	var buttons []app.UI
	if next, ok := v.Missions.Next(); passed && ok {
		buttons = append(buttons, view.Primary(i18n.T("arena.learn.next"), "right", "arena-next-mission", func() { v.Missions.Start(next) }))
	} else if mission, ok := v.Missions.Present(); passed && ok {
		handIn := func() { dialogs.HandInCourse(v, mission.Course) }
		buttons = append(buttons, view.Primary(i18n.T("course.hand-in"), "link", "arena-hand-in-last", handIn))
	}
	if mission, ok := v.Missions.Present(); ok && mission.Course.Secret != 0 { // the teacher is solving a task of their own
		buttons = append(buttons, widget.LinkButton(i18n.T("course.back"), "edit", "#"+course.Path).DataSet("testid", "course-back"))
	}
	if passed && len(v.Lineup().Seats) > 1 {
		buttons = append(buttons, widget.LinkButton(i18n.T("arena.seats.tournament"), "trophy", "#"+model.TournamentPath))
	}
	if r := v.Lineup().Seats[0]; r.Record != nil && v.Lineup().IsTask() {
		buttons = append(buttons, view.Action(i18n.T("arena.rovers.hand-in"), "link", "", func() { dialogs.HandInLink(v, r) }))
	}
	if outcome.Result.CanGoOn() && !v.Lineup().IsJudged() {
		buttons = append(buttons, widget.Button{
			Label: i18n.T("arena.result.again"), Icon: "play", Primary: true, TestID: "arena-again", OnClick: v.Player.CallAgain,
		}.UI())
	}
	if troubles := len(outcome.Troubles); troubles > 0 {
		showLog := func() { v.ShowTab(model.LogTab) }
		buttons = append(buttons, view.Action(i18n.T("arena.result.troubles", troubles), "warning", "arena-troubles", showLog))
	}
	return buttons
}
