package handin

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"tickwerk/engines/arena/internal/league"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/internal/text"
	"tickwerk/engines/problem"
)

const (
	// MaxAssets is how many bytes of pictures, sounds and other files a project keeps.
	MaxAssets = 8 << 20
	// maxOtherAsset is the size of the largest file that it keeps besides pictures and sounds.
	maxOtherAsset = 256 << 10
)

// Project is a Greenfoot project that was opened.
type Project struct {
	Rover  source.Rover   `json:"rover"`
	Assets []source.Asset `json:"assets,omitempty"` // for the rover's project, whose own do not travel as JSON
	Maps   []source.File  `json:"maps,omitempty"`   // those among the assets, named as in a [Delivery]
}

// takeProjects makes a project of each folder that is one, and leaves the other files to be read as usual.
func (r *reading) takeProjects(yield func() error) error {
	var sources []source.File
	homes := map[string]*file{}
	for _, f := range filter(r.files, (*file).isClass) {
		sources, homes[f.source().Name] = append(sources, f.source()), f
	}
	found, err := source.FindProjects(sources, yield)
	if len(found) == 0 {
		for _, s := range sources {
			r.Classes = append(r.Classes, withoutFolders(s))
		}
		return err
	}
	// Those with a rover come first, and a project before the old copies that lie in it.
	rank := func(p source.Found) int {
		if depth := strings.Count("/"+p.Folder, "/") + min(1, len(p.Folder)); p.Class == "Rover" {
			return depth
		}
		return maxFiles
	}
	slices.SortStableFunc(found, func(a, b source.Found) int { return rank(a) - rank(b) })
	roots, taken := r.rootsOf(found), map[*file]bool{}
	for _, p := range found {
		for i, class := range p.Files {
			taken[homes[class.Name]], p.Files[i] = true, withoutFolders(class)
		}
	}
	assets := make([][]*file, len(found))
	for _, f := range r.files {
		if i, ok := innermost(roots, f.folder()); ok && !taken[f] && !f.isLooseMap(r.files) {
			assets[i], taken[f] = append(assets[i], f), true
		}
	}
	for i, p := range found {
		r.Projects = append(r.Projects, r.project(p, roots, assets[i]))
		if err := yield(); err != nil {
			return err
		}
	}
	r.files = filter(r.files, func(f *file) bool { return !taken[f] })
	return nil
}

func (f *file) isClass() bool {
	_, ending := splitEnding(f.name)
	return f.kind == javaFile && ending == ".java"
}

func (f *file) isSettings() bool { return strings.EqualFold(f.name, source.SettingsFile) }

// isLooseMap reports whether a map was picked together with the classes, and not as a part of their folder.
func (f *file) isLooseMap(all []*file) bool {
	return f.kind == mapFile && len(f.folders) == 0 && !slices.ContainsFunc(all, (*file).isSettings)
}

// rootsOf returns the index of the project that each folder belongs to. If only one project lacks
// its settings, they may lie apart from its classes, as build tools have it.
func (r *reading) rootsOf(found []source.Found) map[string]int {
	roots := map[string]int{}
	for i, p := range found {
		roots["/"+p.Folder] = i
	}
	settings := filter(r.files, (*file).isSettings)
	if len(found) == 1 && len(settings) == 1 {
		roots[settings[0].folder()] = 0
	}
	return roots
}

// rootOf returns the nearest of the roots that a folder is or lies in, or "".
func rootOf(roots map[string]int, folder string) string {
	for ; ; folder = path.Dir(folder) {
		if _, ok := roots[folder]; ok {
			return folder
		} else if folder == "/" {
			return ""
		}
	}
}

func innermost(roots map[string]int, folder string) (index int, ok bool) {
	index, ok = roots[rootOf(roots, folder)]
	return index, ok
}

// project gives a project its other files, but for what Greenfoot makes anew. Those that it needs most get the room first.
func (r *reading) project(found source.Found, roots map[string]int, files []*file) Project {
	p, settings, room := Project{Rover: found.Rover}, "", int64(MaxAssets)
	p.Rover.Project = &source.Project{Name: nameOf(found.Folder)}
	within := func(f *file) string {
		return strings.TrimLeft(strings.TrimPrefix(f.folder(), rootOf(roots, f.folder()))+"/"+f.name, "/")
	}
	slices.SortStableFunc(files, func(a, b *file) int { return cmp.Or(needOf(within(b))-needOf(within(a)), cmp.Compare(a.size, b.size)) })
	for _, f := range files {
		name := within(f)
		if f.read == nil || f.kind == compiledFile || f.kind == hiddenFile || f.kind == zipFile || strings.HasPrefix(name, "doc/") {
			continue
		}
		var data []byte
		err := error(problem.New("handin.asset-too-large", MaxAssets>>20, maxOtherAsset>>10))
		if f.size <= room && (needOf(name) > 0 || f.size <= maxOtherAsset) {
			data, err = f.read()
		}
		if err != nil {
			r.Account = append(r.Account, league.Receipt{Path: f.path, Reason: problem.From(err).In(""), LeftOut: true})
			continue
		}
		room, p.Assets = room-f.size, append(p.Assets, source.Asset{Path: name, Data: data})
		if width, height, ok := pictureSize(data); ok {
			p.Rover.Project.Pictures = append(p.Rover.Project.Pictures, source.Picture{Path: name, Width: width, Height: height})
		}
		if strings.EqualFold(name, source.SettingsFile) {
			settings, p.Assets[len(p.Assets)-1].Path = text.Decode(data), source.SettingsFile
		}
		if stem, _ := splitEnding(f.name); f.kind == mapFile {
			if _, _, err := terrain.Parse(f.text); err == nil {
				p.Maps = append(p.Maps, source.File{Name: stem, Text: f.text})
			}
		}
	}
	slices.SortFunc(p.Rover.Project.Pictures, func(a, b source.Picture) int { return cmp.Compare(a.Path, b.Path) })
	p.Rover.Project.ReadSettings(settings)
	return p
}

// nameOf names a project after its folder, or after the one above those in which build tools keep sources.
func nameOf(folder string) string {
	for _, usual := range []string{"/java", "/main", "/src"} {
		folder = strings.TrimSuffix(folder, usual)
	}
	return strings.TrimPrefix(path.Base("/"+folder), "/")
}

// needOf says how much a project needs a file. Greenfoot fails if a picture or a sound is missing.
func needOf(name string) int {
	switch name = strings.ToLower(name); {
	case name == source.SettingsFile:
		return 3
	case slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif"}, path.Ext(name)):
		return 2
	case strings.HasPrefix(name, "images/") || strings.HasPrefix(name, "sounds/"):
		return 1
	}
	return 0
}
