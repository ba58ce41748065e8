// Package trying plays what a user does by hand in a practice run or a project: calls, placing, and typed lines.
//
// A [Recording] lists those steps. Like the map and the seed it is an input of the game, and a [Playback] of it
// is a pure function of them. So nothing is ever taken back in a running game: after each change, be it one
// more call, Undo or an edit of the code, the game is played again from its start.
//
// Each step takes at least one round, unless it is refused. After the last one, act() goes on.
package trying

import (
	"slices"

	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/arena/java"
	"tickwerk/engines/problem"
)

// The limits of a recording.
const (
	MaxSteps      = 500
	MaxText       = 10_000 // bytes of one call or typed line, and characters of a result
	MaxCallRounds = 2000
	maxRounds     = 40_000 // after which no step begins; a record counts rounds in 16 bits
)

// Recording is what the user has done by hand. Its slices and its steps are replaced, never changed in place.
type Recording struct {
	Steps []*Step  `json:"steps,omitempty"`
	Input []string `json:"input,omitempty"` // the lines typed while act() ran after the last step
}

// Equal reports whether two recordings have the very same steps, and equal lines.
func (r Recording) Equal(other Recording) bool {
	return slices.Equal(r.Steps, other.Steps) && slices.Equal(r.Input, other.Input)
}

// IsEmpty reports whether the user has done nothing.
func (r Recording) IsEmpty() bool { return len(r.Steps) == 0 && len(r.Input) == 0 }

// Validate refuses a recording that is too large or that no user can have made.
func (r Recording) Validate() error {
	if len(r.Steps) > MaxSteps {
		return problem.New("trying.too-many", MaxSteps)
	}
	texts := r.Input
	for _, s := range r.Steps {
		if s == nil || !slices.Contains([]Kind{Call, Put, Join, Move, Remove}, s.Kind) {
			return problem.New("trying.damaged")
		}
		texts = slices.Concat(texts, s.Input, s.Before.Input, []string{s.Code})
	}
	if slices.ContainsFunc(texts, func(text string) bool { return len(text) > MaxText }) {
		return problem.New("trying.too-long", MaxText)
	}
	return nil
}

// Kind says what a step does.
type Kind string

// The kinds of steps.
const (
	Call   Kind = "call"   // runs Code on Target
	Put    Kind = "put"    // puts Thing on To; in a project, the actor that Code makes
	Join   Kind = "join"   // puts the rover of seat Target on To. It is off the board until then.
	Move   Kind = "move"   // moves the topmost thing on From to To
	Remove Kind = "remove" // takes the topmost thing on From off the board
)

// The things of a practice run.
const (
	Hill  = "hill"
	Rock  = "rock"
	Mark  = "mark"
	Rover = "rover"
)

// World is the target that stands for a project's world. The target 0 is its rover, and any other an actor's ID.
// In a practice run, a target is a seat.
const World = -1

// Step is one thing that the user did.
type Step struct {
	Kind   Kind          `json:"kind"`
	Before Run           `json:"before,omitzero"`
	Target int           `json:"target,omitempty"`
	Code   string        `json:"code,omitempty"`
	Thing  string        `json:"thing,omitempty"`
	From   terrain.Point `json:"from,omitzero"`
	To     terrain.Point `json:"to,omitzero"`
	Input  []string      `json:"input,omitempty"` // the lines typed while it ran
	Limit  int           `json:"limit,omitempty"` // the rounds after which the user stopped it, or 0
}

// Run says how long act() ran between a step and the one before it.
type Run struct {
	Rounds int      `json:"rounds,omitempty"`
	Whole  bool     `json:"whole,omitempty"` // it ran until it returned, however many rounds that takes after an edit
	Again  int      `json:"again,omitempty"` // how often it was called anew
	Input  []string `json:"input,omitempty"`
}

// Outcome is what became of a step. It took the rounds after Start, up to and including End.
type Outcome struct {
	Start, End int
	Subject    string           // the class of the object that was called or placed, or one of the things
	Result     java.Result      `json:",omitzero"`
	Fault      *problem.Problem `json:",omitempty"` // why it was refused, or did not return
	Waits      bool             `json:",omitempty"` // for a line to be typed
}
