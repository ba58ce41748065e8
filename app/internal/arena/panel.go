package arena

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/codetab"
	"tickwerk/app/internal/arena/learntab"
	"tickwerk/app/internal/arena/logtab"
	"tickwerk/app/internal/arena/maptab"
	"tickwerk/app/internal/arena/matchtab"
	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
)

// pages has the icon and the content of each tab.
var pages = map[model.Tab]struct {
	icon   string
	render func(*view.View) []app.UI
}{
	model.MatchTab: {"arena", matchtab.Page},
	model.CodeTab:  {"code", codetab.Page},
	model.LogTab:   {"history", logtab.Page},
	model.MapTab:   {"map", maptab.Page},
	model.LearnTab: {view.IconFlag, learntab.Page},
}

// panel is the tabs and the page of the chosen one. It renders when one of its fields has changed.
type panel struct {
	app.Compo
	View                     *view.View
	Revision, PlayerRevision int
	Frames                   int    // the log follows the rounds,
	Printed                  string // and the code what the rovers have printed
	Wide                     bool

	editorShown bool
}

func newPanel(v *view.View) *panel {
	p := &panel{View: v, Revision: v.Revision, PlayerRevision: v.Player.Revision, Wide: v.Wide}
	if v.Tab() == model.LogTab {
		p.Frames = v.Player.Frames
	} else if v.Tab() == model.CodeTab {
		p.Printed = v.Player.Frame.Console
	}
	return p
}

func (p *panel) Render() app.UI {
	v := p.View
	p.editorShown = p.editorShown || v.Tab() == model.CodeTab
	tabs := widget.Tabs{
		Label: i18n.T("arena.tab.title"), Value: string(v.Tab()), TestID: "arena-tab",
		OnChange: func(tab string) { v.ShowTab(model.Tab(tab)) },
	}
	var parts []app.UI
	for _, tab := range model.Tabs {
		name := string(tab)
		tabs.Options = append(tabs.Options, widget.Option{Value: name, Label: i18n.T("arena.tab." + name), Icon: pages[tab].icon})
		page := app.Div().Class("arena-page", "arena-"+name).Hidden(v.Tab() != tab)
		// The line-up holds handles that must always be there, and the editor its undo history.
		if v.Tab() == tab || tab == model.MatchTab || tab == model.CodeTab && p.editorShown {
			page.Body(pages[tab].render(v)...)
		}
		parts = append(parts, page)
	}
	return app.Div().Class("arena-panel").Body(append([]app.UI{tabs.UI()}, parts...)...)
}
