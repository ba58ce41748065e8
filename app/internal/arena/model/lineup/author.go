package lineup

import (
	"slices"
	"strings"

	"tickwerk/app/internal/store"
	"tickwerk/engines/arena"
)

// authorTag is how Java names an author, and how a teacher's intake learns whose a file is.
const authorTag = "@author"

// AuthorName returns a typed name as it can stand in a comment. Java reads a
// backslash as the start of an escape even there.
func AuthorName(typed string) string {
	return strings.Join(strings.Fields(strings.NewReplacer(`\`, " ", "*/", " ").Replace(typed)), " ")
}

// findAuthor returns where the value of the first author tag lies in a text. A tag after a quote is part of a string.
func findAuthor(text string) (start, end int, found bool) {
	offset := 0
	for line := range strings.Lines(text) {
		if before, value, ok := strings.Cut(line, authorTag); ok && !strings.Contains(before, `"`) {
			value, _, _ = strings.Cut(value, "*/")
			start = offset + len(before) + len(authorTag)
			return start, start + len(strings.TrimRight(value, " \t\r\n")), true
		}
		offset += len(line)
	}
	return 0, 0, false
}

// TaggedAuthor returns the name in a text's author tag, or "" if there is none or only a placeholder such as "(your name)".
func TaggedAuthor(text string) string {
	start, end, _ := findAuthor(text)
	if name := AuthorName(strings.TrimLeft(text[start:end], ": \t")); !strings.HasPrefix(name, "(") {
		return name
	}
	return ""
}

// SetAuthor says whose the rover is, also in the author tag of its first file, if that has one.
func (r *Rover) SetAuthor(author string) {
	r.Author = AuthorName(author)
	text := r.Files[0].Text
	if start, end, found := findAuthor(text); found && TaggedAuthor(text) != r.Author {
		r.SetText(0, text[:start]+strings.TrimRight(" "+r.Author, " ")+text[end:])
	}
}

// SignedFiles returns the files as they are handed in: the first is named after
// the class and says whose it is. A tag that is added comes last, so that a
// teacher sees the pupil's line numbers.
func (r *Rover) SignedFiles() []arena.File {
	signed := Rover{Rover: r.Rover}
	if r.Author != "" {
		signed.SetAuthor(r.Author)
		if _, _, found := findAuthor(signed.Files[0].Text); !found {
			signed.SetText(0, strings.TrimRight(signed.Files[0].Text, "\n")+"\n// "+authorTag+" "+signed.Author+"\n")
		}
	}
	files := slices.Clone(signed.Files)
	for i := range files {
		files[i].Name = store.FileName(strings.TrimSuffix(files[i].Name, ".java")) + ".java"
	}
	if r.Class != "" && r.FileIndex(r.Class+".java") < 0 {
		files[0].Name = store.FileName(r.Class) + ".java"
	}
	return files
}

// handsInAs reports whether two rovers would be handed in as the same files, in whatever order.
func (r *Rover) handsInAs(other *Rover) bool {
	if r.Class != other.Class || len(r.Files) != len(other.Files) || !r.Project.Equal(other.Project) {
		return false
	}
	mine := r.SignedFiles()
	return !slices.ContainsFunc(other.SignedFiles(), func(f arena.File) bool { return !slices.Contains(mine, f) })
}
