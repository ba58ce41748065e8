package search

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

func (s *Screen) soupCards() []app.UI {
	tally := s.soups.Tally()
	return []app.UI{
		app.Div().Class("card stack").Body(app.P().Text(i18n.T("life.search.about")), s.soupForm(), s.soupControls()),
		widget.Slot(tally.Soups > 0, func() app.UI {
			return app.Div().Class("search-highlights").Body(s.rare(), s.longest(), s.givenUp())
		}),
		widget.Slot(len(tally.Finds) > 0, s.census),
	}
}

func (s *Screen) soupForm() app.UI {
	m, plan := s.soups, s.soups.Plan()
	var symmetries []widget.Option
	for _, name := range m.Symmetries() {
		symmetries = append(symmetries, widget.Option{Value: name, Label: name})
	}
	return app.Div().Class("search-form").Body(
		widget.TextField{Label: i18n.T("life.search.rule"), Value: plan.Rule, TestID: "life-search-rule", OnCommit: m.SetRule}.UI(),
		widget.Select{
			Label: i18n.T("life.search.symmetry-label"), Value: plan.Symmetry, Options: symmetries, TestID: "life-search-symmetry", OnChange: m.SetSymmetry,
		}.UI(),
		widget.TextField{Label: i18n.T("life.search.prefix-label"), Value: plan.Prefix, TestID: "life-search-prefix", OnCommit: m.SetPrefix}.UI(),
		widget.TextField{
			Label: i18n.T("life.search.limit"), Value: widget.When(m.Limit() > 0, strconv.Itoa(m.Limit())), Placeholder: i18n.T("life.search.no-limit"),
			Numeric: true, TestID: "life-search-limit", OnCommit: m.SetLimit,
		}.UI(),
	)
}

func (s *Screen) soupControls() app.UI {
	m, soups := s.soups, s.soups.Tally().Soups
	run := widget.Button{
		Label: i18n.T("life.search.start"), Icon: "play", Primary: true, Disabled: !m.Ready() || m.Finished(), TestID: "life-search-run", OnClick: m.Start,
	}
	if m.Running() {
		run.Label, run.Icon, run.OnClick = i18n.T("life.search.stop"), "pause", m.Stop
	} else if soups > 0 {
		run.Label = i18n.T("life.search.carry-on")
	}
	readout := func(key string, value float64, decimals int, testID string) app.UI {
		text := strconv.FormatFloat(value, 'f', decimals, 64)
		return widget.Readout(i18n.T(key), i18n.Number(text), text, testID)
	}
	return app.Div().Class("search-controls").Body(
		widget.Row(
			run.UI(),
			widget.Button{Label: i18n.T("life.search.new"), Icon: "dice", Disabled: !m.Ready(), OnClick: func() { m.SetPrefix("") }}.UI(),
			widget.Button{Label: "CSV", Icon: "download", Disabled: soups == 0, TestID: "life-search-csv", OnClick: m.DownloadCSV}.UI(),
		),
		readout("life.search.soups-done", float64(soups), 0, "life-soups"),
		readout("life.search.each", float64(m.Objects())/float64(max(soups, 1)), 1, "life-search-each"),
		widget.Slot(m.Running(), func() app.UI { return readout("life.search.speed", m.Speed(), 0, "life-search-speed") }),
	)
}

// samples links to soups by their numbers.
func (s *Screen) samples(soups []int) app.UI {
	var links []app.UI
	for _, soup := range soups {
		links = append(links, anchor(s.soups.SoupLink(soup)).Attr("title", s.soups.SoupName(soup)).DataSet("testid", "life-sample").
			Text("#"+strconv.Itoa(soup)))
	}
	return app.Span().Class("search-links").Body(links...)
}

func highlight(title, testID, ifEmpty string, items []app.UI) app.UI {
	return app.Div().Class("card").DataSet("testid", testID).Body(
		app.H2().Text(i18n.T(title)),
		widget.Slot(len(items) == 0, func() app.UI { return widget.Note(i18n.T(ifEmpty)) }),
		app.Ul().Body(items...),
	)
}

func (s *Screen) rare() app.UI {
	var items []app.UI
	for _, find := range s.soups.Rare() {
		items = append(items, app.Li().Body(object(find.LifeSpecimen, s.soups.Plan().Rule), s.samples(find.Soups[:min(1, len(find.Soups))])))
	}
	return highlight("life.search.rare", "life-rare", "life.search.rare.none", items)
}

func (s *Screen) longest() app.UI {
	var items []app.UI
	for _, l := range s.soups.Tally().Longest {
		items = append(items, app.Li().Body(app.Span().Text(i18n.T("life.search.lifespan", l.Generations)), s.samples([]int{l.Soup})))
	}
	return highlight("life.search.longest", "life-longest", "life.search.none", items)
}

func (s *Screen) givenUp() app.UI {
	var items []app.UI
	add := func(key string, samples protocol.LifeSamples) {
		if samples.Count > 0 {
			items = append(items, app.Li().Body(app.Span().Text(i18n.T(key)+": "+i18n.Number(strconv.Itoa(samples.Count))), s.samples(samples.Soups)))
		}
	}
	add("life.search.growing", s.soups.Tally().Growing)
	add("life.search.unsettled", s.soups.Tally().Unsettled)
	return highlight("life.search.given-up", "life-given-up", "life.search.none", items)
}

func (s *Screen) census() app.UI {
	finds, others := s.soups.Census(), s.soups.Tally().Others
	var rows []app.UI
	for _, find := range finds[:min(len(finds), s.rows)] {
		count := strconv.Itoa(find.Count)
		rows = append(rows, app.Tr().DataSet("testid", "life-find").DataSet("value", find.Code+" "+count).Body(
			app.Td().Body(object(find.LifeSpecimen, s.soups.Plan().Rule)),
			app.Td().Text(i18n.Number(count)),
			app.Td().Body(s.samples(find.Soups)),
		))
	}
	return app.Div().Class("card stack").Body(
		app.H2().Text(i18n.T("life.search.census", len(finds))),
		app.Table().Class("search-census").Body(heads("life.search.object", "life.search.count", "life.search.samples"), app.TBody().Body(rows...)),
		s.more(len(finds)),
		widget.Slot(others > 0, func() app.UI {
			return widget.Note(i18n.T("life.search.others") + ": " + i18n.Number(strconv.Itoa(others)))
		}),
	)
}
