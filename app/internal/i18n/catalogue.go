package i18n

import (
	"sort"
	"strings"
)

var (
	catalogues = map[Language][]string{}
	// texts holds those that have been looked up. A first screen needs a twentieth of them.
	texts = map[Language]map[string]string{English: {}, German: {}}
)

// Add takes in a catalogue whose lines are sorted.
func Add(language Language, catalogue string) {
	catalogues[language] = append(catalogues[language], catalogue)
}

// lookUp returns the text of a key, or "".
func lookUp(language Language, key string) string {
	if text, known := texts[language][key]; known {
		return text
	}
	start := key + " = "
	for _, catalogue := range catalogues[language] {
		at := sort.Search(len(catalogue), func(i int) bool { return catalogue[strings.LastIndexByte(catalogue[:i], '\n')+1:] >= start })
		if rest, found := strings.CutPrefix(catalogue[at:], start); found {
			texts[language][key], _, _ = strings.Cut(rest, "\n")
			return texts[language][key]
		}
	}
	return ""
}
