package handin

import (
	"cmp"
	"slices"
	"strings"
)

// sampleWords are in the names of classes that a pupil is unlikely to have meant to hand in.
var sampleWords = wordSet("demo beispiel sample example test vorlage template")

// latestFirst orders the pieces of work of one pupil. What the folders say counts
// most, then whether a rover is meant to play, then its date, and last its name.
func latestFirst(works []*file) []*file {
	bases := map[string]bool{} // the texts that other rovers build on
	for _, f := range works {
		if f.rover != nil {
			for _, helper := range f.rover.Files[1:] {
				bases[helper.Text] = true
			}
		}
	}
	meant := func(f *file) int {
		if bases[f.text] || f.rover != nil && hasWord(f.rover.Class, sampleWords) {
			return 0
		}
		return 1
	}
	sorted := slices.Clone(works)
	slices.Reverse(sorted) // of equals, the one that came last
	slices.SortStableFunc(sorted, func(b, a *file) int {
		return cmp.Or(
			compareFolders(a, b), cmp.Compare(meant(a), meant(b)), cmp.Compare(age(a.name), age(b.name)),
			cmp.Compare(a.modified, b.modified), compareNumbers(a.path, b.path),
		)
	})
	return sorted
}

// compareFolders is negative if the folders of a say that it is an earlier version than b.
func compareFolders(a, b *file) int {
	submitted := func(f *file) int {
		if slices.ContainsFunc(f.folders, isTeamsDrafts) {
			return 0
		}
		return 1
	}
	versions := func(f *file) string {
		return strings.Join(filter(f.folders, func(name string) bool { return isVersion(name) && !isDate(name) }), " ")
	}
	order := cmp.Or(cmp.Compare(submitted(a), submitted(b)), cmp.Compare(age(versions(a)), age(versions(b))))
	if order != 0 || a.place() != b.place() {
		return order
	}
	return compareNumbers(versions(a), versions(b))
}

// age is -1 for a name with a word like "old", 1 for one like "final", and otherwise 0.
func age(name string) int {
	switch {
	case hasWord(name, olderWords):
		return -1
	case hasWord(name, newerWords):
		return 1
	}
	return 0
}

// compareNumbers compares the numbers in two names by value, so that "v10" comes after "v9".
func compareNumbers(a, b string) int {
	return slices.CompareFunc(numbersOf(a), numbersOf(b), func(a, b string) int {
		a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
		return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b))
	})
}
