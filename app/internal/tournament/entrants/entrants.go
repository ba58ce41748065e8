// Package entrants is the tournament's list of rovers, and the ways in which they come in.
package entrants

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/handins"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/tournament/common"
	"tickwerk/app/internal/tournament/model"
	"tickwerk/app/internal/widget"
)

// maxPartners is how many entrants with the same code a card names.
const maxPartners = 3

// View is the list. Its zero value is ready.
type View struct {
	paste   handins.PasteDialog
	account handins.Account
}

// UI renders the list. What needs the teacher comes first.
func (v *View) UI(m *model.Model) app.UI {
	var broken, sound []app.UI
	for i, c := range m.Roster.Cards() {
		if c.Fault != nil {
			broken = append(broken, card(m, i, c))
		} else {
			sound = append(sound, card(m, i, c))
		}
	}
	empty, account := len(broken)+len(sound) == 0, m.Contest().Account
	return widget.Stack(
		widget.Slot(empty, func() app.UI { return v.welcome(m) }),
		widget.Slot(!empty, func() app.UI { return widget.Row(append(v.openButtons(m), extraButtons(m)...)...) }),
		v.account.LeftOut(account, "tournament-note"),
		app.Ul().Class("tournament-entrants broken").Hidden(len(broken) == 0).Body(broken...),
		app.Ul().Class("tournament-entrants").Hidden(len(sound) == 0).Body(sound...),
		v.account.Used(account, "tournament-account"),
	)
}

// PasteDialog renders the dialog that takes links, while it is open.
func (v *View) PasteDialog(m *model.Model) app.UI {
	return v.paste.UI("tournament", i18n.T("tournament.paste.how"), i18n.T("tournament.paste.add"), m.Roster.TakeLinks)
}

func card(m *model.Model, i int, c model.Card) app.UI {
	busy, index := m.League.Running(), strconv.Itoa(i)
	return app.Li().Class("tournament-entrant", widget.When(c.Benched, "benched")).
		DataSet("testid", "tournament-entrant").DataSet("value", c.Label).Body(
		widget.Checkbox{
			Label: i18n.T("tournament.entrant.plays", c.Label), Checked: !c.Benched, Disabled: busy || c.Fault != nil && c.Benched,
			TestID: "tournament-plays-" + index, OnChange: func(plays bool) { m.Roster.SetPlays(i, plays) },
		}.UI(),
		widget.TextField{
			Label: i18n.T("tournament.entrant.label", c.Label), HideLabel: true, Value: c.Label,
			TestID: "tournament-label-" + index, OnCommit: func(label string) { m.Roster.Relabel(i, label) },
		}.UI(),
		widget.Button{
			Label: i18n.T("tournament.entrant.source", c.Label), Icon: "code", IconOnly: true, Quiet: true,
			TestID:  "tournament-source-" + index,
			OnClick: func() { common.Visit(m, func() (link.Link, error) { return m.Roster.SourceLink(i) }) },
		}.UI(),
		widget.Button{
			Label: i18n.T("tournament.entrant.remove", c.Label), Icon: "trash", IconOnly: true, Quiet: true, Disabled: busy, Once: true,
			TestID: "tournament-remove-" + index, OnClick: func() { m.Roster.Remove(i) },
		}.UI(),
		widget.Note(about(c)),
		widget.Slot(c.Fault != nil, func() app.UI {
			return app.P().Class("tournament-fault").DataSet("testid", "tournament-fault").Text(i18n.Problem(c.Fault))
		}),
		widget.Slot(c.Edited, func() app.UI {
			return widget.Button{
				Label: i18n.T("tournament.edit.take"), Icon: "edit", Class: "tournament-edit", Disabled: busy,
				TestID: "tournament-take-edit-" + index, OnClick: func() { m.Roster.TakeEdit(i) },
			}.UI()
		}),
	)
}

func about(c model.Card) string {
	parts := []string{c.Rover.Class}
	if helpers := len(c.Rover.Files) - 1; helpers > 0 {
		parts = append(parts, i18n.T("tournament.entrant.helpers", helpers))
	}
	if c.Sample {
		parts = append(parts, i18n.T("tournament.entrant.sample"))
	}
	if c.Spare {
		parts = append(parts, i18n.T("tournament.entrant.spare"))
	}
	if n := len(c.SameCode); n > maxPartners {
		parts = append(parts, i18n.T("tournament.entrant.same-many", n))
	} else if n > 0 {
		parts = append(parts, i18n.T("tournament.entrant.same", strings.Join(c.SameCode, ", ")))
	}
	return strings.Join(parts, " · ")
}
