package arena

import (
	"tickwerk/engines/arena/internal/handin"
	"tickwerk/engines/arena/internal/league"
)

// The limits of a tournament.
const (
	MaxEntrants = league.MaxEntrants
	MaxMatches  = league.MaxMatches
	MaxSeeds    = league.MaxSeeds
	MaxArchive  = handin.MaxArchive // bytes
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

	// Upload is a file that a class has handed in: Java, a map or a zip.
	Upload = handin.Upload
	// Delivery is what a set of uploads holds.
	Delivery = handin.Delivery
)

// NewSchedule returns the schedule of a tournament, or why it cannot be played.
func NewSchedule(t *Tournament) (Schedule, error) { return league.NewSchedule(t) }

// NewTable returns a tournament's table before the first match.
func NewTable(t *Tournament) *Table { return league.NewTable(t) }

// NewBracket returns the final that follows from the standings and the legs played so far.
func NewBracket(t *Tournament, standings []Standing, legs []Outcome) Bracket {
	return league.NewBracket(t, standings, legs)
}

// DecodeTournament reads a file that [Tournament.Encode] wrote.
func DecodeTournament(data []byte) (*Tournament, error) { return league.Decode(data) }

// Spreadsheet returns rows as a CSV file that German and English spreadsheets
// both open correctly, and in which no cell can become a formula.
func Spreadsheet(rows [][]string) []byte { return league.Spreadsheet(rows) }

// IsHandIn reports whether [ReadHandIns] would look at a file of this path.
func IsHandIn(path string) bool { return handin.Wanted(path) }

// ReadHandIns finds the rovers and maps in files, folders and zips.
func ReadHandIns(uploads []Upload, yield func() error) (Delivery, error) {
	return handin.Read(uploads, yield)
}
