// Package plan is the tournament's side panel: what is played, and what can be saved.
package plan

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/tournament/model"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Panel renders the panel. It calls started when one of its buttons has started matches.
func Panel(m *model.Model, started func()) app.UI {
	return app.Section().Class("panel").Aria("label", i18n.T("tournament.plan")).Body(
		widget.Section(i18n.T("tournament.plan"), true, format(m)...),
		widget.Section(i18n.T("tournament.maps"), true, maps(m)...),
		widget.Section(i18n.T("tournament.rules"), false, rules(m)...),
		widget.Section(i18n.T("tournament.files"), true, files(m, started)...),
	)
}

// number is a field for a number that cannot change while matches run.
func number(m *model.Model, label, testID string, value, least, most int, set func(int)) app.UI {
	return widget.NumberField{
		Label: label, Value: value, Min: least, Max: most, Disabled: m.League.Running(), TestID: testID, OnRefuse: m.Refuse, OnChange: set,
	}.UI()
}

func format(m *model.Model) []app.UI {
	c := m.Contest()
	heats := c.HeatSize > 0
	format, about := "league", i18n.T("tournament.format.league.about")
	if heats {
		format, about = "heats", i18n.T("tournament.format.heats.about")
	}
	finals := []widget.Option{{Value: "0", Label: i18n.T("tournament.finalists.none")}}
	for n := 2; n <= 16; n *= 2 {
		finals = append(finals, widget.Option{Value: strconv.Itoa(n), Label: i18n.T("tournament.finalists.best", n)})
	}
	return []app.UI{
		widget.TextField{Label: i18n.T("tournament.title"), Value: m.Title(), TestID: "tournament-title", OnCommit: m.Plan.SetTitle}.UI(),
		widget.Tabs{
			Label: i18n.T("tournament.format"), Value: format, TestID: "tournament-format",
			OnChange: func(format string) { m.Plan.SetHeats(format == "heats") },
			Options: []widget.Option{
				{Value: "league", Label: i18n.T("tournament.format.league")},
				{Value: "heats", Label: i18n.T("tournament.format.heats")},
			},
		}.UI(),
		widget.Note(about),
		widget.Row(
			widget.Slot(heats, func() app.UI {
				return number(m, i18n.T("tournament.heat-size"), "tournament-heat-size", c.HeatSize, 2, arena.MaxSeats, m.Plan.SetHeatSize)
			}),
			widget.Select{
				Label: i18n.T("tournament.finalists"), Value: strconv.Itoa(c.Finalists), Options: finals, TestID: "tournament-finalists",
				OnChange: func(value string) {
					count, _ := strconv.Atoi(value)
					m.Plan.SetFinalists(count)
				},
			}.UI(),
		),
	}
}

func maps(m *model.Model) []app.UI {
	c := m.Contest()
	var boxes []app.UI
	for _, file := range m.Plan.Maps() {
		boxes = append(boxes, widget.Checkbox{
			Label: contest.MapTitle(file), Checked: c.Plays(file), Disabled: m.League.Running(), TestID: "tournament-map-" + file.Name,
			OnChange: func(played bool) { m.Plan.SetMap(file, played) },
		}.UI())
	}
	return []app.UI{
		app.Div().Class("tournament-pairs").Body(boxes...),
		number(m, i18n.T("tournament.seeds"), "tournament-seeds", c.Seeds, 1, arena.MaxSeeds, m.Plan.SetSeeds),
		widget.SeedField(c.Seed, "tournament-seed", m.Refuse, m.Plan.SetSeed),
	}
}

func rules(m *model.Model) []app.UI {
	rules := m.Contest().Rules
	var fields, switches []app.UI
	for i, n := range rules.Numbers() {
		label := i18n.T("arena.number." + n.Key)
		if !n.IsSwitch() {
			fields = append(fields, number(m, label, "", *n.Value, n.Min, n.Max, func(value int) { m.Plan.SetRuleNumber(i, value) }))
			continue
		}
		switches = append(switches, widget.Checkbox{
			Label: label, Checked: *n.Value == 1, Disabled: m.League.Running(),
			OnChange: func(bool) { m.Plan.SetRuleNumber(i, 1-*n.Value) },
		}.UI())
	}
	return []app.UI{
		widget.Select{
			Label: i18n.T("tournament.rules.set"), Value: rules.Name, Disabled: m.League.Running(), TestID: "tournament-rules",
			Options: []widget.Option{
				{Value: "standard", Label: i18n.T("tournament.rules.standard")},
				{Value: "greenfoot", Label: i18n.T("tournament.rules.greenfoot")},
			},
			OnChange: m.Plan.SetRuleSet,
		}.UI(),
		app.Div().Class("tournament-pairs").Body(fields...),
		app.Div().Body(switches...),
		number(m, i18n.T("tournament.workers"), "tournament-workers", m.League.Workers(), 1, model.MaxWorkers, m.League.SetWorkers),
	}
}

func files(m *model.Model, started func()) []app.UI {
	c := m.Contest()
	button := func(key, icon, testID string, ready bool, do func()) app.UI {
		return widget.Button{Label: i18n.T(key), Icon: icon, Disabled: !ready, TestID: testID, OnClick: do}.UI()
	}
	starting := func(play func()) func() {
		return func() {
			play()
			started()
		}
	}
	return []app.UI{
		widget.Row(
			button("tournament.save.standings", "download", "tournament-save-standings", c.Played() > 0, m.Files.DownloadStandings),
			button("tournament.save.matches", "download", "tournament-save-matches", c.Played() > 0, m.Files.DownloadMatches),
			button("tournament.save.file", "download", "tournament-save-file", len(c.Entrants) > 0, m.Files.DownloadFile),
		),
		widget.Slot(c.Finished(), func() app.UI {
			idle := !m.Roster.Reading()
			return widget.Row(
				button("tournament.again", "dice", "tournament-again", idle, starting(m.League.PlayWithNewSeeds)),
				button("tournament.repeat", "reset", "tournament-start", idle, starting(m.League.PlayAgain)),
			)
		}),
		widget.Row(
			button("tournament.new", "plus", "tournament-new", len(c.Entrants)+len(c.Account) > 0, m.Files.New),
			widget.LinkButton(i18n.T("tournament.guide"), "help", "#/help?page=teachers"),
		),
	}
}
