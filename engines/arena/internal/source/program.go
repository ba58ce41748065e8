package source

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/java/syntax"
)

// MainOf returns the first top-level class of a file that has a method "void main(…)", or "".
func MainOf(f File) string {
	if !strings.Contains(f.Text, "main") {
		return ""
	}
	var class, previous, beforeThat string
	depth := 0
	for word := range syntax.Words(f.Text) {
		switch {
		case word.Text == "{":
			depth++
		case word.Text == "}":
			depth = max(depth-1, 0)
		case depth == 0 && word.IsName && declaresClass(previous):
			class = word.Text
		case depth == 1 && word.Text == "(" && previous == "main" && beforeThat == "void" && class != "":
			return class
		}
		previous, beforeThat = word.Text, previous
	}
	return ""
}

// IsProgram reports whether files are a program for the console: one of them has
// a main method, and none builds on the arena's Rover or on Greenfoot.
func IsProgram(files []File) bool {
	if !slices.ContainsFunc(files, func(f File) bool { return MainOf(f) != "" }) {
		return false
	}
	extendsRover, declaresRover := false, false
	for _, f := range files {
		previous := ""
		for word := range syntax.Words(f.Text) {
			if previous == "import" && word.Text == "greenfoot" {
				return false
			}
			if word.Text == "Rover" {
				extendsRover, declaresRover = extendsRover || previous == "extends", declaresRover || declaresClass(previous)
			}
			previous = word.Text
		}
	}
	return declaresRover || !extendsRover
}
