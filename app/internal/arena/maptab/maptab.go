// Package maptab is the arena's Map tab: the brushes, the map's size and text, and the generator. The stage takes the strokes.
package maptab

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// The most that the form offers for a rock's water, and for the share of hills or rocks in per cent.
const (
	mostWater = 9999
	mostShare = 60
)

// Page renders the tab.
func Page(v *view.View) []app.UI {
	p, l := v.Painter, v.Lineup()
	width, height := p.Size()
	how, remark := i18n.T("arena.paint.how"), ""
	if l.Mission != "" {
		how = i18n.T("arena.paint.mission")
	} else if p.HasParts() {
		how += " " + i18n.T("arena.paint.parts")
	}
	if err := v.Maps.Remark(); err != nil {
		remark = i18n.Problem(err)
	}
	return []app.UI{
		app.Div().Class("arena-with-tool").Body(append([]app.UI{
			v.MapChoice("arena-map-choice"), view.Tool(i18n.T("arena.paint.new"), "plus", "arena-new-map", false, v.Maps.New),
		}, v.UndoRedo("arena-map")...)...),
		palette(p),
		widget.Note(how),
		widget.Row(
			v.Number("arena.paint.width", "arena-width", width, 1, arena.MaxMapSide, func(n int) { v.Maps.Resize(n, height) }),
			v.Number("arena.paint.height", "arena-height", height, 1, arena.MaxMapSide, func(n int) { v.Maps.Resize(width, n) }),
		),
		widget.Slot(model.Brushes[p.Brush()].Token == model.RockToken, func() app.UI {
			return v.Number("arena.paint.water", "arena-water", p.Water(), 0, mostWater, p.SetWater)
		}),
		widget.Row(
			widget.FileButton{Label: i18n.T("arena.paint.open"), OnFiles: v.OpenFiles}.UI(),
			view.Action(i18n.T("arena.paint.save"), "download", "arena-save-map", func() { v.Sharing.Download(v.Sharing.Map()) }),
			view.Action(i18n.T("arena.paint.share"), "link", "arena-share-map", func() { v.Share(v.Sharing.Map()) }),
			view.Action(i18n.T("arena.paint.rename"), "edit", "arena-rename-map", func() { askForName(v) }),
			widget.Button{
				Label: i18n.T("arena.paint.delete"), Icon: "trash", Disabled: l.Map.Record == nil,
				TestID: "arena-delete-map", OnClick: v.Maps.Delete,
			}.UI(),
		),
		widget.Section(i18n.T("arena.paint.generate"), false, generator(v)...).DataSet("testid", "arena-generator"),
		widget.Section(i18n.T("arena.paint.text"), false,
			&widget.TextArea{
				Label: i18n.T("arena.paint.legend"), Text: v.Maps.Text(), Code: true, ReadOnly: l.Mission != "",
				TestID: "arena-map-text", OnInput: v.Maps.Type,
			},
			app.P().Class(widget.When(remark != "", "callout")).Role("status").DataSet("testid", "arena-map-remark").Text(remark),
		).DataSet("testid", "arena-map-source"),
	}
}

func palette(p *model.Painter) app.UI {
	var buttons []app.UI
	for i, brush := range model.Brushes {
		button := view.Choice("", "arena-brush-"+brush.Name, func() { p.SetBrush(i) },
			board.Swatch(brush.Sample, board.SignOf(brush.Token)), app.Span().Text(i18n.T("arena.brush."+brush.Name)),
		)
		buttons = append(buttons, button.Aria("pressed", string(widget.Pressed(i == p.Brush()))))
	}
	return app.Div().Class("arena-palette").Role("group").Aria("label", i18n.T("arena.paint.brushes")).Body(buttons...)
}

func generator(v *view.View) []app.UI {
	l := v.Maps.Landscape()
	number := func(key, testID string, value *int, most int) app.UI {
		return v.Number(key, testID, *value, 0, most, func(n int) {
			*value = n
			v.Maps.SetLandscape(l)
		})
	}
	return []app.UI{
		widget.Row(
			number("arena.paint.hills", "arena-hills", &l.Hills, mostShare),
			number("arena.paint.rocks", "arena-rocks", &l.Rocks, mostShare),
			number("arena.paint.starts", "arena-starts", &l.Starts, arena.MaxSeats),
		),
		widget.Checkbox{Label: i18n.T("arena.paint.symmetric"), Checked: l.Symmetric, TestID: "arena-symmetric", OnChange: func(on bool) {
			l.Symmetric = on
			v.Maps.SetLandscape(l)
		}}.UI(),
		widget.SeedField(l.Seed, "arena-map-seed", v.Refuse, func(seed uint64) {
			l.Seed = seed
			v.Maps.SetLandscape(l)
			v.Maps.Generate()
		}),
		widget.Row(view.Action(i18n.T("arena.paint.from-seed"), "map", "arena-generate", v.Maps.Generate)),
	}
}

func askForName(v *view.View) {
	v.Prompt(widget.Prompt{
		Title: i18n.T("arena.paint.rename"), Confirm: i18n.T("arena.rovers.accept"), OnConfirm: v.Maps.Rename,
		Label: i18n.T("arena.paint.name"), Value: model.MapTitle(v.Lineup().Map), FieldTestID: "arena-map-name",
	})
}
