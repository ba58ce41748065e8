package lineup

import (
	"slices"
	"strings"
	"unicode"

	"tickwerk/engines/arena"
)

// outline is what the screen asks about a rover's code with every render. It is worked out again when the code has changed.
type outline struct {
	files     []arena.File
	mains     []string
	isProgram bool
}

func (r *Rover) outlined() *outline {
	if old := r.outline; old == nil || !slices.Equal(old.files, r.Files) {
		r.outline = &outline{files: r.Files, isProgram: arena.IsConsoleProgram(r.Rover)}
		for _, f := range r.Files {
			r.outline.mains = append(r.outline.mains, arena.MainOf(f))
		}
	}
	return r.outline
}

// IsProgram reports whether the code is a console program, which is kept like a rover but takes no seat.
func (r *Rover) IsProgram() bool { return r.outlined().isProgram }

// Mains returns, for each file, the class that has a main method, or "".
func (r *Rover) Mains() []string { return r.outlined().mains }

// Mentions reports whether a name stands anywhere in the code.
func (r *Rover) Mentions(name string) bool {
	return slices.ContainsFunc(r.Files, func(f arena.File) bool {
		return slices.Contains(strings.FieldsFunc(f.Text, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '_' }), name)
	})
}

// ProgramIn returns the console program that some files are, with a main method in its first file. Of files with one name it takes the first.
func ProgramIn(files []arena.File) (program arena.Rover, ok bool) {
	for _, f := range files {
		switch class := arena.MainOf(f); {
		case slices.ContainsFunc(program.Files, func(taken arena.File) bool { return taken.Name == f.Name }):
		case program.Class == "" && class != "":
			program.Class, program.Files = class, slices.Insert(program.Files, 0, f)
		default:
			program.Files = append(program.Files, f)
		}
	}
	if ok = arena.IsConsoleProgram(program); ok {
		program.Author = TaggedAuthor(program.Files[0].Text)
	}
	return program, ok
}
