package diagram

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/arena/java/vm/debug"
	"tickwerk/engines/internal/random"
)

func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "60", "rapid.nofailfile": "true"} {
		_ = flag.Set(name, value)
	}
}

var (
	library = java.NewLibrary(nil, nil)
	roomy   = Options{Width: 700, Yield: func() error { return nil }}
)

// reporter is what the helpers need of a test, be it a property test or not.
type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

const structures = `
class Node { int value; Node next; Node(int v, Node n) { value = v; next = n; } }
class Twin { Twin a, b; int value; }
class Tree { int key; Tree left, right;
	static Tree of(int from, int to) { if (from > to) return null;
		Tree t = new Tree(); t.key = (from + to) / 2; t.left = of(from, t.key - 1); t.right = of(t.key + 1, to); return t; } }
class Queue { Node tail, head; }`

// objectsAfter runs some statements, and draws what their variables then refer to.
func objectsAfter(t reporter, statements string) Diagram {
	t.Helper()
	text := "import java.util.*; class Main { public static void main(String[] args) { " + statements + "\nreturn; } }" + structures
	program, diagnostics := library.Compile([]*java.File{java.Parse(java.Source{Name: "Main.java", Text: text})}, nil)
	if program == nil {
		t.Fatalf("%v", diagnostics[0].Problem)
	}
	m := program.NewMachine(vm.Options{Limits: vm.Limits{Depth: 100, Memory: 64 << 20}, Random: random.New(1)})
	debugger := debug.Attach(m)
	debugger.SetBreakpoints([]vm.Place{{File: "Main.java", Line: 2}})
	if err := m.Main(program.Class("Main"), 1e8); err != nil || m.Run(1e8) != vm.Break {
		t.Fatalf("%v, %+v", err, m.Failure())
	}
	d, err := Objects(debugger.Objects(0), roomy)
	checkTidy(t, d, err)
	return d
}

func corners(a Arrow) (points []point) {
	for pair := range strings.SplitSeq(a.Line[1:], "L") {
		x, y, _ := strings.Cut(pair, " ")
		px, _ := strconv.Atoi(x)
		py, _ := strconv.Atoi(y)
		points = append(points, point{px, py})
	}
	return points
}

func boxAt(d Diagram, p point) int {
	return slices.IndexFunc(d.Boxes, func(b Box) bool { return b.X <= p.x && p.x <= b.X+b.Width && b.Y <= p.y && p.y <= b.Y+b.Height })
}

// checkTidy asserts that the boxes hold their texts and lie apart within the picture, and that arrows lead from box to box through none.
func checkTidy(t reporter, d Diagram, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
	for i, b := range d.Boxes {
		overlaps := func(o Box) bool {
			return o.X <= b.X+b.Width && b.X <= o.X+o.Width && o.Y <= b.Y+b.Height && b.Y <= o.Y+o.Height
		}
		sticksOut := func(text Text) bool { return text.X < b.X || text.X+columns(text.Text)*charWidth > b.X+b.Width }
		if b.X < 0 || b.Y < 0 || b.X+b.Width > d.Width || b.Y+b.Height > d.Height ||
			slices.ContainsFunc(d.Boxes[:i], overlaps) || slices.ContainsFunc(b.Texts, sticksOut) {
			t.Fatalf("misplaced: %+v", b)
		}
	}
	for _, a := range d.Arrows {
		way := corners(a)
		if boxAt(d, way[0]) < 0 || boxAt(d, way[len(way)-1]) < 0 {
			t.Fatalf("%s has a loose end", a.Line)
		}
		for i, to := range way[1:] {
			for _, b := range d.Boxes {
				if from := way[i]; min(from.x, to.x) < b.X+b.Width && b.X < max(from.x, to.x) && min(from.y, to.y) < b.Y+b.Height && b.Y < max(from.y, to.y) {
					t.Fatalf("%s crosses %s", a.Line, b.Label)
				}
			}
		}
	}
}

