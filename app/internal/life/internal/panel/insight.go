package panel

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/internal/notation"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

func insight(m *model.Model) app.UI {
	overlay := m.Settings.Overlay()
	option := func(overlay protocol.LifeOverlay, label string) widget.Option {
		return widget.Option{Value: strconv.Itoa(int(overlay)), Label: i18n.T(label)}
	}
	return widget.Section(i18n.T("life.insight.title"), true,
		widget.Tabs{
			Label: i18n.T("life.overlay.label"), Value: strconv.Itoa(int(overlay)), TestID: "life-overlay",
			Options: []widget.Option{
				option(protocol.LifeNoOverlay, "life.overlay.none"),
				option(protocol.LifeFates, "life.overlay.fates"),
				option(protocol.LifeAges, "life.overlay.ages"),
			},
			OnChange: func(digit string) { m.Settings.SetOverlay(protocol.LifeOverlay(digit[0] - '0')) },
		}.UI(),
		widget.Slot(overlay != protocol.LifeNoOverlay, func() app.UI { return legend(overlay) }),
		widget.Row(
			control.Button(m, "life.identify.button", "search", "life-identify", m.Insight.Identify),
			control.Button(m, "life.census.button", "", "life-census", m.Insight.TakeCensus),
		),
		identityCard(m),
		censusList(m),
	)
}

func legend(overlay protocol.LifeOverlay) app.UI {
	key := func(class, label string) app.UI { return app.Span().Class("life-key", class).Text(i18n.T(label)) }
	if overlay == protocol.LifeAges {
		return widget.Row(key("young", "life.overlay.young"), key("old", "life.overlay.old"))
	}
	return widget.Row(key("born", "life.overlay.born"), key("doomed", "life.overlay.doomed"), key("alive", "life.overlay.stays"))
}

func identityCard(m *model.Model) app.UI {
	card := app.Div().Class("life-answer").ID(control.IdentityID).Role("status").DataSet("testid", "life-identity")
	identity := m.Insight.Identity()
	if identity == nil {
		return card
	}
	parts := []app.UI{
		app.H3().Text(objectName(*identity)),
		app.P().Text(describe(*identity)),
		app.Span().Class("life-code").Text(identity.Code),
	}
	if identity.Since != nil { // the board may have moved on
		subject := "life.identify.of-board"
		if m.Board.Status().Selection != nil {
			subject = "life.identify.of-selection"
		}
		parts = append(parts, widget.Note(i18n.T(subject, control.Figure(identity.Since))))
	}
	if identity.Details != nil {
		parts = append(parts, details(identity.Details))
	}
	if identity.Period > 1 {
		parts = append(parts, stepByPeriod(m, identity.Period))
	}
	return card.DataSet("value", identity.Code).DataSet("kind", string(identity.Kind)).Body(parts...)
}

// details holds the figures by which builders compare objects.
func details(d *protocol.LifeDetails) app.UI {
	decimal := func(x float64) string { return i18n.Number(strconv.FormatFloat(x, 'f', 2, 64)) }
	population := i18n.Number(strconv.Itoa(d.Fewest))
	if d.Most != d.Fewest {
		population += " – " + i18n.Number(strconv.Itoa(d.Most))
	}
	var rows []app.UI
	for _, fact := range [][2]string{
		{"life.details.box", control.Size(protocol.LifeCellAt(int64(d.Width), int64(d.Height)))},
		{"life.board.population", population},
		{"life.details.heat", decimal(d.Heat)},
		{"life.details.volatility", decimal(d.Volatility)},
		{"life.details.mod", i18n.Number(strconv.Itoa(d.Mod))},
		{"life.details.least-rule", d.LeastRule},
		{"life.details.most-rule", d.MostRule},
	} {
		if fact[1] != "" {
			rows = append(rows, app.Dt().Text(i18n.T(fact[0])), app.Dd().Text(fact[1]))
		}
	}
	return app.Details().Class("more").DataSet("testid", "life-details").Body(
		app.Summary().Text(i18n.T("life.details.title")),
		app.Dl().Class("life-details").Body(rows...),
		widget.Note(i18n.T("life.details.explained")),
	)
}

// stepByPeriod switches between steps of one generation and of a period, at which a gun or an oscillator seems to stand still.
func stepByPeriod(m *model.Model, period int64) app.UI {
	size := strconv.FormatInt(period, 10)
	return widget.Checkbox{
		Label: i18n.T("life.identify.step-by", period), Checked: m.Player.StepSize().String() == size, TestID: "life-step-by-period",
		OnChange: func(on bool) { m.Player.SetStepSize(cmp.Or(widget.When(on, size), "1")) },
	}.UI()
}

// objectName returns the name of something found, or else its kind.
func objectName(identity protocol.LifeIdentity) string {
	if identity.Pattern != "" {
		return model.ClassicName(identity.Pattern)
	}
	return cmp.Or(identity.Name, i18n.T(string(identity.Kind)))
}

func describe(identity protocol.LifeIdentity) string {
	switch identity.Kind {
	case protocol.LifeStillLife:
		return i18n.T("life.identify.still-life")
	case protocol.LifeOscillator:
		return i18n.T("life.identify.oscillator", identity.Period)
	case protocol.LifeSpaceship:
		speed := notation.Speed(identity.DX, identity.DY, identity.Period)
		return i18n.T("life.identify.spaceship", identity.Period, speed, direction(identity.DX, identity.DY))
	case protocol.LifeSettles:
		if identity.Already {
			return i18n.T("life.identify.has-settled", identity.Generation, identity.Population)
		}
		return i18n.T("life.identify.settles", identity.Generation, identity.Population)
	case protocol.LifeDiesOut:
		return i18n.T("life.identify.dies-out", identity.Generation)
	case protocol.LifeUnsettled:
		if identity.Gain > 0 {
			return i18n.T("life.identify.grows", identity.Generation, identity.Gain, identity.Period)
		}
		return i18n.T("life.identify.unsettled", identity.Generation)
	}
	return i18n.T("life.identify.empty")
}

func direction(dx, dy int64) string {
	third := func(d int64) int64 { return max(-1, min(1, d)) + 1 }
	return [3][3]string{
		{"life.direction.north-west", "life.direction.north", "life.direction.north-east"},
		{"life.direction.west", "", "life.direction.east"},
		{"life.direction.south-west", "life.direction.south", "life.direction.south-east"},
	}[third(dy)][third(dx)]
}

func censusList(m *model.Model) app.UI {
	list := app.Div().Class("life-answer").ID(control.CensusID).DataSet("testid", "life-census-result")
	census := m.Insight.Census()
	if census == nil {
		return list
	}
	rows := []app.UI{app.P().Role("status").Text(describe(census.LifeIdentity))}
	for _, object := range census.Objects {
		name := objectName(object.LifeIdentity)
		if object.Pattern == "" && object.Name == "" {
			name += " " + object.Code
		}
		count := app.Span().Class("life-count").Text(i18n.T("life.census.count", object.Count))
		rows = append(rows, app.Button().Type("button").Class("button quiet life-object").Attr("title", i18n.T("life.census.find")).
			DataSet("testid", "life-object").DataSet("value", strconv.Itoa(object.Count)+" "+object.Code).
			OnClick(widget.Click(func() { m.Insight.Find(object) }), widget.Fresh()).
			Body(control.Thumbnail(object.Thumbnail), count, app.Span().Text(name)))
	}
	if census.Others > 0 {
		rows = append(rows, widget.Note(i18n.T("life.census.others", census.Others)))
	}
	return list.Body(rows...)
}
