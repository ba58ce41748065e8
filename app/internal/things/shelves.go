package things

import (
	"cmp"
	"encoding/base64"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/widget"
)

// shelf is the list of one kind of record.
type shelf struct {
	kind                    store.Kind
	key, icon, colour, path string
	renamable               bool // the others take their names from what their files say
}

var shelves = []shelf{
	{store.Rover, "things.rovers", "code", "rust", "/arena", false},
	{store.Map, "things.maps", "map", "rust", "/arena", false},
	{store.Tournament, "things.tournaments", "trophy", "rust", "/tournament", false},
	{store.Course, "things.courses", "check", "rust", "/courses", false},
	{store.Pattern, "things.patterns", "life", "green", "/life", true},
	{store.Board, "things.boards", "life", "green", "/life", true},
	{store.Rule, "things.rules", "life", "green", "/life", false},
	{store.Search, "things.searches", "search", "green", "/life?search=", true},
}

// shelfOf returns nil for the records that are not listed: settings, line-ups and versions.
func shelfOf(r *store.Record) *shelf {
	for i := range shelves {
		if shelves[i].kind == r.Kind {
			return &shelves[i]
		}
	}
	return nil
}

func (s *Screen) shelves() app.UI {
	var lists []app.UI
	for _, shelf := range shelves {
		var rows []app.UI
		for _, r := range s.filter(func(r *store.Record) bool { return r.Kind == shelf.kind && r.Deleted == 0 }) {
			rows = append(rows, s.thing(r))
		}
		if len(rows) > 0 {
			lists = append(lists, app.Div().Class("card").Body(app.H2().Text(i18n.T(shelf.key)), app.Ul().Body(rows...)))
		}
	}
	if len(lists) == 0 {
		return app.Div().Class("card things-empty stack").DataSet("testid", "things-empty").Body(
			widget.Icon("things"),
			app.P().Text(i18n.T("things.empty")),
			widget.Row(widget.LinkButton(i18n.T("shell.life"), "life", "#/life"), widget.LinkButton(i18n.T("shell.arena"), "arena", "#/arena")),
		)
	}
	return widget.Stack(lists...)
}

func (s *Screen) thing(r *store.Record) app.UI {
	buttons := []app.UI{
		rowButton("things.download", r, "download", "thing-download", func() {
			file := store.Export(r)
			page.Tab().Download(file.Name, "application/octet-stream", file.Data)
		}),
		rowButton("things.delete", r, "trash", "thing-delete", func() {
			page.Tab().Store.Trash(r)
			page.Tab().Notices.Tell(i18n.T("things.deleted", nameOf(r)), notice.Action{Label: i18n.T("things.undo"), TestID: "things-undo", Do: func() {
				page.Tab().Store.Restore(r)
				s.refresh()
			}})
		}),
	}
	if len(s.versionsOf(r)) > 0 {
		buttons = append([]app.UI{rowButton("things.versions", r, "history", "thing-versions", func() { s.history = r })}, buttons...)
	}
	if shelfOf(r).renamable {
		buttons = append([]app.UI{rowButton("things.rename", r, "edit", "thing-rename", func() { s.renaming = r })}, buttons...)
	}
	open := app.A().Attr("href", link.Parse("#"+shelfOf(r).path).With("thing", r.ID).String()).DataSet("testid", "thing-open").Text(nameOf(r))
	return row(r, "thing", open, moment(r.Saved), buttons...)
}

func (s *Screen) basket() app.UI {
	deleted := s.filter(func(r *store.Record) bool { return r.Deleted != 0 && shelfOf(r) != nil })
	var rows []app.UI
	for _, r := range deleted {
		rows = append(rows, row(r, "deleted-thing", app.Span().Text(nameOf(r)), i18n.T("things.deleted-on", moment(r.Deleted)),
			rowButton("things.put-back", r, "undo", "thing-put-back", func() { page.Tab().Store.Restore(r) }),
		))
	}
	return app.Div().Class("card").Body(widget.Section(i18n.T("things.basket", len(deleted)), false,
		widget.Note(i18n.T("things.basket.text", store.BasketDays)),
		app.Ul().Body(rows...),
		widget.Row(widget.Button{Label: i18n.T("things.empty-basket"), Danger: true, Disabled: len(deleted) == 0, TestID: "things-empty-basket", OnClick: func() {
			s.question = &question{i18n.T("things.empty-basket"), i18n.T("things.empty-basket.question", len(deleted)), func() { s.erase(deleted) }}
		}}.UI()),
	))
}

func (s *Screen) versionsOf(rover *store.Record) []*store.Record {
	return s.filter(func(r *store.Record) bool { return r.Kind == store.Version && r.Of == rover.ID })
}

func (s *Screen) versionsDialog() app.UI {
	rover := s.history
	var versions []app.UI
	for i, version := range s.versionsOf(rover) {
		body := []app.UI{widget.Row(widget.Button{Label: i18n.T("things.bring-back"), Icon: "undo", TestID: "version-revert", OnClick: func() {
			page.Tab().Store.Revert(rover, version)
			page.Tab().Notices.Tell(i18n.T("things.brought-back", nameOf(rover)))
			s.history = nil
			s.refresh()
		}}.UI())}
		for _, file := range version.Files {
			if !strings.HasPrefix(file.Name, ".") { // a project's pictures are no text
				body = append(body, widget.Note(file.Name), app.Pre().Class("things-source").Text(string(file.Data)))
			}
		}
		versions = append(versions, widget.Section(moment(version.Saved), i == 0, body...))
	}
	if len(versions) == 0 {
		versions = append(versions, widget.Note(i18n.T("things.no-versions")))
	}
	return widget.Dialog{Title: i18n.T("things.versions", nameOf(rover)), Wide: true, Body: versions, OnClose: func() { s.history = nil }}.UI()
}

func row(r *store.Record, testID string, name app.UI, when string, buttons ...app.UI) app.UI {
	shelf := shelfOf(r)
	if author := r.Notes["author"]; author != "" {
		when = author + " · " + when
	}
	return app.Li().DataSet("colour", shelf.colour).DataSet("testid", testID).DataSet("value", r.Name).Body(
		picture(r), app.Div().Class("things-name").Body(name, widget.Note(when)), widget.Row(buttons...),
	)
}

// picture shows what a record holds, or else the icon of its kind.
func picture(r *store.Record) app.UI {
	png := r.File(store.PictureFile)
	if png == nil {
		return widget.Icon(shelfOf(r).icon)
	}
	return app.Img().Class("things-picture").Role("presentation").DataSet("testid", "thing-picture").
		Attr("src", "data:image/png;base64,"+base64.StdEncoding.EncodeToString(png))
}

func rowButton(key string, r *store.Record, icon, testID string, do func()) app.UI {
	return widget.Button{Label: i18n.T(key, nameOf(r)), Icon: icon, IconOnly: true, Quiet: true, Once: true, TestID: testID, OnClick: do}.UI()
}

func nameOf(r *store.Record) string { return cmp.Or(r.Name, i18n.T("things.unnamed")) }

func moment(unixMillis int64) string {
	options := map[string]any{"dateStyle": "medium", "timeStyle": "short"}
	return app.Window().Get("Date").New(float64(unixMillis)).Call("toLocaleString", i18n.T("things.locale"), options).String()
}
