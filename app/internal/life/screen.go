// Package life is the screen of the Game of Life.
//
// Package model holds all state, and each part of the screen has a package below
// internal that renders it and sends it commands. This package puts the parts
// together, and is the model's window onto the browser.
package life

import (
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/internal/dialog"
	"tickwerk/app/internal/life/internal/embed"
	"tickwerk/app/internal/life/internal/keyboard"
	"tickwerk/app/internal/life/internal/panel"
	"tickwerk/app/internal/life/internal/stage"
	"tickwerk/app/internal/life/internal/transport"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/life/search"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/share"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// theModel lives as long as the tab, so that the board is still there when the visitor comes back.
var theModel = sync.OnceValue(func() *model.Model { return model.New(page.Tab(), device{}) })

// ScreenFor returns the board, or one of the searches if the link asks for that.
func ScreenFor(l link.Link) app.UI {
	if search.Serves(l) {
		return &search.Screen{Link: l}
	}
	return &Screen{Link: l}
}

// Screen shows the board that Link asks for.
type Screen struct {
	app.Compo
	Link link.Link

	stops browser.Stops
}

// OnInit lets the worker load while the screen is first rendered.
func (s *Screen) OnInit() { theModel().StartWorker() }

// OnMount connects the model to this screen's elements.
func (s *Screen) OnMount(ctx app.Context) {
	m := theModel()
	w := &window{m: m, ctx: ctx, display: stage.Mount(m)}
	s.stops.Add(m.Detach, w.display.Release)
	if page.Embedded() {
		w.display.ListenEmbedded()
	} else {
		w.timeline = transport.Mount(m)
		w.display.Listen()
		s.stops.Add(
			w.timeline.Release,
			keyboard.Listen(m, ctx.Update),
			browser.Listen(app.Window(), "pagehide", func(app.Event) { m.Opener.PageClosing() }),
			browser.OnDrop(browser.Document(), dropped),
		)
	}
	m.Attach(w, s.Link)
}

func dropped(files []browser.File, text string) {
	if len(files) > 0 {
		control.OpenFiles(theModel(), files)
	} else if text != "" {
		theModel().Opener.OpenText(text)
	}
}

// OnDismount saves the board and frees all listeners.
func (s *Screen) OnDismount() { s.stops.StopAll() }

// Render shows the stage, the transport bar and the panel.
func (s *Screen) Render() app.UI {
	m := theModel()
	if page.Embedded() {
		return embed.Render(m, s.Link)
	}
	return widget.Exhibit{
		Class: "life", Title: i18n.T("life.title"), SheetOpen: &m.Layout.SheetOpen,
		Stage:     append(stage.Render(m), dialog.Render(m)),
		Transport: transport.Render(m),
		Panel:     panel.Render(m),
	}.UI()
}

// window implements model.Screen for one mounted Screen.
type window struct {
	m        *model.Model
	ctx      app.Context
	display  *stage.Display
	timeline *transport.Timeline // nil in an embedded page
}

func (w *window) Render() {
	w.display.ShowHistory()
	w.ctx.Update()
}

func (w *window) Reveal(spot model.Spot) {
	w.ctx.Dispatch(func(ctx app.Context) {
		ctx.Defer(func(app.Context) {
			if spot == model.CanvasSpot {
				browser.Focus(control.CanvasID)
				return
			}
			id := control.IdentityID
			if spot == model.CensusSpot {
				id = control.CensusID
			}
			answer := app.Window().GetElementByID(id)
			answer.Call("closest", "details").Set("open", true)
			answer.Call("scrollIntoView", map[string]any{"block": "nearest"})
		})
	})
}

func (w *window) NextFrame(draw func(time.Duration)) (stop func()) { return browser.NextFrame(draw) }

func (w *window) Measure() protocol.LifeCanvas { return w.display.Measure() }

func (w *window) ShowFrame(frame model.Frame) {
	w.display.ShowFrame(frame)
	if w.timeline != nil {
		w.timeline.ShowGraph(frame.LifePicture)
	}
}

func (w *window) ShowMoment() {
	w.display.ShowMoment(w.m.Board.Moment())
	if w.timeline != nil {
		w.timeline.ShowMoment(w.m.Board.Moment())
	}
}

func (w *window) ChooseFiles() { control.ChooseFiles() }

func (w *window) Share(l link.Link, saveFile func()) {
	frame := func() { w.m.Exporter.CopyFrame(browser.Address(model.Embedding(l))) }
	share.Show(share.Offer{Link: l, Text: i18n.T("life.share.holds"), SaveFile: saveFile, Others: []widget.Button{
		{Label: i18n.T("life.share.forum"), Icon: "copy", TestID: "life-share-forum", OnClick: w.m.Exporter.CopyForForum},
		{Label: i18n.T("life.share.frame"), Icon: "code", TestID: "life-share-frame", OnClick: frame},
	}})
}

func (w *window) ClaimClipboard(done func(error)) (supply func(string, error)) {
	return browser.CopyLater(done)
}
