package codetab

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/codestage"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// roverConsole shows what the rovers have printed up to the round on show, and takes the line that a run waits for.
// It takes no room until there is something.
func roverConsole(v *view.View) app.UI {
	p := v.Player
	return widget.Slot(!v.Console.IsShown() && (p.Frame.Console != "" || p.Waiting()), func() app.UI {
		return app.Section().Class("arena-rover-console").Aria("label", i18n.T("arena.log.console")).Body(
			codestage.Output(p.Frame.Console, widget.When(p.Frame.ConsoleCut, i18n.T("arena.log.cut"))),
			widget.Slot(p.Waiting(), func() app.UI { return codestage.Input(p.Frame.Console, true, v.Trying.Type) }),
		)
	})
}

// mainOffer offers the main method in a rover's open file, since Run plays the match.
func mainOffer(v *view.View) app.UI {
	class := v.Console.MainClass()
	return widget.Slot(class != "" && !v.Console.IsShown(), func() app.UI {
		return widget.Row(view.Action(i18n.T("arena.console.start", class), "play", "arena-run-main", func() { v.Console.Run(protocol.ArenaContinue) }))
	})
}
