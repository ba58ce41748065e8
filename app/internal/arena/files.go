package arena

import (
	"path"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/lineup"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/widget"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

const (
	// maxSourceFile is the compiler's limit, checked before anything is read or stored.
	maxSourceFile = 256 << 10
	// maxMapFile leaves a hundred bytes for each cell of the largest map.
	maxMapFile = 1 << 20
)

// splitName parts a file's name from its ending, which it gives in lower case.
// Mail and tablets like to add ".txt" to endings that they do not know.
func splitName(name string) (stem, extension string) {
	if outer := path.Ext(name); strings.EqualFold(outer, ".txt") {
		name = strings.TrimSuffix(name, outer)
	}
	extension = path.Ext(name)
	return strings.TrimSuffix(name, extension), strings.ToLower(extension)
}

func (d *desk) dropped(files []browser.File, text string) {
	if !d.ready {
		return
	}
	if address := link.Parse(text); address.Path == arenalink.Path {
		browser.Visit(address)
	} else if len(files) > 0 {
		d.openFiles(files)
	}
}

// openFiles reads the files that the arena knows, and passes over the rest of a project folder.
func (d *desk) openFiles(files []browser.File) {
	var names []string
	var wanted []browser.File
	for _, f := range files {
		switch stem, kind := splitName(f.Name); {
		case strings.HasPrefix(f.Name, "._"): // macOS puts one of these beside each file
		case kind == arenalink.Extension:
			f.Read(link.MaxUnpacked, d.openMatchFile)
			return
		case kind == ".zip" && len(files) == 1:
			d.openZip(f)
			return
		case kind == ".java" && f.Size > maxSourceFile:
			page.Tab().Notices.Refuse(problem.New("file.too-large-kb", maxSourceFile>>10).In(f.Path))
			return
		case kind == ".java" || kind == ".map":
			wanted, names = append(wanted, f), append(names, stem+kind)
		}
	}
	switch {
	case len(wanted) == 0:
		page.Tab().Notices.Refuse(problem.New("arena.files.unknown").In(files[0].Name), toTournament())
	case len(wanted) > arena.MaxSeats*arena.MaxFiles:
		page.Tab().Notices.Refuse(problem.New("arena.screen.too-many-seats", arena.MaxSeats), toTournament())
	default:
		browser.ReadAll(wanted, maxMapFile, func(contents [][]byte, err error) {
			if !d.refused(err) {
				worker.Do(d.player.client, protocol.ArenaSort, protocol.ArenaFiles{Names: names, Contents: contents}, d.takeSorted)
			}
		})
	}
}

func toTournament() notice.Action {
	return notice.Action{Label: i18n.T("arena.seats.tournament"), Do: func() { browser.Visit(link.Parse(tournamentLink)) }}
}

func refuse(err error) { page.Tab().Notices.Refuse(err) }

// refused shows err, if there is one, and reports whether an answer that came late must be dropped.
func (d *desk) refused(err error) bool {
	if err != nil && !d.gone {
		page.Tab().Notices.Refuse(err)
	}
	return err != nil || d.gone
}

func (d *desk) openMatchFile(data []byte, err error) {
	var p arenalink.Payload
	if err == nil {
		p, err = arenalink.Unmarshal(data)
	}
	if d.refused(err) {
		return
	}
	d.change(func(l *lineup.Lineup) error { *l = d.garage.Unpack(p, *l); return nil })
	d.showPayload(p)
	d.reload(p.Again)
}

// openZip seats the rovers of an archive, which is how one with helpers is downloaded.
func (d *desk) openZip(f browser.File) {
	f.Read(arena.MaxArchive, func(data []byte, err error) {
		if d.refused(err) {
			return
		}
		uploads := protocol.TournamentUploads{Files: []arena.Upload{{Path: f.Name, Data: data}}}
		worker.Once(page.Tab().Workers, protocol.TournamentRead, uploads, func(delivery arena.Delivery, err error) {
			sorted := protocol.ArenaSorted{}
			for _, receipt := range delivery.LeftOut() {
				sorted.Warnings = append(sorted.Warnings, receipt.Reason.In(receipt.Path))
			}
			for _, entrant := range delivery.Entries {
				sorted.Rovers = append(sorted.Rovers, entrant.Rover)
			}
			switch {
			case len(sorted.Rovers) > arena.MaxSeats:
				page.Tab().Notices.Refuse(problem.New("arena.screen.too-many-seats", arena.MaxSeats), toTournament())
			case len(sorted.Rovers) == 0 && len(sorted.Warnings) > 0:
				d.refused(sorted.Warnings[0])
			default:
				d.takeSorted(sorted, err)
			}
		})
	})
}

func (d *desk) takeSorted(sorted protocol.ArenaSorted, err error) {
	switch {
	case d.refused(err):
	case sorted.Map != nil || len(sorted.Rovers) > 0:
		if d.seatOpened(sorted.Rovers, sorted.Map) {
			d.tellOpened(sorted)
			d.offerTextbook(sorted.Textbook)
		}
	case len(sorted.Textbook) > 0:
		d.offerTextbook(sorted.Textbook)
	case len(sorted.Helpers) > 0 && d.tab == codeTab && d.code.rover != nil && !d.code.rover.Builtin:
		d.refused(d.addHelpers(sorted.Helpers...))
	default:
		page.Tab().Notices.Refuse(problem.New("arena.files.no-rover"))
	}
}

// seatOpened stores and seats rovers, and makes a map the match's. It refuses all or nothing.
func (d *desk) seatOpened(rovers []arena.Rover, file *arena.File) bool {
	first := len(d.lineup.Seats)
	accepted := d.rearrange(func(l *lineup.Lineup) error {
		var opened []*lineup.Rover
		for _, r := range rovers {
			if len(r.Files) > arena.MaxFiles {
				return problem.New("arena.files.too-many", arena.MaxFiles)
			}
			if twin := slices.IndexFunc(opened, func(o *lineup.Rover) bool { return arenalink.SameRover(o.Rover, r) }); twin >= 0 {
				opened = append(opened, opened[twin])
			} else {
				opened = append(opened, d.garage.Recognise(r))
			}
		}
		if err := l.Seat(opened...); err != nil {
			return err
		}
		for _, r := range opened {
			if r.IsGuest() {
				page.Tab().Store.Save(d.garage.Keep(r))
			}
		}
		if file != nil {
			if l.Map = d.garage.RecogniseMap(arena.File{Name: strings.TrimSuffix(file.Name, ".map"), Text: file.Text}); l.Map.Record == nil {
				page.Tab().Store.Save(d.garage.KeepMap(&l.Map))
			}
		}
		return nil
	})
	if accepted {
		if d.tab == codeTab && len(rovers) > 0 {
			d.edit(d.lineup.Seats[first])
		}
		d.player.whenLoaded(func() { d.refuseBroken(first) })
	}
	return accepted
}

// refuseBroken shows the first compiler error from a seat onwards.
func (d *desk) refuseBroken(first int) {
	for seat := first; seat < len(d.lineup.Seats); seat++ {
		if err, r := d.player.errorAt(seat), d.lineup.Seats[seat]; err != nil {
			page.Tab().Notices.Refuse(err, notice.Action{Label: i18n.T("arena.stage.show-error"), Do: func() { d.reveal(r, problem.From(err).Position) }})
			return
		}
	}
}

func (d *desk) tellOpened(sorted protocol.ArenaSorted) {
	var remarks []string
	for _, warning := range sorted.Warnings[:min(len(sorted.Warnings), 3)] {
		remarks = append(remarks, i18n.Problem(warning))
	}
	if len(sorted.Ignored) > 0 {
		remarks = append(remarks, i18n.T("arena.files.skipped", link.Quote(strings.Join(sorted.Ignored, ", "))))
	}
	if len(remarks) > 0 {
		d.tellUndoable(strings.Join(remarks, "\n"))
	}
}

// offerTextbook offers to keep the pupil's part of the textbook's own Rover.java.
func (d *desk) offerTextbook(rovers []arena.Rover) {
	if len(rovers) == 0 {
		return
	}
	keep := func(practice bool) {
		d.closeDialog()
		if !practice {
			d.showTab(codeTab)
			d.seatOpened(rovers, nil)
			return
		}
		if d.seatOpened(rovers, nil) {
			d.practise(d.lineup.Seats[len(d.lineup.Seats)-len(rovers)])
		}
	}
	d.ask(func() widget.Dialog {
		return widget.Dialog{
			Title: i18n.T("arena.textbook.title"),
			Body: []app.UI{
				app.P().Text(i18n.T("arena.textbook.offer")),
				app.Pre().Class("arena-console").TabIndex(0).Text(rovers[0].Files[0].Text),
			},
			Actions: []app.UI{
				action(i18n.T("widget.cancel"), "", "", d.closeDialog),
				action(i18n.T("arena.textbook.keep"), "", "arena-textbook-keep", func() { keep(false) }),
				widget.Button{Label: i18n.T("arena.textbook.practise"), Primary: true, TestID: "arena-textbook-practise", OnClick: func() { keep(true) }}.UI(),
			},
		}
	})
}

// saveText downloads something of the whole match.
func (d *desk) saveText(call protocol.Call[protocol.None, protocol.ArenaText], name, mediaType string) {
	p := d.player
	p.freshen()
	p.whenLoaded(func() {
		ask(p, call, protocol.None{}, func(text protocol.ArenaText) { browser.Download(name, mediaType+";charset=utf-8", text.Bytes) })
	})
}
