package life

import (
	"errors"
	"strings"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

const largestFile = 64 << 20

// opening is a board to be opened, and what goes with it.
type opening struct {
	source  protocol.LifeSource
	work    bool      // it cannot be had again from a link or the library
	link    link.Link // that asked for it, if one did
	opened  func()    // may be nil
	refused func()    // may be nil
}

// follow shows what a link asks for. A bad link leaves the last board, with a message.
func (t *session) follow(address link.Link) {
	asked, err := readLink(address, link.FreshSeed())
	if err != nil {
		page.Tab().Notices.Refuse(err)
	}
	visit := t.canvas
	proceed := func() {
		if t.canvas != visit {
			return // the visitor has gone on to another link
		}
		// A bad link stays in the address bar, where it can be mended.
		if asked.source == nil && err == nil {
			t.leaveLink()
		}
		t.proceed(asked)
	}
	switch {
	case t.ready && t.opened == address.Without("lang").String():
		t.resume(func() {})
	case asked.source != nil:
		address = seeded(address, asked.source)
		browser.Replace(address)
		t.makeRoom(func() {
			t.open(opening{source: *asked.source, link: address, opened: proceed, refused: func() { t.resume(func() {}) }})
		})
	case asked.thing != "":
		t.openThing(asked.thing, proceed)
	default:
		t.resume(proceed)
	}
}

// resume makes sure that there is a board: the worker's, or else the stored one.
func (t *session) resume(then func()) {
	if t.ready {
		if t.repaint(); t.player.wasPlaying {
			t.play()
		}
		then()
	} else {
		t.restore(then)
	}
}

// proceed does what a link asks for once its board is open.
func (t *session) proceed(asked wish) {
	play := func() {
		if asked.run {
			t.playUnasked()
		}
	}
	if asked.advance == nil {
		play()
		return
	}
	t.travel(protocol.LifeJourney{Way: protocol.LifeBy, Generation: asked.advance, Continues: true}, func() {
		t.fit(protocol.LifeFitBoard)
		play()
	})
}

// welcome opens the board of a first visit: a gun whose gliders fly round a torus.
func (t *session) welcome(then func()) {
	source := protocol.LifeSource{Pattern: "gosper-glider-gun", Width: 76, Height: 48}
	if t.camera.Canvas.Width < t.camera.Canvas.Height {
		source.Width, source.Height = 44, 50
	}
	t.open(opening{source: source, opened: func() {
		if !browser.ReducedMotion() {
			t.play()
		}
		then()
	}})
}

// open replaces the board. The one before it is saved first, and comes back with Undo.
func (t *session) open(o opening) {
	t.pause()
	t.saveWork()
	t.wishes++
	number := t.wishes
	t.wake()
	if o.source.Pattern != "" {
		o.source.Title = classicName(o.source.Pattern)
	}
	run(t, "life.task.open", protocol.LifeOpen, o.source, func(status protocol.LifeStatus, err error) {
		if err != nil {
			t.refuseOpening(o, err)
			if o.refused != nil && number == t.wishes && !worker.IsDeath(err) {
				o.refused()
			}
			return
		}
		t.adopt(status)
		t.begin(o.work)
		if o.link.Path != "" {
			t.opened = o.link.Without("lang").String()
		}
		if status.View != nil {
			t.lookFrom(t.camera.Adopted(*status.View))
		}
		warn(status.Warnings)
		if o.opened != nil {
			o.opened()
		}
	})
}

func (t *session) refuseOpening(o opening, err error) {
	if o.link.Path != "" && !worker.IsCancelled(err) && !worker.IsDeath(err) {
		err = blame(err, o.link)
	}
	t.refuse(err, func() {
		o.source.Roomy = true
		t.open(o)
	})
}

// wake starts the worker, if there is none.
func (t *session) wake() {
	if !t.engine.Running() {
		worker.Do(t.engine, protocol.LifeEdit, protocol.LifeChange{Op: protocol.LifeSetMemory, Number: t.options.memory}, nil)
		t.browse(false)
	}
}

// begin tidies up after a new board has been opened.
func (t *session) begin(work bool) {
	t.ready, t.hand.holding, t.hand.cursor, t.opened = true, false, nil, ""
	t.keeper.begin(t.status.About.Serial, work)
	t.outdateInsight()
	t.changed()
	t.fit(protocol.LifeFitBoard)
	t.announce()
	t.surveySoon()
}

// leaveLink takes a link out of the address bar once the visitor has changed the board, so that a reload shows the board.
func (t *session) leaveLink() {
	t.opened = ""
	if t.mounted() && len(browser.Here().Without("lang").Params) > 0 {
		browser.Record(link.To(path))
	}
}

// refuse shows why a request failed. If cells did not fit, roomy tries again on a grid that does.
func (t *session) refuse(err error, roomy func()) {
	t.repaint()
	t.render()
	switch {
	case !t.mounted() || worker.IsCancelled(err) || worker.IsDeath(err):
	case roomy != nil && errors.Is(err, problem.New(protocol.LifeTooSmall)):
		args := problem.From(err).Args
		page.Tab().Notices.Refuse(err, notice.Action{Label: i18n.T("life.open.roomy", gridName(args[len(args)-1])), TestID: "life-roomy", Do: roomy})
	default:
		page.Tab().Notices.Refuse(err)
	}
}

func warn(warnings []*problem.Problem) {
	texts := make([]string, len(warnings))
	for i, warning := range warnings {
		texts[i] = i18n.Problem(warning)
	}
	if len(texts) > 0 {
		page.Tab().Notices.Tell(strings.Join(texts, " "))
	}
}

// openNew opens a board that the visitor has just asked for.
func (t *session) openNew(source protocol.LifeSource) {
	page.Tab().Notices.Clear()
	t.dialog = noDialog
	t.open(opening{source: source, work: source.IsFile, opened: t.leaveLink})
}

func (t *session) openFiles(files []browser.File) {
	t.wishes++
	files[0].Read(largestFile, func(data []byte, err error) {
		if err != nil {
			t.refuse(err, nil)
			t.resume(func() {})
			return
		}
		page.Tab().Notices.Clear()
		t.open(opening{
			source: protocol.LifeSource{File: data, IsFile: true, Name: files[0].Name}, work: true,
			opened: t.leaveLink, refused: func() { t.resume(func() {}) },
		})
		if len(files) > 1 {
			page.Tab().Notices.Tell(i18n.T("life.open.only-first", files[0].Name))
		}
	})
}

// textSource returns what a pasted text holds: a pattern, or a link to one.
func textSource(text string) (protocol.LifeSource, error) {
	if address := link.Parse(text); address.Path == path && len(strings.Fields(text)) == 1 {
		if asked, err := readLink(address, link.FreshSeed()); err != nil {
			return protocol.LifeSource{}, err
		} else if asked.source != nil {
			return *asked.source, nil
		}
	}
	return protocol.LifeSource{File: []byte(text), IsFile: true}, nil
}

// takeText opens a text as a board, or takes it as the stamp.
func (t *session) takeText(text string, hold bool) {
	source, err := textSource(text)
	switch {
	case err != nil:
		t.refuse(err, nil)
	case hold && source.Shared == nil:
		t.hold(source)
	default:
		t.openNew(source)
	}
}

func (t *session) dropped(files []browser.File, text string) {
	if len(files) > 0 {
		t.openFiles(files)
	} else if text != "" {
		t.takeText(text, false)
	}
}

// fullRule returns the rule with its grid.
func (t *session) fullRule() string {
	if t.status.Grid == "" {
		return t.status.Rule
	}
	return t.status.Rule + ":" + t.status.Grid
}

func (t *session) clearBoard() { t.openNew(protocol.LifeSource{Rule: t.fullRule()}) }

// fill fills the selection at random, or starts a new board that way.
func (t *session) fill() {
	if percent := t.forms.density; t.status.Selection != nil {
		t.edit(protocol.LifeChange{Op: protocol.LifeFill, Number: percent, Seed: link.FreshSeed()})
	} else {
		t.openNew(protocol.LifeSource{Rule: t.fullRule(), Soup: &percent, Seed: link.FreshSeed()})
	}
}
