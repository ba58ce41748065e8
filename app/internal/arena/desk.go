package arena

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/lineup"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/share"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

const (
	wideScreen = "(min-width: 900px)"
	undoDepth  = 100
	// keptLineups is how many earlier line-ups stay among the user's things.
	keptLineups = 8
)

// desk is all that the user is working on.
type desk struct {
	ctx      app.Context
	stops    browser.Stops
	ready    bool // the user's things have been read
	gone     bool // the screen has left the page
	revision int

	garage *lineup.Garage
	lineup lineup.Lineup
	// record stores the line-up. It is nil while the line-up is as a link or a
	// first visit gave it, so that looking at a link replaces nothing.
	record        *store.Record
	beforeMission *lineup.Lineup
	undoSteps     []func()

	player  *player
	code    workbench
	painter painter
	probe   *arena.Point // the cell that the user has asked about

	tab       string
	wide      bool // the panel stands beside the stage
	sheetOpen bool
	dialog    func() widget.Dialog
}

func newDesk() *desk {
	return &desk{tab: matchTab, painter: newPainter()}
}

// onPhone reports whether the screen has room for the panel or the board, but hardly for both.
func onPhone() bool { return browser.Matches("(max-width: 599px), (max-height: 500px)") }

func language() string { return string(i18n.Current()) }

func (d *desk) start(ctx app.Context, address link.Link) {
	d.ctx = ctx
	d.player = newPlayer(page.Tab().Workers.Named("arena"), func() {
		d.noteMission()
		ctx.Update()
	})
	d.restoreView()
	d.sheetOpen, d.wide = !onPhone(), browser.Matches(wideScreen)
	d.stops.Add(browser.Watch(wideScreen, func() {
		d.wide = browser.Matches(wideScreen)
		d.redraw()
	}))
	d.player.wake = d.restart
	d.player.breakpoints = d.breakpoints
	d.player.halted = d.showStop
	d.stops.Add(page.Tab().Store.OnLeave(func(done func()) {
		d.remember()
		done()
	}))
	d.visit(address)
}

func (d *desk) leave() {
	d.remember()
	d.gone = true
	d.stops.StopAll()
	d.code.rest()
	if d.player != nil {
		d.player.close()
	}
}

func (d *desk) redraw() {
	d.revision++
	d.ctx.Update()
}

func (d *desk) afterRender(do func()) {
	d.ctx.Dispatch(func(ctx app.Context) { ctx.Defer(func(app.Context) { do() }) })
}

// focus moves the keyboard to an element once it has been rendered.
func (d *desk) focus(id string) { d.afterRender(func() { browser.Focus(id) }) }

// visit reads the user's things, and then opens a link.
func (d *desk) visit(address link.Link) {
	page.Tab().Store.Load(store.Rover, func(rovers []*store.Record) {
		page.Tab().Store.Load(store.Map, func(maps []*store.Record) {
			page.Tab().Store.Load(store.Lineup, func(lineups []*store.Record) {
				if !d.gone {
					d.garage = lineup.NewGarage(language(), rovers, maps)
					d.open(address, lineups)
				}
			})
		})
	})
}

// open shows what a link names, or else the user's last line-up.
func (d *desk) open(address link.Link, lineups []*store.Record) {
	d.ready, d.lineup = true, d.garage.First()
	wanted := address.Get("thing")
	if len(lineups) > 0 {
		record := lineups[max(0, slices.IndexFunc(lineups, func(r *store.Record) bool { return r.ID == wanted }))]
		var err error
		if d.lineup, err = d.garage.Read(record); err == nil {
			d.record = record
		} else {
			page.Tab().Notices.Refuse(err)
		}
	}

	again := 0
	spelt, named, err := d.garage.Spelt(address)
	switch {
	case address.Has(arenalink.Param):
		var p arenalink.Payload
		if p, err = arenalink.Read(address); err == nil {
			d.lineup, d.record, again = d.garage.Unpack(p, d.lineup), nil, p.Again
			d.showPayload(p)
		}
	case named:
		d.lineup, d.record = spelt, nil
	case address.Has("mission"):
		err = d.openMission(address.Get("mission"))
	default:
		d.openThing(wanted)
	}
	run, badRun := address.Bool("run", false)
	if err == nil {
		err = badRun
	}
	if err != nil {
		page.Tab().Notices.Refuse(err)
	}
	d.reload(again)
	if run && !browser.ReducedMotion() {
		d.player.play()
	}
}

// showPayload opens the tab that suits what has arrived.
func (d *desk) showPayload(p arenalink.Payload) {
	if p.Kind == arenalink.Rover || p.Kind == arenalink.Task && len(p.Rovers) > 0 {
		d.edit(d.lineup.Seats[0])
	} else {
		d.tab = matchTab
	}
}

// openThing shows one of the user's rovers or maps, as "My things" asks.
func (d *desk) openThing(id string) {
	if r := d.garage.Find(id); r != nil {
		d.edit(r)
	} else if m, ok := d.garage.FindMap(id); ok {
		d.lineup.Map, d.lineup.Mission, d.record = m, "", nil
		d.showTab(mapTab)
	}
}

