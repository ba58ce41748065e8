package contest

import (
	"math"
	"strconv"

	"tickwerk/app/internal/i18n"
	"tickwerk/engines/arena"
)

// Whole returns a mean or a margin as a whole number.
func Whole(x float64) string { return strconv.Itoa(int(math.Round(x))) }

func headings(keys ...string) []string {
	for i, key := range keys {
		keys[i] = i18n.T(key)
	}
	return keys
}

// StandingsSheet returns the standings as CSV, with the head-to-head table to their right.
func (c *Contest) StandingsSheet() []byte {
	head := headings("tournament.column.rank", "tournament.column.entrant", "tournament.column.class",
		"tournament.column.played", "tournament.column.wins", "tournament.column.draws", "tournament.column.points",
		"tournament.column.mean", "tournament.column.margin", "tournament.column.faults")
	for _, rival := range c.Standings() {
		head = append(head, i18n.T("tournament.column.ahead-of", c.Entrants[rival.Entrant].Label))
	}
	rows := [][]string{head}
	for _, s := range c.Standings() {
		e := c.Entrants[s.Entrant]
		row := []string{
			strconv.Itoa(s.Rank), e.Label, e.Rover.Class,
			strconv.Itoa(s.Played), strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Points),
			Whole(s.Mean), Whole(s.Margin), strconv.Itoa(s.Faults),
		}
		for _, rival := range c.Standings() {
			cell := ""
			if rival.Entrant != s.Entrant {
				cell = strconv.Itoa(c.Between(s.Entrant, rival.Entrant).Ahead)
			}
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	return arena.Spreadsheet(rows)
}

// MatchesSheet returns CSV with one row for each seat of each played match.
func (c *Contest) MatchesSheet() []byte {
	rows := [][]string{headings("tournament.column.match", "tournament.column.map", "tournament.column.seed",
		"tournament.column.seat", "tournament.column.entrant", "tournament.column.minerals")}
	for number, m := range c.matches {
		for seat, entrant := range m.Seats {
			rows = append(rows, []string{
				strconv.Itoa(number + 1), c.Maps[m.Map].Name, strconv.FormatUint(m.Seed, 10),
				strconv.Itoa(seat + 1), c.Entrants[entrant].Label, strconv.Itoa(m.Minerals[seat]),
			})
		}
	}
	return arena.Spreadsheet(rows)
}
