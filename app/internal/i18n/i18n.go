// Package i18n turns keys and problems into English or German text.
//
// The catalogues are the files in the folders en and de. They are no part of the
// page's program: the build joins each folder into one sorted file, and the loader fetches
// what a screen needs. Only the arena's screens and the start page get the folder arena in each.
//
// A line is "key = text", "#" begins a comment line, and \n in a text is a line
// break. A text takes arguments by number:
//
//	{0}             the argument as it is
//	{0:n}           a number, its digits grouped as the language does
//	{0:t}           an argument that is itself a key
//	{0|cell|cells}  the first word if the argument is 1, or else the second
//
// A problem's code is its key, and the optional key "<code>.hint" says what to try.
package i18n

import (
	"fmt"
	"strconv"
	"strings"

	"tickwerk/engines/problem"
)

// Language is a language of the catalogues, as its ISO 639-1 code.
type Language string

// The languages that Tickwerk speaks.
const (
	English Language = "en"
	German  Language = "de"
)

var current = English

// Match returns the language that a tag such as "de-AT" names, if it is one of ours.
func Match(tag string) (Language, bool) {
	primary, _, _ := strings.Cut(strings.ToLower(tag), "-")
	language := Language(primary)
	return language, language == English || language == German
}

// Use switches all later texts to a language.
func Use(language Language) { current = language }

// Current returns the language in use.
func Current() Language { return current }

// Has reports whether the catalogue holds a key.
func Has(key string) bool { return lookUp(current, key) != "" }

// T returns the text of a key with its arguments filled in. An unknown key is its own text.
func T(key string, args ...any) string {
	printed := make([]string, len(args))
	for i, arg := range args {
		printed[i] = fmt.Sprint(arg)
	}
	return fill(key, printed)
}

func fill(key string, args []string) string {
	if !Has(key) {
		return key
	}
	rest := strings.ReplaceAll(lookUp(current, key), `\n`, "\n")
	var b strings.Builder
	for {
		before, index, form, after, found := cutPlaceholder(rest)
		if !found {
			return b.String() + rest
		}
		b.WriteString(before)
		if index < len(args) {
			b.WriteString(format(args[index], form))
		}
		rest = after
	}
}

// cutPlaceholder finds the first brace that holds a digit and a form. Other
// braces are text, since messages about Java are full of them.
func cutPlaceholder(s string) (before string, index int, form, after string, found bool) {
	for i := 0; i+2 < len(s); i++ {
		if s[i] != '{' || s[i+1] < '0' || s[i+1] > '9' {
			continue
		}
		form, after, closed := strings.Cut(s[i+2:], "}")
		if closed && (form == "" || form[0] == ':' || form[0] == '|') {
			return s[:i], int(s[i+1] - '0'), form, after, true
		}
	}
	return "", 0, "", "", false
}

func format(arg, form string) string {
	switch form {
	case "":
		return arg
	case ":n":
		return Number(arg)
	case ":t":
		return fill(arg, nil)
	}
	one, many, _ := strings.Cut(form[1:], "|")
	if arg == "1" {
		return one
	}
	return many
}

// Number writes a decimal such as "-12345.6", of any length, as the language
// does. Other text comes back unchanged.
func Number(decimal string) string {
	group, point := ",", "."
	if current == German {
		group, point = point, group
	}
	whole, fraction, hasFraction := strings.Cut(decimal, ".")
	digits := strings.TrimPrefix(whole, "-")
	if strings.Trim(digits+fraction, "0123456789") != "" {
		return decimal
	}
	var b strings.Builder
	b.WriteString(whole[:len(whole)-len(digits)])
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			b.WriteString(group)
		}
		b.WriteByte(digits[i])
	}
	if hasFraction {
		b.WriteString(point + fraction)
	}
	return b.String()
}

// Message returns what a problem says, without place and hint.
func Message(p *problem.Problem) string { return fill(string(p.Code), p.Args) }

// Hint returns what to try about a problem, or "".
func Hint(p *problem.Problem) string {
	if key := string(p.Code) + ".hint"; Has(key) {
		return fill(key, p.Args)
	}
	return ""
}

// Place returns a position in words, such as "gun.rle, line 3, column 7", or "".
func Place(at problem.Position) string {
	var parts []string
	if at.File != "" {
		parts = append(parts, at.File)
	}
	if at.Line > 0 {
		parts = append(parts, T("problem.line", strconv.Itoa(at.Line)))
		if at.Column > 0 {
			parts = append(parts, T("problem.column", strconv.Itoa(at.Column)))
		}
	}
	text := strings.Join(parts, ", ")
	if at.File == "" && text != "" {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	return text
}

// Problem returns an error in full: its place, what is wrong and what to try.
func Problem(err error) string {
	p := problem.From(err)
	text := Message(p)
	if hint := Hint(p); hint != "" {
		text = sentence(text) + " " + hint
	}
	if place := Place(p.Position); place != "" {
		return place + ": " + text
	}
	return text
}

// sentence ends a message with a full stop if it has no such mark, as one that ends in an argument may not.
func sentence(message string) string {
	if strings.TrimRight(message, ".?!…") == message {
		return message + "."
	}
	return message
}
