package arena

import "tickwerk/engines/arena/internal/league"

// The limits of a tournament.
const (
	MaxEntrants = league.MaxEntrants
	MaxMatches  = league.MaxMatches
	MaxSeeds    = league.MaxSeeds
)

// Undecided stands in a bracket for the winner of a tie that has not been played.
const Undecided = league.Undecided

type (
	// Tournament is everything that decides the standings: entrants, maps, rules and seeds.
	Tournament = league.Tournament
	// Entrant is a rover on the list of a tournament.
	Entrant = league.Entrant
	// Schedule numbers the matches of a tournament.
	Schedule = league.Schedule
	// Fixture is one match of a tournament.
	Fixture = league.Fixture
	// Outcome is what a match adds to the standings.
	Outcome = league.Outcome
	// Table is the score of a tournament. It does not depend on the order of the outcomes.
	Table = league.Table
	// Standing is one player's line in the standings.
	Standing = league.Standing
	// Meetings counts how one player fared against another.
	Meetings = league.Meetings
	// Bracket is the knock-out final.
	Bracket = league.Bracket
	// Tie is one pairing of the knock-out final.
	Tie = league.Tie
	// TournamentFile is a tournament with its results and the account of its hand-ins.
	TournamentFile = league.File
	// Results are the matches of a tournament that have been played.
	Results = league.Results
)

// NewSchedule returns the schedule of a tournament, or why it cannot be played.
func NewSchedule(t *Tournament) (Schedule, error) { return league.NewSchedule(t) }

// NewTable returns a tournament's table before the first match.
func NewTable(t *Tournament) *Table { return league.NewTable(t) }

// NewBracket returns the final that follows from the standings and the legs played so far.
func NewBracket(t *Tournament, standings []Standing, legs []Outcome) Bracket {
	return league.NewBracket(t, standings, legs)
}

// DecodeTournament reads a file that [TournamentFile.Encode] wrote.
func DecodeTournament(data []byte) (TournamentFile, error) { return league.Decode(data) }

// Spreadsheet returns rows as a CSV file that German and English spreadsheets
// both open correctly, and in which no cell can become a formula.
func Spreadsheet(rows [][]string) []byte { return league.Spreadsheet(rows) }

// Fingerprint is equal for rovers with the same code.
func Fingerprint(r Rover) string { return league.Fingerprint(r) }
