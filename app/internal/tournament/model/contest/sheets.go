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

// StandingsSheet returns the standings as CSV, with the head-to-head table to their
// right, and last how far each has come in the final.
func (c *Contest) StandingsSheet() []byte {
	head := headings("tournament.column.rank", "tournament.column.entrant", "tournament.column.class",
		"tournament.column.played", "tournament.column.wins", "tournament.column.draws", "tournament.column.points",
		"tournament.column.mean", "tournament.column.margin", "tournament.column.faults")
	for _, rival := range c.Standings() {
		head = append(head, i18n.T("tournament.column.ahead-of", c.Entrants[rival.Entrant].Label))
	}
	rows, reached := [][]string{append(head, i18n.T("tournament.view.final"))}, c.reached()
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
		rows = append(rows, append(row, reached[s.Entrant]))
	}
	return arena.Spreadsheet(rows)
}

// reached names the last stage of the final that each of its entrants has come to.
func (c *Contest) reached() map[int]string {
	bracket, reached := c.Bracket(), map[int]string{}
	for _, ties := range bracket.Stages {
		for _, tie := range ties {
			reached[tie.Sides[0]], reached[tie.Sides[1]] = StageName(len(ties)), StageName(len(ties))
		}
	}
	reached[bracket.Champion] = i18n.T("tournament.stage.champion")
	return reached
}

// MatchesSheet returns CSV with one row for each seat of each played match, those of the final last.
func (c *Contest) MatchesSheet() []byte {
	rows := [][]string{headings("tournament.column.match", "tournament.column.map", "tournament.column.seed",
		"tournament.column.seat", "tournament.column.entrant", "tournament.column.minerals", "tournament.view.final")}
	add := func(number int, m Match, stage string) {
		for seat, entrant := range m.Seats {
			rows = append(rows, []string{
				strconv.Itoa(number + 1), c.Maps[m.Map].Name, strconv.FormatUint(m.Seed, 10),
				strconv.Itoa(seat + 1), c.Label(entrant), strconv.Itoa(m.Minerals[seat]), stage,
			})
		}
	}
	for number, m := range c.league.matches {
		add(number, m, "")
	}
	legs := 0
	for _, ties := range c.Bracket().Stages {
		for _, tie := range ties {
			for leg := range tie.Played {
				add(c.Total()+legs, Match{tie.Legs[leg], c.legs[legs]}, StageName(len(ties))+", "+LegName(leg))
				legs++
			}
		}
	}
	return arena.Spreadsheet(rows)
}

// StageName names the stage of the final that has so many ties.
func StageName(ties int) string {
	switch ties {
	case 1:
		return i18n.T("tournament.stage.final")
	case 2:
		return i18n.T("tournament.stage.semi")
	case 4:
		return i18n.T("tournament.stage.quarter")
	}
	return i18n.T("tournament.stage.sixteen")
}

// LegName names the first or the second leg of a tie.
func LegName(leg int) string {
	if leg == 0 {
		return i18n.T("tournament.leg.first")
	}
	return i18n.T("tournament.leg.second")
}
