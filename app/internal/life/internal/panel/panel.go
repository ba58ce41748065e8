// Package panel is the side panel of the Life screen, with one function for each section.
package panel

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// Render returns the sections.
func Render(m *model.Model) []app.UI {
	if !m.Layout.HasPanel() {
		return nil
	}
	return []app.UI{
		about(m), lesson(m), insight(m), newBoard(m),
		folded(m, "life.editor.title", rule), folded(m, "life.shape.title", grid),
		folded(m, "life.search.section", searches), folded(m, "life.save.title", save), folded(m, "life.options.title", options),
	}
}

// folded is a section that starts closed. It has no body before there has been a board.
func folded(m *model.Model, title string, body func(*model.Model) []app.UI) app.UI {
	if m.Board.Status().Rule.Text == "" {
		return widget.Section(i18n.T(title), false)
	}
	return widget.Section(i18n.T(title), false, body(m)...)
}

// about shows what the file or the library says about the board.
func about(m *model.Model) app.UI {
	about := m.Board.Status().About
	var parts []app.UI
	if about.Pattern != "" {
		parts = append(parts, app.P().Text(model.ClassicText(about.Pattern)))
	}
	for _, fact := range [][2]string{{"life.about.file", about.Source}, {"life.about.author", about.Author}} {
		if fact[1] != "" {
			parts = append(parts, widget.Note(i18n.T(fact[0], fact[1])))
		}
	}
	if len(about.Comments) > 0 {
		comments := app.Text(strings.Join(about.Comments, "\n"))
		parts = append(parts, control.Group("life-comments", "life.about.comments", comments).TabIndex(0))
	}
	return widget.Slot(len(parts) > 0, func() app.UI {
		return widget.Section(m.Keeper.Name(), true, parts...).DataSet("testid", "life-about")
	})
}

func newBoard(m *model.Model) app.UI {
	density := m.Settings.Value(model.Density)
	files := widget.FileButton{
		Label: i18n.T("life.open.file"), Multiple: true, TestID: "life-open",
		OnFiles: func(files []browser.File) { control.OpenFiles(m, files) },
	}
	return widget.Section(i18n.T("life.new.title"), true,
		widget.Row(
			control.Button(m, "life.new.clear", "trash", "life-clear", m.Opener.OpenEmpty),
			control.Button(m, "life.new.fill", "dice", "life-fill", m.Editor.Fill),
		),
		widget.Slider{
			Label: i18n.T("life.new.density"), Text: i18n.T("life.new.percent", density), TestID: "life-density",
			Value: density, Min: model.Density.Min, Max: model.Density.Max,
			OnInput: func(percent int) { m.Settings.Set(model.Density, percent) },
		}.UI(),
		widget.Row(
			app.Div().Class("slot").ID(control.FileInputID).Body(files.UI()),
			control.Button(m, "life.edit.paste", control.PasteIcon, "life-paste", func() { paste(m) }),
		),
	)
}

// paste reads the clipboard. Where the browser does not allow that, a text box takes the paste.
func paste(m *model.Model) {
	browser.Paste(func(text string, err error) {
		if err == nil && text != "" {
			m.Opener.HoldText(text)
		} else {
			m.Layout.OpenDialog(model.PasteDialog)
		}
	})
}

func save(m *model.Model) []app.UI {
	file := func(label string, format protocol.LifeFormat) app.UI {
		return control.Button(m, label, "", "life-save-"+string(format), func() { m.Exporter.Download(format) })
	}
	picture := func(label string, format protocol.LifeFormat) app.UI {
		return control.Button(m, label, "", "life-save-"+string(format), func() { m.Exporter.DownloadPicture(format) })
	}
	return []app.UI{
		widget.TextField{
			Label: i18n.T("life.save.name"), Value: m.Keeper.Name(), Disabled: !m.Board.Ready(), TestID: "life-board-name",
			OnCommit: m.Keeper.Rename,
		}.UI(),
		widget.Note(i18n.T("life.save.automatic")),
		widget.Row(
			control.Button(m, "life.keep.button", "things", "life-keep", func() { m.Layout.OpenDialog(model.KeepDialog) }),
			control.Button(m, "life.save.copy", "copy", "life-copy-all", m.Editor.Copy),
		),
		app.H3().Text(i18n.T("life.save.files")),
		widget.Row(
			file("life.save.rle", protocol.LifeRLE), file("life.save.macrocell", protocol.LifeMacrocell),
			file("life.save.plaintext", protocol.LifePlaintext), file("life.save.life106", protocol.LifeLife106),
		),
		app.H3().Text(i18n.T("life.save.pictures")),
		widget.Row(
			picture("life.save.png", protocol.LifePNG), picture("life.save.svg", protocol.LifeSVG),
			control.Button(m, "life.save.gif", "", "life-film", m.Exporter.ShowFilm),
		),
		widget.Note(i18n.T("life.save.pictures-hint")),
	}
}

func options(m *model.Model) []app.UI {
	memory := m.Settings.Memory()
	return []app.UI{
		app.Div().Body(
			control.Checkbox(m, "life.options.grid-lines", "life-grid-lines", model.GridLines),
			control.Checkbox(m, "life.options.copies", "life-copies", model.Copies),
		),
		widget.TextField{
			Label: i18n.T("life.options.step-size"), Value: m.Player.StepSize().String(), TestID: "life-step-size",
			OnCommit: m.Player.SetStepSize,
		}.UI(),
		control.NumberField(m, "life.options.memory", "life-memory", m.Settings.Value(memory), memory.Min, memory.Max, m.Settings.SetMemory),
		widget.Row(
			control.Button(m, "life.keys.title", control.KeysIcon, "life-keys", func() { m.Layout.OpenDialog(model.KeysDialog) }),
			widget.LinkButton(i18n.T("life.options.help"), "help", "#/help?page=life"),
		),
	}
}
