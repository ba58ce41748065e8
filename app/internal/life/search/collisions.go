package search

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/search/model"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

func (s *Screen) collisionCards() []app.UI {
	m, asked := s.collisions, s.collisions.Asked()
	progress, busy := m.Progress()
	_, done := m.Groups()
	return []app.UI{
		app.Div().Class("card stack").Body(
			app.P().Text(i18n.T("life.collide.about")),
			app.Div().Class("search-form").Body(
				widget.TextField{Label: i18n.T("life.search.rule"), Value: asked.Rule, TestID: "life-search-rule", OnCommit: m.SetRule}.UI(),
				s.chooser(0, "life.collide.first", asked.First),
				s.chooser(1, "life.collide.second", asked.Second),
			),
			widget.Slot(busy, func() app.UI { return widget.Progress(i18n.T("life.collide.busy"), progress, m.Cancel) }),
			widget.Slot(!busy && !done, func() app.UI {
				unchosen := asked.First == "" || asked.Second == ""
				return widget.Row(widget.Button{Label: i18n.T("life.search.start"), Icon: "play", Primary: true, Disabled: unchosen, OnClick: m.Run}.UI())
			}),
		),
		widget.Slot(done, s.outcomes),
	}
}

// chooser offers the objects of the library, and a field for any other.
func (s *Screen) chooser(which int, label, text string) app.UI {
	var options []widget.Option
	for _, o := range s.collisions.Colliders() {
		options = append(options, widget.Option{Value: o.Code, Label: cmp.Or(model.Name(o), o.Code)})
	}
	if !slices.ContainsFunc(options, func(o widget.Option) bool { return o.Value == text }) {
		options = append(options, widget.Option{Value: text, Label: i18n.T("life.collide.own")})
	}
	choose := func(text string) { s.collisions.SetObject(which, text) }
	id := "life-collider-" + strconv.Itoa(which+1)
	return widget.Stack(
		widget.Select{Label: i18n.T(label), Value: text, Options: options, TestID: id, OnChange: choose}.UI(),
		widget.TextField{Label: i18n.T("life.collide.code"), Value: text, TestID: id + "-code", OnCommit: choose}.UI(),
	)
}

func (s *Screen) outcomes() app.UI {
	groups, _ := s.collisions.Groups()
	var rows []app.UI
	count := 0
	for i, group := range groups {
		if count += len(group.Collisions); i >= s.rows {
			continue
		}
		var links []app.UI
		for _, c := range group.Collisions {
			links = append(links, anchor(model.StartLink(c)).Attr("title", i18n.T("life.collide.open")).DataSet("testid", "life-collision").
				Text(i18n.Number(strconv.Itoa(c.Generations))))
		}
		rows = append(rows, app.Tr().DataSet("testid", "life-outcome").Body(
			app.Td().Body(leaves(group)), app.Td().Body(app.Span().Class("search-links").Body(links...)),
		))
	}
	return app.Div().Class("card stack").Body(
		app.H2().Aria("live", "polite").DataSet("testid", "life-collisions").DataSet("value", count).Text(i18n.T("life.collide.found", count, len(groups))),
		widget.Slot(count > 0, func() app.UI {
			return app.Table().Class("search-outcomes").Body(heads("life.collide.leaves", "life.collide.after"), app.TBody().Body(rows...))
		}),
		s.more(len(groups)),
	)
}

func leaves(group protocol.LifeCollisionGroup) app.UI {
	var parts []app.UI
	for _, find := range group.Leaves {
		name := cmp.Or(model.Name(find.LifeSpecimen), find.Code)
		if find.Count > 1 {
			name = strconv.Itoa(find.Count) + " × " + name
		}
		parts = append(parts, app.Span().Class("search-object").Attr("title", find.Code).Body(picture(find.LifeSpecimen), app.Span().Text(name)))
	}
	switch {
	case group.Growing:
		parts = append(parts, app.Span().Text(i18n.T("life.search.growing")))
	case group.Unsettled:
		parts = append(parts, app.Span().Text(i18n.T("life.search.unsettled")))
	case parts == nil:
		parts = append(parts, app.Span().Text(i18n.T("life.collide.nothing")))
	}
	return app.Div().Class("search-leaves").Body(parts...)
}
