package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/ruletest"
	"tickwerk/engines/problem"
)

const (
	head = "@RULE Test\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n"

	treeHead = "@RULE Test\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n"
	// fall is a tree in which a cell takes the state of its north neighbour.
	fall = treeHead + "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n"
)

func idle() error { return nil }

func read(t testing.TB, source string) *Table {
	t.Helper()
	table, err := Read(source, idle)
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	return table
}

// window takes nine digits, row by row.
func window(digits string) rule.Window {
	w := rule.Window{Centre: centre, Stride: 3}
	for _, digit := range strings.ReplaceAll(digits, " ", "") {
		w.Cells = append(w.Cells, uint8(digit-'0'))
	}
	return w
}

func TestWhatTransitionsMean(t *testing.T) {
	for _, c := range []struct {
		source, cells string
		want          uint8
	}{
		{head + "0,1,0,0,0,2", "000 100 000", 2},
		{head + "0,1,0,0,0,2", "000 110 000", 1},
		{head + "010002 # without commas", "222 001 202", 0},
		{head + "010002 # without commas", "202 001 202", 2},
		{head + "0 1 0 0 0 2 and a remark", "000 000 010", 2},
		{head + "0,1,0,0,0,1\n0,0,1,0,0,2", "000 001 000", 1},
		{head + "var a={1,2}\n0,a,0,a,0,a", "020 000 020", 2},
		{head + "var a={1,2}\n0,a,0,a,0,a", "020 000 010", 0},
		{head + "var a={1,2}\nVAR b = {a}\n0,a,0,b,0,1", "020 000 010", 1},
		{head + "var b={2,1}\nvar a={1,2}\nvar one=1\n0,a,b,a,b,a", "010 202 010", 1},
		{head + "var 1={2}\n0,1,0,0,0,1", "020 000 000", 2},
		{head + "0,1,2,0,0,1\nsymmetries: permute", "010 000 020", 1},
		{fall, "010 000 000", 1},
		{fall, "101 111 111", 0},
	} {
		if got := read(t, c.source).Next(window(c.cells)); got != c.want {
			t.Errorf("%s\non %s gives %d, want %d", c.source, c.cells, got, c.want)
		}
	}
}

var refusals = map[string]string{
	"@TABLE":                           "1: life.table.name()",
	"@RULE a:b\n@TABLE":                "1: life.table.name(a:b)",
	"@RULE Test\n@COLORS\n1 2 3 4":     "1: life.table.no-transitions(Test)",
	"@RULE Test\n@TABLE\n0,1":          "3: life.table.setting-missing(n_states)",
	"@RULE Test\n@TABLE\nn_states:2":   "2: life.table.setting-missing(neighborhood)",
	"@RULE Test\n@TABLE\nn_states:300": "3: life.rule.states(300, 256)",
	head + "n_states:4":                "6: life.table.setting-twice(n_states)",
	head + "neighborhood:Margolus":     "6: life.table.neighbourhood(Margolus)",
	head + "symmetries:rotate8":        "6: life.table.symmetries(rotate8, vonNeumann, none, permute, rotate4, rotate4reflect, reflect_horizontal)",
	head + "var a={}":                  "6: life.table.variable(var a={})",
	head + "var a={0,3}":               "6: life.table.state(3, 2)",
	head + "\n# fine\n0,q,0,0,0,1":     "8: life.table.word(q)",
	head + "0,1,0,0,1":                 "6: life.table.entries(5, vonNeumann, 6)",
	head + "var a={1,2}\n0,1,0,0,0,a":  "7: life.table.output(a)",
	head + "var a={0,1}\n0,a,0,0,0,2":  "7: life.table.fills-space(2)",
	treeHead + "1 0":                   "6: life.tree.node(1 0, 5, 2)",
	treeHead + "1 0 2":                 "6: life.table.state(2, 1)",
	treeHead + "1 0 1\n3 0 0":          "7: life.tree.child(0, 2)",
	treeHead + "1 0 1":                 "6: life.tree.count(1, 9)",
	treeHead + "num_nodes=1\n1 0 1":    "7: life.tree.root(5)",
	treeHead + "num_neighbors=6":       "6: life.tree.setting(num_neighbors=6)",
	fall[:len(fall)-6] + "5 7 7":       "14: life.table.fills-space(1)",
	manyStates("a,a,b,b,c,c,d,d,e,e"):  "15: life.table.memory(64)",
	strings.Repeat("# many\n", 2<<20):  "life.table.file-size(8)",
}

