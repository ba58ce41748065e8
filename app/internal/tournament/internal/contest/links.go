package contest

import (
	"slices"
	"strings"
	"unicode"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/link"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// ReadLinks finds the rovers in a pasted list or chat. Where a rover names no
// author, the words before its link on the line become its label.
func ReadLinks(text string) arena.Delivery {
	var d arena.Delivery
	for i, line := range strings.Split(text, "\n") {
		var before []string
		for _, word := range strings.FieldsFunc(line, separates) {
			if !strings.Contains(word, "#"+arenalink.Path) {
				before = append(before, word)
				continue
			}
			// A link ends in a letter or digit; the rest is the sentence around it.
			word = strings.TrimRightFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
			payload, err := arenalink.Read(link.Parse(word))
			if err != nil {
				d.Notes = append(d.Notes, problem.From(err).At(i+1, 0))
			} else {
				Deliver(&d, payload, strings.Trim(strings.Join(before, " "), " :-–("))
			}
			before = nil
		}
	}
	return d
}

func separates(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;"<>`, r) }

// Deliver adds what a pupil's link or file hands in: its map if it is only
// that, and otherwise the rovers in it that are not built in.
func Deliver(d *arena.Delivery, p arenalink.Payload, label string) {
	if p.Kind == arenalink.Map {
		d.Maps = append(d.Maps, p.Map)
	}
	builtins := slices.Concat(arena.BuiltinRoversIn("en"), arena.BuiltinRoversIn("de"))
	for _, r := range p.Rovers {
		if p.Kind != arenalink.Rover && slices.ContainsFunc(builtins, func(b arena.Rover) bool { return slices.Equal(b.Files, r.Files) }) {
			continue
		}
		if r.Author == "" {
			r.Author = label
		}
		d.Entrants = append(d.Entrants, arena.Entrant{Label: r.Author, Rover: r})
	}
}
