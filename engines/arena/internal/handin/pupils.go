package handin

import (
	"slices"
	"strings"
)

// Pupil is whom a file belongs to, as far as the folders tell.
type Pupil struct {
	Name    string `json:"name,omitempty"`    // empty for a loose file
	Key     string `json:"key,omitempty"`     // differs between pupils of one name
	Certain bool   `json:"certain,omitempty"` // a learning platform gave the name
	// Above names the folders around the pupil's where it is not clear which of them is the pupil's.
	Above string `json:"above,omitempty"`

	context string // what tells the pupil from another of the same name
}

// classSize is how many pieces of work make a folder a class's beyond doubt.
const classSize = 4

// folder is a folder whose name may be a pupil's. Those that only say what they
// are for ("src", "Version 2") or name a class ("9a") are left out of the tree.
type folder struct {
	name     string
	key      string // its path
	context  string // the folders left out between it and its parent
	children []*folder
	files    []*file
	works    int // in it and below it
}

// findPupils gives each file its pupil.
//
// Pupils' folders lie at any depth, so the tree of folders is read from the top:
// a folder is a pupil's unless it looks like a group of pupils. Where that is in
// doubt it counts as a group and its name stays in the labels, as in
// "Montag / Ahorn". So no pupil is ever taken for a second rover of another.
func findPupils(files []*file) {
	root, byKey := &folder{}, map[string]*folder{}
	for _, f := range files {
		if pupil, ok := moodlePupil(f.folders); ok {
			f.pupil = pupil
		} else {
			root.insert(f, byKey)
		}
	}
	root.settle("")

	keys := map[string]string{}
	shared := map[string]bool{}
	for _, f := range files {
		name := f.pupil.Above + f.pupil.Name
		if key, seen := keys[name]; seen && key != f.pupil.Key {
			shared[name] = true
		}
		keys[name] = f.pupil.Key
	}
	for _, f := range files {
		if p := &f.pupil; shared[p.Above+p.Name] && p.context != "" {
			p.Name += " (" + p.context + ")"
		}
	}
}

func (d *folder) insert(f *file, byKey map[string]*folder) {
	var path, skipped []string
	for i, name := range f.folders {
		if !isTeamsState(name) { // a pupil's drafts and submissions belong together
			path = append(path, name)
		}
		named := func(name string) bool { return !isFiller(name) && !isCode(name) }
		if isFiller(name) || strings.EqualFold(name, d.name) || isCode(name) && slices.ContainsFunc(f.folders[i+1:], named) {
			skipped = append(skipped, name)
			continue
		}
		key := strings.Join(path, "/")
		if byKey[key] == nil {
			byKey[key] = &folder{name: name, key: key, context: contextOf(skipped)}
			d.children = append(d.children, byKey[key])
		}
		if d, skipped = byKey[key], nil; f.isWork() {
			d.works++
		}
	}
	d.files = append(d.files, f)
}

// contextOf picks the class among skipped folders, or else the innermost one.
func contextOf(skipped []string) string {
	for _, name := range slices.Backward(skipped) {
		if isCode(name) {
			return name
		}
	}
	if len(skipped) == 0 {
		return ""
	}
	return skipped[len(skipped)-1]
}

// settle takes d for a group, and decides about each of its children.
func (d *folder) settle(above string) {
	for _, f := range d.files {
		f.pupil = Pupil{Above: above}
	}
	alone := len(d.children) == 1 && len(d.ownWorks()) == 0
	groups, crowded := 0, 0
	nested := map[*folder]bool{}
	inside := map[string]int{} // how many of the children have a folder of that name
	for _, child := range d.children {
		for _, grandchild := range child.working() {
			inside[strings.ToLower(grandchild.name)]++
		}
	}
	for _, child := range d.children {
		if nested[child] = child.holdsPupils(inside, len(d.children)); nested[child] {
			groups++
		}
		if child.isCrowded() {
			crowded++
		}
	}
	for _, child := range d.children {
		working := len(child.working())
		switch {
		case alone && (working > 1 || working == 0 && child.works > 0 && !child.isOnePupils()):
			child.settle(above)
		case alone && (working == 1 || child.works == 0 && len(child.children) > 0),
			nested[child],
			2*groups >= len(d.children) && len(child.children) > 0 && len(child.ownWorks()) == 0,
			child.holdsLooseFiles(2*crowded > len(d.children)):
			child.settle(above + child.prefix())
		default:
			child.assign(Pupil{Name: child.name, Key: child.key, Above: above, context: child.context})
		}
	}
}

// prefix returns what the labels of a group's pupils begin with: its name, if that might be a pupil's.
func (d *folder) prefix() string {
	if isCode(d.name) || len(d.working()) >= classSize || len(d.ownWorks()) >= 2*classSize {
		return ""
	}
	return d.name + " / "
}

func (d *folder) assign(p Pupil) {
	for _, f := range d.files {
		f.pupil = p
	}
	for _, child := range d.children {
		child.assign(p)
	}
}

func (d *folder) ownWorks() []*file { return filter(d.files, (*file).isWork) }

// working returns the children with work in them.
func (d *folder) working() []*folder {
	return filter(d.children, func(child *folder) bool { return child.works > 0 })
}

// holdsPupils reports whether d has several folders with work in them, other
// than a few that its siblings have too, which are those of assignments.
func (d *folder) holdsPupils(inside map[string]int, siblings int) bool {
	working := d.working()
	common := filter(working, func(child *folder) bool { return inside[strings.ToLower(child.name)] > 1 })
	assignments := 2*len(common) > len(working) && len(working) < min(siblings, classSize)
	return len(working) > 1 && !assignments
}

// isCrowded reports whether several pieces of work lie side by side in d.
func (d *folder) isCrowded() bool {
	works := d.ownWorks()
	return distinct(works, (*file).folder) < len(works)
}

// isOnePupils reports whether d holds no more than the versions of one piece of work.
func (d *folder) isOnePupils() bool {
	return !d.isCrowded() && distinct(d.ownWorks(), (*file).place) == 1
}

// holdsLooseFiles reports whether the rovers in d are by several pupils. If
// most of its siblings have several too, they are taken to be.
func (d *folder) holdsLooseFiles(usual bool) bool {
	works := d.ownWorks()
	if distinct(works, (*file).author) > 1 || distinct(works, func(f *file) string { return f.signature }) > 1 {
		return true
	}
	return d.isCrowded() && !works[0].inProject && (usual || isCode(d.name) || len(works) >= classSize)
}

// folder returns the file's folders as a path that begins with a slash.
func (f *file) folder() string { return "/" + strings.Join(f.folders, "/") }

// place is like folder, but the same for all versions of a piece of work.
func (f *file) place() string {
	return "/" + strings.Join(slices.DeleteFunc(slices.Clone(f.folders), isVersion), "/")
}

func filter[T any](list []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !wanted(item) })
}

// distinct counts the different values, other than "", that files have.
func distinct(files []*file, value func(*file) string) int {
	values := map[string]bool{"": true}
	for _, f := range files {
		values[value(f)] = true
	}
	return len(values) - 1
}
