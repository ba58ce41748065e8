// Package cockpit puts a Java program into a rover's seat.
//
// The classes that pupils see (Rover, Utils, Gestein, greenfoot.Actor and the
// rest) are Java sources in java/. They hold no state of the match: their
// natives pass each command and query to the referee. Every seat has a machine
// of its own, and so its own heap, static fields and random stream; all that
// crosses between machine and referee is numbers and short strings.
package cockpit

import (
	"embed"
	"io/fs"
	"slices"
	"strings"

	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/problem"
)

//go:embed java
var classes embed.FS

// NewLibrary returns the Java library together with the classes of the arena.
func NewLibrary() *java.Library { return java.NewLibrary(Classes(), native) }

// Classes returns the sources of the arena's classes.
func Classes() fs.FS {
	host, _ := fs.Sub(classes, "java") // fails only for an invalid path
	return host
}

// Program is a compiled rover.
type Program struct {
	code  *java.Program
	class *vm.Class
}

// Class returns the name of the rover's class.
func (p *Program) Class() string { return p.class.SimpleName }

// Compile compiles a rover that has at least one file. The program is nil if any diagnostic is an error.
func Compile(library *java.Library, r source.Rover) (*Program, []source.Diagnostic) {
	files := make([]*java.File, len(r.Files))
	for i, file := range r.Files {
		files[i] = java.Parse(java.Source{Name: file.Name, Text: file.Text})
	}
	code, found := library.Compile(files, files[0])
	var diagnostics []source.Diagnostic
	for _, d := range found {
		source.ExplainBareWord(d.Problem)
		explainInput(d.Problem)
		diagnostics = append(diagnostics, source.Diagnostic{Problem: *d.Problem, EndLine: d.EndLine, EndColumn: d.EndColumn, Warning: d.Warning})
	}
	if code == nil {
		return nil, explainMissingBase(r, files[0], diagnostics)
	}
	class, why := roverClass(r, code, files[0])
	if why != nil {
		return nil, append([]source.Diagnostic{{Problem: *why.In(r.Files[0].Name)}}, diagnostics...)
	}
	if declared, _ := declaration(r, files[0]); !source.Acts(r.Files) {
		idle := problem.New("arena.rover.no-act").At(declared.Line, 1).In(r.Files[0].Name)
		diagnostics = append(diagnostics, source.Diagnostic{Problem: *idle, Warning: true})
	}
	return &Program{code, class}, diagnostics
}

// declaration finds the class that is to take the seat.
func declaration(r source.Rover, root *java.File) (java.Declared, bool) {
	outline := java.Outline(root)
	i := slices.IndexFunc(outline, func(c java.Declared) bool { return c.Name == r.Class })
	if i < 0 {
		name := source.ClassOf(r.Files)
		i = slices.IndexFunc(outline, func(c java.Declared) bool { return c.Name == name })
	}
	if i < 0 {
		return java.Declared{}, false
	}
	return outline[i], true
}

func roverClass(r source.Rover, code *java.Program, root *java.File) (*vm.Class, *problem.Problem) {
	declared, ok := declaration(r, root)
	if !ok {
		return nil, problem.New("arena.rover.no-class").At(1, 1)
	}
	class := code.Class(declared.Name)
	base := class
	for base != nil && (base.User || base.Name != "Rover") {
		base = base.Super
	}
	switch {
	case base == nil:
		return nil, problem.New("arena.rover.not-a-rover", declared.Name).At(declared.Line, 1)
	case declared.Abstract:
		return nil, problem.New("arena.rover.abstract", declared.Name).At(declared.Line, 1)
	}
	return class, nil
}

// explainInput rewords the warning about System.in, which only a match lacks.
func explainInput(p *problem.Problem) {
	if p.Code == "java.check.unavailable" && p.Args[0] == "System.in" {
		p.Code, p.Args = "arena.program.input", nil
	}
}

// explainMissingBase gives one message for a forgotten "extends Rover", instead of one for each command.
func explainMissingBase(r source.Rover, root *java.File, diagnostics []source.Diagnostic) []source.Diagnostic {
	declared, ok := declaration(r, root)
	if !ok || declared.Extends != "" || root.Broken {
		return diagnostics
	}
	missing := source.Diagnostic{Problem: *problem.New("arena.rover.not-a-rover", declared.Name).At(declared.Line, 1).In(root.Name)}
	kept := []source.Diagnostic{missing}
	for _, d := range diagnostics {
		if strings.Contains(string(d.Code), ".syntax.") {
			kept = append(kept, d)
		}
	}
	return kept
}
