package java_test

import (
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/arena/java"
)

// offered returns the signatures that are offered where the code of a method has a #.
func offered(code string) (signatures []string) {
	text := "import java.util.*;\nclass Main {\n  List<String> liste;\n  private int secret;\n  void broken() { int = ; }\n" +
		"  void act(Punkt p, int[] zahlen) {\n    " + code + "\n    act(p, zahlen);\n  }\n}"
	helper := java.Parse(java.Source{Name: "Punkt.java", Text: "class Punkt { int x; private int y; static Punkt of(int... xy) { } enum Art { A } }"})
	source := java.Source{Name: "Main.java", Text: strings.Replace(text, "#", "", 1)}
	for _, m := range library().Complete([]*java.File{helper}, source, strings.Index(text, "#")) {
		signature := strings.TrimSpace(m.Type + " " + m.Name)
		if m.IsMethod {
			signature += "(" + strings.Join(m.Params, ", ") + ")"
		}
		signatures = append(signatures, signature)
	}
	return signatures
}

func TestCompletionOffersMembersWhileALineIsUnfinished(t *testing.T) {
	for code, want := range map[string]string{
		`liste.#`:        "String get(int index)",
		`liste.ge#`:      "boolean add(String element)",
		`liste.g#et(0);`: "int size()",
		`liste.for#`:     "int size()",
		`liste.get(0).#`: "char charAt(int index)",
		`if (liste.#`:    "boolean isEmpty()",
		`if (p.x > 0 && liste.#) { act(p, null); }`:   "boolean isEmpty()",
		`while (liste.# {` + "\n}":                    "boolean isEmpty()",
		`for (int i = 0; i < zahlen.#`:                "int length",
		`for (var s : liste) System.out.println(s.#`:  "int length()",
		`for (String s : liste.#`:                     "int size()",
		`int n = p.x > 0 ? p.#`:                       "int x",
		`switch (p.#`:                                 "int x",
		`liste.forEach(s -> s.#`:                      "int length()",
		`liste.removeIf(s -> { return s.# });`:        "boolean isEmpty()",
		`Object o = p; if (o instanceof Punkt q) q.#`: "int x",
		`new StringBuilder("ä").#`:                    "StringBuilder reverse()",
		`"text".#`:                                    "String trim()",
		`this.#`:                                      "int secret",
		`Punkt.#`:                                     "Punkt of(int... xy)",
		`Punkt.Art.#`:                                 "Art A",
		`System.out.#`:                                "void println(String x)",
		"liste\n      .#":                             "int size()",
		"int n = 3\n    liste.#":                      "int size()",
	} {
		if got := offered(code); !slices.Contains(got, want) {
			t.Errorf("%s: %q is not among %q", code, want, got)
		}
	}
}

func TestCompletionOffersNothingThatCannotBeUsed(t *testing.T) {
	want := []string{"boolean equals(Object other)", "Class<?> getClass()", "int hashCode()", "String toString()", "int x"}
	if got := offered("p.#"); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	for _, code := range []string{"liste#", "unknown.#", "p.x.#", "// liste.#", `String s = "liste.#";`, "double d = 1.#", "liste. // #"} {
		if got := offered(code); got != nil {
			t.Errorf("%s: got %q", code, got)
		}
	}
}
