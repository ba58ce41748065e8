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
	partName  = '{'

	startSymbols = ">V<^" // indexed by Facing
)

// The water of a rock that names no amount.
const (
	MinWater = 50
	MaxWater = 300
)

// token describes one cell of a map.
type token struct {
	symbol  byte
	water   int32   // of an exactRock
	entries []token // of oneOf and allOf
	part    string  // of a partName, in lower case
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
	for _, entry := range t.entries {
		entry.write(b)
	}
	switch t.symbol {
	case oneOf:
		b.WriteByte(']')
	case allOf:
		b.WriteByte(')')
	case partName:
		b.WriteString(t.part + "}")
	}
}

// mayBeFree reports whether some seed leaves the cell without a hill.
func (t token) mayBeFree() bool {
	switch t.symbol {
	case oneOf:
		return slices.ContainsFunc(t.entries, token.mayBeFree)
	case allOf:
		return !slices.ContainsFunc(t.entries, func(entry token) bool { return !entry.mayBeFree() })
	}
	return t.symbol != hill
}

// plot is a cell while chance decides it.
type plot struct {
	Cell
	start  bool
	facing Facing
	part   string // the name of a part that is to be laid from here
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
	case partName:
		p.part = t.part
	case anything:
		token{symbol: ".HMG"[chance.IntN(4)]}.settle(p, chance)
	case oneOf:
		t.entries[chance.IntN(len(t.entries))].settle(p, chance)
	case allOf:
		for _, entry := range t.entries {
			entry.settle(p, chance)
		}
	default:
		p.start, p.facing = true, Facing(strings.IndexByte(startSymbols, t.symbol))
	}
}

// RockWater draws the water of a rock that names no amount.
func RockWater(chance *random.Source) int32 {
	return int32(MinWater + chance.IntN(MaxWater-MinWater+1))
}
