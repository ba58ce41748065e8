package arena

import (
	"slices"

	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

// entrant is a compiled rover.
type entrant struct {
	rover   arena.Rover
	program *arena.Program
	checked protocol.ArenaChecked
}

// enter compiles a rover, unless it is among the known ones.
func (s *service) enter(rover arena.Rover, known []entrant) entrant {
	for _, e := range known {
		if e.rover.Class == rover.Class && slices.Equal(e.rover.Files, rover.Files) && e.rover.Project.Equal(rover.Project) {
			return e
		}
	}
	program, diagnostics := s.compiler.Compile(rover)
	e := entrant{rover: rover, program: program, checked: protocol.ArenaChecked{Diagnostics: diagnostics}}
	if program != nil {
		e.checked.Class = program.Class()
		e.checked.Worlds, e.checked.Rovers = program.Cast()
	} else if rover.Project != nil { // an empty world stands in
		e.program, _ = s.compiler.Compile(arena.Rover{Files: []arena.File{{Name: "Broken.java", Text: "class Broken { }"}}, Project: &arena.Project{}})
	} else if e.program = s.standIn(rover.Class); e.program == nil {
		e.program = s.standIn("Broken")
	}
	return e
}

// standIn is a rover that does nothing, or nil if class cannot name one. It
// holds the seat of a rover that does not compile, so that the others play
// from the cells that they will have once it does.
func (s *service) standIn(class string) *arena.Program {
	source := arena.File{Name: class + ".java", Text: "public class " + class + " extends Rover { public void act() { } }"}
	program, _ := s.compiler.Compile(arena.Rover{Class: class, Files: []arena.File{source}})
	return program
}

// check compiles a rover as it is typed. Its class may just have been renamed
// in the text, so a class that is gone gives way to whichever is there.
func (s *service) check(_ *host.Job, rover arena.Rover) (protocol.ArenaChecked, error) {
	if arena.IsConsoleProgram(rover) {
		class, diagnostics := s.compiler.CheckConsoleProgram(rover)
		return protocol.ArenaChecked{Class: class, Diagnostics: diagnostics}, nil
	}
	program, diagnostics := s.compiler.Compile(rover)
	if program == nil && rover.Project == nil && rover.Class != "" && !declares(rover) {
		rover.Class = ""
		program, diagnostics = s.compiler.Compile(rover)
	}
	checked := protocol.ArenaChecked{Diagnostics: diagnostics}
	if program != nil {
		checked.Class = program.Class()
	}
	return checked, nil
}

func (s *service) complete(_ *host.Job, at protocol.ArenaCursor) ([]arena.Member, error) {
	return s.compiler.Complete(at.Rover, at.File, at.Offset), nil
}

func declares(rover arena.Rover) bool {
	return slices.ContainsFunc(arena.SortFiles(rover.Files).Rovers, func(found arena.Rover) bool { return found.Class == rover.Class })
}

// warmUp compiles a small rover while the page starts. The part of the Java library that
// every rover needs is ready then, and so is the browser's machine code for the compiler.
func (s *service) warmUp(*host.Job, protocol.None) (protocol.None, error) {
	s.compiler.Compile(arena.Template("Mine", "en"))
	return protocol.None{}, nil
}