// manyStates returns a table of 256 states with the variables a to i, which stand for any.
func manyStates(transitions string) string {
	source := "@RULE Many\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:rotate8reflect\nvar a={0"
	for state := range 256 {
		source += fmt.Sprint(",", state)
	}
	source += "}\n"
	for _, name := range "bcdefghi" {
		source += fmt.Sprintf("var %c={a}\n", name)
	}
	return source + transitions
}

func TestRefusalsNameLineAndCause(t *testing.T) {
	for source, want := range refusals {
		if _, err := Read(source, idle); fmt.Sprint(err) != want {
			t.Errorf("%.200s\n got %v\nwant %s", source, err, want)
		}
	}
}

func TestNamesAndColours(t *testing.T) {
	table := read(t, "@RULE Test by someone\n@TABLE holds the rule.\n"+head[len("@RULE Test\n"):]+
		"@NAMES\n1  <b>wire</b>  # hot\n7 beyond\n@COLORS\n0,0,255 0,255,0 blue to green\n0 1 2 3 dark\n9 9 9 9\nnonsense\n@COLORS\n1 9 9 9\n@ICONS\nXPM\n")
	want := []rule.State{{Colour: 0x010203}, {Name: "<b>wire</b> # hot", Colour: 0x0000ff}, {Colour: 0x00ff00}}
	if got := table.Palette(); table.String() != "Test" || !slices.Equal(got, want) {
		t.Errorf("%v has the palette %v", table, got)
	}
}

func TestExplainQuotesTheLine(t *testing.T) {
	table := read(t, head+"1,0,0,0,0,0\n0,1,0,0,0,2   # grows")
	for cells, want := range map[string]string{
		"000 001 000": "{life.fate.table.line [7 0,1,0,0,0,2 # grows]}", "000 020 000": "{life.fate.table.no-line []}",
	} {
		if got := fmt.Sprint(table.Explain(window(cells))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// checkTable compares the tree with the index, and each with itself under the symmetries that the table claims.
func checkTable(t *testing.T, table *Table, s *random.Source) {
	for range 300 {
		w, states := window("000 000 000"), 1+s.IntN(table.states)
		for i := range w.Cells {
			w.Cells[i] = uint8(s.IntN(states))
		}
		want := w.At(0, 0)
		if table.index == nil {
			want = table.Next(w)
		} else if found := table.index().find(w); found != nil {
			want = found.next
		}
		for _, m := range table.Traits().Motions() {
			moved := window("000 000 000")
			for _, cell := range table.neighbourhood.cells {
				x, y := m.Apply(cell%3-1, cell/3-1)
				moved.Cells[centre+3*y+x] = w.Cells[cell]
			}
			if got := table.Next(moved); got != want {
				t.Fatalf("%v moved by %v gives %d, want %d, in\n%s", w.Cells, m, got, want, table.source)
			}
		}
	}
}

func TestTreesAgreeWithSearching(t *testing.T) {
	s := random.New(1)
	for range 200 {
		checkTable(t, read(t, ruletest.Table(s, "Test")), s)
	}
}

func TestATableWithoutATreeStillRuns(t *testing.T) {
	table := read(t, manyStates("0,a,b,c,d,a,b,e,f,a\n1,2,a,b,c,d,e,f,g,3"))
	if table.Tree() != nil {
		t.Fatal("the tree is small enough")
	}
	for cells, want := range map[string]uint8{"178 203 874": 8, "123 456 789": 5, "999 912 999": 3} {
		if got := table.Next(window(cells)); got != want {
			t.Errorf("%s gives %d, want %d", cells, got, want)
		}
	}
}

func TestReadingCanBeCancelled(t *testing.T) {
	stop := errors.New("stop")
	if _, err := Read(head+strings.Repeat("100000\n", 1000), func() error { return stop }); !errors.Is(err, stop) {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for source := range refusals {
		f.Add(source[:min(len(source), 300)])
	}
	f.Add(fall + "@NAMES\n1 one\n@COLORS\n1 2 3 4\n")
	for seed := range uint64(8) {
		f.Add(ruletest.Table(random.New(seed), "Test"))
	}
	f.Fuzz(func(t *testing.T, source string) {
		table, err := Read(source, idle)
		if _, coded := errors.AsType[*problem.Problem](err); err != nil && !coded {
			t.Errorf("%v has no code", err)
		}
		if err == nil {
			checkTable(t, table, random.New(1))
		}
	})
}
