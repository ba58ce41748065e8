package stage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// moreButton unfolds the builders' row.
func moreButton(m *model.Model) app.UI {
	open := m.Settings.On(model.BuildersTools)
	more := control.IconButton("life.edit.more", control.MoreIcon, "", "life-more", func() { m.Settings.Switch(model.BuildersTools, !open) })
	more.State = widget.Pressed(open)
	return more.UI()
}

// buildersRow is the second row of a bar: it advances the selection or the stamp, and has some tools more.
func buildersRow(m *model.Model, needed bool, tools ...app.UI) app.UI {
	return widget.Slot(needed || m.Settings.On(model.BuildersTools), func() app.UI {
		step := control.IconButton("life.advance.one", "step", "N", "life-advance-one", func() { m.Editor.Advance("1") })
		by := widget.TextField{
			Label: i18n.T("life.advance.by"), HideLabel: true, Placeholder: i18n.T("life.advance.by-short"),
			Class: "life-advance", TestID: "life-advance", OnEnter: m.Editor.Advance,
		}
		return app.Div().Class("life-builders").Body(append([]app.UI{step.UI(), by.UI()}, tools...)...)
	})
}

func pasteModes(m *model.Model) app.UI {
	labels := [...]string{
		protocol.LifePasteOr: "life.paste.or", protocol.LifePasteXor: "life.paste.xor",
		protocol.LifePasteAnd: "life.paste.and", protocol.LifePasteCopy: "life.paste.copy",
	}
	var options []widget.Option
	for mode, label := range labels {
		options = append(options, widget.Option{Value: strconv.Itoa(mode), Label: i18n.T(label)})
	}
	return widget.Select{
		Label: i18n.T("life.paste.mode"), HideLabel: true, Options: options, TestID: "life-paste-mode",
		Value:    strconv.Itoa(int(m.Board.Status().Stamp.Mode)),
		OnChange: func(digit string) { m.Stamp.SetMode(protocol.LifePasteMode(digit[0] - '0')) },
	}.UI()
}
