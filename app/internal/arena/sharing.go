package arena

import (
	"slices"
	"strings"

	"tickwerk/app/internal/arena/lineup"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/share"
	"tickwerk/app/internal/store"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// offer shows the link to a payload. save downloads the same, for when a link will not do.
func offer(p arenalink.Payload, text string, save func()) {
	l, err := arenalink.Link(p, false)
	if err != nil {
		page.Tab().Notices.Refuse(err, notice.Action{Label: i18n.T("share.file"), Do: save})
		return
	}
	share.Show(share.Offer{Link: l, Text: text, SaveFile: save})
}

func savePayload(p arenalink.Payload, name string) func() {
	return func() {
		browser.Download(store.FileName(name)+arenalink.Extension, "application/octet-stream", arenalink.Marshal(p))
	}
}

func (d *desk) shareMatch() {
	p := d.lineup.Payload()
	if !d.player.stale {
		p.Again = d.player.again
	}
	offer(p, i18n.T("arena.sharing.match"), savePayload(p, d.mapTitle()))
}

func (d *desk) shareMap() {
	m := d.lineup.Map
	if m.Record != nil {
		m.Name = m.Record.Name
	}
	offer(arenalink.Payload{Kind: arenalink.Map, Map: m.File}, i18n.T("arena.sharing.map", d.mapTitle()), d.downloadMap)
}

func (d *desk) downloadMap() {
	browser.Download(store.FileName(d.mapTitle())+".map", "application/octet-stream", []byte(d.lineup.Map.Text))
}

// handIn shares a rover. A teacher must know whose it is, so it asks for the author first if there is none.
func (d *desk) handIn(r *lineup.Rover) {
	show := func() {
		offer(arenalink.Payload{Kind: arenalink.Rover, Rovers: []arena.Rover{r.Rover}}, i18n.T("arena.sharing.rover", r.Class), func() { download(r) })
	}
	if r.Author != "" || r.Builtin {
		d.afterRender(show) // a dialog that has just closed gives the focus back first
		return
	}
	author := ""
	questions := []question{{label: i18n.T("arena.rovers.author"), testID: "arena-author", answer: &author}}
	d.askForm(i18n.T("arena.rovers.hand-in"), i18n.T("arena.sharing.who"), i18n.T("arena.sharing.make-link"), questions, func() error {
		d.sign(r, author)
		d.afterRender(show)
		return nil
	})
}

// askForTask turns the match into a task: a text, and a first rover for the pupil to work on.
func (d *desk) askForTask() {
	title, brief := d.lineup.Title, d.lineup.Brief
	starter := arena.Template(i18n.T("arena.rovers.first-name"), language())
	p := d.lineup.Payload()
	if len(p.Rovers) > 0 && !d.lineup.Seats[0].Builtin {
		starter, p.Rovers = p.Rovers[0], p.Rovers[1:]
	}
	starter.Author = "" // it is to be the pupil's
	p.Kind, p.Rovers = arenalink.Task, slices.Insert(p.Rovers, 0, starter)
	questions := []question{
		{label: i18n.T("arena.task.title"), testID: "arena-task-title", answer: &title},
		{label: i18n.T("arena.task.brief"), testID: "arena-task-brief", answer: &brief, long: true},
	}
	d.askForm(i18n.T("arena.task.button"), i18n.T("arena.task.about", starter.Class), i18n.T("arena.task.make"), questions, func() error {
		if len(p.Rovers) > arena.MaxSeats {
			return problem.New("arena.screen.too-many-seats", arena.MaxSeats)
		}
		if p.Title, p.Brief = strings.TrimSpace(title), strings.TrimSpace(brief); p.Title == "" {
			p.Title = i18n.T("arena.task.untitled")
		}
		d.lineup.Title, d.lineup.Brief = p.Title, p.Brief // so that the teacher's text is stored too
		d.claim()
		d.afterRender(func() { offer(p, i18n.T("arena.sharing.task"), savePayload(p, p.Title)) })
		return nil
	})
}
