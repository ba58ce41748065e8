package life

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
)

// dialog names the dialog that is open.
type dialog int

const (
	noDialog dialog = iota
	libraryDialog
	pasteDialog
	keepDialog
	filmDialog
	keysDialog
	crashDialog
)

func (t *session) dialogs() app.UI {
	return widget.Slot(t.dialog != noDialog, func() app.UI {
		d := [...]func() widget.Dialog{
			libraryDialog: t.libraryDialog, pasteDialog: t.pasteDialog, keepDialog: t.keepDialog,
			filmDialog: t.filmDialog, keysDialog: t.keysDialog, crashDialog: t.crashDialog,
		}[t.dialog]()
		if d.OnClose == nil {
			d.OnClose = func() { t.dialog = noDialog }
		}
		return d.UI()
	})
}

func choice(label, handle string, primary bool, do func()) app.UI {
	return widget.Button{Label: i18n.T(label), Primary: primary, TestID: handle, OnClick: do}.UI()
}

func (t *session) pasteDialog() widget.Dialog {
	take := func(hold bool) func() {
		return func() {
			t.dialog = noDialog
			t.takeText(t.element("life-pasted").Get("value").String(), hold)
		}
	}
	return widget.Dialog{
		Title: i18n.T("life.edit.paste"),
		Body: []app.UI{app.Label().Class("field").Body(
			app.Span().Class("field-label").Text(i18n.T("life.open.paste-here")),
			app.Textarea().Rows(8).AutoFocus(true).Attr("spellcheck", "false").DataSet("testid", "life-pasted"),
		)},
		Actions: []app.UI{choice("life.library.stamp", "life-stamp-pasted", false, take(true)), choice("life.stamp.open", "life-open-pasted", true, take(false))},
	}
}

func (t *session) showKeep() {
	t.dialog, t.forms.name = keepDialog, ""
	t.focus("life-name")
}

func (t *session) keepDialog() widget.Dialog {
	return widget.Dialog{
		Title: i18n.T("life.keep.button"),
		Body: []app.UI{
			widget.TextField{
				Label: i18n.T("life.keep.name"), Placeholder: boardName(t.status.About), TestID: "life-name",
				OnInput: func(name string) { t.forms.name = name }, OnEnter: t.keepPattern,
			}.UI(),
			widget.Note(i18n.T("life.keep.hint")),
		},
		Actions: []app.UI{choice("life.keep.save", "life-keep-save", true, func() { t.keepPattern(t.forms.name) })},
	}
}

func (t *session) filmDialog() widget.Dialog {
	f := &t.forms.film
	field := func(label, handle string, text *string) app.UI {
		return widget.TextField{Label: i18n.T(label), Value: *text, Disabled: f.period, TestID: handle, OnCommit: func(typed string) { *text = typed }}.UI()
	}
	return widget.Dialog{
		Title: i18n.T("life.film.title"),
		Body: []app.UI{
			widget.Checkbox{Label: i18n.T("life.film.period"), Checked: f.period, TestID: "life-film-period", OnChange: func(on bool) { f.period = on }}.UI(),
			widget.Row(field("life.film.from", "life-film-from", &f.from), field("life.film.to", "life-film-to", &f.to), field("life.film.step", "life-film-step", &f.step)),
			widget.Slider{Label: i18n.T("life.film.rate"), Value: f.rate, Min: 1, Max: 50, Text: i18n.T("life.speed.rate", f.rate), OnInput: func(rate int) { f.rate = rate }}.UI(),
		},
		Actions: []app.UI{choice("life.film.save", "life-save-gif", true, t.saveFilm)},
	}
}

func (t *session) keysDialog() widget.Dialog {
	spell := strings.NewReplacer(
		"Ctrl", i18n.T("life.key.control"), "Shift", "⇧", "Space", i18n.T("life.key.space"),
		"Delete", i18n.T("life.key.delete"), "Backspace", "⌫", "Escape", "Esc",
	)
	var groups []app.UI
	for _, group := range t.shortcuts() {
		lines := []app.UI{app.H3().Text(i18n.T(group.title))}
		for _, s := range group.shortcuts {
			parts := []app.UI{app.Span().Text(i18n.T(s.label))}
			for key := range strings.FieldsSeq(s.keys) {
				parts = append(parts, app.Elem("kbd").Text(spell.Replace(key)))
			}
			lines = append(lines, app.P().Body(parts...))
		}
		groups = append(groups, app.Div().Body(lines...))
	}
	return widget.Dialog{Title: i18n.T("life.keys.title"), Wide: true, TestID: "life-shortcuts", Body: []app.UI{
		app.Div().Class("life-shortcuts").Body(groups...), widget.Note(i18n.T("life.keys.pointer")),
	}}
}

func (t *session) crashDialog() widget.Dialog {
	return widget.Dialog{
		Title: i18n.T("life.crash.title"), TestID: "life-crashed", OnClose: t.startEmpty,
		Body: []app.UI{app.P().Text(i18n.T("life.crash.text"))},
		Actions: []app.UI{
			choice("life.crash.anyway", "life-restore", false, t.restoreAnyway), choice("life.crash.empty", "life-start-empty", true, t.startEmpty),
		},
	}
}
