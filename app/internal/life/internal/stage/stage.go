// Package stage is the board as it is shown: the toolbar, the canvas and all that floats above it.
package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/internal/gesture"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/widget"
)

// Render returns the parts of the stage.
func Render(m *model.Model) []app.UI {
	return []app.UI{toolbar(m), widget.Slot(hasPalette(m), func() app.UI { return palette(m) }), board(m)}
}

// RenderBare returns a board that can only be looked at.
func RenderBare(m *model.Model) app.UI {
	return app.Div().Class("life-board").Body(
		app.Canvas().ID(control.CanvasID).Role("img").Aria("label", i18n.T("life.board.label")).
			DataSet("testid", "life-canvas").DataSet("tool", string(gesture.Look)),
		summary(),
		app.Div().Class("life-bottom").Body(widget.Slot(m.Tasks.Shown() != nil, func() app.UI { return taskBar(m) })),
	)
}

// RenderCounts returns the read-outs of generation and population.
func RenderCounts() app.HTMLDiv {
	return app.Div().Class("life-counts").Body(
		readout("life.board.generation", generationID),
		readout("life.board.population", populationID),
	)
}

func summary() app.UI {
	return app.P().Class("unseen").ID(summaryID).Role("status").DataSet("testid", "life-summary")
}

func board(m *model.Model) app.UI {
	status := m.Board.Status()
	return app.Div().Class("life-board").Body(
		app.Canvas().ID(control.CanvasID).TabIndex(0).Role("application").
			Aria("label", i18n.T("life.board.label")).Aria("describedby", "life-instructions").
			DataSet("testid", "life-canvas").DataSet("tool", string(m.Tools.Tool())),
		app.P().Class("unseen").ID("life-instructions").Text(i18n.T("life.board.instructions")),
		summary(),
		app.Div().Class("life-top").Body(
			caption(m),
			widget.Slot(m.Stamp.Held(), func() app.UI { return stampBar(m) }),
			widget.Slot(!m.Stamp.Held() && status.Selection != nil, func() app.UI { return selectionBar(m) }),
			RenderCounts().Class("life-chip"),
		),
		app.Div().Class("life-bottom").Body(
			app.Div().Class("life-chip life-inspector").Body(
				app.Span().Class("field-label").ID(cellID).DataSet("testid", "life-cell"),
				app.Span().ID(fateID).DataSet("testid", "life-fate"),
			),
			viewButtons(m),
			widget.Slot(m.Tasks.Shown() != nil, func() app.UI { return taskBar(m) }),
		),
	)
}

func caption(m *model.Model) app.UI {
	status := m.Board.Status()
	name, details := i18n.T("life.board.starting"), ""
	if m.Board.Ready() {
		name, details = m.Keeper.Name(), control.RuleName(status.Rule.Text)+" · "+control.GridName(status.Grid)
	}
	return app.Div().Class("life-chip life-caption").Body(
		app.Span().Class("readout-value").DataSet("testid", "life-source").DataSet("value", status.About.Source).Text(name),
		app.Span().Class("field-label").DataSet("testid", "life-setup").DataSet("value", status.FullRule()).Text(details),
	)
}

func readout(label, id string) app.UI {
	return app.Div().Class("readout").Body(
		app.Span().Class("field-label").Text(i18n.T(label)),
		app.Span().Class("readout-value").ID(id).DataSet("testid", id),
	)
}
