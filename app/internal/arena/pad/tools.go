package pad

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
)

const iconMove = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3"

// thingName translates the things of a practice run. A class keeps its name.
func thingName(thing string) string {
	switch thing {
	case arena.HillThing, arena.RockThing, arena.MarkThing:
		return i18n.T("arena.brush." + thing)
	case arena.RoverThing:
		return i18n.T("trying.rover")
	}
	return thing
}

func (h *Hand) putToolsAway() { h.view.Placing.Pick(model.Tool{}) }

// toggleTools unfolds the tools with the one that moves in hand, or puts them away.
func (h *Hand) toggleTools() {
	v := h.view
	if v.Placing.Tool.Kind != "" {
		h.putToolsAway()
		return
	}
	v.Placing.Pick(model.Tool{Kind: arena.MoveStep})
	v.Match.Probe, h.constructors = nil, nil
	v.Trying.Examine(nil, func(found protocol.ArenaExamined) {
		h.constructors = found.Constructors
		v.Redraw()
	})
}

func (h *Hand) tools() app.UI {
	placing := h.view.Placing
	var buttons []app.UI
	offer := func(label, icon, name string, held bool, pick func()) {
		buttons = append(buttons, widget.Button{
			Label: label, Icon: icon, State: widget.Pressed(held), TestID: "arena-place-" + name, OnClick: pick,
		}.UI())
	}
	offerTool := func(label, icon, name string, tool model.Tool) {
		offer(label, icon, name, placing.Tool == tool, func() { placing.Pick(tool) })
	}
	offerTool(i18n.T("trying.tool.move"), iconMove, "move", model.Tool{Kind: arena.MoveStep})
	offerTool(i18n.T("trying.tool.remove"), "trash", "remove", model.Tool{Kind: arena.RemoveStep})
	for _, thing := range []string{arena.HillThing, arena.RockThing, arena.MarkThing, arena.RoverThing} {
		if h.view.Player.State.Scene == nil {
			offerTool(thingName(thing), "plus", thing, model.Tool{Kind: arena.PutStep, Thing: thing})
		}
	}
	for _, c := range h.constructors {
		c.Name = "new " + c.Owner
		label := c.Owner
		if len(c.Params) > 0 {
			label += "(" + parameters(c) + ")"
		}
		offer(label, "plus", c.Owner, placing.Tool.Thing == c.Owner && h.held == label, func() {
			h.askArguments(c, i18n.T("trying.take"), func(code string) {
				h.held = label
				placing.Pick(model.Tool{Kind: arena.PutStep, Thing: c.Owner, Code: code})
			})
		})
	}
	hint := string(placing.Tool.Kind)
	if placing.Lifted != nil {
		hint = "lifted"
	}
	return app.Div().Class("arena-tools").Body(
		widget.Row(buttons...).Role("group").Aria("label", i18n.T("trying.place")),
		widget.Note(i18n.T("trying.how."+hint)).Role("status"),
	)
}
