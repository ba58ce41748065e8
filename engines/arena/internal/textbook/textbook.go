// Package textbook rescues a pupil's work from the textbook's own Rover.java.
//
// In the textbook's scenario pupils write into "class Rover extends Actor",
// between the methods that the arena supplies itself. Convert edits that text
// rather than printing a tree, so the pupil's layout and comments survive.
package textbook

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"tickwerk/engines/arena/java/syntax"
)

// edit replaces a span of the text.
type edit struct {
	syntax.Span
	text string
}

// Convert returns the source of a rover called class with the pupil's fields
// and methods, and whether there are any. A file with a syntax error loses
// nothing but its header, so that the error can be mended in the editor.
func Convert(name, text, class string) (converted string, edited bool) {
	file, problems := syntax.Parse(name, text)
	i := slices.IndexFunc(file.Classes, func(c *syntax.ClassDecl) bool {
		return c.Name != nil && c.Name.Name == "Rover" && c.Extends != nil
	})
	if i < 0 {
		return text, false
	}
	rover := file.Classes[i]
	edits := []edit{{rover.Name.Span, class}, {rover.Extends.Span, "Rover"}}
	if len(problems) > 0 {
		return apply(text, edits), true
	}
	displays := displayFields(rover)
	for _, member := range rover.Members {
		if isTextbooks(member) {
			cuts, kept := cutsIn(file, member, displays)
			edits, edited = append(edits, cuts...), edited || kept
			continue
		}
		edited = edited || !isEmptyMethod(member)
		edits = append(edits, adapt(file, member, class, displays)...)
	}
	return apply(text, edits), edited
}

// cutsIn removes one of the textbook's members, and reports whether part of it
// stays: addedToWorld sets up the display, but pupils add their own set-up there.
func cutsIn(file *syntax.File, member syntax.Member, displays []string) (cuts []edit, kept bool) {
	if m, ok := member.(*syntax.MethodDecl); ok && m.Name.Name == "addedToWorld" && m.Body != nil {
		textbooks := append([]string{"Display", "setImage", "setLocation"}, displays...)
		for _, stmt := range m.Body.Stmts {
			if mentions(file, stmt, textbooks) || isWorldLookup(file.Slice(stmt)) {
				cuts = append(cuts, edit{Span: wholeLines(file.Text, stmt.Range())})
			}
		}
		if len(cuts) < len(m.Body.Stmts) {
			return cuts, true
		}
	}
	return []edit{{Span: wholeLines(file.Text, withDoc(member))}}, false
}

func isWorldLookup(statement string) bool {
	return strings.NewReplacer(" ", "", "this.", "").Replace(statement) == "world=getWorld();"
}

func mentions(file *syntax.File, n syntax.Node, names []string) bool {
	words := strings.FieldsFunc(file.Slice(n), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(names, word) })
}

// isTextbooks reports whether the arena supplies a member itself. An overload
// with other parameters is the pupil's.
func isTextbooks(member syntax.Member) bool {
	switch m := member.(type) {
	case *syntax.ClassDecl:
		return m.Name.Name == "Display"
	case *syntax.FieldDecl:
		return isDisplay(m.Vars[0].Type)
	case *syntax.MethodDecl:
		return m.Result != nil && parameters(m.Name.Name) == len(m.Params)
	}
	return false
}

// parameters returns how many the arena's or the display's method of a name has, or -1 if there is none.
func parameters(method string) int {
	switch method {
	case "fahre", "analysiereGestein", "setzeMarke", "entferneMarke",
		"entzieheEnergie", "enzieheEnergie", "energieAbziehen",
		"gesteinVorhanden", "markeVorhanden", "eigeneMarkeVorhanden", "meineMarkeVorhanden",
		"getEnergie", "getWasser", "getMineralien", "getName", "getX", "getY", "getRotation", "getWorld",
		"displayAusschalten":
		return 0
	case "drehe", "huegelVorhanden", "roverVorhanden", "nachricht", "addedToWorld":
		return 1
	case "konvertiereWasser":
		return 2
	}
	return -1
}

func isDisplay(t syntax.Type) bool {
	class, ok := t.(*syntax.ClassType)
	return ok && class.Name.Name == "Display"
}

func displayFields(rover *syntax.ClassDecl) (names []string) {
	for _, member := range rover.Members {
		if field, ok := member.(*syntax.FieldDecl); ok && isTextbooks(field) {
			for _, v := range field.Vars {
				names = append(names, v.Name.Name)
			}
		}
	}
	return names
}

func isEmptyMethod(member syntax.Member) bool {
	m, ok := member.(*syntax.MethodDecl)
	return ok && m.Body != nil && len(m.Body.Stmts) == 0
}

// adapt renames a constructor, and makes what the pupil wrote on the display a speech bubble.
func adapt(file *syntax.File, member syntax.Member, class string, displays []string) (edits []edit) {
	if m, ok := member.(*syntax.MethodDecl); ok && m.Result == nil {
		edits = append(edits, edit{m.Name.Span, class})
	}
	syntax.Inspect(member, func(n syntax.Node) bool {
		call, ok := n.(*syntax.Call)
		if !ok {
			return true
		}
		onDisplay := call.X != nil && slices.Contains(displays, strings.TrimPrefix(file.Slice(call.X), "this."))
		switch {
		case onDisplay && call.Name.Name == "anzeigen":
			edits = append(edits, edit{syntax.Span{Start: call.Start, End: call.Name.End}, "nachricht"})
		case len(call.Args) == 0 && (onDisplay && call.Name.Name == "loeschen" || call.Name.Name == "displayAusschalten"):
			edits = append(edits, edit{call.Span, `nachricht("")`})
			return false
		}
		return true
	})
	return edits
}

func withDoc(member syntax.Member) syntax.Span {
	span, doc := member.Range(), syntax.Span{}
	switch m := member.(type) {
	case *syntax.ClassDecl:
		doc = m.Doc
	case *syntax.FieldDecl:
		doc = m.Doc
	case *syntax.MethodDecl:
		doc = m.Doc
	}
	if doc.End > doc.Start {
		span.Start = doc.Start
	}
	return span
}

// wholeLines widens a span over its indentation and the blank lines after it.
func wholeLines(text string, span syntax.Span) syntax.Span {
	span.Start = syntax.Pos(len(strings.TrimRight(text[:span.Start], " \t")))
	rest := text[span.End:]
	blank := rest[:len(rest)-len(strings.TrimLeft(rest, " \t\n"))]
	span.End += syntax.Pos(strings.LastIndexByte(blank, '\n') + 1)
	return span
}

func apply(text string, edits []edit) string {
	sort.SliceStable(edits, func(a, b int) bool { return edits[a].Start < edits[b].Start })
	var b strings.Builder
	var done syntax.Pos
	for _, e := range edits {
		b.WriteString(text[done:max(e.Start, done)])
		b.WriteString(e.text)
		done = max(e.End, done)
	}
	return b.String() + text[done:]
}
