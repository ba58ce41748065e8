package arena

import (
	"slices"

	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/internal/trying"
	"tickwerk/engines/arena/java"
)

// Under the practice rules and in a project, the user can call methods, place things and type lines.
type (
	// Recording is all that the user has done by hand.
	Recording = trying.Recording
	// Step is one call, or one change to the board.
	Step = trying.Step
	// StepKind says what a step does.
	StepKind = trying.Kind
	// Run says how long act() ran before a step.
	Run = trying.Run
	// StepOutcome is what became of a step.
	StepOutcome = trying.Outcome
	// Object is something whose methods can be called.
	Object = trying.Object
	// Callable is a method or constructor.
	Callable = java.Callable
)

// The kinds of steps.
const (
	CallStep   = trying.Call
	PutStep    = trying.Put
	JoinStep   = trying.Join
	MoveStep   = trying.Move
	RemoveStep = trying.Remove
)

// The things that can be put on the board of a practice run.
const (
	HillThing  = trying.Hill
	RockThing  = trying.Rock
	MarkThing  = trying.Mark
	RoverThing = trying.Rover
)

// EndInput is why a run stands still while it waits for a line to be typed.
const EndInput = referee.EndInput

// Playback plays a match together with a recording.
type Playback struct {
	*Match
	*trying.Playback
}

// NewPlayback returns a match that somebody watches. Only there can a rover read lines, and only under the practice rules.
func NewPlayback(s Setup, r Recording) (*Playback, error) {
	m, err := NewMatch(s)
	if err != nil {
		return nil, err
	}
	p, err := trying.NewPlayback(m.game, r)
	return &Playback{m, p}, err
}

// Objects describes what stands on a cell, the topmost first, or without a cell the rovers and a project's world.
// Of an arena rover's inherited methods it lists those of [API] in one language, which leaves out the fouls.
func (p *Playback) Objects(at *Point, german bool) []Object {
	objects := p.Playback.Objects(at)
	for i, o := range objects {
		isArenaRover := slices.ContainsFunc(o.Methods, func(m Callable) bool { return m.InLibrary && m.Owner == "Rover" })
		objects[i].Methods = slices.DeleteFunc(o.Methods, func(m Callable) bool { return m.OfObject })
		if isArenaRover {
			objects[i].Methods = inLanguage(objects[i].Methods, german)
		}
	}
	return objects
}

func inLanguage(methods []Callable, german bool) (kept []Callable) {
	api := API(RuleSet{})
	for _, m := range methods {
		i := slices.IndexFunc(api, func(c Call) bool {
			return german && c.German == m.Name || !german && c.English == m.Name
		})
		isOffered := i >= 0 && (m.Owner == "Rover" || len(m.Params) == 0) // Actor has a turn(int)
		if m.InLibrary && isOffered && !german {
			m.Params = api[i].EnglishParams
		}
		if !m.InLibrary || isOffered {
			kept = append(kept, m)
		}
	}
	return kept
}
