package java_test

import (
	"fmt"
	"strings"
	"testing"

	"tickwerk/engines/arena/java"
)

func BenchmarkWorkload(b *testing.B) {
	for _, name := range workloads {
		b.Run(name, func(b *testing.B) {
			main := fmt.Sprintf("class Main { %s work = new %[1]s(); int n; void act() { work.round(n++); } }", name)
			p := seat(b, compileWith(b, library(), readSource(b, "testdata/workloads/"+name+".java"), java.Source{Name: "Main.java", Text: main}))
			finish(p.Machine, turnSteps)
			for b.Loop() {
				if failure := p.turn(); failure != nil {
					b.Fatal(failure.Problem)
				}
			}
			b.ReportMetric(float64(p.Steps())/b.Elapsed().Seconds()/1e6, "Msteps/s")
		})
	}
}

func BenchmarkMachineStart(b *testing.B) {
	program := compileMain(b, "Map<String, int[]> seen = new HashMap<>(); void act() { seen.put(\"a\", new int[360]); }")
	for b.Loop() {
		p := seat(b, program)
		finish(p.Machine, turnSteps)
		p.turn()
	}
}

func BenchmarkEmptyTurn(b *testing.B) {
	p := newPlayer(b, "void act() { }")
	for b.Loop() {
		p.turn()
	}
}

func BenchmarkCompile500Lines(b *testing.B) {
	var text strings.Builder
	text.WriteString("import java.util.*;\n")
	for i := 0; strings.Count(text.String(), "\n") < 500; i++ {
		name := []string{"Search", "Sort", "Words"}[i%3]
		_, class, _ := strings.Cut(readSource(b, "testdata/workloads/"+name+".java").Text, "public ")
		text.WriteString(strings.ReplaceAll(class, name, fmt.Sprint(name, i)))
	}
	for b.Loop() {
		compileWith(b, library(), java.Source{Name: "Main.java", Text: text.String()})
	}
}
