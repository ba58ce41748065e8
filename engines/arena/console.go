package arena

import (
	"strings"

	"tickwerk/engines/arena/diagram"
	"tickwerk/engines/arena/internal/cockpit"
	"tickwerk/engines/arena/internal/console"
	"tickwerk/engines/arena/internal/greenfoot"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/arena/java"
)

type (
	// MainRun is one run of a main method in the console.
	MainRun = console.Run
	// MainState says whether such a run goes on, and if not, why.
	MainState = console.State
)

// The states of a run.
const (
	MainRunning  = console.Running
	MainWaiting  = console.Waiting
	MainAtBreak  = console.AtBreak
	MainReturned = console.Returned
	MainFailed   = console.Failed
	MainStopped  = console.Stopped
)

// MainOf returns the class of a file that has a main method, or "". The file need not compile.
func MainOf(f File) string { return source.MainOf(f) }

// IsConsoleProgram reports whether code has a main method and no rover. It is kept and shared as a [Rover] all the same.
func IsConsoleProgram(r Rover) bool { return r.Project == nil && source.IsProgram(r.Files) }

// ConsoleTemplate returns the start of a new console program, in "en" or "de".
func ConsoleTemplate(class, lang string) Rover {
	r := example("programs/Template.java", class, lang)
	r.Files[0].Text = strings.ReplaceAll(r.Files[0].Text, "Template", class)
	return r
}

// CheckConsoleProgram compiles a console program for its messages. The class is that of its first file, or "" after an error.
func (c *Compiler) CheckConsoleProgram(r Rover) (class string, diagnostics []Diagnostic) {
	code, diagnostics := console.Compile(c.mainLibraryFor(r), r.Files, "")
	if code != nil {
		class = source.ClassOf(r.Files)
	}
	return class, diagnostics
}

// StartMain begins the main method of a class. It compiles the files that this leads to, and fails with the compiler's first error.
func (c *Compiler) StartMain(r Rover, class string, seed uint64) (*MainRun, error) {
	code, diagnostics := console.Compile(c.mainLibraryFor(r), r.Files, class)
	for _, d := range diagnostics {
		if !d.Warning {
			return nil, &d.Problem
		}
	}
	return console.Start(code, class, seed, console.MaxSteps)
}

func (c *Compiler) mainLibraryFor(r Rover) *java.Library {
	library, classes := &c.arenaMain, cockpit.Classes
	if r.Project != nil {
		library, classes = &c.greenfootMain, greenfoot.Classes
	}
	if *library == nil {
		*library = console.NewLibrary(classes())
		(*library).Accelerate(c.link)
	}
	return *library
}

// ClassDiagram draws the classes of some files, as far as they can be parsed.
func ClassDiagram(files []File, options diagram.Options) (diagram.Diagram, error) {
	var parsed []*java.File
	for _, f := range files {
		if err := options.Yield(); err != nil {
			return diagram.Diagram{}, err
		}
		parsed = append(parsed, java.Parse(java.Source(f)))
	}
	return diagram.Classes(parsed, options)
}
