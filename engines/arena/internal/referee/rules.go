package referee

import (
	"encoding/json"

	"tickwerk/engines/problem"
)

// The names of the rule sets.
const (
	Standard  = "standard"
	Greenfoot = "greenfoot"
	Practice  = "practice"
)

// The limits of a match.
const (
	MaxSeats  = 32
	MaxRounds = 10_000
)

// RuleSet is one of the named rule sets, with numbers that a teacher may have changed.
type RuleSet struct {
	// Name fixes the rules that are not numbers: which commands are actions,
	// what a foul costs, the order within a round, and whether a run is a solo exercise.
	Name string `json:"name"`

	StartEnergy int `json:"startEnergy"`
	Battery     int `json:"battery"`
	StartMarks  int `json:"startMarks"`
	MaxMarks    int `json:"maxMarks"`
	Actions     int `json:"actions"` // a round

	DriveCost      int `json:"driveCost"`
	TurnCost       int `json:"turnCost"`
	AnalyseCost    int `json:"analyseCost"`
	PlaceMarkCost  int `json:"placeMarkCost"`
	RemoveMarkCost int `json:"removeMarkCost"`
	MineralYield   int `json:"mineralYield"` // from 1 water and 1 energy
	DrainMin       int `json:"drainMin"`
	DrainMax       int `json:"drainMax"`

	MinEnergy       int `json:"minEnergy"`       // with less, and no water, a rover is out
	IdleRounds      int `json:"idleRounds"`      // 0: nobody idles out
	StalemateRounds int `json:"stalemateRounds"` // 0: no stalemate
	Rounds          int `json:"rounds"`

	FarSight int `json:"farSight"` // 1: a rover may look at the whole map; 0: at its own cell and three neighbours
}

// UnmarshalJSON gives a number that the data lacks the value of the named rule set.
func (r *RuleSet) UnmarshalJSON(data []byte) error {
	type plain RuleSet
	var head struct{ Name string }
	if err := json.Unmarshal(data, &head); err != nil {
		return err
	}
	*r, _ = Rules(head.Name) // Validate refuses an unknown name
	return json.Unmarshal(data, (*plain)(r))
}

// Rules returns a named rule set.
func Rules(name string) (RuleSet, error) {
	r := RuleSet{
		Name: name, StartEnergy: 1000, Battery: 1000, StartMarks: 5, MaxMarks: 8, Actions: 2,
		DriveCost: 4, TurnCost: 2, AnalyseCost: 4, PlaceMarkCost: 1, RemoveMarkCost: 2,
		MineralYield: 2, DrainMin: 10, DrainMax: 10,
		MinEnergy: 4, IdleRounds: 8, StalemateRounds: 500, Rounds: MaxRounds,
	}
	switch name {
	case Standard:
	case Greenfoot:
		r.DrainMin, r.DrainMax, r.StalemateRounds, r.FarSight = 50, 250, 0, 1
	case Practice:
		r.IdleRounds, r.StalemateRounds, r.FarSight = 0, 0, 1
	default:
		return RuleSet{}, problem.New("arena.rules.unknown", name)
	}
	return r, nil
}

// Number is one adjustable number of a rule set.
type Number struct {
	Key      string // its label is "arena.number." + Key in the catalogues
	Min, Max int
	Value    *int // points into the rule set
}

// IsSwitch reports whether the number only says yes (1) or no (0), and so is best shown as a switch.
func (n Number) IsSwitch() bool { return n.Min == 0 && n.Max == 1 }

// Numbers lists what a teacher can change, with the allowed ranges.
func (r *RuleSet) Numbers() []Number {
	return []Number{
		{"start-energy", 1, 100_000, &r.StartEnergy},
		{"battery", 1, 100_000, &r.Battery},
		{"start-marks", 0, 100, &r.StartMarks},
		{"max-marks", 0, 100, &r.MaxMarks},
		{"actions", 1, 10, &r.Actions},
		{"drive-cost", 0, 100, &r.DriveCost},
		{"turn-cost", 0, 100, &r.TurnCost},
		{"analyse-cost", 0, 100, &r.AnalyseCost},
		{"place-mark-cost", 0, 100, &r.PlaceMarkCost},
		{"remove-mark-cost", 0, 100, &r.RemoveMarkCost},
		{"mineral-yield", 1, 10, &r.MineralYield},
		{"drain-min", 0, 1000, &r.DrainMin},
		{"drain-max", 0, 1000, &r.DrainMax},
		{"min-energy", 0, 100, &r.MinEnergy},
		{"idle-rounds", 0, 1000, &r.IdleRounds},
		{"stalemate-rounds", 0, MaxRounds, &r.StalemateRounds},
		{"rounds", 1, MaxRounds, &r.Rounds},
		{"far-sight", 0, 1, &r.FarSight},
	}
}

// Validate returns the first thing that is wrong with the rule set, or nil.
func (r *RuleSet) Validate() error {
	if _, err := Rules(r.Name); err != nil {
		return err
	}
	for _, n := range r.Numbers() {
		if *n.Value < n.Min || *n.Value > n.Max {
			return problem.New("arena.rules.range", label(n.Key), *n.Value, n.Min, n.Max)
		}
	}
	switch {
	case r.StartEnergy > r.Battery:
		return exceeds("start-energy", "battery")
	case r.StartMarks > r.MaxMarks:
		return exceeds("start-marks", "max-marks")
	case r.DrainMin > r.DrainMax:
		return exceeds("drain-min", "drain-max")
	}
	return nil
}

func label(key string) string { return "arena.number." + key }

func exceeds(key, bound string) error {
	return problem.New("arena.rules.exceeds", label(key), label(bound))
}
