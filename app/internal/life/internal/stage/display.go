package stage

import (
	"math/big"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/canvas"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/model"
	"tickwerk/wasm_exec/protocol"
)

const (
	generationID = "life-generation"
	populationID = "life-population"
	cellID       = "life-cell"
	fateID       = "life-fate"
	summaryID    = "life-summary"
	historyID    = "life-history"
)

// Display is the part of a mounted stage that changes without a render: the canvas and the read-outs.
type Display struct {
	m       *model.Model
	element app.Value
	canvas  *canvas.Canvas
	stops   browser.Stops

	generation, population, cell, fate, summary, lesson *control.Live

	history app.Value // holds Undo and Redo, which an embedded page lacks
	enabled [2]bool
}

// Mount connects the stage's elements, which must be in the page, to the model.
func Mount(m *model.Model) *Display {
	element := app.Window().GetElementByID(control.CanvasID)
	d := &Display{
		m: m, element: element, canvas: canvas.New(element),
		generation: control.NewLive(generationID), population: control.NewLive(populationID),
		cell: control.NewLive(cellID), fate: control.NewLive(fateID),
		summary: control.NewLive(summaryID), lesson: control.NewLive(control.LessonID),
		history: app.Window().GetElementByID(historyID), enabled: [2]bool{true, true},
	}
	d.ShowHistory()
	readColours := func() { m.View.SetColours(d.canvas.ReadColours()) }
	readColours()
	d.stops.Add(
		browser.OnResize(element, func(float64, float64) { m.View.Resized() }),
		browser.Watch("(prefers-color-scheme: dark)", readColours),
	)
	return d
}

// Release frees the listeners and the pixels.
func (d *Display) Release() {
	d.stops.StopAll()
	d.canvas.Release()
}

// Measure returns the size that a picture needs.
func (d *Display) Measure() protocol.LifeCanvas { return d.canvas.Measure() }

// ShowMoment writes the generation and the population, and keeps Undo and Redo up to date.
func (d *Display) ShowMoment(moment protocol.LifeMoment) {
	write := func(readout *control.Live, n *big.Int) {
		exact := n.String()
		readout.SetAttribute("data-value", exact)
		readout.SetAttribute("title", i18n.Number(exact))
		readout.SetText(control.Figure(n))
	}
	write(d.generation, moment.Generation)
	write(d.population, moment.Population)
	d.ShowHistory()
}

// ShowHistory enables or disables Undo and Redo.
func (d *Display) ShowHistory() {
	if possible := [...]bool{d.m.Editor.CanUndo(), d.m.Editor.CanRedo()}; possible != d.enabled && d.history.Truthy() {
		d.enabled = possible
		for i, on := range possible {
			d.history.Get("children").Index(i).Set("disabled", !on)
		}
	}
}

// ShowFrame draws a picture, and explains the cell that the visitor points at.
func (d *Display) ShowFrame(frame model.Frame) {
	d.canvas.Draw(frame)
	place, sentence, verdict := "", "", ""
	if frame.Fate != nil {
		place, sentence = describeFate(&d.m.Board.Status().Rule, frame.Fate)
		verdict = frame.Fate.Verdict[strings.LastIndexByte(frame.Fate.Verdict, '.')+1:]
	}
	d.cell.SetText(place)
	d.fate.SetText(sentence)
	d.fate.SetAttribute("data-value", verdict)
	if verdict != "" && !d.lesson.Element.Truthy() { // the panel comes later than the stage
		d.lesson = control.NewLive(control.LessonID)
	}
	d.lesson.SetAttribute("data-verdict", verdict)
	if frame.Announce {
		text := i18n.T("life.board.summary", control.Figure(frame.Generation), control.Figure(frame.Population))
		if frame.Fate != nil && frame.Cursor != nil {
			text = place + ". " + sentence + " " + text
		}
		d.summary.SetText(text)
	}
}

func describeFate(rule *protocol.LifeRule, fate *protocol.LifeFate) (place, sentence string) {
	place = i18n.T("life.cell.place", control.Figure(fate.Cell.X), control.Figure(fate.Cell.Y), control.StateName(rule, int(fate.State)))
	args := make([]any, len(fate.Args))
	for i, arg := range fate.Args {
		args[i] = arg
	}
	if sentence = i18n.T(fate.Verdict, args...); len(rule.Palette) > 0 && fate.Next != fate.State {
		sentence += " " + i18n.T("life.cell.next", control.StateName(rule, int(fate.Next)))
	}
	return place, sentence
}