// change edits the line-up. If edit fails, all stays as it was.
func (d *desk) change(edit func(l *lineup.Lineup) error) bool {
	next := d.lineup
	if err := edit(&next); err != nil {
		page.Tab().Notices.Refuse(err)
		return false
	}
	before, record := d.lineup, d.record
	d.undoSteps = append(d.undoSteps[max(0, len(d.undoSteps)-undoDepth):], func() {
		if before.Map.Record != nil && before.Map.Record == d.lineup.Map.Record && before.Map.Text != d.lineup.Map.Text {
			page.Tab().Store.Save(d.garage.KeepMap(&before.Map))
		}
		d.record = record
		d.adopt(before)
	})
	d.adopt(next)
	return true
}

// rearrange is change for an edit after which the match is no longer the mission's.
func (d *desk) rearrange(edit func(l *lineup.Lineup) error) bool {
	return d.change(func(l *lineup.Lineup) error {
		l.Mission = ""
		return edit(l)
	})
}

func (d *desk) adopt(l lineup.Lineup) {
	d.lineup = l
	page.Tab().Notices.Clear()
	d.claim()
	d.reload(0)
}

// claim makes the line-up the user's last one. From now on a reload must show
// that, and not the link that it began with.
func (d *desk) claim() {
	if d.record == nil {
		d.record = store.New(store.Lineup, "")
	}
	share.Hide()
	if here := browser.Here().Without("lang"); len(here.Params) > 0 && here.Path == arenalink.Path {
		browser.Record(link.To(arenalink.Path))
	}
	d.remember()
}

func (d *desk) remember() {
	if d.record != nil && d.lineup.Write(d.record) {
		page.Tab().Store.Save(d.record)
	}
}

// alsoUndo makes the last undo step take back something else first.
func (d *desk) alsoUndo(first func()) {
	last := &d.undoSteps[len(d.undoSteps)-1]
	rest := *last
	*last = func() {
		first()
		rest()
	}
}

func (d *desk) undo() {
	if n := len(d.undoSteps); n > 0 {
		step := d.undoSteps[n-1]
		d.undoSteps = d.undoSteps[:n-1]
		page.Tab().Notices.Hush()
		step()
	}
}

// tellUndoable announces the last change, with a button that takes back that change and any after it.
func (d *desk) tellUndoable(text string) {
	depth := len(d.undoSteps)
	page.Tab().Notices.Tell(text, notice.Action{Label: i18n.T("arena.screen.undo"), TestID: "arena-undo-news", Do: func() {
		for !d.gone && len(d.undoSteps) >= depth {
			d.undo()
		}
	}})
}

func (d *desk) undoButton(testID string) app.UI {
	return tool(i18n.T("arena.screen.undo"), "undo", testID, len(d.undoSteps) == 0, d.undo)
}

// reload gives the player the line-up as it is now.
func (d *desk) reload(again int) {
	d.player.load(d.lineup.Setup(), again)
	d.painter.follow(d.lineup)
	d.probe = nil
	if d.tab == codeTab && d.code.rover == nil {
		d.edit(d.likeliestRover())
	}
	d.redraw()
}

func (d *desk) restart() { d.reload(0) }

func (d *desk) showTab(tab string) {
	d.tab, d.sheetOpen = tab, true
	switch tab {
	case codeTab:
		if d.code.rover == nil {
			d.edit(d.likeliestRover())
		}
	case mapTab:
		d.player.pause()
	}
	d.player.setDetails(tab == logTab)
	d.redraw()
	d.rescueFocus()
}

// rescueFocus gives the keyboard to the chosen tab if the control that has it now goes out of sight.
func (d *desk) rescueFocus() {
	page := browser.Document()
	if had := page.Get("activeElement"); !had.Equal(page.Get("body")) {
		d.afterRender(func() {
			tab := page.Call("querySelector", `.arena-panel > .tabs [aria-pressed="true"]`)
			if now := page.Get("activeElement"); tab.Truthy() && !now.Get("offsetParent").Truthy() && d.dialog == nil {
				tab.Call("focus")
			}
		})
	}
}

// shortcut serves the keys that work anywhere on the screen.
func (d *desk) shortcut(e app.Event) {
	if !d.ready || d.dialog != nil || e.Get("key").IsUndefined() || e.Get("altKey").Truthy() {
		return
	}
	key, command, shift := e.Get("key").String(), e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(), e.Get("shiftKey").Truthy()
	stride, strides := strideOfKey(key, shift)
	var do func()
	switch {
	case command && key == "Enter":
		do = d.run
	case d.player.stop != nil && strides:
		do = func() { d.player.stride(stride) }
	case browser.Busy(e):
	case command && key == "z" && !shift:
		do = d.undo
	case command:
	case key == " ":
		do = d.watching(d.player.toggle)
	case key == ".":
		do = d.watching(d.player.forward)
	case key == ",":
		do = d.watching(d.player.back)
	}
	if do != nil {
		e.PreventDefault()
		do()
		d.redraw()
	}
}
