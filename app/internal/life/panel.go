package life

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/notation"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// forms holds what the visitor has set in the panel and in dialogs, and not yet used.
type forms struct {
	density int // of a random fill, in percent
	name    string
	film    film
	library library
}

func newForms() forms {
	return forms{density: 35, film: film{period: true, rate: 10}, library: library{shelf: allShelf}}
}

func refuseInput(err error) { page.Tab().Notices.Refuse(err) }

// aboutSection shows what the file or the library says about the board.
func (t *session) aboutSection() app.UI {
	about := t.status.About
	var parts []app.UI
	if about.Pattern != "" {
		parts = append(parts, app.P().Text(classicText(about.Pattern)))
	}
	for _, fact := range [][2]string{{"life.about.file", about.Source}, {"life.about.author", about.Author}} {
		if fact[1] != "" {
			parts = append(parts, widget.Note(i18n.T(fact[0], fact[1])))
		}
	}
	if len(about.Comments) > 0 {
		parts = append(parts, group("life-comments", "life.about.comments", app.Text(strings.Join(about.Comments, "\n"))).TabIndex(0))
	}
	return widget.Slot(len(parts) > 0, func() app.UI {
		return widget.Section(boardName(about), true, parts...).DataSet("testid", "life-about")
	})
}

// lessonSection explains the rule. The line that decides the fate of the cell under the pointer lights up.
func (t *session) lessonSection() app.UI {
	// The neighbours are drawn on a 3 × 3 grid, with the cell itself at (1, 1).
	line := func(verdict, text, neighbours string, alive, next bool) app.UI {
		return app.Div().Class("life-law", verdict).Body(
			widget.SVG("svg").Attr("viewBox", "0 0 5.4 3").Aria("hidden", "true").Body(
				widget.SVG("path").Class("dead").Attr("d", "M0 0h3v3H0zM4.4 1h1v1h-1z"),
				widget.SVG("path").Class("neighbour").Attr("d", neighbours),
				widget.SVG("path").Class("alive").Attr("d", widget.When(alive, "M1 1h1v1H1z")+widget.When(next, "M4.4 1h1v1h-1z")),
				widget.SVG("path").Class("lines").Attr("d", "M1 0v3M2 0v3M0 1h3M0 2h3"),
				widget.SVG("path").Class("ink").Attr("d", "M1 1h1v1H1zM4.4 1h1v1h-1zM3.3 1.5h.8M3.8 1.2l.3.3-.3.3"),
			),
			app.P().Text(i18n.T(text)),
		)
	}
	title, laws := i18n.T("life.lesson.title"), []app.UI{
		line("too-few", "life.lesson.too-few", "M0 0h1v1H0z", true, false),
		line("survives", "life.lesson.survives", "M0 0h1v1H0zM2 1h1v1H2z", true, true),
		line("too-many", "life.lesson.too-many", "M0 0h2v1H0zM2 1h1v1H2zM0 2h1v1H0z", true, false),
		line("born", "life.lesson.born", "M0 0h1v1H0zM2 1h1v1H2zM1 2h1v1H1z", false, true),
	}
	if t.ready && t.status.Rule != "B3/S23" {
		title, laws = i18n.T("life.lesson.other", t.status.Rule), ruleInWords(notation.SplitRule(t.status.Rule))
	}
	return widget.Section(title, true,
		app.Div().Class("life-lesson").DataSet("testid", "life-lesson").Body(laws...),
		widget.Note(i18n.T("life.lesson.point")),
	)
}

func ruleInWords(rule notation.Rule) []app.UI {
	sentence := func(some, none string, terms notation.Terms) app.UI {
		if counts := strings.Fields(strings.Join(terms[:], " ")); len(counts) > 0 {
			return app.P().Text(i18n.T(some, strings.Join(counts, ", ")))
		}
		return app.P().Text(i18n.T(none))
	}
	words := []app.UI{
		sentence("life.lesson.births", "life.lesson.no-births", rule.Birth),
		sentence("life.lesson.survivals", "life.lesson.no-survivals", rule.Survival),
	}
	if rule.States > 2 {
		words = append(words, app.P().Text(i18n.T("life.lesson.fading", rule.States-2)))
	}
	return words
}

