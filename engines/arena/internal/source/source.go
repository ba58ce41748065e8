// Package source tells rovers, helpers and the scenario's own classes apart.
//
// It reads only the outline of each file (which classes it declares, what they
// extend, which names it mentions) from its tokens alone, so a file
// with a syntax error is still recognised as a rover and gets its message from
// the compiler. A rover's helpers are the files of its folder that its names
// lead to, directly or through other helpers.
package source

import (
	"path"
	"slices"
	"strings"

	"tickwerk/engines/problem"
)

// File is a named text. The name may be a path with slashes.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Rover is the source of one rover.
type Rover struct {
	Class  string `json:"class"` // empty: the rover that the first file declares
	Author string `json:"author,omitempty"`
	Files  []File `json:"files"` // the first declares the class, the others are its helpers

	Project *Project `json:"project,omitempty"` // nil unless it is a Greenfoot project
}

// Diagnostic is a compiler's error or warning.
type Diagnostic struct {
	problem.Problem
	EndLine   int  `json:"endLine,omitempty"`
	EndColumn int  `json:"endColumn,omitempty"`
	Warning   bool `json:"warning,omitempty"`
}

// Found is a rover among files.
type Found struct {
	Rover
	Folder string // without the directories of its package
}

// Sorting is what a set of files holds.
type Sorting struct {
	Rovers   []Found
	Textbook []Found // each "class Rover extends Actor" of the textbook, as it is
	Skipped  []File  // the scenario's own classes
	Unused   []File  // helpers that no rover needs
}

// Sort finds the rovers in files, in their order. The files of a rover have lost their directories.
func Sort(files []File, yield func() error) (Sorting, error) {
	var sorting Sorting
	var kept, textbook []*outline
	folders := map[string]folder{}
	for _, file := range files {
		if err := yield(); err != nil {
			return Sorting{}, err
		}
		o := scan(file)
		switch {
		case o.isTextbookRover():
			textbook = append(textbook, o)
		case o.isScenario():
			sorting.Skipped = append(sorting.Skipped, file)
		default:
			kept = append(kept, o)
			if folders[o.folder] == nil {
				folders[o.folder] = folder{}
			}
			folders[o.folder].add(o)
		}
	}
	for _, o := range kept {
		if err := yield(); err != nil {
			return Sorting{}, err
		}
		if class, ok := folders[o.folder].roverIn(o); ok {
			sorting.Rovers = append(sorting.Rovers, folders[o.folder].gather(o, class))
		}
	}
	for _, o := range textbook {
		sorting.Textbook = append(sorting.Textbook, folders[o.folder].gather(o, "Rover"))
	}
	for _, o := range kept {
		if !o.used {
			sorting.Unused = append(sorting.Unused, o.File)
		}
	}
	return sorting, nil
}

// ClassOf returns the rover class of the first file, or else its main class.
func ClassOf(files []File) string {
	all, first := folder{}, scan(files[0])
	for _, file := range files[1:] {
		all.add(scan(file))
	}
	if class, ok := all.roverIn(first); ok {
		return class
	}
	return first.main().name
}

// Acts reports whether any of the files has a method act().
func Acts(files []File) bool {
	return slices.ContainsFunc(files, func(f File) bool { return scan(f).acts })
}

// folder maps the name of a top-level class to the files that declare it.
type folder map[string][]*outline

func (f folder) add(o *outline) {
	for _, c := range o.classes {
		if !slices.ContainsFunc(f[c.name], func(other *outline) bool { return other.Text == o.Text }) {
			f[c.name] = append(f[c.name], o)
		}
	}
}

// resolve returns the files that a name in from may mean. A file that is about
// the class beats one that merely has it beside its main class. If several
// remain, the compiler reports the ambiguity.
func (f folder) resolve(from *outline, name string) []*outline {
	if from.declares[name] {
		return []*outline{from}
	}
	mains := slices.DeleteFunc(slices.Clone(f[name]), func(o *outline) bool { return o.main().name != name })
	if len(mains) > 0 {
		return mains
	}
	return f[name]
}

// roverIn returns the class of a file that can take a seat, preferring the main one.
func (f folder) roverIn(o *outline) (string, bool) {
	for _, c := range append([]class{o.main()}, o.classes...) {
		if !c.abstract && f.isRover(o, c) {
			return c.name, true
		}
	}
	return "", false
}

// isRover follows a class's superclasses. If one of them is missing or
// misspelt, a class that can act is taken for a rover, so that its error shows.
func (f folder) isRover(o *outline, c class) bool {
	acts := o.mentions["act"]
	for range maxAncestors {
		switch c.super {
		case "Rover":
			return true
		case "", "Actor", "World":
			return false
		}
		homes := f.resolve(o, c.super)
		if len(homes) == 0 {
			return acts
		}
		o = homes[0]
		c = o.class(c.super)
	}
	return acts
}

const maxAncestors = 100

func (f folder) gather(root *outline, class string) Found {
	found := Found{Rover{Class: class, Author: root.author}, root.folder}
	reached := map[*outline]bool{root: true}
	for queue := []*outline{root}; len(queue) > 0; queue = queue[1:] {
		o := queue[0]
		o.used = true
		found.Files = append(found.Files, File{path.Base(o.Name), o.Text})
		for _, name := range o.names {
			if root.declares[name] {
				continue
			}
			for _, helper := range f.resolve(o, name) {
				if !reached[helper] {
					reached[helper], queue = true, append(queue, helper)
				}
			}
		}
	}
	return found
}

// isScenario reports whether a file is one of the classes that came with the
// Greenfoot project, which the arena replaces. A pupil's own class of such a name is not.
func (o *outline) isScenario() bool {
	switch c := o.main(); c.name {
	case "Rover", "Referee":
		return c.super != "Rover"
	case "Planet", "Gestein", "Huegel", "Marke":
		return c.super == "Actor" || c.super == "World"
	case "Utils":
		return !slices.ContainsFunc(o.methods, func(m string) bool { return !strings.HasPrefix(m, "zufalls") && m != "Utils" })
	}
	return false
}

func (o *outline) isTextbookRover() bool {
	c := o.main()
	return c.name == "Rover" && c.super == "Actor" && !o.mentions["Referee"]
}
