package contest

import (
	"encoding/json"

	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

const progressVersion = 1

// progress is what is stored beside the tournament's own file.
type progress struct {
	Version  int              `json:"version"`
	Spare    []arena.File     `json:"spare,omitempty"`
	Outcomes []*arena.Outcome `json:"outcomes,omitempty"` // by match number; null if still to play
	Legs     []arena.Outcome  `json:"legs,omitempty"`
}

// Encode returns the tournament's own file.
func (c *Contest) Encode() []byte { return arena.TournamentFile{Tournament: c.Tournament}.Encode() }

// Progress returns all of the contest that Encode leaves out.
func (c *Contest) Progress() []byte {
	p := progress{Version: progressVersion, Spare: c.Spare, Legs: c.Legs, Outcomes: make([]*arena.Outcome, len(c.matches))}
	for i := range c.matches {
		if c.matches[i].Seats != nil {
			p.Outcomes[i] = &c.matches[i].Outcome
		}
	}
	data, _ := json.Marshal(p) // plain data cannot fail
	return data
}

// Restore reverses Encode and Progress. Results that are missing or damaged
// are simply still to play, since the definition decides them.
func Restore(definition, results []byte) (*Contest, error) {
	t, err := arena.DecodeTournament(definition)
	if err != nil {
		return nil, err
	}
	c := Of(t.Tournament)
	var p progress
	if err := json.Unmarshal(results, &p); p.Version > progressVersion {
		return nil, problem.New("tournament.file.newer")
	} else if err != nil {
		p = progress{}
	}
	c.Spare = p.Spare
	for i, outcome := range p.Outcomes {
		if outcome != nil {
			c.Add(i, *outcome)
		}
	}
	if c.Finished() {
		c.Legs = p.Legs
	}
	return c, nil
}
