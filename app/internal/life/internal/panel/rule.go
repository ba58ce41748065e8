package panel

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// rule is the rule editor. Presets, switches and text are three views of one rule.
func rule(m *model.Model) []app.UI {
	status := m.Board.Status()
	return []app.UI{
		presets(m),
		widget.Slot(status.Rule.Counts != nil, func() app.UI { return counts(m, status.Rule.Counts) }),
		widget.Slot(status.Rule.CanHistory, func() app.UI {
			return widget.Checkbox{
				Label: i18n.T("life.editor.history"), Checked: status.Rule.HasHistory, TestID: "life-history", OnChange: m.Rules.SetHistory,
			}.UI()
		}),
		widget.TextField{
			Label: i18n.T("life.editor.text"), Value: status.FullRule(), Disabled: !m.Board.Ready(), TestID: "life-rule",
			OnCommit: m.Rules.SetText,
		}.UI(),
	}
}

func presets(m *model.Model) app.UI {
	chosen := m.Board.Status().Rule.Text
	var options []widget.Option
	for _, preset := range m.Rules.Presets() {
		label := preset.Name
		if preset.Rule != preset.Name {
			label += " (" + control.RuleName(preset.Rule) + ")"
		}
		options = append(options, widget.Option{Value: preset.Rule, Label: label})
	}
	if !slices.ContainsFunc(options, func(o widget.Option) bool { return o.Value == chosen }) {
		options = append(options, widget.Option{Value: chosen, Label: i18n.T("life.editor.own")})
	}
	return widget.Select{
		Label: i18n.T("life.editor.presets"), Value: chosen, Options: options, Disabled: !m.Board.Ready(), TestID: "life-preset",
		OnChange: m.Rules.Pick,
	}.UI()
}

// counts edits a rule that goes by the number of live neighbours.
func counts(m *model.Model, shown *protocol.LifeCounts) app.UI {
	switches := func(label, handle string, terms func(*protocol.LifeCounts) *protocol.LifeTerms) app.UI {
		var buttons []app.UI
		for count, term := range terms(shown)[:shown.Neighbours+1] {
			state := widget.Pressed(term != "")
			if len(term) > 1 {
				state = "mixed"
			}
			buttons = append(buttons, widget.Button{
				Label: strconv.Itoa(count), State: state, TestID: handle + strconv.Itoa(count),
				OnClick: func() { m.Rules.ChangeCounts(func(c *protocol.LifeCounts) { terms(c).Toggle(count) }) },
			}.UI())
		}
		caption := app.Span().Class("field-label").Text(i18n.T(label))
		return app.Div().Class("field").Body(caption, control.Group("life-switches", label, buttons...))
	}
	neighbours := widget.Select{
		Label: i18n.T("life.editor.neighbours"), Value: strconv.Itoa(shown.Neighbours), TestID: "life-neighbourhood",
		Options: []widget.Option{
			{Value: "8", Label: i18n.T("life.editor.moore")},
			{Value: "6", Label: i18n.T("life.editor.hexagonal")},
			{Value: "4", Label: i18n.T("life.editor.von-neumann")},
		},
		OnChange: func(digit string) {
			m.Rules.ChangeCounts(func(c *protocol.LifeCounts) { c.Neighbours = int(digit[0] - '0') })
		},
	}
	setStates := func(states int) { m.Rules.ChangeCounts(func(c *protocol.LifeCounts) { c.States = states }) }
	return widget.Stack(
		switches("life.editor.birth", "life-birth-", func(c *protocol.LifeCounts) *protocol.LifeTerms { return &c.Birth }),
		switches("life.editor.survival", "life-survival-", func(c *protocol.LifeCounts) *protocol.LifeTerms { return &c.Survival }),
		widget.Row(neighbours.UI(), control.NumberField(m, "life.editor.states", "life-states", shown.States, 2, 256, setStates)),
	)
}

// shapes lists the shapes of grids, the everyday ones first.
var shapes = []protocol.LifeShape{
	protocol.LifePlane, protocol.LifeTorus, protocol.LifeWalled, protocol.LifeTube, protocol.LifeKlein, protocol.LifeCross, protocol.LifeSphere,
}

func grid(m *model.Model) []app.UI {
	shown := m.Board.Status().Grid
	options := make([]widget.Option, len(shapes))
	for i, shape := range shapes {
		options[i] = widget.Option{Value: string(shape), Label: i18n.T(string(shape))}
	}
	return []app.UI{
		widget.Select{
			Label: i18n.T("life.shape.label"), Value: string(shown.Shape), Options: options, Disabled: !m.Board.Ready(), TestID: "life-shape",
			OnChange: func(shape string) {
				m.Rules.ChangeGrid(func(g *protocol.LifeGrid) { *g = g.As(protocol.LifeShape(shape), 100, 64) })
			},
		}.UI(),
		widget.Note(i18n.T(string(shown.Shape) + ".hint")),
		widget.Row(gridFields(m, shown)...),
	}
}

func gridFields(m *model.Model, shown protocol.LifeGrid) []app.UI {
	field := func(present bool, label, handle string, least, most int, number func(*protocol.LifeGrid) *int) app.UI {
		return widget.Slot(present, func() app.UI {
			return control.NumberField(m, label, handle, *number(&shown), least, most, func(n int) {
				m.Rules.ChangeGrid(func(g *protocol.LifeGrid) { *number(g) = n })
			})
		})
	}
	return []app.UI{
		field(shown.Width > 0, "life.shape.width", "life-width", 1, model.LongestSide,
			func(g *protocol.LifeGrid) *int { return &g.Width }),
		field(shown.Height > 0 && shown.Shape != protocol.LifeSphere, "life.shape.height", "life-height", 1, model.LongestSide,
			func(g *protocol.LifeGrid) *int { return &g.Height }),
		field(shown.Shape == protocol.LifeTorus && shown.ShiftY == 0, "life.shape.shift", "life-shift", -shown.Width, shown.Width,
			func(g *protocol.LifeGrid) *int { return &g.ShiftX }),
	}
}
