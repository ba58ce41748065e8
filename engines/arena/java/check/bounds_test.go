package check_test

import (
	"strconv"
	"strings"
	"testing"
)

// series repeats a pattern, in which # counts from 1 and @ is one less.
func series(pattern string, n int) string {
	var text strings.Builder
	for i := 1; i <= n; i++ {
		text.WriteString(strings.ReplaceAll(strings.ReplaceAll(pattern, "#", strconv.Itoa(i)), "@", strconv.Itoa(i-1)))
	}
	return text.String()
}

func nested(before, middle, after string, n int) string {
	return series(before, n) + middle + strings.Repeat(after, n)
}

func inClass(members string) string {
	return "import java.util.*; import java.util.function.*; class A { static <T> T id(T t) { return t; } " + members + " }"
}

func inMethod(code string) string { return inClass("void f(boolean b, int n) { " + code + " }") }

// Programs that make a naive checker take exponential time or overflow its stack
// are either accepted or refused as too complex. The bounds count work, so the verdicts are exact.
func TestHardPrograms(t *testing.T) {
	const accepted, refused = "", "error too-complex"
	const overloads = "int m(Supplier<String> s) { return 1; } int m(IntSupplier s) { return 1; } int m(Runnable r) { return 1; }"
	tests := []struct{ name, text, want string }{
		{"overloaded lambdas", inClass(overloads + "int n = " + nested("m(() -> ", "1", ")", 90) + ";"), accepted},
		{"generic calls", inMethod("String s = " + nested("id(", `"a"`, ")", 30) + ";"), accepted},
		{"very many generic calls", inMethod(series("String s# = "+nested("id(", `"a"`, ")", 190)+";", 20)), refused},
		{"diamonds", inMethod("List<String> l = " + nested("new ArrayList<>(", `List.of("a")`, ")", 20) + ";"), accepted},
		{"lists of lists", inMethod("var l = " + nested("List.of(", "1", ")", 20) + ";"), accepted},
		{"a large table", inMethod("Map<String, List<Integer>> m = Map.ofEntries(" + series(`Map.entry("#", List.of(#, @)), `, 200) + "null);"), accepted},
		{"a list of many lists", inMethod("List<List<Integer>> l = List.of(" + series(`List.of(#, @), `, 400) + "null);"), accepted},
		{"many generic arguments", inMethod("var l = List.of(" + series(`id(#), `, 100) + "0);"), accepted},
		{"many lambdas", inMethod("List<IntUnaryOperator> l = List.of(" + series("x -> x + #, ", 500) + "null);"), accepted},
		{"a long chain", inMethod("Comparator<String> c = Comparator.comparing(String::length)" + series(".thenComparing(s -> s + #)", 400) + ";"), accepted},
		{"a long choice", inMethod("Object o = " + series("b ? id(#) : ", 900) + "null;"), accepted},
		{"a long sum", inMethod(`String s = "" + n` + series(" + #", 900) + ";"), accepted},
		{"many else ifs", inMethod("int x; " + series("if (n == #) x = #; else ", 900) + "x = 0; n = x;"), accepted},
		{"nested loops", inMethod(nested("int x#; while (b) { x# = 1; ", "", "}", 190)), accepted},
		{"nested finally", inMethod(nested("try { n++; } finally { ", "", "}", 190)), accepted},
		{"nested anonymous classes", inMethod(nested("new Object() { void g() { ", "int m = n;", "} };", 60)), accepted},
		{"many locals", inMethod(series("int x# = n;", 1000)), accepted},
		{"too many locals", inMethod(series("int x#=n;", 18000)), refused},
		{"many fields", inClass("int x0;" + series("int x#=x@;", 12000)), accepted},
		{"many methods", inClass("void m0() { }" + series("void m#(){m@();}", 10000)), accepted},
		{"many cases", inMethod("switch (n) {" + series("case #:break;", 14000) + "}"), accepted},
		{"many patterns", inClass("sealed interface S { }" + series("record R#(int x) implements S { }", 300) +
			"int f(S s) { return switch (s) {" + series("case R#(int x) -> x;", 300) + "}; }"), accepted},
		{"a deep pattern", inClass("record R(Object o) { } boolean f(Object o) { return o instanceof " + nested("R(", "var x", ")", 190) + "; }"), accepted},
		{"a wide pattern", inClass("sealed interface B { } record T() implements B { } record F() implements B { } record W(" + series("B b#, ", 60) +
			"B last) { } void f(W w) { switch (w) {" + series("case W("+series("B b#, ", 60)+"T t) when t.hashCode() > 0 -> { }", 20) +
			"case W(" + series("B b#, ", 60) + "T t) -> { } case W(" + series("B b#, ", 60) + "F t) -> { } } }"), accepted},
		{"many classes", "class C0{}" + series("class C#{C@ c;}", 10000), accepted},
		{"too many overloads", inClass(series("class C#{} void m(C# c){m(null);}", 5000)), refused},
		{"doubling types", inMethod("var x0 = 1;" + series("var x# = Map.entry(x@, x@);", 60)), refused},
		{"doubling supertypes", "class P<A, B> { } class C0<T> { }" + series("class C#<T> extends C@<P<T, T>> { }", 60), refused},
		{"doubling fields", "class P<A, B> { } class C<T> { C<P<T, T>> x; Object o = x" + strings.Repeat(".x", 60) + "; }", refused},
		{"doubling texts", inClass(`final String s0 = "ab";` + series("final String s# = s@ + s@;", 60)), "error constant-too-long(65535)"},
		{"deep inheritance", "class C0 { }" + series("class C# extends C@ { }", 150), accepted},
		{"too deep inheritance", series("class C@ extends C# { }", 5000) + "class C5000 { }", refused},
		{"a lattice of interfaces", "interface I0<T> { } interface J0<T> { }" +
			series("interface I#<T> extends I@<T>, J@<T> { } interface J#<T> extends I@<T>, J@<T> { }", 30), accepted},
		{"a long cycle", series("class C@ extends C# { }", 100) + "class C100 extends C0 { }", "error cyclic(C100)"},
		{"a chain of constants", inClass(series("static final int x@=A.x#;", 7000) + "static final int x7000 = 1;"), refused},
		{"a chain of bounds", "class C<T0" + series(",T# extends T@", 12000) + "> { }", refused},
		{"an expanding hierarchy", "interface N<Z> { } class C<X> implements N<N<? super C<C<X>>>> { N<? super C<X>> n = this; }", accepted},
		{"a long chain of assignments", inMethod(strings.Repeat("n = ", 900) + "1;"), accepted},
		{"a long condition", inMethod("b = b" + series(" && n != #", 900) + ";"), accepted},
		{"else ifs in a lambda", inMethod("Runnable r = () -> { " + series("if (n == #) return; else ", 900) + "return; };"), accepted},
		{"too many dimensions", inMethod("int" + strings.Repeat("[]", 900) + " a;"), refused},
		{"nested type arguments", inMethod(nested("List<", "String", ">", 190) + " l = new ArrayList<>(); l = id(l);"), accepted},
		{"nested classes", nested("class C# { ", "", "}", 190), accepted},
		{"many mistakes", inMethod(series("y#();", 2000)), "error unknown-method(y1, A)"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got, found := accepted, checkText(test.text).Diagnostics
			if len(found) > 0 {
				got = note(found[0])
			}
			if len(found) > 0 && note(found[len(found)-1]) == refused {
				got = refused
			}
			if got != test.want || len(found) > 101 {
				t.Errorf("got %q and %d in all, want %q", got, len(found), test.want)
			}
		})
	}
	if err := checkText(inMethod("List<String> l = new ArrayList<>();")).Err(); err != nil {
		t.Error("the library has suffered:", err)
	}
}
