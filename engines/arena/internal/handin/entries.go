package handin

import (
	"cmp"
	"slices"
	"strings"

	"tickwerk/engines/arena/internal/league"
	"tickwerk/engines/problem"
)

// enter lists the rovers. Each loose one plays, and of each pupil's the latest.
func (r *reading) enter() {
	works := filter(r.files, (*file).isWork)
	byPupil := map[string][]*file{}
	for _, f := range works {
		byPupil[f.pupil.Key] = append(byPupil[f.pupil.Key], f)
	}
	spare, listed := map[*file]bool{}, map[string]bool{}
	for _, f := range works {
		if own := byPupil[f.pupil.Key]; own[0] == f {
			r.choose(own, spare)
		}
		if f.rover != nil {
			listed[league.Fingerprint(*f.rover)] = true
		}
	}
	names := newNamer(r.files)
	for _, f := range r.files {
		if f.rover == nil || f.leftOut {
			continue
		}
		e := Entry{Entrant: league.Entrant{Rover: *f.rover, Origin: f.name}, Unused: f.unused}
		if f.sample {
			f.use("handin.used.sample")
			code := league.Fingerprint(e.Rover)
			if listed[code] {
				continue
			}
			listed[code], e.Label, e.Sample, e.Benched = true, e.Rover.Class, true, true
		} else {
			f.use("handin.used.rover", e.Rover.Class)
			e.Label, e.Pupil, e.Spare, e.Benched = names.label(f), f.pupil.Key, spare[f], spare[f]
		}
		r.Entries = append(r.Entries, e)
	}
}

// choose lists the parcels among one pupil's works, leaves out earlier versions, and marks further rovers as spare.
func (r *reading) choose(works []*file, spare map[*file]bool) {
	loose := works[0].pupil.Key == ""
	if !loose {
		works = latestFirst(works)
	}
	var kept []*file
	for _, f := range works {
		if f.rover == nil {
			r.Parcels = append(r.Parcels, Parcel{Path: f.path, Text: f.text, Links: f.kind == linksFile, Pupil: f.pupil, Latest: kept == nil})
			continue
		}
		later := slices.IndexFunc(kept, func(k *file) bool { return k.rover.Class == f.rover.Class || compareFolders(f, k) < 0 })
		switch {
		case loose:
		case later >= 0:
			f.leaveOut(problem.New("handin.earlier"))
		default:
			spare[f], kept = kept != nil, append(kept, f)
		}
	}
}

// namer labels rovers with their pupils' names.
type namer struct {
	pupils  map[string]string  // names by key
	signed  map[string][]*file // the rovers by author
	beneath map[string]int     // how many pieces of work lie in and below each folder
	works   int
}

func newNamer(files []*file) namer {
	n := namer{pupils: map[string]string{}, signed: map[string][]*file{}, beneath: map[string]int{}}
	for _, f := range files {
		n.pupils[f.pupil.Key] = f.pupil.Name
		if f.isWork() && !f.leftOut {
			n.works++
			n.signed[f.author()] = append(n.signed[f.author()], f)
			for depth := range f.folders {
				n.beneath[strings.Join(f.folders[:depth+1], "/")]++
			}
		}
	}
	return n
}

func (n namer) label(f *file) string {
	author, class := f.author(), f.rover.Class
	own := f.signature
	if author != "" && isCode(own) {
		own = ""
	}
	if f.pupil.Key == "" {
		// An author of several loose files may be the teacher who wrote the template.
		if author != "" && len(n.signed[author]) > 1 && !isFiller(class) {
			own = cmp.Or(own, class)
		}
		if own == "" && author == "" {
			own = withClass(n.ownFolder(f), class)
		}
		return f.pupil.Above + both(author, own)
	}
	if n.isBorrowed(f) {
		author = ""
	}
	return f.pupil.label(author, own, class)
}

// isBorrowed reports whether a rover's author is not its pupil: the name stands in
// another pupil's files too, as a template's or a partner's does, or is another pupil's.
func (n namer) isBorrowed(f *file) bool {
	author := f.author()
	if slices.ContainsFunc(n.signed[author], func(other *file) bool { return other.pupil.Key != f.pupil.Key }) {
		return true
	}
	for key, name := range n.pupils {
		if key != f.pupil.Key && (isWithin(author, name) || isWithin(name, author)) {
			return true
		}
	}
	return false
}

// ownFolder returns the outermost folder that a loose file has to itself among several, or "".
func (n namer) ownFolder(f *file) string {
	for depth, name := range f.folders {
		if n.works > 1 && n.beneath[strings.Join(f.folders[:depth+1], "/")] == 1 {
			return name
		}
	}
	return ""
}

// label names a rover in the pupil's folder. A folder that is called like the
// rover, or by a number, says less than the rover's author or its file's signature.
func (p Pupil) label(author, signature, class string) string {
	switch {
	case p.Certain:
		return p.Name
	case !isCode(p.Name) && !slices.Equal(wordsOf(p.Name), wordsOf(class)):
		return both(author, p.Above+p.Name)
	case author != "" || signature != "":
		return p.Above + both(author, signature)
	}
	return p.Above + withClass(p.Name, class)
}

// both joins two names of one pupil, of which either may be empty or part of the other.
func both(first, second string) string {
	switch {
	case first == "" || isWithin(first, second):
		return second
	case second == "" || isWithin(second, first):
		return first
	}
	return first + " (" + second + ")"
}

// withClass adds the class to a folder's name that says little, unless the class says as little.
func withClass(folder, class string) string {
	switch {
	case folder == "":
		return class
	case isFiller(class) || isWithin(class, folder):
		return folder
	}
	return folder + " / " + class
}
