package arena

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/lineup"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// The most that the form offers for a rock's water, and for the share of hills or rocks in per cent.
const (
	mostWater = 9999
	mostShare = 60
)

func (d *desk) mapPage() []app.UI {
	p, own := &d.painter, d.lineup.Map.Record != nil
	var palette []app.UI
	for i, b := range brushes {
		palette = append(palette, choice("", "arena-brush-"+b.name, func() { p.brush = i },
			board.Swatch(b.cell, b.sign), app.Span().Text(i18n.T("arena.brush."+b.name)),
		).Aria("pressed", string(widget.Pressed(i == p.brush))))
	}
	text := p.text
	if p.draft != "" {
		text = p.draft
	}
	return []app.UI{
		app.Div().Class("arena-with-tool").Body(
			d.mapChoice("arena-map-choice"),
			tool(i18n.T("arena.paint.new"), "plus", "arena-new-map", false, d.newMap),
			d.undoButton("arena-map-undo"),
		),
		app.Div().Class("arena-palette").Role("group").Aria("label", i18n.T("arena.paint.brushes")).Body(palette...),
		widget.Note(i18n.T("arena.paint.how")),
		widget.Row(
			number("arena.paint.width", "arena-width", p.terrain.Width(), 1, arena.MaxMapSide, func(n int) { d.resizeMap(n, p.terrain.Height()) }),
			number("arena.paint.height", "arena-height", p.terrain.Height(), 1, arena.MaxMapSide, func(n int) { d.resizeMap(p.terrain.Width(), n) }),
		),
		widget.Slot(brushes[p.brush].token == "G", func() app.UI {
			return number("arena.paint.water", "arena-water", p.water, 0, mostWater, func(n int) { p.water = n })
		}),
		widget.Row(
			widget.FileButton{Label: i18n.T("arena.paint.open"), OnFiles: d.openFiles}.UI(),
			action(i18n.T("arena.paint.save"), "download", "arena-save-map", d.downloadMap),
			action(i18n.T("arena.paint.share"), "link", "arena-share-map", d.shareMap),
			action(i18n.T("arena.paint.rename"), "edit", "arena-rename-map", d.askForMapName),
			widget.Button{Label: i18n.T("arena.paint.delete"), Icon: "trash", Disabled: !own, TestID: "arena-delete-map", OnClick: d.deleteMap}.UI(),
		),
		widget.Section(i18n.T("arena.paint.generate"), false, d.landscapeForm()...).DataSet("testid", "arena-generator"),
		widget.Section(i18n.T("arena.paint.text"), false,
			&textArea{Label: i18n.T("arena.paint.legend"), Text: text, Code: true, TestID: "arena-map-text", OnInput: d.typeMap},
			app.P().Class(widget.When(p.remark != "", "callout")).Role("status").DataSet("testid", "arena-map-remark").Text(p.remark),
		).DataSet("testid", "arena-map-source"),
	}
}

func number(labelKey, testID string, value, least, most int, set func(int)) app.UI {
	return widget.NumberField{
		Label: i18n.T(labelKey), Value: value, Min: least, Max: most, TestID: testID, OnChange: set, OnRefuse: refuse,
	}.UI()
}

func (d *desk) landscapeForm() []app.UI {
	l := &d.painter.landscape
	return []app.UI{
		widget.Row(
			number("arena.paint.hills", "arena-hills", l.Hills, 0, mostShare, func(n int) { l.Hills = n }),
			number("arena.paint.rocks", "arena-rocks", l.Rocks, 0, mostShare, func(n int) { l.Rocks = n }),
			number("arena.paint.starts", "arena-starts", l.Starts, 0, arena.MaxSeats, func(n int) { l.Starts = n }),
		),
		widget.Checkbox{Label: i18n.T("arena.paint.symmetric"), Checked: l.Symmetric, TestID: "arena-symmetric", OnChange: func(on bool) { l.Symmetric = on }}.UI(),
		widget.SeedField(l.Seed, "arena-map-seed", refuse, func(seed uint64) {
			l.Seed = seed
			d.generateMap()
		}),
		widget.Row(action(i18n.T("arena.paint.from-seed"), "map", "arena-generate", d.generateMap)),
	}
}

// setMapText changes the map. One that is not the user's own is copied first.
func (d *desk) setMapText(text string) bool {
	return d.rearrange(func(l *lineup.Lineup) error {
		if _, _, err := arena.ParseMap(text); err != nil {
			return err
		}
		if title := d.mapTitle(); l.Map.Record == nil && title != l.Map.Name {
			l.Map.Name = i18n.T("arena.paint.copy-name", title)
		}
		l.Map.Text = text
		page.Tab().Store.Save(d.garage.KeepMap(&l.Map))
		return nil
	})
}

// beginMap makes a map the match's without touching the one that was. It is stored once it is painted on.
func (d *desk) beginMap(name string, m *arena.Map) {
	d.rearrange(func(l *lineup.Lineup) error {
		l.Map = lineup.Map{File: arena.File{Name: name, Text: m.String()}}
		return nil
	})
}

func (d *desk) newMap() {
	if m, err := arena.NewMap(20, 18); !d.refused(err) {
		d.beginMap(i18n.T("arena.paint.new"), m)
	}
}

func (d *desk) generateMap() {
	l := d.painter.landscape
	l.Width, l.Height = d.painter.terrain.Width(), d.painter.terrain.Height()
	if m, err := arena.GenerateMap(l); !d.refused(err) {
		d.beginMap(i18n.T("arena.paint.generated-name", l.Seed), m)
	}
}

func (d *desk) resizeMap(width, height int) {
	if m, err := d.painter.terrain.Resized(width, height); !d.refused(err) {
		d.setMapText(d.painter.written(m))
	}
}

// typeMap follows the text as it is typed, for as long as it is a map.
func (d *desk) typeMap(text string) {
	p := &d.painter
	_, warnings, err := arena.ParseMap(text)
	if err != nil {
		p.draft, p.remark = text, i18n.Problem(err)
		d.redraw()
		return
	}
	d.setMapText(text)
	p.draft, p.remark = "", ""
	if len(warnings) > 0 {
		p.remark = i18n.Problem(warnings[0])
	}
}

func (d *desk) askForMapName() {
	name := d.mapTitle()
	questions := []question{{label: i18n.T("arena.paint.name"), testID: "arena-map-name", answer: &name}}
	d.askForm(i18n.T("arena.paint.rename"), "", i18n.T("arena.rovers.accept"), questions, func() error {
		if name = strings.TrimSpace(name); name != "" {
			m := &d.lineup.Map
			if m.Name = name; m.Record != nil {
				m.Record.Name = name
			}
			page.Tab().Store.Save(d.garage.KeepMap(m))
			d.claim()
		}
		return nil
	})
}

func (d *desk) deleteMap() {
	m := d.lineup.Map
	page.Tab().Store.Trash(m.Record)
	d.garage.DropMap(m.Record)
	d.rearrange(func(l *lineup.Lineup) error { l.Map = d.garage.First().Map; return nil })
	d.alsoUndo(func() { page.Tab().Store.Save(d.garage.KeepMap(&m)) })
	d.tellUndoable(i18n.T("arena.screen.deleted", m.Record.Name))
}
