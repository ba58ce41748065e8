package source

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/problem"
)

// RenameClass returns the files with another name for one of their classes. Literals, comments, methods and the
// files' names stay as they are. It refuses a name that the code uses already, since the two would merge.
func RenameClass(files []File, from, to string) ([]File, error) {
	words := make([][]syntax.Word, len(files))
	qualifiers := map[string]bool{} // what can stand before the dot of a class's name: the classes and their packages
	declared, taken := false, false
	for n, file := range files {
		words[n] = slices.Collect(syntax.Words(file.Text))
		for i, w := range words[n] {
			isClass := w.IsName && declaresClass(textAt(words[n], i-1))
			inPackage := textAt(words[n], 0) == "package" && textAt(words[n], i+1) == ";" && isPath(words[n][1:i+1])
			qualifiers[w.Text] = qualifiers[w.Text] || isClass || inPackage
			declared = declared || isClass && w.Text == from
			taken = taken || w.Text == to
		}
	}
	if !declared || from == to {
		return files, nil
	}
	if taken {
		return nil, problem.New("arena.screen.taken-class", to)
	}
	renamed := slices.Clone(files)
	for n, file := range files {
		var text strings.Builder
		copied := syntax.Pos(0)
		for i, w := range words[n] {
			if w.Text == from && namesClass(words[n], i, qualifiers) {
				text.WriteString(file.Text[copied:w.Start] + to)
				copied = w.End
			}
		}
		renamed[n].Text = text.String() + file.Text[copied:]
	}
	return renamed, nil
}

func textAt(words []syntax.Word, i int) string {
	if i < 0 || i >= len(words) {
		return ""
	}
	return words[i].Text
}

func isPath(words []syntax.Word) bool {
	return !slices.ContainsFunc(words, func(w syntax.Word) bool { return !w.IsName && w.Text != "." })
}

// namesClass tells a class or its constructor from a method, or a member of another class, that has the same name.
func namesClass(words []syntax.Word, i int, qualifiers map[string]bool) bool {
	before := textAt(words, i-1)
	switch {
	case before == "." && textAt(words, i+1) == "(":
		for textAt(words, i-1) == "." {
			i -= 2
		}
		return textAt(words, i-1) == "new"
	case before == ".":
		return qualifiers[textAt(words, i-2)]
	case textAt(words, i+1) != "(" || before == "new" || before == "record":
		return before != "::"
	}
	// A constructor has a body like a method, but no result type before its name.
	end := i + slices.IndexFunc(words[i:], func(w syntax.Word) bool { return w.Text == "{" || w.Text == ";" })
	isAnnotated := textAt(words, i-2) == "@" || before == ")"
	return textAt(words, end) == "{" && (isAnnotated || slices.Contains(strings.Fields("{ } ; public protected private"), before))
}
