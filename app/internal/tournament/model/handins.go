package model

import (
	"cmp"
	"path"
	"strings"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/intake"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// TakeFiles enters the rovers among files, or opens a tournament's own file.
func (r *Roster) TakeFiles(files []intake.File) {
	done := r.beginHandIn()
	if len(files) == 1 && strings.HasSuffix(strings.TrimSuffix(strings.ToLower(files[0].Path), ".txt"), ".json") {
		files[0].Read(arena.MaxArchive, func(data []byte, err error) {
			if err != nil {
				r.m.Refuse(err)
				done()
				return
			}
			r.m.Files.openFile(path.Base(files[0].Path), data, nil, done)
		})
		return
	}
	intake.Read(r.m.tab.Workers, files, func(d arena.Delivery, err error) {
		switch {
		case err != nil:
			r.m.Refuse(err)
			done()
		case len(d.Saved) == 1 && len(d.Entries) == 0:
			r.m.Files.openFile(path.Base(d.Saved[0].Path), []byte(d.Saved[0].Text), []byte(d.Saved[0].Progress), done)
		default:
			r.take(d, done)
		}
	})
}

// TakeLinks enters the rovers in a pasted list of links, or a chat.
func (r *Roster) TakeLinks(text string) { r.take(intake.ReadLinks(text), r.beginHandIn()) }

// TakeBuiltins enters the built-in rovers.
func (r *Roster) TakeBuiltins() { r.takeRovers(arena.BuiltinRovers(), r.beginHandIn()) }

// TakeOwn enters the rovers that are saved in this browser.
func (r *Roster) TakeOwn() {
	done := r.beginHandIn()
	r.m.tab.Store.Load(store.Rover, func(records []*store.Record) {
		var rovers []arena.Rover
		for _, record := range records {
			if rover := roverOf(record); len(rover.Files) > 0 && record.Notes[store.ProjectNote] == "" {
				rovers = append(rovers, rover)
			}
		}
		r.takeRovers(rovers, done)
	})
}

func roverOf(record *store.Record) arena.Rover {
	rover := arena.Rover{Class: cmp.Or(record.Notes["class"], record.Name), Author: record.Notes["author"]}
	for _, f := range record.Files {
		if !strings.HasPrefix(f.Name, ".") && f.Name != store.PictureFile {
			rover.Files = append(rover.Files, arena.DecodeFile(f.Name, f.Data))
		}
	}
	return rover
}

func (r *Roster) takeRovers(rovers []arena.Rover, done func()) {
	var d arena.Delivery
	for _, rover := range rovers {
		d.Entries = append(d.Entries, arena.HandIn{Entrant: arena.Entrant{Label: rover.Author, Rover: rover, Origin: rover.Files[0].Name}})
	}
	r.take(d, done)
}

// beginHandIn makes the browser ask before it is left, until the function that it returns is called.
func (r *Roster) beginHandIn() (done func()) {
	const key = "tournament hand-ins"
	r.handIns++
	r.m.tab.Store.SetUnsaved(key, store.Pending)
	return func() {
		if r.handIns--; r.handIns == 0 {
			r.m.tab.Store.SetUnsaved(key, nil)
		}
		r.m.Changed()
	}
}

// take checks the rovers of a delivery, enters them, and calls done.
func (r *Roster) take(d arena.Delivery, done func()) {
	if len(d.Entries) > arena.MaxEntrants {
		r.m.Refuse(problem.New("tournament.limit.entrants", arena.MaxEntrants))
		done()
		return
	}
	rovers := make([]arena.Rover, len(d.Entries))
	for i, e := range d.Entries {
		rovers[i] = e.Rover
	}
	r.check(rovers, func(err error) {
		if err == nil {
			err = r.enter(d)
		}
		if err != nil {
			r.m.Refuse(err)
		}
		done()
	})
}

// enter adds a delivery to the tournament. Maps that come by themselves are
// played; those that come along with rovers are only offered.
func (r *Roster) enter(d arena.Delivery) error {
	entrants := make([]arena.Entrant, len(d.Entries))
	for i, e := range d.Entries {
		entrants[i] = e.Entrant
		entrants[i].Benched = e.Benched || r.fault(e.Rover) != nil
	}
	now := r.m.Contest()
	list := now.Tournament
	added, err := list.Enter(entrants...)
	if err != nil {
		return err
	}
	next := now.Edited(func(c *contest.Contest) {
		c.Entrants, c.Account = list.Entrants, intake.AddReceipts(c.Account, d.Account)
		for _, m := range d.Maps {
			c.Choose(m, len(entrants) == 0 || c.Plays(m))
		}
	})
	changed := added > 0 || len(next.Account) > len(now.Account) || len(next.Maps)+len(next.Spare) > len(now.Maps)+len(now.Spare)
	if changed && !r.m.replace(next) {
		return nil
	}
	if changed && (len(entrants) > 0 || len(d.Maps) == 0) {
		r.m.Show(EntrantsView)
	}
	switch leftOut := d.LeftOut(); {
	case added > 0:
		r.m.tellUndoable(i18n.T("tournament.added", added))
	case changed && len(d.Maps) > 0:
		r.m.tellUndoable(i18n.T("tournament.added.maps", len(d.Maps)))
	case len(entrants)+len(d.Maps) > 0:
		r.m.tab.Notices.Tell(i18n.T("tournament.known"))
	case len(leftOut) == 1:
		return leftOut[0].Reason.In(cmp.Or(leftOut[0].Path, leftOut[0].Pupil))
	default:
		return problem.New("tournament.file.nothing")
	}
	return nil
}
