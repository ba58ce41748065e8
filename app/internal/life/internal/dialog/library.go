package dialog

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/widget"
)

func library(m *model.Model) app.UI {
	var shelves []widget.Option
	for _, shelf := range model.Shelves {
		shelves = append(shelves, widget.Option{Value: string(shelf), Label: i18n.T(string(shelf))})
	}
	var cards []app.UI
	for _, entry := range m.Library.Entries() {
		cards = append(cards, card(m, entry))
	}
	search := widget.TextField{
		Label: i18n.T("life.library.search"), TestID: "life-search", OnInput: m.Library.Search,
		AutoFocus: !browser.Touch(), // there it would raise a keyboard over the patterns
	}
	shelf := widget.Select{
		Label: i18n.T("life.library.shelf"), Value: string(m.Library.Shelf()), Options: shelves, TestID: "life-shelf",
		OnChange: func(shelf string) { m.Library.SetShelf(model.Shelf(shelf)) },
	}
	return widget.Dialog{
		Title: i18n.T("life.library.title"), Wide: true, TestID: "life-shelves", OnClose: m.Layout.CloseDialog,
		Body: []app.UI{
			widget.Row(search.UI(), shelf.UI()),
			widget.Note(i18n.T("life.library.count", len(cards))).Role("status"),
			app.Div().Class("life-books").Body(cards...),
		},
	}.UI()
}

func card(m *model.Model, entry model.Entry) app.UI {
	action := func(label, icon, handle string, do func(model.Entry)) app.UI {
		button := widget.Button{Label: i18n.T(label), Icon: icon, TestID: handle + entry.ID, OnClick: func() { do(entry) }}
		return button.UI().Aria("label", i18n.T(label)+": "+entry.Name)
	}
	return app.Div().Class("life-book").DataSet("testid", "life-book").Body(
		control.Thumbnail(entry.Thumbnail),
		app.Div().Body(app.H3().Text(entry.Name), widget.Note(entry.Facts)),
		app.P().Text(entry.Text),
		widget.Row(
			action("life.library.open", "open", "life-open-", m.Library.Open),
			action("life.library.stamp", control.StampIcon, "life-stamp-", m.Library.Hold),
		),
	)
}
