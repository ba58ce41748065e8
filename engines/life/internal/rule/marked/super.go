package marked

import (
	"math/bits"

	"tickwerk/engines/life/internal/rule"
)

// The states of History, and the further ones of Super. Odd states are alive.
const (
	dead = iota
	alive
	trail
	markedAlive
	markedDead
	startAlive
	wall

	borderAlive // a pattern that crosses a border leaves no trail beyond it
	borderDead
	secondAlive
	secondTrail
	thirdAlive
	thirdTrail
	traceless // this and all higher odd states leave no trail

	vanishingLabel = 14
	removableLabel = 16
	firstLabel     = 18
	secondLabel    = 20
	thirdLabel     = 22
	hiddenLabel    = 24
)

const (
	oddStates       set = 0xaaaaaaaa
	trailingStates  set = 1<<secondAlive | 1<<thirdAlive
	tracelessStates     = oddStates &^ (1<<traceless - 1)
)

// The causes that the base rule knows nothing of. Their argument is the next state.
const (
	walled     rule.Cause = "life.fate.marked.walled"
	fixed      rule.Cause = "life.fate.marked.fixed"
	relabelled rule.Cause = "life.fate.marked.label"
)

var superColours = []uint32{
	0x101418, 0x30e050, 0x1c3ca8, 0xffb8e0, 0xe02828, 0xf0e020, 0x70747c,
	0xff60b0, 0x8030b0, 0x60c0ff, 0x3c5878, 0x30e0d0, 0x186860,
	0xffffff, 0xf06040, 0xf8907c, 0xc87878, 0xffa020, 0xe0c898, 0x20ffff,
	0xb4b8c0, 0xb0e030, 0xf0c0c8, 0x80ff90, 0x24282e, 0xff2090,
}

// History keeps a trail of where cells have lived, and has marks and walls.
var History = &Variant{
	suffix: "History", colours: superColours[:wall+1], oddAlive: true,
	counted: countsOdd, heeded: func(_ uint8, around set) set { return around & (1 << wall) }, next: nextOfSuper,
}

// Super adds to History more trails, colours that are inherited, and labels.
var Super = &Variant{suffix: "Super", colours: superColours, oddAlive: true, counted: countsOdd, heeded: heededBySuper, next: nextOfSuper}

func countsOdd(uint8) set { return oddStates }

func nextOfSuper(centre uint8, around set, wanted bool) (uint8, rule.Cause) {
	lives := centre%2 == 1
	switch {
	case centre == wall:
		return wall, fixed
	case around.has(wall) && (centre == borderAlive || centre == borderDead || centre >= traceless):
		return dead, walled
	case around.has(wall) && lives:
		return remains(centre), walled
	case lives && wanted:
		return centre, ""
	case lives:
		return remains(centre), ""
	case wanted && (centre == markedDead || centre == borderDead):
		return centre - 1, ""
	case wanted:
		return offspring(around), ""
	}
	if triggers, next := label(centre); centre == vanishingLabel || around&triggers != 0 {
		return next, relabelled
	}
	return centre, ""
}

// remains returns what a live cell leaves when it dies.
func remains(state uint8) uint8 {
	switch {
	case state >= traceless:
		return dead
	case state == startAlive:
		return markedDead
	}
	return state + 1
}

// label returns which states beside a dead cell change it, and into what.
func label(state uint8) (triggers set, next uint8) {
	switch state {
	case removableLabel:
		return oddStates | 1<<vanishingLabel, vanishingLabel
	case firstLabel:
		return 1 << thirdLabel, thirdLabel
	case secondLabel:
		return 1 << firstLabel, firstLabel
	case thirdLabel:
		return 1 << secondLabel, secondLabel
	case hiddenLabel:
		return oddStates | 1<<vanishingLabel | 1<<firstLabel, firstLabel
	}
	return 0, dead
}

// offspring returns the state of a cell that is born among some states. It takes
// after its parents if they agree. Marked parents give way to traceless ones, and
// those on a border to ones with a trail.
func offspring(around set) uint8 {
	parents := around & oddStates
	for _, among := range [...]struct{ givingWay, inherited set }{
		{1 << markedAlive, tracelessStates},
		{1 << borderAlive, trailingStates},
	} {
		if others := parents &^ among.givingWay; others&among.inherited != 0 && others&(others-1) == 0 {
			return uint8(bits.TrailingZeros32(uint32(others)))
		}
	}
	if parents != 0 && parents&^(tracelessStates|1<<borderAlive) == 0 {
		return traceless
	}
	return alive
}

func heededBySuper(centre uint8, around set) set {
	walls := around & (1 << wall)
	if centre%2 == 1 || centre == markedDead || centre == wall || centre == borderDead {
		return walls
	}
	triggers, _ := label(centre)
	parents := around & oddStates
	// Once the parents disagree, any others that disagree in the same way can stand for them.
	switch several := parents&tracelessStates&(parents&tracelessStates-1) != 0; {
	case parents == 0:
	case offspring(parents) == alive && parents != 1<<markedAlive:
		parents = 1 << alive
	case several:
		parents = setOf(traceless, traceless+2)
	}
	return walls | parents | around&triggers&^oddStates
}

// ToHistory returns the state of History that is nearest to one of Super.
func ToHistory(state uint8) uint8 {
	switch {
	case state <= wall:
		return state
	case state <= borderDead:
		return state - borderAlive + markedAlive
	case state%2 == 1:
		return alive
	case state < traceless:
		return trail
	}
	return dead
}

// Unmarked returns the state of Investigator that acts as one of History or Super
// does, and leaves no trail.
func Unmarked(state uint8) uint8 {
	if state == wall {
		return killerDead
	}
	return state % 2
}

// Remarked is the reverse of Unmarked.
func Remarked(state uint8) uint8 {
	if state == killerDead {
		return wall
	}
	return state
}
