package intake

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/link"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// ReadLinks finds the rovers in a pasted list or chat. Where a rover names no
// author, the name before its link on the line becomes its label.
func ReadLinks(text string) arena.Delivery { return readLinks(text, addRovers) }

// adder puts what a link or an .arena file hands in into the content of its parcel, or says why that is nothing.
type adder func(c *arena.ParcelContent, p arenalink.Payload, sender string) *problem.Problem

func readLinks(text string, add adder) arena.Delivery {
	var d arena.Delivery
	if links := findLinks(text); len(links) > 0 {
		d.Fill(arena.Parcel{}, openLinks(links, true, add))
	}
	return d
}

// open returns what an .arena file or a text with links holds.
func open(p arena.Parcel, add adder) (c arena.ParcelContent) {
	if p.Links {
		// What stands before a link is markup in a web page, and mere talk in a pupil's own text.
		links := findLinks(strings.ReplaceAll(p.Text, "&amp;", "&"))
		plain := slices.Contains([]string{"", ".txt", ".csv", ".md"}, strings.ToLower(path.Ext(p.Path)))
		return openLinks(links, plain && !p.Pupil.Certain && (p.Pupil.Key == "" || len(links) > 1), add)
	}
	payload, err := arenalink.Unmarshal([]byte(p.Text))
	failure := problem.From(err)
	if failure == nil {
		failure = add(&c, payload, "")
	}
	if failure != nil {
		c.Failures = append(c.Failures, arena.ParcelFailure{Reason: failure})
	}
	return c
}

// found is a link in a text.
type found struct {
	address string
	sender  string
	line    int
}

func findLinks(text string) (links []found) {
	for i, line := range strings.Split(text, "\n") {
		var before []string
		for _, word := range strings.FieldsFunc(line, separates) {
			if !strings.Contains(word, "#"+arenalink.Path) {
				before = append(before, word)
				continue
			}
			// A link ends in a letter or digit; the rest is the sentence around it.
			word = strings.TrimRightFunc(word[strings.Index(word, "#"):], func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
			// A web page or a mail has each link twice, as its text and as its target.
			if last := len(links) - 1; last < 0 || links[last].line != i+1 || links[last].address != word {
				links = append(links, found{word, senderOf(before), i + 1})
			}
			before = nil
		}
	}
	return links
}

func separates(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;"<>`, r) }

// senderOf returns "Anna" for the words of "[10:15] Anna: here is mine".
func senderOf(words []string) string {
	for len(words) > 1 && !strings.ContainsFunc(words[0], unicode.IsLetter) {
		words = words[1:]
	}
	if end := slices.IndexFunc(words, func(word string) bool { return strings.HasSuffix(word, ":") }); end >= 0 {
		words = words[:end+1]
	}
	return strings.Trim(strings.Join(words, " "), " :-–(")
}

func openLinks(links []found, named bool, add adder) (c arena.ParcelContent) {
	senders := map[string][]string{} // by address
	for _, l := range links {
		if !named {
			l.sender = ""
		}
		earlier := senders[l.address]
		if slices.Contains(earlier, l.sender) {
			continue
		}
		senders[l.address] = append(earlier, l.sender)
		payload, err := arenalink.Read(link.Parse(l.address))
		if err != nil {
			c.Failures = append(c.Failures, arena.ParcelFailure{Sender: l.sender, Reason: problem.From(err).At(l.line, 0)})
			continue
		}
		if len(earlier) > 0 && l.sender != "" && payload.Kind == arenalink.Rover {
			payload.Rovers[0].Author = "" // a partner has sent the same link, and plays under their own name
		}
		if len(earlier) > 0 && l.sender != "" {
			payload.Answers.Author = ""
		}
		if failure := add(&c, payload, l.sender); failure != nil {
			c.Failures = append(c.Failures, arena.ParcelFailure{Sender: cmp.Or(l.sender, payload.Answers.Author), Reason: failure.At(l.line, 0)})
		}
	}
	return c
}

// addRovers takes what a pupil's link or file hands in: its map if it is only that,
// and otherwise the rovers in it that are not built in.
func addRovers(c *arena.ParcelContent, p arenalink.Payload, sender string) *problem.Problem {
	if p.Kind == arenalink.Course || p.Kind == arenalink.Work {
		return problem.New("handin.course")
	}
	if p.Kind == arenalink.Map {
		c.Maps = append(c.Maps, p.Map)
	}
	builtins := slices.Concat(arena.BuiltinRoversIn("en"), arena.BuiltinRoversIn("de"))
	for _, r := range p.Rovers {
		if p.Kind != arenalink.Rover && slices.ContainsFunc(builtins, func(b arena.Rover) bool { return slices.Equal(b.Files, r.Files) }) {
			continue
		}
		if r.Author == "" {
			r.Author = sender
		}
		c.Rovers = append(c.Rovers, r)
	}
	return nil
}
