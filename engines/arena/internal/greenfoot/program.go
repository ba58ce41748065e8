// Package greenfoot runs a Greenfoot project as it is written.
//
// Greenfoot's API is the Java in java/, and all state of a world lies in the machine's
// heap, where a pupil's code may change it at will. The [Driver] constructs the world
// and calls act() on and on. A round ends at each Greenfoot.delay and after each pass
// of act(), and the driver then reads from the heap what there is to see.
//
// These classes are a library of their own. A rover in a match is compiled against
// that of package cockpit, which has none of them.
package greenfoot

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"strings"

	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/problem"
)

//go:embed java
var api embed.FS

// NewLibrary returns the Java library together with Greenfoot's classes.
func NewLibrary() *java.Library { return java.NewLibrary(Classes(), native) }

// Classes returns the sources of Greenfoot's classes.
func Classes() fs.FS {
	host, _ := fs.Sub(api, "java") // fails only for an invalid path
	return host
}

// Program is a compiled project.
type Program struct {
	// Worlds and Rovers name the classes that the user can choose between, the one in use first.
	Worlds, Rovers []string

	code    *java.Program
	project *source.Project
	class   string      // of the first file
	classes []*vm.Class // the top-level ones
	world   *vm.Class
	rover   *vm.Class       // nil if it has none
	acts    map[string]bool // see noteActs
}

// Class returns the name of the class in the project's first file.
func (p *Program) Class() string { return p.class }

// Compile compiles a project that has at least one file. The program is nil if any diagnostic is an error.
func Compile(library *java.Library, r source.Rover) (*Program, []source.Diagnostic) {
	files := make([]*java.File, len(r.Files))
	for i, file := range r.Files {
		files[i] = java.Parse(java.Source(file))
		preferAWT(files[i])
	}
	code, diagnostics := compileNeeded(library, files, r.Project)
	if code == nil {
		return nil, diagnostics
	}
	p := &Program{code: code, project: r.Project, class: cmp.Or(source.ClassOf(r.Files[:1]), r.Class), acts: map[string]bool{}}
	for _, file := range code.Files {
		noteActs(file, p.acts)
		for _, declared := range java.Outline(file) {
			p.classes = append(p.classes, code.Class(declared.Name))
		}
	}
	if len(p.classes) == 0 {
		return nil, []source.Diagnostic{{Problem: *problem.New("arena.project.no-class").At(1, 1).In(files[0].Name)}}
	}
	p.cast()
	return p, diagnostics
}

// compileNeeded compiles all files but the faulty ones that neither the world nor the rover
// leads to. Pupils leave such classes lying about. Their errors are shown as warnings.
func compileNeeded(library *java.Library, files []*java.File, project *source.Project) (*java.Program, []source.Diagnostic) {
	code, found := library.Compile(files, nil)
	if code != nil {
		return code, convert(found, false)
	}
	for i, file := range files {
		name := strings.TrimSuffix(file.Name, ".java")
		if i > 0 && name != project.World && name != project.Rover {
			continue
		}
		if needed, faults := library.Compile(files, file); needed == nil {
			return nil, convert(faults, false)
		}
	}
	var leftOut []source.Diagnostic
	for code == nil {
		sound := slices.DeleteFunc(slices.Clone(files), func(file *java.File) bool {
			own := slices.DeleteFunc(slices.Clone(found), func(d java.Diagnostic) bool { return d.File != file.Name || d.Warning })
			if len(own) > 0 {
				why := problem.New("arena.project.left-out", file.Name).At(own[0].Line, 1).In(file.Name)
				leftOut = append(append(leftOut, source.Diagnostic{Problem: *why, Warning: true}), convert(own, true)...)
			}
			return len(own) > 0
		})
		if len(sound) == len(files) || len(sound) == 0 || sound[0] != files[0] {
			return nil, convert(found, false)
		}
		files = sound
		code, found = library.Compile(files, nil)
	}
	return code, append(convert(found, false), leftOut...)
}

func convert(found []java.Diagnostic, harmless bool) (diagnostics []source.Diagnostic) {
	for _, d := range found {
		if d.Code == "java.check.unavailable" && d.Args[0] == "System.in" { // a project has it
			continue
		}
		diagnostics = append(diagnostics, source.Diagnostic{
			Problem: *d.Problem, EndLine: d.EndLine, EndColumn: d.EndColumn, Warning: d.Warning || harmless,
		})
	}
	return diagnostics
}

// preferAWT lets Color and Font mean those of java.awt in a file that imports that
// whole package. It was written before Greenfoot had classes of these names.
func preferAWT(file *java.File) {
	imports := func(last string) func(*syntax.Import) bool {
		return func(i *syntax.Import) bool { return len(i.Path) > 0 && i.Path[len(i.Path)-1].Name == last }
	}
	at := slices.IndexFunc(file.Imports, imports("awt"))
	for _, name := range []string{"Color", "Font"} {
		declared := slices.ContainsFunc(java.Outline(file), func(c java.Declared) bool { return c.Name == name })
		if at >= 0 && !declared && !slices.ContainsFunc(file.Imports, imports(name)) {
			whole := file.Imports[at]
			path := append(slices.Clone(whole.Path), &syntax.Ident{Span: whole.Span, Name: name})
			file.Imports = append(file.Imports, &syntax.Import{Span: whole.Span, Path: path})
		}
	}
}
