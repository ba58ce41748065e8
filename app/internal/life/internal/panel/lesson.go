package panel

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// lesson explains the rule. For Life itself, the line that decides the fate of the cell under the pointer lights up.
func lesson(m *model.Model) app.UI {
	title, laws := i18n.T("life.lesson.title"), []app.UI{
		law("too-few", "life.lesson.too-few", "M0 0h1v1H0z", true, false),
		law("survives", "life.lesson.survives", "M0 0h1v1H0zM2 1h1v1H2z", true, true),
		law("too-many", "life.lesson.too-many", "M0 0h2v1H0zM2 1h1v1H2zM0 2h1v1H0z", true, false),
		law("born", "life.lesson.born", "M0 0h1v1H0zM2 1h1v1H2zM1 2h1v1H1z", false, true),
	}
	if rule := &m.Board.Status().Rule; m.Board.Ready() && rule.Text != "B3/S23" {
		title, laws = i18n.T("life.lesson.other", control.RuleName(rule.Text)), nil
		for _, sentence := range ruleInWords(rule) {
			laws = append(laws, app.P().Text(sentence))
		}
	}
	return widget.Section(title, true,
		app.Div().Class("life-lesson").ID(control.LessonID).DataSet("testid", "life-lesson").Body(laws...),
		widget.Note(i18n.T("life.lesson.point")),
	)
}

// law draws the neighbours on a 3 × 3 grid, with the cell itself at (1, 1), and beside them what becomes of it.
func law(verdict, text, neighbours string, alive, next bool) app.UI {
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

func ruleInWords(rule *protocol.LifeRule) []string {
	// The catalogues describe some built-in rules, with one line for each sentence.
	if key := "life.lesson.rule." + strings.ToLower(rule.Text); !rule.Table && i18n.Has(key) {
		return strings.Split(i18n.T(key), "\n")
	}
	if rule.Counts == nil {
		return []string{i18n.T("life.lesson.states", rule.States)}
	}
	sentence := func(some, none string, terms protocol.LifeTerms) string {
		if counts := strings.Fields(strings.Join(terms[:], " ")); len(counts) > 0 {
			return i18n.T(some, strings.Join(counts, ", "))
		}
		return i18n.T(none)
	}
	words := []string{
		sentence("life.lesson.births", "life.lesson.no-births", rule.Counts.Birth),
		sentence("life.lesson.survivals", "life.lesson.no-survivals", rule.Counts.Survival),
	}
	if rule.Counts.States > 2 {
		words = append(words, i18n.T("life.lesson.fading", rule.Counts.States-2))
	}
	if rule.HasHistory {
		words = append(words, i18n.T("life.lesson.history"))
	}
	return words
}
