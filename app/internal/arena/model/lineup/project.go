package lineup

import (
	"encoding/json"
	"slices"
	"strings"

	"tickwerk/app/internal/store"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// In a record, the path of a project's asset begins with this.
const assetPrefix = "./"

// readProject takes from a record what a Greenfoot project has besides its classes.
func (r *Rover) readProject(record *store.Record) {
	if json.Unmarshal([]byte(record.Notes[store.ProjectNote]), &r.Project) != nil || r.Project == nil {
		return
	}
	for _, f := range record.Files {
		if name, ok := strings.CutPrefix(f.Name, assetPrefix); ok {
			r.Project.Assets = append(r.Project.Assets, arena.Asset{Path: name, Data: f.Data})
		}
	}
}

func (r *Rover) writeProject(record *store.Record) {
	if r.Project == nil {
		return
	}
	note, _ := json.Marshal(r.Project) // strings and numbers always encode
	record.Notes[store.ProjectNote] = string(note)
	for _, asset := range r.Project.Assets {
		record.Files = append(record.Files, store.File{Name: assetPrefix + asset.Path, Data: asset.Data})
	}
}

// ChangeProject edits a copy of what makes the rover a project, and puts that in its place.
func (r *Rover) ChangeProject(edit func(*arena.Project)) {
	changed := *r.Project
	edit(&changed)
	r.Project = &changed
}

// NameProject gives a project another name. Saving it gives that to its record too.
func (r *Rover) NameProject(name string) error {
	if name = strings.TrimSpace(name); name == "" {
		return problem.New("arena.project.no-name")
	}
	if r.ChangeProject(func(p *arena.Project) { p.Name = name }); r.Record != nil {
		r.Record.Name = ""
	}
	return nil
}

// followRenaming keeps a project's choices and pictures with a class that has got another name.
func (r *Rover) followRenaming(from, to string) {
	if r.Project == nil {
		return
	}
	rename := func(name *string) {
		if *name == from {
			*name = to
		}
	}
	r.ChangeProject(func(p *arena.Project) {
		rename(&p.World)
		rename(&p.Rover)
		p.Pictures = slices.Clone(p.Pictures)
		for i := range p.Pictures {
			p.Pictures[i].Classes = slices.Clone(p.Pictures[i].Classes)
			for j := range p.Pictures[i].Classes {
				rename(&p.Pictures[i].Classes[j])
			}
		}
	})
}

// Project returns the Greenfoot project that has the only seat, or nil.
func (l Lineup) Project() *Rover {
	if len(l.Seats) == 1 && l.Seats[0].Project != nil {
		return l.Seats[0]
	}
	return nil
}

// Settled returns the line-up that results from a change of before. A project runs alone,
// so whoever has just joined stays: either a project, or the rovers under the standard rules.
func (l Lineup) Settled(before Lineup) Lineup {
	was := before.Project()
	if i := slices.IndexFunc(l.Seats, func(r *Rover) bool { return r.Project != nil && r != was }); i >= 0 {
		if len(l.Seats) > 1 || l.Mission != "" {
			l = Lineup{Map: l.Map, Seed: l.Seed, Seats: l.Seats[i : i+1]}
		}
	} else if others := slices.DeleteFunc(slices.Clone(l.Seats), func(r *Rover) bool { return r == was }); was != nil && len(others) > 0 {
		if len(others) < len(l.Seats) {
			l.Rules, _ = arena.Rules(Standard) // the name is known
		}
		l.Seats = others
	}
	if l.Project() == nil {
		l.OnMap = false
	} else {
		l.Rules, _ = arena.Rules(Practice) // the name is known
	}
	return l
}
