// Package problem is the error that all engines return.
//
// A Problem holds no prose. It is a code, the values that belong in the
// sentence, and the place in the user's input. The page looks the code up in
// its English or German catalogue, so an engine never knows a language, and a
// Problem crosses from the worker to the page as plain data.
package problem

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Code names a kind of problem, such as "life.rule.unknown". It is also the
// key of the message in the catalogues.
type Code string

// Internal is the code of a fault in Tickwerk itself. Its argument describes the fault.
const Internal Code = "problem.internal"

// Position is a place in the user's input. Lines and columns count from 1,
// columns in characters; a zero field is unknown.
type Position struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

// String returns the known parts as "file:line:column".
func (p Position) String() string {
	var parts []string
	if p.File != "" {
		parts = append(parts, p.File)
	}
	if p.Line > 0 {
		parts = append(parts, strconv.Itoa(p.Line))
		if p.Column > 0 {
			parts = append(parts, strconv.Itoa(p.Column))
		}
	}
	return strings.Join(parts, ":")
}

// Problem is a refusal or a warning.
type Problem struct {
	Code Code     `json:"code"`
	Args []string `json:"args,omitempty"`
	Position
}

// New returns a problem whose arguments are args, printed in their default form.
func New(code Code, args ...any) *Problem {
	p := &Problem{Code: code}
	for _, arg := range args {
		p.Args = append(p.Args, fmt.Sprint(arg))
	}
	return p
}

// From returns the Problem in err's chain, or an Internal one that quotes err.
// It returns nil for nil.
func From(err error) *Problem {
	if err == nil {
		return nil
	}
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	return New(Internal, err)
}

// At returns a copy of p that points to a line and column.
func (p *Problem) At(line, column int) *Problem {
	placed := *p
	placed.Line, placed.Column = line, column
	return &placed
}

// In returns a copy of p that points into a file.
func (p *Problem) In(file string) *Problem {
	placed := *p
	placed.File = file
	return &placed
}

// Error returns "place: code(args)". It is meant for tests and logs, not for users.
func (p *Problem) Error() string {
	text := string(p.Code)
	if len(p.Args) > 0 {
		text += "(" + strings.Join(p.Args, ", ") + ")"
	}
	if place := p.String(); place != "" {
		return place + ": " + text
	}
	return text
}

// Is lets errors.Is match problems by their code.
func (p *Problem) Is(target error) bool {
	other, ok := target.(*Problem)
	return ok && other.Code == p.Code
}
