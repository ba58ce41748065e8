package source

import (
	"path"
	"slices"
)

// FindProjects returns the folders that hold a Greenfoot project, each with its classes, in the order of the
// files. The files keep their paths. The rover's comes first, or else the world's.
func FindProjects(files []File, yield func() error) ([]Found, error) {
	var order []string
	folders := map[string][]*outline{}
	for _, file := range files {
		if err := yield(); err != nil {
			return nil, err
		}
		o := scan(file)
		if folders[o.folder] == nil {
			order = append(order, o.folder)
		}
		folders[o.folder] = append(folders[o.folder], o)
	}
	var found []Found
	for _, name := range order {
		if r, ok := projectIn(withoutCopies(folders[name])); ok {
			found = append(found, Found{r, name})
		}
	}
	return found, nil
}

// withoutCopies drops a file such as "Rover - Kopie.java" if another is named after its class.
func withoutCopies(files []*outline) []*outline {
	named := map[string]*outline{}
	for _, o := range files {
		if name := o.main().name; named[name] == nil || path.Base(o.Name) == name+".java" {
			named[name] = o
		}
	}
	return slices.DeleteFunc(files, func(o *outline) bool { return named[o.main().name] != o })
}

// projectIn tells a project that can run by itself from the files of the RoverArena scenario, whose referee
// the arena replaces, and from loose classes that lack those of their scenario.
func projectIn(files []*outline) (r Rover, ok bool) {
	all := folder{}
	for _, o := range files {
		all.add(o)
	}
	mentions := func(name string) bool {
		return slices.ContainsFunc(files, func(o *outline) bool { return o.mentions[name] })
	}
	lacks := func(name string) bool { return all[name] == nil && mentions(name) }
	world := slices.IndexFunc(files, func(o *outline) bool { return all.baseOf(o) == "World" })
	rover := slices.IndexFunc(files, func(o *outline) bool { return o.main().name == "Rover" && all.baseOf(o) == "Actor" })
	first := rover
	switch {
	case mentions("Referee") && mentions("Rover"), rover < 0 && (world < 0 || lacks("Rover")):
		return r, false
	case world < 0 && (len(files) == 1 || slices.ContainsFunc([]string{"Huegel", "Gestein", "Marke", "Planet"}, lacks)):
		return r, false
	case rover < 0:
		first = world
	}
	r = Rover{Class: files[first].main().name, Author: files[first].author}
	for _, o := range slices.Concat(files[first:first+1], files[:first], files[first+1:]) {
		r.Files = append(r.Files, o.File)
	}
	return r, true
}

// baseOf returns the name of the first superclass of a file's class that is not in the folder.
func (f folder) baseOf(o *outline) string {
	name := o.main().super
	for i := 0; i < maxAncestors && f[name] != nil; i++ {
		name = f[name][0].class(name).super
	}
	return name
}
