package terrain

import (
	"slices"
	"strconv"
	"strings"

	"tickwerk/engines/internal/random"
)

// The canonical symbols of tokens.
const (
	empty     = '.'
	hill      = 'H'
	rock      = 'G'
	mark      = 'M'
	anything  = 'Z'
	oneOf     = '['
	allOf     = '('
	exactRock = '=' // written G(120)

	startSymbols = ">V<^" // indexed by Facing
)

// The water of a rock that names no amount.
const (
	MinWater = 50
	MaxWater = 300
)

// token describes one cell of a map.
type token struct {
	symbol byte
	water  int32   // of an exactRock
	parts  []token // of oneOf and allOf
}

func (t token) String() string {
	var b strings.Builder
	t.write(&b)
	return b.String()
}

func (t token) write(b *strings.Builder) {
	if t.symbol == exactRock {
		b.WriteString("G(" + strconv.Itoa(int(t.water)) + ")")
		return
	}
	b.WriteByte(t.symbol)
	for _, part := range t.parts {
		part.write(b)
	}
	switch t.symbol {
	case oneOf:
		b.WriteByte(']')
	case allOf:
		b.WriteByte(')')
	}
}

// mayBeFree reports whether some seed leaves the cell without a hill.
func (t token) mayBeFree() bool {
	switch t.symbol {
	case oneOf:
		return slices.ContainsFunc(t.parts, token.mayBeFree)
	case allOf:
		return !slices.ContainsFunc(t.parts, func(part token) bool { return !part.mayBeFree() })
	}
	return t.symbol != hill
}

// plot is a cell while chance decides it.
type plot struct {
	Cell
	start  bool
	facing Facing
}

func (t token) settle(p *plot, chance *random.Source) {
	switch t.symbol {
	case empty:
	case hill:
		p.Hill = true
	case mark:
		p.Mark = true
	case rock:
		p.Rock, p.Water = true, RockWater(chance)
	case exactRock:
		p.Rock, p.Water = true, t.water
	case anything:
		token{symbol: ".HMG"[chance.IntN(4)]}.settle(p, chance)
	case oneOf:
		t.parts[chance.IntN(len(t.parts))].settle(p, chance)
	case allOf:
		for _, part := range t.parts {
			part.settle(p, chance)
		}
	default:
		p.start, p.facing = true, Facing(strings.IndexByte(startSymbols, t.symbol))
	}
}

// RockWater draws the water of a rock that names no amount.
func RockWater(chance *random.Source) int32 {
	return int32(MinWater + chance.IntN(MaxWater-MinWater+1))
}
