package marked

import "tickwerk/engines/life/internal/rule"

// The states that Investigator adds. The base rule changes none of them. Those
// that end in Alive count as live neighbours.
const (
	killerAlive = 2 + iota // kills the live cells beside it
	killerDead
	eternalAlive
	eternalDead
	blinkingKillerAlive // this and each other blinking state swaps with its partner in every generation
	blinkingKillerDead
	eggAlive // gives birth to the dead cells beside it
	eggDead
	blinkingAlive
	blinkingDead
	blinkingEggAlive
	blinkingEggDead
	inverter       // a killer and an egg
	catalyst       // counts as alive, but takes a truly live neighbour to give birth
	catalystKiller // a killer and a catalyst
	forBirth       // counts as alive to a dead cell only
	forSurvival    // counts as alive to a live cell only
	blinkingForBirth
	blinkingForSurvival
)

const (
	killers set = 1<<killerAlive | 1<<killerDead | 1<<blinkingKillerAlive | 1<<blinkingKillerDead | 1<<inverter | 1<<catalystKiller
	eggs    set = 1<<eggAlive | 1<<eggDead | 1<<blinkingEggAlive | 1<<blinkingEggDead | 1<<inverter

	catalysts   set = 1<<catalyst | 1<<catalystKiller
	alwaysAlive     = catalysts | 1<<alive | 1<<killerAlive | 1<<eternalAlive | 1<<blinkingKillerAlive |
		1<<eggAlive | 1<<blinkingAlive | 1<<blinkingEggAlive
)

// Investigator has cells that kill, give birth or stay, for building circuits by hand.
var Investigator = &Variant{
	suffix: "Investigator",
	colours: []uint32{
		0x101418, 0x30e050, 0x20e8e8, 0xe02828, 0xffffff, 0x4c5058, 0xf030f0, 0x602880, 0xf8f030, 0xc09818, 0x28a848,
		0x146028, 0xff9020, 0xa05010, 0x3858ff, 0xc4c8d0, 0x84888f, 0xffa0c8, 0x981868, 0x60b0b0, 0x186870,
	},
	counted: countedByInvestigator, heeded: heededByInvestigator, next: nextOfInvestigator,
}

func countedByInvestigator(centre uint8) set {
	if centre == alive {
		return alwaysAlive | 1<<forSurvival | 1<<blinkingForSurvival
	}
	return alwaysAlive | 1<<forBirth | 1<<blinkingForBirth
}

func heededByInvestigator(centre uint8, around set) set {
	switch {
	case centre == alive && around&killers != 0:
		return 1 << killerDead
	case centre != dead:
		return 0
	case around&eggs != 0:
		return 1 << eggDead
	case around.has(alive):
		return 1 << alive
	case around&catalysts != 0:
		return 1 << catalyst
	}
	return 0
}

func nextOfInvestigator(centre uint8, around set, wanted bool) (uint8, rule.Cause) {
	const blinks rule.Cause = "life.fate.marked.blinks"
	switch centre {
	case dead, alive:
	case blinkingKillerAlive, blinkingAlive, blinkingEggAlive, blinkingForBirth:
		return centre + 1, blinks
	case blinkingKillerDead, blinkingDead, blinkingEggDead, blinkingForSurvival:
		return centre - 1, blinks
	default:
		return centre, fixed
	}
	switch {
	case centre == alive && around&killers != 0:
		return dead, "life.fate.marked.killed"
	case centre == dead && around&eggs != 0:
		return alive, "life.fate.marked.hatched"
	case centre == dead && wanted && around&catalysts != 0 && !around.has(alive):
		return dead, "life.fate.marked.catalyst"
	}
	return rule.Aged(centre, wanted, 2), ""
}
