// Package java compiles and runs the Java 21 of a school course. It knows nothing of rovers.
//
// A source goes through one package a stage: syntax parses it, check gives it
// meaning (in terms of types and tree), compile turns that into bytecode, and vm
// runs that. The class library in lib is itself Java, over a few natives.
//
// A host adds classes and natives of its own to a [Library], compiles the
// user's files to a [Program], and starts any number of machines from that.
// All three work lazily, so nothing that stems from one Library may be used by
// two goroutines at once.
//
// The package and those below it are the build's own parts, and no promise to other programs.
package java

import (
	"fmt"
	"io/fs"

	"tickwerk/engines/arena/java/check"
	"tickwerk/engines/arena/java/compile"
	"tickwerk/engines/arena/java/lib"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/problem"
)

// Source is a file of the user's, as text.
type Source struct{ Name, Text string }

// Diagnostic is an error or a warning about a stretch of a source.
type Diagnostic = check.Diagnostic

// File is a parsed source. It can be part of any number of programs.
type File = syntax.File

// Parse reads a source. Its syntax errors show when a program needs it.
func Parse(source Source) *File {
	file, _ := syntax.Parse(source.Name, source.Text)
	return file
}

// Library is the classes that every program can use.
type Library struct {
	classes *check.Library
	natives func(key string) vm.Native
	linker  Linker
}

// Linker instantiates WebAssembly modules on the memory of the Go program.
type Linker = wasm.Linker

// hotSteps is how long a program is interpreted before translating it pays.
const hotSteps = 200_000

// Accelerate makes the programs compiled from now on run their hot code as
// WebAssembly, unless linker is nil. Steps and results stay exactly the same.
func (l *Library) Accelerate(linker Linker) { l.linker = linker }

// NewLibrary returns the class library together with a host's classes, which
// stand one in a file at paths such as greenfoot/Actor.java. Natives finds their
// native methods by keys such as "greenfoot.Actor.move(int)". It is asked first, so it can also serve
// one of the library's, such as the one behind System.in. Both may be nil.
func NewLibrary(host fs.FS, natives func(key string) vm.Native) *Library {
	sources := []fs.FS{lib.Sources()}
	if host != nil {
		sources = append(sources, host)
	}
	return &Library{classes: check.NewLibrary(sources...), natives: func(key string) vm.Native {
		if natives != nil {
			if run := natives(key); run != nil {
				return run
			}
		}
		return lib.Native(key)
	}}
}

// Program is the user's code, free of errors.
type Program struct {
	*vm.Program
	Files []*File // those that it needs, the root first

	checked  *check.Program
	snippets map[snippetKey]*Snippet
}

// Compile checks root and those of files that it leads to, or all of them if
// root is nil. The program is nil if any diagnostic is more than a warning.
func (l *Library) Compile(files []*File, root *File) (program *Program, diagnostics []Diagnostic) {
	// A fault of ours must fail this one program, not the lesson.
	defer func() {
		if cause := recover(); cause != nil {
			program, diagnostics = nil, []Diagnostic{{Problem: problem.New(problem.Internal, fmt.Sprint(cause))}}
		}
	}()
	checked := l.classes.Check(files, root)
	if checked.Err() != nil {
		return nil, checked.Diagnostics
	}
	program = &Program{Program: compile.NewProgram(l.classes, checked.Classes, l.natives), Files: checked.Files, checked: checked}
	program.NextStop = func(from vm.Place) int { return nextStop(checked.Files, from) }
	if l.linker != nil {
		program.Accelerate(l.linker, hotSteps)
	}
	return program, checked.Diagnostics
}