func (t *session) newBoardSection() app.UI {
	return widget.Section(i18n.T("life.new.title"), true,
		widget.Row(
			t.button("life.new.clear", "trash", "life-clear", t.clearBoard),
			t.button("life.new.fill", "dice", "life-fill", t.fill),
		),
		widget.Slider{
			Label: i18n.T("life.new.density"), Value: t.forms.density, Min: 1, Max: 100, Text: i18n.T("life.new.percent", t.forms.density),
			TestID: "life-density", OnInput: func(percent int) { t.forms.density = percent },
		}.UI(),
		widget.Row(
			widget.FileButton{Label: i18n.T("life.open.file"), TestID: "life-open", OnFiles: t.openFiles}.UI(),
			t.button("life.edit.paste", pasteIcon, "life-paste", t.paste),
		),
	)
}

func (t *session) saveSection() app.UI {
	file := func(label string, format protocol.LifeFormat) app.UI {
		return t.button(label, "", "life-save-"+string(format), func() { t.download(protocol.LifeOrder{Format: format}) })
	}
	picture := func(label string, format protocol.LifeFormat) app.UI {
		return t.button(label, "", "life-save-"+string(format), func() { t.download(protocol.LifeOrder{Format: format, Selection: true}) })
	}
	return widget.Section(i18n.T("life.save.title"), false,
		widget.Note(i18n.T("life.save.automatic")),
		widget.Row(
			t.button("life.keep.button", "things", "life-keep", t.showKeep),
			t.button("life.save.copy", "copy", "life-copy-all", func() { t.copyCells(nil) }),
		),
		app.H3().Text(i18n.T("life.save.files")),
		widget.Row(
			file("life.save.rle", protocol.LifeRLE), file("life.save.macrocell", protocol.LifeMacrocell),
			file("life.save.plaintext", protocol.LifePlaintext), file("life.save.life106", protocol.LifeLife106),
		),
		app.H3().Text(i18n.T("life.save.pictures")),
		widget.Row(
			picture("life.save.png", protocol.LifePNG), picture("life.save.svg", protocol.LifeSVG),
			t.button("life.save.gif", "", "life-film", t.showFilm),
		),
		widget.Note(i18n.T("life.save.pictures-hint")),
	)
}

func (t *session) optionsSection() app.UI {
	return widget.Section(i18n.T("life.options.title"), false,
		app.Div().Body(
			widget.Checkbox{Label: i18n.T("life.options.grid-lines"), Checked: t.options.gridLines, TestID: "life-grid-lines", OnChange: t.setGridLines}.UI(),
			widget.Checkbox{Label: i18n.T("life.options.copies"), Checked: t.options.copies, TestID: "life-copies", OnChange: t.setCopies}.UI(),
		),
		widget.NumberField{
			Label: i18n.T("life.options.memory"), Value: t.options.memory, Min: leastMemory, Max: mostMemory,
			Disabled: !t.ready, TestID: "life-memory", OnChange: t.setMemory, OnRefuse: refuseInput,
		}.UI(),
		widget.Row(
			t.button("life.keys.title", keysIcon, "life-keys", func() { t.dialog = keysDialog }),
			widget.LinkButton(i18n.T("life.options.help"), "help", "#/help?page=life"),
		),
	)
}

// numberField is a field of the panel whose label is a key of the catalogues.
func (t *session) numberField(label, handle string, value, least, most int, change func(int)) app.UI {
	return widget.NumberField{
		Label: i18n.T(label), Value: value, Min: least, Max: most, Disabled: !t.ready, TestID: handle, OnChange: change, OnRefuse: refuseInput,
	}.UI()
}

// gridName returns a canonical grid in words.
func gridName(canonical string) string {
	grid := notation.SplitGrid(canonical)
	if grid.Shape == notation.Plane {
		return i18n.T(string(grid.Shape))
	}
	side := func(cells int) string {
		if cells == 0 {
			return "∞"
		}
		return strconv.Itoa(cells)
	}
	return i18n.T(string(grid.Shape)) + " " + side(grid.Width) + " × " + side(grid.Height)
}
