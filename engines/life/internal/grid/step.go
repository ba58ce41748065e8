package grid

import (
	"math/bits"

	"tickwerk/engines/life/internal/kernel"
)

// activity decides which tiles a step visits.
//
// The plane that a step writes holds the generation before the current one. If
// a tile and the cells around it are as they were two generations ago, that is
// already the result, and the tile sleeps. So still lifes and blinkers cost
// nothing. Watching for that has a price, and while most tiles are awake the
// field steps all of them blindly and only looks now and then.
type activity struct {
	// due is which of the kernel's two sets holds the tiles for the next step.
	// The other collects those for the step after.
	due int
	// awake is about how many tiles the last watched step has found awake.
	awake int
	// blind counts the steps that remain before the next look.
	blind int
	// stretch is how many there were after the last look, or 0 if that found enough tiles asleep.
	stretch int
}

// Once most tiles are awake, so many steps go unwatched. The longer a soup has
// stayed busy, the more slowly it settles, so each further stretch is longer.
const (
	firstStretch   = 64
	longestStretch = 256
)

func (f *field) dueTiles() kernel.TileSet { return f.layout.Set(f.memory, f.due) }

// disturb notes an edit in a tile. It takes two steps until both planes follow from each other again.
func (f *field) disturb(t int) {
	for i := range 2 {
		f.layout.Wake(f.layout.Set(f.memory, i), t, 0b111, 0b111, 0b111)
	}
	f.tallies[f.side].stale.Add(t)
	f.seam.heat = fullHeat
}

// step advances by one generation and returns the number of tiles that it visited.
func (f *field) step(odd bool) int {
	from, to := f.plane(f.side), f.plane(1-f.side)
	watching, sewn, visited := f.blind == 0, f.seam.heat > 0, f.tiles()
	if sewn {
		f.sew(from)
	}
	if sewn && watching {
		for at, word := range f.seam.tiles.Words() {
			f.dueTiles().AddWord(at, word)
		}
	}
	f.dueTiles().Trim(f.tiles())
	f.kernel().Step(f.memory, kernel.Step{From: from, To: to, Due: f.due, Odd: odd, Watch: watching})
	if f.side = 1 - f.side; watching {
		visited = f.afterWatching()
	} else {
		f.afterBlindStep()
	}
	if sewn {
		f.unpick()
		if f.seam.heat--; !watching || f.borderAlive() {
			f.seam.heat = fullHeat
		}
	}
	if watching {
		f.look(visited)
	}
	return visited
}

// look follows a watched step that has visited so many tiles. It goes on blindly if most are awake.
func (f *field) look(visited int) {
	if f.awake = visited; 2*visited > f.tiles() {
		f.awake = min(f.tiles(), count(f.dueTiles()))
	}
	if 4*f.awake <= 3*f.tiles() {
		f.stretch = 0
		return
	}
	f.dueTiles().Fill(f.tiles())
	f.stretch = min(longestStretch, max(firstStretch, f.stretch+firstStretch/2))
	// Strips may take the stretch, and then leave the other plane behind. One more step renews it.
	f.blind, f.seam.heat = f.stretch+1, fullHeat
}

func count(tiles kernel.TileSet) (n int) {
	for _, word := range tiles.Words() {
		n += bits.OnesCount64(word)
	}
	return n
}

// afterWatching sees to the tiles that were stepped, and returns their number.
func (f *field) afterWatching() (visited int) {
	stepped, stale, cold := f.dueTiles(), f.tallies[f.side].stale, f.seam.heat == 0
	for at, word := range stepped.Words() {
		visited += bits.OnesCount64(word)
		stale.AddWord(at, word)
		for rim := word & f.seam.outerTiles.Word(at); rim != 0; rim &= rim - 1 {
			t := kernel.FirstTile(at, rim)
			if t < f.columns || t >= f.tiles()-f.columns {
				f.refold(f.plane(f.side), t%f.columns)
			}
			if cold && f.rimAlive(t) {
				f.seam.heat = fullHeat
			}
		}
	}
	clear(stepped)
	f.due = 1 - f.due
	return visited
}

// afterBlindStep leaves all tiles due, which the first watched step needs too.
func (f *field) afterBlindStep() {
	for column := range f.columns {
		f.refold(f.plane(f.side), column)
	}
	f.tallies[f.side].allStale = true
	f.blind--
}
