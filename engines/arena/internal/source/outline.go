package source

import (
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tickwerk/engines/arena/java/syntax"
)

const maxAuthorLength = 60

// outline is what can be told of a Java file without parsing it.
type outline struct {
	File
	folder   string
	author   string
	classes  []class         // the top-level ones
	methods  []string        // of those classes
	acts     bool            // one of them is act, without parameters
	declares map[string]bool // classes at any depth
	mentions map[string]bool
	names    []string // the keys of mentions, in order of appearance
	used     bool     // some rover needs the file
}

type class struct {
	name, super      string
	public, abstract bool
}

func (o *outline) class(name string) class {
	if i := slices.IndexFunc(o.classes, func(c class) bool { return c.name == name }); i >= 0 {
		return o.classes[i]
	}
	return class{}
}

// main returns the class that the file is about: the public one, the one that
// the file is named after, or the first.
func (o *outline) main() class {
	if i := slices.IndexFunc(o.classes, func(c class) bool { return c.public }); i >= 0 {
		return o.classes[i]
	}
	if c := o.class(stem(o.Name)); c.name != "" {
		return c
	}
	if len(o.classes) > 0 {
		return o.classes[0]
	}
	return class{name: stem(o.Name)}
}

// stem returns "Rover" for "9a/Rover (1).java".
func stem(name string) string {
	name = path.Base(name)
	if end := strings.IndexFunc(name, func(r rune) bool { return !inWord(r) }); end > 0 {
		return name[:end]
	}
	return name
}

func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_' || r == '$'
}

func declaresClass(word string) bool {
	return word == "class" || word == "interface" || word == "enum" || word == "record"
}

func scan(file File) *outline {
	o := &outline{File: file, author: authorOf(file.Text), declares: map[string]bool{}, mentions: map[string]bool{}}
	var (
		depth, angles int
		previous      string
		header        class  // the top-level declaration being read
		clause        string // "package" or "extends" while its name is being read
		packageDir    string
		assigns       bool // the member being read has an initialiser
	)
	finish := func() {
		if header.name != "" {
			o.classes = append(o.classes, header)
		}
		header, clause, angles = class{}, "", 0
	}
	for token := range syntax.Words(file.Text) {
		word := token.Text
		first, _ := utf8.DecodeRuneInString(word)
		isName := inWord(first) && word != "" // keywords too
		if isName && !o.mentions[word] {
			o.mentions[word], o.names = true, append(o.names, word)
		}
		declared := isName && declaresClass(previous)
		if declared {
			o.declares[word] = true
		}
		switch {
		case word == "{" || word == ";":
			if depth == 0 {
				finish()
			}
			if assigns = false; word == "{" {
				depth++
			}
		case word == "}":
			depth = max(depth-1, 0)
		case depth > 0:
			assigns = assigns || word == "="
			if depth == 1 && word == "(" && !assigns {
				o.methods = append(o.methods, previous)
			} else if depth == 1 && word == ")" && previous == "(" && !assigns {
				o.acts = o.acts || slices.Contains(o.methods[max(0, len(o.methods)-1):], "act")
			}
		case word == "<":
			angles++
		case word == ">":
			angles--
		case angles > 0:
		case declared || header.name == "" && word == "extends":
			// Without the keyword "class" (misspelt, say), the name is the word before "extends".
			if header.name = word; !declared {
				header.name, clause = previous, word
			}
		case word == "extends" || word == "package":
			clause = word
		case isName && clause == "package":
			packageDir += "/" + word
		case isName && clause == "extends" && (previous == "extends" || previous == "."):
			header.super = word
		case isName:
			header.public = header.public || word == "public"
			header.abstract = header.abstract || word == "abstract" || word == "interface"
			clause = ""
		}
		previous = word
	}
	finish()
	o.folder = strings.TrimPrefix(strings.TrimSuffix(path.Dir("/"+file.Name), packageDir), "/")
	return o
}

// authorOf returns the name after "@author", unless it is an editor's placeholder such as "(your name)".
func authorOf(text string) string {
	_, rest, _ := strings.Cut(text, "@author")
	rest, _, _ = strings.Cut(rest, "\n")
	rest, _, _ = strings.Cut(rest, "*/")
	name := strings.Join(strings.Fields(strings.TrimLeft(rest, ": ")), " ")
	if strings.HasPrefix(name, "(") || utf8.RuneCountInString(name) > maxAuthorLength {
		return ""
	}
	return name
}
