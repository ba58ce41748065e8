package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/model"
	search "tickwerk/app/internal/life/search/model"
	"tickwerk/app/internal/widget"
)

// searches leads to the two searches, under the board's rule.
func searches(m *model.Model) []app.UI {
	rule := m.Board.Status().Rule
	if rule.States != 2 && !rule.HasHistory {
		return []app.UI{widget.Note(i18n.T("life.search.states", rule.Text, rule.States))}
	}
	return []app.UI{widget.Row(
		widget.LinkButton(i18n.T("life.search.title"), "search", search.SearchLink(rule.Text).String()).DataSet("testid", "life-search"),
		widget.LinkButton(i18n.T("life.collide.title"), "", search.CollideLink(rule.Text).String()).DataSet("testid", "life-collide"),
	)}
}
