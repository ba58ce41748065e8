package model

import (
	"cmp"
	"strings"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// LargestFile is the limit for the files that are opened at once, in bytes.
const LargestFile = 64 << 20

// opening is a board to be opened, and what goes with it.
type opening struct {
	source protocol.LifeSource
	isFile bool      // the user brought it, so it stays among their things
	link   link.Link // that asked for it, if one did
	opened func()
}

// Opener replaces the board: by that of a link, a file, a pasted text or a record.
// The board before it stays stored, and comes back with Undo.
type Opener struct {
	m *Model
	// turn counts the boards asked for, so that a slow one does not replace a later one.
	turn int

	shownLink string // the link that the board came from, for as long as it is unchanged
	inAddress bool   // the address bar holds a link with parameters

	displaced *store.Record // the stored board in whose place this tab opened its first
	guard     crashGuard

	choices  []string
	choosing opening
}

// follow shows what a link asks for. A bad link leaves the last board, with a message.
func (o *Opener) follow(address link.Link) {
	m := o.m
	asked, err := readLink(address, link.FreshSeed())
	if err != nil {
		m.Refuse(err)
	}
	o.inAddress = len(address.Without("lang").Params) > 0
	screen := m.screen
	proceed := func() {
		if m.screen != screen {
			return // the visitor has gone on to another link
		}
		// A bad link stays in the address bar, where it can be mended.
		if asked.source == nil && err == nil {
			o.leaveLink()
		}
		o.proceed(asked)
	}
	switch {
	case m.Board.Ready() && o.shownLink == address.Without("lang").String():
		o.resume(func() {})
	case asked.source != nil:
		address = seeded(address, asked.source)
		m.tab.SetAddress(address.String())
		o.withHashSoup(address, asked.source, func() {
			o.makeRoom(func() { o.open(opening{source: *asked.source, link: address, opened: proceed}) })
		})
	case asked.thing != "":
		o.openThing(asked.thing, proceed)
	default:
		o.resume(proceed)
	}
}

// withHashSoup gives a source the soup that a link names, if it names one. Only the search's worker can make it.
func (o *Opener) withHashSoup(address link.Link, source *protocol.LifeSource, then func()) {
	name, screen := strings.TrimSpace(address.Get("hashsoup")), o.m.screen
	if name == "" {
		then()
		return
	}
	plan := protocol.LifeSearchPlan{Prefix: name, Symmetry: cmp.Or(address.Get("symmetry"), "C1")}
	worker.Once(o.m.tab.Workers, protocol.LifeSearchSoup, plan, func(file string, err error) {
		switch {
		case o.m.screen != screen:
		case err != nil:
			o.m.Refuse(blame(err, address))
			o.resume(func() {})
		default:
			source.Files = []protocol.LifeNamedFile{{Data: []byte(file)}}
			then()
		}
	})
}

// proceed does what a link asks for once its board is open.
func (o *Opener) proceed(asked linkRequest) {
	play := func() {
		if asked.run {
			o.m.Player.playUnasked()
		}
	}
	if asked.advance == nil {
		play()
		return
	}
	o.m.Player.Pause()
	o.m.Player.travel(ask(protocol.LifeGoBy, protocol.LifeLeap{Generations: asked.advance, Continues: true}), func() {
		o.m.View.Fit(protocol.LifeFitBoard)
		play()
	})
}

// atLink reports whether a reload would make the board again from the link in the address bar.
func (o *Opener) atLink() bool { return o.shownLink != "" }

// leaveLink takes a link out of the address bar once the visitor changes the board, so that a reload shows the board.
func (o *Opener) leaveLink() {
	if o.shownLink = ""; o.inAddress && o.m.screen != nil {
		o.inAddress = false
		o.m.tab.SetAddress(link.To(path).String())
	}
}

// welcome opens the board of a first visit: a gun whose gliders fly round a torus.
func (o *Opener) welcome(then func()) {
	source := protocol.LifeSource{Pattern: "gosper-glider-gun", Width: 76, Height: 48}
	if canvas := o.m.View.camera.Canvas; canvas.Width < canvas.Height {
		source.Width, source.Height = 44, 50
	}
	o.open(opening{source: source, opened: func() {
		if !o.m.device.ReducedMotion() {
			o.m.Player.play()
		}
		then()
	}})
}

// OpenEmpty starts an empty board with the same rule and grid.
func (o *Opener) OpenEmpty() { o.openNew(protocol.LifeSource{Rule: o.m.Board.Status().FullRule()}) }

// OpenFiles opens a pattern, and keeps the rule tables among the files.
func (o *Opener) OpenFiles(files []protocol.LifeNamedFile) {
	o.openNew(protocol.LifeSource{Files: files})
}

// OpenText opens a pasted pattern, table or link.
func (o *Opener) OpenText(text string) {
	if source, ok := o.textSource(text); ok {
		o.openNew(source)
	}
}

// HoldText is OpenText, but picks a pattern up as the stamp.
func (o *Opener) HoldText(text string) {
	switch source, ok := o.textSource(text); {
	case !ok:
	case source.Shared != nil:
		o.openNew(source)
	default:
		o.m.Stamp.hold(source)
	}
}

func (o *Opener) textSource(text string) (source protocol.LifeSource, ok bool) {
	if address := link.Parse(text); address.Path == path && len(strings.Fields(text)) == 1 {
		if asked, err := readLink(address, link.FreshSeed()); err != nil {
			o.m.Refuse(err)
			return source, false
		} else if asked.source != nil {
			return *asked.source, true
		}
	}
	return protocol.LifeSource{Files: []protocol.LifeNamedFile{{Data: []byte(text)}}}, true
}

// Choices returns the patterns of which the ChoiceDialog asks for one.
func (o *Opener) Choices() []string { return o.choices }

// Choose opens one of the Choices.
func (o *Opener) Choose(choice string) {
	chosen := o.choosing
	if chosen.opened == nil {
		return
	}
	o.ChooseNone()
	chosen.source.Choice = choice
	o.open(chosen)
}

// ChooseNone closes the ChoiceDialog.
func (o *Opener) ChooseNone() {
	o.choices, o.choosing = nil, opening{}
	o.m.Layout.CloseDialog()
}

// openNew opens a board that the visitor has just asked for.
func (o *Opener) openNew(source protocol.LifeSource) {
	o.m.tab.Notices.Clear()
	o.m.Layout.CloseDialog()
	o.open(opening{source: source, isFile: source.Files != nil, opened: func() {
		o.m.Tables.stopWaiting()
		o.leaveLink()
	}})
}

// begin prepares for another board. isLatest reports whether no other has been asked for since.
func (o *Opener) begin() (isLatest func() bool) {
	m := o.m
	m.Player.Pause()
	m.Tasks.cancel(identifyTask, censusTask)
	m.Keeper.saveWork()
	return o.takeTurn()
}

func (o *Opener) takeTurn() (isLatest func() bool) {
	o.turn++
	turn := o.turn
	return func() bool { return turn == o.turn }
}

func (o *Opener) open(op opening) {
	m, isLatest := o.m, o.begin()
	if op.source.Pattern != "" {
		op.source.Title = ClassicName(op.source.Pattern)
	} else if op.source.Soup != nil {
		op.source.Title = i18n.T("life.board.soup", *op.source.Soup)
	}
	m.Tables.afterLoading(func() {
		if !isLatest() {
			return
		}
		m.StartWorker()
		run(m, openTask, protocol.LifeOpen, op.source, func(opened protocol.LifeOpened, err error) {
			switch {
			case err != nil:
				o.refuse(op, err)
			case opened.Taken:
				o.take(op, opened)
			default:
				o.takeOther(op, opened)
			}
			if !opened.Taken && isLatest() && !worker.IsDeath(err) {
				o.resume(func() {})
			}
		})
	})
}

func (o *Opener) take(op opening, opened protocol.LifeOpened) {
	m := o.m
	if op.isFile {
		m.Keeper.expectFile(fileKey(op.source))
	}
	m.Tables.keep(opened.Tables)
	m.Board.accept(opened.LifeStatus)
	if o.shownLink = ""; op.link.Path != "" {
		o.shownLink = op.link.Without("lang").String()
	}
	if opened.View != nil {
		m.View.adopt(*opened.View)
	}
	op.opened()
}

// takeOther deals with files that held only tables, or several patterns.
func (o *Opener) takeOther(op opening, opened protocol.LifeOpened) {
	m := o.m
	if m.Board.Ready() {
		m.Board.accept(opened.LifeStatus)
	}
	if len(opened.Choices) == 0 {
		m.Tables.offer(opened.Tables)
		return
	}
	m.Tables.keep(opened.Tables)
	if m.screen != nil {
		o.choices, o.choosing = opened.Choices, op
		m.Layout.OpenDialog(ChoiceDialog)
	}
}

func (o *Opener) refuse(op opening, err error) {
	if op.link.Path != "" && !interrupted(err) {
		err = blame(err, op.link)
	}
	o.m.refuseCells(err, func(misfit protocol.LifeMisfit) {
		op.source.Misfit = misfit
		o.open(op)
	}, protocol.LifeEnlarge)
}

// stop gives up the board that is on its way, since its screen goes.
func (o *Opener) stop() {
	o.turn++
	o.choices, o.choosing = nil, opening{}
	o.guard.lower()
}
