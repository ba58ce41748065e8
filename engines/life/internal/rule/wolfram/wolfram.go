// Package wolfram is the family of Stephen Wolfram's elementary automata, such as W110.
//
// They have one dimension, so the plane shows their history: each row is the
// generation after the row above it. The three cells above a dead cell, read as
// a binary number, pick the bit of the rule's number that says whether it is
// born. Live cells stay.
package wolfram

import (
	"fmt"
	"strconv"
	"strings"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

type automaton struct{ rule.Lookup }

// Parse reads a W and a number.
func Parse(text string) (rule.Automaton, error) {
	digits, ok := strings.CutPrefix(strings.ToLower(rule.WithoutSpaces(text)), "w")
	if !ok || digits == "" || strings.Trim(digits, rule.Digits) != "" {
		return nil, nil
	}
	// An odd number would fill every empty row at once.
	number, err := strconv.Atoi(digits)
	if err != nil || number > 254 || number%2 != 0 {
		return nil, problem.New("life.rule.wolfram", rule.Excerpt(text))
	}
	table := rule.Tabulate(func(nine uint) bool { return nine&rule.Centre != 0 || number>>above(nine)&1 != 0 })
	lookup, err := rule.NewLookup("W"+strconv.Itoa(number), table, 2, rule.Moore)
	return automaton{lookup}, err
}

// above reads the top row of nine cells as a binary number.
func above(nine uint) uint { return nine&1<<2 | nine&2 | nine>>2&1 }

func (automaton) Sees(dx, dy int, _ rule.Parity) bool { return dy == -1 && dx >= -1 && dx <= 1 }

func (a automaton) Explain(w rule.Window) rule.Reason {
	reason := rule.Reason{Cause: "life.fate.wolfram.dead", Args: []string{fmt.Sprintf("%03b", above(w.Nine(rule.Alive)))}}
	if w.At(0, 0) == 1 {
		reason.Cause = "life.fate.wolfram.stays"
	} else if a.Next(w) == 1 {
		reason.Cause = "life.fate.wolfram.born"
	}
	return reason
}
