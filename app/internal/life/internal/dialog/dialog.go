// Package dialog holds the dialogs of the Life screen.
package dialog

import (
	"math/big"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/internal/keyboard"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

const pastedID = "life-pasted"

var dialogs = map[model.Dialog]func(*model.Model) app.UI{
	model.LibraryDialog: library,
	model.PasteDialog:   paste,
	model.ChoiceDialog:  choice,
	model.KeepDialog:    keep,
	model.FilmDialog:    film,
	model.KeysDialog:    keys,
	model.CrashDialog:   crash,
}

// Render returns the dialog that is open, in a place that is always there.
func Render(m *model.Model) app.UI {
	render := dialogs[m.Layout.Dialog()]
	return widget.Slot(render != nil, func() app.UI { return render(m) })
}

func paste(m *model.Model) app.UI {
	take := func(use func(string)) func() {
		return func() {
			m.Layout.CloseDialog()
			use(app.Window().GetElementByID(pastedID).Get("value").String())
		}
	}
	return widget.Dialog{
		Title: i18n.T("life.edit.paste"), OnClose: m.Layout.CloseDialog,
		Body: []app.UI{app.Label().Class("field").Body(
			app.Span().Class("field-label").Text(i18n.T("life.open.paste-here")),
			app.Textarea().ID(pastedID).Rows(8).AutoFocus(true).Attr("spellcheck", "false").DataSet("testid", "life-pasted"),
		)},
		Actions: []app.UI{
			control.Choice("life.library.stamp", "life-stamp-pasted", false, take(m.Opener.HoldText)),
			control.Choice("life.stamp.open", "life-open-pasted", true, take(m.Opener.OpenText)),
		},
	}.UI()
}

func choice(m *model.Model) app.UI {
	var buttons []app.UI
	for _, name := range m.Opener.Choices() {
		button := widget.Button{Label: name, Icon: "open", TestID: "life-choice", OnClick: func() { m.Opener.Choose(name) }}
		buttons = append(buttons, button.UI().DataSet("value", name))
	}
	return widget.Dialog{
		Title: i18n.T("life.open.choose"), OnClose: m.Opener.ChooseNone,
		Body: []app.UI{app.P().Text(i18n.T("life.open.choices", len(buttons))), app.Div().Class("life-choices").Body(buttons...)},
	}.UI()
}

func keep(m *model.Model) app.UI {
	return widget.Prompt{
		Title: i18n.T("life.keep.button"), Label: i18n.T("life.keep.name"), Value: m.Keeper.Name(),
		Note: i18n.T("life.keep.hint"), Confirm: i18n.T("life.keep.save"),
		TestID: "life-keeping", FieldTestID: "life-name", ConfirmTestID: "life-keep-save", OnClose: m.Layout.CloseDialog,
		OnConfirm: func(name string) error {
			m.Library.Keep(name)
			return nil
		},
	}.UI()
}

func film(m *model.Model) app.UI {
	form := m.Exporter.Film()
	field := func(label, handle string, number func(*protocol.LifeRange) **big.Int) app.UI {
		return widget.TextField{
			Label: i18n.T(label), Value: (*number(&form.Range)).String(), Disabled: form.OnePeriod, TestID: handle,
			OnCommit: func(text string) {
				m.Exporter.SetFilmGeneration(text, func(r *protocol.LifeRange, n *big.Int) { *number(r) = n })
			},
		}.UI()
	}
	return widget.Dialog{
		Title: i18n.T("life.film.title"), OnClose: m.Layout.CloseDialog,
		Body: []app.UI{
			widget.Checkbox{
				Label: i18n.T("life.film.period"), Checked: form.OnePeriod, TestID: "life-film-period",
				OnChange: func(on bool) { m.Exporter.ChangeFilm(func(f *model.Film) { f.OnePeriod = on }) },
			}.UI(),
			widget.Row(
				field("life.film.from", "life-film-from", func(r *protocol.LifeRange) **big.Int { return &r.From }),
				field("life.film.to", "life-film-to", func(r *protocol.LifeRange) **big.Int { return &r.To }),
				field("life.film.step", "life-film-step", func(r *protocol.LifeRange) **big.Int { return &r.Step }),
			),
			widget.Slider{
				Label: i18n.T("life.film.rate"), Text: i18n.T("life.speed.rate", form.Rate),
				Value: form.Rate, Min: 1, Max: protocol.LifeFastestFilm,
				OnInput: func(rate int) { m.Exporter.ChangeFilm(func(f *model.Film) { f.Rate = rate }) },
			}.UI(),
		},
		Actions: []app.UI{control.Choice("life.film.save", "life-save-gif", true, m.Exporter.DownloadFilm)},
	}.UI()
}

func keys(m *model.Model) app.UI {
	spell := strings.NewReplacer(
		"Ctrl", i18n.T("life.key.control"), "Shift", "⇧", "Space", i18n.T("life.key.space"),
		"Delete", i18n.T("life.key.delete"), "Backspace", "⌫", "Escape", "Esc",
	)
	var groups []app.UI
	for _, group := range keyboard.Shortcuts(m) {
		lines := []app.UI{app.H3().Text(i18n.T(group.Title))}
		for _, shortcut := range group.Shortcuts {
			parts := []app.UI{app.Span().Text(i18n.T(shortcut.Label))}
			for key := range strings.FieldsSeq(shortcut.Keys) {
				parts = append(parts, app.Elem("kbd").Text(spell.Replace(key)))
			}
			lines = append(lines, app.P().Body(parts...))
		}
		groups = append(groups, app.Div().Body(lines...))
	}
	return widget.Dialog{
		Title: i18n.T("life.keys.title"), Wide: true, TestID: "life-shortcuts", OnClose: m.Layout.CloseDialog,
		Body: []app.UI{app.Div().Class("life-shortcuts").Body(groups...), widget.Note(i18n.T("life.keys.pointer"))},
	}.UI()
}

func crash(m *model.Model) app.UI {
	return widget.Dialog{
		Title: i18n.T("life.crash.title"), TestID: "life-crashed", OnClose: m.Opener.StartEmpty,
		Body: []app.UI{app.P().Text(i18n.T("life.crash.text"))},
		Actions: []app.UI{
			control.Choice("life.crash.anyway", "life-restore", false, m.Opener.RestoreAnyway),
			control.Choice("life.crash.empty", "life-start-empty", true, m.Opener.StartEmpty),
		},
	}.UI()
}
