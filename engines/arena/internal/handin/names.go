package handin

import (
	"slices"
	"strings"
	"unicode"
)

// This file knows which names of folders and files are not those of pupils.

func wordSet(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

var (
	// fillerWords say what a folder is for, and not whose it is.
	fillerWords = wordSet(`
		rover rovers arena roverarena meinrover myrover mein meine my projekt projekte project projects greenfoot bluej
		szenario scenario src source sources main java code quelltext quellcode images sounds doc bin out
		abgabe abgaben lösung lösungen loesung aufgabe aufgaben hausaufgabe übung assignment assignments homework exercise
		submission submissions hand in ins handin handins late upload uploads download downloads export archiv archive
		anhang anhänge attachment attachments datei dateien file files work ordner neuer folder untitled ohne titel
		desktop documents dokumente onedrive moodle iserv teams informatik turnier tournament schülerarbeiten von of`)
	// groupWords name a class or a part of one, usually with a number.
	groupWords = wordSet("klasse class kurs course grade year period jahrgang stufe gruppe group team gk lk ef")

	// These tell versions of one piece of work apart.
	versionWords = wordSet("version v versuch attempt kopie copy")
	olderWords   = wordSet("alt alte old backup sicherung")
	newerWords   = wordSet("neu neue new final fertig")

	// Teams has a folder of drafts and one of submissions, each with a folder for each pupil.
	teamsDrafts      = []string{"working files", "arbeitsdateien"}
	teamsSubmissions = []string{"submitted files", "übermittelte dateien", "eingereichte dateien"}
)

// wordsOf returns the runs of letters of a name in lower case. "MeinRover_2" has "mein" and "rover".
func wordsOf(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

func numbersOf(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return r < '0' || r > '9' })
}

func hasWord(name string, set map[string]bool) bool {
	return slices.ContainsFunc(wordsOf(name), func(word string) bool { return set[word] })
}

func isFillerWord(word string) bool {
	return fillerWords[word] || versionWords[word] || olderWords[word] || newerWords[word]
}

func isDate(name string) bool { return len(wordsOf(name)) == 0 && len(numbersOf(name)) >= 3 }

func isTeamsDrafts(name string) bool { return slices.Contains(teamsDrafts, strings.ToLower(name)) }

func isTeamsState(name string) bool {
	return isTeamsDrafts(name) || slices.Contains(teamsSubmissions, strings.ToLower(name))
}

// isFiller reports whether a name is like "RoverArena", "Abgabe (2)" or "Version 3".
func isFiller(name string) bool {
	words := wordsOf(name)
	if isDate(name) || isTeamsState(name) || slices.Equal(words, []string{"student", "work"}) {
		return true
	}
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !isFillerWord(word) })
}

// isCode reports whether a name is like "9a", "Klasse 10" or "4711". It is that of
// a class if named folders lie in it, and otherwise perhaps all that a pupil goes by.
func isCode(name string) bool {
	longest := 0
	if len(numbersOf(name)) > 0 {
		longest = 1
	}
	return !isFiller(name) && !slices.ContainsFunc(wordsOf(name), func(word string) bool {
		return len(word) > longest && !groupWords[word] && !isFillerWord(word)
	})
}

// isVersion reports whether a folder's name is like "Version 2", "alt" or a date.
func isVersion(name string) bool {
	return isDate(name) || isTeamsState(name) ||
		isFiller(name) && (hasWord(name, versionWords) || hasWord(name, olderWords) || hasWord(name, newerWords))
}

// isWithin reports whether all words of one name are among those of another.
func isWithin(part, whole string) bool {
	words, all := wordsOf(part), wordsOf(whole)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(all, word) }) &&
		!slices.ContainsFunc(numbersOf(part), func(number string) bool { return !slices.Contains(numbersOf(whole), number) })
}

// signatureOf returns what a file's name says besides its class: "Ahorn" for
// "Ahorn_MeinRover.java", "MeinRover - Ahorn (1).java" and "ahorn_12_345_MeinRover.java".
func signatureOf(name, class string) string {
	stem, _ := splitEnding(name)
	if before, after, found := strings.Cut(stem, class); found && class != "" && strings.IndexFunc(after, unicode.IsLower) != 0 {
		stem = before + "_" + after
	}
	var parts []string
	for part := range strings.SplitSeq(strings.NewReplacer(" - ", "_", "(", "_", ")", "_").Replace(stem), "_") {
		part = strings.Trim(part, " -.")
		if len(wordsOf(part)) > 0 && !isFiller(part) && !strings.EqualFold(part, class) {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, " ")
}

// moodleMark ends the pupil's part of a name in Moodle's downloads, after their name and a number.
const moodleMark = "_assignsubmission_"

// unflattenMoodle makes a folder of the prefix that Moodle puts before a file's name when it packs without folders.
func unflattenMoodle(name string) string {
	before, after, found := strings.Cut(name, moodleMark)
	plugin, rest, flat := strings.Cut(after, "_")
	if !found || !flat || strings.Contains(plugin, "/") || rest == "" || rest[0] == '/' {
		return name
	}
	return before + moodleMark + plugin + "/" + rest
}

// moodlePupil returns the pupil whom Moodle has named in one of the folders.
func moodlePupil(folders []string) (Pupil, bool) {
	for _, folder := range folders {
		if key, _, found := strings.Cut(folder, moodleMark); found {
			name := strings.TrimSuffix(strings.TrimRight(key, "0123456789"), "_")
			return Pupil{Name: name, Key: key, Certain: true, context: strings.TrimPrefix(key[len(name):], "_")}, true
		}
	}
	return Pupil{}, false
}
