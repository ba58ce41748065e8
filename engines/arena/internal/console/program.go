// Package console runs a class with a main method, without any world around it.
//
// Unlike a match, such a run is not recorded. It has one machine, which goes
// forward until it ends, needs a line that has not been typed yet, or meets the debugger.
package console

import (
	"io/fs"
	"slices"
	"strings"

	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/problem"
)

// NewLibrary returns the Java library together with the classes of a world, so that
// code which uses them compiles. But for chance, their natives say that there is no world.
func NewLibrary(world fs.FS) *java.Library {
	return java.NewLibrary(world, func(key string) vm.Native {
		switch key {
		case "java.lang.ConsoleInput.askHost()", "greenfoot.Director.readLine()":
			return readLine
		case "java.lang.System.askHostToExit(int)":
			return exit
		case "greenfoot.Greenfoot.getRandomNumber(int)":
			return randomNumber
		}
		if strings.HasPrefix(key, "java.") {
			return nil
		}
		return needsWorld
	})
}

// Compile compiles the files that a class with a main method leads to, or all if class is "".
// The program is nil if any diagnostic is an error.
func Compile(library *java.Library, sources []source.File, class string) (*java.Program, []source.Diagnostic) {
	files := make([]*java.File, len(sources))
	var root *java.File
	for i, file := range sources {
		if files[i] = java.Parse(java.Source(file)); class != "" && root == nil && source.MainOf(file) == class {
			root = files[i]
		}
	}
	code, found := library.Compile(files, root)
	var diagnostics []source.Diagnostic
	for _, d := range found {
		if !isServed(d.Problem) {
			diagnostics = append(diagnostics, source.Diagnostic{Problem: *d.Problem, EndLine: d.EndLine, EndColumn: d.EndColumn, Warning: d.Warning})
		}
	}
	if code == nil {
		return nil, diagnostics
	}
	if root == nil {
		root = files[0]
	}
	if fault := checkMain(root, source.MainOf(sources[slices.Index(files, root)])); fault != nil {
		return nil, append(diagnostics, source.Diagnostic{Problem: *fault})
	}
	return code, diagnostics
}

// isServed reports whether a warning is about something that a match lacks and the console has.
func isServed(p *problem.Problem) bool {
	return p.Code == "java.check.unavailable" && (p.Args[0] == "System.in" || p.Args[0] == "System.exit")
}

// checkMain refuses a class of which no method called main is one that Java would start.
func checkMain(file *java.File, class string) *problem.Problem {
	i := slices.IndexFunc(file.Classes, func(c *syntax.ClassDecl) bool { return c.Name.Name == class })
	if i < 0 {
		return nil
	}
	var fault *problem.Problem
	for _, member := range file.Classes[i].Members {
		if m, ok := member.(*syntax.MethodDecl); ok && m.Name.Name == "main" {
			if m.Flags&syntax.Static != 0 && len(m.Params) == 1 && isStrings(m.Params[0].Type) {
				return nil
			}
			fault = problem.New("arena.program.main").At(file.Line(m.Name.Start), 1).In(file.Name)
		}
	}
	return fault
}

func isStrings(t syntax.Type) bool {
	if array, ok := t.(*syntax.ArrayType); ok {
		element, ok := array.Elem.(*syntax.ClassType)
		return ok && element.Name.Name == "String"
	}
	return false
}
