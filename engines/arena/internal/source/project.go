package source

import (
	"path"
	"slices"
	"strings"
)

// Project is what a Greenfoot project has besides its classes. A rover that has one runs
// on Greenfoot's own API, in a world of its own, and takes no seat in a match.
// It is replaced, never changed in place.
type Project struct {
	Name  string `json:"name,omitempty"`
	World string `json:"world,omitempty"` // the class to construct; empty for the first that can be
	Rover string `json:"rover,omitempty"` // the class whose methods are called; empty for Rover, or else any that the world has

	Pictures []Picture `json:"pictures,omitempty"`
	// Assets are its other files by their paths, pictures included. Running it needs none of them.
	Assets []Asset `json:"-"`
}

// Picture is one of a project's pictures.
type Picture struct {
	Path    string   `json:"path"`
	Width   int      `json:"width"`
	Height  int      `json:"height"`
	Classes []string `json:"classes,omitempty"` // whose objects begin with it
}

// Asset is a file of a project that is no class.
type Asset struct {
	Path string `json:"path"`
	Data []byte `json:"data"`
}

// Equal reports whether two projects, which may be nil, run alike.
func (p *Project) Equal(other *Project) bool {
	if p == nil || other == nil {
		return p == other
	}
	return p.World == other.World && p.Rover == other.Rover && slices.EqualFunc(p.Pictures, other.Pictures, func(a, b Picture) bool {
		return a.Path == b.Path && a.Width == b.Width && a.Height == b.Height && slices.Equal(a.Classes, b.Classes)
	})
}

// PictureNamed returns the index of the picture that Greenfoot finds under a file name, or -1.
// Letter case does not count, as on the computers where most projects are written.
func (p *Project) PictureNamed(name string) int {
	name = strings.ReplaceAll(name, `\`, "/")
	for _, wanted := range []string{path.Join("images", name), path.Join(".", name)} {
		if i := slices.IndexFunc(p.Pictures, func(picture Picture) bool { return strings.EqualFold(picture.Path, wanted) }); i >= 0 {
			return i
		}
	}
	return -1
}
