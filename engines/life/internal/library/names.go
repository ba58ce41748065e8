package library

import (
	_ "embed"
	"iter"
	"strings"
)

//go:embed names.txt
var names string

// Names yields the apgcode and the name of common objects of Life that are no classics.
func Names() iter.Seq2[string, string] {
	return func(yield func(code, name string) bool) {
		for line := range strings.Lines(names) {
			code, name, _ := strings.Cut(strings.TrimSpace(line), " ")
			if code != "" && code != "#" && !yield(code, name) {
				return
			}
		}
	}
}
