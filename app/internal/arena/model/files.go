package model

import (
	"path"
	"slices"
	"strings"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/model/player"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/intake"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// TournamentPath is the address of the screen that takes a whole class.
const TournamentPath = "/tournament"

// toldRemarks is how many lines of the account the notice shows.
const toldRemarks = 3

// Files opens what the user has picked or dropped, and accounts for whatever did not simply join the match.
type Files struct {
	Account []string // about the last files, one sentence each
	// Textbook holds the pupil's part of each edited textbook Rover.java, until the user has said what to do with it.
	Textbook []arena.Rover

	doc      *document
	player   *player.Player
	editor   *Editor
	rovers   *Rovers
	missions *Missions
	projects *Projects
}

// Open reads files, folders and zips. One bad file does not keep the others out.
func (f *Files) Open(files []intake.File) {
	if len(files) == 1 && isMatchFile(files[0].Path) {
		files[0].Read(link.MaxUnpacked, f.openMatchFile)
		return
	}
	intake.ReadProjects(f.doc.tab.Workers, files, func(delivery arena.Delivery, err error) {
		edited := f.editor.Rover()
		switch {
		case f.doc.failed(err):
		case len(delivery.Projects) > 0:
			f.takeProjects(delivery)
		case f.doc.Tab() == CodeTab && edited.Project != nil && len(delivery.Classes) > 0 && len(delivery.Entries) == 0:
			f.doc.failed(f.rovers.putHelpers(edited, delivery.Classes...))
		default:
			f.take(delivery)
		}
	})
}

// takeProjects opens the first Greenfoot project of a delivery. The other projects, and any rovers beside them, are only stored.
func (f *Files) takeProjects(delivery arena.Delivery) {
	opened, remarks := f.projects.open(delivery.Projects, delivery.Maps)
	for _, entry := range delivery.Entries {
		remarks = append(remarks, i18n.T("arena.project.rover-aside", f.keepRovers([]arena.Rover{entry.Rover})[0].Name()))
	}
	for _, receipt := range delivery.LeftOut() {
		if receipt.Pupil = ""; receipt.Path != "" { // the folders beside a project are no pupils
			remarks = append(remarks, intake.Sentence(receipt))
		}
	}
	f.report(remarks)
	f.player.WhenLoaded(func() { f.refuseBroken([]*lineup.Rover{opened}) })
	f.doc.revise()
}

// isMatchFile also knows the ".txt" that mail and tablets like to add to endings that they do not know.
func isMatchFile(name string) bool {
	return path.Ext(strings.TrimSuffix(strings.ToLower(name), ".txt")) == arenalink.Extension
}

func (f *Files) openMatchFile(data []byte, err error) {
	var p arenalink.Payload
	if err == nil {
		p, err = arenalink.Unmarshal(data)
	}
	d := f.doc
	if d.failed(err) {
		return
	}
	if p.Kind == arenalink.Course || p.Kind == arenalink.Work {
		d.failed(f.missions.receive(p))
		return
	}
	opened := d.Library.FromPayload(p, d.Lineup())
	switch {
	case p.Kind == arenalink.Task:
		f.missions.startTask(opened)
	case p.Kind == arenalink.Rover && opened.Seats[0].IsProgram():
		f.editor.Open(opened.Seats[0])
	case p.Kind == arenalink.Rover && d.Lineup().Mission != "" && opened.Project() == nil:
		f.seat(p.Rovers, nil, nil)
	case p.Kind == arenalink.Rover:
		d.change(replaceWith(opened))
		f.editor.Open(opened.Seats[0])
	default:
		d.change(replaceWith(opened))
		d.ShowTab(MatchTab)
		f.player.Load(d.Lineup().ForWorker(), p.Again)
	}
}

func replaceWith(next lineup.Lineup) func(*lineup.Lineup) error {
	return func(l *lineup.Lineup) error {
		*l = next
		return nil
	}
}

func (f *Files) take(delivery arena.Delivery) {
	d := f.doc
	var rovers []arena.Rover
	var adopted []arena.File
	for _, entry := range delivery.Entries {
		entry.Rover.Files = slices.Concat(entry.Rover.Files, entry.Unused)
		rovers, adopted = append(rovers, entry.Rover), append(adopted, entry.Unused...)
	}
	// Helpers that come by themselves join the rover whose code is on show.
	edited := f.editor.Rover()
	joinEdited := len(rovers)+len(delivery.Textbook) == 0 && len(delivery.Helpers) > 0 && d.Tab() == CodeTab && !edited.Builtin
	// With a main method among them they are a program, unless that rover has been waiting for this class.
	program, isProgram := lineup.ProgramIn(delivery.Helpers)
	if isProgram && len(rovers)+len(delivery.Textbook) == 0 && (!joinEdited || !edited.Mentions(program.Class)) {
		rovers, adopted, joinEdited = []arena.Rover{program}, program.Files, false
	} else if joinEdited {
		adopted = delivery.Helpers
	}
	leftOut := withoutAdopted(delivery.LeftOut(), adopted)
	var remarks []string
	for _, receipt := range leftOut {
		remarks = append(remarks, intake.Sentence(receipt))
	}
	for _, warning := range delivery.Warnings {
		remarks = append(remarks, i18n.Problem(warning))
	}

	f.Textbook = delivery.Textbook
	if joinEdited && d.failed(f.rovers.putHelpers(edited, adopted...)) {
		return
	}
	switch {
	case len(rovers) > 0 || len(delivery.Maps) > 0:
		f.seat(rovers, delivery.Maps, remarks)
	case joinEdited || len(f.Textbook) > 0:
		f.report(remarks)
	default:
		f.refuseAll(leftOut, remarks)
	}
	d.revise()
}

// withoutAdopted drops the receipts of the files that the arena uses although a tournament
// would not: helpers that are not called yet, and the textbook's Rover.java.
func withoutAdopted(receipts []arena.Receipt, helpers []arena.File) []arena.Receipt {
	helpers = slices.Clone(helpers)
	return slices.DeleteFunc(receipts, func(r arena.Receipt) bool {
		if code := r.Reason.Code; code != "handin.unused" && code != "handin.not-a-rover" {
			return code == "handin.textbook"
		}
		i := slices.IndexFunc(helpers, func(h arena.File) bool {
			return strings.HasPrefix(path.Base(r.Path), strings.TrimSuffix(h.Name, "java"))
		})
		if i >= 0 {
			helpers = slices.Delete(helpers, i, i+1)
		}
		return i >= 0
	})
}

// refuseAll says why none of the files was of use.
func (f *Files) refuseAll(leftOut []arena.Receipt, sentences []string) {
	if f.Account = nil; len(leftOut) == 1 && leftOut[0].More == 0 {
		f.doc.Refuse(leftOut[0].Reason.In(leftOut[0].Path))
		return
	}
	if len(sentences) > toldRemarks {
		f.Account = sentences
	}
	f.doc.Refuse(problem.New("arena.files.nothing", strings.Join(sentences[:min(len(sentences), toldRemarks)], "\n")))
}

// seat stores rovers and maps, seats the rovers, and makes the last map the match's. It takes all or nothing.
// A mission goes on: its map stays, and the first rover takes the pupil's seat.
func (f *Files) seat(sources []arena.Rover, maps []arena.File, remarks []string) []*lineup.Rover {
	d := f.doc
	inMission, first := d.Lineup().Mission != "", len(d.Lineup().Seats)
	if inMission {
		first = 0
	}
	if first+len(sources) > arena.MaxSeats {
		d.tab.Notices.Refuse(problem.New("arena.screen.too-many-seats", arena.MaxSeats), notice.Action{
			Label: i18n.T("arena.seats.tournament"), Do: func() { d.screen.Visit(link.To(TournamentPath)) },
		})
		return nil
	}
	if slices.ContainsFunc(sources, func(r arena.Rover) bool { return len(r.Files) > arena.MaxFiles }) {
		d.Refuse(problem.New("arena.files.too-many", arena.MaxFiles))
		return nil
	}

	rovers, next := f.keepRovers(sources), d.state.Setup
	for i, r := range rovers {
		switch {
		case r.IsProgram():
		case !inMission:
			_ = next.Lineup.Seat(r) // there is room
		case i == 0 && !r.Builtin:
			_ = next.Lineup.Lead(r) // it takes a seat over
		default:
			remarks = append(remarks, i18n.T("arena.files.rover-aside", r.Name()))
		}
	}
	for i, file := range maps {
		if m := f.keepMap(file); i == len(maps)-1 && !inMission {
			next.Lineup.Map, next.Lineup.OnMap = m, true
		} else {
			remarks = append(remarks, i18n.T("arena.files.map-aside", MapTitle(m)))
		}
	}
	d.commit("", next)
	if len(rovers) > 0 && (d.Tab() == CodeTab || rovers[0].IsProgram()) {
		f.editor.Open(rovers[0])
	}
	f.report(remarks)
	f.player.WhenLoaded(func() { f.refuseBroken(rovers) })
	return rovers
}

// keepRovers makes rovers the user's own, but none that the user has already.
func (f *Files) keepRovers(sources []arena.Rover) []*lineup.Rover {
	var rovers []*lineup.Rover
	for _, source := range sources {
		r := f.doc.Library.Recognise(source)
		if r.IsGuest() {
			f.doc.Library.Save(r)
		}
		rovers = append(rovers, r)
	}
	return rovers
}

// keepMap makes a map the user's own, unless they have it already.
func (f *Files) keepMap(file arena.File) lineup.Map {
	m := f.doc.Library.RecogniseMap(file)
	if m.Record == nil {
		m = f.doc.Library.SaveMap(m)
	}
	return m
}

// report keeps the account, and tells its beginning.
func (f *Files) report(remarks []string) {
	if f.Account = remarks; len(remarks) == 0 {
		return
	}
	var more []notice.Action
	if len(remarks) > toldRemarks {
		more = append(more, notice.Action{Label: i18n.T("arena.files.show-all", len(remarks)), Do: func() { f.doc.ShowTab(MatchTab) }})
	}
	f.doc.tab.Notices.Tell(strings.Join(remarks[:min(len(remarks), toldRemarks)], "\n"), more...)
}

// DismissAccount forgets the account.
func (f *Files) DismissAccount() {
	f.Account = nil
	f.doc.revise()
}

// refuseBroken shows the first compiler error of the rovers that have just been opened.
func (f *Files) refuseBroken(opened []*lineup.Rover) {
	for seat, r := range f.doc.Lineup().Seats {
		if fault := f.player.CompileError(seat); fault != nil && slices.Contains(opened, r) {
			f.doc.tab.Notices.Refuse(fault, notice.Action{
				Label: i18n.T("arena.stage.show-error"), Do: func() { f.editor.GoTo(r, fault.Position) },
			})
			return
		}
	}
}

// KeepTextbook makes rovers of the textbook's files, for matches or to practise with.
func (f *Files) KeepTextbook(practise bool) {
	sources := f.Textbook
	f.DeclineTextbook()
	if practise && len(sources) > 0 {
		f.missions.practiseWith(f.keepRovers(sources)[0])
	} else if rovers := f.seat(sources, nil, f.Account); len(rovers) > 0 {
		f.editor.Open(rovers[0])
	}
}

// DeclineTextbook leaves the textbook's files alone.
func (f *Files) DeclineTextbook() {
	f.Textbook = nil
	f.doc.revise()
}
