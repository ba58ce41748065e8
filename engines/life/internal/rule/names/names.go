// Package names knows the names under which people speak of rules.
package names

import (
	"iter"
	"strings"
	"unicode"
)

// names lists well-known rules, one a line: the canonical string, the usual name, and other names.
const names = `B3/S23|Life|Conway's Life|Conway's Game of Life|Game of Life|Conway
B36/S23|HighLife
B3678/S34678|Day & Night|Day and Night
B2/S|Seeds
B3/S012345678|Life without Death|Flakes|Inkspot|LwoD
B3/S12345|Maze
B3/S1234|Mazectric
B36/S125|2x2
B34/S34|34 Life
B368/S245|Morley|Move
B35678/S5678|Diamoeba
B1357/S1357|Replicator
B1357/S02468|Fredkin
B4678/S35678|Anneal
B357/S1358|Amoeba
B345/S4567|Assimilation
B378/S235678|Coagulations
B3/S45678|Coral
B37/S23|DryLife
B3/S238|EightLife
B38/S23|Pedestrian Life
B38/S238|HoneyLife
B357/S238|Pseudo Life
B345/S5|Long Life
B1/S1|Gnarl
B2/S0|Live Free or Die
B234/S|Serviettes|Persian Rug
B3678/S235678|Stains
B45678/S2345|Walled Cities
B5678/S45678|Vote|Majority
B0123478/S01234678|AntiLife
B3/S2-i34q|tlife
B2-a/S12|Just Friends
B2n3/S23-q|LeapLife
B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e|Snowflakes
B3/S23-a5|Travelling Ts|Traveling Ts
B2/S34H|HexLife
/2/3|Brian's Brain
345/2/4|Star Wars
12/34/3|Frogs
345/24/25|Bombers
2/13/21|Fireworks
3456/2/6|Sticks
2/234/5|Spirals
23/34/8|Swirl
345/26/5|Transers
3467/25/6|Worms
12345/45678/8|Lava
45678/2478/25|Nova
R5,C0,M1,S34..58,B34..45,NM|Bosco's Rule|Bosco|Bugs
R10,C0,M1,S123..212,B123..170,NM|Bugsmovie
R7,C0,M1,S100..200,B75..170,NM|Waffle
R8,C0,M0,S163..223,B74..252,NM|Globe
WireWorld|WireWorld
Langtons-Ant|Langton's ant`

// moreNames is like names, for rules that are understood but not offered.
const moreNames = `B3/S023|DotLife
B3/S12|Flock
B36/S12|HighFlock
B3/S13|LowLife
B368/S238|LowDeath
B36/S238|IronLife
B367/S23|DrighLife
B35/S23|Grounded Life
B3/S1237|SnowLife
B3/S0248|Star Trek
B3/S124|Corrosion of Conformity
B37/S12345|Maze with Mice
B37/S1234|Mazectric with Mice
B36/S245|Logarithmic Replicator Rule
B36/S234578|Land Rush
B36/S235|Virus
B34/S456|Bacteria
B345/S2|Blinkers
B3457/S4568|Gems
B3567/S15678|Bugs
B3578/S24678|Geology
B35678/S4678|Holstein
B25678/S5678|Iceballs
B36/S2-i34q|tHighLife
B37/S2-i34q|tDryLife
B3-q/S23|qlife
B2in3/S123a|Goat Flock|Goats
B2i34c/S2-i3|Salad
B2ce3aiy/S12aei3r|Best Friends
B2k3acijr4ijqy6i7c/S2aek3ijnqr4it5n|Omosso
B2-a5k6n7c/S12-i3ij4k5j8|Movero VIII
B2o/S2m34H|Hexrule b2o
6/246/3|Brain 6
2367/3457/5|Banners
23/23/8|BelZhab
234/34678/24|Bloomerang
23/2/8|Cooties
2/2/25|Faders
347/23/8|Flaming Starbows
345/3/6|Living on the Edge
345/34/6|Prairie on Fire
3467/2678/6|Rake
03467/25/6|Snake
1456/2356/16|Xtasy`

// All yields the well-known rules, as canonical string and usual name.
func All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for line := range strings.SplitSeq(names, "\n") {
			if fields := strings.Split(line, "|"); !yield(fields[0], fields[1]) {
				return
			}
		}
	}
}

// Of returns the usual name for a canonical rule string without a grid, or "".
func Of(text string) string {
	for line := range strings.SplitSeq(names+"\n"+moreNames, "\n") {
		if fields := strings.Split(line, "|"); fields[0] == text {
			return fields[1]
		}
	}
	return ""
}

// Resolve returns the rule string for a name, regardless of case, spaces and
// punctuation. Any other text it returns as it is.
func Resolve(text string) string {
	if strings.Contains(text, "/") { // as no name does, and most rule strings
		return text
	}
	wanted := bare(text)
	for line := range strings.SplitSeq(names+"\n"+moreNames, "\n") {
		canonical, aliases, _ := strings.Cut(line, "|")
		for alias := range strings.SplitSeq(aliases, "|") {
			if bare(alias) == wanted {
				return canonical
			}
		}
	}
	return text
}

func bare(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("'’&-–_", r) || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
