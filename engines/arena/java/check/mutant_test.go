package check_test

import (
	"math/rand/v2"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/arena/java/syntax"
)

var word = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|[\pL_][\pL\d_]*|\d[\w.]*|[-+*/%&|^<>=!]+`)

// interchangeable words can replace each other without breaking the grammar, most of the time.
var interchangeable = [][]string{
	strings.Fields("int long double char byte boolean float short Integer Long Double Character Object String Number var void int[]"),
	strings.Fields("public private protected static final abstract default"),
	strings.Fields("+ - * / % & | ^ << >>> && || == != < >="),
	strings.Fields("= += -= &= <<="),
	strings.Fields(`0 1 200 1L 1.5 1f 'c' "s" null true false this`),
	strings.Fields("break continue return throw yield"),
	strings.Fields("extends super implements"),
	strings.Fields("class interface enum"),
	strings.Fields("Exception RuntimeException Throwable Error java.io.IOException"),
	strings.Fields("if while"),
}

// mutate makes one small change, of the kind that a pupil makes by mistake.
func mutate(r *rand.Rand, text string) string {
	words := word.FindAllStringIndex(text, -1)
	if len(words) == 0 {
		return text
	}
	i := r.IntN(len(words))
	start, end := words[i][0], words[i][1]
	replace := func(with string) string { return text[:start] + with + text[end:] }
	switch kind := r.IntN(10); {
	case kind == 0:
		return replace("")
	case kind == 1:
		modifiers := interchangeable[1]
		return replace(modifiers[r.IntN(len(modifiers))] + " " + text[start:end])
	case kind <= 3:
		return moveStatement(r, text)
	case kind <= 5:
		near := words[min(max(i+r.IntN(61)-30, 0), len(words)-1)]
		return replace(text[near[0]:near[1]])
	}
	for _, group := range interchangeable {
		if slices.Contains(group, text[start:end]) {
			return replace(group[r.IntN(len(group))])
		}
	}
	return text
}

// moveStatement removes a statement or member, doubles it, or drops a jump before it.
func moveStatement(r *rand.Rand, text string) string {
	var spans []syntax.Span
	for _, class := range parse("Test.java", text).Classes {
		syntax.Inspect(class, func(n syntax.Node) bool {
			_, isStmt := n.(syntax.Stmt)
			if _, isMember := n.(syntax.Member); isStmt || isMember {
				spans = append(spans, n.Range())
			}
			return true
		})
	}
	if len(spans) == 0 {
		return text
	}
	at := spans[r.IntN(len(spans))]
	stmt := text[at.Start:at.End]
	forms := []string{"", "", ";", stmt + " " + stmt, "if (args == null) " + stmt, "{ " + stmt + " }", "while (true) " + stmt, "break; " + stmt}
	return text[:at.Start] + forms[r.IntN(len(forms))] + text[at.End:]
}

// checkAnyText holds for all text: checking ends, and every finding has a place.
func checkAnyText(t *testing.T, text string) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatalf("%v\n%s\n%s", cause, text, debug.Stack())
		}
	}()
	for _, d := range checkText(text).Diagnostics {
		if len(text) <= syntax.MaxFileSize && (d.Line < 1 || d.EndLine < d.Line) {
			t.Fatalf("%v has no place in\n%s", d, text)
		}
	}
}

// Mistakes pile up in these, and unlike random bytes they get past the parser.
func FuzzMutants(f *testing.F) {
	var originals []string
	for _, path := range append(programs(f, "testdata/*/*.java"), programs(f, "../testdata/conformance/typing/*.java")...) {
		originals = append(originals, read(f, path))
	}
	for seed := range uint64(60) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		r := rand.New(rand.NewPCG(seed, 0))
		text := originals[r.IntN(len(originals))]
		for range 40 {
			if changed := mutate(r, text); changed != text && parse("Test.java", changed).Problems == nil {
				text = changed
				checkAnyText(t, text)
			}
		}
	})
}

func FuzzCheck(f *testing.F) {
	for _, path := range append(programs(f, "testdata/*/*.java"), programs(f, "../testdata/conformance/typing/*.java")...) {
		f.Add(read(f, path))
	}
	f.Fuzz(checkAnyText)
}
