package matchtab

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

func rulesChoice(v *view.View) app.UI {
	list := widget.Select{
		Label: i18n.T("arena.numbers.set"), Value: v.Lineup().Rules.Name, TestID: "arena-rules", OnChange: v.Match.SetRules,
	}
	for _, name := range arena.RuleSetNames() {
		label := i18n.T("arena.numbers.name." + name)
		if name == list.Value && v.Match.NumbersChanged() {
			label = i18n.T("arena.numbers.changed", label)
		}
		list.Options = append(list.Options, widget.Option{Value: name, Label: label})
	}
	return list.UI()
}

// rulesSection renders its many fields only once it has been unfolded, so that the screen starts sooner.
type rulesSection struct {
	app.Compo
	View     *view.View
	Revision int

	unfolded bool
}

func (s *rulesSection) Render() app.UI {
	var form []app.UI
	if s.unfolded {
		form = rulesForm(s.View)
	}
	return widget.Section(i18n.T("arena.numbers.title"), false, form...).OnToggle(func(app.Context, app.Event) { s.unfolded = true })
}

// rulesForm has a field for each of the rule set's numbers, and a checkbox for each of its switches.
func rulesForm(v *view.View) []app.UI {
	rules := v.Lineup().Rules
	var switches, fields []app.UI
	for i, number := range rules.Numbers() {
		key, testID, value := "arena.number."+number.Key, "arena-number-"+number.Key, *number.Value
		if number.IsSwitch() {
			switches = append(switches, widget.Checkbox{
				Label: i18n.T(key), Checked: value == 1, Disabled: v.Lineup().Mission != "", TestID: testID,
				OnChange: func(bool) { v.Match.SetNumber(i, 1-value) },
			}.UI())
		} else {
			fields = append(fields, v.Number(key, testID, value, number.Min, number.Max, func(n int) { v.Match.SetNumber(i, n) }))
		}
	}
	return []app.UI{
		widget.Note(i18n.T("arena.numbers.about." + rules.Name)),
		app.Div().Body(switches...),
		app.Div().Class("arena-pair").Body(fields...),
		widget.Row(widget.Button{
			Label: i18n.T("arena.numbers.reset"), Icon: "reset", Disabled: !v.Match.NumbersChanged(), TestID: "arena-reset-numbers",
			OnClick: func() { v.Match.SetRules(rules.Name) },
		}.UI()),
	}
}