// rows returns the labels of the boxes as they are read: row by row, from left to right.
func rows(d Diagram) string {
	boxes := slices.SortedFunc(slices.Values(d.Boxes), func(a, b Box) int { return (a.Y-b.Y)*d.Width + a.X - b.X })
	var text strings.Builder
	for i, b := range boxes {
		if i > 0 && b.Y == boxes[i-1].Y {
			text.WriteString(" | ")
		} else if i > 0 {
			text.WriteString("\n")
		}
		text.WriteString(b.Label)
	}
	return text.String()
}

func TestStructuresLookAsInATextbook(t *testing.T) {
	for _, c := range []struct {
		statements, want string
		arrows           int
	}{
		{`Node last = new Node(3, null), head = new Node(1, new Node(2, last));`,
			"head: Node, value = 1, next | Node, value = 2, next | last: Node, value = 3, next = null", 2},
		{`Node ring = new Node(1, new Node(2, null)), other = ring.next; other.next = ring;`,
			"ring: Node, value = 1, next | other: Node, value = 2, next", 2},
		{`Node self = new Node(1, null); self.next = self;`, "self: Node, value = 1, next", 1},
		{`Queue q = new Queue(); q.tail = new Node(2, null); q.head = new Node(1, q.tail);`,
			"q: Queue, tail, head | Node, value = 1, next | Node, value = 2, next = null", 3},
		{`Twin y = new Twin(), x = new Twin(); x.a = y; y.b = x;`,
			"x: Twin, a, b = null, value = 0 | y: Twin, a = null, b, value = 0", 2},
		{`Tree root = Tree.of(1, 4);`, "root: Tree, key = 2\nTree, key = 1 | Tree, key = 3\nTree, key = 4", 3},
		{`int[][] grid = {{1, 2}, {3}};`, "grid: int[2][], [0], [1] | int[2], 1, 2\nint[1], 3", 2},
		{`var names = new TreeMap<>(Map.of("<b>", List.of('x'))); String text = "plain"; var dice = new Random();`,
			`names: TreeMap (1), "<b>" | FixedList (1), 'x'`, 1},
		{`int n = 1;`, "", 0},
	} {
		if d := objectsAfter(t, c.statements); rows(d) != c.want || len(d.Arrows) != c.arrows {
			t.Errorf("%s\nhas %d arrows and the rows\n%s\nwant\n%s", c.statements, len(d.Arrows), rows(d), c.want)
		}
	}
}

func TestALongListShowsTheSurroundingsOfEachVariableAndCountsTheRest(t *testing.T) {
	d := objectsAfter(t, `Node head = null, middle = null, tail = null; `+
		`for (int i = 10000; i > 0; i--) { head = new Node(i, head); if (i == 5000) middle = head; if (i == 10000) tail = head; }`)
	read := strings.ReplaceAll(rows(d), "\n", " | ")
	for _, part := range []string{
		"head: Node, value = 1, next | Node, value = 2,", "value = 20, next | … +4979, next | middle: Node, value = 5000,",
		"value = 5018, next | … +4981, next | tail: Node, value = 10000, next = null",
	} {
		if !strings.Contains(read, part) {
			t.Errorf("%q is not in\n%s", part, rows(d))
		}
	}
	if d.Width > roomy.Width {
		t.Errorf("the list is %d wide", d.Width)
	}
}

func TestLargeStructuresStaySmall(t *testing.T) {
	for _, statements := range []string{
		`Tree root = Tree.of(1, 10000);`, `int[][] grid = new int[300][300];`,
		`List<Node> all = new ArrayList<>(); for (int i = 0; i < 10000; i++) all.add(new Node(i, new Node(i, null)));`,
	} {
		if d := objectsAfter(t, statements); len(d.Boxes) > 100 || !strings.Contains(rows(d), "…") {
			t.Errorf("%s has %d boxes", statements, len(d.Boxes))
		}
	}
}

