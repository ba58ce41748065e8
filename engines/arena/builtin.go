package arena

import (
	"embed"
	"strings"
)

//go:embed builtin
var builtin embed.FS

func builtinText(path string) string {
	data, err := builtin.ReadFile("builtin/" + path)
	if err != nil {
		panic(err) // the names come from this package, and its tests read every one
	}
	return string(data)
}

// BuiltinMaps returns the maps that come with the arena, the default first.
// A map's title is "arena.builtin.map." + Name in the catalogues.
func BuiltinMaps() []File {
	var maps []File
	for _, name := range []string{"crater", "plains", "canyons", "labyrinth", "oases", "lottery"} {
		maps = append(maps, File{Name: name, Text: builtinText("maps/" + name + ".map")})
	}
	return maps
}

// BuiltinRovers returns the rovers that come with the arena, weakest first, in English.
// A rover's description is "arena.builtin.rover." + its class in lower case in the catalogues.
func BuiltinRovers() []Rover { return BuiltinRoversIn("en") }

// BuiltinRoversIn is like [BuiltinRovers], with comments and commands in a
// language, "en" or "de". The language makes no difference to a match.
func BuiltinRoversIn(lang string) []Rover {
	var rovers []Rover
	for _, class := range []string{"Bumper", "Wanderer", "Saver", "Scout", "Mapper", "Pathfinder"} {
		rovers = append(rovers, example("rovers/"+class+".java", class, lang))
	}
	return rovers
}

// Template returns the start of a new rover, in "en" or "de".
func Template(class, lang string) Rover {
	r := example("rovers/Template.java", class, lang)
	r.Files[0].Text = strings.ReplaceAll(r.Files[0].Text, "Template", class)
	return r
}

// example returns a built-in source in one language. The sources use the
// English names of the API, and have each comment line twice: after "//en" and after "//de".
func example(path, class, lang string) Rover {
	keep, drop := "//en", "//de"
	if lang == "de" {
		keep, drop = drop, keep
	}
	var b strings.Builder
	for line := range strings.Lines(builtinText(path)) {
		if !strings.Contains(line, drop) {
			b.WriteString(strings.Replace(line, keep, "//", 1))
		}
	}
	text := b.String()
	if lang == "de" {
		text = inGerman(text)
	}
	return Rover{Class: class, Files: []File{{Name: class + ".java", Text: text}}}
}

func inGerman(text string) string {
	pairs := []string{
		`"front"`, `"vorne"`, `"left"`, `"links"`, `"right"`, `"rechts"`,
		`"energy"`, `"energie"`, `"minerals"`, `"mineralien"`,
	}
	for _, call := range API(RuleSet{}) {
		pairs = append(pairs, call.English+"(", call.German+"(")
	}
	return strings.NewReplacer(pairs...).Replace(text)
}
