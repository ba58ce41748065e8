package control

import (
	"math/big"
	"strconv"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/notation"
	"tickwerk/wasm_exec/protocol"
)

// Figure writes a number of any size so that it can be taken in at a glance.
func Figure(n *big.Int) string {
	decimal, power := notation.Rounded(n, 12)
	return i18n.Number(decimal) + power
}

// Size writes a width and a height.
func Size(size protocol.LifeCell) string { return Figure(size.X) + " × " + Figure(size.Y) }

// GridName returns a grid in words.
func GridName(grid protocol.LifeGrid) string {
	if grid.Shape == protocol.LifePlane {
		return i18n.T(string(grid.Shape))
	}
	side := func(cells int) string {
		if cells == 0 {
			return "∞"
		}
		return strconv.Itoa(cells)
	}
	return i18n.T(string(grid.Shape)) + " " + side(grid.Width) + " × " + side(grid.Height)
}

// RuleName returns a rule's text, shortened if it is as long as that of a MAP rule.
func RuleName(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return text
}

// OwnStateName returns the name that a rule gives to a state, or "".
func OwnStateName(rule *protocol.LifeRule, state int) string {
	switch {
	case state >= len(rule.Palette):
		return ""
	case rule.Palette[state].Key != "":
		return i18n.T(rule.Palette[state].Key)
	}
	return rule.Palette[state].Name
}

// StateName returns what a state is called under a rule.
func StateName(rule *protocol.LifeRule, state int) string {
	switch name := OwnStateName(rule, state); {
	case name != "":
		return name
	case len(rule.Palette) > 0:
		return i18n.T("life.cell.state", state)
	case state == 0:
		return i18n.T("life.cell.dead")
	case state == 1:
		return i18n.T("life.cell.alive")
	}
	return i18n.T("life.cell.dying", state)
}
