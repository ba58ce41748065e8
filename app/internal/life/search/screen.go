// Package search is the screen of Life's two searches: soups, and collisions.
// Package model holds their state.
package search

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/search/model"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// Serves reports whether a link to Life asks for a search.
func Serves(l link.Link) bool { return l.Has(model.SearchParam) || l.Has(model.CollideParam) }

// Screen shows the search that Link asks for.
type Screen struct {
	app.Compo
	Link link.Link

	// One of the models is set while the screen is mounted.
	soups      *model.Soups
	collisions *model.Collisions
	// rows is how many lines of a long table are shown.
	rows int
}

// rowsAtOnce keeps a table quick to render.
const rowsAtOnce = 300

// OnMount starts the search.
func (s *Screen) OnMount(ctx app.Context) {
	if s.rows = rowsAtOnce; s.Link.Has(model.CollideParam) {
		s.collisions = model.OpenCollisions(page.Tab(), s.Link, ctx.Update)
	} else {
		s.soups = model.OpenSoups(page.Tab(), s.Link, workers(), ctx.Update)
	}
	ctx.Update()
}

// OnDismount saves the search and ends its workers.
func (s *Screen) OnDismount() {
	if s.soups != nil {
		s.soups.Close()
	}
	if s.collisions != nil {
		s.collisions.Close()
	}
}

// workers returns one for each core. Tablets run out of memory first.
func workers() int {
	most := 32
	if browser.Touch() {
		most = 4
	}
	if cores := app.Window().Get("navigator").Get("hardwareConcurrency"); cores.Truthy() {
		return min(cores.Int(), most)
	}
	return 2
}

// Render shows the way back to the board, the choice of search, and that search.
func (s *Screen) Render() app.UI {
	rule, title, body := "", "life.search.title", []app.UI(nil)
	switch {
	case s.collisions != nil:
		rule, title, body = s.collisions.Asked().Rule, "life.collide.title", s.collisionCards()
	case s.soups != nil:
		rule, body = s.soups.Plan().Rule, s.soupCards()
	}
	other := widget.LinkButton(i18n.T("life.collide.title"), "", model.CollideLink(rule).String())
	if s.collisions != nil {
		other = widget.LinkButton(i18n.T("life.search.title"), "", model.SearchLink(rule).String())
	}
	return app.Div().Class("page search").Body(
		app.Div().Class("search-head").Body(
			app.H1().Text(i18n.T(title)),
			widget.Row(other.DataSet("testid", "life-other-search"), widget.LinkButton(i18n.T("life.search.board"), "life", "#/life")),
		),
		widget.Stack(body...),
	)
}

// more offers the rest of a table.
func (s *Screen) more(all int) app.UI {
	return widget.Slot(all > s.rows, func() app.UI {
		return widget.Button{Label: i18n.T("life.search.more", all-s.rows), OnClick: func() { s.rows += rowsAtOnce }}.UI()
	})
}

func anchor(to link.Link) app.HTMLA { return app.A().Attr("href", to.String()) }

func picture(o protocol.LifeSpecimen) app.UI {
	return control.Thumbnail(protocol.LifeThumbnail{Width: o.Width, Height: o.Height, Path: o.Picture})
}

// object shows a picture, a name and a code, and leads to the board if the code holds cells.
func object(o protocol.LifeSpecimen, rule string) app.UI {
	parts := []app.UI{picture(o), app.Span().Body(app.Span().Text(model.Name(o)), app.Code().Text(o.Code))}
	if len(o.Code) == 0 || o.Code[0] != 'x' {
		return app.Span().Class("search-object").Body(parts...)
	}
	return anchor(model.ObjectLink(o.Code, rule)).Class("search-object").Body(parts...)
}

func heads(keys ...string) app.UI {
	var cells []app.UI
	for _, key := range keys {
		cells = append(cells, app.Th().Scope("col").Text(i18n.T(key)))
	}
	return app.THead().Body(app.Tr().Body(cells...))
}
