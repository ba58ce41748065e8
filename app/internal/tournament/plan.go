package tournament

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

const usualHeat = 4

// plan is the side panel: what is played, and what can be saved.
func (s *Screen) plan() []app.UI {
	return []app.UI{
		widget.Section(i18n.T("tournament.plan"), true, s.format()...),
		widget.Section(i18n.T("tournament.maps"), true, s.maps()...),
		widget.Section(i18n.T("tournament.rules"), false, s.rules()...),
		widget.Section(i18n.T("tournament.files"), true, s.files()...),
	}
}

func refuse(err error) { page.Tab().Notices.Refuse(err) }

// number is a field for one of the numbers that decide the results.
func (s *Screen) number(label, testID string, value, least, most int, set func(*draft, int)) app.UI {
	return widget.NumberField{
		Label: label, Value: value, Min: least, Max: most, Disabled: s.pool != nil, TestID: testID, OnRefuse: refuse,
		OnChange: func(n int) { s.revise(func(c *draft) { set(c, n) }) },
	}.UI()
}

func (s *Screen) format() []app.UI {
	c := s.contest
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
		widget.TextField{Label: i18n.T("tournament.title"), Value: c.Title, TestID: "tournament-title", OnCommit: s.retitle}.UI(),
		widget.Tabs{
			Label: i18n.T("tournament.format"), Value: format, TestID: "tournament-format", OnChange: s.setFormat,
			Options: []widget.Option{
				{Value: "league", Label: i18n.T("tournament.format.league")},
				{Value: "heats", Label: i18n.T("tournament.format.heats")},
			},
		}.UI(),
		widget.Note(about),
		widget.Row(
			widget.Slot(heats, func() app.UI {
				return s.number(i18n.T("tournament.heat-size"), "tournament-heat-size", c.HeatSize, 2, arena.MaxSeats, func(c *draft, n int) { c.HeatSize = n })
			}),
			widget.Select{
				Label: i18n.T("tournament.finalists"), Value: strconv.Itoa(c.Finalists), Options: finals,
				TestID: "tournament-finalists", OnChange: s.setFinalists,
			}.UI(),
		),
	}
}

func (s *Screen) retitle(title string) {
	if title = strings.TrimSpace(title); title != "" {
		s.contest.Title = title
		s.save()
	}
}

func (s *Screen) setFormat(format string) {
	size := 0
	if format == "heats" {
		size = usualHeat
	}
	if (size > 0) != (s.contest.HeatSize > 0) {
		s.revise(func(c *draft) { c.HeatSize = size })
	}
}

// setFinalists begins the final afresh, and leaves the standings alone.
func (s *Screen) setFinalists(count string) {
	s.closeLeg()
	s.contest.Finalists, _ = strconv.Atoi(count)
	s.contest.Legs = nil
	s.save()
}

func mapTitle(m arena.File) string {
	if slices.Contains(arena.BuiltinMaps(), m) {
		return i18n.T("arena.builtin.map." + m.Name)
	}
	return m.Name
}

func (s *Screen) maps() []app.UI {
	c := s.contest
	var boxes []app.UI
	for _, m := range c.Choices(s.ownMaps) {
		boxes = append(boxes, widget.Checkbox{
			Label: mapTitle(m), Checked: c.Plays(m), Disabled: s.pool != nil, TestID: "tournament-map-" + m.Name,
			OnChange: func(played bool) { s.revise(func(c *draft) { c.Choose(m, played) }) },
		}.UI())
	}
	return []app.UI{
		app.Div().Class("tournament-pairs").Body(boxes...),
		s.number(i18n.T("tournament.seeds"), "tournament-seeds", c.Seeds, 1, arena.MaxSeeds, func(c *draft, n int) { c.Seeds = n }),
		widget.SeedField(c.Seed, "tournament-seed", refuse, func(seed uint64) { s.revise(func(c *draft) { c.Seed = seed }) }),
	}
}

func (s *Screen) rules() []app.UI {
	var fields []app.UI
	for i, n := range s.contest.Rules.Numbers() {
		fields = append(fields, widget.NumberField{
			Label: i18n.T("arena.number." + n.Key), Value: *n.Value, Min: n.Min, Max: n.Max, Disabled: s.pool != nil, OnRefuse: refuse,
			OnChange: func(value int) {
				rules := s.contest.Rules
				*rules.Numbers()[i].Value = value
				s.setRules(rules, rules.Validate())
			},
		}.UI())
	}
	return []app.UI{
		widget.Select{
			Label: i18n.T("tournament.rules.set"), Value: s.contest.Rules.Name, Disabled: s.pool != nil, TestID: "tournament-rules",
			Options: []widget.Option{
				{Value: "standard", Label: i18n.T("tournament.rules.standard")},
				{Value: "greenfoot", Label: i18n.T("tournament.rules.greenfoot")},
			},
			OnChange: func(name string) { s.setRules(arena.Rules(name)) },
		}.UI(),
		app.Div().Class("tournament-pairs").Body(fields...),
		widget.NumberField{
			Label: i18n.T("tournament.workers"), Value: workers(), Min: 1, Max: maxWorkers, Disabled: s.pool != nil,
			TestID: "tournament-workers", OnRefuse: refuse, OnChange: func(n int) { page.Tab().Store.SetSetting(workersSetting, strconv.Itoa(n)) },
		}.UI(),
	}
}

func (s *Screen) setRules(rules arena.RuleSet, err error) {
	if err != nil {
		page.Tab().Notices.Refuse(err)
	} else {
		s.revise(func(c *draft) { c.Rules = rules })
	}
}

func (s *Screen) files() []app.UI {
	c := s.contest
	download := func(label, testID, ending, mediaType string, ready bool, content func() []byte) app.UI {
		return widget.Button{
			Label: label, Icon: "download", Disabled: !ready, TestID: testID,
			OnClick: func() { browser.Download(store.FileName(c.Title)+ending, mediaType, content()) },
		}.UI()
	}
	const csv = "text/csv;charset=utf-16le"
	return []app.UI{
		widget.Row(
			download(i18n.T("tournament.save.standings"), "tournament-save-standings", ".csv", csv, c.Played() > 0, c.StandingsSheet),
			download(i18n.T("tournament.save.matches"), "tournament-save-matches", " "+i18n.T("tournament.matches")+".csv", csv, c.Played() > 0, c.MatchesSheet),
			download(i18n.T("tournament.save.file"), "tournament-save-file", fileExtension, "application/json", len(c.Entrants) > 0, c.Encode),
		),
		widget.Row(
			widget.Button{
				Label: i18n.T("tournament.new"), Icon: "plus", Disabled: len(c.Entrants) == 0, TestID: "tournament-new",
				OnClick: func() { s.closeLeg(); s.replace(s.blank(), i18n.T("tournament.new.kept")) },
			}.UI(),
			widget.LinkButton(i18n.T("tournament.guide"), "help", "#/help?page=teachers"),
		),
	}
}
