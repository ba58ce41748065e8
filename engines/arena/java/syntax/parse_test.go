package syntax_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"tickwerk/engines/arena/java/syntax"
)

func parse(t *testing.T, text string) *syntax.File {
	t.Helper()
	file, problems := syntax.Parse("Test.java", text)
	if problems != nil {
		t.Fatalf("%.80s: %v", text, problems)
	}
	return file
}

func expression(t *testing.T, text string) (*syntax.File, syntax.Expr) {
	t.Helper()
	file := parse(t, "class A { Object a = "+text+"; }")
	return file, file.Classes[0].Members[0].(*syntax.FieldDecl).Vars[0].Init
}

func TestWholeGrammar(t *testing.T) {
	file := parse(t, read(t, "testdata/Grammar.java"))
	if len(file.Package) != 2 || len(file.Imports) != 4 || len(file.Classes[0].Members) != 22 {
		t.Errorf("%d package names, %d imports, %d members", len(file.Package), len(file.Imports), len(file.Classes[0].Members))
	}
}

// outline shows the kind of each compound expression, and brackets around its parts.
func outline(file *syntax.File, x syntax.Node) string {
	var parts []string
	syntax.Inspect(x, func(n syntax.Node) bool {
		if n != x {
			parts = append(parts, outline(file, n))
		}
		return n == x
	})
	if _, isType := x.(syntax.Type); isType || parts == nil {
		return file.Slice(x)
	}
	label := strings.TrimPrefix(fmt.Sprintf("%T", x), "*syntax.")
	switch x := x.(type) {
	case *syntax.Binary:
		label = x.Op.String()
	case *syntax.Unary:
		label = x.Op.String()
	case *syntax.Assign:
		label = x.Op.String() + "="
	}
	return label + "(" + strings.Join(parts, " ") + ")"
}

func TestExpressions(t *testing.T) {
	for text, want := range map[string]string{
		"a - b - c * d":           "-(-(a b) *(c d))",
		"a || b && c | d ^ e & f": "||(a &&(b |(c ^(d &(e f)))))",
		"a >> b > c >>> d == e":   "==(>(>>(a b) >>>(c d)) e)",
		"a >= b << c + d":         ">=(a <<(b +(c d)))",
		"a >>>= b >>= c %= d":     ">>>=(a >>=(b %=(c d)))",
		"a ? b : c ? d : e":       "Conditional(a b Conditional(c d e))",
		"(a) - b":                 "-(Paren(a) b)",
		"(int) -b * c":            "*(Cast(int -(b)) c)",
		"(A<B>) b.c":              "Cast(A<B> Select(b c))",
		"f(a < b, c > d)":         "Call(f <(a b) >(c d))",
		"f(A<B, C>::d)":           "Call(f MethodRef(A<B, C> d))",
		"-a++":                    "-(++(a))",
		"!a instanceof B && c":    "&&(InstanceOf(!(a) B) c)",
		"x -> y = x":              "Lambda(Param(x) =(y x))",
		"a.b[c].d(e)":             "Call(Index(Select(a b) c) d e)",
		"a.B[].class":             "ClassLit(a.B[])",
	} {
		if got := outline(expression(t, text)); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestLiterals(t *testing.T) {
	type literal = syntax.Literal
	text := func(s string) literal { return literal{Kind: syntax.StringLit, Text: utf16.Encode([]rune(s))} }
	for source, want := range map[string]literal{
		"0xFFFF_FFFF":           {Kind: syntax.IntLit, Int: -1},
		"-2147483648":           {Kind: syntax.IntLit, Int: math.MinInt32},
		"-9223372036854775808L": {Kind: syntax.LongLit, Int: math.MinInt64},
		"0_17":                  {Kind: syntax.IntLit, Int: 15},
		"0b101l":                {Kind: syntax.LongLit, Int: 5},
		"0.1f":                  {Kind: syntax.FloatLit, Float: float64(float32(0.1))},
		"1e-3":                  {Kind: syntax.DoubleLit, Float: 0.001},
		"0x1.8p1":               {Kind: syntax.DoubleLit, Float: 3},
		"09d":                   {Kind: syntax.DoubleLit, Float: 9},
		"true":                  {Kind: syntax.BoolLit, Int: 1},
		"'ä'":                   {Kind: syntax.CharLit, Int: 'ä'},
		`'\uud800'`:             {Kind: syntax.CharLit, Int: 0xd800},
		`"\477\18\t\s\\u0041"`:  text("'7\x018\t \\u0041"),
		`"😀\ud83d\ude00“"`:      text("😀😀“"),
		"\"\"\"\n   a  \n\n    b\\\n   c\\s\n  \"\"\"": text(" a\n\n  b c \n"),
		"\"\"\" \r\n\t\"x\"\r\n\ty\"\"\"":              text("\"x\"\ny"),
	} {
		_, x := expression(t, source)
		got := x.(*literal)
		if got.Kind != want.Kind || got.Int != want.Int || got.Float != want.Float || !slices.Equal(got.Text, want.Text) {
			t.Errorf("%s is %+v, want %+v", source, *got, want)
		}
	}
}

func TestNamesAndColumns(t *testing.T) {
	padding := strings.Repeat("ü", 200)
	file := parse(t, "class A {\n/*"+padding+"*/ int z\\u00e4h\u00adler, größe; }")
	vars := file.Classes[0].Members[0].(*syntax.FieldDecl).Vars
	if got := vars[0].Name.Name; got != "zähler" {
		t.Errorf("the first name is %q", got)
	}
	if got := file.Position(vars[1].Start).String(); got != "Test.java:2:224" {
		t.Errorf("the second name is at %s", got)
	}
}

func TestMembersCanBeCutOut(t *testing.T) {
	file := parse(t, "class A {\n  int a; // of a\n  /** Of f. */\n  @Override public void f() { }\n}")
	method := file.Classes[0].Members[1].(*syntax.MethodDecl)
	if got := file.Slice(method.Doc) + "|" + file.Slice(method); got != "/** Of f. */\n  |@Override public void f() { }" {
		t.Errorf("got %q", got)
	}
}

func BenchmarkParse(b *testing.B) {
	text := strings.Repeat(strings.TrimPrefix(read(b, "testdata/Tidy.java"), "import java.util.ArrayList;"), 10)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		syntax.Parse("Tidy.java", text)
	}
}
