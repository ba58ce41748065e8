package model

import (
	"slices"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/intake"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// Projects opens Greenfoot projects, and chooses how the one in force runs. A project is kept like a rover.
type Projects struct {
	doc    *document
	editor *Editor
	rovers *Rovers
	files  *Files
}

// open stores projects and their maps, and puts the first in force. It returns that, and what there is to say of the others.
func (p *Projects) open(opened []arena.OpenedProject, maps []arena.File) (first *lineup.Rover, remarks []string) {
	d := p.doc
	for _, project := range opened {
		source := project.Rover
		if source.Project.Assets = project.Assets; len(source.Files) > arena.MaxFiles {
			remarks = append(remarks, i18n.Problem(problem.New("arena.files.too-many", arena.MaxFiles).In(source.Project.Name)))
			continue
		}
		r := p.files.keepRovers([]arena.Rover{source})[0]
		if first == nil {
			first = r
		} else {
			remarks = append(remarks, i18n.T("arena.project.aside", r.Name()))
		}
		for _, file := range project.Maps {
			p.files.keepMap(file)
		}
	}
	if first == nil {
		return nil, remarks
	}
	d.change(func(l *lineup.Lineup) error {
		*l = lineup.Lineup{Map: l.Map, Seed: l.Seed, Seats: []*lineup.Rover{first}, OnMap: len(maps) > 0}
		for _, file := range maps {
			l.Map = p.files.keepMap(file)
		}
		return nil
	})
	if p.editor.OpenFile(first, 0); d.Tab() != CodeTab {
		d.setTab(MatchTab)
	}
	return first, remarks
}

// UseWorld has the project construct another class as its world, with the size and the contents that this sets.
func (p *Projects) UseWorld(class string) {
	p.choose(func(project *arena.Project) { project.World = class })
	p.UseOwnWorld()
}

// UseOwnWorld ends the use of a map.
func (p *Projects) UseOwnWorld() {
	p.doc.change(func(l *lineup.Lineup) error {
		l.OnMap = false
		return nil
	})
}

// UseRover has calls run in a rover of another class. If the world has none, it gets one.
func (p *Projects) UseRover(class string) {
	p.choose(func(project *arena.Project) { project.Rover = class })
}

func (p *Projects) choose(edit func(*arena.Project)) {
	if r := p.doc.Lineup().Project(); r != nil {
		r.ChangeProject(edit)
		p.rovers.filesChanged(r)
	}
}

// MakeRover offers the pupil's part of the project as a rover for matches. The project stays as it is.
func (p *Projects) MakeRover() {
	r := p.doc.Lineup().Project()
	if r == nil {
		return
	}
	var files []intake.File
	for _, f := range r.SignedFiles() {
		files = append(files, intake.InMemory(f.Name, []byte(f.Text)))
	}
	intake.Read(p.doc.tab.Workers, files, func(delivery arena.Delivery, err error) {
		if p.doc.failed(err) {
			return
		}
		offered := delivery.Textbook
		for _, entry := range delivery.Entries {
			if entry.Rover.Class == r.Project.Rover || len(delivery.Textbook) == 0 && entry.Rover.Class != "Rover" {
				offered = slices.Insert(offered, 0, entry.Rover)
			}
		}
		if p.files.Textbook = offered[:min(1, len(offered))]; len(offered) == 0 {
			p.doc.Refuse(problem.New("arena.project.no-own-code"))
		}
		p.doc.revise()
	})
}
