package contest

import (
	"encoding/json"

	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// Encode returns the tournament's file, which holds all of the contest.
func (c *Contest) Encode(title string) []byte {
	f := arena.TournamentFile{Tournament: c.Tournament, Spare: c.Spare, Account: c.Account, Results: c.results()}
	f.Title = title
	if champion := c.Bracket().Champion; champion != arena.Undecided {
		f.Champion = c.Label(champion)
	}
	return f.Encode()
}

func (c *Contest) results() arena.Results {
	matches := c.league.matches
	r := arena.Results{Outcomes: make([]*arena.Outcome, len(matches)), Legs: c.legs}
	for i := range matches {
		if matches[i].Seats != nil {
			r.Outcomes[i] = &matches[i].Outcome
		}
	}
	return r
}

func (c *Contest) addResults(r arena.Results) {
	for number, outcome := range r.Outcomes {
		if outcome != nil {
			c.Add(number, *outcome)
		}
	}
	for _, leg := range r.Legs {
		c.AddLeg(leg)
	}
}

// Decode reverses Encode, and returns the title too. A stored tournament of
// version 1 has its results in a second file, progress. Results that are missing
// or do not fit are simply still to play, since the definition decides them.
func Decode(data, progress []byte) (c *Contest, title string, err error) {
	f, err := arena.DecodeTournament(data)
	if err != nil {
		return nil, "", err
	}
	var beside struct {
		Version int          `json:"version"`
		Spare   []arena.File `json:"spare"`
		arena.Results
	}
	if err := json.Unmarshal(progress, &beside); beside.Version > 1 {
		return nil, "", problem.New("tournament.file.newer")
	} else if err == nil {
		f.Spare, f.Results = beside.Spare, beside.Results
	}
	title, f.Title = f.Title, ""
	c = (&Contest{Tournament: f.Tournament, Spare: f.Spare, Account: f.Account}).Unplayed()
	c.addResults(f.Results)
	return c, title, nil
}
