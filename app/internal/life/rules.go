package life

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/notation"
	"tickwerk/app/internal/widget"
)

// ruleSection is the rule editor. Presets, switches and text are three views of one rule.
func (t *session) ruleSection() app.UI {
	rule := notation.SplitRule(t.status.Rule)
	change := func(edit func(*notation.Rule)) {
		changed := rule
		edit(&changed)
		t.setRule(changed.String())
	}
	switches := func(label, handle string, terms func(*notation.Rule) *notation.Terms) app.UI {
		var buttons []app.UI
		for count, term := range terms(&rule)[:rule.Neighbours()+1] {
			state := widget.Pressed(term != "")
			if len(term) > 1 {
				state = "mixed"
			}
			buttons = append(buttons, widget.Button{
				Label: strconv.Itoa(count), State: state, Disabled: !t.ready, TestID: handle + strconv.Itoa(count),
				OnClick: func() { change(func(r *notation.Rule) { terms(r).Toggle(count) }) },
			}.UI())
		}
		return app.Div().Class("field").Body(app.Span().Class("field-label").Text(i18n.T(label)), group("life-switches", label, buttons...))
	}
	return widget.Section(i18n.T("life.editor.title"), false,
		t.presets(),
		switches("life.editor.birth", "life-birth-", func(r *notation.Rule) *notation.Terms { return &r.Birth }),
		switches("life.editor.survival", "life-survival-", func(r *notation.Rule) *notation.Terms { return &r.Survival }),
		widget.Row(
			widget.Select{
				Label: i18n.T("life.editor.neighbours"), Value: rule.Neighbourhood, Disabled: !t.ready, TestID: "life-neighbourhood",
				Options: []widget.Option{
					{Label: i18n.T("life.editor.moore")}, {Value: "H", Label: i18n.T("life.editor.hexagonal")}, {Value: "V", Label: i18n.T("life.editor.von-neumann")},
				},
				OnChange: func(letter string) { change(func(r *notation.Rule) { r.Neighbourhood = letter }) },
			}.UI(),
			t.numberField("life.editor.states", "life-states", rule.States, 2, 256, func(n int) { change(func(r *notation.Rule) { r.States = n }) }),
		),
		widget.Slot(rule.States > 2, func() app.UI {
			return t.numberField("life.editor.pen", "life-pen", t.hand.pen, 1, rule.States-1, func(state int) { t.hand.pen = state })
		}),
		widget.TextField{Label: i18n.T("life.editor.text"), Value: t.fullRule(), Disabled: !t.ready, TestID: "life-rule", OnCommit: t.setRule}.UI(),
	)
}

func (t *session) presets() app.UI {
	var options []widget.Option
	for _, preset := range t.forms.library.Rules {
		options = append(options, widget.Option{Value: preset.Rule, Label: preset.Name + " (" + preset.Rule + ")"})
	}
	if !slices.ContainsFunc(options, func(o widget.Option) bool { return o.Value == t.status.Rule }) {
		options = append(options, widget.Option{Value: t.status.Rule, Label: i18n.T("life.editor.own")})
	}
	return widget.Select{
		Label: i18n.T("life.editor.presets"), Value: t.status.Rule, Options: options, Disabled: !t.ready, TestID: "life-preset", OnChange: t.setRule,
	}.UI()
}

func (t *session) gridSection() app.UI {
	grid := notation.SplitGrid(t.status.Grid)
	shapes := make([]widget.Option, len(notation.Shapes))
	for i, shape := range notation.Shapes {
		shapes[i] = widget.Option{Value: string(shape), Label: i18n.T(string(shape))}
	}
	return widget.Section(i18n.T("life.shape.title"), false,
		widget.Select{
			Label: i18n.T("life.shape.label"), Value: string(grid.Shape), Options: shapes, Disabled: !t.ready, TestID: "life-shape",
			OnChange: func(shape string) { t.setGrid(grid.As(notation.Shape(shape), 100, 64)) },
		}.UI(),
		widget.Note(i18n.T(string(grid.Shape)+".hint")),
		widget.Row(t.gridFields(grid)...),
	)
}

func (t *session) gridFields(grid notation.Grid) (fields []app.UI) {
	add := func(label, handle string, value, least, most int, edit func(*notation.Grid, int)) {
		fields = append(fields, t.numberField(label, handle, value, least, most, func(n int) {
			changed := grid
			edit(&changed, n)
			t.setGrid(changed)
		}))
	}
	if grid.Width > 0 {
		add("life.shape.width", "life-width", grid.Width, 1, longestSide, func(g *notation.Grid, n int) { g.Width = n })
	}
	if grid.Height > 0 && grid.Shape != notation.Sphere {
		add("life.shape.height", "life-height", grid.Height, 1, longestSide, func(g *notation.Grid, n int) { g.Height = n })
	}
	if grid.Shape == notation.Torus && grid.ShiftY == 0 {
		add("life.shape.shift", "life-shift", grid.ShiftX, -grid.Width, grid.Width, func(g *notation.Grid, n int) { g.ShiftX = n })
	}
	return fields
}

func (t *session) setGrid(grid notation.Grid) { t.setRule(t.status.Rule + grid.String()) }