func TestAnyGraphIsTidy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		statements, links := "Node[] n = new Node[6]; Tree[] t = new Tree[6]; Object[] o = new Object[3];"+
			"for (int i = 0; i < 6; i++) { n[i] = new Node(i, null); t[i] = new Tree(); }", 0
		forms := []string{"n[%d].next = n[%d];", "t[%d].left = t[%d];", "t[%d].right = t[%d];", "o[%d / 2] = n[%d];", "o[%d / 2] = %d > 2 ? o : t;"}
		for range rapid.IntRange(0, 20).Draw(t, "links") {
			statements += fmt.Sprintf(rapid.SampledFrom(forms).Draw(t, "form"), rapid.IntRange(0, 5).Draw(t, "from"), rapid.IntRange(0, 5).Draw(t, "to"))
			links++
		}
		if d := objectsAfter(t, statements); len(d.Boxes) != 15 || len(d.Arrows) < 12+min(links, 1) {
			t.Fatalf("%d boxes and %d arrows", len(d.Boxes), len(d.Arrows))
		}
	})
}

func classesOf(t reporter, text string) Diagram {
	t.Helper()
	file, _ := syntax.Parse("Zoo.java", text)
	d, err := Classes([]*syntax.File{file}, roomy)
	checkTidy(t, d, err)
	return d
}

const zoo = `abstract class Animal implements Comparable<Animal> { protected static int count, sizes[]; abstract String call(int times); }
class Cat extends Animal implements Pet { private Cat mother; Cat() { } }
interface Pet { void feed(); }
public class Zoo<T> { java.util.List<Animal> animals; enum Day { MON } record Ticket(Day day) { } }`

func TestClassDiagram(t *testing.T) {
	d := classesOf(t, zoo)
	var texts, arrows []string
	for _, b := range d.Boxes {
		for _, text := range b.Texts {
			texts = append(texts, strings.Join(strings.Fields(text.Text+" "+strings.TrimPrefix(text.Style, "title")), " "))
		}
	}
	for _, a := range d.Arrows {
		way := corners(a)
		name := func(p point) string { return strings.Trim(strings.Fields(d.Boxes[boxAt(d, p)].Label)[0], ",") }
		arrows = append(arrows, name(way[0])+" "+a.Style+" "+name(way[len(way)-1]))
	}
	const wantTexts = "«interface» note; Pet; + feed(): void; " +
		"Animal abstract; # count: int static; # sizes: int[] static; ~ call(times: int): String abstract; " +
		"Cat; − mother: Cat; ~ Cat(); Zoo<T>; ~ animals: java.util.List<Animal>; " +
		"«enumeration» note; Day; MON; «record» note; Ticket; − day: Day; Comparable"
	const wantArrows = "Animal implements Comparable; Cat extends Animal; Cat implements Pet; " +
		"Cat associates Cat; Zoo associates Animal; Ticket associates Day"
	if got := strings.Join(texts, "; "); got != wantTexts {
		t.Errorf("the texts are %s", got)
	}
	if got := strings.Join(arrows, "; "); got != wantArrows {
		t.Errorf("the arrows are %s", got)
	}
	if animal, cat := d.Boxes[1], d.Boxes[2]; cat.Y <= animal.Y+animal.Height || cat.File != "Zoo.java" || cat.Line != 2 {
		t.Errorf("the subclass is %+v", cat)
	}
}

func TestCodeThatIsBeingTypedHasATidyClassDiagram(t *testing.T) {
	for cut := range len(zoo) {
		classesOf(t, zoo[:cut])
		classesOf(t, zoo[:cut]+zoo[min(cut+7, len(zoo)):])
	}
	classesOf(t, "class A extends B { } class B extends A { } class C extends C { }")
}

func TestClassesBeyondTheLimitAreCounted(t *testing.T) {
	var text strings.Builder
	for i := range maxClasses + 5 {
		fmt.Fprintf(&text, "class C%d extends C%d { C%d other; }", i, i/3, i*7%maxClasses)
	}
	if d := classesOf(t, text.String()); len(d.Boxes) != maxClasses || d.Omitted != 5 {
		t.Errorf("%d boxes, %d left out", len(d.Boxes), d.Omitted)
	}
}
