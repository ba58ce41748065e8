// Package codestage is what takes the board's place beside the code: the console of a main method, and the diagrams.
package codestage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// Cover lays the console and the diagram over the stage of an exhibit, if either is on show.
func Cover(v *view.View, e widget.Exhibit) widget.Exhibit {
	console, diagram := v.Console.IsShown(), v.Diagrams.Shown()
	covered := console || diagram != ""
	e.Stage = append(e.Stage, app.Div().Class("arena-cover").Hidden(!covered).Body(
		widget.Slot(diagram != "", func() app.UI { return diagramPane(v, diagram) }),
		widget.Slot(console, func() app.UI { return consolePane(v) }),
	))
	// A phone makes room only for what the user has asked to see, and gives it back when the code is edited.
	e.Class += widget.When(covered, " covered") + widget.When(diagram != "" || console && v.Console.IsCurrent(), " watching")
	if console {
		e.Transport = transport(v)
	}
	return e
}

// transport starts and stops the main method. It is one button, so that the keyboard stays on it.
func transport(v *view.View) widget.Transport {
	c := v.Console
	button := widget.Button{
		Label: i18n.T("arena.console.start", c.MainClass()), Icon: "play", Disabled: c.MainClass() == "", TestID: "arena-main-start",
		OnClick: func() { c.Run(protocol.ArenaContinue) },
	}
	if c.IsAlive() {
		button = widget.Button{Label: i18n.T("arena.console.stop"), Icon: "stop", TestID: "arena-main-stop", OnClick: c.Halt}
	}
	end := widget.Slot(c.HasAsked && c.IsAlive(), func() app.UI {
		return widget.Button{Label: i18n.T("arena.console.end-input"), Quiet: true, TestID: "arena-input-end", OnClick: c.EndInput}.UI()
	})
	return widget.Transport{Buttons: []app.UI{button.UI(), end}, OnShare: func() { v.Share(c.Parcel()) }}
}

func heading(title string, rest ...app.UI) app.UI {
	return app.Div().Class("arena-bar").Body(append([]app.UI{app.H2().Text(title)}, rest...)...)
}
