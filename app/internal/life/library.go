package life

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/widget"
	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// thumbnailNote holds the picture of a saved pattern: width, height and path.
const thumbnailNote = "thumbnail"

// The shelves of the library beside those of the kinds, named by their keys in the catalogues.
const (
	allShelf        = "life.library.all"
	otherRulesShelf = "life.library.other-rules"
	ownShelf        = "life.library.own"
)

// library is the dialog of patterns to choose from.
type library struct {
	protocol.LifeLibrary
	own   []*store.Record
	query string
	shelf string
}

// book is one pattern on the shelves.
type book struct {
	id, name, facts, text string
	shelves               []string
	thumbnail             protocol.LifeThumbnail
	source                protocol.LifeSource
}

func classicName(slug string) string { return i18n.T("life.classic." + slug + ".name") }

func classicText(slug string) string { return i18n.T("life.classic." + slug) }

// browse fetches the names of the rules, and for the dialog the classics too.
func (t *session) browse(classics bool) {
	worker.Do(t.engine, protocol.LifeBrowse, classics, func(shelves protocol.LifeLibrary, err error) {
		if err != nil {
			t.refuse(err, nil)
			return
		}
		t.forms.library.LifeLibrary = shelves
		t.render()
	})
}

func (t *session) showLibrary() {
	l := &t.forms.library
	t.dialog, l.query = libraryDialog, ""
	if !browser.Touch() { // there it would raise a keyboard over the patterns
		t.focus("life-search")
	}
	if l.Classics == nil {
		t.browse(true)
	}
	page.Tab().Store.Load(store.Pattern, func(records []*store.Record) {
		l.own = records
		t.render()
	})
}

func (l *library) books() (books []book) {
	for _, record := range l.own {
		books = append(books, book{
			id: record.ID, name: record.Name, facts: i18n.T(ownShelf), shelves: []string{ownShelf},
			thumbnail: unpackThumbnail(record.Notes[thumbnailNote]), source: sourceOf(record),
		})
	}
	for _, classic := range l.Classics {
		shelves := []string{string(classic.Kind)}
		facts := i18n.T(string(classic.Kind))
		if classic.Rule != "" {
			shelves, facts = append(shelves, otherRulesShelf), facts+" · "+classic.Rule
		}
		if credit := strings.TrimSpace(classic.Discoverer + widget.When(classic.Year > 0, " "+strconv.Itoa(classic.Year))); credit != "" {
			facts += " · " + credit
		}
		books = append(books, book{
			id: classic.Slug, name: classicName(classic.Slug), facts: facts, text: classicText(classic.Slug),
			shelves: shelves, thumbnail: classic.Thumbnail, source: protocol.LifeSource{Pattern: classic.Slug},
		})
	}
	return books
}

// matches reports whether a book is on a shelf and has all the words of a query.
func (b book) matches(shelf, query string) bool {
	if shelf != allShelf && shelf != b.shelves[0] && shelf != b.shelves[len(b.shelves)-1] {
		return false
	}
	all := strings.ToLower(strings.Join([]string{b.source.Pattern, b.name, b.facts, b.text}, " "))
	for word := range strings.FieldsSeq(strings.ToLower(query)) {
		if !strings.Contains(all, word) {
			return false
		}
	}
	return true
}

func (t *session) libraryDialog() widget.Dialog {
	l := &t.forms.library
	var shelves []widget.Option
	for _, shelf := range []protocol.LifeKind{
		allShelf, protocol.LifeStillLife, protocol.LifeOscillator, protocol.LifeSpaceship,
		protocol.LifeGun, protocol.LifePuffer, protocol.LifeMethuselah, otherRulesShelf, ownShelf,
	} {
		shelves = append(shelves, widget.Option{Value: string(shelf), Label: i18n.T(string(shelf))})
	}
	var cards []app.UI
	for _, b := range l.books() {
		if b.matches(l.shelf, l.query) {
			cards = append(cards, t.card(b))
		}
	}
	return widget.Dialog{Title: i18n.T("life.library.title"), Wide: true, TestID: "life-shelves", Body: []app.UI{
		widget.Row(
			widget.TextField{Label: i18n.T("life.library.search"), TestID: "life-search", OnInput: func(query string) { l.query = query }}.UI(),
			widget.Select{Label: i18n.T("life.library.shelf"), Value: l.shelf, Options: shelves, TestID: "life-shelf", OnChange: func(shelf string) { l.shelf = shelf }}.UI(),
		),
		widget.Note(i18n.T("life.library.count", len(cards))).Role("status"),
		app.Div().Class("life-books").Body(cards...),
	}}
}

func (t *session) card(b book) app.UI {
	action := func(label, icon, handle string, do func()) app.UI {
		return widget.Button{Label: i18n.T(label), Icon: icon, TestID: handle + b.id, OnClick: do}.UI().Aria("label", i18n.T(label)+": "+b.name)
	}
	return app.Div().Class("life-book").DataSet("testid", "life-book").Body(
		thumbnail(b.thumbnail),
		app.Div().Body(app.H3().Text(b.name), widget.Note(b.facts)),
		app.P().Text(b.text),
		widget.Row(
			action("life.library.open", "open", "life-open-", func() { t.openNew(b.source) }),
			action("life.library.stamp", stampIcon, "life-stamp-", func() { t.hold(b.source) }),
		),
	)
}

// thumbnail shows a small picture in the middle of a square, with room round a tiny one.
func thumbnail(picture protocol.LifeThumbnail) app.UI {
	side := float64(max(picture.Width, picture.Height, 4)) * 1.25
	box := fmt.Sprint((float64(picture.Width)-side)/2, (float64(picture.Height)-side)/2, side, side)
	var gaps []byte
	for i := 1; side <= 24 && i < max(picture.Width, picture.Height); i++ {
		gaps = fmt.Appendf(gaps, "M%d 0V%dM0 %dH%d", i, picture.Height, i, picture.Width)
	}
	return widget.SVG("svg").Class("life-thumbnail").Attr("viewBox", box).Aria("hidden", "true").
		Body(widget.SVG("path").Attr("d", picture.Path), widget.SVG("path").Class("gaps").Attr("d", string(gaps)))
}

func packThumbnail(picture protocol.LifeThumbnail) string {
	return fmt.Sprint(picture.Width, picture.Height, " ", picture.Path)
}

// unpackThumbnail gives an empty picture for a pattern that has none, such as one from a backup.
func unpackThumbnail(note string) (picture protocol.LifeThumbnail) {
	if parts := strings.SplitN(note, " ", 3); len(parts) == 3 {
		picture.Width, _ = strconv.Atoi(parts[0])
		picture.Height, _ = strconv.Atoi(parts[1])
		picture.Path = parts[2]
	}
	return picture
}
