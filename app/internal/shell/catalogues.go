package shell

import (
	"slices"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
)

// catalogues fetches the texts that the screens need.
type catalogues struct {
	arena    bool     // stays true, since a tournament runs on behind other screens
	added    []string // the files that i18n has
	requests int
}

// fetch calls done once the screen at a path has its texts: at once if they are there, and never if a later call overtakes this one.
func (c *catalogues) fetch(language i18n.Language, path string, done func(error)) {
	c.requests++
	request := c.requests
	c.arena = c.arena || path != "/life" && path != "/ladder"
	file := "texts/" + string(language) + ".txt"
	if c.arena && slices.Contains(c.added, file) {
		file = "texts/" + string(language) + "-arena.txt"
	}
	if slices.Contains(c.added, file) {
		done(nil)
		return
	}
	browser.Fetch(file, func(catalogue string, err error) {
		if request != c.requests {
			return
		}
		if err != nil {
			done(err)
			return
		}
		i18n.Add(language, catalogue)
		c.added = append(c.added, file)
		c.fetch(language, path, done)
	})
}
