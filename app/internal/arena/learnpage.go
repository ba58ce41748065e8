package arena

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/lineup"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// passedSetting, with a mission's ID behind it, is set once that mission is passed.
const passedSetting = "arena-passed-"

func missionText(id, part string) string { return i18n.T("arena.mission." + id + "." + part) }

func missionIndex(id string) int {
	return slices.IndexFunc(arena.Missions(), func(m arena.Mission) bool { return m.ID == id })
}

func missionAfter(id string) (arena.Mission, bool) {
	if missions, i := arena.Missions(), missionIndex(id); 0 <= i && i+1 < len(missions) {
		return missions[i+1], true
	}
	return arena.Mission{}, false
}

func isPassed(m arena.Mission) bool { return page.Tab().Store.Setting(passedSetting+m.ID) != "" }

func missionsPassed() int {
	return len(slices.DeleteFunc(arena.Missions(), func(m arena.Mission) bool { return !isPassed(m) }))
}

func (d *desk) learnPage() []app.UI {
	var missions, examples []app.UI
	for i, m := range arena.Missions() {
		passed := isPassed(m)
		mark := app.Span().Class("arena-step", widget.When(passed, "passed")).Text(strconv.Itoa(i + 1))
		if passed {
			mark.Body(widget.Icon("check"), app.Span().Class("unseen").Text(i18n.T("arena.result.passed")))
		}
		missions = append(missions, app.Li().Body(
			choice("", "arena-mission-"+m.ID, func() { d.startMission(m) }, mark, captioned(missionText(m.ID, "title"), ""), widget.Icon("right")).
				Aria("current", widget.When(m.ID == d.lineup.Mission, "step")).DataSet("value", strconv.FormatBool(passed)),
		))
	}
	for _, r := range d.garage.Builtin {
		examples = append(examples, app.Li().Body(
			choice("", "arena-read-"+r.Class, func() { d.edit(r) }, captioned(r.Class, describeBuiltin(r)), widget.Icon("code")),
		))
	}
	return []app.UI{
		app.P().Text(i18n.T("arena.learn.game")),
		app.H2().Text(i18n.T("arena.learn.missions")),
		app.Ol().Class("arena-menu").Body(missions...),
		app.H2().Text(i18n.T("arena.learn.examples")),
		app.Ol().Class("arena-menu").Body(examples...),
		app.H2().Text(i18n.T("arena.learn.practice")),
		widget.Note(i18n.T("arena.numbers.about.practice") + " " + i18n.T("arena.learn.textbook")),
		widget.Row(
			action(i18n.T("arena.learn.practise"), "play", "arena-practise", d.startPractice),
			widget.FileButton{Label: i18n.T("arena.learn.open-textbook"), Multiple: true, OnFiles: d.openFiles}.UI(),
		),
	}
}

// briefingOn places the briefing: above the board on a wide screen, where the
// editor needs the panel's height, and otherwise on the open tab.
func (d *desk) briefingOn(place string) app.UI {
	due := d.tab
	if d.wide && d.tab != mapTab {
		due = onStage
	}
	return widget.Slot(place == due && (d.lineup.Mission != "" || d.lineup.IsTask()), d.briefing)
}

// briefing is the text of the mission or the task.
func (d *desk) briefing() app.UI {
	l := d.lineup
	title, text, tip := l.Title, l.Brief, ""
	if l.Mission != "" {
		title = i18n.T("arena.learn.mission", missionIndex(l.Mission)+1, missionText(l.Mission, "title"))
		text, tip = missionText(l.Mission, "task"), missionText(l.Mission, "tip")
	}
	return app.Div().Class("arena-card arena-briefing").DataSet("testid", "arena-briefing").Body(
		app.Details().Open(true).Body(
			app.Summary().Body(widget.Icon(iconFlag), app.H2().Text(title), widget.Icon("down")),
			app.Div().Class("arena-brief").TabIndex(0).Role("group").Aria("label", title).Body(
				app.P().Text(text),
				app.Details().Hidden(tip == "").Body(app.Summary().Text(i18n.T("arena.learn.tip")), app.P().Text(tip)),
			),
		),
		tool(i18n.T("arena.learn.leave"), "close", "arena-leave-mission", false, d.leaveMission),
	)
}

func (d *desk) startMission(m arena.Mission) {
	if d.lineup.Mission == "" {
		before := d.lineup
		d.beforeMission, d.record = &before, nil // the line-up that the user had keeps its own record
	}
	d.change(func(l *lineup.Lineup) error { *l = d.garage.OnMission(m, language()); return nil })
	d.edit(d.lineup.Seats[0])
}

// openMission is startMission for a link.
func (d *desk) openMission(id string) error {
	var known []string
	for i, m := range arena.Missions() {
		if strings.EqualFold(id, m.ID) || id == strconv.Itoa(i+1) {
			before := d.lineup
			d.beforeMission, d.lineup, d.record = &before, d.garage.OnMission(m, language()), nil
			d.edit(d.lineup.Seats[0])
			return nil
		}
		known = append(known, m.ID)
	}
	return problem.New("arena.link.unknown-mission", link.Quote(id), strings.Join(known, ", "))
}

func (d *desk) leaveMission() {
	d.change(func(l *lineup.Lineup) error {
		switch {
		case l.Mission == "":
			l.Title, l.Brief = "", ""
		case d.beforeMission != nil && d.beforeMission.Mission == "":
			*l = *d.beforeMission
		default:
			*l = d.garage.First()
		}
		return nil
	})
	d.showTab(matchTab)
	d.tellUndoable(i18n.T("arena.learn.left"))
}

// noteMission remembers a mission as passed once the user has seen it end well.
func (d *desk) noteMission() {
	if p := d.player; p.setup.Mission != "" && p.atEnd() && p.outcome.Missing == nil {
		page.Tab().Store.SetSetting(passedSetting+p.setup.Mission, "1")
	}
}

func (d *desk) startPractice() {
	if r := d.likeliestRover(); !r.Builtin {
		d.practise(r)
	} else {
		d.practise(&lineup.Rover{Rover: arena.Template(d.garage.FreeClass(i18n.T("arena.rovers.first-name")), language())})
	}
}

// practise leaves a rover alone on the map, under the practice rules.
func (d *desk) practise(r *lineup.Rover) {
	d.rearrange(func(l *lineup.Lineup) (err error) {
		l.Seats = []*lineup.Rover{r}
		l.Rules, err = arena.Rules(lineup.Practice)
		return err
	})
	d.edit(r)
}
