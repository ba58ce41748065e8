package arena

import (
	"path"
	"slices"
	"strconv"
	"unicode/utf16"

	"tickwerk/engines/arena/internal/cockpit"
	"tickwerk/engines/arena/internal/greenfoot"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/arena/internal/textbook"
	"tickwerk/engines/arena/java"
	"tickwerk/engines/problem"
)

// MaxFiles is the most files that a rover may have.
const MaxFiles = 100

// Sorted is what a set of opened files holds.
type Sorted struct {
	Rovers   []Rover  `json:"rovers,omitempty"`   // in the order of the files, each with its helpers
	Textbook []Rover  `json:"textbook,omitempty"` // the pupil's part of each edited "class Rover extends Actor"
	Skipped  []string `json:"skipped,omitempty"`  // the files of the Greenfoot scenario itself
	Unused   []File   `json:"unused,omitempty"`   // helpers that no rover needs
}

// SortFiles tells rovers, helpers and the scenario's own classes apart. A
// rover with a syntax error is still a rover. Files in different directories
// do not see each other.
func SortFiles(files []File) Sorted {
	sorting, _ := source.Sort(files, func() error { return nil })
	sorted := Sorted{Unused: sorting.Unused}
	for _, file := range sorting.Skipped {
		sorted.Skipped = append(sorted.Skipped, file.Name)
	}
	for _, found := range sorting.Rovers {
		sorted.Rovers = append(sorted.Rovers, found.Rover)
	}
	for _, found := range sorting.Textbook {
		r, original := found.Rover, found.Files[0]
		r.Class = freeClass(files)
		if text, edited := textbook.Convert(original.Name, original.Text, r.Class); edited {
			r.Files[0] = File{Name: r.Class + ".java", Text: text}
			sorted.Textbook = append(sorted.Textbook, r)
		} else {
			sorted.Skipped = append(sorted.Skipped, original.Name)
		}
	}
	return sorted
}

// freeClass returns a name for a converted textbook rover that none of the files has.
func freeClass(files []File) string {
	class := "MeinRover"
	for n := 2; slices.ContainsFunc(files, func(f File) bool { return path.Base(f.Name) == class+".java" }); n++ {
		class = "MeinRover" + strconv.Itoa(n)
	}
	return class
}

// Program is a compiled rover. It can play in any number of matches.
type Program struct {
	program *cockpit.Program
	project *greenfoot.Program // in its place
}

// Class returns the name of the rover's class.
func (p *Program) Class() string {
	if p.project != nil {
		return p.project.Class()
	}
	return p.program.Class()
}

// Linker instantiates a WebAssembly module in the memory of the running
// program. With one, hot Java runs several times as fast, to the same results.
type Linker = java.Linker

// Compiler compiles rovers. It keeps the Java library, which it compiles bit by
// bit as programs need it, so a compiler, its programs and their matches must
// stay on one goroutine at a time.
type Compiler struct {
	library   *java.Library
	greenfoot *java.Library // for projects; nil before the first
	link      Linker

	// For main methods, with the classes of the arena and of Greenfoot; nil before the first.
	arenaMain, greenfootMain *java.Library
}

// NewCompiler returns a compiler. Without a linker its programs are interpreted.
func NewCompiler(link Linker) *Compiler {
	library := cockpit.NewLibrary()
	library.Accelerate(link)
	return &Compiler{library: library, link: link}
}

// Compile compiles a rover by itself. The program is nil if any diagnostic is an error.
func (c *Compiler) Compile(r Rover) (*Program, []Diagnostic) {
	switch {
	case len(r.Files) == 0:
		return nil, []Diagnostic{{Problem: *problem.New("arena.rover.no-source")}}
	case len(r.Files) > MaxFiles:
		return nil, []Diagnostic{{Problem: *problem.New("arena.rover.files", len(r.Files), MaxFiles).In(r.Files[0].Name)}}
	case r.Project != nil:
		return c.compileProject(r)
	}
	program, diagnostics := cockpit.Compile(c.library, r)
	if program == nil {
		return nil, diagnostics
	}
	return &Program{program: program}, diagnostics
}

// Member is a field, method or class that can follow a dot.
type Member = java.Member

// Complete returns what can follow the dot before the cursor in one of a rover's files, or nil.
// The cursor counts UTF-16 units, as editors in browsers do.
func (c *Compiler) Complete(r Rover, file string, cursor int) []Member {
	i := slices.IndexFunc(r.Files, func(f File) bool { return f.Name == file })
	if i < 0 || len(r.Files) > MaxFiles {
		return nil
	}
	var others []*java.File
	for _, f := range slices.Concat(r.Files[:i], r.Files[i+1:]) {
		others = append(others, java.Parse(java.Source(f)))
	}
	units := utf16.Encode([]rune(r.Files[i].Text))
	before := utf16.Decode(units[:min(max(cursor, 0), len(units))])
	return c.libraryFor(r).Complete(others, java.Source(r.Files[i]), len(string(before)))
}
