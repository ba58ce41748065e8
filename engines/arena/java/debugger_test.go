package java_test

import (
	"fmt"
	"strings"
	"testing"

	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/arena/java/vm/debug"
)

const stepped = `int total;
void act() {
	int n = twice(2); n++;
	for (int i = 0; i < 2; i++) {
		total += n;
	}
	List.of(1).forEach(x -> {
		total += x;
	});
}
int twice(int a) {
	int b = 2 * a;
	return b;
}`

// debug starts a turn under a debugger with breakpoints on some lines.
func attach(p player, lines ...int) *debug.Debugger {
	d := debug.Attach(p.Machine)
	var places []vm.Place
	for _, line := range lines {
		places = append(places, vm.Place{File: "Main.java", Line: line})
	}
	d.SetBreakpoints(places)
	p.begin()
	return d
}

func TestMotions(t *testing.T) {
	plain := newPlayer(t, stepped)
	plain.turn()
	for _, c := range []struct {
		breakpoints []int
		motion      debug.Motion
		want        string
	}{
		{[]int{5, 8}, debug.Continue, "5 5 8<7"},
		{[]int{3}, debug.Over, "3 4 5 4 5 4 7 10"},
		{[]int{3}, debug.Into, "3 12<3 13<3 3 4 5 4 5 4 7 8<7 9<7 10"},
		{[]int{3, 13}, debug.Over, "3 13<3 3 4 5 4 5 4 7 10"},
		{[]int{12}, debug.Out, "12<3 3"},
		{[]int{2}, debug.Continue, "3"},
		{[]int{6, 11}, debug.Continue, "12<3 7"},
		{[]int{99}, debug.Continue, ""},
		{[]int{8}, debug.Out, "8<7 10"},
	} {
		p := newPlayer(t, stepped)
		d := attach(p, c.breakpoints...)
		var stops []string
		for status := p.Run(3); status == vm.Break || status == vm.Paused; status = p.Run(3) {
			if status == vm.Break {
				var lines []string
				for i, frame := range d.Stack() {
					lines = append(lines, fmt.Sprint(frame.Line))
					render(d, d.Variables(i), 2)
				}
				stops = append(stops, strings.Join(lines, "<"))
				d.Step(c.motion)
			}
		}
		if got := strings.Join(stops, " "); got != c.want {
			t.Errorf("breakpoints %v, motion %d:\n got %s\nwant %s", c.breakpoints, c.motion, got, c.want)
		}
		if p.Steps() != plain.Steps() || p.Field(p.object, "total") != 11 {
			t.Errorf("the debugger changed the run: %d steps for %d", p.Steps(), plain.Steps())
		}
	}
}

func TestAMotionGoesOnInTheNextTurn(t *testing.T) {
	p := newPlayer(t, stepped)
	d := attach(p, 10)
	p.Run(turnSteps)
	d.Step(debug.Over)
	if status := p.Run(turnSteps); status != vm.Returned {
		t.Fatalf("got status %d", status)
	}
	p.begin()
	if p.Run(turnSteps) != vm.Break || d.Stack()[0].Line != 3 {
		t.Errorf("stands at %v", d.Stack())
	}
}

func render(d *debug.Debugger, variables []debug.Variable, depth int) string {
	var parts []string
	for _, v := range variables {
		text := v.Name + "=" + v.Value
		if v.Handle != 0 && depth > 0 {
			text += "{" + render(d, d.Children(v.Handle), depth-1) + "}"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, ", ")
}

func TestVariables(t *testing.T) {
	p := newPlayer(t, `enum Side { LEFT } record Cell(int x, Side side) { } static long count = 7; static final int MOST = 3; char mark = '\n';
		void act() {
			{ int gone = 1; }
			double part = 0.5; String word = "a\"b"; Integer boxed = 500; Object none = null;
			int[][] grid = {{1}, {}};
			Deque<Cell> open = new ArrayDeque<>(List.of(new Cell(1, Side.LEFT)));
			Map<Object, Float> map = new LinkedHashMap<>(); map.put("k", 1f); map.put(open.peek(), 2f);
			StringBuilder text = new StringBuilder("so far");
			boolean[] many = new boolean[250];
			int later = 1;
		}`)
	d := attach(p, 10)
	p.Run(turnSteps)
	variables := d.Variables(0)
	var got []string
	for i, v := range variables {
		depth := 3
		if v.Name == "many" {
			depth = 1
		}
		got = append(got, render(d, variables[i:i+1], depth))
	}
	sameLines(t, strings.Join(got, "\n"), `this=Main{mark='\n'}
part=0.5
word="a\"b"
boxed=500
none=null
grid=int[2][]{[0]=int[1]{[0]=1}, [1]=int[0]}
open=ArrayDeque (1){[0]=Cell{x=1, side=LEFT}}
map=LinkedHashMap (2){"k"=1.0, Cell=2.0{key=Cell{x=1, side=LEFT}, value=2.0}}
text=StringBuilder so far
many=boolean[250]{[0…99]=, [100…199]=, [200…249]=}
static=Main{count=7, MOST=3}`)
	if variables[6].Type != "Deque<Cell>" {
		t.Errorf("type %q", variables[6].Type)
	}
}
