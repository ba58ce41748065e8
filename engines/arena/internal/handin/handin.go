// Package handin turns what a class has handed in into entrants.
//
// Files, folders and zips (also zips in zips) are flattened into paths. Each
// directory is then one pupil's workplace, in which package source finds the
// rovers. What cannot be read becomes a note and stops nobody else.
package handin

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"tickwerk/engines/arena/internal/league"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/problem"
)

// Delivery is what a set of uploads holds.
type Delivery struct {
	Entrants []league.Entrant   `json:"entrants,omitempty"` // their labels need not be unique yet
	Maps     []source.File      `json:"maps,omitempty"`     // each once, named without folder and ending
	Notes    []*problem.Problem `json:"notes,omitempty"`    // about what was left out
}

// Read finds the rovers and maps in uploads.
func Read(uploads []Upload, yield func() error) (Delivery, error) {
	if yield == nil {
		yield = func() error { return nil }
	}
	u := unpacker{yield: yield, room: MaxArchive}
	for _, upload := range uploads {
		if Wanted(upload.Path) {
			if err := u.take(cleanPath(upload.Path), upload.Data, 0); err != nil {
				return Delivery{}, err
			}
		}
	}
	sorting, err := source.Sort(u.java, yield)
	if err != nil {
		return Delivery{}, err
	}
	d := Delivery{Notes: u.notes}
	d.addMaps(u.maps)
	d.addRovers(sorting)
	return d, nil
}

func (d *Delivery) addMaps(files []source.File) {
	seen := map[string]bool{}
	for _, file := range files {
		if seen[file.Text] {
			continue
		}
		seen[file.Text] = true
		if _, _, err := terrain.Parse(file.Text); err != nil {
			d.Notes = append(d.Notes, problem.From(err).In(file.Name))
			continue
		}
		name := path.Base(file.Name)
		d.Maps = append(d.Maps, source.File{Name: name[:strings.LastIndex(strings.ToLower(name), ".map")], Text: file.Text})
	}
}

func (d *Delivery) addRovers(sorting source.Sorting) {
	var folders []string
	for _, r := range sorting.Rovers {
		folders = append(folders, r.Folder)
	}
	for _, file := range slices.Concat(sorting.Skipped, sorting.Unused) {
		folders = append(folders, strings.TrimSuffix(path.Dir(file.Name), "."))
	}
	for _, r := range sorting.Textbook {
		folders = append(folders, r.Folder)
	}
	owners := ownersOf(folders)
	if len(sorting.Rovers) == 1 { // one pupil's folder, not the class's
		folder := sorting.Rovers[0].Folder
		top, _, _ := strings.Cut(folder, "/")
		owners[folder] = cmp.Or(owners[folder], top)
	}
	authors := map[string][]string{} // the owners in whose folders an author's name appears
	for _, r := range sorting.Rovers {
		if !slices.Contains(authors[r.Author], owners[r.Folder]) {
			authors[r.Author] = append(authors[r.Author], owners[r.Folder])
		}
	}

	first := map[string]int{} // by fingerprint, the index among the entrants
	var firstFolders []string
	served := map[string]bool{"": true}
	for _, r := range sorting.Rovers {
		owner, fingerprint := owners[r.Folder], league.Fingerprint(r.Rover)
		served[owner] = true
		if i, seen := first[fingerprint]; seen {
			if e := &d.Entrants[i]; owners[firstFolders[i]] != owner {
				e.Label, e.Sample = e.Rover.Class, true
			}
			continue
		}
		// A name that stands in several pupils' files came with the template.
		label := r.Author
		if owner != "" && (label == "" || len(authors[label]) > 1) {
			label = owner
		}
		first[fingerprint], firstFolders = len(d.Entrants), append(firstFolders, r.Folder)
		d.Entrants = append(d.Entrants, league.Entrant{Label: label, Rover: r.Rover})
	}
	for _, folder := range folders {
		if owner := owners[folder]; !served[owner] {
			served[owner] = true
			d.Notes = append(d.Notes, problem.New("tournament.file.no-rover", owner))
		}
	}
}

// ownersOf names the pupil behind each folder: the first directory in which the
// folders differ. Files that lie directly in the common folder have no owner.
func ownersOf(folders []string) map[string]string {
	owners := map[string]string{}
	if len(folders) == 0 {
		return owners
	}
	common := strings.Split(folders[0], "/")
	single := true
	for _, folder := range folders {
		parts, same := strings.Split(folder, "/"), 0
		for same < min(len(parts), len(common)) && parts[same] == common[same] {
			same++
		}
		common, single = common[:same], single && folder == folders[0]
	}
	for _, folder := range folders {
		parts := strings.Split(folder, "/")
		if i := slices.IndexFunc(parts, func(part string) bool { return strings.Contains(part, moodleMark) }); i >= 0 {
			pupil, _, _ := strings.Cut(parts[i], moodleMark)
			owners[folder] = strings.TrimSuffix(strings.TrimRight(pupil, "0123456789"), "_")
		} else if !single && len(parts) > len(common) {
			owners[folder] = parts[len(common)]
		}
	}
	return owners
}
