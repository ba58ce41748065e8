package contest

import (
	"slices"

	"tickwerk/app/internal/i18n"
	"tickwerk/engines/arena"
)

// MapTitle returns a map's name, which for a built-in one is in the user's language.
func MapTitle(m arena.File) string {
	if slices.Contains(arena.BuiltinMaps(), m) {
		return i18n.T("arena.builtin.map." + m.Name)
	}
	return m.Name
}

// Plays reports whether a map is among those played.
func (c *Contest) Plays(m arena.File) bool { return indexOfMap(c.Maps, m) >= 0 }

// Choose puts a map among those played, or takes it out. A map of the teacher's own stays on offer.
func (c *Contest) Choose(m arena.File, played bool) {
	if indexOfMap(c.Spare, m) < 0 && indexOfMap(arena.BuiltinMaps(), m) < 0 {
		c.Spare = append(c.Spare, m)
	}
	if i := indexOfMap(c.Maps, m); played && i < 0 {
		c.Maps = append(c.Maps, m)
	} else if !played && i >= 0 {
		c.Maps = slices.Delete(c.Maps, i, i+1)
	}
}

// Choices returns every map on offer once: the built-in ones, others, and the contest's own.
func (c *Contest) Choices(others []arena.File) []arena.File {
	var choices []arena.File
	for _, m := range slices.Concat(arena.BuiltinMaps(), others, c.Spare, c.Maps) {
		if indexOfMap(choices, m) < 0 {
			choices = append(choices, m)
		}
	}
	return choices
}

func indexOfMap(maps []arena.File, m arena.File) int {
	return slices.IndexFunc(maps, func(other arena.File) bool { return other.Text == m.Text })
}
