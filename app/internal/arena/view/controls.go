package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Arrows are the keys that move a cursor over the board.
var Arrows = map[string]arena.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

// MapChoice is the list of the built-in maps and the user's own.
func (v *View) MapChoice(testID string) app.UI {
	var maps []lineup.Map
	list, current := widget.Select{Label: i18n.T("arena.tab.map"), TestID: testID}, v.Lineup().Map
	offer := func(m lineup.Map, value string) {
		if m.Record == current.Record && (m.Record != nil || m.File == current.File) {
			list.Value = value
		}
		maps, list.Options = append(maps, m), append(list.Options, widget.Option{Value: value, Label: model.MapTitle(m)})
	}
	for _, f := range arena.BuiltinMaps() {
		offer(lineup.Map{File: f}, f.Name)
	}
	for _, m := range v.Library.Maps() {
		offer(m, m.Record.ID)
	}
	if list.Value == "" {
		offer(current, "guest")
	}
	offered := list.Options
	if l := v.Lineup(); l.Project() != nil {
		list.Options = append([]widget.Option{{Value: "own", Label: i18n.T("arena.project.own-world")}}, offered...)
		if !l.OnMap {
			list.Value = "own"
		}
	}
	list.OnChange = func(value string) {
		if i := slices.IndexFunc(offered, func(o widget.Option) bool { return o.Value == value }); i >= 0 {
			v.Maps.Choose(maps[i])
		} else {
			v.Projects.UseOwnWorld()
		}
	}
	return list.UI()
}

// Number is a field for a whole number, with the key of its label.
func (v *View) Number(key, testID string, value, least, most int, set func(int)) app.UI {
	return widget.NumberField{
		Label: i18n.T(key), Value: value, Min: least, Max: most, TestID: testID, OnChange: set, OnRefuse: v.Refuse,
	}.UI()
}

// OnStage stands for the place of the briefing that is on no tab.
const OnStage model.Tab = "stage"

// BriefingOn places the text of the mission or the task: above the board on a wide screen, where
// the editor needs the panel's height, and otherwise on the open tab, unless the debugger needs that.
func (v *View) BriefingOn(place model.Tab) app.UI {
	due := v.Tab()
	if v.Wide && due != model.MapTab {
		due = OnStage
	}
	crowded := place == model.CodeTab && v.Editor.IsStopped()
	return widget.Slot(place == due && v.Lineup().IsExercise() && !crowded, func() app.UI {
		return &briefing{Briefing: v.Missions.Briefing(), Missions: v.Missions}
	})
}

type briefing struct {
	app.Compo
	Briefing model.Briefing
	Missions *model.Missions
}

// CompoID makes each exercise begin with its text unfolded and its tip hidden.
func (b *briefing) CompoID() string { return b.Briefing.Title }

func (b *briefing) trials() app.UI {
	tabs := widget.Tabs{Label: i18n.T("course.maps"), Value: strconv.Itoa(b.Briefing.Trial), TestID: "arena-trial", OnChange: func(value string) {
		trial, _ := strconv.Atoi(value)
		b.Missions.ShowTrial(trial)
	}}
	for i := range b.Briefing.Trials {
		tabs.Options = append(tabs.Options, widget.Option{Value: strconv.Itoa(i), Label: i18n.T("course.map", i+1)})
	}
	return tabs.UI()
}

func (b *briefing) Render() app.UI {
	text := b.Briefing
	return app.Div().Class("arena-card arena-briefing").DataSet("testid", "arena-briefing").Body(
		app.Details().Open(true).Body(
			app.Summary().Body(widget.Icon(IconFlag), app.H2().Text(text.Title), widget.Icon("down")),
			app.Div().Class("arena-brief").TabIndex(0).Role("group").Aria("label", text.Title).Body(
				app.P().Text(text.Text),
				app.P().Class("arena-goals").Hidden(text.Goals == "").Text(text.Goals),
				widget.Slot(text.Trials > 1, b.trials),
				app.Details().Hidden(text.Tip == "").DataSet("testid", "arena-tip").Body(
					app.Summary().Text(i18n.T("arena.learn.tip")), app.P().Text(text.Tip),
				),
			),
		),
		widget.Button{
			Label: i18n.T("arena.learn.leave"), Icon: "close", IconOnly: true, Quiet: true, Once: true,
			TestID: "arena-leave-mission", OnClick: b.Missions.Leave,
		}.UI(),
	)
}
