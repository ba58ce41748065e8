//go:build !js

package i18n

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
)

//go:embed en de
var files embed.FS

// Outside a browser, where tests drive the models, all texts are there from the start.
func init() {
	for _, pattern := range []string{"*/*.txt", "*/arena/*.txt"} {
		paths, _ := fs.Glob(files, pattern)
		for _, path := range paths {
			catalogue, _ := files.ReadFile(path)
			Add(Language(path[:2]), strings.Join(slices.Sorted(strings.Lines(string(catalogue))), ""))
		}
	}
}
