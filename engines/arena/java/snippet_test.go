package java_test

import (
	"strings"
	"testing"

	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/internal/random"
)

const padded = `import java.util.function.*;
public class Box extends Base {
    private int count = 2;
    private final int fixed = Integer.parseInt("4");
    private int twice(int n) { return 2 * n; }
    void fail() throws Exception { throw new Exception("no"); }
    public String toString() { return "box " + count; }
}
class Base { private int secret; protected String greet() { return "hello"; } }`

func TestSnippetsRunAsIfInsideTheClass(t *testing.T) {
	var files []*java.File
	for name, text := range map[string]string{"Spare": "class Spare { static int one() { return 1; } }", "Wrong": `class Wrong { int x = ""; }`} {
		files = append(files, java.Parse(java.Source{Name: name + ".java", Text: text}))
	}
	program, diagnostics := java.NewLibrary(nil, nil).Compile(files, java.Parse(java.Source{Name: "Box.java", Text: padded}))
	if program == nil {
		t.Fatal(diagnostics)
	}
	m := program.NewMachine(vm.Options{Limits: vm.Limits{Depth: 100, Memory: 1 << 20, Output: 100}, Random: random.New(1), StressHeap: true})
	box, _ := m.Construct(program.Class("Box"), 1e6)
	m.Run(1e6)

	var known *java.Variables
	for _, c := range [][2]string{
		{"count", "int 2"},
		{"twice(count) + 1;", "int 5"},
		{"count = 7;", ""},
		{"++count", "int 8"},
		{"this", "Box box 8"},
		{"super.greet() + toString() // why not", "String hellobox 8"},
		{"1 / 4.0 < 1 == true", "boolean true"},
		{"(byte) 200", "byte -56"},
		{"null", "Object null"},
		{`"ab".toCharArray()`, "char[] ab"},
		{"new int[][] {{1}, {2, 3}}", "int[][] [[1], [2, 3]]"},
		{"", ""},
		{"int n = 3, m = n + 1", ""},
		{"var list = new ArrayList<Integer>(); long sum", ""},
		{"for (int i = 0; i < n; i++) { list.add(i * m); } list", "ArrayList<Integer> [0, 4, 8]"},
		{"list.forEach(each -> sum += each + count); sum", "long 36"},
		{`String n = "again"`, ""},
		{"n", "String again"},
		{"IntSupplier next = new IntSupplier() { public int getAsInt() { return ++m + count; } };", ""},
		{"next.getAsInt() + next.getAsInt()", "int 27"},
		{"switch (m) { case 6 -> 'y'; default -> 'n'; }", "char y"},
		{"if (m > 0) m = 0", ""},
		{"return m;", "int 0"},
		{"final int k = 1; k = 2", "java.check.assign-final"},
		{"k", "java.check.unknown-variable"},
		{"fixed = 1", "java.check.assign-final"},
		{"secret", "java.check.private"},
		{"{ int u; u++; }", "java.check.unassigned"},
		{"if (m == 0) return; m++", "java.check.return-outside"},
		{"twice(1", "java.syntax.missing-bracket"},
		{"if (true) { m++;", "java.syntax.missing-bracket"},
		{"} void other() {", "java.syntax.extra-bracket"},
		{`new java.io.File("x")`, "java.run.unavailable"},
		{"new Wrong().x", "java.check.string-for-number"},
		{"Spare.one()", "int 1"},
		{"new Wrong()", "java.check.string-for-number"},
		{"fail()", "java.run.exception"},
		{"1 / m", "java.run.zero"},
		{"while (true) { }", "java.run.steps"},
		{"count", "int 8"},
	} {
		s, fault := program.Snippet(m.ClassOf(box), c[0], known)
		if fault == nil {
			known = s.Variables
			if m.Start(s.Method, box, 1e5); m.Run(1e6) == vm.Failed {
				fault = m.Failure().Problem
			}
		}
		var got string
		if fault != nil {
			got = string(fault.Code)
		} else if r := s.Result(m, 100); r.Elements != "" {
			got = r.Type + " " + r.Elements
		} else {
			got = strings.TrimSpace(r.Type + " " + r.Text)
		}
		if got != c[1] {
			t.Errorf("%s: got %q (%v), want %q", c[0], got, fault, c[1])
		}
	}
}
